//! Builds small courses of its own. The browser tests read the real one.

use pretty_assertions::assert_eq;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;
use walkdir::WalkDir;

fn book() -> Command {
    Command::new(env!("CARGO_BIN_EXE_book"))
}

struct Course(TempDir);

impl Course {
    /// With no problems, so that nothing is compiled.
    fn new(front_page: &str) -> Course {
        let course = Course(TempDir::new().unwrap());
        course.copy("Cargo.toml", "Cargo.toml");
        course.copy("shared/backtrack", "shared/backtrack");
        fs::create_dir(course.path("problems")).unwrap();
        course.write("shared/backtrack/README.md", "# The helpers\n");
        course.write("shared/backtrack/LESSON_ZERO.md", "# Lesson zero\n");
        course.write("README.md", front_page);
        course
    }

    /// With a problem that has no place in the course, as a learner's own has none.
    fn with_own_problem(readme: &str) -> Course {
        let course = Course::new("# Front\n");
        course.copy("shared/book/tests/own_problem", "problems/coins");
        course.write("problems/coins/README.md", readme);
        course
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn copy(&self, from: &str, to: &str) {
        let from = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(from);
        for file in WalkDir::new(&from).into_iter().map(|entry| entry.unwrap().into_path()) {
            if file.is_file() {
                let below = file.strip_prefix(&from).unwrap().to_str().unwrap();
                let text = fs::read_to_string(&file).unwrap();
                self.write(format!("{to}/{below}").trim_end_matches('/'), &text);
            }
        }
    }

    fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// Gives the exit code and the messages.
    fn build(&self) -> (i32, String) {
        self.build_with(&[])
    }

    fn build_with(&self, options: &[&str]) -> (i32, String) {
        self.run(book().args(options))
    }

    fn run(&self, book: &mut Command) -> (i32, String) {
        let run = book.args(["--workspace", ".", "-o", "site"]).current_dir(&self.0).output();
        let run = run.unwrap();
        (run.status.code().unwrap(), String::from_utf8(run.stderr).unwrap())
    }

    fn built(self) -> Course {
        let (code, messages) = self.build();
        assert_eq!(code, 0, "{messages}");
        self
    }

    /// A page without mdBook's frame.
    fn page(&self, file: &str) -> String {
        let html = self.read(&format!("site/{file}"));
        html.split_once("<main>").unwrap().1.split_once("</main>").unwrap().0.trim().into()
    }
}

const LESSON: &str = "# Coins\n\n<!-- generated: statement -->\nToss.\n<!-- end -->\n\n\
    <!-- generated: solution -->\n```rust\nfn toss() {}\n```\n<!-- end -->\n\n\
    ![The tree](tree.svg)\n\nSee [more](MORE.md).\n\nNext: nothing.\n";

#[test]
fn a_lesson_gains_hints_a_fold_a_live_tree_and_a_paste() {
    let course = Course::with_own_problem(LESSON);
    course.write("problems/coins/tree.svg", "<svg/>");
    course.write("problems/coins/MORE.md", "# More coins\n");
    let course = course.built();
    let page = course.page("problems/coins/index.html");
    let mut rest = page.as_str();
    for part in [
        "Toss.",
        "Hint 1 of 2</summary>",
        "<code>Vec&lt;char&gt;</code>",
        "Hint 2 of 2</summary>",
        "&lt;img src=x&gt;",
        "<details class=\"solution\">",
        "fn toss() {}",
        "</details>",
        ">n = 2</option>",
        ">n = 3</option>",
        "<iframe src=\"tree-one_by_one-0.html\"",
        "coins/MORE.html\">more",
        "paste into LeetCode",
        "pub fn tosses",
        "Next: nothing.",
    ] {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("{part} is not next in {page}")).1;
    }
    assert!(!page.contains("n = 12"), "its tree is too large to show whole");
    assert!(course.page("problems/coins/MORE.html").contains("More coins"));
    assert!(course.read("site/toc.html").contains("Your own"));

    assert!(!course.build().1.contains("Drawing"), "nothing has changed");
    course.write("problems/coins/README.md", &format!("\u{feff}{}", LESSON.replace('\n', "\r\n")));
    assert!(!course.build().1.contains("Drawing"), "only words have changed");
    assert_eq!(course.page("problems/coins/index.html"), page);

    let source = "problems/coins/src/one_by_one.rs";
    course.write(source, &course.read(source).replace("'H'", "'X'"));
    assert!(course.built().page("problems/coins/index.html").contains("'X'"));
}

