//! The scale that positions are scored on, from the side to move.

/// Estimates are log-odds of winning, times [`PER_LOG_ODDS`]. Proofs lie beyond them.
pub type Score = i32;

pub const PER_LOG_ODDS: f32 = 200.0;

pub const INFINITE: Score = 31_000;
const FIVE: Score = 30_000;
/// This and above is a proved win.
pub const PROVED: Score = FIVE - 1000;
/// Every reply near the stones loses, but the far ones have not been tried.
pub const ALL_BUT_PROVED: Score = 20_000;
/// No estimate goes beyond this.
pub const ESTIMATE_LIMIT: Score = 6000;

pub fn win_in(plies: i32) -> Score {
    FIVE - plies
}

pub fn loss_in(plies: i32) -> Score {
    plies - FIVE
}

/// The plies to the end of the game, if the score is a proof.
pub fn plies_to_end(score: Score) -> Option<i32> {
    (score.abs() >= PROVED).then(|| FIVE - score.abs())
}

/// The same score, counted from `plies` further down the line.
pub fn seen_from(score: Score, plies: i32) -> Score {
    if score.abs() >= PROVED { score + plies * score.signum() } else { score }
}

/// The expected result, from 0 for a loss to 1 for a win.
pub fn chance(score: Score) -> f32 {
    1.0 / (1.0 + (-(score as f32) / PER_LOG_ODDS).exp())
}
