//! One game after another: resuming, saving, starting afresh, and taking that back.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::play::{Command, GameId, Motion, Play};
use tr::tr;

use super::{Kit, Message, Page, Words};
use crate::shell::time::now;
use crate::shell::{Request, Services};
use crate::storage::unix_time;

/// The saved game, or else a new one with the last options.
pub fn resume<G: Game>(services: &Services) -> Play<G> {
    services.storage.saves.resume().unwrap_or_else(|| {
        let options = services.preferences().last_options::<G>();
        Play::new(GameId::generate(unix_time()), options).expect("the last options were checked")
    })
}

impl<K: Kit> Page<K> {
    pub(super) fn save_if_changed(&mut self) {
        if std::mem::take(&mut self.unsaved) {
            self.services.storage.saves.save(&self.play, now());
            self.report_progress();
        }
    }

    pub(super) fn report_progress(&self) {
        let begun = self.play.has_begun();
        let progress = if begun { K::Game::progress(&self.play) } else { tr!("Not started") };
        self.services.report_progress(K::Game::ID, progress);
    }

    pub(super) fn start(&mut self, options: <K::Game as Game>::Options) {
        let same_options = options == *self.play.options();
        let play = match Play::new(GameId::generate(unix_time()), options) {
            Ok(play) => play,
            Err(error) => return self.refuse(error.to_string()),
        };
        let old = self.switch_to(play);
        if same_options && !old.has_begun() {
            return;
        }
        // Pressing + twice must not put the game that was being played out of Undo's reach.
        if old.has_begun() || !self.displaced.as_ref().is_some_and(Play::has_begun) {
            self.displaced = Some(old);
        }
        let sender = self.sender.clone();
        let title = if same_options { tr!("Game restarted") } else { tr!("New game started") };
        self.services.offer_undo(&title, move || sender.emit(Message::Restore));
    }

    pub(super) fn restore(&mut self) {
        if let Some(play) = self.displaced.take() {
            self.switch_to(play);
        }
        self.sender.emit(Request::FocusBoard.into());
    }

    /// Puts `play` on the board and gives back the old game, which keeps its save if it began.
    fn switch_to(&mut self, play: Play<K::Game>) -> Play<K::Game> {
        self.obey(Command::SetInSight(false));
        self.save_if_changed();
        let old = std::mem::replace(&mut self.play, play);
        self.services.preferences().remember_options::<K::Game>(self.play.options());
        self.automatic.clear();
        self.show(&Motion::Leap, Duration::ZERO);
        self.obey(Command::SetInSight(self.in_sight));
        self.unsaved = true;
        self.save_if_changed();
        if !old.has_begun() {
            self.services.storage.saves.discard::<K::Game>(old.id());
        }
        old
    }
}
