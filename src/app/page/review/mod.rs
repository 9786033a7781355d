//! An open review on the board and in the status line.

mod graph;
mod loss;
mod panel;
pub mod text;

pub use panel::{REVIEW_ACTIONS, ReviewPanel};
use pavilion_controller::{ReviewLine, Way};
use pavilion_core::coach::Kind;
use pavilion_core::session::Session;
pub use text::{Note, notes};
use tr::tr;

use super::text::sentences;
use super::{Explanation, Overlay, Playable, ViewState, explain_finding};

/// What the review says of the position on show, if that is part of the game or of its lines.
pub fn status<G: Playable>(view: &ViewState<G>) -> Option<String> {
    let (session, open) = (view.session, view.review.as_ref()?);
    if let Some(line) = &open.line {
        return Some(line_status(session, line));
    }
    let line = session.contest().line();
    let index = line.index_of(session.node())?;
    let [number, total] = [index, line.end()].map(|index| line.moves_until(index));
    let words = match session.outcome() {
        Some(_) => G::status(session),
        None => G::standing(*open.review.graph.get(index)?),
    };
    Some(tr!("Move {number} of {total}. {words}", number, total, words))
}

fn line_status<G: Playable>(session: &Session<G>, line: &ReviewLine<G>) -> String {
    let played = session.contest().line().plies()[line.index].action;
    let what = match line.way {
        Way::Why if !G::is_move(played) => tr!("This is what that choice allows."),
        Way::Better if !G::is_move(played) => tr!("This is the better choice."),
        Way::Why => tr!("This is what {played} allows.", played),
        Way::Better => tr!("This is better than {played}.", played),
    };
    let comment = line_comment(session, line).map(|comment| comment.text);
    let more = (!line.rest.is_empty()).then(|| tr!("Step forward to follow it."));
    comment.into_iter().chain(more).fold(what, |all, next| sentences(&all, &next))
}

/// What the last move on show does.
fn line_comment<G: Playable>(session: &Session<G>, line: &ReviewLine<G>) -> Option<Explanation> {
    let is_mistake = line.way == Way::Why && session.viewed() == line.index + 1;
    G::comment(session.line().ply_before(session.viewed()).filter(|_| !is_mistake)?)
}

/// Tells whether the review has the board to itself.
pub fn add_to_overlay<G: Playable>(view: &ViewState<G>, overlay: &mut Overlay<G>) -> bool {
    let Some(open) = &view.review else { return false };
    if let Some((ply, finding)) = open.finding {
        let is_win =
            matches!(finding.kind, Kind::MissesWin | Kind::Slower) && finding.better.len() > 1;
        overlay.line = if is_win { Way::Better } else { Way::Why }.actions(ply.action, finding);
        overlay.hint = finding.better.first().copied();
        overlay.mistake = Some((ply.action, finding.kind));
        overlay.highlights = explain_finding(ply, finding).highlights;
    } else if let Some(line) = open.line.as_ref().filter(|_| view.marking.pen.is_none()) {
        overlay.line = line.rest.clone();
        overlay
            .highlights
            .extend(line_comment(view.session, line).into_iter().flat_map(|it| it.highlights));
    }
    open.finding.is_some()
}
