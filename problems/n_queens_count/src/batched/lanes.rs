// Lanes: write the search once, for any number of boards at a time.
//
// A vector register holds one 32-bit mask from each of several boards, and an instruction acts on
// all these lanes at once. A plain `u32` is the case of one lane, which runs on every processor and
// shows what each operation means.

/// `WIDTH` masks side by side. Operations act on each lane separately.
pub trait Lanes: Copy {
    const WIDTH: usize;

    /// The same value in every lane.
    fn splat(value: u32) -> Self;
    /// The first `WIDTH` values.
    fn load(values: &[u32]) -> Self;
    /// One bit for each lane, set if the lane is not zero.
    fn nonzero_lanes(self) -> u32;
    /// Writes the `chosen` lanes, without gaps, to the front of `out`.
    /// The rest of its first `WIDTH` places may be overwritten with anything.
    fn store_chosen(self, chosen: u32, out: &mut [u32]);

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn minimum(self, other: Self) -> Self;
    fn shift_left(self, places: u32) -> Self;
    fn shift_right(self, places: u32) -> Self;
    fn without_lowest_bit(self) -> Self;
    /// All ones in the lanes that are zero, and zero in the others: an `if` with no branch.
    fn ones_if_zero(self) -> Self;
}

impl Lanes for u32 {
    const WIDTH: usize = 1;

    fn splat(value: u32) -> Self {
        value
    }
    fn load(values: &[u32]) -> Self {
        values[0]
    }
    fn nonzero_lanes(self) -> u32 {
        u32::from(self != 0)
    }
    fn store_chosen(self, _chosen: u32, out: &mut [u32]) {
        out[0] = self;
    }

    fn and(self, other: Self) -> Self {
        self & other
    }
    fn or(self, other: Self) -> Self {
        self | other
    }
    fn without(self, other: Self) -> Self {
        self & !other
    }
    fn minimum(self, other: Self) -> Self {
        self.min(other)
    }
    fn shift_left(self, places: u32) -> Self {
        self << places
    }
    fn shift_right(self, places: u32) -> Self {
        self >> places
    }
    fn without_lowest_bit(self) -> Self {
        self & self.wrapping_sub(1)
    }
    fn ones_if_zero(self) -> Self {
        u32::from(self == 0).wrapping_neg()
    }
}
