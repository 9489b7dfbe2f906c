//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

mod path_scan {
    include!("path_scan.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Permutation<'_> {
        const RULE: &'static str = "A value is promising when it is not in the path yet.";

        fn label(&self, value: i32) -> String {
            format!("pick {value}")
        }

        fn scene(&self) -> Option<Scene> {
            let unused = self.values.iter().filter(|value| !self.path.contains(value));
            Some(Scene::Lists(vec![list("path", &self.path), list("unused", unused)]))
        }
    }
}

mod used_flags {
    include!("used_flags.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Permutation<'_> {
        const RULE: &'static str = "A value is promising when its flag is not set.";

        fn label(&self, index: usize) -> String {
            format!("pick {}", self.values[index])
        }

        fn scene(&self) -> Option<Scene> {
            let unused = self.choices().filter(|&i| !self.used[i]).map(|i| self.values[i]);
            Some(Scene::Lists(vec![list("path", &self.path), list("unused", unused)]))
        }
    }
}

mod swap {
    include!("swap.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Permutation {
        const RULE: &'static str = "Only unused values are offered, so every choice is promising.";

        fn label(&self, index: usize) -> String {
            format!("pick {}", self.values[index])
        }

        fn scene(&self) -> Option<Scene> {
            let (path, unused) = self.values.split_at(self.placed);
            Some(Scene::Lists(vec![list("path", path), list("unused", unused)]))
        }
    }
}
