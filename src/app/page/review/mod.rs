//! Reviewing a game: assessing each position in the background, and walking through the mistakes.

mod evaluator;
mod graph;
mod strip;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

pub use evaluator::{Evaluator, Finding, GraphPoint, Scale};
use pavilion_core::game::{Game, Outcome};
use pavilion_core::play::{Command, GameId, Motion, Play};
pub use strip::{Strip, Tool};
use tr::tr;

use super::{Board, Kit, Message, Page};
use crate::time::{Job, Task};
use crate::widgets::Tone;

/// Quick assessments come back in batches of about this long, and of at most this many.
const BATCH_TIME: Duration = Duration::from_millis(80);
const BATCH_LENGTH: usize = 256;

/// Assessments of the positions after the given actions.
pub type Batch<G> = (Vec<<G as Game>::Action>, usize, Vec<<G as Evaluator>::Assessment>);

pub struct Review<G: Evaluator> {
    game: GameId,
    /// The history that is being reviewed.
    actions: Vec<G::Action>,
    assessments: Vec<G::Assessment>,
    pub readings: Vec<GraphPoint>,
    /// By the index of the action.
    pub findings: BTreeMap<usize, Finding<G>>,
    /// The lesson on show.
    pub focus: Option<usize>,
    job: Option<Job>,
}

impl<G: Evaluator> Review<G> {
    /// Forgets whatever the history no longer holds.
    fn follow(&mut self, play: &Play<G>) {
        let entries = play.history().entries();
        let kept = self
            .actions
            .iter()
            .zip(entries)
            .take_while(|(own, entry)| **own == entry.action)
            .count();
        if kept != self.actions.len() || kept != entries.len() {
            self.actions = entries.iter().map(|entry| entry.action).collect();
            self.assessments.truncate(kept + 1);
            self.readings.truncate(kept + 1);
            self.findings.split_off(&kept);
            self.job = None;
        }
        self.focus.take_if(|index| *index != play.viewed() || *index >= kept);
    }

    fn next_batch(&self, play: &Play<G>) -> Task<Batch<G>> {
        let (actions, first) = (self.actions.clone(), self.assessments.len());
        let waiting = (first..=actions.len()).take(BATCH_LENGTH);
        let positions: Vec<G::Position> =
            waiting.map(|index| play.history().position(index).clone()).collect();
        Box::new(move |stop| {
            let (started, mut assessments) = (Instant::now(), Vec::new());
            for (index, position) in (first..).zip(&positions) {
                assessments.push(G::assess(
                    position,
                    index.checked_sub(1).map(|last| actions[last]),
                    stop,
                ));
                if started.elapsed() > BATCH_TIME || stop.is_raised() {
                    break;
                }
            }
            (actions, first, assessments)
        })
    }

    pub fn learn(&mut self, play: &Play<G>, (actions, first, assessments): Batch<G>) {
        self.follow(play);
        if actions != self.actions || first != self.assessments.len() {
            return;
        }
        self.job = None;
        for (index, assessment) in (first..).zip(assessments) {
            self.assessments.push(assessment);
            self.readings.push(G::reading(play, &self.assessments));
            if let [.., before, after] = &self.assessments[..] {
                self.findings.extend(
                    G::finding(play, index - 1, before, after).map(|finding| (index - 1, finding)),
                );
            }
        }
    }

    /// How much of the game has been assessed, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.assessments.len() as f64 / (self.actions.len() + 1) as f64
    }

    /// The status line, in the position after `viewed` actions.
    pub fn status(&self, viewed: usize) -> Option<(String, Tone)> {
        if let Some(Finding { sentence, proved, .. }) =
            self.focus.and_then(|index| self.findings.get(&index))
        {
            let text = if *proved {
                tr!("Proved: {sentence}", sentence)
            } else {
                tr!("Estimate: {sentence}", sentence)
            };
            return Some((text, Tone::Result));
        }
        let words = &self.readings.get(viewed)?.words;
        Some((
            tr!(
                "Move {number} of {total}. {words}",
                number = viewed,
                total = self.actions.len(),
                words
            ),
            Tone::Plain,
        ))
    }
}

impl<K: Kit> Page<K> {
    pub(super) fn toggle_review(&mut self) {
        if self.review.take().is_some() {
            return self.show(&Motion::Leap, Duration::ZERO);
        } else if !self.play.has_begun() {
            return self.refuse(tr!("There are no moves to review yet."));
        }
        self.apply(Command::SetPaused(false));
        // It tells the best moves, which is help in a game that can still go on.
        let ending = K::Game::outcome(self.play.history().position(self.play.cursor()));
        if ending.is_none_or(|outcome| outcome == Outcome::Stuck) {
            self.apply(Command::MarkAssisted);
        }
        self.review = Some(Review {
            game: self.play.id().clone(),
            actions: Vec::new(),
            assessments: Vec::new(),
            readings: Vec::new(),
            findings: BTreeMap::new(),
            focus: None,
            job: None,
        });
    }

    /// Keeps the review in step with the game, and at work while there is any.
    pub(super) fn continue_review(&mut self) {
        self.review.take_if(|review| review.game != *self.play.id());
        let Some(review) = &mut self.review else { return };
        review.follow(&self.play);
        if !self.in_sight {
            review.job = None;
        } else if review.job.is_none() && review.progress() < 1.0 {
            let sender = self.sender.clone();
            review.job = Some(Job::start(review.next_batch(&self.play), move |batch| {
                sender.emit(Message::Assessed(batch))
            }));
        }
    }

    /// Shows the move in `row` of the list: for a mistake, the position before it and its lesson.
    pub(super) fn show_row(&mut self, row: usize) {
        let finding =
            |index: usize| Some((index, self.review.as_ref()?.findings.get(&index)?.clone()));
        let finding = row.checked_sub(1).and_then(finding);
        self.stop_solving();
        self.apply(Command::Browse(finding.as_ref().map_or(row, |(index, _)| *index)));
        let focus = finding.as_ref().map(|(index, _)| *index);
        if self
            .review
            .as_mut()
            .and_then(|review| std::mem::replace(&mut review.focus, focus))
            .is_some()
        {
            self.show(&Motion::Leap, Duration::ZERO);
        }
        if let Some((index, finding)) = finding {
            let played = self.play.history().entries()[index].action;
            self.remark = None;
            self.display.borrow_mut().board.mark_finding(played, &finding);
        }
    }

    /// The row of the move list that stands for what is on show.
    pub(super) fn row(&self) -> usize {
        self.review
            .as_ref()
            .and_then(|review| review.focus)
            .map_or(self.play.viewed(), |index| index + 1)
    }

    pub(super) fn use_review_tool(&mut self, tool: Tool) {
        let (Some(review), row) = (&self.review, self.row()) else { return };
        let mistake = match tool {
            Tool::Close => return self.toggle_review(),
            Tool::TryAgain => return self.try_again(),
            Tool::Previous => review.findings.range(..row.saturating_sub(1)).next_back(),
            // From the end of the game, the next mistake is its first.
            Tool::Next => review.findings.range(row..).next().or(review.findings.first_key_value()),
        };
        match mistake {
            Some((&index, _)) => self.show_row(index + 1),
            None => self.remark = Some((tr!("No mistake has been found that way."), Tone::Plain)),
        }
    }
}
