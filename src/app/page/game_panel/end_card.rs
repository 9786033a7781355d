//! The card at the end of a game: the result, the score, and what to do next.

use pavilion_core::game::Outcome;
use relm4::gtk::prelude::*;
use relm4::{RelmWidgetExt, gtk};
use tr::tr;

use crate::page::{Action, Ending, Intent, Message, PageSender, PlayAction, Playable};
use crate::widgets::{Control, PageLayout, Spec, button, relabel, text_button};

pub struct EndCard {
    pub root: gtk::Box,
    heading: gtk::Label,
    result: gtk::Label,
    score: gtk::Label,
    next: gtk::Button,
    again: gtk::Button,
    review: gtk::Button,
}

impl EndCard {
    pub fn new<G: Playable>(sender: &PageSender<G>) -> Self {
        let act = sender.act();
        let next = button(PlayAction::NextStep, sender.press_as(Message::Play));
        next.add_css_class("suggested-action");
        let [again, review] =
            [Action::Restart, Action::Review].map(|it| text_button(it, act.clone()));
        relabel(&again, &Spec { label: tr!("Play Again"), icon: "", ..Action::Restart.spec() });
        let label = |classes: &[&str]| {
            let label = PageLayout::caption("");
            label.set_css_classes(classes);
            label.set_justify(gtk::Justification::Center);
            label.set_xalign(0.5);
            label
        };
        let (heading, result, score) =
            (label(&["title-3"]), label(&["heading", "result"]), label(&[]));
        let (root, others) = (PageLayout::card(), PageLayout::button_row());
        others.append(&again);
        others.append(&review);
        for part in [&heading, &result, &score] {
            root.append(part);
        }
        // Under the board, where room is short, the status line has just told the result.
        crate::widgets::show_with_panel(&result);
        root.append(&next);
        root.append(&others);
        Self { root, heading, result, score, next, again, review }
    }

    pub fn show<G: Playable>(
        &self,
        outcome: Outcome,
        result: &str,
        Ending { score, next }: Ending<G>,
    ) {
        let heading = if outcome == Outcome::Solved { tr!("Well Done!") } else { tr!("Game Over") };
        self.heading.set_label(&heading);
        self.result.set_label(result);
        self.score.set_label(&score.join("\n"));
        self.score.set_visible(!score.is_empty());
        self.next.set_visible(next.is_some());
        self.again.set_class_active("suggested-action", next.is_none());
        self.again.set_visible(!matches!(next, Some((_, Intent::Offer(_)))));
        self.review.set_visible(!matches!(next, Some((_, Intent::FindLoss))));
        if let Some((label, _)) = next {
            relabel(&self.next, &Spec { label, ..PlayAction::NextStep.spec() });
        }
    }
}
