//! The linked types that LeetCode declares for a solution.

use anyhow::{Result, ensure};
use serde_json::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum NodeType {
    Tree,
    List,
}

impl NodeType {
    pub const ALL: [NodeType; 2] = [NodeType::Tree, NodeType::List];

    pub fn name(self) -> &'static str {
        match self {
            NodeType::Tree => "TreeNode",
            NodeType::List => "ListNode",
        }
    }

    /// A whole tree or list, as a signature writes it.
    pub fn linked(self) -> &'static str {
        match self {
            NodeType::Tree => "Option<Rc<RefCell<TreeNode>>>",
            NodeType::List => "Option<Box<ListNode>>",
        }
    }
}

/// Checks that each value of a tree, written level by level, has a parent.
pub fn check_levels(places: &[Value]) -> Result<()> {
    let mut open_places = 1;
    for (index, place) in places.iter().enumerate().filter(|(_, place)| !place.is_null()) {
        ensure!(
            index < open_places,
            "the {place} at place {} has no parent: write a tree level by level, with `null` \
             only for a missing child of a node",
            index + 1
        );
        open_places += 2;
    }
    Ok(())
}
