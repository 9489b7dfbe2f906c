//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

mod take_or_skip {
    include!("take_or_skip.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Subset {
        const RULE: &'static str = "Taking and skipping are both always promising.";

        fn label(&self, decision: Decision) -> String {
            let value = self.nums[self.decided];
            match decision {
                Decision::Take => format!("take {value}"),
                Decision::Skip => format!("skip {value}"),
            }
        }

        fn scene(&self) -> Option<Scene> {
            let undecided = &self.nums[self.decided..];
            Some(Scene::Lists(vec![list("path", &self.path), list("undecided", undecided)]))
        }
    }
}
