//! One way through a tree, replayed through the rules.

use std::sync::Arc;

use super::{GameTree, NodeId};
use crate::game::Game;
use crate::players::Seat;

/// One action in its place in a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Ply<G: Game> {
    pub node: NodeId,
    pub action: G::Action,
    /// It belongs to the same move as the action before, like a chain of jumps.
    pub continues: bool,
    /// How many moves have been made, with this one.
    pub number: u32,
    pub before: Arc<G::Position>,
}

impl<G: Game> Ply<G> {
    pub(super) fn new(
        previous: Option<&Self>,
        before: Arc<G::Position>,
        node: NodeId,
        action: G::Action,
    ) -> Self {
        let continues = previous.is_some_and(|previous| G::continues(previous.action, action));
        let number =
            previous.map_or(0, |it| it.number) + u32::from(G::is_move(action) && !continues);
        Self { node, action, continues, number, before }
    }

    pub fn actor(&self) -> Seat {
        G::actor(&self.before, self.action)
    }

    /// The position that it leads to.
    pub fn after(&self) -> Result<G::Position, Illegal<G>> {
        Illegal::check(&*self.before, self.action)
    }
}

/// Why an action cannot follow a position.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Illegal<G: Game> {
    #[error("the game had ended")]
    GameOver,
    #[error("{0}")]
    Refused(G::Refusal),
}

impl<G: Game> Illegal<G> {
    pub fn check(position: &G::Position, action: G::Action) -> Result<G::Position, Self> {
        match G::outcome(position) {
            Some(_) => Err(Self::GameOver),
            None => G::play(position, action).map_err(Self::Refused),
        }
    }
}

/// Positions are numbered by how many actions led to them, so the start is 0.
#[derive(Clone, Debug)]
pub struct Line<G: Game> {
    plies: Vec<Ply<G>>,
    last: Arc<G::Position>,
}

impl<G: Game> Line<G> {
    pub fn new(start: G::Position) -> Self {
        Self { plies: Vec::new(), last: Arc::new(start) }
    }

    pub fn plies(&self) -> &[Ply<G>] {
        &self.plies
    }

    /// The number of the last position.
    pub fn end(&self) -> usize {
        self.plies.len()
    }

    /// The first `count` actions.
    pub fn actions(&self, count: usize) -> impl Iterator<Item = G::Action> {
        self.plies.iter().take(count).map(|ply| ply.action)
    }

    /// The position after `index` actions, or the last if there are fewer.
    pub fn position(&self, index: usize) -> &G::Position {
        self.shared_position(index)
    }

    pub(super) fn shared_position(&self, index: usize) -> &Arc<G::Position> {
        self.plies.get(index).map_or(&self.last, |ply| &ply.before)
    }

    /// The action that led to position `index`.
    pub fn ply_before(&self, index: usize) -> Option<&Ply<G>> {
        self.plies.get(index.checked_sub(1)?)
    }

    /// The node of position `index`.
    pub fn node(&self, index: usize) -> NodeId {
        self.ply_before(index).map_or(NodeId::ROOT, |ply| ply.node)
    }

    /// How many moves led to position `index`.
    pub fn moves_until(&self, index: usize) -> u32 {
        self.ply_before(index).map_or(0, |ply| ply.number)
    }

    pub fn index_of(&self, node: NodeId) -> Option<usize> {
        (0..=self.end()).find(|&index| self.node(index) == node)
    }

    /// Ends the line at position `index`.
    pub fn truncate(&mut self, index: usize) {
        self.last = self.shared_position(index).clone();
        self.plies.truncate(index);
    }

    /// Plays `action` in position `index`, and adds it to the tree if it is new. The line keeps
    /// what follows only if this action was already its next.
    pub fn play(
        &mut self,
        tree: &mut GameTree<G>,
        index: usize,
        action: G::Action,
    ) -> Result<NodeId, Illegal<G>> {
        if self.plies.get(index).is_none_or(|next| next.action != action) {
            let after = Illegal::check(self.position(index), action)?;
            let node = tree.add(self.node(index), action);
            self.truncate(index);
            self.push(node, action, after);
        }
        Ok(self.node(index + 1))
    }

    /// Makes the line begin with `actions`, as far as they are legal, and gives their number.
    pub fn reach(&mut self, tree: &mut GameTree<G>, actions: &[G::Action]) -> usize {
        let played = actions.iter().enumerate();
        played.take_while(|&(index, &action)| self.play(tree, index, action).is_ok()).count()
    }

    /// Makes the line pass through `node`, and gives its number. If the way there breaks the
    /// rules, the line stays as it was.
    pub fn lead_to(&mut self, tree: &GameTree<G>, node: NodeId) -> Result<usize, Illegal<G>> {
        let mut path: Vec<NodeId> = tree.ancestry(node).collect();
        path.pop();
        path.reverse();
        let shared =
            path.iter().zip(&self.plies).take_while(|(node, ply)| **node == ply.node).count();
        if shared < path.len() {
            let mut other = self.clone();
            other.truncate(shared);
            path[shared..].iter().try_for_each(|&node| other.step(tree, node))?;
            other.extend(tree);
            *self = other;
        }
        Ok(path.len())
    }

    /// Adds the tree's main continuation, as far as it is legal.
    pub fn extend(&mut self, tree: &GameTree<G>) {
        for node in tree.main_line(self.node(self.end())) {
            if self.step(tree, node).is_err() {
                break;
            }
        }
    }

    fn step(&mut self, tree: &GameTree<G>, node: NodeId) -> Result<(), Illegal<G>> {
        if let Some(action) = tree.action(node) {
            self.push(node, action, Illegal::check(&*self.last, action)?);
        }
        Ok(())
    }

    fn push(&mut self, node: NodeId, action: G::Action, after: G::Position) {
        let before = std::mem::replace(&mut self.last, Arc::new(after));
        self.plies.push(Ply::new(self.plies.last(), before, node, action));
    }
}
