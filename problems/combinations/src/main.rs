use backtrack::stdin::Input;
use combinations::Solution;

fn main() {
    let mut input = Input::open();
    let n = input.number("N", 0..=22);
    let m = input.number("M", 0..=n);
    input.finish();

    // One print for everything: a `println!` per line is a system call per line.
    let mut output = String::new();
    for combination in Solution::combine(n as i32, m as i32) {
        let words: Vec<String> = combination.iter().map(i32::to_string).collect();
        output += &(words.join(" ") + "\n");
    }
    print!("{output}");
}
