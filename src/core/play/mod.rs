//! One game in progress, as a pure state machine: commands and the time go in, effects come out.

mod clock;
mod commands;
mod history;
mod id;
mod save;

use std::time::Duration;

use clock::Clock;
pub use commands::{Command, Denied, Effect, Motion};
pub use history::{Entry, History};
pub use id::GameId;
pub use save::BadSave;

use crate::game::{BadSetup, Game, Outcome};
use crate::players::{Controller, Seat};

/// Names one request to think. A reply with any other ticket is stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u64);

/// What a finished game offers to its record table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub table: String,
    /// Steps in a puzzle, or the winner's moves. Fewer is better.
    pub value: u32,
    pub time: Duration,
}

/// Wherever a method takes `now`, it is a reading of any clock that never goes back.
#[derive(Clone, Debug)]
pub struct Play<G: Game> {
    id: GameId,
    options: G::Options,
    history: History<G>,
    /// The position that play has reached. Actions after it were undone and can be redone.
    cursor: usize,
    /// The position on show, which differs from the cursor while browsing.
    viewed: usize,
    steps: u32,
    /// An undo has ended the chain that the last action was part of.
    chain_ended: bool,
    clock: Clock,
    assisted: bool,
    /// The result has gone to the records and tallies, which take each game once.
    counted: bool,
    paused: bool,
    in_sight: bool,
    /// The request to think that is awaiting its reply.
    thinking: Option<Ticket>,
}

impl<G: Game> Play<G> {
    /// A new game, out of sight until told otherwise.
    pub fn new(id: GameId, options: G::Options) -> Result<Self, BadSetup> {
        let history = History::new(&options)?;
        Ok(Self::starting(id, options, history))
    }

    fn starting(id: GameId, options: G::Options, history: History<G>) -> Self {
        Self {
            id,
            history,
            options,
            cursor: 0,
            viewed: 0,
            steps: 0,
            chain_ended: false,
            clock: Clock::default(),
            assisted: false,
            counted: false,
            paused: false,
            in_sight: false,
            thinking: None,
        }
    }

    /// The same game under another ID, so that it is saved apart from the original.
    pub fn forked(self, id: GameId) -> Self {
        Self { id, ..self }
    }

    /// A new, assisted game that has reached the position on show.
    pub fn retried(&self, id: GameId) -> Self {
        let history = self.history.until(self.viewed);
        let steps = history.entries().iter().filter(|entry| !entry.free).count() as u32;
        let (cursor, viewed) = (self.viewed, self.viewed);
        Self {
            cursor,
            viewed,
            steps,
            assisted: true,
            ..Self::starting(id, self.options.clone(), history)
        }
    }

    /// A game that was played elsewhere, which counts for nothing here.
    pub fn imported(
        id: GameId,
        options: G::Options,
        actions: &[G::Action],
    ) -> Result<Self, BadSetup> {
        let mut play = Self::new(id, options)?;
        play.counted = true;
        for &action in actions {
            play.apply(Command::Act(action), Duration::ZERO)
                .map_err(|denied| BadSetup(format!("{denied:?}")))?;
        }
        Ok(play)
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn options(&self) -> &G::Options {
        &self.options
    }

    pub fn history(&self) -> &History<G> {
        &self.history
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn viewed(&self) -> usize {
        self.viewed
    }

    pub fn is_browsing(&self) -> bool {
        self.viewed != self.cursor
    }

    /// The position on show.
    pub fn position(&self) -> &G::Position {
        self.history.position(self.viewed)
    }

    /// The action that led to the position on show.
    pub fn last_action(&self) -> Option<G::Action> {
        Some(self.history.entries()[self.viewed.checked_sub(1)?].action)
    }

    /// The last action, if the next could still continue its chain at no cost.
    pub fn open_chain(&self) -> Option<G::Action> {
        self.last_action().filter(|_| !self.chain_ended && !self.is_browsing())
    }

    /// How the position on show ends the game, if it does.
    pub fn outcome(&self) -> Option<Outcome> {
        G::outcome(self.position())
    }

    /// Moves, undos and redos so far. It never goes down.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn elapsed(&self, now: Duration) -> Duration {
        self.clock.elapsed(now)
    }

    pub fn is_clock_running(&self) -> bool {
        self.clock.is_running()
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The ticket that the computer's reply must carry, while it is thinking.
    pub fn awaited_reply(&self) -> Option<Ticket> {
        self.thinking
    }

    /// Whether anything has been played, undone or not.
    pub fn has_begun(&self) -> bool {
        !self.history.entries().is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.viewed < self.history.entries().len()
    }

    /// What moves for the side whose turn it is on show. `None` in a puzzle.
    pub fn controller(&self) -> Option<&Controller> {
        Some(&G::players(&self.options)?[G::turn(self.position())].controller)
    }

    /// Whether a person may move in the position on show.
    pub fn awaits_person(&self) -> bool {
        self.outcome().is_none() && self.is_person(G::turn(self.position()))
    }

    fn is_person(&self, seat: Seat) -> bool {
        G::players(&self.options).is_none_or(|players| players[seat].is_person())
    }

    fn lone_person(&self) -> Option<Seat> {
        G::players(&self.options)?.lone_person()
    }

    fn score(&self, outcome: Outcome, now: Duration) -> Option<Score> {
        let value = match outcome {
            _ if self.assisted => return None,
            Outcome::Solved => self.steps,
            Outcome::Won(seat) if self.lone_person() == Some(seat) => {
                (0..self.cursor).filter(|&index| self.history.actor(index) == seat).count() as u32
            }
            _ => return None,
        };
        Some(Score { table: G::table(&self.options)?, value, time: self.elapsed(now) })
    }
}
