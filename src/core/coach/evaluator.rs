//! What a game supplies so that it can be reviewed.

use std::fmt::Debug;

use crate::game::Game;
use crate::stop::Stop;
use crate::tree::Line;

type Action<E> = <<E as Evaluator>::Game as Game>::Action;

pub trait Evaluator: Debug + 'static {
    type Game: Game;
    /// The truth about one position, or the best guess at it.
    type Assessment: Debug + Send;
    const SCALE: Scale;

    /// What the graph measures.
    fn graph_title() -> String;
    /// Runs on a worker thread. `last` is the action that led to the position.
    fn assess(
        position: &<Self::Game as Game>::Position,
        last: Option<Action<Self>>,
        stop: &Stop,
    ) -> Self::Assessment;
    /// The graph at the last of the positions `so_far`, which run from the start.
    fn graph_point(line: &Line<Self::Game>, so_far: &[Self::Assessment]) -> GraphPoint;
    /// What was wrong with the action at `index`, if anything.
    fn finding(
        line: &Line<Self::Game>,
        index: usize,
        before: &Self::Assessment,
        after: &Self::Assessment,
    ) -> Option<Finding<Self::Game>>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// Waste, from 0 up. Infinity is a lost puzzle.
    Waste,
    /// From 0, where the second side wins, to 1, where the first does.
    Balance,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GraphPoint {
    pub value: f64,
    pub proved: bool,
    pub words: String,
}

/// A mistake, explained in the position before it.
#[derive(Clone, Debug)]
pub struct Finding<G: Game> {
    pub better: G::Action,
    /// A forced win from that position, if one is the point.
    pub line: Vec<G::Action>,
    pub sentence: String,
    pub proved: bool,
}
