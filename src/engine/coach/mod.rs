//! Reviews and hints for Gomoku. The calls block.

mod assessment;
mod choices;
mod hint;
mod reasons;
mod review;

pub use assessment::Effort;
pub use hint::{defence_hint, hint, puzzle_hint};
pub use reasons::attack_in;
pub use review::{losing_move, review};
