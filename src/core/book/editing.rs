//! Changing a book. What a reader does to a position becomes edits of single nodes, which are stored.

use serde::{Deserialize, Serialize};

use super::merging::copy;
use super::{Book, Found};
use crate::game::Game;
use crate::symmetry::Symmetry;
use crate::tree::{Mark, NodeId, Notes, positions};

/// Each names a node by its moves, as the tree has them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edit<Action> {
    Add(Vec<Action>),
    Notes(Vec<Action>, Box<Notes>),
    PutFirst(Vec<Action>),
    Delete(Vec<Action>),
    Restore(Vec<Action>),
    /// Gives a node the notes and branches of another that has its position.
    Copy {
        from: Vec<Action>,
        to: Vec<Action>,
        turn: Symmetry,
    },
}

/// What puts a deleted move back: each of its lines, with the label that stood on it.
pub type Removed<Action> = Vec<(Vec<Action>, Option<Mark>)>;

impl<G: Game> Book<G> {
    /// Those made since the last call, in order.
    pub fn take_edits(&mut self) -> Vec<Edit<G::Action>> {
        std::mem::take(&mut self.edits)
    }

    /// Makes a stored edit again.
    pub(super) fn replay(&mut self, edit: &Edit<G::Action>) {
        let (known, tree) = (self.tree.size(), &mut self.tree);
        match edit {
            Edit::Add(line) => _ = tree.add_line(line),
            Edit::Notes(line, notes) => {
                let node = tree.add_line(line);
                tree.set_notes(node, (**notes).clone());
            }
            Edit::PutFirst(line) => {
                let node = tree.add_line(line);
                tree.put_first(node);
            }
            Edit::Delete(line) => {
                let node = tree.add_line(line);
                self.detached.extend(tree.detach(node).map(|branch| (line.clone(), branch)));
            }
            Edit::Restore(line) => {
                // The list must not become empty, since restoring may cut off a move that was made again.
                if let Some(latest) = self.detached.iter_mut().rfind(|it| it.0 == *line) {
                    latest.0.clear();
                    tree.restore(latest.1);
                }
            }
            Edit::Copy { from, to, turn } => {
                let (node, to) = (tree.add_line(from), tree.add_line(to));
                let source = tree.clone();
                copy(tree, to, &source, Found { node, turn: *turn }, self.size);
            }
        }
        for node in (known..self.tree.size()).map(NodeId::at) {
            self.index.add(self.hashes_at(node).key(), node);
        }
    }

    fn make(&mut self, edit: Edit<G::Action>) {
        self.replay(&edit);
        self.edits.push(edit);
    }

    fn change_notes(&mut self, node: NodeId, change: impl FnOnce(&mut Notes)) {
        let mut notes = self.tree.notes(node).clone();
        change(&mut notes);
        if notes != *self.tree.notes(node) {
            self.make(Edit::Notes(self.tree.actions_until(node), notes.into()));
        }
    }

    fn line_after(&self, Found { node, turn }: Found, action: G::Action) -> Vec<G::Action> {
        [self.tree.actions_until(node), vec![turn.inverse().action::<G>(action, self.size)]]
            .concat()
    }

    /// Adds the last move of `line` unless it is there, with as many before it as it needs.
    pub fn add(&mut self, line: &[G::Action]) {
        let is_known = |&end: &usize| !self.find(&line[..end], None).is_empty();
        for end in (0..line.len()).rfind(is_known).unwrap_or(0)..line.len() {
            let (before, action) = (&line[..end], line[end]);
            if self.find_move(before, action).is_empty()
                && let Some(&parent) = self.find(before, None).first()
            {
                self.make(Edit::Add(self.line_after(parent, action)));
            }
        }
    }

