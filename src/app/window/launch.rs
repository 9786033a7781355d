//! What a launch shows, and to whom. A second launch is handed to the first.

use relm4::adw::prelude::*;

use super::players::PlayerAction;
use super::{Launch, Window, opening};
use crate::storage::key;

impl Window {
    pub(super) fn launch(&mut self, mut launch: Launch) {
        let is_first = !self.services.window.is_visible();
        let asks = self.services.preferences().flag(key::ASK_WHO)
            && self.services.storage.profile.roster().has_several();
        if let Some(name) = launch.player.take() {
            let key = self.player_named(name);
            self.handle_player_action(PlayerAction::Switch(key, Some(launch)));
        } else if is_first && asks {
            // Home has no clock, and waits for no friend.
            self.show_home();
            self.services.window.present();
            self.ask_who(Some(launch));
        } else {
            self.show_launch(&launch, true);
        }
    }

    /// The game that was last on show is only for the player who left it there.
    pub(super) fn show_launch(&mut self, launch: &Launch, is_same_player: bool) {
        let services = self.services.clone();
        let last = services.game(&services.preferences().settings.string(key::LAST_GAME));
        let asked = launch.game.as_deref().and_then(|id| services.game(id));
        match (asked.or(self.current.map(|(game, _)| game)), last.filter(|_| is_same_player)) {
            (Some(game), _) => self.show(game),
            (None, Some(game)) if services.preferences().flag(key::WAS_LEARNING) => {
                self.go_on_learning(game)
            }
            (None, Some(game))
                if services.preferences().flag(key::WAS_READING) && launch.file.is_none() =>
            {
                self.show(game);
                self.games[game.id].open_last_book();
            }
            (None, Some(game)) => self.show(game),
            (None, None) if services.window.is_visible() => {}
            (None, None) => self.go_home(),
        }
        services.window.present();
        if let Some(file) = &launch.file {
            opening::open_files(&services, vec![file.clone()]);
        }
    }
}
