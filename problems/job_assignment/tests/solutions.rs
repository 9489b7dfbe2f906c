#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = small)]
mod approach {
    fn leetcode(case: &Case) {
        let (jobs, k) = case.args();
        let answer = Solution::minimum_time_required(jobs, k);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn answers_at_the_limits() {
        assert_eq!(Solution::minimum_time_required(vec![100_000_000; 14], 1), 1_400_000_000);
    }
}

fn small(jobs: Vec<i32>, k: i32) -> Option<i32> {
    let schedules = (k as u64).pow(jobs.len() as u32);
    (schedules <= 20_000).then(|| brute_force(&jobs, k as usize))
}

/// Counts through all kⁿ schedules.
fn brute_force(jobs: &[i32], k: usize) -> i32 {
    let finish = |mut code: usize| {
        let mut loads = [0; 12];
        for job in jobs {
            loads[code % k] += job;
            code /= k;
        }
        loads.into_iter().max().unwrap()
    };
    (0..k.pow(jobs.len() as u32)).map(finish).min().unwrap()
}
