//! The computer's three levels of play.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::analysis::{CAUTIOUS, Choice, PASSES, ranked, weighed_moves};
use super::position::Position;
use super::search::{Budget, Search};
use crate::grid::Point;
use crate::stop::Stop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Plays by eye: it builds and blocks lines, but now and then overlooks a threat.
    Easy = 1,
    /// Never misses a block, and sees most forks.
    Medium,
    /// Perfect where [`Setup::is_solved_quickly`](super::Setup::is_solved_quickly), else Hard.
    Top,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Top];

    /// Part of the record tables' keys. It goes up when the levels' strength changes.
    pub(super) const REVISION: u8 = 1;

    /// The level that [`Controller::Computer`](crate::players::Controller::Computer) names.
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|&level| level as u8 == number)
    }
}

/// The computer's move, which depends only on the arguments. `None` if the game is over or `stop`
/// was raised.
pub fn choose(position: &Position, level: Level, seed: u64, stop: &Stop) -> Option<Point> {
    // Mixing the move number in lets one seed serve a whole game.
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    chance.set_stream(position.empty_count().into());

    let perfect = position.setup().is_solved_quickly();
    // The percentage by which a move's appeal may be misjudged, and how many searches check it.
    let (whim, searches) = match level {
        Level::Easy => (300, usize::from(chance.random_bool(0.6))),
        Level::Medium => (150, 1 + usize::from(chance.random_bool(0.8))),
        Level::Top => (if perfect { 150 } else { 15 }, PASSES.len()),
    };
    let mut moves =
        weighed_moves(position, if level == Level::Easy { CAUTIOUS / 2 } else { CAUTIOUS });
    for (_, weight) in &mut moves {
        *weight *= chance.random_range(100..=100 + whim);
    }
    // No level overlooks a line of its own that it can finish.
    if let Some(last) = moves.iter().position(|(candidate, _)| candidate.next.ending().is_some()) {
        moves = vec![moves.swap_remove(last)];
    }
    let moves = ranked(moves);

    let budget = if perfect { Budget::UNLIMITED } else { Budget::seconds(1) };
    let mut search = Search::new(budget, stop);
    let choice = Choice::make(&mut search, position.turn(), &moves, &PASSES[..searches]);
    choice.best.filter(|_| !stop.is_raised()).map(|best| best.point)
}
