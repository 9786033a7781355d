//! From what the player does to commands: input on the board, the window's actions, and intents.

use std::time::Duration;

use pavilion_core::session::{Command, Mode, Offer, Session};
use relm4::gtk::prelude::*;
use tr::tr;

use super::assistance::Need;
use super::autoplay::{Activity, Computer};
use super::status::Remark;
use super::{
    Action, Board, Controls, InputContext, Intent, Message, Page, Playable, Report, Tool, export,
    learn, text,
};
use crate::time::Job;
use crate::widgets::{Canvas, Input, Key, motion_span};

pub(super) fn context<'a, G: Playable>(
    session: &'a Session<G>,
    canvas: &Canvas,
    move_time: Duration,
) -> InputContext<'a, G> {
    InputContext { session, area: canvas.bounds(), move_time, span: motion_span(move_time) }
}

impl<G: Playable> Page<G> {
    pub(super) fn read(&mut self, input: Input) {
        if matches!(input, Input::Key(_)) {
            self.view.note_keyboard();
        }
        if self.session.is_paused() && input.is_deliberate() {
            return self.handle_intent(match input {
                Input::Press(_) | Input::Key(Key::Space | Key::Enter | Key::Escape) => {
                    Intent::Command(Command::SetPaused(false))
                }
                _ => Intent::Refuse(text::paused()),
            });
        }
        let is_enter = matches!(input, Input::Key(Key::Enter) | Input::Repeat(Key::Enter));
        if is_enter && self.is_stepped_by_enter() {
            return self.play_next(self.move_time());
        } else if input == Input::Key(Key::Enter) && matches!(self.computer, Computer::Stalled(_)) {
            return self.apply(Command::AskAgain);
        } else if input == Input::Key(Key::Escape) {
            if self.has_nothing_to_cancel() {
                self.services.report(Report::Escape);
            }
            self.stop_advising();
        }
        if input.is_deliberate() {
            self.remark = None;
            self.stop_solving();
        }
        let is_taken = match self.session.mode() {
            Mode::Play => false,
            Mode::Study => self.read_in_study(input),
            Mode::SetUp => self.read_in_set_up(input),
        };
        if !is_taken {
            let context = context(&self.session, &self.view.layout.canvas, self.move_time());
            let intent = self.board_view.borrow_mut().board.read(&context, input);
            if let Some(intent) = intent {
                self.handle_intent(intent);
            }
        }
    }

    fn has_nothing_to_cancel(&self) -> bool {
        matches!(self.activity, Activity::Idle)
            && self.marking.pen.is_none()
            && self.board_view.borrow().board.prompt().is_none()
    }

    pub(super) fn handle_action(&mut self, action: Action) {
        match action {
            Action::NewGame => {
                let (sender, last) =
                    (self.sender.clone(), self.services.preferences().last_options::<G>());
                G::ask_options(&self.services, &last, move |options| {
                    sender.emit(Message::Intent(Intent::Start(options)));
                });
            }
            Action::Play => self.enter(Mode::Play),
            Action::Study => self.enter(Mode::Study),
            Action::Restart => self.handle_intent(Intent::Restart),
            // Scripts expect the move itself.
            Action::Hint => self.ask_advice(Need::Hint(usize::MAX)),
            Action::Undo => self.handle_intent(Intent::Command(Command::Undo)),
            Action::Redo => self.handle_intent(Intent::Command(Command::Redo)),
            Action::Pause => {
                let paused = !self.session.is_paused() && self.session.outcome().is_none();
                self.handle_intent(Intent::Command(Command::SetPaused(paused)));
            }
            Action::LookBack => self.step(-1),
            Action::LookForward => self.step(1),
            Action::Review => self.toggle_review(),
            Action::Export => self.export(),
            Action::Diagram => super::diagram::ask(&self.services, &self.session),
            Action::CopyMoves => self.copy_moves(),
            _ => {}
        }
    }

    pub(super) fn use_tool(&mut self, tool: Tool) {
        match tool {
            Tool::Hint if self.may_help() => self.hint_further(),
            Tool::Hint => {}
            Tool::Coach => self.toggle_coach(),
            Tool::Next => self.play_next(self.move_time()),
            Tool::NextStep if self.session.contest().outcome().is_none() => {}
            Tool::NextStep => {
                if let Some((_, intent)) = self.controls.ending(&self.session).next {
                    self.handle_intent(intent);
                }
            }
            Tool::FirstLesson => {
                self.services.report(Report::Learn(G::ID, learn::Tool::NextLesson))
            }
            Tool::Keys => self.view.toggle_keys(),
        }
    }

    pub(super) fn handle_intent(&mut self, intent: Intent<G>) {
        let is_remote = self.session.remote_seat().is_some();
        match intent {
            Intent::Command(Command::Undo | Command::TakeBack)
                if is_remote && self.session.mode() == Mode::Play =>
            {
                self.ask_to_take_back();
            }
            Intent::Restart if !self.session.allows_help() => {
                self.refuse(tr!("Finish or resign this game first."))
            }
            Intent::Restart if self.session.is_connected() => self.offer(Offer::Rematch),
            Intent::Offer(offer) => {
                self.continue_record();
                self.offer(offer);
            }
            Intent::Command(command) => {
                if !matches!(command, Command::SetPaused(_) | Command::MarkAssisted) {
                    self.stop_solving();
                }
                if let Command::Act(action) = command {
                    self.services.toasts.withdraw();
                    if G::play(self.session.position(), action).is_ok() {
                        self.continue_record();
                    }
                }
                self.remark = None;
                match command {
                    Command::Study => self.enter(Mode::Study),
                    command => self.apply(command),
                }
            }
            Intent::Choose(point) if self.is_choosing_points() => self.use_point(point),
            Intent::Choose(point) => {
                let intent = self.board_view.borrow_mut().board.choose_point(point);
                if let Some(intent) = intent {
                    self.handle_intent(intent);
                }
            }
            Intent::AddLine(actions) => self.add_line(&actions),
            Intent::Refuse(reason) => self.refuse(reason),
            Intent::Tell(news) => self.remark = Some(Remark::Plain(news)),
            Intent::Start(options) => self.start(options),
            Intent::PlayOn(options) => self.play_on(options),
            Intent::Restart => self.start(self.restart_options()),
            Intent::Solve if self.activity.is_playing() => self.stop_solving(),
            Intent::Solve if self.may_help() => self.ask_advice(Need::Solve),
            Intent::Solve => {}
            Intent::FindLoss => self.find_loss(),
            Intent::GoHome => self.services.report(Report::Home),
        }
    }

    fn export(&mut self) {
        let (session, services) = (self.session.clone(), self.services.clone());
        let canvas = self.view.layout.canvas.clone();
        let (id, sender) = (session.id().clone(), self.sender.clone());
        let note_copy = move |copy| sender.emit(Message::Exported(id.clone(), copy));
        self.exporting =
            Some(Job::start(Box::new(move |_| G::documents(&session)), move |documents| {
                export(&services, G::ID, &canvas, documents, note_copy);
            }));
    }

    fn copy_moves(&self) {
        let session = &self.session;
        let (text, news) = match G::position_text(session) {
            Some(position) => (position, tr!("Position copied")),
            None => {
                let moves = session.current_actions().into_iter().map(G::write_action);
                (moves.collect::<Vec<_>>().join(" "), tr!("Moves copied"))
            }
        };
        self.services.window.clipboard().set_text(&text);
        self.services.toasts.tell(&news);
    }
}
