//! The tree for a terminal.

use crate::trace::model::{Kind, Node, Tree};
use crate::wording::{excerpt, one_line, shorten};
use clap::builder::styling::{AnsiColor, Style};

const FAINT: Style = Style::new().dimmed();
const LONGEST_VALUE: usize = 60;
const LONGEST_NAMES: usize = 100;
const MOST_FACTS: usize = 3;

pub fn render(tree: &Tree) -> String {
    let mut text = match (tree.problem.is_empty(), one_line(&tree.input)) {
        (true, input) if input.is_empty() => tree.approach.clone(),
        (true, input) => format!("{}: {input}", tree.approach),
        (false, input) => format!("{} by {}: {input}", tree.problem, tree.approach),
    };
    text = printable(&text) + "\n";
    if !tree.rule.is_empty() {
        text += &format!("{}\n", printable(&tree.rule));
    }
    match &tree.root {
        Some(root) => {
            draw(tree, root, "\n", "", &mut text);
            text += &format!("\n{}\n", tree.summary(tree.totals));
        }
        None => text += &format!("\n{}\n", tree.why_empty()),
    }
    if tree.is_search && !tree.knows_solutions && tree.failure.is_none() {
        text += "No call is marked as a solution, as the answer does not show which are.\n\
                 To mark them, put `// solution` at the end of the line that finds one.\n";
    }
    text.extend(tree.overflow.iter().map(|overflow| printable(&overflow.to_string()) + "\n"));
    if tree.stopped_early {
        text += "The search stopped at a solution, leaving any other choices untried.\n";
    }
    if !tree.omitted.is_zero() {
        let omitted = tree.summary(tree.omitted);
        let advice =
            if tree.failure.is_none() { " Raise --max-nodes or --depth to see more." } else { "" };
        text += &format!("Not drawn: {omitted}.{advice}\n");
    }
    let ending = match (&tree.failure, &tree.answer) {
        (Some(failure), _) => failure.to_string(),
        (None, Some(answer)) if answer.contains('\n') => format!("Answer:\n{}", excerpt(answer)),
        (None, answer) => format!("Answer: {}", excerpt(answer.as_deref().unwrap_or_default())),
    };
    text + &ending.lines().map(|line| printable(line) + "\n").collect::<String>()
}

/// `lead` starts the node's own line, and `indent` the lines of its children.
fn draw(tree: &Tree, node: &Node, lead: &str, indent: &str, text: &mut String) {
    let (style, mark) = match node.kind {
        Kind::Branch if node.memo => (AnsiColor::Cyan.on_default(), "  ↺ from the memo"),
        Kind::Branch if node.base_case => (Style::new(), "  ● base case"),
        Kind::Branch if node.repeat => {
            (AnsiColor::Cyan.on_default(), "  ≡ repeats an earlier call")
        }
        Kind::Branch => (Style::new(), ""),
        Kind::Pruned => (AnsiColor::Red.on_default(), "  ✗ pruned"),
        Kind::DeadEnd => (AnsiColor::Yellow.on_default(), "  ■ dead end"),
        Kind::Solution => (AnsiColor::Green.on_default().bold(), "  ✓ solution"),
        Kind::Unfinished => (AnsiColor::Magenta.on_default(), "  … unfinished"),
    };
    let brief = |value: &str| printable(&shorten(&one_line(value), LONGEST_VALUE));
    let mut details = String::new();
    let names = shorten(&one_line(&node.found.join(" and ")), LONGEST_NAMES);
    details.extend(node.found.first().map(|_| format!(" {}", printable(&names))));
    details.extend(node.again.then_some("  ≡ found before"));
    // Outside a search, every base case has much the same reason.
    let reason = node.reason.iter().filter(|_| tree.is_search && !node.memo);
    details.extend(reason.map(|reason| format!(": {}", printable(reason))));
    let facts = &node.facts[..node.facts.len().min(MOST_FACTS)];
    details.extend(facts.first().map(|_| format!("  {}", printable(&facts.join(", ")))));
    if node.facts.len() > facts.len() {
        details += &format!(", and {} more", node.facts.len() - facts.len());
    }
    details.extend(node.returned.iter().map(|value| format!("  → {}", brief(value))));
    *text += &format!(
        "{lead}{style}{}{mark}{style:#}{FAINT}{details}{FAINT:#}\n",
        printable(&heading(node))
    );
    for (child, number) in node.children.iter().zip(1..) {
        let is_last = number == node.children.len() && node.omitted.is_zero();
        let (fork, rail) = if is_last { ("└─ ", "   ") } else { ("├─ ", "│  ") };
        draw(tree, child, &format!("{indent}{fork}"), &format!("{indent}{rail}"), text);
    }
    if !node.omitted.is_zero() {
        *text +=
            &format!("{indent}└─ {FAINT}… not drawn: {}{FAINT:#}\n", tree.summary(node.omitted));
    }
}

fn heading(node: &Node) -> String {
    match node.unnamed_call() {
        Some(call) if node.choice.is_empty() => call.into(),
        Some(call) => format!("{call} for {}", node.choice.join(", ")),
        None => node.label.clone(),
    }
}

/// Keeps the user's text from steering the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
