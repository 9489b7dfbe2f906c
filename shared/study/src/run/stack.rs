//! Giving a program its judge's stack on every system. Windows gives `main` only 1 MB.

use crate::course::Form;
use crate::source::{Code, Edit, bytes};
use proc_macro2::{Delimiter, TokenTree};

/// In megabytes. LeetCode publishes none, and this is what Linux gives.
pub const METHOD_STACK: u64 = 8;
/// What a program takes before it does anything. With this left over, an endless recursion always
/// runs out of stack, and not sometimes out of memory.
const PROGRAM_ITSELF: u64 = 4;

pub fn with_judges_stack(program: Code, form: &Form) -> Code {
    let memory = form.megabytes.unwrap_or(256).min(4096).saturating_sub(PROGRAM_ITSELF);
    let stack = METHOD_STACK.max(if form.interface.is_program() { memory } else { 0 }) << 20;
    // Starting a thread adds a third to the time that a short program takes to compile.
    #[cfg(unix)]
    if rustix::process::getrlimit(rustix::process::Resource::Stack).current == Some(stack) {
        return program;
    }
    with_main_on_thread(program, stack, "")
}

/// Nests the program's `main` in another, which runs `first`, and then the inner one on a thread with
/// this stack. No line of the program changes, so rustc's errors still quote the learner's own text.
pub fn with_main_on_thread(program: Code, stack: u64, first: &str) -> Code {
    // Tokens will do, and a program of an old edition has nothing more that we can read.
    let tokens: Vec<TokenTree> = program.tokens().into_iter().collect();
    let is_block = |token: &&TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        _ => false,
    };
    let head = "\nfn main() -> ::std::process::ExitCode {\n";
    let tail = format!(
        "\n{first}::std::thread::Builder::new().name(\"main\".into()).stack_size({stack})\n\
         .spawn(|| ::std::process::Termination::report(main())).expect(\"a thread\")\n\
         .join().unwrap_or(::std::process::ExitCode::from(101)) }}\n"
    );
    let mut edits = Vec::new();
    for at in 0..tokens.len() {
        if let [TokenTree::Ident(keyword), TokenTree::Ident(name), rest @ ..] = &tokens[at..]
            && keyword == "fn"
            && name == "main"
            && matches!(rest, [TokenTree::Group(parameters), ..] if parameters.stream().is_empty())
            && let Some(body) = rest.iter().find(is_block)
        {
            edits
                .extend([Edit::insert_before(keyword, head), Edit::insert(bytes(body).end, &tail)]);
        }
    }
    program.edited(edits)
}
