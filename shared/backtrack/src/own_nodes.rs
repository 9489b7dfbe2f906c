//! Node types of a solution's own. They are apart from `nodes`, which a paste may take in: a paste
//! cannot drop an unused macro.

/// Declares `TreeNode` or `ListNode` where it stands, as LeetCode does.
///
/// The type is then your own, so you may write `impl Ord for ListNode`. Rust does not allow that
/// for a type that you import.
///
/// ```
/// use backtrack::nodes::List;
///
/// backtrack::declare_node!(ListNode);
///
/// assert_eq!(ListNode::from_values(&[7]), Some(Box::new(ListNode::new(7))));
/// ```
#[macro_export]
macro_rules! declare_node {
    (TreeNode) => {
        #[derive(Debug, PartialEq, Eq)]
        pub struct TreeNode {
            pub val: i32,
            pub left: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
            pub right: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
        }

        impl TreeNode {
            pub fn new(val: i32) -> Self {
                TreeNode { val, left: None, right: None }
            }
        }

        impl $crate::nodes::Tree for TreeNode {
            fn leaf(val: i32) -> Self {
                TreeNode::new(val)
            }

            fn fields(&mut self) -> (i32, [&mut Option<std::rc::Rc<std::cell::RefCell<Self>>>; 2]) {
                (self.val, [&mut self.left, &mut self.right])
            }
        }
    };
    (ListNode) => {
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

        impl $crate::nodes::List for ListNode {
            fn from_fields(val: i32, next: Option<Box<Self>>) -> Self {
                ListNode { val, next }
            }

            fn into_fields(self) -> (i32, Option<Box<Self>>) {
                (self.val, self.next)
            }
        }
    };
}
