//! All that is drawn over a position, as one value, and which parts give way to which.

mod annotations;

pub use annotations::Annotations;
pub use pavilion_controller::{Highlight, Places};
use pavilion_core::coach::Kind;
use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::symmetry::Symmetry;
use pavilion_core::tree::{Judgement, Mark};

use crate::paint::marks::Verdict;

/// More ghosts than this cannot be read at a glance.
const MOST_GHOSTS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Overlay<G: Game> {
    pub hint: Option<G::Action>,
    pub highlights: Vec<Highlight>,
    /// A move that was played here, and what was wrong with it.
    pub mistake: Option<(G::Action, Kind)>,
    /// Play to come, shown as numbered ghosts.
    pub line: Vec<G::Action>,
    /// The tree's moves from here, the main one first.
    pub next: Vec<(G::Action, Option<Judgement>)>,
    pub marks: Vec<Mark>,
    /// The marks stand small beside their points, so that the pieces stay in view.
    pub marks_aside: bool,
    /// The solver's best moves, best first.
    pub candidates: Vec<Candidate<G>>,
    /// The coach is on.
    pub coached: bool,
    pub verdicts: Vec<(G::Action, Verdict)>,
    /// The point that is being typed.
    pub typed: Option<Point>,
    /// The point that waits for a second click.
    pub proposed: Option<Point>,
    /// The point that the keyboard would mark.
    pub marking: Option<Point>,
    /// The start of an arrow that has no end yet.
    pub arrow_start: Option<Point>,
    /// The learner is to mark points, so the board offers no piece.
    pub asks_for_points: bool,
    /// The answer may lie anywhere, so a board shows no close-up.
    pub needs_whole_board: bool,
    /// They would give an answer away.
    pub hides_forbidden: bool,
    /// How a square board lies.
    pub turn: Symmetry,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate<G: Game> {
    /// Short enough to fit on a point.
    pub label: String,
    /// The move, and the play expected after it.
    pub line: Vec<G::Action>,
    pub worth: Worth,
}

/// The colour of a candidate's disc. Its label says the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    Good,
    Open,
    Lost,
}

impl<G: Game> Default for Overlay<G> {
    fn default() -> Self {
        Self {
            hint: None,
            highlights: Vec::new(),
            mistake: None,
            line: Vec::new(),
            next: Vec::new(),
            marks: Vec::new(),
            marks_aside: false,
            candidates: Vec::new(),
            coached: false,
            verdicts: Vec::new(),
            typed: None,
            proposed: None,
            marking: None,
            arrow_start: None,
            asks_for_points: false,
            needs_whole_board: false,
            hides_forbidden: false,
            turn: Symmetry::default(),
        }
    }
}

impl<G: Game> Overlay<G> {
    /// What to draw while the pointer is on the action `pointed`. A line has the board to itself.
    pub fn arranged(&self, pointed: Option<G::Action>) -> Self {
        let is_pointed = |candidate: &&Candidate<G>| {
            candidate.line.len() > 1 && Some(candidate.line[0]) == pointed
        };
        let previewed = self.candidates.iter().find(is_pointed).filter(|_| self.line.is_empty());
        let line = previewed.map_or(&self.line, |candidate| &candidate.line);
        if line.is_empty() && self.mistake.is_none() {
            return self.clone();
        }
        let Self { mistake, typed, proposed, turn, .. } = *self;
        // A ring around a later ghost would seem to recommend that.
        let hint = self.hint.filter(|hint| {
            line.iter().take(MOST_GHOSTS).position(|it| it == hint).is_none_or(|at| at == 0)
        });
        let (line, highlights) = (line.iter().copied().take(MOST_GHOSTS), self.highlights.clone());
        Self {
            hint,
            highlights,
            mistake,
            typed,
            proposed,
            turn,
            line: line.collect(),
            ..Self::default()
        }
    }

    /// The actions that have something of the overlay's on their points.
    pub fn actions(&self) -> impl Iterator<Item = G::Action> {
        (self.line.iter().copied().chain(self.mistake.map(|(played, _)| played)))
            .chain(self.candidates.iter().filter_map(|candidate| candidate.line.first().copied()))
            .chain(self.next.iter().filter(|(_, sign)| sign.is_some()).map(|&(action, _)| action))
    }

    /// The points that have a mark on them. An arrow only passes by.
    pub fn marked_points(&self) -> impl Iterator<Item = Point> {
        self.marks.iter().map(Mark::place).filter(|(_, to)| to.is_none()).map(|(point, _)| point)
    }
}
