//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

mod start_index {
    include!("start_index.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Combination {
        const RULE: &'static str =
            "Only numbers above the last are offered, and all count as promising.";

        fn label(&self, number: i32) -> String {
            format!("pick {number}")
        }

        fn scene(&self) -> Option<Scene> {
            Some(Scene::Lists(vec![list("path", &self.path), list("numbers left", self.choices())]))
        }
    }
}

mod enough_left {
    include!("enough_left.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Combination {
        const RULE: &'static str =
            "A number is promising when enough lie above it to fill the path.";

        fn label(&self, number: i32) -> String {
            format!("pick {number}")
        }

        fn scene(&self) -> Option<Scene> {
            Some(Scene::Lists(vec![list("path", &self.path), list("numbers left", self.choices())]))
        }
    }
}
