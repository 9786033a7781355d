//! A set is problems in order, with a name. It can be solved, printed, given as homework and saved
//! as a file. Nothing here is particular to one game but [`book`] and the games' [`Solver`]s.

mod answers;
pub mod book;
mod class;
pub mod file;
mod problem;
mod set;
mod solver;
mod task;

pub use answers::{Answers, Attempt, Outcome};
pub use class::{Class, CommonMistake};
pub use problem::{Origin, Problem, Start, Style};
pub use set::{MOST_PROBLEMS, Paper, Set, Sheet};
pub use solver::{Check, Points, Solution, Solver, check, fours_after};
pub use task::Task;
