//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

mod piece_scan {
    include!("piece_scan.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Partition<'_> {
        const RULE: &'static str = "A piece is promising when it reads the same from both ends.";

        fn label(&self, len: usize) -> String {
            format!("cut {}", &self.text[self.start..self.start + len])
        }

        fn scene(&self) -> Option<Scene> {
            let uncut = self.text[self.start..].chars();
            Some(Scene::Lists(vec![list("pieces", &self.pieces), list("uncut", uncut)]))
        }
    }
}

mod palindrome_table {
    include!("palindrome_table.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Partition<'_> {
        const RULE: &'static str = "A piece is promising when the table marks it as a palindrome.";

        fn label(&self, len: usize) -> String {
            format!("cut {}", &self.text[self.start..self.start + len])
        }

        fn scene(&self) -> Option<Scene> {
            let uncut = self.text[self.start..].chars();
            Some(Scene::Lists(vec![list("pieces", &self.pieces), list("uncut", uncut)]))
        }
    }
}
