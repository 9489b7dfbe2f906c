//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

mod number_by_number {
    include!("number_by_number.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Buckets {
        const RULE: &'static str = "A bucket is promising when the number fits and no earlier \
                                    bucket has the same load.";

        fn label(&self, bucket: usize) -> String {
            format!("{} in bucket {}", self.nums[self.placed], bucket + 1)
        }

        fn scene(&self) -> Option<Scene> {
            let loads = list(&format!("loads, out of {}", self.share), &self.loads);
            Some(Scene::Lists(vec![loads, list("unused", &self.nums[self.placed..])]))
        }
    }
}

mod bucket_by_bucket {
    include!("bucket_by_bucket.rs");
    use backtrack::view::{Scene, View, list};

    impl View for Buckets {
        const RULE: &'static str = "A number is promising when it fits the open bucket and is the \
                                    first unused one of its value.";

        fn label(&self, index: usize) -> String {
            let (load, num) = (self.load(), self.nums[index]);
            if load == 0 {
                format!("open with {num}")
            } else {
                format!("{load} + {num} = {}", load + num)
            }
        }

        fn scene(&self) -> Option<Scene> {
            let k = self.nums.iter().sum::<i64>() / self.share;
            let mut buckets = vec![Vec::new(); k as usize];
            let mut sum = 0;
            for &index in &self.path {
                buckets[(sum / self.share) as usize].push(self.nums[index]);
                sum += self.nums[index];
            }
            let titled = |(number, bucket)| list(&format!("bucket {number}"), bucket);
            let unused = list("unused", SetBits(self.unused).map(|index| self.nums[index]));
            Some(Scene::Lists((1..).zip(buckets).map(titled).chain([unused]).collect()))
        }
    }
}
