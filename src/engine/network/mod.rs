//! A small network that judges a position and orders its moves.
//!
//! Each vacant point where something can be made has features: the clipped sum of a row for each
//! of its four lines and one for each colour's pattern there. The points then tell each other
//! along their lines what they have, for a few [`rounds`]. The features' totals and peaks feed a
//! [`head`], which gives the position's worth and a query that scores each point.

mod evaluator;
pub mod floats;
pub mod head;
mod lanes;
pub mod parameters;
pub mod rounds;
pub mod rows;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub use evaluator::Evaluator;
pub use lanes::WIDTH;
use pavilion_core::gomoku::{Colour, Rule};

use self::head::Head;
use self::lanes::{Lanes, ONE};
use self::parameters::Parameters;
use self::rounds::Round;
use self::rows::{Numbering, ROWS};
use crate::board::boxed;

pub const ROUNDS: usize = 2;

/// What moves are ordered for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// The best move.
    Play,
    /// The move that starts a forced win, supposing that there is one.
    Proof,
}

/// The weights for one colour to move, laid out for play.
struct Network {
    numbering: Numbering,
    rows: Box<[Lanes; ROWS.next_power_of_two()]>,
    rounds: [Round; ROUNDS],
    head: Box<Head>,
}

impl Network {
    fn of(rule: Rule, mover: Colour) -> &'static Self {
        static NETWORKS: [[OnceLock<Network>; 2]; 2] =
            [const { [const { OnceLock::new() }; 2] }; 2];
        let restricted = rule.restricts(Colour::Black);
        NETWORKS[usize::from(restricted)][mover as usize].get_or_init(|| Self::read(rule, mover))
    }

    fn read(rule: Rule, mover: Colour) -> Self {
        let (parameters, role) = (Parameters::built_in(), parameters::role(rule, mover));
        let rows = rows::terms().enumerate();
        let rows =
            rows.map(|(row, terms)| Lanes::rounded(parameters.row(role, row, &terms), ONE.into()));
        Self {
            numbering: Numbering::new(rule, mover),
            rows: boxed(rows.chain(std::iter::repeat(Lanes::ZERO))),
            rounds: parameters.roles[role].rounds.each_ref().map(Round::new),
            head: Box::new(parameters.roles[role].head),
        }
    }
}
