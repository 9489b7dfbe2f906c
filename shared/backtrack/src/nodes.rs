//! The tree and list that LeetCode declares for a solution, and its notation for them.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

type Link<Node> = Option<Rc<RefCell<Node>>>;

/// A node of a binary tree.
#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    /// The node's value.
    pub val: i32,
    /// The left child, if there is one.
    pub left: Option<Rc<RefCell<TreeNode>>>,
    /// The right child, if there is one.
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

impl TreeNode {
    /// A node with no children.
    pub fn new(val: i32) -> Self {
        TreeNode { val, left: None, right: None }
    }
}

impl Tree for TreeNode {
    fn leaf(val: i32) -> Self {
        TreeNode::new(val)
    }

    fn fields(&mut self) -> (i32, [&mut Link<Self>; 2]) {
        (self.val, [&mut self.left, &mut self.right])
    }
}

/// A node of a singly linked list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListNode {
    /// The node's value.
    pub val: i32,
    /// The rest of the list.
    pub next: Option<Box<ListNode>>,
}

impl ListNode {
    /// A node with nothing after it.
    pub fn new(val: i32) -> Self {
        ListNode { val, next: None }
    }
}

impl List for ListNode {
    fn from_fields(val: i32, next: Option<Box<Self>>) -> Self {
        ListNode { val, next }
    }

    fn into_fields(self) -> (i32, Option<Box<Self>>) {
        (self.val, self.next)
    }
}

/// LeetCode's notation for any `TreeNode`: this module's, or one of [`crate::declare_node`].
pub trait Tree: Sized {
    #[doc(hidden)]
    fn leaf(val: i32) -> Self;
    #[doc(hidden)]
    fn fields(&mut self) -> (i32, [&mut Link<Self>; 2]);

    /// The tree whose values are given level by level, with `None` for a missing child.
    ///
    /// # Panics
    ///
    /// If a value has no parent.
    fn from_values(values: &[Option<i32>]) -> Link<Self> {
        let mut nodes = values.iter().map(|val| val.map(Self::leaf).map(RefCell::new).map(Rc::new));
        let root = nodes.next().flatten();
        let mut parents: VecDeque<_> = root.iter().cloned().collect();
        while let Some(parent) = parents.pop_front() {
            for child in parent.borrow_mut().fields().1 {
                *child = nodes.next().flatten();
                parents.extend(child.clone());
            }
        }
        assert!(nodes.all(|node| node.is_none()), "a value of the tree has no parent");
        root
    }

    /// A tree's values level by level, with no `None` at the end.
    fn values(root: Link<Self>) -> Vec<Option<i32>> {
        let mut values = Vec::new();
        let mut waiting = VecDeque::from([root]);
        while let Some(tree) = waiting.pop_front() {
            values.push(tree.map(|node| {
                let mut node = node.borrow_mut();
                let (val, children) = node.fields();
                waiting.extend(children.map(|child| child.clone()));
                val
            }));
        }
        while values.last() == Some(&None) {
            values.pop();
        }
        values
    }
}

/// LeetCode's notation for any `ListNode`: this module's, or one of [`crate::declare_node`].
pub trait List: Sized {
    #[doc(hidden)]
    fn from_fields(val: i32, next: Option<Box<Self>>) -> Self;
    #[doc(hidden)]
    fn into_fields(self) -> (i32, Option<Box<Self>>);

    /// The list of these values, in their order.
    fn from_values(values: &[i32]) -> Option<Box<Self>> {
        values.iter().rev().fold(None, |next, &val| Some(Box::new(Self::from_fields(val, next))))
    }

    /// A list's values, from its head on.
    fn values(mut head: Option<Box<Self>>) -> Vec<i32> {
        let mut values = Vec::new();
        while let Some(node) = head {
            let (val, next) = node.into_fields();
            values.push(val);
            head = next;
        }
        values
    }
}

/// [`Tree::from_values`], for this module's node.
pub fn tree(values: &[Option<i32>]) -> Link<TreeNode> {
    Tree::from_values(values)
}

/// [`Tree::values`], for this module's node.
pub fn tree_values(root: Link<TreeNode>) -> Vec<Option<i32>> {
    Tree::values(root)
}

/// [`List::from_values`], for this module's node.
pub fn list(values: &[i32]) -> Option<Box<ListNode>> {
    List::from_values(values)
}

/// [`List::values`], for this module's node.
pub fn list_values(head: Option<Box<ListNode>>) -> Vec<i32> {
    List::values(head)
}
