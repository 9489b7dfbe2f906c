//! The program for `cargo run`. It checks its input. A judge gets `paste.rs`.

use backtrack::stdin::Input;
use backtrack::stdout::print_lines;
use n_queens_count::bitmask::count;

fn main() {
    let mut input = Input::open();
    let n = input.number("N", 0..=20);
    input.finish();
    print_lines([count(n).to_string()]);
}