#[test]
fn a_problem_that_does_not_compile_keeps_its_page() {
    let course = Course::with_own_problem("# Coins\n\nTo do.\n");
    course.write("problems/coins/src/one_by_one.rs", "fn broken(");
    for _ in 0..2 {
        let (code, messages) = course.build();
        assert_eq!(code, 0);
        assert!(messages.contains("warning: coins lacks a paste or a tree"), "{messages}");
    }
    assert!(course.page("problems/coins/index.html").contains("To do."));
}

#[test]
fn text_stays_text_and_links_lead_somewhere() {
    let rows = [
        ("A Vec<String> here", "A Vec&lt;String&gt; here"),
        ("<script>alert(1)</script>", "&lt;script&gt;alert(1)&lt;/script&gt;"),
        ("<div>![a](b.png)</div>", "&lt;div&gt;![a](b.png)&lt;/div&gt;"),
        ("Press <kbd>N</kbd>", "Press <kbd>N</kbd>"),
        ("## Title {onclick=go}", "Title {onclick=go}"),
        ("{{#include Cargo.toml}}", "{{#include Cargo.toml}}"),
        ("[run](javascript:go)", "<span>run</span>"),
        ("[gone](missing.md)", "<span>gone</span>"),
        ("[above](../README.md)", "<span>above</span>"),
        ("![badge](https://example.com/b.svg)", "<a href=\"https://example.com/b.svg\">badge</a>"),
        ("[*zero*](shared/backtrack/#top)", "\"shared/backtrack/index.html#top\"><em>zero</em>"),
        ("[`toml`][it]\n\n[it]: Cargo.toml#L3", "\"Cargo.toml.html\"><code>toml</code>"),
        ("[notes](my%20notes.md)", "\"my%20notes.html\">notes"),
    ];
    let course = Course::new(&rows.map(|(markdown, _)| markdown).join("\n\n"));
    course.write("my notes.md", "# Notes on `<b>`\n");
    let course = course.built();
    let page = course.page("index.html");
    for (markdown, html) in rows {
        assert!(page.contains(html), "{markdown} should give {html} in {page}");
    }
    assert!(course.page("Cargo.toml.html").contains("[workspace]"));
    assert!(course.read("site/toc.html").contains("Notes on &lt;b&gt;"));
}

#[test]
fn only_its_own_files_are_replaced() {
    let course = Course::new("[notes](notes/old.md)");
    course.write("notes/old.md", "# Old\n");
    course.write("site/index.html", "mine");
    let (code, messages) = course.build();
    assert_eq!((code, course.read("site/index.html").as_str()), (2, "mine"));
    assert!(messages.contains("name a new or empty folder"), "{messages}");

    fs::remove_file(course.path("site/index.html")).unwrap();
    let course = course.built();
    assert!(course.path("site/notes/old.html").exists());
    course.write("site/CNAME", "mine");
    course.write("README.md", "# No notes\n");
    let course = course.built();
    assert!(!course.path("site/notes").exists());
    assert_eq!(course.read("site/CNAME"), "mine");

    course.write("site/notes/old.html", "mine");
    course.write("README.md", "[notes](notes/old.md)");
    assert_eq!((course.build().0, course.read("site/notes/old.html").as_str()), (2, "mine"));
}

#[test]
fn the_course_runs_from_the_front_page_to_a_summary() {
    let course = Course::with_own_problem(LESSON);
    let metadata = course.read("problems/coins/problem.toml")
        + "inputs = [{ name = \"One <coin>\", input = \"1\" }]\n\
           [course]\nposition = 1\nchapter = \"Odd ends\"\nidea = \"two `<b>` ways\"\nshort = true\n";
    course.write("problems/coins/problem.toml", &metadata);
    course.write("problems/SUMMARIES.md", "# All\n\n## Odd ends\n\nBrief.\n\n## Other\n\nNot.\n");
    course.write("problems/SECRET.md", "<!-- for maintainers -->\n# Secret\n");
    course.write(
        "problems/README.md",
        "# Learn\n\n[in short](SUMMARIES.md#odd-ends), [home](../README.md), [ours](SECRET.md), \
         `cargo study next`\n\n<!-- generated: course -->\nstale\n<!-- end -->\n",
    );
    let course = course.built();
    for (file, parts) in [
        ("index.html", &["\"problems/summary-odd-ends.html\">in short", "\"index.html\">home"][..]),
        (
            "index.html",
            &["<span>ours</span>", "href=\"get-the-tool.html\"", "<code>&lt;b&gt;</code>"],
        ),
        (
            "index.html",
            &["route:</b> <a href=\"problems/coins/index.html\">", "<b>short route</b>"],
        ),
        ("shared/backtrack/LESSON_ZERO.html", &["coins/index.html\">Coins</a>"]),
        ("problems/coins/index.html", &[">One &lt;coin&gt;: n = 1<", "odd-ends.html\">Summary"]),
        (
            "problems/summary-odd-ends.html",
            &["Brief.", "The end of the course", "\"../index.html\">The front"],
        ),
    ] {
        let page = course.page(file);
        assert!(parts.iter().all(|part| page.contains(part)), "{parts:?} in {page}");
    }
    assert!(!course.page("problems/summary-odd-ends.html").contains("Not."));
    assert!(!course.page("problems/coins/index.html").contains("The end of the course"));
    assert!(!course.path("site/problems/SECRET.html").exists());
}

