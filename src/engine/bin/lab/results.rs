//! A match's score, with the Elo difference and its 95% interval.

use std::fmt;

use pavilion_core::game::Outcome;
use pavilion_core::players::Seat;

/// The first player's points in each pair of games. The two games of an opening are far from
/// independent, so the interval is worked out over pairs.
#[derive(Default)]
pub struct Results(Vec<[f64; 2]>);

pub fn points(outcome: Outcome, seat: Seat) -> f64 {
    match outcome {
        Outcome::Won(winner) => f64::from(winner == seat),
        _ => 0.5,
    }
}

impl Results {
    pub fn add_pair(&mut self, points: [f64; 2]) {
        self.0.push(points);
    }

    fn score(&self) -> f64 {
        self.0.as_flattened().iter().sum::<f64>() / self.0.as_flattened().len() as f64
    }

    /// The sum of each pair's squared distance from the score.
    fn squares(&self) -> f64 {
        let score = self.score();
        self.0.iter().map(|[a, b]| ((a + b) / 2.0 - score).powi(2)).sum()
    }

    /// A sequential test: whether the first player is stronger by `gain` Elo or not at all, once
    /// either can be said with 5% error.
    pub fn has_gained(&self, gain: f64) -> Option<bool> {
        /// Fewer give too rough a variance.
        const LEAST_PAIRS: usize = 20;
        let (pairs, hoped) = (self.0.len() as f64, 1.0 / (1.0 + 10f64.powf(-gain / 400.0)));
        let lead = self.score() - hoped.midpoint(0.5);
        let log_odds = pairs * pairs * (hoped - 0.5) * lead / self.squares();
        (self.0.len() >= LEAST_PAIRS && log_odds.abs() >= 19f64.ln()).then_some(log_odds > 0.0)
    }

    /// Wilson's interval, which stays honest near 100%, for as many independent games as would
    /// vary as much as these pairs do.
    fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (score, pairs, squares) = (self.score(), self.0.len() as f64, self.squares());
        let spread = score * (1.0 - score);
        let games = if squares > 0.0 { spread * pairs * pairs / squares } else { pairs };
        let half = Z * (spread / games + (Z / games / 2.0).powi(2)).sqrt();
        [-half, half].map(|half| (score + Z * Z / games / 2.0 + half) / (1.0 + Z * Z / games))
    }
}

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score).max(0.0)).log10()
}

impl fmt::Display for Results {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |points| self.0.as_flattened().iter().filter(|&&game| game == points).count();
        let (score, [low, high]) = (self.score(), self.interval());
        write!(out, "+{} ={} -{}", count(1.0), count(0.5), count(0.0))?;
        write!(out, ", {:.1}% ({:.1} to {:.1})", 100.0 * score, 100.0 * low, 100.0 * high)?;
        write!(out, ", Elo {:+.0} ({:+.0} to {:+.0})", elo(score), elo(low), elo(high))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_even_match_is_called_no_gain_after_as_many_games_as_wald_gives() {
        // A pair's variance is 1/8 and 30 Elo is 4.31%, so it takes 2 ln 19 / (8 × 0.0431²) = 397 pairs.
        let even = |fours| Results([[1.0, 1.0], [1.0, 0.0], [0.0, 1.0], [0.0, 0.0]].repeat(fours));
        assert_eq!([even(99).has_gained(30.0), even(100).has_gained(30.0)], [None, Some(false)]);
        assert_eq!(Results([[1.0, 1.0], [1.0, 0.0]].repeat(10)).has_gained(30.0), Some(true));
    }

    #[test]
    fn independent_games_get_the_textbook_interval() {
        // Wilson's interval for 50 of 100 is 40.4% to 59.6%.
        let pairs = [[1.0, 1.0], [1.0, 0.0], [0.0, 1.0], [0.0, 0.0]].repeat(12);
        let results = Results([pairs, vec![[1.0, 1.0], [0.0, 0.0]]].concat());
        assert_eq!(results.to_string(), "+50 =0 -50, 50.0% (40.2 to 59.8), Elo +0 (-69 to +69)");
    }
}
