//! What the status line says, and what a screen reader is told.

use pavilion_controller::{Tone, Waiting};
use pavilion_core::session::{Mode, Session};
use tr::tr;

use super::question::QuestionText;
use crate::page::network::text as network;
use crate::page::{
    Board, Overlay, Playable, ViewState, explain_finding, notices, review, study, text,
};

/// `guidance` is what the game's controls would say.
pub fn line<G: Playable>(
    view: &ViewState<G>,
    board: &G::Board,
    guidance: Option<&str>,
) -> (String, Tone) {
    let session = view.session;
    if let Some(remark) = view.remark {
        let words = notices::words(&remark.notice, view);
        let is_over = session.outcome().is_some() && session.mode() != Mode::SetUp;
        return match remark.tone {
            Tone::Refusal if is_over => (format!("{}\n{words}", G::status(session)), Tone::Result),
            tone => (words, tone),
        };
    }
    let waiting = view.waiting.as_ref().map(|it| waiting(it, view));
    let marking = || Some((study::marking_prompt(view.marking)?, Tone::Plain));
    waiting.or_else(marking).unwrap_or_else(|| position(view, board, guidance.map(String::from)))
}

fn waiting<G: Playable>(waiting: &Waiting<G>, view: &ViewState<G>) -> (String, Tone) {
    let name = network::friend(view.session);
    let text = match waiting {
        Waiting::Friend(link) => return network::waiting(link, view.connection, &name),
        Waiting::Answer(offer) => {
            text::sentences(&G::status(view.session), &network::own_offer(*offer, &name))
        }
        Waiting::Abandoned => tr!("This game was left unfinished."),
        Waiting::Paused => text::paused(),
        Waiting::Stalled(notice) => {
            let reason = notices::words(notice, view);
            return (tr!("{reason} Press Enter to ask it again.", reason), Tone::Refusal);
        }
        Waiting::Advice => tr!("Working it out… Escape stops it."),
        Waiting::Enter => tr!("Press Enter or Next for the next move."),
        Waiting::Solution => tr!("Showing the way to finish. Any key stops it."),
        Waiting::SlowWork => text::working(),
    };
    (text, Tone::Plain)
}

fn position<G: Playable>(
    view: &ViewState<G>,
    board: &G::Board,
    guidance: Option<String>,
) -> (String, Tone) {
    let (session, line) = (view.session, view.session.line());
    if let Some(open) = &view.review
        && let Some((ply, finding)) = open.finding
    {
        let words = explain_finding(ply, finding).text;
        if open.review.is_done() {
            return (words, Tone::Result);
        }
        return (
            text::sentences(&words, &tr!("Still looking for an earlier mistake…")),
            Tone::Result,
        );
    }
    let text = match session.mode() {
        Mode::SetUp => guidance,
        _ if session.outcome().is_some() => return (G::status(session), Tone::Result),
        Mode::Study => (board.prompt().or(guidance))
            .or_else(|| comment_in_brief(session))
            .or_else(|| review::status(view)),
        Mode::Play => board.prompt().or(guidance).or_else(|| {
            let [number, total] = [session.viewed(), line.end()].map(|it| line.moves_until(it));
            (!session.is_at_head())
                .then(|| tr!("Looking at move {number} of {total}.", number, total))
        }),
    };
    (text.unwrap_or_else(|| G::status(session)), Tone::Plain)
}

/// The start of the comment, which can then be read while the panel is folded away.
pub fn comment_in_brief<G: Playable>(session: &Session<G>) -> Option<String> {
    let start: String = session.tree().notes(session.node()).comment.chars().take(400).collect();
    Some(start.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty())
}

/// What is spoken when it changes, and the board's whole description.
pub fn narration<G: Playable>(
    view: &ViewState<G>,
    board: &G::Board,
    overlay: &Overlay<G>,
    status: &str,
) -> (String, String) {
    let session = view.session;
    let last = session.line().ply_before(session.viewed());
    let left = last.and_then(|ply| session.tree().notes(ply.node).time_left_ms);
    let left = left.map(|ms| format!("{}\n", tr!("{time} left", time = text::time_left(ms))));
    let last = last.map(|ply| G::entry(session.options(), ply)).filter(|it| !status.contains(it));
    let (last, left) = (last.unwrap_or_default(), left.unwrap_or_default());
    let question = QuestionText::of(view).map(|it| it.spoken()).unwrap_or_default();
    let study =
        (session.mode() == Mode::Study).then(|| study::describe_node(session, board, overlay));
    let study = study.unwrap_or_default();
    let cursor =
        view.marking.cursor.map_or_else(|| board.at_cursor(), |point| board.describe_point(point));
    (
        format!("{last}\n{left}{status}\n{study}{cursor}"),
        format!("{question}{status}\n{study}{}", board.describe()),
    )
}
