//! Reviewing the game in Study: working on it in the background, and walking through the mistakes.

mod graph;
mod lines;
mod loss;
mod panel;
pub mod text;

use std::sync::Arc;

pub use lines::branch_starts;
pub use panel::{ReviewPanel, Tool};
use pavilion_core::coach::{Finding, Kind, Review, Reviewer};
use pavilion_core::game::Game;
use pavilion_core::players::Seat;
use pavilion_core::session::{Command, Mode, Session};
use pavilion_core::stop::Stop;
use pavilion_core::tree::{NodeId, Ply};
pub use text::{Note, notes};
use tr::tr;

use super::learn::catalogue::keep_lost_position;
use super::status::Remark;
use super::{Message, Page, Playable};
use crate::time::Job;

/// A review of the contest's line that is open.
pub struct Reviewing<G: Playable> {
    review: Arc<Review<G>>,
    /// The last node of that line.
    end: NodeId,
    /// The index of the action whose finding is on show.
    pub focus: Option<usize>,
    /// The node on show, for as long as the player leaves it to the review to choose that.
    led_to: Option<NodeId>,
    job: Option<Job>,
}

/// Against the computer, only the player's own moves are judged.
fn judged_seat<G: Game>(session: &Session<G>) -> Option<Seat> {
    G::players(session.contest_options())?.lone_person().filter(|_| session.remote_seat().is_none())
}

/// The review that is kept with the game, unless it should be made again.
fn kept_review<G: Game>(session: &Session<G>) -> Option<Arc<Review<G>>> {
    session.review().filter(|review| !review.is_outdated()).cloned()
}

impl<G: Playable> Page<G> {
    pub(super) fn toggle_review(&mut self) {
        if self.review.take().is_some() || self.refuses_help() {
            return;
        }
        if self.session.contest().line().end() == 0 {
            return self.refuse(tr!("There are no moves to review yet."));
        }
        self.enter(Mode::Study);
        self.begin_review(Some(self.session.node()));
        self.open_on_decisive_move();
    }

    pub(super) fn find_loss(&mut self) {
        self.review = None;
        self.toggle_review();
    }

    fn begin_review(&mut self, led_to: Option<NodeId>) {
        let (line, kept) = (self.session.contest().line(), kept_review(&self.session));
        let (end, seat) = (line.node(line.end()), judged_seat(&self.session));
        let job = kept.is_none().then(|| {
            let (line, sender) = (line.clone(), self.sender.clone());
            let closer = sender.clone();
            let work = move |stop: &Stop, report: &dyn Fn(Review<G>)| {
                G::review(Reviewer::new(&line, seat, stop, &|review| report(review.clone())))
            };
            Job::reporting(work, move |review| sender.emit(Message::Reviewed(end, review)))
                .on_failure(move || closer.emit(Message::Review(Tool::Close)))
        });
        let review = kept.unwrap_or_else(|| Arc::new(Review::before_starting(line)));
        self.review = Some(Reviewing { review, end, focus: None, led_to, job });
    }

    /// Begins again if the game has changed under the review.
    pub(super) fn continue_review(&mut self) {
        let line = self.session.contest().line();
        if self.review.take_if(|it| it.end != line.node(line.end())).is_some() && line.end() > 0 {
            self.begin_review(None);
        }
    }

    pub(super) fn take_review(&mut self, end: NodeId, review: Review<G>) {
        let current = self.current_node();
        let Some(reviewing) = self.review.as_mut().filter(|it| it.end == end) else { return };
        let review = Arc::new(review);
        reviewing.led_to.take_if(|node| *node != current);
        reviewing.review = review.clone();
        if review.is_done() {
            reviewing.job = None;
            self.apply(Command::KeepReview(review.clone()));
            if keep_lost_position(&self.services.storage.scores, &self.session) {
                self.services
                    .toasts
                    .tell(&tr!("This position is now one of your puzzles, in Learn."));
            }
        }
        // A longer search may have cleared the move that is on show.
        if self.review.as_ref().is_some_and(|it| it.focus.is_some()) && self.finding().is_none() {
            self.visit(current);
        }
        self.open_on_decisive_move();
    }

