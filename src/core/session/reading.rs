//! A book in Study. Its edits go to the book, and the session's tree is then made to show what the
//! book has for each position of the line, lying as that line does.

use std::time::Duration;

use super::{Command, Denied, GameId, Session, State};
use crate::book::{Book, Edit};
use crate::game::{BadSetup, Game};
use crate::tree::{GameTree, Illegal, NodeId, Notes};

impl<G: Game> Session<G> {
    /// With the position after `line` on show. `options` begin on the book's empty board.
    pub fn of_book(
        id: GameId,
        options: G::Options,
        book: Book<G>,
        line: Vec<G::Action>,
    ) -> Result<Self, BadSetup> {
        let mut session = Self::opened(id, options, GameTree::default(), &[])?;
        session.book = Some((book, Vec::new()));
        session.change_in_book(Command::Reach(line), Duration::ZERO).ok();
        Ok(session)
    }

    pub fn book(&self) -> Option<&Book<G>> {
        self.book.as_ref().map(|(book, _)| book)
    }

    /// All its moves and notes, which for a book are more than [`Session::tree`] has.
    pub fn whole_tree(&self) -> &GameTree<G> {
        self.book().map_or(&self.tree, Book::tree)
    }

    /// The book's edits since the last call.
    pub fn take_edits(&mut self) -> Vec<Edit<G::Action>> {
        self.book.as_mut().map(|(book, _)| book.take_edits()).unwrap_or_default()
    }

    pub(super) fn change_in_book(
        &mut self,
        command: Command<G>,
        now: Duration,
    ) -> Result<(), Denied<G>> {
        let is_for_tree = match &command {
            Command::Play | Command::SetUp(_) | Command::KeepReview(_) => {
                return Err(Denied::WrongMode);
            }
            Command::Annotate(node, _) | Command::Promote(node) if !self.tree.contains(*node) => {
                return Err(Denied::WrongMode);
            }
            Command::Annotate(..) | Command::Promote(_) | Command::PutMarks(_) => false,
            _ => true,
        };
        if is_for_tree {
            self.change(command.clone(), now)?;
        }
        let (played, shown) = (self.current_actions(), self.line().clone());
        let Self { book: Some((book, removed)), state: State::Study { deleted, .. }, tree, .. } =
            self
        else {
            return Ok(());
        };
        match command {
            Command::Act(action) if G::is_move(action) => book.add(&played),
            Command::Annotate(node, notes) => {
                let next = shown.index_of(node).and_then(|index| shown.plies().get(index));
                book.annotate(&tree.actions_until(node), next.map(|ply| ply.action), &notes);
            }
            Command::PutMarks(all) => {
                for (line, mark) in all {
                    book.put_marks(&line, vec![mark]);
                }
            }
            Command::Promote(node) => book.promote(&tree.actions_until(node)),
            Command::Delete(node) => removed.push(book.delete(&tree.actions_until(node))),
            _ if deleted.len() < removed.len() => book.restore(removed.pop().unwrap_or_default()),
            _ => {}
        }
        self.show_book();
        Ok(())
    }

    fn show_book(&mut self) {
        let Self { book: Some((book, _)), state: State::Study { line, .. }, tree, viewed, .. } =
            self
        else {
            return;
        };
        let mut actions = Vec::from_iter(line.actions(usize::MAX));
        // The line may pass through positions that the book lacks, but does not end in one.
        while actions.len() > *viewed && book.entry(&actions, None).is_none() {
            actions.pop();
        }
        line.truncate(actions.len());
        for index in 0.. {
            let (node, next) = (line.node(index), actions.get(index).copied());
            let (notes, mut replies) = book
                .entry(&actions[..index], next)
                .map(|it| (it.notes, it.replies))
                .unwrap_or_default();
            replies.extend(
                next.filter(|&next| replies.iter().all(|it| it.0 != next)).map(|it| (it, None)),
            );
            set_notes(tree, node, Notes { judgement: tree.notes(node).judgement, ..notes });
            tree.set_children(node, &Vec::from_iter(replies.iter().map(|it| it.0)));
            for (child, (_, judgement)) in
                Vec::from_iter(tree.children(node)).into_iter().zip(&replies)
            {
                if tree.notes(child).judgement != *judgement {
                    tree.change_notes(child, |notes| notes.judgement = *judgement);
                }
            }
            if next.is_none() {
                let is_legal =
                    |&it: &G::Action| Illegal::<G>::check(line.position(index), it).is_ok();
                let Some(main) = replies.iter().map(|it| it.0).find(is_legal) else { break };
                line.play(tree, index, main).ok();
                actions.push(main);
            }
        }
    }
}

/// Leaves the tree's revision alone if they are the same.
fn set_notes<G: Game>(tree: &mut GameTree<G>, node: NodeId, notes: Notes) {
    if *tree.notes(node) != notes {
        tree.set_notes(node, notes);
    }
}
