//! The program as a user runs it. Totals are the published ones (OEIS A000170).

use std::process::{Command, Output};

fn queens(args: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_queens")).args(args.split_whitespace()).output().unwrap()
}

/// Also checks that the count is all there is to see when stderr is not a terminal.
fn count(args: &str) -> u64 {
    let output = queens(args);
    assert!(output.status.success() && output.stderr.is_empty(), "{args}: {output:?}");
    String::from_utf8(output.stdout).unwrap().strip_suffix('\n').unwrap().parse().unwrap()
}

fn shards(n: usize, k: usize, threads: usize) -> Vec<u64> {
    (1..=k).map(|i| count(&format!("{n} --shard {i}/{k} --threads {threads}"))).collect()
}

#[test]
fn totals_match_the_published_ones() {
    let published = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596];
    for (n, expected) in published.into_iter().enumerate() {
        assert_eq!(count(&n.to_string()), expected, "n = {n}");
    }
}

#[test]
fn shards_add_up_even_when_some_are_empty() {
    for (n, total) in [(0, 1), (1, 1), (5, 10), (12, 14200)] {
        for k in [1, 2, 13] {
            assert_eq!(shards(n, k, 2).iter().sum::<u64>(), total, "n = {n}, {k} shards");
        }
    }
    assert_eq!(count(&format!("8 --shard {0}/{0}", usize::MAX)), 0);
}

#[test]
fn shards_do_not_depend_on_the_threads() {
    assert_eq!(shards(12, 5, 1), shards(12, 5, 3));
}

#[test]
fn shards_are_about_equal() {
    for shard in shards(14, 4, 1) {
        assert!(shard.abs_diff(365596 / 4) < 365596 / 40, "{shard} is not within a tenth");
    }
}

#[test]
fn bad_arguments_are_told_what_to_give() {
    let refusals: [(&[&str], &str); 5] = [
        (&["", "8 9", "8 --fast"], "Usage: cargo queens"),
        (&["28", "-1", "eight", "8.0", "99999999999999999999999"], "from 0 to 27"),
        (&["8 --threads 0", "8 --threads -2", "8 --threads 1025"], "from 1 to 1024"),
        (&["8 --shard 0/4", "8 --shard 5/4", "8 --shard 1/0", "8 --shard -1/4"], "I from 1 to K"),
        (&["8 --shard 3", "8 --shard 1/", "8 --shard a/b", "8 --shard 1/2/3"], "such as 3/8"),
    ];
    for (mistakes, advice) in refusals {
        for args in mistakes {
            let output = queens(args);
            let error = String::from_utf8_lossy(&output.stderr);
            assert!(error.contains(advice), "{args}: {error}");
            assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{args}");
        }
    }
}
