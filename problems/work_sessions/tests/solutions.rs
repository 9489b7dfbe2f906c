#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (tasks, session_time) = case.args();
        let answer = Solution::min_sessions(tasks, session_time);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// For every set of tasks, tries every part of it as the last session.
fn brute_force(tasks: Vec<i32>, session_time: i32) -> i32 {
    let held = |set: usize| (0..tasks.len()).filter(move |index| set >> index & 1 == 1);
    let fits = |set| held(set).map(|index| tasks[index]).sum::<i32>() <= session_time;
    let sessions = Vec::from_iter((1..1 << tasks.len()).filter(|&set| fits(set)));
    let mut fewest = vec![0];
    for set in 1..1 << tasks.len() {
        let parts = sessions.iter().filter(|&&part| part & set == part);
        fewest.push(1 + parts.map(|part| fewest[set - part]).min().unwrap());
    }
    fewest[fewest.len() - 1]
}
