//! Quick answers about wins by threats, under any rule. Each line ends with the five.

use pavilion_core::gomoku::{Action, Position};
use pavilion_core::stop::Stop;

use crate::{Engine, Forced, Limit, Verdict, WinKind};

/// Several times what any puzzle was made with.
const NODES: u64 = 300_000;

/// The shortest win of the side to move, if it takes at most `moves` of its moves.
pub fn win_within(position: &Position, moves: u8, stop: &Stop) -> Option<Vec<Action>> {
    within(position, true, (2 * usize::from(moves)).checked_sub(1)?, stop)
}

/// The longest defence of the side to move, if it loses within `moves` of the other's moves.
pub fn loss_within(position: &Position, moves: u8, stop: &Stop) -> Option<Vec<Action>> {
    within(position, false, Some(2 * usize::from(moves)).filter(|&plies| plies > 0)?, stop)
}

fn within(position: &Position, attacks: bool, plies: usize, stop: &Stop) -> Option<Vec<Action>> {
    line(
        Engine::new().search_apart(position, NODES, stop, |search| {
            search.threats_within(attacks, plies, NODES)
        }),
    )
}

/// A win of any kind that the side to move is proved to have, which refutes the move before.
pub fn refutation(position: &Position, stop: &Stop) -> Option<Vec<Action>> {
    let limit = Limit::Nodes(NODES);
    line(Engine::new().forced_win(position, WinKind::Threats, limit, stop)).or_else(|| {
        let analysis = Engine::new().analyse(position, limit, stop);
        matches!(analysis.verdict, Verdict::Win { .. }).then_some(analysis.line)
    })
}

pub(super) fn line(forced: Forced<Action>) -> Option<Vec<Action>> {
    if let Forced::Win { line, .. } = forced { Some(line) } else { None }
}
