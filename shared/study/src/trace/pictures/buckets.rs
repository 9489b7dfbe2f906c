//! What each bucket holds. The code keeps only the sums, so the contents are read from how those move.

use super::grids::integer;
use crate::trace::value::Value;

/// Each bucket's number, and its amounts.
pub type Buckets = Vec<(String, Vec<String>)>;

/// Stands before an amount that calls which are not drawn may have made of several.
const LUMP: &str = "…";

/// The buckets once they have these sums. A sum goes back to an earlier one, or else gains an amount.
pub fn refilled(
    earlier: &[(String, Vec<String>)],
    sums: &[Value],
    is_lump: bool,
) -> Option<Buckets> {
    let bucket = |(index, sum): (usize, &Value)| {
        let (sum, mut amounts) =
            (integer(sum.text())?, earlier.get(index).map_or(Vec::new(), |it| it.1.clone()));
        match (0..=amounts.len()).rfind(|&kept| total(&amounts[..kept]) == sum) {
            Some(kept) => amounts.truncate(kept),
            None => {
                let added = sum.checked_sub(total(&amounts))?;
                amounts.push(format!("{}{added}", if is_lump { LUMP } else { "" }));
            }
        }
        Some((index.to_string(), amounts))
    };
    sums.iter().enumerate().map(bucket).collect()
}

pub fn total(amounts: &[String]) -> i64 {
    let numbers = amounts.iter().filter_map(|amount| integer(amount.trim_start_matches(LUMP)));
    numbers.fold(0, i64::wrapping_add)
}
