//! Passing proofs up: what follows for a position from what is known of the positions after it.

use pavilion_core::gomoku::{Action, Analysis, Ending, Memory, Position};
use pavilion_core::stop::Stop;

use crate::candidates::analyse_once;
use crate::{Candidate, Engine, Limit, Verdict};

/// For each defence that nobody has looked at. Most of them stop nothing.
const NODES: u64 = 20_000;

/// The position's proof, if `memory` has one or one follows from those that it has. It is won if one
/// move wins. It is lost only if every point and a pass each lose.
pub fn conclude(position: &Position, memory: &mut impl Memory, stop: &Stop) -> Option<Verdict> {
    if position.ending().is_some() {
        return Some(Engine::new().analyse(position, Limit::Nodes(0), stop).verdict);
    } else if position.is_in_opening() || position.follows_pass() {
        return None;
    } else if let Some(known) = memory.recall(position).filter(|it| it.verdict.is_proved()) {
        return Some(known.verdict);
    }
    let actions = position.board().vacancies().map(Action::Place).chain([Action::Pass]);
    let mut moves = Vec::from_iter(actions.filter_map(|action| {
        let after = position.play(action).ok()?;
        let known = memory.recall(&after).map(|reply| Candidate::of(action, &reply).verdict);
        Some((action, after, known))
    }));
    let is_five = |after: &Position| matches!(after.ending(), Some(Ending::Five { .. }));
    moves.iter().find(|it| it.2.is_some_and(Verdict::is_proved) || is_five(&it.1))?;
    // A win ends the search at once, and so does the likeliest defence if it holds.
    let order = |(_, after, known): &(Action, Position, Option<Verdict>)| {
        if is_five(after) { f32::MAX } else { known.map_or(-1.0, Verdict::merit) }
    };
    moves.sort_by(|a, b| order(b).total_cmp(&order(a)));
    let (mut engine, mut best) = (Engine::new(), None::<Candidate>);
    for (action, after, _) in moves {
        let next = Candidate::of(action, &analyse_once(&mut engine, &after, NODES, memory, stop)?);
        let is_win = match next.verdict {
            Verdict::Win { .. } => true,
            Verdict::Loss { .. } => false,
            Verdict::Draw | Verdict::Estimate { .. } => return None,
        };
        if best.as_ref().is_none_or(|best| next.verdict.merit() > best.verdict.merit()) {
            best = Some(next);
        }
        if is_win {
            break;
        }
    }
    let Candidate { verdict, line, depth } = best?;
    memory.keep(position, &Analysis { verdict, line, depth, nodes: NODES });
    Some(verdict)
}
