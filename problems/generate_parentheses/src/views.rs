//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

mod test_at_the_end {
    include!("test_at_the_end.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Brackets {
        const RULE: &'static str =
            "Every bracket counts as promising: only a complete string is tested.";

        fn label(&self, bracket: char) -> String {
            format!("{}{bracket}", self.path)
        }

        fn scene(&self) -> Option<Scene> {
            Some(Scene::Lists(vec![list("path", [&self.path])]))
        }
    }
}

mod open_close_counts {
    include!("open_close_counts.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Brackets {
        const RULE: &'static str = "A bracket is promising when it keeps closed ≤ opened ≤ n.";

        fn label(&self, bracket: char) -> String {
            format!("{}{bracket}", self.path)
        }

        fn scene(&self) -> Option<Scene> {
            let left = "(".repeat(self.pairs - self.opened) + &")".repeat(self.pairs - self.closed);
            Some(Scene::Lists(vec![
                list("path", [&self.path]),
                list("brackets left", left.chars()),
            ]))
        }
    }
}
