//! The parts that a game supplies to the page, one trait for each job.

use std::rc::Rc;

use pavilion_core::coach::Hint;
use pavilion_core::game::{Game, Outcome};
use pavilion_core::grid::Point;
use pavilion_core::players::Seat;
use pavilion_core::session::Session;
use relm4::adw;

use super::learn::Course;
use super::{Board, Controls, Document, GameText, Services};
use crate::paint::Picture;
use crate::paint::sketch::Sketch;
use crate::storage::{Preferences, Scores};
use crate::time::Task;

/// A game that has all its parts.
pub trait Playable: GameText + Course + NewGame + Scoring + Export {
    type Board: Board<Game = Self>;
    type Controls: Controls<Self>;
    type Solver: Solver<Game = Self>;
}

/// Choosing how a game is played.
pub trait NewGame: Game {
    /// Opens the New Game dialog.
    fn ask_options(
        services: &Services,
        current: &Self::Options,
        start: impl Fn(Self::Options) + 'static,
    );
    /// Whether the New Game dialog could have given these options, and so should remember them.
    fn is_ordinary(_options: &Self::Options) -> bool {
        true
    }
    /// Its own groups for the Preferences window.
    fn preferences(_preferences: &Preferences) -> Vec<adw::PreferencesGroup> {
        Vec::new()
    }
}

/// What a result earns besides a place in a record table.
pub trait Scoring: Game {
    /// Whether the options are a named puzzle, which is ticked when solved without help.
    fn is_puzzle(_options: &Self::Options) -> bool {
        false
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
        _scores: &Scores,
        _session: &Session<Self>,
        _outcome: Outcome,
        _replaces: Option<Outcome>,
    ) {
    }
}

/// A game outside its page.
pub trait Export: Game {
    /// A position in miniature.
    fn thumbnail(position: Self::Position) -> Box<dyn Picture>;
    fn sketch(position: &Self::Position) -> Sketch;
    /// What a printed position must say, where the board does not show which rule holds.
    fn rule_name(_options: &Self::Options) -> String {
        String::new()
    }
    /// The piece that an action puts down, on which its number can stand.
    fn numbered_point(_action: Self::Action) -> Option<Point> {
        None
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

/// Actions to play, best first, or the reason that there are none.
pub type Advice<G> = Result<Vec<<G as Game>::Action>, String>;

/// Finds moves, for hints and for the computer.
pub trait Solver: 'static {
    type Game: Game;

    fn new(services: &Rc<Services>) -> Self;
    /// The best way on from the position on show, or why none was found.
    fn advise(&self, session: &Session<Self::Game>) -> Task<Result<Hint<Self::Game>, String>>;
    /// The computer's action at the contest's head, within the budget of `Session::move_time` if it
    /// has a clock. A puzzle is never asked.
    fn reply(&mut self, _session: &Session<Self::Game>) -> Task<Advice<Self::Game>> {
        Box::new(|_| Ok(Vec::new()))
    }
    /// Whether the computer in `seat` accepts a draw at the contest's head.
    fn weigh_draw(&self, _session: &Session<Self::Game>, _seat: Seat) -> Task<bool> {
        Box::new(|_| false)
    }
    /// Lets go of whatever the session no longer needs.
    fn release(&mut self, _session: &Session<Self::Game>) {}
}
