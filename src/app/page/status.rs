//! What the status line says, and what a screen reader is told.

use std::time::Duration;

use pavilion_core::session::Mode;
use tr::tr;

use super::autoplay::{Activity, Computer};
use super::question::Question;
use super::{Board, Explanation, Page, Playable, text};
use crate::time::Alarm;
use crate::widgets::Tone;

const SHORTEST_REFUSAL: Duration = Duration::from_secs(5);
const REFUSAL_PER_BYTE: Duration = Duration::from_millis(50);

/// Takes the status line's place until the player next does something.
pub enum Remark {
    Plain(String),
    Warning(String),
    Refusal(Refusal),
}

/// Why something could not be done.
pub struct Refusal {
    pub reason: String,
    _fading: Alarm,
}

impl Refusal {
    /// Calls `faded` once there has been time to read it.
    pub fn new(reason: String, faded: impl FnOnce() + 'static) -> Self {
        let _fading = Alarm::default();
        _fading.set(SHORTEST_REFUSAL + REFUSAL_PER_BYTE * reason.len() as u32, faded);
        Self { reason, _fading }
    }
}

impl<G: Playable> Page<G> {
    pub(super) fn status(&self) -> (String, Tone) {
        let is_over = self.session.outcome().is_some() && self.session.mode() != Mode::SetUp;
        match &self.remark {
            Some(Remark::Refusal(Refusal { reason, .. })) if is_over => {
                (format!("{}\n{reason}", G::status(&self.session)), Tone::Result)
            }
            Some(Remark::Refusal(Refusal { reason, .. })) => (reason.clone(), Tone::Refusal),
            Some(Remark::Warning(text)) => (text.clone(), Tone::Result),
            Some(Remark::Plain(text)) => (text.clone(), Tone::Plain),
            None => self
                .network_status()
                .or_else(|| self.waiting_status())
                .unwrap_or_else(|| self.position_status()),
        }
    }

    /// What the page is waiting for, if anything.
    fn waiting_status(&self) -> Option<(String, Tone)> {
        let text = match (&self.activity, &self.computer) {
            _ if self.session.is_paused() => text::paused(),
            (_, Computer::Stalled(reason)) => {
                return Some((tr!("{reason} Press Enter to ask it again.", reason), Tone::Refusal));
            }
            (Activity::Advising { .. }, _) => tr!("Working it out… Escape stops it."),
            _ if self.is_stepped_by_enter() => tr!("Press Enter or Next for the next move."),
            (Activity::Solving { .. }, _) => tr!("Showing the way to finish. Any key stops it."),
            _ => self.marking.prompt()?,
        };
        Some((text, Tone::Plain))
    }

    fn position_status(&self) -> (String, Tone) {
        let (session, line) = (&self.session, self.session.line());
        let prompt = || self.board_view.borrow().board.prompt().or_else(|| self.guidance.clone());
        if let Some((ply, finding)) = self.finding() {
            return (Explanation::of(ply, finding).text, Tone::Result);
        }
        let text = match session.mode() {
            Mode::SetUp => self.guidance.clone(),
            _ if session.outcome().is_some() => return (G::status(session), Tone::Result),
            Mode::Study => {
                prompt().or_else(|| self.comment_in_brief()).or_else(|| self.review_status())
            }
            Mode::Play => prompt().or_else(|| {
                let [number, total] = [session.viewed(), line.end()].map(|it| line.moves_until(it));
                (!session.is_at_head())
                    .then(|| tr!("Looking at move {number} of {total}.", number, total))
            }),
        };
        (text.unwrap_or_else(|| G::status(session)), Tone::Plain)
    }

    /// The start of the comment, which can then be read while the panel is folded away.
    fn comment_in_brief(&self) -> Option<String> {
        let comment = &self.session.tree().notes(self.session.node()).comment;
        let start: String = comment.chars().take(400).collect();
        Some(start.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty())
    }

    pub(super) fn question(&self) -> Option<Question> {
        self.waiting_question().or_else(|| self.offer_question())
    }

    pub(super) fn narrate(&self, status: &str) {
        let (session, board) = (&self.session, &self.board_view.borrow().board);
        let last = session.line().ply_before(session.viewed());
        let left = last.and_then(|ply| session.tree().notes(ply.node).time_left_ms);
        let left = left.map(|ms| format!("{}\n", tr!("{time} left", time = text::time_left(ms))));
        let last =
            last.map(|ply| G::entry(session.options(), ply)).filter(|it| !status.contains(it));
        let question = self.question().map(|it| it.spoken()).unwrap_or_default();
        let study =
            if session.mode() == Mode::Study { self.describe_node() } else { String::new() };
        let marking = self.marking.cursor.map(|point| board.describe_point(point));
        let cursor = marking.unwrap_or_else(|| board.at_cursor());
        self.view.layout.narrate(
            &self.services.announcer,
            &format!(
                "{}\n{}{status}\n{study}{cursor}",
                last.unwrap_or_default(),
                left.unwrap_or_default()
            ),
            format!("{question}{status}\n{study}{}", board.describe()),
        );
    }
}
