//! What makes a game part of the window.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use pavilion_core::game::{Game, Outcome};
use pavilion_core::players::Seat;
use pavilion_core::session::Session;
use relm4::adw;

use super::learn::Course;
use super::{AnyPage, Board, Controls, Document, Handover, Services, Words};
use crate::paint::Picture;
use crate::paint::sketch::Sketch;
use crate::storage::{Preferences, Storage};
use crate::time::Task;

/// A game record or a book that is to be opened.
#[derive(Clone, Debug)]
pub struct Arrived {
    /// Names where it came from.
    pub source: String,
    pub path: Option<PathBuf>,
    pub bytes: Arc<Vec<u8>>,
}

pub type Import<G> = fn(&Rc<Handover<G>>, Arrived);
pub type OpenLibrary<G> = fn(&Rc<Handover<G>>) -> Rc<dyn AnyPage>;

/// A game with its board, words and course. All but its diagram has a default.
pub trait Playable: Words + Course {
    type Board: Board<Game = Self>;
    /// Or `()`.
    type Controls: Controls<Self>;
    /// A puzzle has `()`.
    type Opponent: Opponent<Self>;
    const IMPORT: Option<Import<Self>> = None;
    const LIBRARY: Option<OpenLibrary<Self>> = None;

    /// A position as a diagram for print.
    fn sketch(position: &Self::Position) -> Sketch;
    /// A position in miniature.
    fn thumbnail(position: Self::Position) -> Box<dyn Picture> {
        Box::new(Self::Board::new(&position))
    }

    /// A new player's first game.
    fn first_options() -> Self::Options {
        Self::Options::default()
    }
    /// Opens the New Game dialog. Without one, the last options start again.
    fn ask_options(
        _services: &Services,
        last: &Self::Options,
        start: impl Fn(Self::Options) + 'static,
    ) {
        start(last.clone());
    }
    /// Goes back to the book that the player last opened.
    fn open_last_book(_handover: &Rc<Handover<Self>>) {}

    /// Makes sets of the problems that an earlier release kept for it in some form of its own.
    fn make_old_sets(_services: &Services) {}

    /// Its own groups for the Preferences window.
    fn preferences(_preferences: &Preferences) -> Vec<adw::PreferencesGroup> {
        Vec::new()
    }

    /// The fewest moves that solve a puzzle, if that is known.
    fn par(_session: &Session<Self>) -> Option<u32> {
        None
    }
    /// The computer's levels by name, easiest first.
    fn level_names() -> Vec<String> {
        Vec::new()
    }
    /// The score shown in a table's empty places, which a record must beat.
    fn unclaimed_score(_table: &str) -> Option<u32> {
        None
    }
    /// The game has a result. If it had another before, this one `replaces` it.
    fn count(
        _storage: &Storage,
        _session: &Session<Self>,
        _outcome: Outcome,
        _replaces: Option<Outcome>,
    ) {
    }

    /// What a printed position must say, where the board does not show which rule holds.
    fn rule_name(_options: &Self::Options) -> String {
        String::new()
    }
    /// The game as each kind of record file. Runs on a worker thread.
    fn documents(_session: &Session<Self>) -> Vec<Document> {
        Vec::new()
    }
    /// What Copy Moves copies in place of the moves, if they would not tell the position.
    fn position_text(_session: &Session<Self>) -> Option<String> {
        None
    }
}

/// The computer's action if it found one, or why it could not move.
pub type Reply<G> = Result<Option<<G as Game>::Action>, String>;

/// The computer as a player.
pub trait Opponent<G: Game>: 'static {
    fn new(services: &Rc<Services>) -> Self;
    /// Its action at the contest's head, within the budget of `Session::move_time` if it has a clock.
    fn reply(&mut self, session: &Session<G>) -> Task<Reply<G>>;
    /// Whether the computer in `seat` accepts a draw at the contest's head.
    fn weigh_draw(&self, _session: &Session<G>, _seat: Seat) -> Task<bool> {
        Box::new(|_| false)
    }
    /// Whether `guess` is about as good in `position` as the move that was `played`.
    fn weigh_guess(
        &self,
        _position: &G::Position,
        _played: G::Action,
        _guess: G::Action,
    ) -> Task<bool> {
        Box::new(|_| false)
    }

    /// Lets go of whatever the session no longer needs.
    fn release(&mut self, _session: &Session<G>) {}
}

impl<G: Game> Opponent<G> for () {
    fn new(_: &Rc<Services>) {}

    fn reply(&mut self, _: &Session<G>) -> Task<Reply<G>> {
        Box::new(|_| Ok(None))
    }
}
