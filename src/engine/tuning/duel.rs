//! Quick games between two sets of search margins, and the tuning that is built on them.

use std::time::Duration;

use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{Action, Position, Rule};
use pavilion_core::players::Seat;
use pavilion_core::stop::Stop;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::openings::random_opening;
use super::self_play::LONGEST_GAME;
use crate::board::{Board, Threat};
use crate::engine::action;
use crate::search::score::PROVED;
use crate::search::{Budget, Limit, Margins, Search, Style, Table};

const TABLE_BYTES: usize = 4 << 20;
/// How many of its steps a margin moves, at the start, when a pair of games is won outright.
const FIRST_RATE: f32 = 0.06;

/// The points that the first of `sides` scores from one opening, with each colour.
/// Games go by the clock, since margins change what a node costs.
pub fn duel(sides: [Margins; 2], rule: Rule, time: Duration, seed: u64) -> [f64; 2] {
    let opening = random_opening(rule, seed);
    Seat::BOTH.map(|seat| {
        let sides = Seat::BOTH.map(|other| sides[usize::from(other != seat)]);
        match play(opening.clone(), sides, time) {
            Outcome::Won(winner) => f64::from(winner == seat),
            _ => 0.5,
        }
    })
}

/// One round of simultaneous perturbation: nudges every margin at random, plays the result against
/// the opposite nudge, and moves toward the winner. `progress` runs from 0 to 1 over the tuning.
pub fn improve(margins: &mut Margins, rule: Rule, time: Duration, seed: u64, progress: f32) {
    let mut random = ChaCha8Rng::seed_from_u64(!seed);
    let nudge: Vec<f32> =
        Margins::STEPS.iter().map(|&step| if random.random() { step } else { -step }).collect();
    let nudged = |mut margins: Margins, by: f32| {
        margins.values_mut().iter_mut().zip(&nudge).for_each(|(value, step)| *value += by * step);
        margins
    };
    let points = duel([nudged(*margins, 1.0), nudged(*margins, -1.0)], rule, time, seed);
    let lead = (points[0] + points[1] - 1.0) as f32;
    *margins = nudged(*margins, lead * FIRST_RATE * (1.0 - 0.8 * progress));
}

fn play(opening: Position, sides: [Margins; 2], time: Duration) -> Outcome {
    let mut tables = Seat::BOTH.map(|_| Table::new(TABLE_BYTES));
    play_out(opening, Some(LONGEST_GAME), |position| {
        let (seat, board) = (position.turn(), Board::new(position));
        let is_forced = board.tally(board.to_move().other()).has(Threat::Five);
        let table = &mut tables[seat as usize];
        table.begin_search();
        let budget = Budget::new(Limit::Time(time), &Stop::default());
        let mut search = Search::new(board, table, budget, Style::BEST);
        search.set_margins(sides[seat as usize]);
        Some(match (!is_forced).then(|| search.run()) {
            None => action(search.choose()),
            Some(found) if found.score >= PROVED => Action::Resign(seat.other()),
            Some(found) => action(found.best),
        })
    })
}

/// Plays to the end. A side that gives no legal action loses.
pub fn play_out(
    mut position: Position,
    draw_after: Option<usize>,
    mut choose: impl FnMut(&Position) -> Option<Action>,
) -> Outcome {
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
        if draw_after.is_some_and(|stones| position.stones().len() >= stones) {
            return Outcome::Draw;
        }
        match choose(&position).and_then(|action| position.play(action).ok()) {
            Some(next) => position = next,
            None => return Outcome::Won(position.turn().other()),
        }
    }
}
