use backtrack::stdin::Input;
use permutations_ii::Solution;

fn main() {
    let mut input = Input::open();
    let letters = input.letters("the string", 1..=10, "abcdefghijklmnopqrstuvwxyz");
    input.finish();

    // Letters sort as their codes do, so the strings come out in alphabetical order.
    let arrangements = Solution::permute_unique(letters.bytes().map(i32::from).collect());
    // One print for everything: a `println!` per line is a system call per line.
    let mut output = format!("{}\n", arrangements.len());
    for codes in arrangements {
        output.extend(codes.iter().map(|&code| char::from(code as u8)));
        output.push('\n');
    }
    print!("{output}");
}
