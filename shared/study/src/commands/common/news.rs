//! What `judge` tells a sitting, as one line of JSON each.

use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize)]
pub enum News {
    Text(String),
    /// Its name, unless it is Accepted. It is in the record by now.
    Verdict(Option<String>),
    /// The command that opens the tree at the mistake, and the change that mends it.
    Leads {
        tree: Option<String>,
        change: Option<String>,
    },
}
