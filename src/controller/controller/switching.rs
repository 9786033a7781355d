//! One game after another: starting, opening, playing on, invitations, and going back.

use pavilion_core::game::Game;
use pavilion_core::players;
use pavilion_core::session::{self, Command, Denied, GameId, Link, Origin, Session};
use pavilion_lan::game as lan;
use pavilion_lan::{Code, net};

use super::{Controller, Mode, Parts, Previous};
use crate::{
    Answer, Effect, Event, Joining, Loading, Notice, Purpose, Toast, Undo, local_options,
    remote_name,
};

impl<G: Game, Goal: Clone + PartialEq> Controller<G, Goal> {
    pub(super) fn handle_switching(&mut self, event: Event<G, Goal>) {
        let session = self.game.session();
        match event {
            Event::Challenge(options) => {
                if options != *session.contest_options() || session.contest().outcome().is_some() {
                    self.start(options);
                }
                self.enter(Command::Play);
            }
            Event::Open(id, purpose) if id == *session.id() => {
                self.resume_replay_or_review(purpose)
            }
            Event::Open(id, purpose) => self.game.emit(Effect::Load(id, Loading::Open(purpose))),
            Event::Loaded { session, asked, loading } => {
                let is_saved = *session.id() == asked;
                match loading {
                    Loading::Previous => self.bring_back(*session, is_saved),
                    Loading::Open(purpose) => {
                        self.displace_with(*session, is_saved, Notice::GameOpened);
                        self.resume_replay_or_review(purpose);
                    }
                }
            }
            Event::OpenUnsaved(session, news) => {
                self.displace_with(*session, false, Notice::Text(news))
            }
            Event::Deleted(id) => self.forget(&id),
            Event::Undo(Undo::NewGame) => self.go_back(),
            Event::Undo(Undo::StopWaiting(id, link)) if id == *session.id() => {
                self.wait_again(link)
            }
            Event::Join(joining) => self.join(*joining),
            Event::FoundCode(None, _) => self.game.refuse(Notice::CannotInvite),
            Event::FoundCode(Some(code), Some(options)) => self.invite(code, options),
            Event::FoundCode(Some(code), None) => self.use_code(code),
            Event::Answer(answer) => self.answer_about_link(answer),
            _ => {}
        }
    }

    pub(super) fn restart_options(&self) -> G::Options {
        let session = self.game.session();
        session.for_new_game(session.contest_options().clone())
    }

    pub(super) fn start(&mut self, options: G::Options) {
        self.remember(options.clone());
        if G::players(&options).is_some_and(|players| players.remote().is_some()) {
            return self.game.emit(Effect::FindCode(None, Some(options)));
        }
        let is_restart = options == self.restart_options();
        match Session::new(self.game.new_id(), options) {
            Ok(session) if is_restart && !self.game.session().is_worth_keeping() => {
                self.switch_to(session, false);
            }
            Ok(session) if is_restart => self.displace_with(session, false, Notice::Restarted),
            Ok(session) => self.displace_with(session, false, Notice::NewGame),
            Err(_) => self.game.deny(Denied::BadSetUp),
        }
    }

    fn remember(&mut self, options: G::Options) {
        if G::is_ordinary(&options) {
            self.game.emit(Effect::Remember(options));
        }
    }

    pub(super) fn play_on(&mut self, options: G::Options) {
        match self.game.session().outcome() {
            Some(_) => self.game.refuse(Notice::GameEndedHere),
            None => self.continue_as_new_game(options, Notice::PlayingFromHere),
        }
    }

    /// Playing on in an opened record makes a game of its own, so that the record stays as it was.
    pub(super) fn continue_record(&mut self) {
        let session = self.game.session();
        let is_record = session.contest().origin() == Origin::Opened;
        if is_record && session.is_at_head() && session.outcome().is_none() && !session.is_paused()
        {
            self.play_on(session.options().clone());
        }
    }

    /// Puts the position on show on the board as a game of its own.
    pub(super) fn continue_as_new_game(&mut self, options: G::Options, news: Notice<G>) {
        let id = self.game.new_id();
        let session = self.game.session().continued(id, local_options::<G>(options));
        if self.game.session().mode() == session::Mode::SetUp {
            self.game.apply(Command::Study);
        }
        self.displace_with(session, false, news);
    }

    fn resume_replay_or_review(&mut self, purpose: Purpose) {
        if let Mode::Study(study) = &mut self.mode {
            study.review = None;
        }
        match purpose {
            Purpose::Resume => {}
            Purpose::Review if self.game.session().contest().line().end() == 0 => {
                self.enter(Command::Study)
            }
            Purpose::Review => self.open_review(),
            Purpose::Replay => self.parts.autoplay.replay(&mut self.game),
        }
    }

    /// Lets go of a game that was deleted, so that it is not saved again.
    fn forget(&mut self, id: &GameId) {
        self.previous.take_if(|it| matches!(it, Previous::Saved(saved) if saved == id));
        if self.game.session().id() == id
            && let Ok(fresh) =
                Session::new(self.game.new_id(), local_options::<G>(self.restart_options()))
        {
            self.switch_to(fresh, false);
            // Leaving it may have saved it.
            self.game.emit(Effect::Delete(id.clone()));
        }
    }

