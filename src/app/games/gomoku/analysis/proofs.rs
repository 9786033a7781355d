//! The proofs that have been kept: passing them up the line, showing them, and writing them as labels.

use pavilion_core::game::Game;
use pavilion_core::gomoku::{Action, Gomoku, Memory, Position, Verdict};
use pavilion_core::session::Session;
use pavilion_core::stop::Stop;
use pavilion_core::tree::{Mark, NodeId, positions};
use pavilion_engine::conclude;
use pavilion_library::Kept;

use super::kept;
use crate::time::Task;

/// Each of the tree's next moves that is proved, with its verdict for the side that makes it.
pub type Proved = Vec<(Action, Verdict)>;

/// What follows from them is passed up the line on show, as far as it goes.
pub fn of_next_moves(
    session: &Session<Gomoku>,
) -> impl FnOnce(&Stop, &dyn Fn(Proved)) -> Proved + Send + use<> {
    let line =
        Vec::from_iter((0..=session.viewed()).rev().map(|it| session.line().position(it).clone()));
    let next = Vec::from_iter(session.next_actions().map(|(_, action)| action));
    move |stop, report| {
        let (mut kept, position) = (kept(""), &line[0]);
        let proved = |memory: &mut Kept| -> Proved {
            let proof = |&action: &Action| {
                let after = position.play(action).ok().filter(|it| !it.is_in_opening())?;
                let verdict = memory.recall(&after).filter(|_| Gomoku::is_move(action))?.verdict;
                verdict.is_proved().then(|| (action, verdict.before_move()))
            };
            next.iter().filter_map(proof).collect()
        };
        report(proved(&mut kept));
        for position in &line {
            if conclude(position, &mut kept, stop).is_none() {
                break;
            }
        }
        proved(&mut kept)
    }
}

/// As Yixin's databases have them: W or L for the side that makes the move, and the moves of both.
fn label(verdict: Verdict) -> Option<String> {
    match verdict {
        Verdict::Win { plies } => Some(format!("W{plies}")),
        Verdict::Loss { plies } => Some(format!("L{plies}")),
        Verdict::Draw | Verdict::Estimate { .. } => None,
    }
}

fn is_proof_label(mark: &Mark) -> bool {
    matches!(mark, Mark::Label(_, text) if text.strip_prefix(['W', 'L']).is_some_and(|it| it.parse::<u16>().is_ok()))
}

/// A label for each proved move of the whole tree, unless its point has another mark.
pub fn labels(session: &Session<Gomoku>) -> Task<Vec<(Vec<Action>, Mark)>> {
    let (tree, start): (_, Position) =
        (session.whole_tree().clone(), session.line().position(0).clone());
    Box::new(move |_| {
        let proofs = kept("").proofs(start.rule()).unwrap_or_default();
        let steps = positions(
            &tree,
            NodeId::ROOT,
            start.hashes(),
            start.stones().iter().map(|it| it.point),
        );
        let labels = steps.filter_map(|step| {
            let text = label(proofs.get(&step.after.key())?.before_move())?;
            let (parent, mark) =
                (tree.parent(step.node)?, Mark::Label(step.before?.1.point()?, text.into()));
            let mut rivals =
                tree.notes(parent).marks.iter().filter(|it| it.place() == mark.place());
            rivals
                .all(|it| is_proof_label(it) && *it != mark)
                .then(|| (tree.actions_until(parent), mark))
        });
        labels.collect()
    })
}
