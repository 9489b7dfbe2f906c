//! What `new` understood, and what to do next.

use super::blanks::has_brute_force;
use super::draft::Draft;
use super::page::AnyOrder;
use crate::course::{Interface, Problem};
use crate::wording::counted;

const UNCLEAR_ORDER: &str = "The page says \"any order\", but perhaps not of the answer. If it \
                             means the answer, set `order = \"outer\"` in cases.toml.";

pub fn summary(draft: &Draft, problem: &Problem) -> String {
    let Draft { name, page, solution, .. } = draft;
    let (folder, on_judge) = (problem.folder.display(), problem.forms[0].title());
    let title = page.title.as_ref().map(|title| format!(", {title}")).unwrap_or_default();
    let mut text = format!("Made {folder} for {on_judge}{title}.\n");
    text.extend(facts(draft).iter().map(|fact| format!("  {fact}\n")));

    let file = problem.source_file(&problem.default);
    let file = file.display();
    if !draft.has_page() {
        text += "Put the judge's examples in cases.toml, and the statement in problem.toml.\n";
    }
    text += &match solution.is_written {
        true => format!("Your code is in {file}. Next: cargo study judge {name}\n"),
        false => format!("Solve it in {file}. Then: cargo study judge {name}\n"),
    };
    if has_brute_force(draft) {
        text += &format!(
            "To test it further, write src/brute_force.rs, and state the legal inputs in rules.rs.\n\
             Then `cargo study stress {name} {file}` looks for an input on which the two differ.\n"
        );
    }
    text
}

fn facts(draft: &Draft) -> Vec<String> {
    let mut facts = Vec::new();
    if let Interface::Method(signature) = &draft.solution.interface {
        facts.push(format!("The method is `{signature}`."));
        facts.extend(signature.unchecked_param().map(|param| {
            format!("What the method leaves in `{}` is not compared.", param.label())
        }));
    }
    let limits = [
        draft.page.seconds.map(|seconds| format!("The time limit is {seconds} s.")),
        draft.page.megabytes.map(|megabytes| format!("The memory limit is {megabytes} MB.")),
    ];
    let limits: Vec<String> = limits.into_iter().flatten().collect();
    if !limits.is_empty() {
        facts.push(limits.join(" "));
    } else if draft.solution.interface.is_program() {
        facts.push("No limits were given. Add `seconds` and `megabytes` to problem.toml.".into());
    }
    if draft.has_page() {
        facts.push(format!("cases.toml has {}.", counted(draft.rows.len() as u64, "example")));
    }
    facts.extend(draft.left_out.iter().chain(&draft.page.guesses).cloned());
    if draft.keeps_spaces() {
        facts.push("Spaces at the ends of input lines are kept: `keep_spaces = true`.".into());
    }
    facts.extend(draft.tolerance().map(|tolerance| {
        format!("A number may be off, absolutely or relatively: `tolerance = {tolerance:e}`.")
    }));
    if draft.has_free_order() {
        facts.push("The answer's items may come in any order: `order = \"outer\"`.".into());
    } else if draft.answers_with_a_list() && !draft.has_several_answers() {
        facts
            .push("The answer's items must come in the table's order: `order = \"exact\"`.".into());
        if draft.page.any_order == AnyOrder::Unclear {
            facts.push(UNCLEAR_ORDER.into());
        }
    }
    if draft.has_several_answers() {
        facts.push("The page seems to allow several answers: `several_answers = true`.".into());
    }
    if !draft.page.constraints.is_empty() {
        facts.push("The constraints are comments in rules.rs, and are not checked.".into());
    }
    facts
}
