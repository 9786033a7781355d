//! A seat that is played on another computer: what it forbids here, and how its moves arrive.

use std::time::Duration;

use super::{Command, Denied, Link, Mode, Session, State, Termination};
use crate::game::Game;
use crate::players::Seat;
use crate::tree::Illegal;

/// What the other computer's news changes in the contest.
#[derive(Clone, Debug, PartialEq)]
pub struct Update<G: Game> {
    /// How many of the played actions stay. The rest become a branch.
    pub keep: usize,
    /// What follows them, each with the time that it left its player.
    pub actions: Vec<(G::Action, Option<Duration>)>,
    pub termination: Option<Termination>,
    /// What the other player's clock shows now.
    pub left: Option<Duration>,
}

impl<G: Game> Session<G> {
    pub fn remote_seat(&self) -> Option<Seat> {
        G::players(&self.options)?.remote()
    }

    /// `None` in a local game, and in one whose other computer has been given up.
    pub fn link(&self) -> Option<&Link> {
        self.link.as_ref()
    }

    pub fn is_connected(&self) -> bool {
        self.connected
    }

    /// Hints, the coach, Study and review are off while a game against another computer lasts.
    pub fn allows_help(&self) -> bool {
        self.link.is_none() || self.contest.outcome().is_some()
    }

    /// Refuses what one player cannot decide alone, and help.
    pub(super) fn check_remote(&self, command: &Command<G>) -> Result<(), Denied<G>> {
        if self.remote_seat().is_none() || self.mode() != Mode::Play {
            return Ok(());
        }
        let is_off_line = |node| self.contest.line.index_of(node).is_none();
        match *command {
            Command::Study | Command::SetUp(_) | Command::MarkAssisted if !self.allows_help() => {
                Err(Denied::NoHelp)
            }
            Command::Visit(node) if is_off_line(node) && !self.allows_help() => Err(Denied::NoHelp),
            Command::SetPaused(true)
            | Command::AgreeDraw
            | Command::Undo
            | Command::TakeBack
            | Command::UndoTo(_) => Err(Denied::NotAlone),
            _ => Ok(()),
        }
    }

    /// A resignation needs no connection, so that a player can always end a game.
    pub(super) fn check_remote_act(&self, action: G::Action) -> Result<(), Denied<G>> {
        let (position, remote) = (self.contest.position(), self.remote_seat());
        let actor = G::actor(position, action);
        let resigns = || {
            let outcome = Illegal::<G>::check(position, action).ok().and_then(|it| G::outcome(&it));
            !G::is_move(action) && outcome.is_some()
        };
        match () {
            () if self.contest.outcome().is_some() => Err(Denied::GameOver),
            () if Some(actor) != remote && resigns() => Ok(()),
            () if !self.connected => Err(Denied::NotConnected),
            () if Some(actor) == remote => Err(Denied::OpponentsTurn),
            () if !self.is_at_head() => Err(Denied::LookingBack),
            () => Ok(()),
        }
    }

    /// Changes nothing unless every action is legal.
    pub(super) fn follow(&mut self, update: Update<G>, now: Duration) -> Result<(), Denied<G>> {
        let Update { keep, actions, termination, left } = update;
        let remote = self.remote_seat().filter(|_| keep <= self.contest.head);
        let remote = remote.ok_or(Denied::WrongMode)?;
        let mut position = self.contest.line.position(keep).clone();
        for &(action, _) in &actions {
            position = Illegal::check(&position, action)?;
        }
        let was_at_head = self.is_at_head();
        self.contest.termination = None;
        if keep < self.contest.head {
            self.contest.travel_to(keep);
            self.contest.truncate(keep);
            self.rewind_clocks(keep);
        }
        for (action, stated) in actions {
            self.contest.play(&mut self.tree, self.contest.head, action)?;
            self.press_clock(stated, now);
        }
        if let Some(left) = left {
            self.contest.clocks.set(remote, left.min(self.noted_time(remote, self.contest.head)));
        }
        if let Some(termination) = termination.filter(|_| self.contest.outcome().is_none()) {
            self.contest.terminate(termination);
        }
        let is_on_show_gone = self.mode() == Mode::Play && self.viewed > self.contest.head;
        if was_at_head || is_on_show_gone || self.mode() != Mode::Play && !self.allows_help() {
            (self.state, self.viewed) = (State::Play, self.contest.head);
        }
        Ok(())
    }

    /// Only who plays may differ.
    pub(super) fn reseat(&mut self, options: G::Options) -> Result<(), Denied<G>> {
        if G::start(&options).ok().as_ref() != Some(self.contest.line.position(0)) {
            return Err(Denied::BadSetUp);
        }
        self.options = options;
        Ok(())
    }
}
