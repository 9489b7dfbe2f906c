//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

/// A value as it was given. The program passes letters as their codes, far above LeetCode's values.
fn shown(value: i32) -> String {
    match u8::try_from(value) {
        Ok(letter @ b'a'..=b'z') => char::from(letter).to_string(),
        _ => value.to_string(),
    }
}

mod skip_equal_siblings {
    include!("skip_equal_siblings.rs");
    use super::shown;
    use backtrack::view::{Scene, View, list};

    impl View for Permutation {
        const RULE: &'static str =
            "A value is promising when it is unused and every earlier copy of it is used.";

        /// Primes tell the copies of a value apart: 1, 1', 1''.
        fn label(&self, index: usize) -> String {
            let value = self.nums[index];
            let earlier_copies = self.nums[..index].iter().filter(|&&num| num == value).count();
            format!("pick {}{}", shown(value), "'".repeat(earlier_copies))
        }

        fn scene(&self) -> Option<Scene> {
            let unused = self.choices().filter(|&i| !self.used[i]).map(|i| self.nums[i]);
            let path = self.path.iter().copied().map(shown);
            Some(Scene::Lists(vec![list("path", path), list("unused", unused.map(shown))]))
        }
    }
}

mod copy_counts {
    include!("copy_counts.rs");
    use super::shown;
    use backtrack::view::{Scene, View, list};

    impl View for Permutation {
        const RULE: &'static str = "A value is promising while it has a copy left.";

        fn label(&self, index: usize) -> String {
            format!("pick {}", shown(self.values[index]))
        }

        fn scene(&self) -> Option<Scene> {
            let unused = self.choices().flat_map(|i| vec![self.values[i]; self.copies_left[i]]);
            let path = self.path.iter().copied().map(shown);
            Some(Scene::Lists(vec![list("path", path), list("unused", unused.map(shown))]))
        }
    }
}
