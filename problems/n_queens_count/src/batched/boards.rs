// Looking ahead: drop a board as soon as any row or column is left without a square.
//
// A recursion notices a dead end only on reaching the empty row. Checking every row still to come
// would slow it down, but here that costs eight instructions a row, shared by all the lanes.

use super::lanes::Lanes;
use super::rows::Row;

/// One partial board in each lane, all waiting for a queen in the same row.
#[derive(Clone, Copy)]
pub struct Boards<L> {
    /// The columns that have no queen yet.
    pub vacant: L,
    /// The squares of the row that are attacked along each kind of diagonal.
    pub falling: L,
    pub rising: L,
    /// The squares of the row that are still to be tried. A board with none is dead.
    pub untried: L,
}

impl<L: Lanes> Boards<L> {
    /// Tries each board's lowest untried square. Returns the boards with that square crossed off,
    /// and their children, which have a queen on it and wait in the `next` row.
    #[inline(always)]
    pub fn branch(self, next: &Row, later: &[Row]) -> (Self, Self) {
        let parents = Boards { untried: self.untried.without_lowest_bit(), ..self };
        let queen = self.untried.without(parents.untried);
        let placed = Boards {
            vacant: self.vacant.without(queen),
            falling: self.falling.or(queen),
            rising: self.rising.or(queen.shift_left(next.spare_bits)),
            ..self
        };
        let mut children = placed.move_to(next);
        // A dead board placed no queen, and must not have a live child.
        children.untried = children.worth_trying(later).without(queen.ones_if_zero());
        (parents, children)
    }

    /// The same boards, seen from the row that is filled next.
    #[inline(always)]
    fn move_to(self, row: &Row) -> Self {
        let (falling, rising) = if row.upward {
            (self.falling.shift_right(row.distance), self.rising.shift_left(row.distance))
        } else {
            (self.falling.shift_left(row.distance), self.rising.shift_right(row.distance))
        };
        let attacked = falling.or(rising.shift_right(row.spare_bits));
        let untried = self.vacant.and(L::splat(row.open)).without(attacked);
        Boards { vacant: self.vacant, falling, rising, untried }
    }

    /// The untried squares that the `later` rows do not already rule out.
    #[inline(always)]
    fn worth_trying(self, later: &[Row]) -> L {
        let mut ahead = self;
        let mut smallest = self.untried; // zero once any row has no square
        let mut stranded = self.vacant; // the columns that no later row can fill
        for row in later {
            ahead = ahead.move_to(row);
            smallest = smallest.minimum(ahead.untried);
            stranded = stranded.without(ahead.untried);
        }
        // A stranded column has to take this row's queen, so two of them are one too many.
        let allowed = stranded.or(stranded.ones_if_zero());
        let at_most_one = stranded.without_lowest_bit().ones_if_zero();
        self.untried.and(allowed).and(at_most_one).without(smallest.ones_if_zero())
    }
}
