//! A game that was lost though its review names no losing move.

use pavilion_controller::judged_seat;
use pavilion_core::coach::{GraphPoint, Kind, Review};
use pavilion_core::game::Outcome;
use pavilion_core::session::{Session, Termination};

use crate::page::Coach;

/// What is known of such a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    FromTheStart,
    OnTime,
    Resigned,
    /// A game record names a winner whom the board does not show.
    Awarded,
    Unexplained,
}

/// `None` unless the game was lost, by a player whose moves were judged and none found to lose.
pub fn without_losing_move<G: Coach>(session: &Session<G>, review: &Review<G>) -> Option<Loss> {
    let line = session.contest().line();
    let end = line.position(line.end());
    let is_resigned = line.ply_before(line.end()).is_some_and(|last| !G::is_move(last.action));
    let (loser, loss) = match (G::outcome(end), session.contest().termination()) {
        (Some(Outcome::Stuck), _) => (G::turn(end), Loss::Unexplained),
        (Some(Outcome::Won(winner)), _) if is_resigned => (winner.other(), Loss::Resigned),
        (Some(Outcome::Won(winner)), _) => (winner.other(), Loss::Unexplained),
        (None, Some(Termination::OutOfTime(loser))) => (loser, Loss::OnTime),
        (None, None) => (G::recorded_loser(session)?, Loss::Awarded),
        _ => return None,
    };
    let is_named = review.findings.iter().any(|(&index, finding)| {
        finding.kind == Kind::Loses && line.plies()[index].actor() == loser
    });
    if !review.is_done() || is_named || judged_seat(session).is_some_and(|seat| seat != loser) {
        return None;
    }
    // Only a game that ended on the board has its result in the graph.
    let began_as_it_ended = G::outcome(end).is_some()
        && matches!(review.graph.first(), Some(GraphPoint::Lost | GraphPoint::Proved(_)))
        && review.graph.first() == review.graph.last();
    Some(if began_as_it_ended { Loss::FromTheStart } else { loss })
}
