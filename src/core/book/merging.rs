//! Putting two trees together, and taking a branch out as a tree of its own.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::{Book, Found};
use crate::game::Game;
use crate::symmetry::{Hashes, Symmetry};
use crate::tree::{GameTree, Mark, NodeId, Notes, NotesPool, positions};

/// Gives `node` all that `other` says. A label whose point is taken goes into the comment.
fn take_in<G: Game>(tree: &mut GameTree<G>, node: NodeId, other: &Notes, turn: Symmetry, size: u8) {
    if other.is_empty() || turn == Symmetry::default() && tree.notes(node).includes(other) {
        return;
    }
    tree.change_notes(node, |notes| {
        let turned = other.turned(turn, size);
        let displaced = turned.marks.iter().filter_map(|mark| match mark {
            Mark::Label(point, text) if !notes.marks.contains(mark) => {
                let is_taken = notes.marks.iter().any(|own| own.place() == mark.place());
                is_taken.then(|| format!("{point}: {text}"))
            }
            _ => None,
        });
        let displaced = Vec::from_iter(displaced).join("\n");
        notes.merge(Notes { judgement: notes.judgement.or(turned.judgement), ..turned });
        notes.merge(Notes { comment: displaced, ..Notes::default() });
        // SGF that was not understood may name points, and the root's is about its own file.
        if turn == Symmetry::default() {
            let is_new = |name: &str| node != NodeId::ROOT && notes.property(name).is_none();
            let properties = Vec::from_iter(other.properties.iter().filter(|it| is_new(&it.name)));
            notes.properties.extend(properties.into_iter().cloned());
            let unread =
                Vec::from_iter(other.unread.iter().filter(|it| !notes.unread.contains(it)));
            notes.unread.extend(unread.into_iter().cloned());
        }
    });
}

/// Gives `to` the notes and branches of a node in `source`.
pub(super) fn copy<G: Game>(
    tree: &mut GameTree<G>,
    to: NodeId,
    source: &GameTree<G>,
    Found { node, turn }: Found,
    size: u8,
) {
    let (mut waiting, mut pool) = (vec![(node, to)], NotesPool::default());
    while let Some((from, to)) = waiting.pop() {
        take_in(tree, to, source.notes(from), turn, size);
        tree.share_notes(to, &mut pool);
        for child in source.children(from) {
            let action = source.action(child).map(|action| turn.action::<G>(action, size));
            waiting.extend(action.map(|action| (child, tree.add(to, action))));
        }
    }
}

impl<G: Game> Book<G> {
    /// With all of `others`, which begin on the same empty board. Their moves go into the lines that
    /// this has for their positions, turned to fit. It records no edits.
    pub fn merged(mut self, others: impl IntoIterator<Item = GameTree<G>>) -> Self {
        let mut pool = NotesPool::default();
        for other in others {
            let (known, root) =
                (self.tree.size(), Found { node: NodeId::ROOT, turn: Symmetry::default() });
            let (mut waiting, mut added) =
                (vec![(NodeId::ROOT, self.hashes(&[]), root)], Vec::new());
            while let Some((from, hashes, to)) = waiting.pop() {
                let moves = Vec::from_iter(
                    other.children(from).filter_map(|it| Some((it, other.action(it)?))),
                );
                let to = self.best_fit(to, &hashes, moves.iter().map(|it| it.1));
                take_in(&mut self.tree, to.node, other.notes(from), to.turn.inverse(), self.size);
                self.tree.share_notes(to.node, &mut pool);
                let first = waiting.len();
                for (child, action) in moves {
                    let (after, size) = (hashes.after::<G>(action), self.tree.size());
                    let next =
                        if G::is_move(action) { self.merge_move(to, &hashes, action) } else { to };
                    added.extend((self.tree.size() > size).then(|| (after.key(), next.node)));
                    waiting.push((child, after, next));
                }
                waiting[first..].reverse();
            }
            // Not sooner, so that a tree's own orders of moves each keep their continuation.
            if added.len() > known / 16 {
                self = Self::new(self.size, self.tree);
            } else {
                for (key, node) in added {
                    self.index.add(key, node);
                }
            }
        }
        self
    }

    /// Each way in which the node of `way` has the position `hashes`.
    fn ways(&self, way: Found, hashes: &Hashes) -> impl Iterator<Item = Found> + use<G> {
        hashes.turns_to(hashes).map(move |own| Found { turn: way.turn.then(own), ..way })
    }

    fn child_for(&self, Found { node, turn }: Found, action: G::Action) -> Option<Found> {
        let node = self.tree.child(node, turn.inverse().action::<G>(action, self.size))?;
        Some(Found { node, turn })
    }

    /// Of the ways that a symmetric position can lie, the one in which it has most of `moves`.
    fn best_fit(
        &self,
        way: Found,
        hashes: &Hashes,
        moves: impl Iterator<Item = G::Action> + Clone,
    ) -> Found {
        if hashes.turns_to(hashes).nth(1).is_none() {
            return way;
        }
        let shared = |way: &Found| moves.clone().filter_map(|it| self.child_for(*way, it)).count();
        self.ways(way, hashes).min_by_key(|way| Reverse(shared(way))).unwrap_or(way)
    }

    /// The node for `action`: after `to` or wherever else the position is, and otherwise a new one.
    fn merge_move(&mut self, to: Found, hashes: &Hashes, action: G::Action) -> Found {
        let reply = |way: Found| self.ways(way, hashes).find_map(|way| self.child_for(way, action));
        if let Some(known) = reply(to) {
            return known;
        }
        let twins = self.find_position(hashes, None);
        if let Some(known) = twins.iter().copied().find_map(reply) {
            return known;
        }
        let is_among = twins.iter().any(|it| it.node == to.node && self.goes_on(it.node));
        let Found { node, turn } = twins.first().copied().filter(|_| !is_among).unwrap_or(to);
        Found { node: self.tree.add(node, turn.inverse().action::<G>(action, self.size)), turn }
    }

    /// `line` and all that can follow it, lying as `line` does.
    pub fn branch(&self, line: &[G::Action]) -> GameTree<G> {
        let mut tree = GameTree::default();
        for end in 0..line.len() {
            let (node, entry) =
                (tree.add_line(&line[..end]), self.entry(&line[..end], Some(line[end])));
            // Labels stand on other moves, which are left out.
            tree.set_notes(
                node,
                Notes { marks: Vec::new(), ..entry.map(|it| it.notes).unwrap_or_default() },
            );
        }
        let (mut waiting, mut followed) =
            (vec![(tree.add_line(line), self.hashes(line))], FxHashSet::default());
        while let Some((node, hashes)) = waiting.pop() {
            if !followed.insert(hashes.key()) {
                continue;
            }
            for found in self.find_position(&hashes, None) {
                copy(&mut tree, node, &self.tree, found, self.size);
            }
            // A position that is at several nodes may go on outside this branch.
            for step in positions(&tree, node, hashes, []).skip(1) {
                if self.index.nodes(step.after.key()).nth(1).is_some() {
                    waiting.push((step.node, step.after));
                }
            }
        }
        tree
    }
}
