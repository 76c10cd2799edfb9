//! The tree of any run. A node is a list of squares, so its depth need not be a row.

use super::outline::{Outline, outline};
use crate::Square;
use crate::search::{self, Path, Visit};

/// A square that is tried, as a child of some node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// Tells it from its siblings, rises from left to right, and is below 32. The keys from the
    /// root to a node are its route.
    pub key: u8,
    pub square: Square,
    pub fate: Fate,
    /// Whether it could still lead to a solution, as far as the books' count is concerned.
    pub is_promising: bool,
}

/// What becomes of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Rejected,
    Solution,
    /// It is placed, but nothing below it survives.
    DeadEnd,
    /// It is placed, and the search goes on below it.
    Branch,
    /// A learner's search goes on from it, though it is attacked.
    Astray,
    /// A learner's search never tries it, though it is safe.
    Missed,
}

impl From<search::Fate> for Fate {
    fn from(fate: search::Fate) -> Self {
        match fate {
            search::Fate::Rejected => Self::Rejected,
            search::Fate::Solution => Self::Solution,
            search::Fate::DeadEnd => Self::DeadEnd,
            search::Fate::Branch => Self::Branch,
        }
    }
}

/// Which nodes to draw or count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nodes {
    Checked,
    Promising,
}

impl Nodes {
    pub(super) fn include(self, branch: &Branch) -> bool {
        self == Self::Checked || branch.is_promising
    }
}

/// A number of nodes, and the work that it took to count them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Count {
    pub nodes: u64,
    pub work: u32,
}

/// A tree that is never built: any node's children follow from the node itself.
pub trait Tree {
    type Node: Clone;

    fn root(&self) -> Self::Node;

    /// In the order in which they are tried.
    fn children(&self, node: &Self::Node) -> impl Iterator<Item = (Branch, Self::Node)>;

    /// How far the run has got with a node. Those ahead come after all others in pre-order.
    fn visit(&self, route: &Path) -> Visit;

    /// Whether the run keeps to promising nodes, so that a tree of those alone can show it.
    fn prunes(&self) -> bool {
        true
    }

    /// Counts the nodes below `node`, unless that takes more than `allowance` of work.
    fn count_below(&self, node: &Self::Node, nodes: Nodes, allowance: u32) -> Option<Count> {
        /// Making a child costs about as much as this many nodes of the solver's own count.
        const WORK: u32 = 4;
        let (mut count, mut waiting) = (Count::default(), vec![node.clone()]);
        while let Some(parent) = waiting.pop() {
            for (branch, child) in self.children(&parent) {
                count.work += WORK;
                if nodes.include(&branch) {
                    count.nodes += 1;
                    waiting.push(child);
                }
            }
            if count.work > allowance {
                return None;
            }
        }
        Some(count)
    }
}

/// What the viewer asks of a [`Tree`], in a form that hides its type of node.
pub trait AnyTree {
    /// The children of the node at the end of `route`, if there is such a node.
    fn branches(&self, route: &Path) -> Option<Vec<Branch>>;

    /// See [`Tree::visit`].
    fn visit(&self, route: &Path) -> Visit;

    /// As much of the tree as can be drawn. Without `nodes`, it takes those that suit its size.
    fn outline(&self, nodes: Option<Nodes>) -> Outline;
}

impl<T: Tree> AnyTree for T {
    fn branches(&self, route: &Path) -> Option<Vec<Branch>> {
        let node = route.iter().try_fold(self.root(), |node, &key| {
            self.children(&node).find(|(branch, _)| branch.key == key).map(|(_, child)| child)
        })?;
        Some(self.children(&node).map(|(branch, _)| branch).collect())
    }

    fn visit(&self, route: &Path) -> Visit {
        Tree::visit(self, route)
    }

    fn outline(&self, nodes: Option<Nodes>) -> Outline {
        outline(self, nodes)
    }
}
