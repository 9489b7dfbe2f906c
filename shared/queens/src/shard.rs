//! One of K parts of a count.

use std::str::FromStr;

#[derive(Clone, Copy)]
pub struct Shard {
    /// From 1 to `of`.
    number: usize,
    of: usize,
}

impl Shard {
    /// Neighbouring jobs cost about the same, so dealing them out like cards keeps shards even.
    pub fn select<T>(self, jobs: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        jobs.skip(self.number - 1).step_by(self.of)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        let (number, of) = text.split_once('/').unwrap_or_default();
        match (number.parse(), of.parse()) {
            (Ok(number), Ok(of)) if (1..=of).contains(&number) => Ok(Shard { number, of }),
            _ => Err("give I/K, two whole numbers with I from 1 to K, such as 3/8"),
        }
    }
}
