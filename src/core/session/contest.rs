//! The game that is being played: its line, how far play has reached, and what it has cost.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Clock, Clocks};
use crate::game::{Game, Outcome};
use crate::players::Seat;
use crate::tree::{GameTree, Illegal, Line};

/// Where a game came from. Only one that was played here from its start counts for anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    #[default]
    Played,
    /// Its start was set up by the player.
    SetUp,
    /// It goes on from a position of another game.
    Continued,
    /// It was played elsewhere.
    Opened,
}

/// Whether the game has gone to the records and tallies, which take each game once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Counted {
    #[default]
    No,
    As(Outcome),
    /// A save of version 1 says that it was, but not with which result.
    Unknown,
}

/// An end that is not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Termination {
    /// This seat has lost.
    OutOfTime(Seat),
    DrawAgreed,
}

impl Termination {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::OutOfTime(seat) => Outcome::Won(seat.other()),
            Self::DrawAgreed => Outcome::Draw,
        }
    }
}

/// Wherever a method takes `now`, it is a reading of any clock that never goes back.
#[derive(Clone, Debug)]
pub struct Contest<G: Game> {
    pub(crate) origin: Origin,
    /// Actions after the head were undone, and can be redone.
    pub(crate) line: Line<G>,
    /// The position that play has reached.
    pub(crate) head: usize,
    /// The indices of the actions that carried a chain on at no cost, in order.
    pub(crate) chained: Vec<usize>,
    /// An undo has ended the chain that the last action was part of.
    pub(crate) chain_ended: bool,
    pub(crate) steps: u32,
    pub(crate) clock: Clock,
    pub(crate) clocks: Clocks,
    /// It ends the game at the head.
    pub(crate) termination: Option<Termination>,
    pub(crate) assisted: bool,
    pub(crate) counted: Counted,
}

impl<G: Game> Contest<G> {
    /// A contest that has reached the end of `line`.
    pub(crate) fn along(line: Line<G>, origin: Origin) -> Self {
        let chained: Vec<usize> =
            (0..line.end()).filter(|&index| line.plies()[index].continues).collect();
        Self {
            origin,
            head: line.end(),
            steps: (line.end() - chained.len()) as u32,
            line,
            chained,
            chain_ended: false,
            clock: Clock::default(),
            clocks: Clocks::default(),
            termination: None,
            assisted: false,
            counted: Counted::No,
        }
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn line(&self) -> &Line<G> {
        &self.line
    }

    pub fn head(&self) -> usize {
        self.head
    }

    /// The position that play has reached.
    pub fn position(&self) -> &G::Position {
        self.line.position(self.head)
    }

    /// The actions that are played and not undone.
    pub fn actions(&self) -> impl Iterator<Item = G::Action> {
        self.line.actions(self.head)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        G::outcome(self.position()).or(self.termination.map(Termination::outcome))
    }

    pub fn termination(&self) -> Option<Termination> {
        self.termination
    }

    pub fn clocks(&self) -> &Clocks {
        &self.clocks
    }

    /// Being stuck is no result: the puzzle may yet be solved by undoing.
    pub fn result(&self) -> Option<Outcome> {
        self.outcome().filter(|&outcome| outcome != Outcome::Stuck)
    }

    /// Whether anything has been played, undone or not.
    pub fn has_begun(&self) -> bool {
        self.line.end() > 0 || self.steps > 0 || self.termination.is_some()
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

    /// A puzzle that is stuck was only lost, however it has been studied since.
    pub fn shows_assistance(&self) -> bool {
        self.assisted && self.outcome() != Some(Outcome::Stuck)
    }

    /// Whether a first result without help is still to come.
    pub fn may_score(&self) -> bool {
        !self.assisted && self.counted == Counted::No && self.origin == Origin::Played
    }

    /// The moves that `seat` has made.
    pub fn moves_of(&self, seat: Seat) -> u32 {
        let played = self.line.plies()[..self.head].iter();
        played.filter(|ply| ply.actor() == seat && G::is_move(ply.action)).count() as u32
    }

    /// Plays `action` in position `index`, paying for the way there. What followed stays in the
    /// tree, as a branch.
    pub(super) fn play(
        &mut self,
        tree: &mut GameTree<G>,
        index: usize,
        action: G::Action,
    ) -> Result<(), Illegal<G>> {
        if self.termination.is_some() {
            return Err(Illegal::GameOver);
        }
        let node = self.line.play(tree, index, action)?;
        tree.put_first(node);
        self.travel_to(index);
        let is_free = !self.chain_ended && self.line.plies()[index].continues;
        self.chained.retain(|&chained| chained != index && chained < self.line.end());
        if is_free {
            self.chained.insert(self.chained.partition_point(|&other| other < index), index);
        }
        self.travel_to(index + 1);
        Ok(())
    }

    /// Moves play to position `index`, paying for each undo or redo on the way.
    pub(super) fn travel_to(&mut self, index: usize) {
        let cost = if index < self.head {
            self.chain_ended = true;
            self.head - index
        } else {
            self.chain_ended &= index == self.head;
            (self.head..index).filter(|index| self.chained.binary_search(index).is_err()).count()
        };
        self.steps = self.steps.saturating_add(cost as u32);
        self.head = index;
    }

    pub(super) fn terminate(&mut self, termination: Termination) {
        self.truncate(self.head);
        self.termination = Some(termination);
        if let Termination::OutOfTime(seat) = termination {
            self.clocks.set(seat, Duration::ZERO);
        }
    }

    /// Gives up the undone actions after position `index`.
    pub(super) fn truncate(&mut self, index: usize) {
        self.line.truncate(index);
        self.chained.retain(|&chained| chained < index);
    }
}
