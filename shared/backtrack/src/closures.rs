//! A search described by closures, with no type or trait of its own.

use super::Backtrack;
use std::fmt;

/// A state and four closures, in place of an `impl Backtrack`.
///
/// The closures are the trait's methods, and obey [its laws](Backtrack#laws). They can borrow the
/// tables around them, and no iterator's type needs a name.
///
/// ```
/// // The ways to pay 6 with the even coins. The order of the coins counts.
/// let coins = [2, 3, 4];
/// let mut payment = backtrack::Closures::new(
///     Vec::new(),
///     |paid| paid.iter().sum::<u32>() == 6,
///     |_| coins.iter().copied().filter(|coin| coin % 2 == 0),
///     |paid, coin| paid.push(coin),
///     |paid, _| _ = paid.pop(),
/// )
/// .promising(|paid, coin| paid.iter().sum::<u32>() + coin <= 6);
///
/// let ways = backtrack::all(&mut payment, |found| found.state.clone());
/// assert_eq!(ways, [vec![2, 2, 2], vec![2, 4], vec![4, 2]]);
/// ```
#[derive(Clone)]
pub struct Closures<T, IsSolution, Choices, Choose, Unchoose, IsPromising> {
    /// The partial answer, which the closures read and change.
    pub state: T,
    is_solution: IsSolution,
    choices: Choices,
    choose: Choose,
    unchoose: Unchoose,
    is_promising: Option<IsPromising>,
}

impl<T, Choice, S, C, Do, Undo> Closures<T, S, C, Do, Undo, fn(&T, Choice) -> bool> {
    /// A search in which every choice is promising.
    ///
    /// What `choices` returns cannot borrow the state. Put a test that reads the state in
    /// [`promising`](Closures::promising), or collect the choices into a `Vec`.
    pub fn new<I>(state: T, is_solution: S, choices: C, choose: Do, unchoose: Undo) -> Self
    where
        S: Fn(&T) -> bool,
        C: Fn(&T) -> I,
        I: IntoIterator<Item = Choice>,
        Do: FnMut(&mut T, Choice),
        Undo: FnMut(&mut T, Choice),
    {
        Closures { state, is_solution, choices, choose, unchoose, is_promising: None }
    }

    /// Prunes each choice for which `test` is false.
    pub fn promising<P: Fn(&T, Choice) -> bool>(self, test: P) -> Closures<T, S, C, Do, Undo, P> {
        let Closures { state, is_solution, choices, choose, unchoose, .. } = self;
        Closures { state, is_solution, choices, choose, unchoose, is_promising: Some(test) }
    }
}

impl<T, S, C, I, Do, Undo, P> Backtrack for Closures<T, S, C, Do, Undo, P>
where
    S: Fn(&T) -> bool,
    C: Fn(&T) -> I,
    I: IntoIterator,
    I::Item: Copy,
    Do: FnMut(&mut T, I::Item),
    Undo: FnMut(&mut T, I::Item),
    P: Fn(&T, I::Item) -> bool,
{
    type Choice = I::Item;
    type Choices = I;

    fn is_solution(&self) -> bool {
        (self.is_solution)(&self.state)
    }

    fn choices(&self) -> I {
        (self.choices)(&self.state)
    }

    fn is_promising(&self, choice: I::Item) -> bool {
        match &self.is_promising {
            Some(test) => test(&self.state, choice),
            None => true,
        }
    }

    fn choose(&mut self, choice: I::Item) {
        (self.choose)(&mut self.state, choice)
    }

    fn unchoose(&mut self, choice: I::Item) {
        (self.unchoose)(&mut self.state, choice)
    }
}

impl<T: fmt::Debug, S, C, Do, Undo, P> fmt::Debug for Closures<T, S, C, Do, Undo, P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Closures").field("state", &self.state).finish_non_exhaustive()
    }
}
