//! The widgets of Learn: the card with the text, the puzzle buttons and the list of lessons.

use std::collections::HashSet;

use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::{Exercise, LearnButton};
use crate::page::{Message, PageSender, Playable};
use crate::widgets::{
    Accessible, Control, PageLayout, Spec, bind_keys, button, relabel, show_with_panel,
    wrapping_label,
};

/// What the card says.
pub struct Card {
    pub title: String,
    /// Which step this is, or the player's rating.
    pub place: String,
    pub text: String,
    /// The answer to a move or to Hint, with its style class.
    pub answer: Option<(String, &'static str)>,
    /// The words on the button that goes on, if the learner may.
    pub proceed: Option<String>,
    /// The step plays by itself.
    pub is_shown: bool,
    pub can_go_back: bool,
    pub can_hint: bool,
    pub can_study: bool,
}

pub struct Widgets {
    pub layout: PageLayout,
    labels: [gtk::Label; 4],
    buttons: [gtk::Button; 5],
    lessons: gtk::ListBox,
    ticks: Vec<gtk::Image>,
}

impl Widgets {
    pub fn new<G: Playable>(
        layout: PageLayout,
        lessons: &[Exercise<G>],
        sender: &PageSender<G>,
    ) -> Self {
        layout.toolbar.set_visible(false);
        // Under the board, the card says it all.
        show_with_panel(&layout.status_row);
        let press = sender.press_as(Message::Learn);
        bind_keys(&layout.root, &LearnButton::BOUND, press.clone());
        let make = |tool: LearnButton| button(tool, press.clone());
        let labels = [&["heading"][..], &["caption", "dim-label"], &["lesson-text"], &[]]
            .map(wrapping_label);
        let buttons = [
            LearnButton::Proceed,
            LearnButton::Back,
            LearnButton::Hint,
            LearnButton::StudyPosition,
            LearnButton::StartAgain,
        ]
        .map(make);
        let ([title, place, text, answer], [proceed, back, hint, study, restart]) =
            (&labels, &buttons);
        let (card, heading, ways) =
            (PageLayout::card(), PageLayout::row(), PageLayout::button_row());
        title.set_hexpand(true);
        place.set_wrap(false);
        place.set_max_width_chars(-1);
        heading.set_hexpand(false);
        heading.append(title);
        heading.append(place);
        proceed.add_css_class("suggested-action");
        for button in [hint, study, proceed] {
            ways.append(button);
        }
        card.append(&heading);
        card.append(text);
        card.append(answer);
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
        layout.sections.append(&again);

        let puzzles = PageLayout::button_row();
        if G::DAILY.is_some() {
            puzzles.append(&make(LearnButton::Daily));
        }
        puzzles.append(&make(LearnButton::Puzzles));
        let (list, ticks) = lesson_list(lessons, sender);
        let scroller = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never);
        let scroller = scroller.min_content_height(110).vexpand(true).overlay_scrolling(false);
        let scroller = scroller.child(&list).build();
        layout.sections.append(&PageLayout::section(&tr!("Lessons"), &scroller));
        if G::IS_RATED {
            layout.sections.append(&make(LearnButton::Practice));
        }
        puzzles.set_margin_bottom(4);
        layout.sections.append(&puzzles);
        Self { layout, labels, buttons, lessons: list, ticks }
    }

    pub fn show(&self, card: Card) {
        let [title, place, text, answer] = &self.labels;
        let [proceed, back, hint, study, restart] = &self.buttons;
        title.set_label(&card.title);
        place.set_label(&card.place);
        text.set_label(&card.text);
        // Under the board there is room for one of the two.
        text.set_visible(card.answer.is_none() || self.layout.status_row.get_visible());
        answer.set_visible(card.answer.is_some());
        if let Some((words, class)) = card.answer {
            answer.set_label(&words);
            answer.set_css_classes(&["answer", class]);
        }
        proceed.set_visible(card.proceed.is_some());
        if let Some(label) = card.proceed {
            relabel(proceed, &Spec { label, ..LearnButton::Proceed.spec() });
        }
        let spec = LearnButton::StartAgain.spec();
        relabel(
            restart,
            &if card.is_shown { Spec { label: tr!("Watch Again"), ..spec } } else { spec },
        );
        back.set_sensitive(card.can_go_back);
        hint.set_visible(card.can_hint);
        study.set_visible(card.can_study);
    }

    /// `current` is the ID of the exercise on the board.
    pub fn show_lessons<G: Playable>(
        &self,
        lessons: &[Exercise<G>],
        current: &str,
        ticks: &HashSet<String>,
    ) {
        self.lessons.select_row(gtk::ListBoxRow::NONE);
        for (index, (lesson, tick)) in (0..).zip(lessons.iter().zip(&self.ticks)) {
            let (Some(row), title) = (self.lessons.row_at_index(index), &lesson.title) else {
                continue;
            };
            let is_done = ticks.contains(&lesson.id);
            tick.set_opacity(f64::from(is_done));
            row.set_accessible_name(&if is_done {
                tr!("{title}, done", title)
            } else {
                title.clone()
            });
            if lesson.id == current {
                self.lessons.select_row(Some(&row));
                scroll_to(&row);
            }
        }
    }
}

/// Once the row has been laid out.
fn scroll_to(row: &gtk::ListBoxRow) {
    row.add_tick_callback(|row, _| {
        let scroller = row.ancestor(gtk::ScrolledWindow::static_type());
        let (scroller, place) = (scroller.and_downcast::<gtk::ScrolledWindow>(), row.allocation());
        if let Some(scroller) = scroller.filter(|_| place.height() > 0) {
            let (top, height) = (f64::from(place.y()), f64::from(place.height()));
            scroller.vadjustment().clamp_page(top - height, top + 2.0 * height);
        }
        (place.height() == 0 && row.is_mapped()).into()
    });
}

fn lesson_list<G: Playable>(
    lessons: &[Exercise<G>],
    sender: &PageSender<G>,
) -> (gtk::ListBox, Vec<gtk::Image>) {
    let list = gtk::ListBox::builder().css_classes(["move-list", "lessons"]).build();
    list.set_accessible_name(&tr!("Lessons"));
    let start = sender.press_as(Message::Lesson);
    list.connect_row_activated(move |_, row| start(row.index() as usize));
    let add_row = |(number, lesson): (usize, &Exercise<G>)| {
        let (row, name) = (gtk::Box::new(gtk::Orientation::Horizontal, 6), wrapping_label(&[]));
        name.set_label(&format!("{number}. {}", lesson.title));
        name.set_hexpand(true);
        let tick = gtk::Image::from_icon_name("object-select-symbolic");
        tick.add_css_class("tick");
        row.set_hexpand(false);
        row.append(&name);
        row.append(&tick);
        list.append(&row);
        tick
    };
    let ticks = (1..).zip(lessons).map(add_row).collect();
    (list, ticks)
}
