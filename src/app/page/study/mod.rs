//! Study: walking and editing the tree on the main board.

mod marking;
mod notes_panel;
mod tool;

use std::time::Duration;

pub use marking::Marking;
pub use notes_panel::NotesPanel;
use pavilion_core::session::{Command, Mode, Motion};
use pavilion_core::tree::{Mark, NodeId, Notes};
pub use tool::{Pen, Tool};
use tr::tr;

use super::{Board, Intent, Message, Page, Playable, Report, Request, text};
use crate::widgets::{Direction, Input, Key};

impl<G: Playable> Page<G> {
    /// Goes to Play or Study. A set-up that was changed becomes a game of its own.
    pub(super) fn enter(&mut self, mode: Mode) {
        if mode != Mode::Play && self.refuses_help() {
            // The header's switch has moved already.
            return self.services.report(Report::Mode(G::ID, Mode::Play));
        }
        self.stop_solving();
        if self.session.is_set_up_changed() {
            self.continue_as_new_game(
                self.session.options().clone(),
                &tr!("Position set up. The game before is in History."),
            );
        }
        self.apply(if mode == Mode::Play { Command::Play } else { Command::Study });
        // Study would give a puzzle away even before its first move.
        if mode == Mode::Study && G::is_puzzle(self.session.options()) {
            self.apply(Command::MarkAssisted);
        }
    }

    /// Drops what belonged to the mode that has just been left.
    pub(super) fn leave_mode(&mut self, left: Mode) {
        self.marking = Marking::default();
        if left == Mode::Study {
            self.review = None;
            self.services.toasts.withdraw();
        }
    }

    /// The node that the move list and the notes stand for. While a mistake is explained, that is
    /// the mistake, though the board shows the position before it.
    pub(super) fn current_node(&self) -> NodeId {
        self.session.line().node(self.current_index())
    }

    fn current_index(&self) -> usize {
        let focus = self.review.as_ref().and_then(|review| review.focus);
        focus.map_or(self.session.viewed(), |index| index + 1)
    }

    pub(super) fn step(&mut self, by: isize) {
        let index = self.current_index().saturating_add_signed(by).min(self.session.line().end());
        if self.session.mode() != Mode::SetUp {
            self.visit(self.session.line().node(index));
        }
    }

    pub(super) fn choose_row(&mut self, node: NodeId) {
        if self.session.mode() == Mode::Study
            && self.review.is_none()
            && self.finding_at(node).is_some()
        {
            self.toggle_review();
        }
        let is_branch = self.session.line().index_of(node).is_none();
        if !is_branch || self.session.mode() == Mode::Study || self.may_help() {
            self.visit(node);
        }
    }

    /// Shows a node or, if it is a mistake, the position before it with the finding.
    pub(super) fn visit(&mut self, node: NodeId) {
        self.stop_solving();
        let focus = self.finding_at(node).filter(|_| self.review.is_some());
        let was_explaining = self.review.as_ref().is_some_and(|review| review.focus.is_some());
        self.apply(Command::Visit(node));
        if let Some(index) = focus {
            self.apply(Command::Browse(index));
        }
        if focus.is_some() || was_explaining {
            self.show(&Motion::Leap, Duration::ZERO);
        }
        if let Some(review) = &mut self.review {
            review.focus = focus;
        }
    }

    /// Tells whether Study has used the input, and so the board should not.
    pub(super) fn read_in_study(&mut self, input: Input) -> bool {
        let tool = match input {
            Input::Scroll(Direction::Up | Direction::Left) => Tool::Back,
            Input::Scroll(_) => Tool::Forward,
            _ if self.marking.pen.is_some() => return self.read_point(input),
            Input::Key(Key::Arrow(way)) | Input::Repeat(Key::Arrow(way)) => match way {
                Direction::Left => Tool::Back,
                Direction::Right => Tool::Forward,
                Direction::Up => Tool::PreviousBranch,
                Direction::Down => Tool::NextBranch,
            },
            _ => return false,
        };
        self.use_study_tool(tool);
        true
    }

