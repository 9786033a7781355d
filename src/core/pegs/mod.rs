//! Peg solitaire: boards, rules, notation and a coach.
//!
//! A *jump* removes one peg. A *move* is a chain of jumps by one peg, and is what par counts.
//!
//! ```
//! use pavilion_core::game::Game;
//! use pavilion_core::pegs::{Answer, Budget, Coach, Figure, Options, Pegs};
//!
//! let cross = Pegs::start(&Options::figure(Figure::Cross)).unwrap();
//! let Answer::Solved(solution) = Coach::default().solve(&cross, None, &Budget::default()) else {
//!     panic!("every figure has a solution");
//! };
//! assert_eq!(solution.chains().count(), usize::from(solution.moves.count()));
//! ```

mod board;
mod book;
mod coach;
mod diagram;
mod figure;
mod holes;
mod lattice;
mod layout;
mod notation;
mod options;
mod package;
mod pattern;
mod position;
mod problem;
mod random;
mod reason;
mod review;
mod rules;
mod solution;
mod solver;

pub use board::{Board, MOST_HOLES};
pub use book::{finishes, par, remake_book};
pub use coach::{Answer, Coach, LastWinnable, Verdict};
pub use diagram::{BadDiagram, LONGEST_DIAGRAM};
pub use figure::{Figure, Grade};
pub use holes::{Holes, SHEET};
pub use lattice::Lattice;
pub use notation::BadInput;
pub use options::{Options, Start};
pub use package::{Package, ReadyPackage};
pub use position::{Jump, Position, Refusal};
pub use problem::Problem;
pub use reason::{Loss, Reason};
pub use review::review;
pub use rules::Pegs;
pub use solution::{Chain, Moves, Solution};
pub use solver::{Budget, WinningSet};
