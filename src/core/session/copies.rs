//! Two copies of one game, as when a player's file meets the games that are here already.

use super::Session;
use crate::game::Game;
use crate::tree::{GameTree, NodeId};

impl<G: Game> Session<G> {
    /// Whether this is `other`, or has only been added to since, so that `other` is not needed.
    pub fn includes(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.contest, &other.contest);
        let has_their_moves = ours.actions().take(theirs.head).eq(theirs.actions());
        ours.line.position(0) == theirs.line.position(0)
            && (ours.steps > theirs.steps || ours.steps == theirs.steps && has_their_moves)
            && (ours.assisted || !theirs.assisted)
            && theirs.outcome().is_none_or(|it| ours.outcome() == Some(it) && has_their_moves)
            && (!other.is_set_up_changed() || self.options() == other.options())
            && includes_tree(&self.tree, &other.tree)
    }
}

fn includes_tree<G: Game>(ours: &GameTree<G>, theirs: &GameTree<G>) -> bool {
    let mut waiting = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((own, other)) = waiting.pop() {
        if !ours.notes(own).includes(theirs.notes(other)) {
            return false;
        }
        for child in theirs.children(other) {
            match theirs.action(child).and_then(|action| ours.child(own, action)) {
                Some(twin) => waiting.push((twin, child)),
                None => return false,
            }
        }
    }
    true
}
