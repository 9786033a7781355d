//! A set that is on show, with the edits that can be undone.

use std::sync::Arc;

use pavilion_sets::Set;

use crate::storage::{Label, Profile};

/// A set as it was, and the index of the problem that was chosen.
type Version = (Arc<Set>, usize);

pub struct OpenSet {
    pub label: Label,
    pub set: Arc<Set>,
    /// Of the problem on the board.
    pub index: usize,
    undone: Vec<Version>,
    earlier: Vec<Version>,
}

impl OpenSet {
    pub fn new(label: Label, set: Arc<Set>) -> Self {
        Self { label, set, index: 0, undone: Vec::new(), earlier: Vec::new() }
    }

    /// Follows what is stored. A change made elsewhere, as by Add to Set, can be undone like any other.
    pub fn follow(&mut self, label: Label, set: Arc<Set>) {
        if set.problems != self.set.problems || set.title != self.set.title {
            self.earlier.push((self.set.clone(), self.index));
            self.undone.clear();
            if set.problems.len() > self.set.problems.len() {
                self.index = self.set.problems.len();
            }
        }
        (self.label, self.set) = (label, set);
        self.choose(self.index);
    }

    pub fn is_homework(&self) -> bool {
        self.label.homework.is_some()
    }

    pub fn choose(&mut self, index: usize) {
        self.index = index.min(self.set.problems.len().saturating_sub(1));
    }

    /// `change` gives the index of the problem to show.
    pub fn edit(&mut self, profile: &Profile, change: impl FnOnce(&mut Set, usize) -> usize) {
        let mut set = Set::clone(&self.set);
        let index = change(&mut set, self.index);
        if set != *self.set && !self.is_homework() {
            let before = self.keep(profile, set, index);
            self.earlier.push(before);
            self.undone.clear();
        }
    }

    /// Tells whether there was anything to undo.
    pub fn undo(&mut self, profile: &Profile) -> bool {
        let version = self.earlier.pop().filter(|_| !self.is_homework());
        let undone = version.map(|(set, index)| self.keep(profile, Set::clone(&set), index));
        undone.map(|it| self.undone.push(it)).is_some()
    }

    pub fn redo(&mut self, profile: &Profile) -> bool {
        let earlier =
            self.undone.pop().map(|(set, index)| self.keep(profile, Set::clone(&set), index));
        earlier.map(|it| self.earlier.push(it)).is_some()
    }

    /// Gives the version before.
    fn keep(&mut self, profile: &Profile, set: Set, index: usize) -> Version {
        let kept = profile.keep_set(&self.label.name, Set { sheet: self.set.sheet, ..set });
        let before = (std::mem::replace(&mut self.set, kept), self.index);
        self.label = profile.label(&self.label.name).unwrap_or_default();
        self.choose(index);
        before
    }
}
