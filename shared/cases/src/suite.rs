//! Running one judge's cases, for the tests that `each_approach` makes.

use crate::case::{Case, Check};
use crate::observe::{message_of, refusal};
use crate::table::read_rows;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::Path;
use std::sync::OnceLock;
use std::thread;

/// Far above a test's usual 2 MB, so that what fits a judge's 8 MB fits here with less optimising.
const STACK_BYTES: usize = 64 << 20;

/// One judge's cases. [`each_approach`](crate::each_approach) declares one for each judge of the
/// problem, as `LEETCODE`, `BOJ` or `CSES`. They are read and solved once for all approaches.
pub struct Suite {
    judge: &'static str,
    check: Option<Check>,
    generate: fn(&Case) -> Vec<Case>,
    rows: OnceLock<Vec<Case>>,
    generated: OnceLock<Vec<Case>>,
}

impl Suite {
    /// In how many of a hundred generated inputs the brute force's answer is written as `answer`.
    ///
    /// # Panics
    ///
    /// If the judge has no brute force.
    pub fn percent_with_answer(&self, answer: &str) -> usize {
        let all = self.generated();
        100 * all.iter().filter(|case| case.output == answer).count() / all.len()
    }

    fn rows(&self) -> &[Case] {
        self.rows.get_or_init(|| {
            let rows = read_rows(Path::new("cases.toml"), self.judge, Default::default());
            let rows = rows.unwrap_or_else(|mistake| panic!("{mistake}"));
            rows.into_iter().map(|row| Case { check: self.check, ..row }).collect()
        })
    }

    fn generated(&self) -> &[Case] {
        self.generated.get_or_init(|| (self.generate)(&self.rows()[0]))
    }
}

#[doc(hidden)]
impl Suite {
    pub const fn new(
        judge: &'static str,
        check: Option<Check>,
        generate: fn(&Case) -> Vec<Case>,
    ) -> Suite {
        Suite { judge, check, generate, rows: OnceLock::new(), generated: OnceLock::new() }
    }

    pub fn test_row(&self, index: usize, test: fn(&Case)) {
        let case = &self.rows()[index];
        let refused = || {
            let panic = catch_unwind(AssertUnwindSafe(|| test(case))).err();
            assert_refused(case, &panic.map(message_of).unwrap_or_default());
        };
        on_large_stack(|| match case.refused {
            Some(_) => case.explain_failure(&refused),
            None => case.explain_failure(&|| test(case)),
        });
    }

    pub fn test_generated(&self, test: fn(&Case)) {
        let cases = self.generated();
        on_large_stack(|| cases.iter().for_each(|case| case.explain_failure(&|| test(case))));
    }

    pub fn test_main(&self, index: usize, program: &str) {
        let case = &self.rows()[index];
        case.explain_failure(&|| assert_refused(case, &refusal(program, &case.input)));
    }
}

fn assert_refused(case: &Case, message: &str) {
    let cause = case.refused.as_deref().unwrap_or_default();
    if !message.contains(cause) {
        pretty_assertions::assert_str_eq!(format!("got: {message}"), format!("expected: {cause}"));
    }
}

fn on_large_stack(test: impl FnOnce() + Send) {
    let name = thread::current().name().unwrap_or_default().to_string();
    let builder = thread::Builder::new().name(name).stack_size(STACK_BYTES);
    let ended = thread::scope(|scope| {
        builder.spawn_scoped(scope, test).expect("the system has a thread to spare").join()
    });
    ended.unwrap_or_else(|panic| resume_unwind(panic));
}
