//! The searches and tables behind the coach. `docs/internals/pegs-solver.md` explains them.

mod arms;
mod bound;
mod budget;
mod goal;
mod key_set;
mod keys;
mod pagoda;
mod search;
mod table;
mod tally;
mod winning;

pub use budget::Budget;
pub use search::{Aim, Search};
pub use table::CentralTable;
pub use winning::WinningSet;
