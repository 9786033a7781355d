//! One game after another: resuming, saving, starting afresh, and taking that back.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::play::{Command, GameId, Motion, Play};
use tr::tr;

use super::{GameText, Kit, Message, Page};
use crate::page::Purpose;
use crate::page::Request;
use crate::page::Services;
use crate::storage::new_id;
use crate::time::now;

/// The saved game, or else a new one with the last options.
pub fn resume<G: Game>(services: &Services) -> Play<G> {
    services.storage.saves.resume().unwrap_or_else(|| {
        let options = services.preferences().last_options::<G>();
        Play::new(new_id(), options).expect("the last options were checked")
    })
}

pub fn progress<G: GameText>(play: &Play<G>) -> String {
    if play.has_begun() { G::progress(play) } else { tr!("Not started") }
}

impl<K: Kit> Page<K> {
    pub(super) fn save_if_changed(&mut self) {
        if std::mem::take(&mut self.unsaved) {
            self.services.storage.saves.save(&self.play, now());
            self.services.report_progress(K::Game::ID, progress(&self.play));
        }
    }

    pub(super) fn start(&mut self, options: <K::Game as Game>::Options) {
        self.remember(&options);
        let same_options = options == *self.play.options();
        match Play::new(new_id(), options) {
            Ok(play) if same_options && !self.play.has_begun() => _ = self.switch_to(play),
            Ok(play) if same_options => self.displace_with(play, &tr!("Game restarted")),
            Ok(play) => {
                let news = tr!("New game: {setup}", setup = K::Game::setup(play.options()));
                self.displace_with(play, &news);
            }
            Err(_) => self.refuse(tr!("No game can be played with that set-up.")),
        }
    }

    fn remember(&self, options: &<K::Game as Game>::Options) {
        if K::is_ordinary(options) {
            self.services.preferences().remember_options::<K::Game>(options);
        }
    }

    pub(super) fn try_again(&mut self) {
        match self.play.outcome() {
            Some(_) => self.refuse(tr!("The game has ended here. Go back a move first.")),
            None => self.displace_with(
                self.play.retried(new_id()),
                &tr!("Trying again. The original is in History."),
            ),
        }
    }

    pub(super) fn open(&mut self, id: &GameId, purpose: Purpose) {
        if id != self.play.id() {
            let Some(play) = self.services.storage.saves.open(id) else { return };
            self.displace_with(play, &tr!("Game opened"));
        }
        self.review = None;
        match purpose {
            Purpose::Resume => {}
            Purpose::Review => self.toggle_review(),
            Purpose::Replay => {
                self.apply(Command::SetPaused(false));
                self.apply(Command::Browse(0));
                self.autoplay.replay(self.play.cursor());
            }
        }
    }

    /// Lets go of a game that was deleted, so that it is not saved again.
    pub(super) fn forget(&mut self, id: &GameId) {
        self.displaced.take_if(|displaced| displaced.id() == id);
        if let Some(fresh) =
            Play::new(new_id(), self.play.options().clone()).ok().filter(|_| self.play.id() == id)
        {
            self.switch_to(fresh);
        }
    }

    /// Puts `play` on the board, with a toast that brings the old game back.
    pub(super) fn displace_with(&mut self, play: Play<K::Game>, news: &str) {
        let old = self.switch_to(play);
        // Pressing + twice must not put the game that was being played out of Undo's reach.
        if old.has_begun() || !self.displaced.as_ref().is_some_and(Play::has_begun) {
            self.displaced = Some(old);
        }
        let sender = self.sender.clone();
        self.services.toasts.offer_undo(news, move || sender.emit(Message::Restore));
    }

    pub(super) fn restore(&mut self) {
        if let Some(play) = self.displaced.take() {
            self.remember(play.options());
            self.switch_to(play);
        }
        self.sender.emit(Request::FocusBoard.into());
    }

    /// Puts `play` on the board and gives back the old game, which keeps its save if it began.
    fn switch_to(&mut self, play: Play<K::Game>) -> Play<K::Game> {
        self.apply(Command::SetInSight(false));
        self.save_if_changed();
        let old = std::mem::replace(&mut self.play, play);
        self.autoplay.clear();
        self.show(&Motion::Leap, Duration::ZERO);
        self.apply(Command::SetInSight(self.in_sight));
        self.unsaved = true;
        self.save_if_changed();
        if !old.has_begun() {
            self.services.storage.saves.discard::<K::Game>(old.id());
        }
        old
    }
}
