//! Judges the solver's moves, defends against them, and gives hints. The calls block.

use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{Action, Position};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;

use super::exhaustive::{Breadth, longest_defence, shortest_win};
use crate::{Engine, Limit, Verdict};

/// The limit to judge and hint with: several times what any puzzle's main line needs.
pub const THINKING: Limit = Limit::Nodes(1_000_000);

/// Wins of up to this many moves are searched exhaustively, and longer ones by the engine.
const EXACT_MOVES: u8 = 4;

/// The searches that then tighten the engine's proof, each within about a second.
const TIGHTENING: [Breadth; 2] =
    [Breadth::threes_and_fours(50_000), Breadth::with_preparation(100_000)];

/// How the puzzle stands after a move by the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The solver has five in a row.
    Solved,
    /// The game has ended in some other way.
    Failed,
    /// Still a proved win, in at most `moves_left` more moves. `defence` lasts longest.
    Winning { defence: Action, moves_left: u8 },
    /// Proved not to win: after `defence` the solver loses or draws.
    Refuted { defence: Action },
    /// Neither was proved, so the move may yet win. `defence` is the best reply found.
    NotProved { defence: Action },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub action: Action,
    /// The most moves it takes to win, this one included. `None` if no win was proved.
    pub wins_in: Option<u8>,
}

/// Judges a position with the defender to move. `None` after `stop`.
pub fn judge(position: &Position, limit: Limit, stop: &Stop) -> Option<Judgement> {
    if let Some(outcome) = position.outcome() {
        let solved = outcome == Outcome::Won(position.turn().other());
        return Some(if solved { Judgement::Solved } else { Judgement::Failed });
    }
    // After the solver's pass a second one draws, which the exhaustive search does not know.
    let passing_draws = position.play(Action::Pass).is_ok_and(|next| next.ending().is_some());
    if passing_draws {
        return Some(Judgement::Refuted { defence: Action::Pass });
    }
    if let Some((point, moves_left)) =
        longest_defence(position, EXACT_MOVES, Breadth::EVERY_MOVE, stop)
    {
        return Some(Judgement::Winning { defence: Action::Place(point), moves_left });
    }
    let (defence, verdict) = ask_engine(position, limit, stop)?;
    Some(match verdict {
        Verdict::Loss { plies } => {
            let search = |most, breadth| longest_defence(position, most, breadth, stop);
            let (defence, moves_left) = tighten(defence, plies, search, stop)?;
            Judgement::Winning { defence, moves_left }
        }
        Verdict::Win { .. } | Verdict::Draw => Judgement::Refuted { defence },
        Verdict::Estimate { .. } => Judgement::NotProved { defence },
    })
}

/// The solver's quickest known win, or else the best move. `None` after `stop` or the game's end.
pub fn hint(position: &Position, limit: Limit, stop: &Stop) -> Option<Hint> {
    if let Some((point, moves)) = shortest_win(position, EXACT_MOVES, Breadth::EVERY_MOVE, stop) {
        return Some(Hint { action: Action::Place(point), wins_in: Some(moves) });
    }
    let (action, verdict) = ask_engine(position, limit, stop)?;
    let Verdict::Win { plies } = verdict else {
        return Some(Hint { action, wins_in: None });
    };
    let search = |most: u8, breadth| shortest_win(position, most.saturating_sub(1), breadth, stop);
    let (action, moves) = tighten(action, plies, search, stop)?;
    Some(Hint { action, wins_in: Some(moves) })
}

fn ask_engine(position: &Position, limit: Limit, stop: &Stop) -> Option<(Action, Verdict)> {
    let analysis = Engine::new().analyse(position, limit, stop);
    let &best = analysis.line.first().filter(|_| !stop.is_raised())?;
    Some((best, analysis.verdict))
}

/// The engine's action and the winner's share of its plies, unless `search` does better.
fn tighten(
    action: Action,
    plies: u16,
    search: impl Fn(u8, Breadth) -> Option<(Point, u8)>,
    stop: &Stop,
) -> Option<(Action, u8)> {
    let proved = (action, u8::try_from(plies.div_ceil(2)).unwrap_or(u8::MAX));
    let best = TIGHTENING.into_iter().fold(proved, |best, breadth| {
        search(best.1, breadth).map_or(best, |(point, moves)| (Action::Place(point), moves))
    });
    (!stop.is_raised()).then_some(best)
}
