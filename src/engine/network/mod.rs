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

use bytemuck::zeroed_box;
pub use evaluator::Evaluator;
pub use lanes::WIDTH;
use pavilion_core::gomoku::{Colour, Rule};

use self::head::Head;
use self::lanes::{Lanes, ONE};
use self::parameters::{Parameters, RoleParameters};
use self::rounds::Round;
use self::rows::{Numbering, ROWS};

pub const ROUNDS: usize = 2;

/// What moves are ordered for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// The best move.
    Play,
    /// The move that starts a forced win, supposing that there is one.
    Proof,
}

/// The weights for one colour to move.
struct Network {
    numbering: Numbering,
    role: &'static Role,
}

/// The weights of one role, laid out for play.
struct Role {
    rows: Box<[Lanes; ROWS]>,
    rounds: [Round; ROUNDS],
    head: Head,
}

impl Network {
    fn of(rule: Rule, mover: Colour) -> &'static Self {
        static NETWORKS: [[OnceLock<Network>; 2]; 2] =
            [const { [const { OnceLock::new() }; 2] }; 2];
        static ROLES: [OnceLock<Box<Role>>; 3] = [const { OnceLock::new() }; 3];
        let (restricted, role) = (rule.restricts(Colour::Black), parameters::role(rule, mover));
        NETWORKS[usize::from(restricted)][mover as usize].get_or_init(|| Self {
            numbering: Numbering::new(rule, mover),
            role: ROLES[role].get_or_init(|| Role::read(role).into()),
        })
    }
}

impl Role {
    fn read(role: usize) -> Self {
        let parameters = RoleParameters::built_in(role);
        let mut rows: Box<[Lanes; _]> = zeroed_box();
        for ((number, terms), row) in rows::terms().enumerate().zip(&mut *rows) {
            let floats = parameters.row(Parameters::built_in_row(number), &terms);
            *row = Lanes::rounded(floats, ONE.into());
        }
        Self { rows, rounds: parameters.rounds.each_ref().map(Round::new), head: parameters.head }
    }
}
