use backtrack::stdin::Input;
use permutations::permutations;

fn main() {
    let mut input = Input::open();
    let n = input.number("N", 0..=10);
    let m = input.number("M", 0..=n);
    input.finish();

    let values: Vec<i32> = (1..=n as i32).collect();
    // One print for everything: a `println!` per line is a system call per line.
    let mut output = String::new();
    for permutation in permutations(&values, m) {
        let words: Vec<String> = permutation.iter().map(i32::to_string).collect();
        output += &(words.join(" ") + "\n");
    }
    print!("{output}");
}
