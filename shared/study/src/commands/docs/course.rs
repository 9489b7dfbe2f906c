//! The blocks that need only the problems' metadata.

use crate::course::{Form, Problem};

pub fn statements(problem: &Problem) -> String {
    let statement = |form: &Form| {
        let title =
            form.url.as_ref().map_or(form.title(), |url| format!("[{}]({url})", form.title()));
        format!("**{title}.**\n{}\n\n", form.statement.trim())
    };
    problem.forms.iter().map(statement).collect()
}

/// How to try, test and paste the problem.
pub fn commands(problem: &Problem) -> String {
    let name = &problem.name;
    let mut commands = vec![
        (format!("cargo study start {name}"), "get a file for your own attempt".to_string()),
        (format!("cargo study judge {name}"), "judge your attempt".into()),
        (format!("cargo test -p {name}"), "test the code in this folder".into()),
    ];
    commands.extend(problem.forms.iter().map(|form| {
        let command = format!("cargo study paste {}", problem.target(form));
        (command, format!("print the solution for {}", form.title()))
    }));
    // A table, not a script with comments: zsh and cmd would take a comment for arguments.
    let lines = commands.iter().map(|(command, purpose)| format!("| {purpose} | `{command}` |\n"));
    format!("| To | Run |\n|---|---|\n{}", lines.collect::<String>())
}

/// The exercises whose `uses` names this lesson. With none, the block is empty.
pub fn exercises(lesson: &Problem, problems: &[Problem], folder: &str) -> String {
    let uses_it = |problem: &&Problem| {
        problem.course.as_ref().is_some_and(|course| course.uses.contains(&lesson.name))
    };
    let item = |exercise: &Problem| {
        format!(
            "- [{}]({folder}{}/README.md) ({})\n",
            exercise.title,
            exercise.name,
            exercise.judges()
        )
    };
    let items: String = problems.iter().filter(uses_it).map(item).collect();
    if items.is_empty() {
        return items;
    }
    format!("## Exercises\n\nUse the idea of this lesson on your own:\n\n{items}")
}

/// One row for each lesson and exercise. `folder` leads from the page to the problems.
pub fn table(problems: &[Problem], folder: &str) -> String {
    let mut table =
        "| Chapter | Problem (★ is on the short route) | What it adds | Judges |\n|---|---|---|---|\n".to_string();
    let mut last_chapter = "";
    for problem in problems {
        let (name, Some(course)) = (&problem.name, &problem.course) else { continue };
        let chapter = if course.chapter == last_chapter { "" } else { &course.chapter };
        let idea = if course.exercise { "*an exercise*" } else { &course.idea };
        let star = if problem.is_short() { " ★" } else { "" };
        let link = format!("[{name}]({folder}{name}/README.md){star}");
        table += &format!("| {chapter} | {link} | {idea} | {} |\n", problem.judges());
        last_chapter = &course.chapter;
    }
    table
}
