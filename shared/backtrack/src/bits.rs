//! Sets of small numbers, held as the bits of a mask.

/// The positions of a mask's set bits, lowest first.
///
/// ```
/// use backtrack::bits::SetBits;
///
/// assert_eq!(SetBits(0b10110).collect::<Vec<_>>(), [1, 2, 4]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SetBits(pub u32);

impl Iterator for SetBits {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

/// The positions of the set bits of a `u64`, lowest first.
///
/// ```
/// use backtrack::bits::SetBits64;
///
/// assert_eq!(SetBits64(1 << 40 | 1).collect::<Vec<_>>(), [0, 40]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SetBits64(pub u64);

impl Iterator for SetBits64 {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

/// The positions of the set bits of a `u128`, lowest first.
///
/// ```
/// use backtrack::bits::SetBits128;
///
/// assert_eq!(SetBits128(1 << 100 | 1).collect::<Vec<_>>(), [0, 100]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SetBits128(pub u128);

impl Iterator for SetBits128 {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
