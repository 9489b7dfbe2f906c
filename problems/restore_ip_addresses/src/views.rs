//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

mod length_bounds {
    include!("length_bounds.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Address<'_> {
        const RULE: &'static str = "A part is promising when it is 0 to 255 with no leading zero, \
            and leaves one to three digits for each part to come.";

        fn label(&self, len: usize) -> String {
            format!("cut {}", &self.digits[self.start..self.start + len])
        }

        fn scene(&self) -> Option<Scene> {
            let uncut = self.digits[self.start..].chars();
            Some(Scene::Lists(vec![list("parts", &self.parts), list("uncut", uncut)]))
        }
    }
}
