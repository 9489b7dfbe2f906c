//! The inputs that the judge allows, for `cargo study stress` and the property tests.

pub mod leetcode {
    use cases::Dice;

    /// Half of the inputs are full sessions cut into tasks, where one careless choice costs a session.
    pub fn generate(dice: &mut Dice) -> (Vec<i32>, i32) {
        let (count, session_time) = if dice.is_large() {
            (14, dice.int(10..=15))
        } else if dice.chance(60) {
            (dice.size(6..=9), dice.int(8..=15))
        } else {
            (dice.size(1..=8), dice.int(1..=15))
        };
        let (fills_sessions, mut room) = (dice.chance(50), session_time);
        let mut tasks = dice.list(count..=count, |dice| {
            if !fills_sessions {
                return dice.int(1..=session_time.min(10));
            }
            let task = dice.int(session_time / 5 + 1..=session_time / 2 + 1).min(room);
            room = if task == room { session_time } else { room - task };
            task
        });
        dice.shuffle(&mut tasks);
        (tasks, session_time)
    }

    pub fn is_legal((tasks, session_time): (Vec<i32>, i32)) -> bool {
        (1..=14).contains(&tasks.len())
            && session_time <= 15
            && tasks.iter().all(|task| (1..=session_time.min(10)).contains(task))
    }
}
