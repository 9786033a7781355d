//! What the window does with each of its actions.

use relm4::adw;
use relm4::adw::prelude::*;
use tr::tr;

use super::{Launch, Message, Window, appearance, dialogs, opening};
use crate::language;
use crate::page::sets::SetsRequest;
use crate::page::{Action, PageKind, Report, Request};
use crate::storage::key;

impl Window {
    pub(super) fn handle_action(&mut self, action: Action) {
        let (window, game) = (
            self.services.window.clone(),
            self.current.map_or(&self.services.games[0], |(game, _)| game),
        );
        match action {
            Action::Records => self.cover(&dialogs::records(&self.services, game)),
            Action::Rules => self.cover(&dialogs::rules(&window, game)),
            Action::Shortcuts => self.cover(&dialogs::shortcuts(&self.services, game)),
            Action::Preferences => {
                let messages = self.messages.clone();
                dialogs::preferences(&self.services)
                    .connect_unmap(move |_| messages.emit(Message::PreferencesClosed));
            }
            Action::Help => {
                let place = self
                    .current
                    .map(|(game, kind)| (game.id, kind, self.modes.get(game.id).copied()));
                self.cover(&dialogs::help(&window, place));
            }
            Action::Open => opening::ask_for_file(&self.services),
            Action::Paste => opening::paste(&self.services),
            Action::Join => crate::page::ask_for_code(&self.services),
            Action::About => dialogs::about(&window),
            Action::FullScreen => window.set_fullscreened(!window.is_fullscreen()),
            Action::Music => {
                let preferences = self.services.preferences();
                preferences.set(key::MUSIC, !preferences.flag(key::MUSIC));
            }
            Action::Tools => {
                let preferences = self.services.preferences();
                preferences.set_tools(!preferences.has_tools());
            }
            Action::Quit => self.quit(),
            Action::Home => self.go_home(),
            Action::SwitchPlayer => self.ask_who(None),
            Action::Players => _ = self.show_players(),
            Action::Sidebar => self.frame.sidebar.toggle(),
            Action::Library => {
                if let Some(game) = self.services.games.iter().find(|game| game.has_library) {
                    self.choose_page(game, PageKind::Library);
                }
            }
            Action::Sets | Action::Worksheet => {
                // On Home, it is the game whose set was last changed.
                let last =
                    self.services.storage.profile.labels().pop().filter(|_| self.current.is_none());
                let game = last.and_then(|label| self.services.game(&label.game)).unwrap_or(game);
                let request =
                    if action == Action::Sets { SetsRequest::Show } else { SetsRequest::Print };
                self.handle_report(Report::Sets(game.id, request));
            }
            _ if self.current.is_none() => {}
            Action::History => {
                let messages = self.messages.clone();
                let open = move |id, purpose| {
                    messages
                        .emit(Message::Report(Report::Tell(game.id, Request::Open(id, purpose))))
                };
                self.cover(&dialogs::history(&self.services, game, open));
            }
            Action::Watch if game.watch.is_none() => {}
            Action::Watch => self.choose_page(game, PageKind::Watch),
            Action::Learn
                if matches!(self.away.get(game.id), Some(PageKind::Learn | PageKind::Sets)) =>
            {
                self.show_path(game)
            }
            Action::Learn => self.go_on_learning(game),
            Action::Study if matches!(self.current, Some((_, PageKind::Book | PageKind::Quiz))) => {
                self.show_mode();
                self.tell_game(Request::Perform(action));
            }
            Action::Play | Action::Study | Action::Review => {
                self.handle_report(Report::Tell(game.id, Request::Perform(action)));
            }
            Action::Panel => self.frame.panel.toggle(),
            _ => self.tell_game(Request::Perform(action)),
        }
        self.tell_game(Request::FocusBoard);
    }

    /// Stops the clock for as long as `dialog` is open.
    pub(super) fn cover(&mut self, dialog: &adw::Window) {
        let messages = self.messages.clone();
        dialog.connect_unmap(move |_| messages.emit(Message::Uncovered));
        self.covers += 1;
        self.report_sight();
    }

    /// Words are put in place once, so another language takes another launch.
    pub(super) fn follow_language(&mut self) {
        if !language::has_changed() || self.is_closing {
            return;
        }
        if self.pages.values().any(|page| page.is_in_network_game()) {
            self.services.toasts.tell(&tr!("The language changes when Pavilion is next opened."));
        } else {
            let player =
                Some(self.services.storage.profile.player().name).filter(|it| !it.is_empty());
            self.next_launch = Some(Launch { game: None, player, file: None });
            self.quit();
        }
    }

    fn quit(&mut self) {
        self.is_closing = true;
        self.hidden = true;
        self.report_sight();
        appearance::remember(&self.services.window, self.services.preferences());
        // Idle work runs after every message, so after the game has saved itself.
        let application = self.services.window.application();
        glib::idle_add_local_once(move || {
            if let Some(application) = application {
                application.quit();
            }
        });
    }
}
