//! Playing with a clock, and answering the offer of a draw.

use std::time::Duration;

use pavilion_core::gomoku::{Action, LEVELS, Position};
use pavilion_core::players::Seat;
use pavilion_core::session::within;
use pavilion_core::stop::Stop;

use crate::{Engine, Limit, TOP_LEVEL_TIME};

const DRAW_EFFORT: Limit = Limit::Nodes(20_000);
/// Before this many stones there has been no game to draw.
const SHORTEST_GAME: usize = 10;
/// An even game is played on until it has this many stones.
const LONG_GAME: usize = 40;

impl Engine {
    /// [`Engine::choose`], within `budget`. A generous clock leaves a level as it is.
    pub fn choose_within(
        &mut self,
        position: &Position,
        level: u8,
        budget: Duration,
        seed: u64,
        stop: &Stop,
    ) -> Option<Action> {
        within(budget, stop, |stop| {
            if level >= LEVELS && budget < TOP_LEVEL_TIME {
                // Told its time, the search shares it out and is not cut off halfway.
                self.best(position, Limit::Time(budget), seed, stop)
            } else {
                self.choose(position, level, seed, stop)
            }
        })
    }

    /// Whether the player in `seat` should take a draw.
    pub fn accepts_draw(&mut self, position: &Position, seat: Seat, stop: &Stop) -> bool {
        let has_begun = position.stones().len() >= SHORTEST_GAME;
        let Some(colour) = position.colour_of(seat).filter(|_| has_begun) else { return false };
        let chance = self.analyse(position, DRAW_EFFORT, stop).verdict.chance();
        let chance = if colour == position.to_move() { chance } else { 1.0 - chance };
        chance < if position.stones().len() < LONG_GAME { 0.25 } else { 0.55 }
    }
}
