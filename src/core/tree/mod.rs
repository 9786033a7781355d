//! A game's moves with all their branches, and the notes on them.
//!
//! The tree holds actions and no positions, and does not check them against the rules. A [`Line`]
//! replays one way through it. Nothing here recurses, since a line may be very long.

mod line;
mod notes;
mod outline;
mod positions;

use std::iter::successors;
use std::num::NonZeroU32;
use std::sync::Arc;

pub use line::{Illegal, Line, Ply};
pub use notes::{Judgement, Mark, Notes, Property};
pub use outline::{Row, outline};
pub use positions::{Step, positions};

use rustc_hash::FxHashSet;

use crate::game::Game;

/// Nodes are stored in blocks that clones share. So a clone for saving costs next to nothing, and
/// a change meanwhile copies one block.
const BLOCK: usize = 1024;

/// Names a node for as long as its tree lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The start position, the only node without an action.
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    /// How many nodes were added before it.
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    pub(crate) fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }
}

#[derive(Clone, Debug)]
struct Node<Action> {
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    action: Option<Action>,
    notes: Option<Arc<Notes>>,
}

/// The first child of each node is its main continuation.
#[derive(Clone, Debug)]
pub struct GameTree<G: Game> {
    blocks: Vec<Arc<Vec<Node<G::Action>>>>,
    revision: u64,
}

/// A branch that was taken out, and the sibling that it followed.
#[derive(Clone, Copy, Debug)]
pub struct Detached {
    pub node: NodeId,
    after: Option<NodeId>,
}

/// One step of [`GameTree::walk`]. Where a node has several children, each is in brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Open,
    Node(NodeId),
    Close,
}

/// The notes that have been read so far. A library says the same of a great many positions.
#[derive(Default)]
pub(crate) struct NotesPool(FxHashSet<Arc<Notes>>);

impl<G: Game> Default for GameTree<G> {
    fn default() -> Self {
        let mut tree = Self { blocks: Vec::new(), revision: 0 };
        tree.store(None, None);
        tree
    }
}

impl<G: Game> GameTree<G> {
    /// A tree without branches.
    pub fn of_line(actions: &[G::Action]) -> Self {
        let mut tree = Self::default();
        tree.add_line(actions);
        tree
    }

    /// A tree with these actions alone, and their notes.
    pub fn only_line(&self, actions: &[G::Action]) -> Self {
        let mut tree = Self::of_line(actions);
        for end in 0..=actions.len() {
            let notes = self.node_after(&actions[..end]).and_then(|node| self.shared_notes(node));
            tree.set_shared_notes(NodeId::at(end), notes.cloned());
        }
        tree
    }

    /// The number of nodes ever added, with the root.
    pub fn size(&self) -> usize {
        self.blocks.last().map_or(0, |last| (self.blocks.len() - 1) * BLOCK + last.len())
    }

