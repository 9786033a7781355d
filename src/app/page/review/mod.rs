//! Reviewing the game in Study: assessing it in the background, and walking through the mistakes.

mod graph;
mod panel;

use std::collections::HashMap;

pub use panel::{ReviewPanel, Tool};
use pavilion_core::coach::{Assessed, Finding, Review};
use pavilion_core::game::Outcome;
use pavilion_core::session::Mode;
use pavilion_core::tree::NodeId;
use tr::tr;

use super::status::Remark;
use super::{Message, Page, Playable};
use crate::time::Job;

/// A review of the contest's line that is open.
pub struct Reviewing<G: Playable> {
    review: Review<G::Evaluator>,
    /// The index of the action whose finding is on show.
    pub focus: Option<usize>,
    /// Once it is done, it shows the move that lost.
    seeks_loss: bool,
    job: Option<Job>,
}

impl<G: Playable> Page<G> {
    pub(super) fn toggle_review(&mut self) {
        if self.review.take().is_some() {
            return;
        }
        if self.session.contest().line().end() == 0 {
            return self.refuse(tr!("There are no moves to review yet."));
        }
        self.enter(Mode::Study);
        self.review = Some(Reviewing {
            review: Review::default(),
            focus: None,
            seeks_loss: false,
            job: None,
        });
    }

    pub(super) fn find_loss(&mut self) {
        self.review = None;
        self.toggle_review();
        if let Some(reviewing) = &mut self.review {
            reviewing.seeks_loss = true;
        }
    }

    /// Keeps the review in step with the game, and at work while there is any.
    pub(super) fn continue_review(&mut self) {
        let (Some(Reviewing { review, job, .. }), line) =
            (&mut self.review, self.session.contest().line())
        else {
            return;
        };
        review.follow(line);
        if !self.session.is_in_sight() {
            *job = None;
        } else if job.is_none()
            && let Some(batch) = review.next_batch(line)
        {
            let sender = self.sender.clone();
            *job = Some(Job::start(Box::new(move |stop| batch.assess(stop)), move |assessed| {
                sender.emit(Message::Assessed(assessed));
            }));
        }
    }

    pub(super) fn take_assessments(&mut self, assessed: Assessed<G::Evaluator>) {
        let (Some(reviewing), contest) = (&mut self.review, self.session.contest()) else { return };
        reviewing.job = None;
        reviewing.review.learn(contest.line(), assessed);
        if reviewing.review.progress(contest.line()) < 1.0
            || !std::mem::take(&mut reviewing.seeks_loss)
        {
            return;
        }
        let mut mistakes =
            reviewing.review.findings().keys().map(|&index| &contest.line().plies()[index]);
        let last = mistakes.rfind(|ply| contest.outcome() != Some(Outcome::Won(ply.actor())));
        // The player may have gone on to look at something else meanwhile.
        match last.filter(|_| self.session.node() == contest.line().node(contest.head())) {
            Some(ply) => self.visit(ply.node),
            None if last.is_none() => {
                self.remark =
                    Some(Remark::Plain(tr!("No single move was found that lost the game.")));
            }
            None => {}
        }
    }

    pub(super) fn is_review_busy(&self) -> bool {
        self.review.as_ref().is_some_and(|it| it.job.is_some() || it.focus.is_some())
    }

    /// The index of the action that leads to `node`, if the review found fault with it.
    pub(super) fn finding_at(&self, node: NodeId) -> Option<usize> {
        let index = self.session.contest().line().index_of(node)?.checked_sub(1)?;
        self.review.as_ref()?.review.findings().contains_key(&index).then_some(index)
    }

    /// The mistake that is being explained, and the finding on it.
    pub(super) fn finding(&self) -> Option<(G::Action, &Finding<G>)> {
        let (reviewing, line) = (self.review.as_ref()?, self.session.contest().line());
        let index = reviewing.focus?;
        Some((line.plies().get(index)?.action, reviewing.review.findings().get(&index)?))
    }

    /// The node of each mistake, and whether it is proved.
    pub(super) fn mistakes(&self) -> HashMap<NodeId, bool> {
        let findings = self.review.iter().flat_map(|reviewing| reviewing.review.findings());
        let line = self.session.contest().line();
        findings.map(|(&index, finding)| (line.node(index + 1), finding.proved)).collect()
    }

    pub(super) fn finding_sentence(&self) -> Option<String> {
        let (_, Finding { sentence, proved, line, .. }) = self.finding()?;
        let verdict = match proved {
            true => tr!("Proved: {sentence}", sentence),
            false => tr!("Estimate: {sentence}", sentence),
        };
        Some(match line.is_empty() {
            true => verdict,
            false => {
                tr!("two sentences" => "{first} {second}", first = verdict, second = tr!("The numbers show how it goes on."))
            }
        })
    }

    /// What the graph says of the position on show, if that is part of the game.
    pub(super) fn review_status(&self) -> Option<String> {
        let line = self.session.contest().line();
        let graph = self.review.as_ref()?.review.graph();
        let index = line.index_of(self.session.node())?;
        let [number, total] = [index, line.end()].map(|index| line.moves_until(index));
        let words = &graph.get(index)?.words;
        Some(tr!("Move {number} of {total}. {words}", number, total, words))
    }

    /// The position of the contest's line that is current, or where the branch on show leaves it.
    fn place_in_game(&self) -> usize {
        let (shown, game) = (self.session.line(), self.session.contest().line());
        let current = shown.index_of(self.current_node()).unwrap_or(0);
        (0..=current).rfind(|&index| shown.node(index) == game.node(index)).unwrap_or(0)
    }

    pub(super) fn refresh_review(&self) {
        let review = self.review.as_ref().map(|reviewing| &reviewing.review);
        let place = if review.is_some() { self.place_in_game() } else { 0 };
        self.view.review.show(review, self.session.contest().line(), place, self.review_status());
    }

    pub(super) fn use_review_tool(&mut self, tool: Tool) {
        let Some(Reviewing { review, .. }) = &self.review else { return };
        let (findings, place) = (review.findings(), self.place_in_game());
        let is_focused = self.finding().is_some();
        let mistake = match tool {
            Tool::Close => return self.toggle_review(),
            Tool::Previous => {
                findings.range(..place - usize::from(is_focused && place > 0)).next_back()
            }
            // From the end of the game, the next mistake is its first.
            Tool::Next => findings.range(place..).next().or(findings.first_key_value()),
        };
        match mistake {
            Some((&index, _)) => self.visit(self.session.contest().line().node(index + 1)),
            None => self.remark = Some(Remark::Plain(tr!("No mistake has been found that way."))),
        }
    }
}
