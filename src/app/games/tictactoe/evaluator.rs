//! Reviewing three in a row: whether each position is a win, a draw or a loss.

use pavilion_core::coach::{Evaluator, Finding, GraphPoint, Scale};
use pavilion_core::players::Seat;
use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::{
    self, Action, Budget, Ending, Position, Solution, TicTacToe, Value,
};
use pavilion_core::tree::Line;
use tr::tr;

use super::piece;
use crate::games::duel::Duel;

fn side(seat: Seat) -> String {
    TicTacToe::piece_name(piece(seat))
}

/// Who wins with best play, if that is known: `Some(None)` is a draw.
fn winner(position: &Position, solution: &Solution) -> Option<Option<Seat>> {
    position.ending().map(Ending::winner).or_else(|| {
        Some(match solution.value? {
            Value::Win => Some(position.turn()),
            Value::Loss => Some(position.turn().other()),
            Value::Draw => None,
        })
    })
}

#[derive(Debug)]
pub struct TicTacToeEvaluator;

impl Evaluator for TicTacToeEvaluator {
    type Game = TicTacToe;
    type Assessment = Solution;
    const SCALE: Scale = Scale::Balance;

    fn graph_title() -> String {
        tr!("X wins above the line, O below")
    }

    fn assess(position: &Position, _: Option<Action>, stop: &Stop) -> Solution {
        tictactoe::solve(position, Budget::seconds(1), stop)
    }

    fn graph_point(game: &Line<TicTacToe>, so_far: &[Solution]) -> GraphPoint {
        let index = so_far.len() - 1;
        let known = winner(game.position(index), &so_far[index]);
        let (value, words) = match known {
            Some(Some(seat)) => {
                (1.0 - f64::from(seat as u8), tr!("{side} wins with best play.", side = side(seat)))
            }
            Some(None) => (0.5, tr!("A draw with best play.")),
            None => (0.5, tr!("The result could not be proved.")),
        };
        GraphPoint { value, proved: known.is_some(), words }
    }

    fn finding(
        game: &Line<TicTacToe>,
        index: usize,
        before: &Solution,
        after: &Solution,
    ) -> Option<Finding<TicTacToe>> {
        let (position, ply) = (game.position(index), &game.plies()[index]);
        let (mover, played, &better) =
            (position.turn(), TicTacToe::placed(ply.action)?, before.line.first()?);
        let (was, now, opponent) = (
            winner(position, before),
            winner(game.position(index + 1), after)?,
            side(mover.other()),
        );
        if played == better || now == Some(mover) || was == Some(now) {
            return None;
        }
        let (sentence, line) = match (now, &after.line[..]) {
            _ if was == Some(Some(mover)) => (
                tr!("{played} gives away the win that {better} forces.", played, better),
                before.line.clone(),
            ),
            (Some(_), [threat]) => (
                tr!(
                    "{played} leaves {opponent} to complete a line at {threat}.",
                    played,
                    opponent,
                    threat
                ),
                Vec::new(),
            ),
            (Some(_), line) => (
                tr!(
                    "{played} lets {opponent} force a win. {better} was better.",
                    played,
                    opponent,
                    better
                ),
                [&[played], line].concat(),
            ),
            (None, _) => return None,
        };
        Some(Finding {
            better: Action::Place(better),
            line: line.into_iter().map(Action::Place).collect(),
            sentence,
            proved: was.is_some(),
        })
    }
}
