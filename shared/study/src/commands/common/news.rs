//! What `judge` tells a sitting, as one line of JSON each.

use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize)]
pub enum News {
    Text(String),
    /// It is in the record by now. `rejection` is its name, unless it is Accepted. `tree` is the
    /// command that opens the tree at the mistake.
    Verdict {
        rejection: Option<String>,
        tree: Option<String>,
    },
    /// After the search for a change that mends the attempt. That may have found a better step.
    Leads {
        tree: Option<String>,
        change: Option<String>,
    },
}
