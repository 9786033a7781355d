//! A start position and the actions that followed it.

use crate::game::{BadSetup, Game};
use crate::players::Seat;

/// One action, with the position it led to.
#[derive(Clone, Debug)]
pub struct Entry<G: Game> {
    pub action: G::Action,
    /// It carried a chain on, so it was no step of its own.
    pub free: bool,
    pub after: G::Position,
}

/// Positions are numbered by how many actions led to them, so the start is 0.
#[derive(Clone, Debug)]
pub struct History<G: Game> {
    start: G::Position,
    entries: Vec<Entry<G>>,
}

impl<G: Game> History<G> {
    pub(super) fn new(options: &G::Options) -> Result<Self, BadSetup> {
        Ok(Self { start: G::start(options)?, entries: Vec::new() })
    }

    pub fn entries(&self) -> &[Entry<G>] {
        &self.entries
    }

    /// The position after `actions` actions, or the last if there are fewer.
    pub fn position(&self, actions: usize) -> &G::Position {
        let entries = &self.entries[..actions.min(self.entries.len())];
        entries.last().map_or(&self.start, |entry| &entry.after)
    }

    /// The first `actions` actions of it.
    pub(super) fn until(&self, actions: usize) -> Self {
        Self { start: self.start.clone(), entries: self.entries[..actions].to_vec() }
    }

    /// Who took the action at `index`.
    pub fn actor(&self, index: usize) -> Seat {
        G::actor(self.position(index), self.entries[index].action)
    }

    /// Plays `action` from position `at`, in place of whatever followed it.
    pub(super) fn branch(&mut self, at: usize, entry: Entry<G>) {
        self.entries.truncate(at);
        self.entries.push(entry);
    }
}
