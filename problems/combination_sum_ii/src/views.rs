//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

mod skip_equal_siblings {
    include!("skip_equal_siblings.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Sum {
        const RULE: &'static str =
            "A candidate is promising when it fits, unless the sibling before it is equal.";

        fn label(&self, index: usize) -> String {
            let candidate = self.candidates[index];
            format!("add {candidate}, need {}", self.remaining - candidate)
        }

        fn scene(&self) -> Option<Scene> {
            let offered = self.choices().map(|index| self.candidates[index]);
            Some(Scene::Lists(vec![
                list("path", self.values()),
                list("remaining", [self.remaining]),
                list("candidates left", offered),
            ]))
        }
    }
}
