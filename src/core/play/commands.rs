//! Everything that can happen to a game in progress.

use std::time::Duration;

use super::{Entry, Play, Score, Ticket};
use crate::game::{Game, Outcome};
use crate::players::Seat;

#[derive(Clone, Debug, PartialEq)]
pub enum Command<G: Game> {
    /// A person acts in the position on show.
    Act(G::Action),
    /// The computer answers [`Effect::Think`].
    Reply(Ticket, G::Action),
    /// One action back or, against the computer, back to the person's last turn.
    Undo,
    /// Back to just before the last action of the person whose turn it is.
    TakeBack,
    /// Undoes everything after the given position.
    UndoTo(usize),
    Redo,
    /// Shows another position of the history, at no cost.
    Browse(usize),
    MarkAssisted,
    SetPaused(bool),
    SetInSight(bool),
}

/// How the position on show came about.
#[derive(Clone, Debug, PartialEq)]
pub enum Motion<G: Game> {
    Forward(G::Action),
    Backward(G::Action),
    /// More than one action away, or another game.
    Leap,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect<G: Game> {
    Show(Motion<G>),
    StopThinking,
    /// The computer is to move in the position on show.
    Think(Ticket),
    /// The game has its result. Comes once in a game's life, however often its end is replayed.
    Count(Outcome, Option<Score>),
    /// Play has just reached the end.
    End(Outcome),
    Save,
}

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Denied<G: Game> {
    Rules(G::Refusal),
    GameOver,
    NotYourTurn,
    Paused,
    NothingToUndo,
    NothingToRedo,
}

impl<G: Game> Play<G> {
    pub fn apply(
        &mut self,
        command: Command<G>,
        now: Duration,
    ) -> Result<Vec<Effect<G>>, Denied<G>> {
        let (viewed, steps, assisted) = (self.viewed, self.steps, self.assisted);
        let clock_was_running = self.clock.is_running();
        let cursor = self.cursor;
        let acted = self.change(command)?;

        let mut effects = Vec::new();
        let moved = acted || self.viewed != viewed;
        if moved {
            effects.push(Effect::Show(self.motion_from(viewed)));
        }
        let ending = G::outcome(self.history.position(self.cursor));
        let live = self.in_sight && !self.paused && ending.is_none();
        self.clock.set_running(live && self.has_begun(), now);

        let computers_turn = live && !self.is_browsing() && !self.awaits_person();
        if (moved || !computers_turn) && self.thinking.take().is_some() {
            effects.push(Effect::StopThinking);
        }
        if computers_turn && self.thinking.is_none() {
            // Random, so that a late reply matches in no other game either.
            let ticket = Ticket(rand::random());
            self.thinking = Some(ticket);
            effects.push(Effect::Think(ticket));
        }

        let played = acted || self.cursor != cursor || self.steps != steps;
        if let Some(outcome) = ending.filter(|_| played) {
            // Being stuck is no result: the puzzle may yet be solved by undoing.
            if outcome != Outcome::Stuck && !std::mem::replace(&mut self.counted, true) {
                effects.push(Effect::Count(outcome, self.score(outcome, now)));
            }
            effects.push(Effect::End(outcome));
        }
        if played || self.assisted != assisted || (clock_was_running && !self.clock.is_running()) {
            effects.push(Effect::Save);
        }
        Ok(effects)
    }

    /// Changes the state, and tells whether a new action was played.
    fn change(&mut self, command: Command<G>) -> Result<bool, Denied<G>> {
        match command {
            Command::SetPaused(paused) => self.paused = paused,
            Command::SetInSight(in_sight) => self.in_sight = in_sight,
            Command::MarkAssisted => self.assisted = true,
            Command::Reply(ticket, _) if self.thinking != Some(ticket) => {}
            _ if self.paused => return Err(Denied::Paused),
            Command::Act(action) if !self.is_person(G::actor(self.position(), action)) => {
                return Err(self.outcome().map_or(Denied::NotYourTurn, |_| Denied::GameOver));
            }
            Command::Act(action) | Command::Reply(_, action) => {
                self.act(action)?;
                return Ok(true);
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
            Command::Browse(index) => self.viewed = index.min(self.history.entries().len()),
        }
        Ok(false)
    }

    fn act(&mut self, action: G::Action) -> Result<(), Denied<G>> {
        if self.outcome().is_some() {
            return Err(Denied::GameOver);
        }
        let after = G::play(self.position(), action).map_err(Denied::Rules)?;
        self.travel_to(self.viewed);
        let free = self.open_chain().is_some_and(|previous| G::continues(previous, action));
        self.history.branch(self.cursor, Entry { action, free, after });
        self.travel_to(self.cursor + 1);
        Ok(())
    }

    fn take_back(&mut self, seat: Seat) -> Result<(), Denied<G>> {
        let own = (0..self.viewed).rfind(|&index| self.history.actor(index) == seat);
        self.undo_to(own.ok_or(Denied::NothingToUndo)?);
        Ok(())
    }

    fn undo_to(&mut self, index: usize) {
        let watching = G::players(&self.options).is_some_and(|players| players.people() == 0);
        // Two computers would at once play on over an undo, so it only looks back.
        if watching || index >= self.cursor {
            self.viewed = index;
        } else {
            self.travel_to(index);
        }
    }

    fn redo(&mut self) -> Result<(), Denied<G>> {
        if !self.can_redo() {
            return Err(Denied::NothingToRedo);
        }
        let last = self.history.entries().len();
        let persons_turn = |&index: &usize| {
            self.lone_person().is_none_or(|seat| self.history.actor(index) == seat)
        };
        let target = (self.viewed + 1..last).find(persons_turn).unwrap_or(last);
        if target <= self.cursor {
            self.viewed = target;
        } else {
            self.travel_to(target);
        }
        Ok(())
    }

    /// Moves play to position `index`, paying for each undo or redo on the way.
    fn travel_to(&mut self, index: usize) {
        let cost = if index < self.cursor {
            self.chain_ended = true;
            self.assisted |= self.lone_person().is_some();
            self.cursor - index
        } else {
            self.chain_ended &= index == self.cursor;
            self.history.entries()[self.cursor..index].iter().filter(|entry| !entry.free).count()
        };
        self.steps = self.steps.saturating_add(cost as u32);
        (self.cursor, self.viewed) = (index, index);
    }

    fn motion_from(&self, viewed: usize) -> Motion<G> {
        let entries = self.history.entries();
        if self.viewed == viewed + 1 {
            Motion::Forward(entries[viewed].action)
        } else if self.viewed + 1 == viewed {
            Motion::Backward(entries[self.viewed].action)
        } else {
            Motion::Leap
        }
    }
}
