//! What the window lends to every game.

use std::path::PathBuf;
use std::rc::Rc;

use pavilion_core::session::Mode;
use relm4::adw;

use super::audio::Audio;
use super::read_aloud::Reader;
use super::sets::SetsRequest;
use super::{Arrived, GameInfo, PageKind, Request, Status, learn};
use crate::storage::{Preferences, Storage};
use crate::widgets::{Announcer, Toasts};

/// What a page tells the window. Games are named by their IDs.
#[derive(Debug)]
pub enum Report {
    Progress(&'static str, Status),
    /// For the page on which a game is played.
    Tell(&'static str, Request),
    Mode(&'static str, Mode),
    /// Press this button in a game's Learn.
    Learn(&'static str, learn::LearnButton),
    Import(Arrived),
    /// Take in a player's file.
    OpenPlayer(PathBuf),
    /// Of any kind that can be opened.
    OpenFiles(Vec<PathBuf>),
    Sets(&'static str, SetsRequest),
    /// Start the problem with this index in the set with this name.
    SolveSet(&'static str, String, usize),
    /// A toast that outlasts a change of page that was reported before it.
    Say(String),
    PlayerRenamed,
    /// Show a game's library, and ask this of it.
    Library(&'static str, Request),
    /// Show a game's book or quiz, which its handover holds.
    Receive(&'static str, PageKind),
    /// Show a game's book as it is.
    ShowBook(&'static str),
    ShowLearn(&'static str),
    ShowPath(&'static str),
    /// Show a game's unfinished exercise, or else its path.
    GoOnLearning(&'static str),
    Home,
    /// A panel that lies over the board should go.
    ShowBoard,
    ShowPanel,
    /// Escape was pressed, and the page had no use for it.
    Escape,
}

pub struct Services {
    pub games: &'static [GameInfo],
    pub storage: Storage,
    pub audio: Rc<Audio>,
    pub reader: Rc<Reader>,
    pub window: adw::ApplicationWindow,
    pub toasts: Rc<Toasts>,
    pub announcer: Rc<Announcer>,
    reports: relm4::Sender<Report>,
}

impl Services {
    pub fn new(
        games: &'static [GameInfo],
        storage: Storage,
        window: adw::ApplicationWindow,
        toasts: Rc<Toasts>,
        announcer: Rc<Announcer>,
        reports: relm4::Sender<Report>,
    ) -> Self {
        let audio = Audio::new(&storage.preferences);
        let reader = Reader::new(&storage.profile, &announcer, &toasts);
        Self { games, storage, audio, reader, window, toasts, announcer, reports }
    }

    pub fn game(&self, id: &str) -> Option<&'static GameInfo> {
        self.games.iter().find(|game| game.id == id)
    }

    pub fn preferences(&self) -> &Preferences {
        &self.storage.preferences
    }

    pub fn report(&self, report: Report) {
        self.reports.emit(report);
    }
}
