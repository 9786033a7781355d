//! A branch that was deleted, with all that is needed to put it back.

use crate::game::Game;
use crate::tree::{Detached, GameTree, Mark, NodeId};

#[derive(Clone, Debug)]
pub struct Deletion {
    branch: Detached,
    /// What stood on the move's point in the position before it.
    label: Option<Mark>,
    /// How many nodes the tree had had.
    tree_size: usize,
    /// In an opened record, the game as it was played, if the deletion cut it short.
    pub played_until: Option<NodeId>,
}

impl Deletion {
    /// `None` for the root.
    pub fn make<G: Game>(tree: &mut GameTree<G>, node: NodeId) -> Option<Self> {
        let (branch, point) = (tree.detach(node)?, tree.action(node).and_then(G::point_of));
        let mut label = None;
        tree.change_notes(tree.parent(node)?, |notes| label = notes.take_label(point));
        Some(Self { branch, label, tree_size: tree.size(), played_until: None })
    }

    pub fn is_older_than(&self, node: NodeId) -> bool {
        node.index() >= self.tree_size
    }

    /// Gives the branch's first node.
    pub fn undo<G: Game>(self, tree: &mut GameTree<G>) -> NodeId {
        tree.restore(self.branch);
        if let (Some(parent), Some(label)) = (tree.parent(self.branch.node), self.label) {
            tree.change_notes(parent, |notes| notes.add_mark(label));
        }
        self.branch.node
    }
}
