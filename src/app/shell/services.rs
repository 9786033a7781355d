//! What the window lends to every game.

use std::rc::Rc;
use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::play::{GameId, Play};
use relm4::adw;

use super::Request;
use super::audio::Audio;
use super::widgets::{Toasts, Voice};
use super::window::Message;
use crate::storage::{Preferences, Storage};

pub struct Services {
    pub storage: Storage,
    pub audio: Rc<Audio>,
    pub window: adw::ApplicationWindow,
    pub toasts: Toasts,
    pub voice: Rc<Voice>,
    messages: relm4::Sender<Message>,
}

impl Services {
    pub(super) fn new(
        storage: Storage,
        window: adw::ApplicationWindow,
        toasts: Toasts,
        voice: Rc<Voice>,
        messages: relm4::Sender<Message>,
    ) -> Self {
        let audio = Audio::new(&storage.preferences);
        Self { storage, audio, window, toasts, voice, messages }
    }

    pub fn preferences(&self) -> &Preferences {
        &self.storage.preferences
    }

    /// Updates the line under a game's name in the sidebar.
    pub fn report_progress(&self, game: &'static str, progress: String) {
        self.messages.emit(Message::Progress(game, progress));
    }

    /// Puts a game on its board, keeping the one that was there.
    pub fn open_game<G: Game>(&self, play: &Play<G>, news: String) {
        let save = play.to_json(Duration::ZERO).unwrap_or_default();
        crate::games::find(G::ID).inspect(|game| self.messages.emit(Message::Choose(game)));
        self.messages.emit(Message::Tell(G::ID, Request::Take { save, news }));
    }

    /// Lets a game know that one of its saves has gone.
    pub fn report_deletion(&self, game: &'static str, id: GameId) {
        self.messages.emit(Message::Tell(game, Request::Deleted(id)));
    }

    pub fn focus_sidebar(&self) {
        self.messages.emit(Message::FocusSidebar);
    }
}
