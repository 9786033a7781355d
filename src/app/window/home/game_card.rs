//! One game on Home: playing on, the next lesson, today's puzzle and the next challenge.

use std::rc::Rc;

use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::page::learn::{LearnButton, Overview};
use crate::page::{Action, GameInfo, Report, Request, Services, Status};
use crate::widgets::{Accessible, Control, wrapping_label};

/// The card, and its button that leads to the game.
pub fn build(
    services: &Rc<Services>,
    game: &'static GameInfo,
    status: &Status,
) -> (gtk::Box, gtk::Button) {
    let (id, title) = (game.id, (game.title)());
    let Overview { next_lesson, lessons, daily, challenge } =
        (game.overview)(&services.storage.profile);
    let card = gtk::Box::builder().orientation(gtk::Orientation::Vertical).hexpand(false);
    let card = card.css_classes(["card", "game-card"]).build();
    let add = |icon: &str, heading: &str, text: &str, report: Box<dyn Fn() -> Report>| {
        let (button, services) = (entry(icon, heading, text), services.clone());
        button.set_accessible_name(&tr!("{name}: {value}", name = title, value = heading));
        button.connect_clicked(move |_| services.report(report()));
        card.append(&button);
        button
    };
    let state = if status.progress.can_be_continued() {
        tr!("Continue: {progress}", progress = status.text)
    } else {
        (game.tagline)()
    };
    let play = Box::new(move || Report::Tell(id, Request::Perform(Action::Play)));
    let play = add(&game.icon(), &title, &state, play);
    play.set_accessible_name(&title);
    play.add_css_class("game");
    let (icon, heading, text) = match next_lesson {
        Some((number, name)) => {
            ("lesson", tr!("Lesson {number} of {lessons}", number, lessons), name)
        }
        None => ("done", tr!("Lessons"), tr!("All done")),
    };
    add(
        &symbol(icon),
        &heading,
        &text,
        Box::new(move || Report::Learn(id, LearnButton::NextLesson)),
    );
    if let Some(text) = challenge {
        let report = Box::new(move || Report::Tell(id, Request::Challenge));
        add(&symbol("challenge"), &tr!("Next Challenge"), &text, report);
    }
    if let Some(is_solved) = daily {
        let (icon, text) =
            if is_solved { ("done", tr!("Solved")) } else { ("daily", tr!("A new one each day")) };
        let report = Box::new(move || Report::Learn(id, LearnButton::Daily));
        add(&symbol(icon), &LearnButton::Daily.spec().label, &text, report);
    }
    (card, play)
}

fn symbol(name: &str) -> String {
    format!("pavilion-{name}-symbolic")
}

fn entry(icon: &str, heading: &str, text: &str) -> gtk::Button {
    let [first, second] = [&["name"][..], &["caption", "dim-label"]].map(wrapping_label);
    first.set_label(heading);
    second.set_label(text);
    relm4::view! {
        button = gtk::Button {
            add_css_class: "flat",
            set_accessible_description: text,
            gtk::Box {
                set_spacing: 8,
                gtk::Image { set_icon_name: Some(icon) },
                gtk::Box {
                    set_orientation: gtk::Orientation::Vertical,
                    set_valign: gtk::Align::Center,
                    set_hexpand: true,
                    append: &first,
                    append: &second,
                },
            },
        }
    }
    button
}
