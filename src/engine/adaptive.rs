//! The level that follows its opponent's results, so that games stay close.

use std::cmp::Ordering;

use crate::level::Level;
use crate::search::Limit;

const STRONGEST: f32 = 5.0;
const FIRST_STEP: f32 = 0.8;
const SMALLEST_STEP: f32 = 0.1;
/// What a step is multiplied by when the results turn, and when they run on.
const NARROWING: f32 = 0.55;
const WIDENING: f32 = 1.5;
/// So many like results in a row make a run.
const RUN: usize = 3;
/// The nodes at strength 4, and how many times as many the strongest has.
const NODES: (f32, f32) = (4500.0, 40.0);
const LEAST_ALERTNESS: f64 = 0.25;

/// From 0 to 5. At 1 to 4 it plays as those levels do.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Strength(pub f32);

impl Strength {
    /// Each result is the opponent's, oldest first: `Greater` for a win.
    pub fn after(results: impl IntoIterator<Item = Ordering>) -> Self {
        let (mut strength, mut step, mut last, mut run) = (1.0, FIRST_STEP, None, 0);
        for result in results.into_iter().filter(|result| result.is_ne()) {
            if last.replace(result).is_some_and(|last| last != result) {
                (step, run) = ((step * NARROWING).max(SMALLEST_STEP), 0);
            }
            run += 1;
            if run >= RUN {
                step = (step * WIDENING).min(FIRST_STEP);
            }
            strength = (strength + step * f32::from(result as i8)).clamp(0.0, STRONGEST);
        }
        Self(strength)
    }

    /// The level for one move. Between two levels, `draw` from 0 to 1 picks one.
    pub(crate) fn level(self, draw: f32) -> Level {
        match self.0 {
            ..1.0 => {
                let alertness = LEAST_ALERTNESS + (1.0 - LEAST_ALERTNESS) * f64::from(self.0);
                Level { novice: Some(alertness), ..Level::numbered(1) }
            }
            4.0.. => {
                let nodes = NODES.0 * NODES.1.powf(self.0 - 4.0);
                Level { limit: Limit::Nodes(nodes as u64), ..Level::numbered(4) }
            }
            // One weak move can lose a game, so they must be rarer than their share.
            _ => Level::numbered(self.0 as u8 + u8::from(draw < self.0.fract().sqrt())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_closes_in_on_a_player_of_any_strength_within_fifteen_games() {
        for player in (1..50).map(|tenths| tenths as f32 / 10.0 + 0.01) {
            let mut results = Vec::new();
            for _ in 0..15 {
                results.push(player.total_cmp(&Strength::after(results.clone()).0));
            }
            let Strength(strength) = Strength::after(results);
            assert!((strength - player).abs() < 0.25, "{strength} for {player}");
        }
    }

    #[test]
    fn it_follows_a_player_who_improves_and_ignores_draws() {
        let settled = [Ordering::Greater, Ordering::Less].repeat(10);
        let after = |more: &[Ordering]| Strength::after([&settled, more].concat()).0;
        assert_eq!(after(&[Ordering::Equal; 3]), after(&[]));
        assert!(after(&[Ordering::Greater; 7]) > after(&[]) + 1.5);
    }
}
