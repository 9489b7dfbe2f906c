//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

mod digit_by_digit {
    include!("digit_by_digit.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Spelling {
        const RULE: &'static str = "Every letter on the next key is promising.";

        fn label(&self, letter: char) -> String {
            format!("pick {letter}")
        }

        fn scene(&self) -> Option<Scene> {
            let keys_left = &self.keys[self.path.len()..];
            Some(Scene::Lists(vec![list("path", self.path.chars()), list("keys left", keys_left)]))
        }
    }
}
