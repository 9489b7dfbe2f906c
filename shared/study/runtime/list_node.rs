//! The `ListNode` that LeetCode declares beside a solution, and its way in and out.

use crate::study_wire::Wire;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListNode {
    pub val: i32,
    pub next: Option<Box<ListNode>>,
}

impl ListNode {
    pub fn new(val: i32) -> Self {
        ListNode { val, next: None }
    }
}

impl Wire for Option<Box<ListNode>> {
    fn read(json: &mut &str) -> Self {
        let values = Vec::<i32>::read(json).into_iter();
        values.rev().fold(None, |next, val| Some(Box::new(ListNode { next, ..ListNode::new(val) })))
    }

    fn write(&self, json: &mut String) {
        let nodes = std::iter::successors(self.as_ref(), |node| node.next.as_ref());
        nodes.map(|node| node.val).collect::<Vec<i32>>().write(json);
    }
}
