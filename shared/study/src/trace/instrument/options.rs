//! What is to be given probes, and which.

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Subject {
    #[default]
    Recursion,
    /// The recursive functions that are passed over at first, as they look like helpers.
    OtherRecursion,
    /// The search, together with the recursive functions that it calls.
    RecursionAndHelpers,
    Nothing,
}

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub subject: Subject,
    /// Whether printing is a way to give an answer, as it is for a program.
    pub prints_answers: bool,
    pub detail: Detail,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Detail {
    /// Nothing but their number, which is the quickest to build.
    Calls,
    #[default]
    Steps,
    /// Also whether choices are put back, which costs a copy for each.
    Undoing,
}
