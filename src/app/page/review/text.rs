//! A review in words, for the window and for the command line.

use std::sync::Arc;

use pavilion_controller::{judged_seat, kept_review};
use pavilion_core::coach::{Kind, Review, Reviewer};
use pavilion_core::game::{Game, Outcome};
use pavilion_core::session::Session;
use pavilion_core::stop::Stop;
use pavilion_core::tree::Line;
use serde::Serialize;
use tr::tr;

use super::loss::{Loss, without_losing_move};
use crate::page::text::{list, sentences};
use crate::page::{Coach, explain_finding};

/// One line of `pavilion review`.
#[derive(Serialize)]
pub struct Note {
    #[serde(rename = "move")]
    pub number: u32,
    pub side: Option<&'static str>,
    pub played: String,
    pub kind: Kind,
    pub proved: bool,
    pub better: Option<String>,
    pub text: String,
}

/// What the panel says of the whole game.
pub struct Summary {
    pub heading: String,
    pub remark: Option<String>,
}

/// The findings, and what is said of a loss that none of them explains.
pub type Notes = (Vec<Note>, Option<String>);

/// What the window would show. It blocks, unless the session has kept its review.
pub fn notes<G: Coach>(session: &Session<G>) -> Notes {
    let (line, stop) = (session.contest().line(), Stop::default());
    let afresh = || Arc::new(G::review(Reviewer::new(line, judged_seat(session), &stop, &|_| {})));
    let review = kept_review(session).unwrap_or_else(afresh);
    let findings = review.findings.iter().map(|(&index, finding)| (&line.plies()[index], finding));
    let notes = findings.map(|(ply, finding)| Note {
        number: ply.number,
        side: G::side_key(line.position(line.end()), ply.actor()),
        played: ply.action.to_string(),
        kind: finding.kind,
        proved: finding.proved,
        better: finding.better.first().map(ToString::to_string),
        text: explain_finding(ply, finding).text,
    });
    (notes.collect(), without_losing_move(session, &review).map(no_blame))
}

/// The index of the move whose loss was never made good, if the review names one.
pub fn fatal_move<G: Game>(review: &Review<G>, line: &Line<G>) -> Option<usize> {
    let index = review.decisive(line).filter(|index| review.findings[index].kind == Kind::Loses)?;
    let (plies, outcome) = (line.plies(), G::outcome(line.position(line.end())));
    let is_lost = match outcome {
        Some(Outcome::Won(seat)) => seat != plies[index].actor(),
        Some(_) => outcome == Some(Outcome::Stuck),
        None => false,
    };
    is_lost.then_some(index)
}

/// What the move list says of a move, with the style class for it.
pub fn label(kind: Kind, is_fatal: bool) -> (String, &'static str) {
    match kind {
        Kind::Loses if is_fatal => (tr!("✕ lost the game"), "error"),
        Kind::Loses => (tr!("✕ losing move"), "error"),
        Kind::MissesWin => (tr!("◆ missed a win"), "warning"),
        Kind::Slower => (tr!("■ slower"), "accent"),
        Kind::Doubtful => (tr!("○ doubtful"), "dim-label"),
    }
}

pub fn summary<G: Coach>(session: &Session<G>, review: &Review<G>) -> Summary {
    let (heading, remark) = match without_losing_move(session, review) {
        _ if !review.is_done() => {
            let percent = 100 - 100 * review.remaining / review.graph.len();
            (tr!("Reviewing… {percent}%", percent), None)
        }
        loss if !review.findings.is_empty() => (counts(review), loss.map(no_blame)),
        Some(loss) => (tr!("No single move is to blame"), Some(cause(loss))),
        None if judged_seat(session).is_some() => (tr!("No mistakes found in your moves"), None),
        None => (tr!("No mistakes found"), None),
    };
    Summary { heading, remark }
}

fn no_blame(loss: Loss) -> String {
    sentences(&tr!("No single move is to blame."), &cause(loss))
}

fn cause(loss: Loss) -> String {
    match loss {
        Loss::FromTheStart => tr!("The game was lost from its first position."),
        Loss::OnTime => tr!("The game was lost on time."),
        Loss::Resigned => tr!("The game was resigned."),
        Loss::Awarded => tr!("The record names a winner, but the game did not end on the board."),
        Loss::Unexplained => {
            tr!("The game was lost little by little, or earlier than the review can see.")
        }
    }
}

fn counts<G: Game>(review: &Review<G>) -> String {
    let kinds = [Kind::Loses, Kind::MissesWin, Kind::Slower, Kind::Doubtful];
    list(kinds.into_iter().filter_map(|kind| {
        let count = review.findings.values().filter(|finding| finding.kind == kind).count();
        (count > 0).then(|| match kind {
            Kind::Loses => tr!("{n} losing move" | "{n} losing moves" % count),
            Kind::MissesWin => tr!("{n} missed win" | "{n} missed wins" % count),
            Kind::Slower => tr!("{n} detour" | "{n} detours" % count),
            Kind::Doubtful => tr!("{n} doubtful move" | "{n} doubtful moves" % count),
        })
    }))
}
