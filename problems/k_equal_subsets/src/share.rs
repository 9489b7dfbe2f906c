// What can be told about a partition before any search.

/// The sum that each of `k` buckets must hold, unless arithmetic rules a partition out.
/// Panics unless there are at most 18 `nums`, and they and `k` are positive.
pub fn equal_share(nums: &[i32], k: i32) -> Option<i64> {
    assert!(nums.len() <= 18, "give at most 18 numbers, not {}", nums.len());
    // Pruning an overfull bucket is right only if no later number can lighten it.
    assert!(nums.iter().all(|&num| num > 0), "numbers must be positive");
    assert!(k > 0, "k must be positive, not {}", k);

    let largest = i64::from(*nums.iter().max()?);
    let total: i64 = nums.iter().map(|&num| i64::from(num)).sum();
    let share = total / i64::from(k);
    (share * i64::from(k) == total && largest <= share).then_some(share)
}

/// Large numbers fit in the fewest places, so placing them first prunes nearest the root.
pub fn largest_first(mut nums: Vec<i32>) -> Vec<i64> {
    nums.sort_unstable();
    nums.into_iter().rev().map(i64::from).collect()
}
