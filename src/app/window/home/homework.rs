//! The homework that is waiting, at the top of Home.

use std::rc::Rc;

use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::page::sets::SetsRequest;
use crate::page::{Report, Services};
use crate::widgets::{Accessible, short_label};

/// Older homework waits in Learn, so that the garden keeps its room.
const MOST_SHOWN: usize = 2;

/// The newest first.
pub fn buttons(services: &Rc<Services>) -> Vec<gtk::Button> {
    let profile = &services.storage.profile;
    let waiting = profile.labels().into_iter().rev().filter_map(|label| {
        let (game, all) = (services.game(&label.game)?, label.homework.as_ref()?.problems.len());
        let state = match profile.count_answered(&label) {
            done if done < all => tr!("{done} of {all} done", done, all),
            _ => profile.owes_answers(&label).then(|| tr!("Save your answers"))?,
        };
        let (row, title) =
            (gtk::Box::new(gtk::Orientation::Horizontal, 10), short_label(&["heading"]));
        title.set_label(&tr!("Homework: {title}", title = label.title));
        title.set_hexpand(true);
        row.append(&gtk::Image::from_icon_name(&game.icon()));
        row.append(&title);
        row.append(&gtk::Label::new(Some(&state)));
        let button = gtk::Button::builder()
            .child(&row)
            .css_classes(["suggested-action", "homework"])
            .build();
        button.set_accessible_name(&title.label());
        button.set_accessible_description(&state);
        let services = services.clone();
        button.connect_clicked(move |_| {
            services.report(Report::Sets(game.id, SetsRequest::Solve(label.name.clone())))
        });
        Some(button)
    });
    waiting.take(MOST_SHOWN).collect()
}
