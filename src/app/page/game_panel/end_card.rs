//! The card at the end of a game: the result, the score, and what to do next.

use pavilion_core::game::Outcome;
use pavilion_core::session::Session;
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
    path: gtk::Button,
}

impl EndCard {
    pub fn new<G: Playable>(sender: &PageSender<G>) -> Self {
        let act = sender.act();
        let next = button(PlayAction::NextStep, sender.press_as(Message::Play));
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
        let path = button(PlayAction::Path, sender.press_as(Message::Play));
        relabel(&path, &Spec { label: tr!("★ See Your Stars"), ..PlayAction::Path.spec() });
        root.append(&path);
        root.append(&next);
        root.append(&others);
        Self { root, heading, result, score, next, again, review, path }
    }

    /// `has_star` is `None` unless the game is a challenge of the path.
    pub fn show<G: Playable>(
        &self,
        session: &Session<G>,
        Ending { mut score, next }: Ending<G>,
        has_star: Option<bool>,
    ) {
        let (contest, players) = (session.contest(), G::players(session.contest_options()));
        let is_won = match contest.outcome() {
            Some(Outcome::Won(seat)) => players.is_some_and(|it| it[seat].is_person()),
            outcome => outcome == Some(Outcome::Solved),
        };
        let has_missed_star = is_won && has_star == Some(false) && contest.shows_assistance();
        if has_missed_star {
            score.push(tr!("Do it without help to earn its star."));
        }
        let leads_to_path = is_won && has_star == Some(true);
        let heading = match contest.outcome() {
            _ if leads_to_path => tr!("★ The Star Is Yours!"),
            _ if is_won => tr!("Well Done!"),
            Some(Outcome::Draw) => tr!("An Even Game"),
            _ if players.is_none_or(|it| it.people() > 0) => tr!("Good Try"),
            _ => tr!("Game Over"),
        };
        self.heading.set_label(&heading);
        self.heading.set_class_active("new-star", leads_to_path);
        self.result.set_label(&G::progress(session));
        self.score.set_label(&score.join("\n"));
        self.score.set_visible(!score.is_empty());
        self.next.set_visible(next.is_some());
        self.path.set_visible(has_star == Some(true));
        self.path.set_class_active("suggested-action", leads_to_path);
        let leads_again = has_missed_star || next.is_none() && !leads_to_path;
        self.again.set_class_active("suggested-action", leads_again);
        self.next.set_class_active("suggested-action", !leads_to_path && !leads_again);
        self.again.set_visible(!matches!(next, Some((_, Intent::Offer(_)))));
        self.review.set_visible(!matches!(next, Some((_, Intent::FindLoss))));
        if let Some((label, _)) = next {
            relabel(&self.next, &Spec { label, ..PlayAction::NextStep.spec() });
        }
    }
}
