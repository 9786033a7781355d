//! The book that is open, whose edits are kept as they are made, and each player's place in their books.

use std::cell::RefCell;
use std::fs::File;
use std::rc::Rc;

use pavilion_core::book::{Book, Edit};
use pavilion_core::game::Game;
use pavilion_core::session::{GameId, Session};
use pavilion_library::books::{Books, Label};
use pavilion_players::shelf;

use super::writer::Writer;
use super::{Profile, data_folder};

pub struct OpenBook {
    pub label: Label,
    /// The revision of its tree that its file has, if there is one.
    pub saved: Option<u64>,
    /// Keeps other running copies out.
    pub _lock: File,
}

pub struct BookStore {
    pub folder: Books,
    pub open: RefCell<Option<OpenBook>>,
    profile: Rc<Profile>,
    writer: Writer,
}

impl BookStore {
    pub(super) fn new(profile: Rc<Profile>, writer: Writer) -> Self {
        Self {
            folder: Books::new(data_folder().join("books")),
            open: RefCell::default(),
            profile,
            writer,
        }
    }

    pub fn label(&self) -> Option<Label> {
        self.open.borrow().as_ref().map(|open| open.label.clone())
    }

    /// With the position on show.
    pub fn keep<G: Game>(&self, session: &Session<G>, edits: &[Edit<G::Action>]) {
        if !edits.is_empty() {
            let file = self.folder.tree_file(session.id());
            self.writer.append(file, Book::<G>::write_edits(edits).as_bytes());
        }
        let line = Vec::from_iter(session.current_actions().into_iter().map(G::write_action));
        self.profile.put(shelf::BOOKS, &session.id().to_string(), &line.join(" "));
        self.profile.put(shelf::SINGLES, shelf::LAST_BOOK, &session.id().to_string());
    }

    /// Where the player last was in a book.
    pub fn place<G: Game>(&self, id: &GameId) -> Option<Vec<G::Action>> {
        let line = self.profile.text(shelf::BOOKS, &id.to_string())?;
        Some(line.split_whitespace().map_while(G::read_action).collect())
    }

    /// Those that the player has opened.
    pub fn own(&self) -> Vec<GameId> {
        self.profile.names(shelf::BOOKS).into_iter().flat_map(GameId::try_from).collect()
    }

    pub fn last(&self) -> Option<GameId> {
        self.profile.text(shelf::SINGLES, shelf::LAST_BOOK)?.try_into().ok()
    }

    pub fn backlog(&self) -> EditBacklog {
        EditBacklog { writer: self.writer.clone(), folder: self.folder.clone() }
    }
}

/// The edits that are on their way to the disk. It is for a worker thread.
pub struct EditBacklog {
    writer: Writer,
    folder: Books,
}

impl EditBacklog {
    /// Waits until all have been tried.
    pub fn flush(&self) {
        self.writer.flush();
    }

    pub fn unwritten(&self, id: &GameId) -> Vec<u8> {
        self.writer.unwritten_end(&self.folder.tree_file(id))
    }
}
