//! Commands in Play, where they move the contest.

use std::time::Duration;

use super::{Command, Denied, Origin, Session, Termination};
use crate::game::Game;
use crate::players::Seat;
use crate::tree::Illegal;

impl<G: Game> Session<G> {
    pub(super) fn change_in_play(
        &mut self,
        command: Command<G>,
        now: Duration,
    ) -> Result<(), Denied<G>> {
        match command {
            Command::Act(action) if self.would_branch_in_study() => {
                Illegal::check(self.position(), action)?;
                self.begin_study();
                self.change_in_study(command)?;
            }
            Command::Act(action) => self.act(action, now)?,
            Command::AgreeDraw if self.contest.outcome().is_some() => return Err(Denied::GameOver),
            Command::AgreeDraw if G::players(&self.options).is_some() => {
                self.contest.terminate(Termination::DrawAgreed);
                self.viewed = self.contest.head;
            }
            Command::Undo if self.is_at_head() && self.contest.termination.is_some() => {
                self.reopen(self.contest.head);
            }
            Command::Undo => match self.lone_person() {
                Some(seat) => self.take_back(seat)?,
                None => self.undo_to(self.viewed.checked_sub(1).ok_or(Denied::NothingToUndo)?),
            },
            Command::TakeBack => {
                self.take_back(self.lone_person().unwrap_or_else(|| G::turn(self.position())))?;
            }
            Command::UndoTo(index) if index >= self.viewed => return Err(Denied::NothingToUndo),
            Command::UndoTo(index) => self.undo_to(index),
            Command::Redo => self.redo()?,
            Command::Visit(node) => match self.contest.line.index_of(node) {
                Some(index) => self.viewed = index,
                None if !self.tree.contains(node) => return Err(Denied::WrongMode),
                None => {
                    self.contest.line.clone().lead_to(&self.tree, node)?;
                    self.begin_study();
                    self.change_in_study(command)?;
                }
            },
            _ => return Err(Denied::WrongMode),
        }
        Ok(())
    }

    /// Only Undo reopens a game that has its result, or that was played elsewhere.
    pub(super) fn would_branch_in_study(&self) -> bool {
        self.viewed < self.contest.head
            && (self.contest.result().is_some() || self.contest.origin == Origin::Opened)
    }

    fn act(&mut self, action: G::Action, now: Duration) -> Result<(), Denied<G>> {
        if self.remote_seat().is_some() {
            self.check_remote_act(action)?;
            self.viewed = self.contest.head;
        } else if self.outcome().is_none() && !self.is_person(G::actor(self.position(), action)) {
            return Err(Denied::NotYourTurn);
        }
        let is_going_back = self.viewed < self.contest.head;
        self.contest.play(&mut self.tree, self.viewed, action)?;
        if is_going_back {
            self.rewind_clocks(self.viewed);
            self.contest.assisted |= self.lone_person().is_some();
        }
        self.press_clock(None, now);
        self.viewed = self.contest.head;
        Ok(())
    }

    pub(super) fn take_reply(&mut self, action: G::Action, now: Duration) -> Result<(), Denied<G>> {
        let head = self.contest.head;
        self.contest.play(&mut self.tree, head, action)?;
        self.press_clock(None, now);
        if self.viewed >= head {
            self.viewed = self.contest.head;
        }
        Ok(())
    }

    fn take_back(&mut self, seat: Seat) -> Result<(), Denied<G>> {
        let own =
            self.contest.line.plies()[..self.viewed].iter().rposition(|it| it.actor() == seat);
        self.undo_to(own.ok_or(Denied::NothingToUndo)?);
        Ok(())
    }

    fn undo_to(&mut self, index: usize) {
        // Two computers would at once play on over an undo, so it only looks back.
        if !self.is_watched() && index < self.contest.head {
            self.reopen(index);
        }
        self.viewed = index;
    }

    /// Plays on from position `index`, with the clocks as they were there.
    fn reopen(&mut self, index: usize) {
        self.contest.termination = None;
        self.contest.travel_to(index);
        self.contest.assisted |= self.lone_person().is_some();
        self.rewind_clocks(index);
    }

    fn redo(&mut self) -> Result<(), Denied<G>> {
        if !self.can_redo() {
            return Err(Denied::NothingToRedo);
        }
        let line = &self.contest.line;
        let is_persons_turn = |&index: &usize| {
            self.lone_person().is_none_or(|seat| line.plies()[index].actor() == seat)
        };
        self.viewed = (self.viewed + 1..line.end()).find(is_persons_turn).unwrap_or(line.end());
        if self.viewed > self.contest.head {
            self.contest.travel_to(self.viewed);
            self.rewind_clocks(self.viewed);
        }
        Ok(())
    }
}
