//! Turns self-play records into what there is to learn from each position.

use pavilion_core::gomoku::Action;

use super::openings;
use super::self_play::{BadTrainingGame, TrainingGame};
use crate::board::{Board, Cell, CellSet, Threat};
use crate::search::score::{self, PROVED};

/// The share of a position's target that comes from the next position's, which saw further.
const HINDSIGHT: f32 = 0.7;

pub struct Sample<'a> {
    pub board: &'a Board,
    /// The result that the mover should expect, from 0 to 1.
    pub target: f32,
    /// 1 if the search proved a win, and -1 a loss.
    pub proof: i32,
    /// The move that the search chose, unless it lost.
    pub chosen: Option<Cell>,
    pub moves: CellSet,
}

/// Replays the game, and hands over each position that a search would have to judge.
pub fn replay(record: &TrainingGame, mut learn: impl FnMut(Sample)) -> Result<(), BadTrainingGame> {
    let mut board = Board::new(&openings::empty(record.rule));
    let replies = record.moves.iter().skip(1).map(|&(_, score)| score).chain([None]);
    for ((&(action, score), target), reply) in record.moves.iter().zip(targets(record)).zip(replies)
    {
        let cell = match action {
            Action::Pass => Cell::NONE,
            Action::Place(point)
                if point.is_within(openings::SIZE) && board.is_vacant(point.into()) =>
            {
                point.into()
            }
            _ => return Err(BadTrainingGame(action.to_string())),
        };
        let is_forced = board.tally(board.to_move().other()).has(Threat::Five);
        if let Some(target) = target.filter(|_| !is_forced && board.plain_win().is_none()) {
            let moves = board.danger().map_or_else(|| board.candidates(), |it| it.defences);
            let proof = score.filter(|it| it.abs() >= PROVED).map_or(0, i32::signum);
            let loses = proof < 0 || reply >= Some(PROVED);
            let is_choice = cell != Cell::NONE && moves.contains(cell) && !loses;
            learn(Sample {
                board: &board,
                target,
                proof,
                chosen: is_choice.then_some(cell),
                moves,
            });
        }
        board.play(cell);
    }
    Ok(())
}

/// Hindsight does not reach back past a stray move, which the search did not choose.
fn targets(record: &TrainingGame) -> Vec<Option<f32>> {
    let mut later = None;
    let backwards = record.moves.iter().rev().map(|&(_, score)| {
        later = score.map(|score| match (score::chance(score), later) {
            (own, Some(later)) if score.abs() < PROVED => own + HINDSIGHT * (1.0 - later - own),
            (own, _) => own,
        });
        later
    });
    let mut targets: Vec<_> = backwards.collect();
    targets.reverse();
    targets
}
