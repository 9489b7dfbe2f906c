//! Sets of small numbers, held as the bits of a mask.

/// The positions of a mask's set bits, lowest first.
///
/// ```
/// use backtrack::bits::SetBits;
///
/// assert_eq!(SetBits(0b10110).collect::<Vec<_>>(), [1, 2, 4]);
/// ```
pub struct SetBits(pub u32);

impl Iterator for SetBits {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
