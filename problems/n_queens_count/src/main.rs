use backtrack::stdin::Input;
use n_queens_count::count;

fn main() {
    let mut input = Input::open();
    let n = input.number("N", 0..=20);
    input.finish();
    println!("{}", count(n));
}
