//! The review of one line.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Finding, Kind};
use crate::game::{Game, Outcome};
use crate::players::Seat;
use crate::stop::Stop;
use crate::tree::Line;

/// Raised when reviews come to say something new, so that those kept in saves are made again.
const REVISION: u8 = 1;

/// How one position stands: the moves wasted in a puzzle, or else from 0 where the side that
/// begins loses to 1 where it wins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GraphPoint {
    Unknown,
    Estimate(f32),
    Proved(f32),
    /// A puzzle that can no longer be won.
    Lost,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Review<G: Game> {
    /// One for each position.
    pub graph: Vec<GraphPoint>,
    /// By the index of the action.
    pub findings: BTreeMap<usize, Finding<G>>,
    /// The number of positions that are still to be looked at.
    #[serde(skip)]
    pub remaining: usize,
    #[serde(default)]
    revision: u8,
}

impl<G: Game> Review<G> {
    pub fn before_starting(line: &Line<G>) -> Self {
        let remaining = line.end() + 1;
        let graph = vec![GraphPoint::Unknown; remaining];
        Self { graph, findings: BTreeMap::new(), remaining, revision: REVISION }
    }

    /// Whether an earlier release made it, which knew less.
    pub fn is_outdated(&self) -> bool {
        self.revision < REVISION
    }

    pub fn is_done(&self) -> bool {
        self.remaining == 0
    }

    /// Whether it could be the review of `line`. One from a file may not be.
    pub fn fits(&self, line: &Line<G>) -> bool {
        self.graph.len() == line.end() + 1 && self.findings.keys().all(|&it| it < line.end())
    }

    /// The index of the move that decided the game: the last that lost it, or else the first of
    /// the gravest kind. The winner's moves come after all of the loser's.
    pub fn decisive(&self, line: &Line<G>) -> Option<usize> {
        let outcome = G::outcome(line.position(line.end()));
        let rank = |&(&index, finding): &(&usize, &Finding<G>)| {
            let is_winners = outcome == Some(Outcome::Won(line.plies()[index].actor()));
            let order = if finding.kind == Kind::Loses { line.end() - index } else { index };
            (is_winners, finding.kind, order)
        };
        self.findings.iter().min_by_key(rank).map(|(&index, _)| index)
    }
}

/// A review that a game's solver is filling in, on a worker thread.
pub struct Reviewer<'a, G: Game> {
    pub line: &'a Line<G>,
    pub stop: &'a Stop,
    pub review: Review<G>,
    seat: Option<Seat>,
    report: &'a dyn Fn(&Review<G>),
}

impl<'a, G: Game> Reviewer<'a, G> {
    /// With a `seat`, only its moves are judged. `report` is told of each step of slow work.
    pub fn new(
        line: &'a Line<G>,
        seat: Option<Seat>,
        stop: &'a Stop,
        report: &'a dyn Fn(&Review<G>),
    ) -> Self {
        Self { line, stop, review: Review::before_starting(line), seat, report }
    }

    pub fn judges(&self, index: usize) -> bool {
        let ply = self.line.plies().get(index).filter(|ply| G::is_move(ply.action));
        ply.is_some_and(|ply| self.judges_seat(ply.actor()))
    }

    pub fn judges_seat(&self, seat: Seat) -> bool {
        self.seat.is_none_or(|judged| judged == seat)
    }

    /// Every position from `index` on has been looked at.
    pub fn reach(&mut self, index: usize) {
        // Only `finish` says that it is done.
        self.review.remaining = index.max(1);
        (self.report)(&self.review);
    }

    /// It means nothing if the work was stopped.
    pub fn finish(self) -> Review<G> {
        Review { remaining: 0, ..self.review }
    }
}
