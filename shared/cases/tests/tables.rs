use cases::internal::{difference, parse_args, read_table};
use cases::{Case, Dice};
use pretty_assertions::{assert_eq, assert_ne};
use serde_json::json;

fn read(text: &str, judge: &str) -> Result<Vec<Case>, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let cases = read_table(file.path(), judge);
    cases.map_err(|mistake| format!("{}: {}", mistake.line.unwrap(), mistake.cause))
}

fn case(order: &str, judge: &str, answer: &str) -> Case {
    let text =
        format!("version = 1\norder = '{order}'\n[[{judge}]]\nname = 'a'\ninput = '1'\n{answer}");
    read(&text, judge).unwrap().remove(0)
}

#[test]
fn only_the_declared_orders_are_free() {
    let answers = [
        (json!([[1, 2], [3]]), [true, true, true]),
        (json!([[3], [1, 2]]), [false, true, true]),
        (json!([[3], [2, 1]]), [false, false, true]),
        (json!([[1, 2], [3], [3]]), [false, false, false]),
    ];
    for (answer, accepted) in answers {
        let cases =
            ["exact", "Outer", "BOTH "].map(|o| case(o, "leetcode", "output = '[[1,2],[3]]'"));
        assert_eq!(cases.map(|c| c.returned(&answer) == c.expected()), accepted, "{answer}");
    }
}

#[test]
fn floats_have_a_tolerance_and_integers_have_none() {
    let float = case("exact", "leetcode", "output = '[2]'");
    assert_eq!(float.returned([2.000001]), float.expected());
    assert_ne!(float.returned([2.001]), float.expected());
    let integer = case("exact", "leetcode", "output = '9007199254740993'");
    assert_ne!(integer.returned(9007199254740992_i64), integer.expected());
}

#[test]
fn a_tolerance_frees_only_the_fractions_that_a_program_prints() {
    let row = "[[boj]]\nname = 'a'\ninput = '1'\noutput = 'x 0.33333333333 7'";
    for (setting, printed, is_right) in [
        ("", "x 0.3333333333 7", false),
        ("tolerance = 1e-9", "x 0.3333333333 7", true),
        ("tolerance = 1e-9", "x 0.3333 7", false),
        ("tolerance = 0.5", "x 0.3 8", false),
        ("tolerance = 0.5", "x NaN 7", false),
    ] {
        let case = read(&format!("version = 1\n{setting}\n{row}"), "boj").unwrap().remove(0);
        assert_eq!(case.printed(printed) == case.expected(), is_right, "{setting}: {printed}");
    }
}

#[test]
fn spaces_round_an_input_line_stay_only_if_the_table_says_so() {
    for (setting, input) in [("", "a b\n"), ("keep_spaces = true", " a b \n")] {
        let text =
            format!("version = 1\n{setting}\n[[boj]]\nname = 'a'\ninput = ' a b '\ncount = 1");
        assert_eq!(read(&text, "boj").unwrap()[0].input, input);
    }
}

#[test]
fn rows_with_one_input_take_each_others_outputs() {
    let row =
        |(input, output)| format!("[[boj]]\nname = 'a'\ninput = '{input}'\noutput = '{output}'\n");
    let rows = [(2, "1 2"), (2, "2 1"), (3, "3")].map(row).concat();
    let cases = read(&format!("version = 1\n{rows}"), "boj").unwrap();
    let accepts = |case: &Case| case.printed("2 1") == case.expected();
    assert_eq!(Vec::from_iter(cases.iter().map(accepts)), [true, true, false]);
}

#[test]
fn a_refusal_is_no_case_for_an_attempt() {
    let rows = "[[boj]]\nname = 'a'\ninput = '9'\nrefused = 'no'\n[[boj]]\nname = 'b'\ninput = '1'\ncount = 1";
    let cases = read(&format!("version = 1\n{rows}"), "boj").unwrap();
    assert_eq!(Vec::from_iter(cases.iter().map(|case| &case.name)), ["b"]);
}

#[test]
fn a_count_is_not_met_by_repeats() {
    let case = case("both", "leetcode", "count = 2");
    assert_eq!(case.returned([[1, 2], [1, 3]]), case.expected());
    assert_ne!(case.returned([[1, 2], [2, 1]]), case.expected());
}

