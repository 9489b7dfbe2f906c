// Put at the top level of a program that holds many changes. Std only, and fit for rustc 1.70.

/// Which of the `count` changes from `first` on is chosen, counted from 1. It is 0 for none of them.
///
/// Every loop and every recursion passes here, so this also ends a run that has used up its steps.
#[inline]
pub fn study_change(first: u64, count: u64) -> u64 {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    static CHOSEN: AtomicU64 = AtomicU64::new(0);
    static STEPS_LEFT: AtomicU64 = AtomicU64::new(0);
    let left = STEPS_LEFT.load(Relaxed);
    STEPS_LEFT.store(left.wrapping_sub(1), Relaxed);
    if left == 0 {
        let setting = |name: &str| std::env::var(name).ok().and_then(|it| it.parse().ok());
        CHOSEN.store(setting("STUDY_CHANGE").unwrap_or(0), Relaxed);
        STEPS_LEFT.store(setting("STUDY_STEPS").unwrap_or(u64::MAX), Relaxed);
    } else if left == 1 {
        std::process::exit(99);
    }
    let chosen = CHOSEN.load(Relaxed).wrapping_sub(first);
    if chosen < count { chosen + 1 } else { 0 }
}

/// The same value, if it has the type that is wanted. If not, the change would not compile.
#[allow(unsafe_code)]
pub fn study_cast<Given: Copy, Wanted>(value: Given) -> Wanted {
    if std::any::type_name::<Given>() != std::any::type_name::<Wanted>() {
        std::process::exit(1);
    }
    // The two types are one, apart from lifetimes.
    unsafe { std::mem::transmute_copy(&value) }
}
