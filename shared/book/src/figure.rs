//! A live tree, as it stands in a page. `theme/live.js` makes it work.

use crate::links::encoded;
use crate::markdown::escaped;
use crate::trees::Trees;
use study::internal::Problem;

/// With menus for the approach and the input. `tool` is the address of the page about the tool.
pub fn with_menus(problem: &Problem, trees: &Trees, tool: &str) -> Option<String> {
    let first = trees.pages.first()?;
    let option = |value: &str, name: &str, is_first: bool| {
        let selected = if is_first { " selected" } else { "" };
        format!("<option value=\"{}\"{selected}>{}</option>", escaped(value), escaped(name))
    };
    let has_page = |approach: &&String| trees.pages.iter().any(|page| page.approach == **approach);
    let approaches = problem.approaches.iter().filter(has_page);
    let approaches: String =
        approaches.map(|name| option(name, name, *name == first.approach)).collect();
    let inputs: String = (trees.inputs.iter().enumerate())
        .map(|(index, name)| option(&index.to_string(), name, index == first.input))
        .collect();
    let commands: String = (trees.pages.iter())
        .map(|page| {
            let (file, command) = (escaped(&page.file_name()), escaped(&page.command));
            let hidden = if std::ptr::eq(page, first) { "" } else { " hidden" };
            let code = format!("<code class=\"language-sh\">{command}</code>");
            format!("<pre data-tree=\"{file}\"{hidden}>{code}</pre>")
        })
        .collect();
    let menus = format!(
        include_str!("../theme/menus.html"),
        approaches = approaches,
        inputs = inputs,
        commands = commands,
        tool = tool,
    );
    Some(figure(&encoded(&first.file_name()), menus.trim_end()))
}

/// With a button in place of the menus, for a reader who has not met such a tree yet.
pub fn inviting(address: &str) -> String {
    figure(address, "<button type=\"button\" name=\"step\">Take a step →</button>")
}

fn figure(address: &str, controls: &str) -> String {
    format!(include_str!("../theme/tree.html"), address = address, controls = controls)
}
