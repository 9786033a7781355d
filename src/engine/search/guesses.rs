//! How much work each move of a proof-number search is thought to need, before it is tried.

use rustc_hash::FxHashMap;

use super::score::PER_LOG_ODDS;
use super::table::{Effort, Table};
use super::{Search, rough};
use crate::board::{Cell, CellSet, Shape, Threat};
use crate::network::Aim;

/// Trying so few defences costs less than judging them.
const FEW_DEFENCES: usize = 3;

/// A move, and the effort left after it as the side that replies sees it.
pub type Child = (Cell, Effort);

/// The moves to consider in a position, with what is known or guessed of each.
#[derive(Default)]
pub struct Expansion {
    pub children: Vec<Child>,
    /// The plies that all other moves lose in.
    pub plies_of_others: i32,
    /// The defender faces no threat, and may also pass.
    pub is_free: bool,
    /// The guess for an attack that has won in a position nearby.
    pub killer_cost: u32,
}

impl Expansion {
    /// With every move taken to be as easy as can be.
    pub fn unjudged(moves: CellSet) -> Self {
        let children = moves.into_iter().map(|cell| (cell, effort(1, 1))).collect();
        Self { children, killer_cost: 1, ..Self::default() }
    }

    /// For a defender who faces no threat.
    pub fn with_pass(mut self) -> Self {
        self.children.push((Cell::NONE, effort(5, 10)));
        Self { is_free: true, ..self }
    }
}

fn effort(mover: u32, opponent: u32) -> Effort {
    Effort { mover, opponent, plies: 0 }
}

/// The search comes back to a position many times, and expanding it is most of the work.
pub struct Expansions {
    kept: FxHashMap<u64, Expansion>,
    /// All are forgotten when there are so many.
    most: usize,
}

impl Expansions {
    /// They take about a sixth as much memory as the `table`.
    pub fn beside(table: &Table) -> Self {
        Self { kept: FxHashMap::default(), most: (table.bytes() / 2400).max(1 << 11) }
    }

    pub fn take(&mut self, key: u64) -> Option<Expansion> {
        self.kept.remove(&key)
    }

    pub fn keep(&mut self, key: u64, expansion: Expansion) {
        if self.kept.len() >= self.most {
            self.kept.clear();
        }
        self.kept.insert(key, expansion);
    }
}

impl Search<'_> {
    /// Those of `moves` that are allowed.
    pub(super) fn expand(&mut self, moves: CellSet, is_attack: bool) -> Expansion {
        let moves = self.board.allowed(moves);
        if moves.len() <= if is_attack { 1 } else { FEW_DEFENCES } {
            return Expansion::unjudged(moves);
        }
        let (odds, appeals) = self.opinion(moves, is_attack);
        let top_appeal = appeals.iter().map(|&(_, appeal)| appeal).max().unwrap_or(0);
        // Bounded, since the odds can be far out where a long win ends on a forbidden point.
        let hardship = rough::exp((-0.8 * odds).clamp(-2.0, 2.0));
        let to_prove = |cost: f32| 1 + (hardship * cost) as u32;
        let own = self.board.to_move();
        let of_attack = |cell: Cell, shortfall: f32| {
            let (to_refute, cost) = match self.board.threat(own, cell) {
                Threat::None if self.board.makes(own, cell, Shape::Three) => (3, 60.0),
                Threat::None => (3, 90.0),
                _ => (10, 45.0),
            };
            effort(to_refute, to_prove(cost + shortfall * (9.0 + 2.0 * shortfall)))
        };
        let of_defence = |shortfall: f32| {
            let cost = 2.0 * rough::exp(-0.3 * shortfall.min(6.0));
            effort(to_prove(cost), 10 + (50.0 * shortfall) as u32)
        };
        let guess = |(cell, appeal): (Cell, i32)| {
            let shortfall = (top_appeal - appeal) as f32 / 100.0;
            (cell, if is_attack { of_attack(cell, shortfall) } else { of_defence(shortfall) })
        };
        let children = appeals.into_iter().map(guess).collect();
        Expansion { children, killer_cost: to_prove(30.0), ..Expansion::default() }
    }

    /// The log-odds that the attack succeeds, and each move's appeal.
    fn opinion(&mut self, moves: CellSet, is_attack: bool) -> (f32, Vec<(Cell, i32)>) {
        let (board, mut appeals) = (&self.board, Vec::with_capacity(moves.len()));
        let to_odds = |score: i32| (if is_attack { score } else { -score }) as f32 / PER_LOG_ODDS;
        let Some(evaluator) = &mut self.evaluator else {
            appeals.extend(moves.into_iter().map(|it| (it, board.appeal(it))));
            return (to_odds(board.evaluate()), appeals);
        };
        let aim = if is_attack { Aim::Proof } else { Aim::Play };
        evaluator.appeals(board, moves, aim, |cell, appeal| appeals.push((cell, appeal)));
        let of_proof = evaluator.odds_of_proofs(board)[usize::from(!is_attack)];
        (to_odds(evaluator.evaluate(board)).midpoint(of_proof), appeals)
    }
}