#[test]
fn the_repository_is_named_only_when_it_is_given() {
    let course = Course::new("# Front\n").built();
    assert!(!course.page("get-the-tool.html").contains("git clone"));
    assert_eq!(course.build_with(&["--repository", " https://example.com/a.git "]).0, 0);
    assert!(course.page("get-the-tool.html").contains("https://example.com/a.git"));
    let (code, messages) = course.build_with(&["--repository", "x:y; rm `z`"]);
    assert!(code == 2 && messages.contains("`git clone` takes"), "{messages}");
}

#[test]
fn an_exercise_folds_its_paste_with_its_solution() {
    let solution = "<!-- generated: solution -->\n```rust\nfn toss() {}\n```\n<!-- end -->";
    let course = Course::with_own_problem("");
    let metadata = course.read("problems/coins/problem.toml")
        + "[course]\nposition = 1\nchapter = \"Odd ends\"\nexercise = true\n";
    course.write("problems/coins/problem.toml", &metadata);
    // The book shows our solution, whatever the learner has begun.
    course.write("practice/coins.rs", "unfinished");
    for readme in [
        format!(
            "# Coins\n\n<details>\n<summary>Show the solution</summary>\n\n{solution}\n\n</details>\n"
        ),
        format!("# Coins\n\n{solution}\n"),
        "# Coins\n".into(),
    ] {
        course.write("problems/coins/README.md", &readme);
        assert_eq!(course.build().0, 0);
        let page = course.page("problems/coins/index.html");
        let (_, fold) = page.split_once("Show the solution").unwrap();
        let (before_paste, _) = fold.split_once("paste into LeetCode").unwrap();
        assert!(!before_paste.contains("</details>"), "{page}");
        assert!(course.path("site/problems/coins/tree-one_by_one-0.html").exists());
    }
}

#[test]
fn the_search_index_holds_nothing_that_is_folded() {
    let course = Course::new(
        "# Front\n\nwalrus `<details>` otter\n\n<details><summary>More</summary>\n\nbadger\n\n\
         <details>\n\nferret\n\n</details>\n\nweasel\n\n</details>\n\nbeaver\n\n<details>\n\nmarten\n",
    )
    .built();
    let files = course.read("site/.book-files");
    let name = files.lines().find(|name| name.starts_with("searchindex")).unwrap();
    assert!(course.read("site/index.html").contains(name));
    let index = course.read(&format!("site/{name}"));
    let words = ["walrus", "otter", "badger", "ferret", "weasel", "beaver", "marten"];
    let found: Vec<&str> = words.into_iter().filter(|word| index.contains(word)).collect();
    assert_eq!(found, ["walrus", "otter", "beaver"]);
}

/// Other systems do not look for their opener on the `PATH`.
#[cfg(target_os = "linux")]
#[test]
fn open_hands_the_front_page_to_the_opener() {
    let course = Course::new("# Front\n");
    let front_page = course.path("").canonicalize().unwrap().join("site/index.html");
    let (code, messages) = course.run(book().arg("--open").env("PATH", course.path("problems")));
    let advice = format!("open {} yourself", front_page.display());
    assert!(code == 2 && messages.contains(&advice), "{messages}");

    let opener = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/opener");
    let record = course.path("opened");
    let (code, messages) =
        course.run(book().arg("--open").env("PATH", opener).env("OPENED", &record));
    assert_eq!(code, 0, "{messages}");
    // The book does not wait for the opener.
    let opened = (0..2400).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        fs::read_to_string(&record).ok().filter(|line| line.ends_with('\n'))
    });
    assert_eq!(opened, Some(format!("{}\n", front_page.display())));
}
