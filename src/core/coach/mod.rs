//! Finding out what went wrong in a game.

mod evaluator;
mod review;

pub use evaluator::{Evaluator, Finding, GraphPoint, Scale};
pub use review::{Assessed, Batch, Review};
