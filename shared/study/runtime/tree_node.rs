//! The `TreeNode` that LeetCode declares beside a solution, and its way in and out.

use crate::study_wire::Wire;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<Rc<RefCell<TreeNode>>>,
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

impl TreeNode {
    pub fn new(val: i32) -> Self {
        TreeNode { val, left: None, right: None }
    }
}

impl Wire for Option<Rc<RefCell<TreeNode>>> {
    fn read(json: &mut &str) -> Self {
        let node = |val: i32| Rc::new(RefCell::new(TreeNode::new(val)));
        let mut nodes = Vec::<Option<i32>>::read(json).into_iter().map(|val| val.map(node));
        let root = nodes.next().flatten();
        let mut parents: VecDeque<_> = root.iter().cloned().collect();
        while let Some(parent) = parents.pop_front() {
            let mut parent = parent.borrow_mut();
            parent.left = nodes.next().flatten();
            parent.right = nodes.next().flatten();
            parents.extend(parent.left.iter().chain(&parent.right).cloned());
        }
        root
    }

    fn write(&self, json: &mut String) {
        let (mut values, mut waiting) = (Vec::new(), VecDeque::from([self.clone()]));
        while let Some(tree) = waiting.pop_front() {
            values.push(tree.as_ref().map(|node| node.borrow().val));
            if let Some(node) = tree {
                waiting.extend([node.borrow().left.clone(), node.borrow().right.clone()]);
            }
        }
        while values.last() == Some(&None) {
            values.pop();
        }
        values.write(json);
    }
}
