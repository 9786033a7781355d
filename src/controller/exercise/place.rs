//! How far an exercise has got, so that it can go on another day.

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use serde::{Deserialize, Serialize};

/// It is stored, so its form never changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound(serialize = "Goal: Serialize", deserialize = "Goal: Deserialize<'de>"))]
pub struct Place<G: Game, Goal> {
    pub(crate) step: usize,
    /// Since the step's start, with a reply that has yet to be shown, and without a wrong move.
    pub(super) actions: Vec<G::Action>,
    /// `None` once the step is done.
    pub(super) goal: Option<Goal>,
    /// The last action has no ruling yet. It gets one on resuming, so quitting cannot take it back.
    pub(super) is_unjudged: bool,
    #[serde(default)]
    pub(super) marked: Vec<Point>,
    pub(super) was_helped: bool,
    pub(super) has_slipped: bool,
}
