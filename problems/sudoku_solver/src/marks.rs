// A grid that marks the digits used in each row, column and box.

use crate::puzzle::{Grid, units};

pub struct Marks {
    pub grid: Grid,
    /// For each row, column and box, a mask with bit `d` set if it holds digit `d`.
    used: [[u16; 9]; 3],
    /// On some grids a plain search seems never to end, so it may place only so many digits.
    placements_left: u32,
}

impl Marks {
    /// The givens count towards `max_placements`.
    pub fn new(givens: Grid, max_placements: u32) -> Marks {
        let mut marks = Marks { grid: [0; 81], used: [[0; 9]; 3], placements_left: max_placements };
        for (square, &digit) in givens.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            marks.place(square, digit);
        }
        marks
    }

    /// A mask with bit `d` set if digit `d` is not yet in the square's row, column or box.
    pub fn candidates(&self, square: usize) -> u16 {
        let [row, col, block] = units(square);
        !(self.used[0][row] | self.used[1][col] | self.used[2][block]) & 0b11_1111_1110
    }

    pub fn place(&mut self, square: usize, digit: u8) {
        assert!(self.placements_left > 0, "gave up: this puzzle needs a better search order");
        self.placements_left -= 1;
        self.grid[square] = digit;
        self.toggle(square, digit);
    }

    pub fn erase(&mut self, square: usize, digit: u8) {
        self.grid[square] = 0;
        self.toggle(square, digit);
    }

    fn toggle(&mut self, square: usize, digit: u8) {
        let [row, col, block] = units(square);
        self.used[0][row] ^= 1 << digit;
        self.used[1][col] ^= 1 << digit;
        self.used[2][block] ^= 1 << digit;
    }
}

#[cfg(test)]
mod tests {
    use super::Marks;

    #[test]
    fn erasing_does_not_win_back_a_placement() {
        let mut marks = Marks::new([0; 81], 1);
        marks.place(0, 1);
        marks.erase(0, 1);
        assert!(cases::panic_message(|| marks.place(0, 2)).starts_with("gave up"));
    }
}
