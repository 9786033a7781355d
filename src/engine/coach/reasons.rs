//! Names the wins and threats that a search has found.

use pavilion_core::gomoku::{Action, Attack, Position};
use pavilion_core::stop::Stop;

use crate::{Analysis, Engine, Forced, Limit, Verdict, WinKind};

/// Enough for a threat that a player could be expected to see.
const GLANCE: Limit = Limit::Nodes(5000);

/// The proved win of the side to move, if `analysis` has one.
pub fn attack(position: &Position, analysis: &Analysis, stop: &Stop) -> Option<Attack> {
    let Verdict::Win { plies } = analysis.verdict else { return None };
    name(position, &analysis.line, plies.into(), stop)
}

/// The win that `line` plays out for the side to move.
pub fn attack_in(position: &Position, line: &[Action], stop: &Stop) -> Option<Attack> {
    name(position, line, line.len(), stop)
}

fn name(position: &Position, line: &[Action], plies: usize, stop: &Stop) -> Option<Attack> {
    Attack::of(position, line, plies, |position| {
        threat_line(position, WinKind::Fours, stop).is_some()
    })
}

/// The win of this kind that the opponent would have after a pass, with its line.
pub fn threat(position: &Position, by: WinKind, stop: &Stop) -> Option<(Attack, Vec<Action>)> {
    let (passed, line) = threat_line(position, by, stop)?;
    Some((Attack::of(&passed, &line, line.len(), |_| true)?, line))
}

fn threat_line(position: &Position, by: WinKind, stop: &Stop) -> Option<(Position, Vec<Action>)> {
    let passed = position.play(Action::Pass).ok()?;
    match Engine::new().forced_win(&passed, by, GLANCE, stop) {
        Forced::Win { line, .. } => Some((passed, line)),
        Forced::None | Forced::Unknown => None,
    }
}
