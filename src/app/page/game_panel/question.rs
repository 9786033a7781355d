//! The card that waits for something: an invitation, a lost connection, or an offer.

use std::cell::RefCell;

use pavilion_controller::{Answer, Question};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::page::network::text;
use crate::page::{Playable, ViewState};
use crate::widgets::{
    Accessible, Control, PageLayout, Spec, bind_keys, button, show_with_panel, wrapping_label,
};

/// In the order of the card's buttons.
pub const ANSWERS: [Answer; 7] = [
    Answer::Decline,
    Answer::Accept,
    Answer::CopyCode,
    Answer::NewCode,
    Answer::TryAgain,
    Answer::Withdraw,
    Answer::StopWaiting,
];

impl Control for Answer {
    fn spec(self) -> Spec {
        let (label, icon, keys): (_, _, &[_]) = match self {
            Self::Decline => (tr!("Decline"), "", &["<Shift><Alt>d"]),
            Self::Accept => (tr!("Accept"), "", &["<Shift><Alt>a"]),
            Self::CopyCode => (tr!("Copy Code"), "edit-copy", &["<Shift><Alt>c"]),
            Self::NewCode => (tr!("New Code"), "", &["<Shift><Alt>n"]),
            Self::TryAgain => (tr!("Try Again"), "", &["<Shift><Alt>r"]),
            Self::Withdraw => (tr!("invitation" => "Withdraw"), "", &["<Shift><Alt>q"]),
            Self::StopWaiting => (tr!("Stop Waiting"), "", &["<Shift><Alt>s"]),
        };
        Spec { label, icon, keys }
    }
}

/// All of it is plain text.
pub struct QuestionText {
    heading: String,
    code: Option<String>,
    /// Left out where room is short.
    detail: String,
    answers: Vec<Answer>,
}

impl QuestionText {
    pub fn of<G: Playable>(view: &ViewState<G>) -> Option<Self> {
        let (question, session) = (view.question.as_ref()?, view.session);
        let name = text::friend(session);
        let (heading, detail) = match question {
            Question::Invitation(_) => {
                let address = view.connection.map(|it| text::address(*it.code.host().ip()));
                (tr!("Give Your Friend This Code"), address.unwrap_or_default())
            }
            Question::Disconnected { link, .. }
                if session.contest().outcome().is_some() && !link.is_settled =>
            {
                (tr!("{name} may not have the result yet.", name), String::new())
            }
            Question::Disconnected { .. } => match view.connection.and_then(|it| it.end) {
                None => (tr!("Waiting for {name}…", name), text::goes_on()),
                Some(_) => (tr!("Not Connected"), text::goes_on()),
            },
            Question::FriendOffers(offer) => (text::their_offer(*offer, session), String::new()),
            Question::Draw => (tr!("A draw is offered. Do you both agree?"), String::new()),
        };
        let code = match question {
            Question::Invitation(link) | Question::Disconnected { link, .. } if link.is_host => {
                Some(link.code.clone())
            }
            _ => None,
        };
        Some(Self { heading, code, detail, answers: question.answers() })
    }

    /// Its heading and code, a line each.
    pub fn spoken(&self) -> String {
        let code = self.code.as_deref().map(|code| spelled(code) + "\n");
        format!("{}\n{}", self.heading, code.unwrap_or_default())
    }
}

/// A screen reader would try to say a code's groups as words.
fn spelled(code: &str) -> String {
    code.chars().flat_map(|it| [it, ' ']).collect()
}

pub struct QuestionCard {
    pub root: gtk::Box,
    heading: gtk::Label,
    code: gtk::Label,
    code_row: gtk::Box,
    detail: gtk::Label,
    buttons: [gtk::Button; ANSWERS.len()],
    spoken: RefCell<Option<String>>,
}

impl QuestionCard {
    pub fn new(answered: impl Fn(Answer) + Clone + 'static) -> Self {
        let [heading, detail] = [&["heading"][..], &["caption", "dim-label"]].map(wrapping_label);
        for label in [&heading, &detail] {
            label.set_justify(gtk::Justification::Center);
            label.set_xalign(0.5);
        }
        let code = gtk::Label::builder().css_classes(["invitation-code", "monospace"]).build();
        let (root, row, code_row) =
            (PageLayout::card(), PageLayout::button_row(), PageLayout::row());
        code_row.set_halign(gtk::Align::Center);
        code_row.append(&code);
        let buttons = ANSWERS.map(|answer| {
            let button = button(answer, answered.clone());
            bind_keys(&button, &[answer], answered.clone());
            match answer {
                Answer::Accept | Answer::TryAgain => button.add_css_class("suggested-action"),
                Answer::CopyCode => button.add_css_class("flat"),
                _ => {}
            }
            if answer == Answer::CopyCode { &code_row } else { &row }.append(&button);
            button
        });
        let detail_place = gtk::Box::new(gtk::Orientation::Vertical, 0);
        detail_place.append(&detail);
        show_with_panel(&detail_place);
        root.append(&heading);
        root.append(&code_row);
        root.append(&detail_place);
        root.append(&row);
        Self { root, heading, code, code_row, detail, buttons, spoken: RefCell::default() }
    }

    /// Gives what there is to say, if the question is a new one.
    pub fn show(&self, question: Option<&QuestionText>) -> Option<String> {
        let spoken = question.map(QuestionText::spoken);
        let is_new = self.spoken.replace(spoken.clone()) != spoken;
        self.root.set_visible(question.is_some());
        let QuestionText { heading, code, detail, answers } = question?;
        self.heading.set_label(heading);
        self.detail.set_label(detail);
        self.detail.set_visible(!detail.is_empty());
        self.code_row.set_visible(code.is_some());
        let code = code.as_deref().unwrap_or_default();
        self.code.set_label(code);
        self.code.set_accessible_description(&spelled(code));
        for (answer, button) in ANSWERS.iter().zip(&self.buttons) {
            button.set_visible(*answer == Answer::CopyCode || answers.contains(answer));
        }
        spoken.filter(|_| is_new)
    }
}