#[test]
fn printed_output_ignores_trailing_white_space_only() {
    let case = case("outer", "boj", r#"output = "1 2\n3""#);
    assert_eq!(case.printed("1 2 \r\n3\n\n"), case.expected());
    assert_ne!(case.printed(" 1 2\n3"), case.expected());
    assert_ne!(case.printed("3\n1 2"), case.expected());
}

#[test]
fn a_bom_and_other_line_ends_change_nothing() {
    let text =
        "\u{feff}version = 1\n[[boj]]\nname = 'a'\ninput = '''\n2 \n1 0\n\n'''\noutput = '1'";
    for line_end in ["\r\n", "\r"] {
        assert_eq!(read(&text.replace('\n', line_end), "boj").unwrap()[0].input, "2\n1 0\n");
    }
}

#[test]
fn arguments_may_be_named_and_split_by_commas_or_lines() {
    for text in ["[1,2], 3, \"a=b\"", "nums = [1, 2],k=3 , s = \"a=b\"", " [1,2]\r\n3\n\"a=b\"\n"] {
        let values: Vec<_> = parse_args(text).unwrap().into_iter().map(|arg| arg.1).collect();
        assert_eq!(values, [json!([1, 2]), json!(3), json!("a=b")], "{text}");
    }
}

#[test]
fn arguments_copied_from_a_page_read_as_clean_ones() {
    for text in [
        "Input: s = \"it's\", nums = [-1,null], ok = true",
        "input:\ns\u{a0}=\u{a0}“it's”, nums = [−1,\u{a0}NULL]\u{200b}, ok = True",
        "s = 'it\\'s', [-1,null], true\nOutput: 3\nExplanation: it's so.",
    ] {
        let values: Vec<_> = parse_args(text).unwrap().into_iter().map(|arg| arg.1).collect();
        assert_eq!(values, [json!("it's"), json!([-1, null]), json!(true)], "{text}");
    }
    assert_eq!(parse_args("‘a’").unwrap()[0].1, json!("a"));
    assert_eq!(parse_args(r#"'"True" − Output:'"#).unwrap()[0].1, json!("\"True\" − Output:"));
    assert!(parse_args("'open").is_err());
}

#[test]
fn a_row_may_keep_the_labels_of_the_page() {
    let text = "version\u{a0}= 1\n[[leetcode]]\nname = 'a'\ninput = 'Input: n = 1'\n\
                output = '''Output: [“a”]\nExplanation: it's the only one.'''\n\
                [[cses]]\nname = 'b'\ninput = '''Input:\n1\u{a0}2\n\nOutput:\n 3'''\noutput = '''Output:\n 3'''";
    let [method, program] = ["leetcode", "cses"].map(|judge| read(text, judge).unwrap().remove(0));
    assert_eq!((method.args(), method.returned(["a"])), ((1,), method.expected()));
    assert_eq!((&*program.input, program.printed(" 3")), ("1 2\n", program.expected()));
}

#[test]
fn mistakes_name_their_line_and_cause() {
    let row = "version = 1\n[[leetcode]]\nname = 'a'\n";
    let mistakes = [
        (String::new(), "1: start the file with `version = 1`"),
        ("\nversion = 2\nnew_key = 1".into(), "2: this release reads `version = 1` only"),
        (format!("{row}input = 4\ncount = 1"), "4: `input`: invalid type: integer"),
        ("version = 1".into(), "1: start each case for leetcode with [[leetcode]]"),
        ("version = 1\norder = 'any'".into(), "2: `order` must be"),
        ("version = 1\ntolerance = 2.0".into(), "2: `tolerance` must be"),
        (format!("{row}input = '1'\nouput = '1'"), "5: unknown key `ouput`"),
        (format!("{row}input = '1'"), "2: give the case one of `output`, `count` and `refused`"),
        (format!("{row}input = '1'\nrefused = 'no'"), "2: give leetcode a case with an `output`"),
        (format!("{row}input = '1'\ncount = 1\nslow_for = 'a'"), "6: `slow_for`: invalid type"),
        (format!("{row}input = '[1,'\noutput = '1'"), "4: `[1,` is not in"),
        (format!("{row}input = '1'\noutput = '[1'"), "5: the output `[1` is not in"),
    ];
    for (text, expected) in mistakes {
        let message = read(&text, "leetcode").err().unwrap();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn a_difference_counts_repeats() {
    let (expected, actual) = ([1, 2, 2, 5].map(|n| json!(n)), [5, 2, 5, 1].map(|n| json!(n)));
    assert_eq!(difference(&expected, &actual), [[&json!(2)], [&json!(5)]]);
}

#[test]
fn dice_reach_both_ends_of_a_range_and_nothing_outside() {
    let mut rolls = Dice::new(7).list(200..=200, |dice| dice.int(-2..=2));
    rolls.sort();
    rolls.dedup();
    assert_eq!(rolls, [-2, -1, 0, 1, 2]);
}

#[test]
fn dice_roll_every_shape_of_tree_and_nothing_else() {
    let mut shapes = Dice::new(7).list(500..=500, |dice| dice.tree(4..=4, |_| 0));
    shapes.sort();
    shapes.dedup();
    assert_eq!(shapes.len(), 14); // the fourth Catalan number
}
