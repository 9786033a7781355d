//! Study: walking and editing the tree.

mod lines;
mod marking;
mod review;

use std::time::Duration;

pub use lines::{ReviewLine, Way, branch_starts};
pub use marking::{Marker, Marking, Pen};
use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::session::Command;
use pavilion_core::tree::{Judgement, Mark, NodeId, Notes};
use review::OpenReview;
pub use review::{ReviewAction, ReviewView, judged_seat, kept_review};

use crate::open_game::OpenGame;
use crate::{Effect, Notice, Undo};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyAction {
    Start,
    Back,
    Forward,
    End,
    PreviousBranch,
    NextBranch,
    Promote,
    Delete,
    Restore,
    Comment,
    Judge(Judgement),
    Draw(Pen),
    PlayFromHere,
    FinishSetUp,
    CancelSetUp,
}

impl StudyAction {
    /// How many positions it goes along the line, if that is what it does.
    pub(crate) fn distance(self) -> Option<isize> {
        match self {
            Self::Start => Some(isize::MIN),
            Self::Back => Some(-1),
            Self::Forward => Some(1),
            Self::End => Some(isize::MAX),
            _ => None,
        }
    }
}

pub struct Study<G: Game> {
    pub marker: Marker,
    pub review: Option<OpenReview<G>>,
}

impl<G: Game> Default for Study<G> {
    fn default() -> Self {
        Self { marker: Marker::default(), review: None }
    }
}

impl<G: Game> Study<G> {
    /// The position that the move list and the notes stand for. While a mistake is explained, that
    /// is the one after the mistake, though the board shows the one before it.
    pub fn current(&self, game: &OpenGame<G>) -> usize {
        self.review.as_ref().map_or(game.session().viewed(), |review| review.current(game))
    }

    fn current_node(&self, game: &OpenGame<G>) -> NodeId {
        game.session().line().node(self.current(game))
    }

    pub fn visit(&mut self, game: &mut OpenGame<G>, node: NodeId) {
        if let Some(review) = &mut self.review {
            review.visit(game, node);
        } else {
            game.apply(Command::Visit(node));
        }
    }

    /// A row with a finding opens the review that is kept with the game.
    pub fn choose_row(&mut self, game: &mut OpenGame<G>, node: NodeId) {
        let has_finding =
            game.session().review().is_some_and(|it| review::finding_at(game, it, node).is_some());
        if self.review.is_none() && has_finding {
            self.open_review(game);
        }
        self.visit(game, node);
    }

    pub fn open_review(&mut self, game: &mut OpenGame<G>) {
        self.review = Some(OpenReview::open(game));
    }

    /// Begins the review again if the game has changed under it.
    pub fn follow_contest(&mut self, game: &mut OpenGame<G>) {
        let is_stale = self.review.take_if(|review| !review.is_of(game.session())).is_some();
        if is_stale && game.session().contest().line().end() > 0 {
            self.review = Some(OpenReview::begin(game, None));
        }
    }

    pub fn perform(&mut self, game: &mut OpenGame<G>, action: StudyAction) {
        let node = self.current_node(game);
        match action {
            StudyAction::PreviousBranch => self.change_branch(game, -1),
            StudyAction::NextBranch => self.change_branch(game, 1),
            StudyAction::Promote => {
                game.remark = None;
                game.apply(Command::Promote(node));
            }
            StudyAction::Delete if game.apply(Command::Delete(node)) => {
                game.offer_undo(Notice::MovesDeleted, Undo::Deletion);
            }
            StudyAction::Restore => restore(game),
            StudyAction::Comment => game.emit(Effect::FocusComment),
            StudyAction::Judge(judgement) if node != NodeId::ROOT => self.annotate(game, |notes| {
                notes.judgement = Some(judgement).filter(|&new| notes.judgement != Some(new));
            }),
            StudyAction::Draw(pen) => {
                self.marker.toggle_pen(pen);
                // Marks go on the position that they belong to.
                game.apply(Command::Visit(node));
                game.show_afresh();
            }
            _ => {}
        }
    }

    /// Goes to the move that is this many places on among the alternatives to the current one.
    fn change_branch(&mut self, game: &mut OpenGame<G>, by: isize) {
        let node = self.current_node(game);
        let siblings = game.session().tree().siblings(node);
        let place = siblings.iter().position(|&sibling| sibling == node);
        if let Some(&other) = place.and_then(|place| siblings.get(place.checked_add_signed(by)?)) {
            self.visit(game, other);
        }
    }

    pub fn annotate(&self, game: &mut OpenGame<G>, change: impl FnOnce(&mut Notes)) {
        let node = self.current_node(game);
        let mut notes = game.session().tree().notes(node).clone();
        change(&mut notes);
        game.apply(Command::Annotate(node, Box::new(notes)));
    }

    /// Uses the pen that is in hand.
    pub fn mark(&mut self, game: &mut OpenGame<G>, point: Point) {
        let node = self.current_node(game);
        if let Some(mark) = self.marker.mark_at(game, node, point) {
            self.annotate(game, |notes| notes.toggle(mark));
        } else if self.marker.pen == Some(Pen::Text) {
            let text = match game.session().tree().notes(node).clone().take_label(Some(point)) {
                Some(Mark::Label(_, text)) => text.into(),
                _ => String::new(),
            };
            game.emit(Effect::AskLabel(point, text));
        }
    }

    pub fn write_label(&self, game: &mut OpenGame<G>, point: Point, text: &str) {
        self.annotate(game, |notes| match text.trim() {
            "" => _ = notes.take_label(Some(point)),
            text => notes.put_mark(Mark::Label(point, text.into())),
        });
    }
}

fn restore<G: Game>(game: &mut OpenGame<G>) {
    if !game.session().has_deleted() {
        return game.refuse(Notice::NothingDeleted);
    }
    game.apply(Command::Restore);
    game.emit(Effect::FocusBoard);
    if game.session().has_deleted() {
        game.offer_undo(Notice::MovesDeleted, Undo::Deletion);
    }
}

/// Adds `actions` to the tree after the position on show, and shows the first.
pub fn add_line<G: Game>(game: &mut OpenGame<G>, actions: &[G::Action]) {
    let first = game.session().viewed() + 1;
    game.emit(Effect::WithdrawToast);
    for &action in actions {
        game.apply_within(Command::Act(action), Duration::ZERO);
    }
    game.apply_within(Command::Browse(first), Duration::ZERO);
}
