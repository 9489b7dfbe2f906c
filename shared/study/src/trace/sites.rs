//! What the tool knows about each place that a probe reports from.

use crate::source::Origin;
use std::collections::BTreeSet;

/// What is needed to read the events of one traced program.
#[derive(Default)]
pub struct Plan {
    /// A site's number is its index. Number 0 stands for no place.
    pub sites: Vec<Site>,
    pub is_exact_cover: bool,
    /// Whether the source has other recursive functions than those that are drawn.
    pub has_other_recursion: bool,
    /// Whether one of those is called by the search, and could be a later stage of it.
    pub has_branching_helper: bool,
}

impl Plan {
    pub fn new() -> Plan {
        Plan { sites: vec![Site::default()], ..Plan::default() }
    }

    pub fn functions(&self) -> impl Iterator<Item = (usize, &Function)> {
        self.sites.iter().enumerate().filter_map(|(number, site)| match &site.role {
            Role::Function(function) => Some((number, function)),
            _ => None,
        })
    }

    pub fn deeds(&self) -> impl Iterator<Item = (usize, &Deed)> {
        (0..self.sites.len()).filter_map(|site| Some((site, self.deed(site)?)))
    }

    pub fn line(&self, site: usize) -> Option<&Line> {
        if let Role::Line(line) = &self.sites[site].role { Some(line) } else { None }
    }

    pub fn deed(&self, site: usize) -> Option<&Deed> {
        if let Role::Deed(deed) = &self.sites[site].role { Some(deed) } else { None }
    }
}

#[derive(Clone, Default)]
pub struct Site {
    pub origin: Option<Origin>,
    pub role: Role,
    /// The same number for all that belongs to functions that call each other.
    pub recursion: usize,
}

#[derive(Clone, Default)]
pub enum Role {
    /// Nothing but its line matters.
    #[default]
    Place,
    Function(Function),
    Line(Line),
    Test(Test),
    Deed(Deed),
    /// A recursive call that an `if` or an `&&` may hold back, with what would have run.
    Guard {
        skipped: String,
    },
    /// A choice that changes `variable`, which is to be put back afterwards.
    Undo {
        variable: String,
    },
}

/// The start of a recursive function.
#[derive(Clone, Default)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    /// The parameters that cannot change, and are reported only here.
    pub fixed: Vec<String>,
    /// The elements that it looks up, each as a name and then its indices.
    pub lookups: Vec<Vec<String>>,
    /// The variables in which it leaves its results for later calls.
    pub memos: BTreeSet<String>,
    /// Whether it tries one thing and then another, which makes it a search whatever it finds.
    pub makes_choices: bool,
    pub is_in_helper_crate: bool,
}

/// A line that is about to run.
#[derive(Clone, Default)]
pub struct Line {
    /// Those that can be seen there.
    pub variables: Vec<String>,
    /// Those of them that are text held as bytes.
    pub bytes: Vec<String>,
    /// How many more lines its statement takes.
    pub lines_below: usize,
    /// The function that it is in, unless that is a recursive one.
    pub helper: Option<String>,
    pub starts: Option<Choice>,
    /// Whether each turn of a `while` or a `loop` begins here.
    pub is_loop_head: bool,
    /// If it runs a loop that recurses: what to say if no choice comes of that.
    pub loop_of_calls: Option<Option<Reason>>,
    /// If it makes one recursive call: the elements that are looked up in its arguments.
    pub passed: Vec<Vec<String>>,
    /// If it is a `break` or a `return`.
    pub jump: Option<&'static str>,
}

/// The loop variables that say which choice a turn is about.
pub type Choice = Vec<String>;

/// One part of a condition.
#[derive(Clone, Default)]
pub struct Test {
    /// What it means when false and when true, if that is a refusal.
    pub refusals: [Option<Reason>; 2],
    /// The same number for all parts of one condition.
    pub condition: usize,
    /// Whether it decides if this turn of the loop recurses. No later condition can change that.
    pub decides_turn: bool,
    /// Whether the call will not recurse whatever the outcome, so that it cuts nothing off.
    pub is_past_choosing: bool,
    /// The deed that it stands before, if that is all that it refuses when false.
    pub withholds: Option<usize>,
}

#[derive(Clone)]
pub struct Reason {
    /// Such as "`used[i]` is true".
    pub text: String,
    /// The variables and elements in it, each as a name and then its indices.
    pub mentions: Vec<Vec<String>>,
    /// Whether it asks a memo.
    pub is_lookup: bool,
}

/// Something that a call does, which may be the finding of a solution. Only the run can tell.
#[derive(Clone)]
pub struct Deed {
    pub act: Act,
    /// Empty for what goes into the function's own result.
    pub variable: String,
    /// The first site that gathers in the same variable, and in the same way.
    pub group: usize,
    /// Whether it is in a branch that does not recurse.
    pub is_in_leaf: bool,
    /// Whether it is in a loop that recurses.
    pub is_in_turn: bool,
    /// False for what is surely no search's solution, such as a move of the Towers of Hanoi.
    pub may_be_solution: bool,
    /// Whether its line has the comment `// solution`.
    pub is_by_hand: bool,
    /// Whether the search compares `variable` by size, as it would a best answer so far.
    /// For a result: whether the function returns the least or the greatest of several.
    pub is_compared: bool,
    /// False for a list whose length is never taken, so that a count cannot be that length.
    pub is_measured: bool,
    /// The `x` of `best = best.max(x)`, as it is written.
    pub candidate: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    Push,
    Print {
        ends_line: bool,
    },
    CallBack,
    Add,
    Set,
    /// Returns yes or no.
    Decide,
    /// Gets to a line that is marked by hand.
    Reach,
}
