//! Each default paste on the slowest row of its table, and Sudoku on hard puzzles from every side.

use anyhow::{Context, Result, ensure};
use cases::internal::{read_table, read_text};
use clap::Parser;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const ROUNDS: usize = 3;

type Puzzle = Vec<char>;

#[derive(Parser)]
struct Args {
    /// Only the problems with this in their name
    #[arg(default_value = "")]
    filter: String,
    /// More Sudoku puzzles, one a line as 81 characters, with . or 0 for a blank; an absolute path
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    if let Err(error) = run(Args::parse()) {
        eprintln!("error: {error:#}");
        std::process::exit(1);
    }
}

fn run(args: Args) -> Result<()> {
    let more_puzzles = args.puzzles.as_deref().map(read_puzzles).transpose()?;
    println!("| Problem | Judge | Slowest case | Time |\n|---|---|---|--:|");
    let list: Vec<Value> = serde_json::from_str(&study(&["list", "--json"])?)?;
    for problem in list.iter().filter(|problem| !problem["chapter"].is_null()) {
        let name = problem["name"].as_str().context("a problem has a name")?;
        for judge in problem["judges"].as_object().context("a problem has judges")?.keys() {
            if name.contains(&args.filter) {
                print_slowest(name, judge, &table_of(name))?;
            }
        }
    }
    if "sudoku_solver".contains(&args.filter) {
        let table = table_of("sudoku_solver");
        let rows = [read_table(&table, "leetcode")?, read_table(&table, "boj")?].concat();
        let digits =
            |text: &str| text.replace('.', "0").chars().filter(char::is_ascii_digit).collect();
        let turned = rows.iter().flat_map(|row| symmetries(digits(&row.input)));
        time_puzzles("rotations and reflections", turned.collect())?;
        more_puzzles.map(|puzzles| time_puzzles("puzzles of the file", puzzles)).transpose()?;
    }
    Ok(())
}

fn table_of(problem: &str) -> PathBuf {
    Path::new(ROOT).join("problems").join(problem).join("cases.toml")
}

fn study(args: &[&str]) -> Result<String> {
    let output = Command::new(env!("CARGO")).arg("study").args(args).current_dir(ROOT).output()?;
    let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    ensure!(output.status.success(), "cargo study {}:\n{out}{err}", args.join(" "));
    Ok(out.into())
}

/// Takes each case's best time of a few rounds, since noise only ever adds.
fn print_slowest(problem: &str, judge: &str, table: &Path) -> Result<()> {
    let paste = tempfile::NamedTempFile::new()?;
    std::fs::write(&paste, study(&["paste", problem, "--judge", judge])?)?;
    let (paste, table) = (paste.path().to_string_lossy(), table.to_string_lossy());
    let mut rounds: Vec<Value> = Vec::new();
    for _ in 0..ROUNDS {
        let args = ["judge", problem, &paste, "--judge", judge, "--cases", &table, "--json"];
        rounds.push(serde_json::from_str(&study(&args)?)?);
    }
    let best = |case: usize| {
        let times = rounds.iter().filter_map(|round| round["cases"][case]["seconds"].as_f64());
        times.fold(f64::INFINITY, f64::min)
    };
    let cases = rounds[0]["cases"].as_array().context("a report has cases")?;
    let slowest = (0..cases.len()).max_by(|&a, &b| best(a).total_cmp(&best(b))).unwrap_or(0);
    let name = cases[slowest]["name"].as_str().unwrap_or_default();
    println!("| {problem} | {judge} | {name} | {:.2} ms |", best(slowest) * 1e3);
    Ok(())
}

fn read_puzzles(file: &Path) -> Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    for (line, number) in read_text(file)?.lines().map(str::trim).zip(1..) {
        let puzzle: Puzzle = line.replace('.', "0").chars().collect();
        let is_puzzle = puzzle.len() == 81 && puzzle.iter().all(char::is_ascii_digit);
        ensure!(
            is_puzzle || line.is_empty(),
            "{}:{number}: give 81 digits or dots",
            file.display()
        );
        puzzles.extend(is_puzzle.then_some(puzzle));
    }
    Ok(puzzles)
}

/// The four rotations, and their transposes.
fn symmetries(puzzle: Puzzle) -> Vec<Puzzle> {
    let rotated = |p: &Puzzle| (0..81).map(|at| p[(8 - at % 9) * 9 + at / 9]).collect();
    let transposed = |p: &Puzzle| (0..81).map(|at| p[at % 9 * 9 + at / 9]).collect();
    let rotations = std::iter::successors(Some(puzzle), |p| Some(rotated(p))).take(4);
    rotations.flat_map(|p| [transposed(&p), p]).collect()
}

/// Runs them as BOJ cases, whose validator checks each answer.
fn time_puzzles(title: &str, puzzles: Vec<Puzzle>) -> Result<()> {
    let mut text = "version = 1\n".to_string();
    for puzzle in &puzzles {
        let spaced = |(at, digit): (usize, &char)| [*digit, if at % 9 == 8 { '\n' } else { ' ' }];
        let input: String = puzzle.iter().enumerate().flat_map(spaced).collect();
        let name = format!("worst of {} {title}", puzzles.len());
        text += &format!("[[boj]]\nname = '{name}'\ninput = '''{input}'''\ncount = 9\n");
    }
    let table = tempfile::NamedTempFile::new()?;
    std::fs::write(&table, text)?;
    print_slowest("sudoku_solver", "boj", table.path())
}