    /// Goes up with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn node_at(&self, index: usize) -> Option<NodeId> {
        (index < self.size()).then(|| NodeId::at(index))
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    pub fn action(&self, node: NodeId) -> Option<G::Action> {
        self.node(node).action
    }

    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).first_child
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(node), |&child| self.node(child).next_sibling)
    }

    /// The moves from the same position as `node`, with it. The root has none.
    pub fn siblings(&self, node: NodeId) -> Vec<NodeId> {
        self.parent(node).into_iter().flat_map(|parent| self.children(parent)).collect()
    }

    /// The child of `parent` with this action, if it has one.
    pub fn child(&self, parent: NodeId, action: G::Action) -> Option<NodeId> {
        self.children(parent).find(|&child| self.action(child) == Some(action))
    }

    /// The node that `line` leads to, if the tree has it.
    pub fn node_after(&self, line: &[G::Action]) -> Option<NodeId> {
        line.iter().try_fold(NodeId::ROOT, |node, &action| self.child(node, action))
    }

    /// The nodes from `node` back to the root, both included.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }

    /// The actions that lead from the root to `node`.
    pub fn actions_until(&self, node: NodeId) -> Vec<G::Action> {
        let mut actions: Vec<_> = self.ancestry(node).filter_map(|it| self.action(it)).collect();
        actions.reverse();
        actions
    }

    /// The main continuation after `node`, to its end.
    pub fn main_line(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(node), |&node| self.first_child(node))
    }

    /// The first node of the innermost branch that `node` is in. The main line has none.
    pub fn branch_start(&self, node: NodeId) -> Option<NodeId> {
        self.ancestry(node).find(|&node| {
            self.parent(node).is_some_and(|parent| self.first_child(parent) != Some(node))
        })
    }

    /// Whether `node` is a node of this tree that no deletion has cut off.
    pub fn contains(&self, node: NodeId) -> bool {
        let is_attached = |node: NodeId| {
            self.parent(node).is_none_or(|parent| self.children(parent).any(|child| child == node))
        };
        node.index() < self.size() && self.ancestry(node).all(is_attached)
    }

    pub fn notes(&self, node: NodeId) -> &Notes {
        self.node(node).notes.as_deref().unwrap_or(Notes::NONE)
    }

    pub fn set_notes(&mut self, node: NodeId, notes: Notes) {
        self.node_mut(node).notes = (!notes.is_empty()).then(|| Arc::new(notes));
    }

    pub(crate) fn shared_notes(&self, node: NodeId) -> Option<&Arc<Notes>> {
        self.node(node).notes.as_ref()
    }

    pub(crate) fn set_shared_notes(&mut self, node: NodeId, notes: Option<Arc<Notes>>) {
        self.node_mut(node).notes = notes;
    }

    /// Has the node use the pool's copy of its notes.
    pub(crate) fn share_notes(&mut self, node: NodeId, pool: &mut NotesPool) {
        let Some(own) = &mut self.node_mut(node).notes else { return };
        match pool.0.get(own) {
            Some(same) => *own = same.clone(),
            None => _ = pool.0.insert(own.clone()),
        }
    }

    /// Takes the notes off a node, to be changed and set again.
    pub fn take_notes(&mut self, node: NodeId) -> Notes {
        self.node_mut(node).notes.take().map(Arc::unwrap_or_clone).unwrap_or_default()
    }

    pub fn change_notes(&mut self, node: NodeId, change: impl FnOnce(&mut Notes)) {
        let mut notes = self.take_notes(node);
        change(&mut notes);
        self.set_notes(node, notes);
    }

    /// The child of `parent` with this action. A new one goes last.
    pub fn add(&mut self, parent: NodeId, action: G::Action) -> NodeId {
        let mut last = None;
        for child in self.children(parent) {
            if self.action(child) == Some(action) {
                return child;
            }
            last = Some(child);
        }
        let node = self.store(Some(parent), Some(action));
        self.attach(Detached { node, after: last });
        node
    }

    /// The node that `line` leads to, which is added if need be.
    pub fn add_line(&mut self, line: &[G::Action]) -> NodeId {
        line.iter().fold(NodeId::ROOT, |node, &action| self.add(node, action))
    }

    /// Makes these the moves after `parent`, in this order.
    pub fn set_children(&mut self, parent: NodeId, actions: &[G::Action]) {
        let present = self.children(parent).filter_map(|child| self.action(child));
        if present.eq(actions.iter().copied()) {
            return;
        }
        let kept = Vec::from_iter(actions.iter().map(|&action| self.add(parent, action)));
        *self.link(parent, None) = None;
        for node in kept.into_iter().rev() {
            self.attach(Detached { node, after: None });
        }
    }

    /// Makes `node` the main continuation of its parent.
    pub fn put_first(&mut self, node: NodeId) {
        if self.parent(node).is_some_and(|parent| self.first_child(parent) != Some(node)) {
            self.detach(node);
            self.attach(Detached { node, after: None });
        }
    }

    /// Makes the way to `node` the main line.
    pub fn promote(&mut self, node: NodeId) {
        for node in self.ancestry(node).collect::<Vec<_>>() {
            self.put_first(node);
        }
    }

    /// Takes `node` out with all that follows it. The root cannot be taken out.
    pub fn detach(&mut self, node: NodeId) -> Option<Detached> {
        let parent = self.parent(node)?;
        let after = self.children(parent).take_while(|&child| child != node).last();
        *self.link(parent, after) = self.node(node).next_sibling;
        Some(Detached { node, after })
    }

    /// Puts a branch back where it was, or last if the sibling that it followed has gone. If its move
    /// has been made again meanwhile, it takes in all that was added there.
    pub fn restore(&mut self, Detached { node, after }: Detached) {
        let Some((parent, action)) = self.parent(node).zip(self.action(node)) else { return };
        let twin = self.child(parent, action);
        if let Some(twin) = twin {
            self.detach(twin);
        }
        let is_there = |after: NodeId| self.children(parent).any(|child| child == after);
        let after = if after.is_none_or(is_there) { after } else { self.children(parent).last() };
        self.attach(Detached { node, after });
        let mut waiting = Vec::from_iter(twin.map(|twin| (twin, node)));
        while let Some((from, to)) = waiting.pop() {
            let added = self.notes(from).clone();
            self.change_notes(to, |notes| notes.merge(added));
            for child in self.children(from).collect::<Vec<_>>() {
                waiting.extend(self.action(child).map(|action| (child, self.add(to, action))));
            }
        }
    }

    fn attach(&mut self, Detached { node, after }: Detached) {
        if let Some(parent) = self.parent(node) {
            self.node_mut(node).next_sibling = self.link(parent, after).replace(node);
        }
    }

    /// Every node from the root, each before its children.
    pub fn walk(&self) -> impl Iterator<Item = Visit> {
        let mut waiting = vec![Visit::Node(NodeId::ROOT)];
        std::iter::from_fn(move || {
            let visit = waiting.pop()?;
            if let Visit::Node(node) = visit {
                let (first, forks) = (waiting.len(), self.children(node).nth(1).is_some());
                for child in self.children(node) {
                    if forks {
                        waiting.extend([Visit::Open, Visit::Node(child), Visit::Close])
                    } else {
                        waiting.push(Visit::Node(child))
                    }
                }
                waiting[first..].reverse();
            }
            Some(visit)
        })
    }

    /// How many of its nodes `other` has too, by the same moves.
    pub fn shared_with(&self, other: &Self) -> usize {
        let (mut waiting, mut count) = (vec![(NodeId::ROOT, NodeId::ROOT)], 0);
        while let Some((own, theirs)) = waiting.pop() {
            let twin = |child| Some((child, other.child(theirs, self.action(child)?)?));
            waiting.extend(self.children(own).filter_map(twin));
            count += 1;
        }
        count
    }

    /// The nodes of [`GameTree::walk`].
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.walk()
            .filter_map(|visit| if let Visit::Node(node) = visit { Some(node) } else { None })
    }

    /// The field that points to the child of `parent` that comes after `after`, or comes first.
    fn link(&mut self, parent: NodeId, after: Option<NodeId>) -> &mut Option<NodeId> {
        match after {
            Some(sibling) => &mut self.node_mut(sibling).next_sibling,
            None => &mut self.node_mut(parent).first_child,
        }
    }

    fn store(&mut self, parent: Option<NodeId>, action: Option<G::Action>) -> NodeId {
        let index = self.size();
        if index.is_multiple_of(BLOCK) {
            self.blocks.push(Arc::default());
        }
        let node = Node { parent, first_child: None, next_sibling: None, action, notes: None };
        Arc::make_mut(&mut self.blocks[index / BLOCK]).push(node);
        NodeId::at(index)
    }

    fn node(&self, node: NodeId) -> &Node<G::Action> {
        &self.blocks[node.index() / BLOCK][node.index() % BLOCK]
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node<G::Action> {
        self.revision += 1;
        &mut Arc::make_mut(&mut self.blocks[node.index() / BLOCK])[node.index() % BLOCK]
    }
}
