//! Hints, the coach and automatic solving, all of which mark the game as assisted.

use pavilion_core::game::Game;
use pavilion_core::session::{Command, Denied, Mode};
use tr::tr;

use super::autoplay::Activity;
use super::status::Remark;
use super::text::denial;
use super::{Advice, Controls, Message, Page, Playable, Solver};
use crate::time::Job;

/// Why the solver was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Hint,
    Solve,
}

/// The help that one game has. Each new game begins without it.
pub struct Help<G: Game> {
    pub hint: Option<G::Action>,
    pub coached: bool,
    /// The player has been told what help costs.
    warned: bool,
}

impl<G: Game> Default for Help<G> {
    fn default() -> Self {
        Self { hint: None, coached: false, warned: false }
    }
}

impl<G: Playable> Page<G> {
    /// Whether this set-up earns a record or a tick, if it is played without help.
    pub(super) fn has_reward(&self) -> bool {
        let options = self.session.contest_options();
        G::table(options).is_some() || G::is_puzzle(options)
    }

    /// Whether help can be given now. The first time that it would cost something, it says so instead.
    pub(super) fn may_help(&mut self) -> bool {
        let costs = self.has_reward() && self.session.contest().may_score();
        if !costs || std::mem::replace(&mut self.help.warned, true) {
            return true;
        }
        self.remark = Some(Remark::Warning(match G::table(self.session.contest_options()) {
            Some(_) => tr!("With help, this game sets no record. Press again to go ahead."),
            None => tr!("With help, this puzzle earns no tick. Press again to go ahead."),
        }));
        false
    }

    pub(super) fn toggle_coach(&mut self) {
        if !G::Controls::HAS_COACH || self.session.mode() == Mode::SetUp {
            return;
        }
        self.remark = None;
        self.help.coached = !self.help.coached && self.may_help();
        if self.help.coached {
            self.apply(Command::MarkAssisted);
        }
    }

    pub(super) fn ask_advice(&mut self, need: Need) {
        let denied = match self.session.outcome() {
            _ if self.session.is_paused() => Some(Denied::Paused),
            _ if self.session.mode() == Mode::SetUp => Some(Denied::WrongMode),
            Some(_) => Some(Denied::GameOver),
            None => (!self.session.awaits_person()).then_some(Denied::NotYourTurn),
        };
        if let Some(denied) = denied {
            return self.refuse(denial::<G>(&denied));
        }
        self.remark = None;
        self.apply(Command::MarkAssisted);
        let (sender, position) = (self.sender.clone(), self.session.position().clone());
        let advised = move |advice| sender.emit(Message::Advised(need, position, advice));
        let _search = Job::start(self.solver.advise(&self.session), advised);
        self.activity = Activity::Advising { need, _search };
    }

    pub(super) fn take_advice(&mut self, need: Need, position: &G::Position, advice: Advice<G>) {
        let is_wanted =
            matches!(self.activity, Activity::Advising { need: asked, .. } if asked == need);
        if position != self.session.position() || !is_wanted {
            return;
        }
        self.activity = Activity::Idle;
        match (need, advice) {
            (_, Err(reason)) => self.remark = Some(Remark::Plain(reason)),
            (Need::Solve, Ok(line)) => self.play_solution(line),
            (Need::Hint, Ok(line)) => {
                self.help.hint = line.first().copied();
                self.remark = self.help.hint.map(|best| Remark::Plain(G::hint(position, best)));
            }
        }
    }

    pub(super) fn stop_advising(&mut self) {
        if matches!(self.activity, Activity::Advising { .. }) {
            self.activity = Activity::Idle;
        }
    }

    pub(super) fn stop_solving(&mut self) {
        if self.activity.is_playing() {
            self.activity = Activity::Idle;
        }
    }
}
