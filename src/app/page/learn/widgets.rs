//! The widgets of an exercise: the card with the text, and its buttons.

use relm4::gtk::prelude::*;
use relm4::{RelmWidgetExt, gtk};
use tr::tr;

use super::LearnButton;
use crate::page::read_aloud::SpeakerButton;
use crate::page::{Message, PageSender, Playable, Services};
use crate::widgets::{
    Control, PageLayout, Spec, bind_keys, button, relabel, show_with_panel, wrapping_label,
};

/// What the card says.
pub struct Card {
    pub title: String,
    /// Which step this is, or the player's rating.
    pub place: String,
    pub text: String,
    /// The moves or the time that are left.
    pub counter: Option<String>,
    pub has_new_star: bool,
    /// The answer to a move or to Hint, with its style class.
    pub answer: Option<(String, &'static str)>,
    /// The words on the buttons that go on and that hint, if the learner may.
    pub proceed: Option<String>,
    pub hint: Option<String>,
    /// The step plays by itself.
    pub is_shown: bool,
    pub can_go_back: bool,
    pub can_restart: bool,
    pub can_study: bool,
    /// In a set, whether there is a problem to skip.
    pub can_skip: Option<bool>,
}

pub struct Widgets {
    pub layout: PageLayout,
    labels: [gtk::Label; 5],
    buttons: [gtk::Button; 8],
    speaker: SpeakerButton,
    has_path: bool,
}

impl Widgets {
    pub fn new<G: Playable>(
        layout: PageLayout,
        services: &Services,
        sender: &PageSender<G>,
    ) -> Self {
        layout.toolbar.set_visible(false);
        // Under the board, the card says it all.
        show_with_panel(&layout.status_row);
        let press = sender.press_as(Message::Learn);
        bind_keys(&layout.root, &LearnButton::OF_EXERCISE, press.clone());
        bind_keys(&layout.root, &LearnButton::OF_PATH, press.clone());
        let make = |tool: LearnButton| button(tool, press.clone());
        let labels = [
            &["heading"][..],
            &["caption", "dim-label"],
            &["lesson-text"],
            &["counter", "numeric"],
            &[],
        ]
        .map(wrapping_label);
        let buttons = [
            LearnButton::Proceed,
            LearnButton::Back,
            LearnButton::Hint,
            LearnButton::StudyPosition,
            LearnButton::StartAgain,
            LearnButton::Skip,
            LearnButton::Path,
            LearnButton::Sets,
        ]
        .map(make);
        let (
            [title, place, text, counter, answer],
            [proceed, back, hint, study, restart, skip, path, sets],
        ) = (&labels, &buttons);
        let (card, heading, ways) =
            (PageLayout::card(), PageLayout::row(), PageLayout::button_row());
        title.set_hexpand(true);
        place.set_wrap(false);
        place.set_max_width_chars(-1);
        counter.set_xalign(0.5);
        heading.set_hexpand(false);
        heading.append(title);
        heading.append(place);
        let speaker = SpeakerButton::new(&services.reader, &layout.root);
        heading.append(&speaker.root);
        proceed.add_css_class("suggested-action");
        for button in [hint, study, proceed] {
            ways.append(button);
        }
        card.append(&heading);
        for label in [text, counter, answer] {
            card.append(label);
        }
        // At the foot of a card of steady height, the buttons stay under the pointer.
        ways.set_vexpand(true);
        ways.set_valign(gtk::Align::End);
        card.set_vexpand(false);
        card.append(&ways);
        card.add_css_class("lesson");
        card.set_visible(true);
        layout.cards.append(&card);
        let again = PageLayout::button_row();
        again.append(back);
        again.append(restart);
        again.append(skip);
        layout.sections.append(&again);
        relabel(sets, &Spec { label: tr!("All the Problems"), ..LearnButton::Sets.spec() });
        for way_back in [path, sets] {
            way_back.set_margin_bottom(8);
            layout.foot.append(way_back);
        }
        Self { layout, labels, buttons, speaker, has_path: !G::path().is_empty() }
    }

    pub fn show(&self, card: Card) {
        let [title, place, text, counter, answer] = &self.labels;
        let [proceed, back, hint, study, restart, skip, path, sets] = &self.buttons;
        title.set_label(&card.title);
        place.set_label(&card.place);
        text.set_label(&card.text);
        // Under the board there is room for one of the two.
        text.set_visible(card.answer.is_none() || self.layout.status_row.get_visible());
        let star = card.has_new_star.then(|| tr!("★ You earned a star!"));
        self.speaker.set_text(&match &card.answer {
            Some((words, _)) => format!("{words}\n{}", star.as_deref().unwrap_or_default()),
            None if card.can_go_back => card.text,
            None => format!("{}\n{}", card.title, card.text),
        });
        let count = star.or(card.counter);
        counter.set_class_active("new-star", card.has_new_star);
        counter.set_visible(count.is_some());
        counter.set_label(&count.unwrap_or_default());
        answer.set_visible(card.answer.is_some());
        if let Some((words, class)) = card.answer {
            answer.set_label(&words);
            answer.set_css_classes(&["answer", class]);
        }
        let again = if card.is_shown { tr!("Watch Again") } else { tr!("Start Again") };
        for (button, control, label) in [
            (proceed, LearnButton::Proceed, card.proceed),
            (hint, LearnButton::Hint, card.hint),
            (restart, LearnButton::StartAgain, card.can_restart.then_some(again)),
        ] {
            button.set_visible(label.is_some());
            if let Some(label) = label {
                relabel(button, &Spec { label, ..control.spec() });
            }
        }
        back.set_visible(card.can_go_back);
        study.set_visible(card.can_study);
        skip.set_visible(card.can_skip == Some(true));
        path.set_visible(self.has_path && card.can_skip.is_none());
        sets.set_visible(card.can_skip.is_some());
    }
}
