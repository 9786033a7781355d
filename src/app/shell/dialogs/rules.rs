//! A game's Rules page.

use relm4::adw::{self, prelude::*};
use relm4::gtk;
use tr::tr;

use super::{Sheet, paragraph};
use crate::shell::Listing;
use crate::shell::page::Rules;
use crate::shell::widgets::{Accessible, Canvas};

pub fn rules(parent: &adw::ApplicationWindow, game: &Listing) -> adw::Window {
    let sheet = Sheet::new(parent, &tr!("{game}: Rules", game = (game.title)()), 580);
    let Rules { picture, caption, sections } = (game.rules)();
    let canvas = Canvas::of_picture(&caption, picture);
    canvas.area.set_content_height(260);
    canvas.area.set_vexpand(false);
    let caption = paragraph(&caption, &["caption", "dim-label"]);
    caption.set_xalign(0.5);
    sheet.body.append(&canvas.area);
    sheet.body.append(&caption);
    let spoken: Vec<_> =
        sections.iter().flat_map(|(heading, text)| [&**heading, &**text]).collect();
    sheet.window.set_accessible_description(&spoken.join("\n"));
    for (heading, text) in sections {
        let section = gtk::Box::new(gtk::Orientation::Vertical, 4);
        section.append(&paragraph(&heading, &["title-4"]));
        section.append(&paragraph(&text, &["body"]));
        sheet.body.append(&section);
    }
    sheet.present_for_reading()
}