    /// Puts `session` on the board, with a toast that brings the old game back.
    fn displace_with(&mut self, session: Session<G>, is_saved: bool, notice: Notice<G>) {
        if self.game.session().book().is_some() {
            return self.game.emit(Effect::HandOver(session.into()));
        }
        let leaving = Some(self.game.session())
            .filter(|it| it.is_connected() && it.contest().outcome().is_none());
        let put_aside = leaving.map(|session| remote_name(session).to_owned());
        let old = self.switch_to(session, is_saved);
        // Pressing + twice must not put the game that was being played out of Undo's reach.
        if old.is_worth_keeping() {
            self.previous = Some(Previous::Saved(old.id().clone()));
        } else if !matches!(&self.previous, Some(Previous::Saved(id)) if id != self.game.session().id())
        {
            self.previous = Some(Previous::Empty(old.into()));
        }
        self.game.emit(Effect::Toast(Toast { notice, put_aside, undo: Some(Undo::NewGame) }));
    }

    fn go_back(&mut self) {
        match self.previous.take() {
            Some(Previous::Saved(id)) => self.game.emit(Effect::Load(id, Loading::Previous)),
            Some(Previous::Empty(session)) => self.bring_back(*session, false),
            None => {}
        }
        self.game.emit(Effect::FocusBoard);
    }

    fn bring_back(&mut self, session: Session<G>, is_saved: bool) {
        self.switch_to(session, is_saved);
        self.remember(self.restart_options());
    }

    fn switch_to(&mut self, session: Session<G>, is_saved: bool) -> Session<G> {
        (self.mode, self.parts, self.connection) = (Mode::Play, Parts::default(), None);
        self.game.replace(session, is_saved)
    }

    /// Whoever sat in the other seat before, it is now anyone's who has the code.
    fn invite(&mut self, code: Code, mut options: G::Options) {
        if let Some(players) = G::players_mut(&mut options)
            && let Some(guest) = players.remote()
        {
            players[guest].controller = players::Controller::Remote { name: String::new() };
        }
        match self.linked(options, lan::host_link(code)) {
            Some(session) => self.displace_with(session, false, Notice::InvitationMade),
            None => self.game.refuse(Notice::CannotInvite),
        }
    }

    fn join(&mut self, Joining { code, terms, name }: Joining) {
        let known = self.game.session().link().filter(|link| link.series == terms.series);
        let (is_host, options) =
            (known.map(|link| link.is_host), lan::guest_options::<G>(&terms, &name));
        let options = options.ok().filter(|_| !terms.is_taken);
        match (is_host, options.and_then(|it| self.linked(it, lan::guest_link(code, &terms)))) {
            (Some(true), _) => self.game.refuse(Notice::OwnCode),
            (Some(false), _) => self.use_code(code),
            (None, Some(session)) => self.displace_with(session, false, Notice::InvitationAccepted),
            (None, None) => self.game.toast(Notice::SeatTaken),
        }
    }

    fn linked(&mut self, options: G::Options, link: Link) -> Option<Session<G>> {
        let mut session = Session::new(self.game.new_id(), options).ok()?;
        session.apply(lan::set_link(link), self.game.now()).ok()?;
        Some(session)
    }

    fn hang_up(&mut self) {
        self.connection = None;
        self.game.apply(Command::SetConnected(false));
    }

    fn use_code(&mut self, code: Code) {
        if let Some(link) = self.game.session().link().cloned() {
            self.hang_up();
            self.game.apply(lan::set_link(Link { code: code.to_string(), ..link }));
        }
    }

    fn answer_about_link(&mut self, answer: Answer) {
        let Some(link) = self.game.session().link().cloned() else { return };
        match answer {
            Answer::CopyCode => self.game.emit(Effect::CopyCode(link.code)),
            Answer::NewCode => {
                let address = self.connection.as_ref().map(|it| *it.code.host().ip());
                self.game.emit(Effect::FindCode(address, None));
            }
            Answer::TryAgain => self.hang_up(),
            Answer::Withdraw => self.withdraw_invitation(),
            Answer::StopWaiting => {
                self.hang_up();
                self.game.apply(Command::SetLink(None));
                let undo = Undo::StopWaiting(self.game.session().id().clone(), link.into());
                self.game.offer_undo(Notice::NoLongerWaiting, undo);
            }
            Answer::Accept | Answer::Decline => {}
        }
    }

    fn wait_again(&mut self, link: Box<Link>) {
        if self.game.session().contest().is_assisted() {
            return self.game.refuse(Notice::HelpedSince);
        }
        self.game.apply(Command::Play);
        self.game.apply(Command::SetLink(Some(link)));
    }

    fn withdraw_invitation(&mut self) {
        let has_game_before = match &self.previous {
            Some(Previous::Empty(session)) => {
                session.link().is_none_or(|link| link.token.is_some())
            }
            saved => saved.is_some(),
        };
        if has_game_before {
            self.go_back();
        } else {
            self.start(local_options::<G>(self.restart_options()));
            self.previous = None;
        }
        self.game.emit(Effect::WithdrawToast);
    }

    pub(super) fn handle_network_event(&mut self, event: net::Event) {
        let rematch = self.connection.as_mut().and_then(|it| it.handle(&mut self.game, event));
        let Some((link, state)) = rematch else { return };
        self.begin_rematch(link);
        // The state may already have the rematch's first move.
        if self.game.session().link().is_some_and(|link| link.round == state.round) {
            self.handle_network_event(net::Event::State(state));
        }
    }

    pub(super) fn begin_rematch(&mut self, link: Link) {
        let id = self.game.new_id();
        let Some(next) = lan::rematch(self.game.session(), id, link) else { return };
        let connection = self.connection.take();
        self.game.apply(Command::SetLink(None));
        self.switch_to(next, false);
        self.connection = connection;
        self.game.toast(Notice::RematchBegins);
    }
}
