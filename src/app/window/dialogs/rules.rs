//! A game's Rules page.

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use crate::page::{GameInfo, Rules};
use crate::widgets::{Accessible, Canvas, Dialog, paragraph};

pub fn rules(parent: &adw::ApplicationWindow, game: &GameInfo) -> adw::Window {
    let dialog = Dialog::new(parent, &tr!("{game}: Rules", game = (game.title)()), 580);
    let Rules { picture, caption, sections } = (game.rules)();
    let canvas = Canvas::of_picture(&caption, picture);
    canvas.area.set_content_height(260);
    canvas.area.set_vexpand(false);
    let caption = paragraph(&caption, &["caption", "dim-label"]);
    caption.set_xalign(0.5);
    dialog.body.append(&canvas.area);
    dialog.body.append(&caption);
    let spoken: Vec<_> =
        sections.iter().flat_map(|(heading, text)| [&**heading, &**text]).collect();
    dialog.window.set_accessible_description(&spoken.join("\n"));
    for (heading, text) in sections {
        let section = gtk::Box::new(gtk::Orientation::Vertical, 4);
        section.append(&paragraph(&heading, &["title-4"]));
        section.append(&paragraph(&text, &["body"]));
        dialog.body.append(&section);
    }
    dialog.present_for_reading()
}
