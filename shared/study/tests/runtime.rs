//! The files of `runtime/` are compiled into other programs. Here cargo checks them too.

#[path = "../runtime/list_node.rs"]
pub mod study_list;
#[path = "../runtime/rules_server.rs"]
pub mod study_rules;
#[path = "../runtime/trace/mod.rs"]
pub mod study_trace;
#[path = "../runtime/tree_node.rs"]
pub mod study_tree;
#[path = "../runtime/wire.rs"]
pub mod study_wire;
#[path = "../runtime/switch.rs"]
pub mod switch;

use ::cases;
use pretty_assertions::assert_eq;
use study_wire::Wire;

#[test]
fn any_text_is_written_as_valid_json() {
    let text = vec![String::new(), "\"quoted\" \\ \n\t\0 é 😀".to_string()];
    assert_eq!(serde_json::from_str::<Vec<String>>(&study_wire::json(&text)).unwrap(), text);
}

#[test]
fn what_the_tool_writes_is_read_back_and_written_the_same() {
    let text = vec![vec![], vec![String::new(), "], \"a\" \\ \n\t\r\x08\x0c\0 é 😀".to_string()]];
    let json = serde_json::to_string(&(&text, [Some(-1), None], 'é')).unwrap();
    let read: (Vec<Vec<String>>, Vec<Option<i32>>, char) = Wire::read(&mut json.as_str());
    assert_eq!(read, (text, vec![Some(-1), None], 'é'));
    assert_eq!(study_wire::json(&read), json);
}

#[test]
fn a_digest_ignores_only_the_orders_that_are_free() {
    let same = |other: Vec<Vec<i32>>| {
        [0, 1, 2].map(|free| other.digest(free) == vec![vec![1, 2], vec![3]].digest(free))
    };
    assert_eq!(same(vec![vec![3], vec![1, 2]]), [false, true, true]);
    assert_eq!(same(vec![vec![3], vec![2, 1]]), [false, false, true]);
    assert_eq!(same(vec![vec![1], vec![2, 3]]), [false; 3]);
    assert_eq!(same(vec![vec![1, 2], vec![3], vec![]]), [false; 3]);
}

#[test]
fn floats_that_json_lacks_become_strings() {
    let floats = vec![0.5, 1e300, f64::NEG_INFINITY, f64::NAN];
    assert_eq!(study_wire::json(&floats), r#"[0.5,1e300,"-inf","NaN"]"#);
}
