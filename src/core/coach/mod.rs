//! What a review or a hint finds, as types. Each game has its own reasons, and only the app has words.

mod finding;
mod review;

pub use finding::{Finding, Hint, Kind};
pub use review::{GraphPoint, Review, Reviewer};
