//! A review that is open: taking its findings in as they come, and walking through the mistakes.

use std::sync::Arc;

use pavilion_core::coach::{Finding, Kind, Review};
use pavilion_core::game::Game;
use pavilion_core::players::Seat;
use pavilion_core::session::{Command, Session};
use pavilion_core::tree::{NodeId, Ply};

use super::{ReviewLine, Way, add_line};
use crate::open_game::{OpenGame, Pinned};
use crate::{Effect, Job, Notice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    Toggle,
    Close,
    Show(Way),
    PreviousMistake,
    NextMistake,
}

pub struct ReviewView<'a, G: Game> {
    pub review: &'a Arc<Review<G>>,
    /// The mistake that is being explained, and the finding on it.
    pub finding: Option<(&'a Ply<G>, &'a Finding<G>)>,
    pub line: Option<ReviewLine<G>>,
    /// The position of the contest's line that is current, or where the branch on show leaves it.
    pub place: usize,
}

pub struct OpenReview<G: Game> {
    review: Arc<Review<G>>,
    /// The last node of the line that it is of, and that line's start, which has the rules.
    subject: (NodeId, G::Position),
    /// The index of the action whose finding is on show.
    focus: Pinned<usize>,
    /// The node on show, for as long as the player leaves it to the review to choose that.
    led_to: Option<NodeId>,
    pub job: Option<Job>,
}

/// Against the computer, only the player's own moves are judged.
pub fn judged_seat<G: Game>(session: &Session<G>) -> Option<Seat> {
    G::players(session.contest_options())?.lone_person().filter(|_| session.remote_seat().is_none())
}

/// The review that is kept with the game, unless it should be made again.
pub fn kept_review<G: Game>(session: &Session<G>) -> Option<Arc<Review<G>>> {
    session.review().filter(|review| !review.is_outdated()).cloned()
}

/// The index of the action that leads to `node`, if `review` found fault with it.
pub fn finding_at<G: Game>(game: &OpenGame<G>, review: &Review<G>, node: NodeId) -> Option<usize> {
    let index = game.session().contest().line().index_of(node)?.checked_sub(1)?;
    review.findings.contains_key(&index).then_some(index)
}

impl<G: Game> OpenReview<G> {
    /// It leads to the move that decided the game.
    pub fn open(game: &mut OpenGame<G>) -> Self {
        let mut review = Self::begin(game, Some(game.session().node()));
        review.lead_to_decisive_move(game);
        review
    }

    pub fn begin(game: &mut OpenGame<G>, led_to: Option<NodeId>) -> Self {
        let kept = kept_review(game.session());
        let job = kept.is_none().then(|| Job::Review(game.new_number()));
        let line = game.session().contest().line();
        let review = kept.unwrap_or_else(|| Arc::new(Review::before_starting(line)));
        let subject = (line.node(line.end()), line.position(0).clone());
        Self { review, subject, focus: Pinned::default(), led_to, job }
    }

    pub fn is_of(&self, session: &Session<G>) -> bool {
        let line = session.contest().line();
        self.subject.0 == line.node(line.end()) && self.subject.1 == *line.position(0)
    }

    pub fn current(&self, game: &OpenGame<G>) -> usize {
        self.focus.get(game).map_or(game.session().viewed(), |index| index + 1)
    }

    pub fn view<'a>(&'a self, game: &'a OpenGame<G>) -> ReviewView<'a, G> {
        let (session, review) = (game.session(), &self.review);
        let (shown, played) = (session.line(), session.contest().line());
        let finding = |index: &usize| played.plies().get(*index).zip(review.findings.get(index));
        let place =
            (0..=self.current(game)).rfind(|&index| shown.node(index) == played.node(index));
        ReviewView {
            review,
            finding: self.focus.get(game).and_then(finding),
            line: ReviewLine::on_show(session, review),
            place: place.unwrap_or(0),
        }
    }

    /// Shows a node or, if it is a mistake, the position before it with the finding.
    pub fn visit(&mut self, game: &mut OpenGame<G>, node: NodeId) {
        let was_explaining = self.focus.get(game).is_some();
        game.apply(Command::Visit(node));
        if let Some(index) = finding_at(game, &self.review, node) {
            game.apply(Command::Browse(index));
            game.show_afresh();
            self.focus = game.pin(index);
        } else if was_explaining {
            game.show_afresh();
        }
    }

    pub fn take(&mut self, game: &mut OpenGame<G>, review: Review<G>) {
        let current = game.session().line().node(self.current(game));
        self.led_to.take_if(|node| *node != current);
        self.review = Arc::new(review);
        if self.review.is_done() {
            self.job = None;
            game.apply(Command::KeepReview(self.review.clone()));
            game.emit(Effect::Reviewed);
        }
        // A longer search may have cleared the move that is on show.
        if self.focus.get(game).is_some_and(|index| !self.review.findings.contains_key(index)) {
            self.visit(game, current);
        }
        self.lead_to_decisive_move(game);
    }

    /// A losing move is shown as soon as it is found, and any other once the review is done.
    fn lead_to_decisive_move(&mut self, game: &mut OpenGame<G>) {
        let (line, review) = (game.session().contest().line(), &self.review);
        let is_due = |index: &usize| {
            (review.is_done() || review.findings[index].kind == Kind::Loses)
                && self.led_to.is_some()
                && self.focus.get(game) != Some(index)
        };
        if let Some(index) = review.decisive(line).filter(is_due) {
            let node = line.node(index + 1);
            self.led_to = Some(node);
            self.visit(game, node);
        }
    }

    pub fn show_way(&self, game: &mut OpenGame<G>, way: Way) {
        match self.view(game).finding.map(|(ply, finding)| way.actions(ply.action, finding)) {
            Some(actions) if !actions.is_empty() => add_line(game, &actions),
            Some(_) => game.refuse(Notice::NoSuchLine),
            None => game.refuse(Notice::ChooseMistakeFirst),
        }
    }

    pub fn go_to_mistake(&mut self, game: &mut OpenGame<G>, is_next: bool) {
        let (ReviewView { finding, place, .. }, findings) =
            (self.view(game), &self.review.findings);
        let mistake = if is_next {
            // From the end of the game, the next mistake is its first.
            findings.range(place..).next().or(findings.first_key_value())
        } else if place == self.current(game) {
            findings.range(..place - usize::from(finding.is_some())).next_back()
        } else {
            // From a branch, that is the mistake which the branch belongs to.
            findings.range(..=place).next_back()
        };
        match mistake.map(|(&index, _)| game.session().contest().line().node(index + 1)) {
            Some(node) => self.visit(game, node),
            None => game.tell(Notice::NoMistakeThatWay),
        }
    }
}