    /// Makes [`Book::entry`] give these notes, and gives the last move their judgement.
    pub fn annotate(&mut self, line: &[G::Action], next: Option<G::Action>, new: &Notes) {
        self.add(line);
        let Some(old) = self.entry(line, next).map(|entry| entry.notes) else { return };
        let (found, size) = (self.find(line, next), self.size);
        let has_comment = |it: &Found| !self.tree.notes(it.node).comment.is_empty();
        let commented = found.iter().position(has_comment).unwrap_or(0);
        // RenLib keeps a label with the move that it stands on.
        let holder = |mark: &Mark| {
            let has_move = |it: &Found| {
                self.replies(*it).any(|(_, reply)| G::point_of(reply) == Some(mark.place().0))
            };
            found.iter().position(has_move).unwrap_or(0)
        };
        let added = new.marks.iter().filter(|mark| !old.marks.contains(mark));
        let added = Vec::from_iter(added.map(|mark| (holder(mark), mark)));
        let removed = old.marks.iter().filter(|mark| !new.marks.contains(mark));
        let removed = Vec::from_iter(removed.map(Mark::place));
        for (index, &Found { node, turn }) in found.iter().enumerate() {
            self.change_notes(node, |notes| {
                if new.comment != old.comment && (index == commented || !notes.comment.is_empty()) {
                    notes.comment = turn.inverse().text(&new.comment, size);
                }
                notes.marks.retain(|mark| !removed.contains(&mark.turned(turn, size).place()));
                for (_, mark) in added.iter().filter(|(holder, _)| *holder == index) {
                    notes.put_mark(mark.turned(turn.inverse(), size));
                }
            });
        }
        let Some((&action, before)) = line.split_last() else { return };
        let replies = self.entry(before, Some(action)).map(|it| it.replies).unwrap_or_default();
        if !replies.contains(&(action, new.judgement)) {
            for node in self.find_move(before, action) {
                self.change_notes(node, |notes| notes.judgement = new.judgement);
            }
        }
    }

    /// Puts marks at the node that has exactly these moves.
    pub fn put_marks(&mut self, line: &[G::Action], marks: Vec<Mark>) {
        if let Some(node) = self.tree.node_after(line) {
            self.change_notes(node, |notes| {
                for mark in marks {
                    notes.put_mark(mark);
                }
            });
        }
    }

    /// Makes each move of `line` the main one of its position.
    pub fn promote(&mut self, line: &[G::Action]) {
        for (end, &action) in line.iter().enumerate() {
            self.add(&line[..=end]);
            let found = self.find(&line[..end], Some(action));
            let mut lines = Vec::from_iter(found.first().map(|&it| self.line_after(it, action)));
            let others = self.find_move(&line[..end], action).into_iter();
            let others =
                others.filter(|&it| self.tree.parent(it) != found.first().map(|it| it.node));
            lines.extend(others.map(|node| self.tree.actions_until(node)));
            for line in lines {
                let node = self.tree.node_after(&line);
                if node.is_none_or(|node| self.tree.siblings(node).first() != Some(&node)) {
                    self.make(Edit::PutFirst(line));
                }
            }
        }
    }

    /// Deletes the last move of `line`, with all that only it leads to.
    pub fn delete(&mut self, line: &[G::Action]) -> Removed<G::Action> {
        let Some((&action, before)) = line.split_last() else { return Vec::new() };
        let (doomed, mut removed) = (self.find_move(before, action), Vec::new());
        for &node in &doomed {
            self.copy_to_other_lines(node, &doomed);
        }
        for node in doomed {
            let (line, point) =
                (self.tree.actions_until(node), self.tree.action(node).and_then(G::point_of));
            let mut label = None;
            self.change_notes(self.tree.parent(node).unwrap_or(node), |notes| {
                label = notes.take_label(point);
            });
            self.make(Edit::Delete(line.clone()));
            removed.push((line, label));
        }
        removed
    }

    /// Another order of moves may reach a position whose only continuation is in this branch.
    fn copy_to_other_lines(&mut self, branch: NodeId, doomed: &[NodeId]) {
        let (tree, mut copied_at) = (self.tree.clone(), None);
        for step in positions(&tree, branch, self.hashes_at(branch), []) {
            copied_at.take_if(|depth| step.depth <= *depth);
            let holds_more =
                tree.first_child(step.node).is_some() || !tree.notes(step.node).is_empty();
            if copied_at.is_some()
                || !holds_more
                || self.index.nodes(step.after.key()).nth(1).is_none()
            {
                continue;
            }
            let stays = |it: &Found| tree.ancestry(it.node).all(|node| !doomed.contains(&node));
            let mut others = self.find_position(&step.after, None).into_iter();
            if let Some(Found { node, turn }) =
                others.find(|it| it.node.index() < tree.size() && stays(it))
            {
                let (from, to) = (tree.actions_until(step.node), tree.actions_until(node));
                self.make(Edit::Copy { from, to, turn: turn.inverse() });
                copied_at = Some(step.depth);
            }
        }
    }

    pub fn restore(&mut self, removed: Removed<G::Action>) {
        for (line, label) in removed.into_iter().rev() {
            self.make(Edit::Restore(line.clone()));
            self.put_marks(&line[..line.len() - 1], Vec::from_iter(label));
        }
    }
}