    pub(super) fn use_study_tool(&mut self, tool: Tool) {
        let node = self.current_node();
        match (tool, self.session.mode()) {
            (Tool::PlayFromHere, Mode::Study | Mode::SetUp) => {
                self.play_on(self.session.options().clone())
            }
            (Tool::FinishSetUp, Mode::SetUp) => self.enter(Mode::Study),
            (Tool::CancelSetUp, Mode::SetUp) => self.apply(Command::Study),
            (Tool::Start, _) => self.step(isize::MIN),
            (Tool::Back, _) => self.step(-1),
            (Tool::Forward, _) => self.step(1),
            (Tool::End, _) => self.step(isize::MAX),
            (_, Mode::Play | Mode::SetUp) => {}
            (Tool::PreviousBranch, _) => self.change_branch(-1),
            (Tool::NextBranch, _) => self.change_branch(1),
            (Tool::Promote, _) => self.handle_intent(Intent::Command(Command::Promote(node))),
            (Tool::Delete, _) => self.delete(node),
            (Tool::Restore, _) => self.restore_deleted(),
            (Tool::Comment, _) => self.view.notes.focus_comment(&self.services),
            (Tool::Judge(_), _) if node == NodeId::ROOT => {}
            (Tool::Judge(judgement), _) => self.annotate(|notes| {
                notes.judgement = Some(judgement).filter(|&new| notes.judgement != Some(new));
            }),
            (Tool::Draw(pen), _) => self.choose_pen(pen),
            (Tool::FinishSetUp | Tool::CancelSetUp, _) => {}
        }
    }

    /// Goes to the move that is this many places on among the alternatives to the current one.
    fn change_branch(&mut self, by: isize) {
        let node = self.current_node();
        let siblings = self.session.tree().siblings(node);
        let place = siblings.iter().position(|&sibling| sibling == node);
        if let Some(&other) = place.and_then(|place| siblings.get(place.checked_add_signed(by)?)) {
            self.visit(other);
        }
    }

    fn delete(&mut self, node: NodeId) {
        let revision = self.session.tree().revision();
        self.handle_intent(Intent::Command(Command::Delete(node)));
        if self.session.tree().revision() != revision {
            self.offer_restoring();
        }
    }

    fn offer_restoring(&self) {
        let sender = self.sender.clone();
        let restore = move || sender.emit(Message::Study(Tool::Restore));
        self.services.toasts.offer_undo(&tr!("Moves deleted"), restore);
    }

    fn restore_deleted(&mut self) {
        if !self.session.has_deleted() {
            return self.refuse(tr!("No moves have been deleted."));
        }
        self.handle_intent(Intent::Command(Command::Restore));
        self.sender.emit(Request::FocusBoard.into());
        if self.session.has_deleted() {
            self.offer_restoring();
        }
    }

    pub(super) fn annotate(&mut self, change: impl FnOnce(&mut Notes)) {
        let node = self.current_node();
        let mut notes = self.session.tree().notes(node).clone();
        change(&mut notes);
        self.apply(Command::Annotate(node, Box::new(notes)));
    }

    pub(super) fn add_line(&mut self, actions: &[G::Action]) {
        let first = self.session.viewed() + 1;
        if self.session.mode() == Mode::Study {
            self.services.toasts.withdraw();
            for &action in actions {
                self.apply_within(Command::Act(action), Duration::ZERO);
            }
            self.apply_within(Command::Browse(first), Duration::ZERO);
        }
    }

    /// The notes and branches of the node on show, a line each, for a screen reader.
    pub(super) fn describe_node(&self) -> String {
        let (tree, node) = (self.session.tree(), self.session.node());
        let (notes, board) = (tree.notes(node), &self.board_view.borrow().board);
        let mut lines = Vec::from_iter(notes.judgement.map(text::judgement));
        let siblings = tree.siblings(node);
        if let Some(place) =
            siblings.iter().position(|&it| it == node).filter(|_| siblings.len() > 1)
        {
            lines.push(tr!(
                "Branch {number} of {total}.",
                number = place + 1,
                total = siblings.len()
            ));
        }
        let next: Vec<String> =
            self.overlay.next.iter().map(|&(it, _)| G::write_action(it)).collect();
        if next.len() > 1 {
            lines.push(tr!("Next moves: {moves}.", moves = text::list(next)));
        }
        lines.extend(notes.marks.iter().map(|mark| {
            let place = board.describe_point(mark.place().0);
            match mark {
                Mark::Label(_, label) => tr!("Label {label} at {place}", label, place),
                Mark::Triangle(_) => tr!("Triangle at {place}", place),
                Mark::Circle(_) => tr!("Circle at {place}", place),
                Mark::Square(_) => tr!("Square at {place}", place),
                Mark::Cross(_) => tr!("Cross at {place}", place),
                Mark::Arrow(_, to) => {
                    tr!("Arrow from {place} to {other}", place, other = board.describe_point(*to))
                }
            }
        }));
        lines.into_iter().map(|line| line + "\n").collect()
    }
}
