//! A book: a tree of preparation from the empty board, which is read and changed by position.
//!
//! The tree stays as its file had it, so one position may be at several nodes, each lying its own way.
//! A reader sees what all of them have, turned to fit.

mod drill;
mod editing;
mod index;
mod merging;
mod stored;

pub use editing::{Edit, Removed};
use index::Index;

use crate::game::Game;
use crate::symmetry::{Hashes, Symmetry};
use crate::tree::{Detached, GameTree, Judgement, NodeId, Notes, Step, positions};

/// A clone shares nearly all its memory.
#[derive(Clone, Debug)]
pub struct Book<G: Game> {
    size: u8,
    tree: GameTree<G>,
    index: Index,
    /// The branches that have been deleted, each with its line, the latest last.
    detached: Vec<(Vec<G::Action>, Detached)>,
    /// Those that have not been taken to be stored.
    edits: Vec<Edit<G::Action>>,
}

/// A node that has a position, and what turns it to lie as the reader's does.
#[derive(Clone, Copy, Debug)]
struct Found {
    node: NodeId,
    turn: Symmetry,
}

/// All that a book has on one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry<G: Game> {
    /// Without a judgement, which belongs to the move before.
    pub notes: Notes,
    /// The main one first.
    pub replies: Vec<(G::Action, Option<Judgement>)>,
}

impl<G: Game> Book<G> {
    /// `tree` begins on an empty board of `size` lines.
    pub fn new(size: u8, tree: GameTree<G>) -> Self {
        let mut book =
            Self { size, tree, index: Index::default(), detached: Vec::new(), edits: Vec::new() };
        book.index = Index::of(book.tree.size(), book.steps().map(|it| (it.after.key(), it.node)));
        book
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn tree(&self) -> &GameTree<G> {
        &self.tree
    }

    /// Every node with its position.
    pub fn steps(&self) -> impl Iterator<Item = Step<G>> {
        positions(&self.tree, NodeId::ROOT, self.hashes(&[]), [])
    }

    /// The moves before the first choice.
    pub fn trunk(&self) -> Vec<G::Action> {
        let is_alone = |&node: &NodeId| self.tree.siblings(node).len() == 1;
        let nodes = self.tree.main_line(NodeId::ROOT).take_while(is_alone);
        nodes.filter_map(|node| self.tree.action(node)).collect()
    }

    /// On the position after `line`. If that is symmetric, it is turned so that a reply is `next`.
    pub fn entry(&self, line: &[G::Action], next: Option<G::Action>) -> Option<Entry<G>> {
        let (found, hashes) = (self.find(line, next), self.hashes(line));
        let mut entry = Entry::<G> { notes: Notes::default(), replies: Vec::new() };
        let mut keys = Vec::new();
        for &Found { node, turn } in &found {
            entry
                .notes
                .merge(Notes { judgement: None, ..self.tree.notes(node).turned(turn, self.size) });
            // A node's own mirror images both stay, since its author wrote both.
            let earlier = keys.len();
            for (child, action) in self.replies(Found { node, turn }) {
                let (key, sign) =
                    (hashes.after::<G>(action).key(), self.tree.notes(child).judgement);
                match keys[..earlier].iter().position(|&it| it == key) {
                    Some(known) => entry.replies[known].1 = entry.replies[known].1.or(sign),
                    // Points off the board, which only a damaged copy has, may be turned to one.
                    None if entry.replies.iter().any(|it| it.0 == action) => {}
                    None => {
                        keys.push(key);
                        entry.replies.push((action, sign));
                    }
                }
            }
        }
        // The nodes may have only a mirror image of it, each in another way.
        if let Some(next) = next.filter(|&next| entry.replies.iter().all(|it| it.0 != next))
            && let Some(twin) = keys.iter().position(|&it| it == hashes.after::<G>(next).key())
        {
            entry.replies[twin].0 = next;
        }
        if line.is_empty() {
            entry.notes.properties = self.tree.notes(NodeId::ROOT).properties.clone();
        }
        (!found.is_empty()).then_some(entry)
    }

    /// Those of `actions` that are no reply after `line`, but lead to a position that the book
    /// reaches by another order of moves.
    pub fn transpositions(
        &self,
        line: &[G::Action],
        actions: impl Iterator<Item = G::Action>,
    ) -> Vec<G::Action> {
        let (hashes, replies) =
            (self.hashes(line), self.entry(line, None).into_iter().flat_map(|it| it.replies));
        let mut seen = Vec::from_iter(replies.map(|(reply, _)| hashes.after::<G>(reply).key()));
        let leads_in = |&action: &G::Action| {
            let after = hashes.after::<G>(action);
            let is_new =
                !seen.contains(&after.key()) && !self.find_position(&after, None).is_empty();
            seen.extend(is_new.then(|| after.key()));
            is_new
        };
        actions.filter(leads_in).collect()
    }

    fn hashes(&self, line: &[G::Action]) -> Hashes {
        Hashes::of_line::<G>(self.size, line)
    }

    fn hashes_at(&self, node: NodeId) -> Hashes {
        self.hashes(&self.tree.actions_until(node))
    }

    fn replies(&self, Found { node, turn }: Found) -> impl Iterator<Item = (NodeId, G::Action)> {
        let children = self.tree.children(node);
        children
            .filter_map(move |it| Some((it, turn.action::<G>(self.tree.action(it)?, self.size))))
    }

    /// The first is where a new move goes: the reader's own line if that goes on, or else one that does.
    fn find(&self, line: &[G::Action], next: Option<G::Action>) -> Vec<Found> {
        let mut found = self.find_position(&self.hashes(line), next);
        if found.len() > 1 {
            let own = self.tree.node_after(line);
            found.sort_by_key(|it| !(self.goes_on(it.node) && Some(it.node) == own));
        }
        found
    }

    /// Those that go on come first, and then the oldest.
    fn find_position(&self, wanted: &Hashes, next: Option<G::Action>) -> Vec<Found> {
        let check = |node: NodeId| {
            let hashes = Some(self.hashes_at(node)).filter(|it| it.key() == wanted.key())?;
            let mut ways = hashes.turns_to(wanted).map(|turn| Found { node, turn });
            let has_next = |way: &Found| self.replies(*way).any(|(_, it)| Some(it) == next);
            let way = ways.clone().find(|way| next.is_some() && has_next(way)).or(ways.next());
            way.filter(|_| self.detached.is_empty() || self.tree.contains(node))
        };
        let mut found = Vec::from_iter(self.index.nodes(wanted.key()).filter_map(check));
        found.sort_by_key(|it| (!self.goes_on(it.node), it.node));
        found
    }

    fn goes_on(&self, node: NodeId) -> bool {
        self.tree.first_child(node).is_some()
    }

    /// The nodes of `action` and of its mirror images, after `line`.
    fn find_move(&self, line: &[G::Action], action: G::Action) -> Vec<NodeId> {
        let hashes = self.hashes(line);
        let wanted = hashes.after::<G>(action).key();
        let replies = self.find(line, Some(action)).into_iter().flat_map(|it| self.replies(it));
        replies.filter(|&(_, it)| hashes.after::<G>(it).key() == wanted).map(|it| it.0).collect()
    }
}
