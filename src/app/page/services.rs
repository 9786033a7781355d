//! What the window lends to every game.

use std::rc::Rc;
use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::play::{GameId, Play};
use relm4::adw;

use super::audio::Audio;
use super::{GameInfo, Request};
use crate::storage::{Preferences, Storage};
use crate::widgets::{Announcer, Toasts};

/// What a page tells the window. Games are named by their IDs.
#[derive(Debug)]
pub enum Report {
    Choose(&'static str),
    Progress(&'static str, String),
    /// For a game's page, if it has been built.
    Tell(&'static str, Request),
    FocusSidebar,
}

pub struct Services {
    pub games: &'static [GameInfo],
    pub storage: Storage,
    pub audio: Rc<Audio>,
    pub window: adw::ApplicationWindow,
    pub toasts: Toasts,
    pub announcer: Rc<Announcer>,
    reports: relm4::Sender<Report>,
}

impl Services {
    pub fn new(
        games: &'static [GameInfo],
        storage: Storage,
        window: adw::ApplicationWindow,
        toasts: Toasts,
        announcer: Rc<Announcer>,
        reports: relm4::Sender<Report>,
    ) -> Self {
        let audio = Audio::new(&storage.preferences);
        Self { games, storage, audio, window, toasts, announcer, reports }
    }

    pub fn game(&self, id: &str) -> Option<&'static GameInfo> {
        self.games.iter().find(|game| game.id == id)
    }

    pub fn preferences(&self) -> &Preferences {
        &self.storage.preferences
    }

    /// Updates the line under a game's name in the sidebar.
    pub fn report_progress(&self, game: &'static str, progress: String) {
        self.reports.emit(Report::Progress(game, progress));
    }

    /// Puts a game on its board, keeping the one that was there.
    pub fn open_game<G: Game>(&self, play: &Play<G>, news: String) {
        let save = play.to_json(Duration::ZERO).unwrap_or_default();
        self.reports.emit(Report::Choose(G::ID));
        self.reports.emit(Report::Tell(G::ID, Request::Take { save, news }));
    }

    /// Lets a game know that one of its saves has gone.
    pub fn report_deletion(&self, game: &'static str, id: GameId) {
        self.reports.emit(Report::Tell(game, Request::Deleted(id)));
    }

    pub fn focus_sidebar(&self) {
        self.reports.emit(Report::FocusSidebar);
    }
}
