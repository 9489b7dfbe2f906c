//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

mod skip_equal_siblings {
    include!("skip_equal_siblings.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Subset {
        const RULE: &'static str =
            "A value is promising unless the sibling before it is equal. Stopping always is.";

        fn label(&self, index: usize) -> String {
            self.nums.get(index).map_or("stop".to_string(), |value| format!("pick {value}"))
        }

        fn scene(&self) -> Option<Scene> {
            let left = self.nums.iter().skip(self.start());
            Some(Scene::Lists(vec![list("path", self.values()), list("values left", left)]))
        }
    }
}

mod copy_counts {
    include!("copy_counts.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Subset {
        const RULE: &'static str = "Every number of copies, from none to all, is promising.";

        fn label(&self, copies: usize) -> String {
            format!("{copies} of the {}s", self.groups[self.decided].value)
        }

        fn scene(&self) -> Option<Scene> {
            let undecided = self.groups[self.decided..]
                .iter()
                .flat_map(|group| vec![group.value; group.copies]);
            Some(Scene::Lists(vec![list("path", &self.path), list("undecided", undecided)]))
        }
    }
}
