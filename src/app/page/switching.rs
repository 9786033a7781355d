//! One game after another: resuming, saving, starting afresh, and taking that back.

use std::time::Duration;

use pavilion_core::session::{Command, GameId, Mode, Motion, Origin, Session};
use tr::tr;

use super::autoplay::Activity;
use super::study::Marking;
use super::text::sentences;
use super::{Message, Page, Playable, Purpose, Report, Request, Services, Status};
use crate::storage::new_id;
use crate::time::now;

/// The saved game, or else a new one with the last options. Tells whether it is new.
pub fn resume<G: Playable>(services: &Services) -> (Session<G>, bool) {
    services.storage.saves.resume().map(|saved| (saved, false)).unwrap_or_else(|| {
        let options = Page::<G>::local_options(services.preferences().last_options::<G>());
        (Session::new(new_id(), options).expect("the last options were checked"), true)
    })
}

/// The game that Undo brings back to the board.
pub enum Displaced<G: Playable> {
    /// It is read from its save again, since it may have been opened and changed meanwhile.
    Saved(GameId),
    /// It holds nothing, and so has no save.
    Empty(Box<Session<G>>),
}

impl<G: Playable> Page<G> {
    pub(super) fn save_if_changed(&mut self) {
        if std::mem::take(&mut self.unsaved) {
            self.services.storage.saves.save(&self.session, now());
            self.report_progress();
        }
    }

    fn report_progress(&self) {
        self.services.report(Report::Progress(G::ID, Status::of(&self.session)));
    }

    pub(super) fn start(&mut self, options: G::Options) {
        self.remember(&options);
        if G::players(&options).is_some_and(|players| players.remote().is_some()) {
            return self.invite(&options);
        }
        let is_restart = options == self.restart_options();
        match Session::new(new_id(), options) {
            Ok(session) if is_restart && !self.session.is_worth_keeping() => {
                self.switch_to(session);
                self.unsaved = true;
            }
            Ok(session) if is_restart => self.displace_with(session, &tr!("Game restarted")),
            Ok(session) => {
                let news = tr!("New game: {setup}", setup = G::setup(session.options()));
                self.displace_with(session, &news);
            }
            Err(_) => self.refuse(tr!("No game can be played with that set-up.")),
        }
    }

    /// A game with these options that can still set a record goes on.
    pub(super) fn start_unless_begun(&mut self, options: G::Options) {
        let contest = self.session.contest();
        if options != *self.session.contest_options() || !contest.may_score() {
            self.start(options);
        }
        self.enter(Mode::Play);
    }

    fn remember(&self, options: &G::Options) {
        if G::is_ordinary(options) {
            self.services.preferences().remember_options::<G>(options);
        }
    }

    pub(super) fn play_on(&mut self, options: G::Options) {
        if self.session.outcome().is_some() {
            return self.refuse(tr!("The game has ended here. Go back a move first."));
        }
        self.continue_as_new_game(options, &tr!("Playing from here. The original is in History."));
    }

    /// Playing on in an opened record makes a game of its own, so that the record stays as it was.
    pub(super) fn continue_record(&mut self) {
        let session = &self.session;
        if session.contest().origin() == Origin::Opened
            && session.is_at_head()
            && session.outcome().is_none()
        {
            self.play_on(session.options().clone());
        }
    }

    pub(super) fn restart_options(&self) -> G::Options {
        self.session.for_new_game(self.session.contest_options().clone())
    }

    /// Puts the position on show on the board as a game of its own.
    pub(super) fn continue_as_new_game(&mut self, options: G::Options, news: &str) {
        let session = self.session.continued(new_id(), Self::local_options(options));
        if self.session.mode() == Mode::SetUp {
            self.apply(Command::Study);
        }
        self.displace_with(session, news);
    }

    pub(super) fn open(&mut self, id: &GameId, purpose: Purpose) {
        if id != self.session.id() {
            let Some(session) = self.services.storage.saves.open(id) else { return };
            // It has a new ID if another running copy may be writing the original.
            let is_saved = session.id() == id;
            self.displace_with(session, &tr!("Game opened"));
            self.unsaved &= !is_saved;
        }
        self.review = None;
        match purpose {
            Purpose::Resume => {}
            Purpose::Review if self.session.contest().line().end() == 0 => self.enter(Mode::Study),
            Purpose::Review => self.toggle_review(),
            Purpose::Replay => {
                for command in [Command::Play, Command::SetPaused(false), Command::Browse(0)] {
                    self.apply(command);
                }
                self.activity = Activity::Replaying;
            }
        }
    }

    /// Lets go of a game that was deleted, so that it is not saved again.
    pub(super) fn forget(&mut self, id: &GameId) {
        self.displaced.take_if(|it| matches!(it, Displaced::Saved(saved) if saved == id));
        if self.session.id() == id
            && let Ok(fresh) = Session::new(new_id(), Self::local_options(self.restart_options()))
        {
            self.switch_to(fresh);
            self.unsaved = true;
        }
    }

    /// Puts `session` on the board, with a toast that brings the old game back.
    pub(super) fn displace_with(&mut self, session: Session<G>, news: &str) {
        let is_leaving = self.session.is_connected() && self.session.contest().outcome().is_none();
        let left = is_leaving
            .then(|| tr!("Your game with {name} is put aside.", name = self.remote_name()));
        let news = &left.map_or(news.to_owned(), |left| sentences(news, &left));
        let old = self.switch_to(session);
        self.unsaved = true;
        // Pressing + twice must not put the game that was being played out of Undo's reach.
        if old.is_worth_keeping() {
            self.displaced = Some(Displaced::Saved(old.id().clone()));
        } else if !matches!(&self.displaced, Some(Displaced::Saved(id)) if id != self.session.id())
        {
            self.displaced = Some(Displaced::Empty(old.into()));
        }
        let sender = self.sender.clone();
        self.services.toasts.offer_undo(news, move || sender.emit(Message::Restore));
    }

    pub(super) fn restore(&mut self) {
        let session = self.displaced.take().and_then(|displaced| match displaced {
            Displaced::Saved(id) => self.services.storage.saves.open(&id),
            Displaced::Empty(session) => Some(*session),
        });
        if let Some(session) = session {
            self.remember(&session.for_new_game(session.contest_options().clone()));
            self.switch_to(session);
            self.unsaved = !self.session.is_worth_keeping();
        }
        self.sender.emit(Request::FocusBoard.into());
    }

    /// Puts `session` on the board and gives back the old one, which keeps its save if it holds
    /// anything.
    pub(super) fn switch_to(&mut self, session: Session<G>) -> Session<G> {
        let in_sight = self.session.is_in_sight();
        self.hang_up();
        self.apply(Command::SetInSight(false));
        self.save_if_changed();
        let old = std::mem::replace(&mut self.session, session);
        (self.activity, self.review) = (Activity::Idle, None);
        (self.help, self.marking) = (Default::default(), Marking::default());
        (self.clock_watch, self.draw_offer) = (Default::default(), None);
        self.show(&Motion::Leap, Duration::ZERO);
        self.apply(Command::SetInSight(in_sight));
        let saves = &self.services.storage.saves;
        saves.make_current::<G>(self.session.id());
        if !old.is_worth_keeping() {
            saves.discard::<G>(old.id());
        }
        self.report_progress();
        old
    }
}
