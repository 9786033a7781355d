//! How widgets and jobs reach their board page.

use pavilion_controller::{Intent, StudyAction};

use super::controls::ControlsMessage;
use super::learn::{Demand, Exercise, LearnButton};
use super::{Action, PlayAction, Playable, Request};
use crate::widgets::Input;

pub type Event<G> = pavilion_controller::Event<G, Demand<G>>;
pub type ViewState<'a, G> = pavilion_controller::ViewState<'a, G, Demand<G>>;

/// An event for the controller, or something that the page may turn into one.
#[derive(Debug)]
pub enum Message<G: Playable> {
    Event(Event<G>),
    Input(Input),
    Request(Request),
    Controls(ControlsMessage<G>),
    Play(PlayAction),
    Learn(LearnButton),
    /// A puzzle or a lesson, and those to follow it.
    Puzzles(Vec<Exercise<G>>),
    /// Add the position to a set, with a diagram's caption and style.
    AddDiagram(String, pavilion_sets::Style),
    SettingsChanged,
}

impl<G: Playable> From<Request> for Message<G> {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}

#[derive(Clone)]
pub struct PageSender<G: Playable>(pub(super) relm4::Sender<Message<G>>);

impl<G: Playable> PageSender<G> {
    pub fn send(&self, message: impl Into<ControlsMessage<G>>) {
        self.0.emit(Message::Controls(message.into()));
    }

    pub fn intend(&self, intent: Intent<G>) {
        self.emit(Event::<G>::Intent(intent));
    }

    pub fn perform(&self, action: Action) {
        self.0.emit(Request::Perform(action).into());
    }

    pub(super) fn emit(&self, event: Event<G>) {
        self.0.emit(Message::Event(event));
    }

    pub(super) fn focus_board(&self) {
        self.0.emit(Request::FocusBoard.into());
    }

    /// A callback that sends a control, and gives the keyboard back to the board.
    pub fn press<C: Into<ControlsMessage<G>>>(&self) -> impl Fn(C) + Clone + use<G, C> {
        self.press_as(|control: C| Message::Controls(control.into()))
    }

    /// The same, for a control of Study.
    pub fn study(&self) -> impl Fn(StudyAction) + Clone + use<G> {
        self.press_as(|action| Message::Event(Event::<G>::Study(action)))
    }

    /// The same, for one of the window's actions.
    pub(super) fn act(&self) -> impl Fn(Action) + Clone + use<G> {
        self.press_as(|action| Request::Perform(action).into())
    }

    /// The same, for any of the page's own controls.
    pub(super) fn press_as<C>(&self, wrap: fn(C) -> Message<G>) -> impl Fn(C) + Clone + use<G, C> {
        let sender = self.clone();
        move |control| {
            sender.focus_board();
            sender.0.emit(wrap(control));
        }
    }
}