    /// A losing move is shown as soon as it is found, and any other once the review is done.
    fn open_on_decisive_move(&mut self) {
        let Some(Reviewing { review, led_to: Some(led_to), focus, .. }) = &mut self.review else {
            return;
        };
        let line = self.session.contest().line();
        let is_due = |index: &usize| review.is_done() || review.findings[index].kind == Kind::Loses;
        if let Some(index) = review.decisive(line).filter(is_due).filter(|&it| *focus != Some(it)) {
            *led_to = line.node(index + 1);
            let node = *led_to;
            self.visit(node);
        }
    }

    /// The review that is open, or else the one that is kept with the game.
    pub(super) fn known_review(&self) -> Option<&Arc<Review<G>>> {
        self.review.as_ref().map(|it| &it.review).or(self.session.review())
    }

    /// The index of the action that leads to `node`, if the review found fault with it.
    pub(super) fn finding_at(&self, node: NodeId) -> Option<usize> {
        let index = self.session.contest().line().index_of(node)?.checked_sub(1)?;
        self.known_review()?.findings.contains_key(&index).then_some(index)
    }

    /// The mistake that is being explained, and the finding on it.
    pub(super) fn finding(&self) -> Option<(&Ply<G>, &Finding<G>)> {
        let (reviewing, line) = (self.review.as_ref()?, self.session.contest().line());
        let index = reviewing.focus?;
        Some((line.plies().get(index)?, reviewing.review.findings.get(&index)?))
    }

    /// What the review says of the position on show, if that is part of the game or of its lines.
    pub(super) fn review_status(&self) -> Option<String> {
        let (line, graph) = (self.session.contest().line(), &self.review.as_ref()?.review.graph);
        self.line_status().or_else(|| {
            let index = line.index_of(self.session.node())?;
            let [number, total] = [index, line.end()].map(|index| line.moves_until(index));
            let words = match self.session.outcome() {
                Some(_) => G::status(&self.session),
                None => G::standing(*graph.get(index)?),
            };
            Some(tr!("Move {number} of {total}. {words}", number, total, words))
        })
    }

    /// The position of the contest's line that is current, or where the branch on show leaves it.
    fn place_in_game(&self) -> usize {
        let (shown, game) = (self.session.line(), self.session.contest().line());
        let current = shown.index_of(self.current_node()).unwrap_or(0);
        (0..=current).rfind(|&index| shown.node(index) == game.node(index)).unwrap_or(0)
    }

    pub(super) fn refresh_review(&self) {
        let Some(Reviewing { review, .. }) = &self.review else { return self.view.review.hide() };
        let finding = self.finding().map(|(_, finding)| finding);
        self.view.review.show(review, self.place_in_game(), finding, self.review_status());
        self.view.review.sum_up(&text::summary(&self.session, review));
    }

    pub(super) fn use_review_tool(&mut self, tool: Tool) {
        let Some(Reviewing { review, .. }) = &self.review else {
            return if tool != Tool::Close {
                self.toggle_review();
            };
        };
        let (findings, place) = (&review.findings, self.place_in_game());
        let is_focused = self.finding().is_some();
        let is_in_game = self.session.contest().line().node(place) == self.current_node();
        let mistake = match tool {
            Tool::Close => return self.toggle_review(),
            Tool::Show(way) => return self.show_way(way),
            // From a branch, that is the mistake which the branch belongs to.
            Tool::Previous if !is_in_game => findings.range(..=place).next_back(),
            Tool::Previous => findings.range(..place - usize::from(is_focused)).next_back(),
            // From the end of the game, the next mistake is its first.
            Tool::Next => findings.range(place..).next().or(findings.first_key_value()),
        };
        match mistake {
            Some((&index, _)) => self.visit(self.session.contest().line().node(index + 1)),
            None => self.remark = Some(Remark::Plain(tr!("No mistake has been found that way."))),
        }
    }
}
