//! Home: the pavilion, what to do next in each game, and the player's progress.

mod charts;
mod game_card;
mod picture;
mod progress;

use std::rc::Rc;
use std::time::Duration;

use picture::TitlePicture;
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use crate::page::{Services, Status};
use crate::widgets::{Canvas, KnownWidth, add_to_flow, flow_box, motion_span};

/// The pavilion builds itself only when Home `is_first` to be seen.
pub fn build(services: &Rc<Services>, statuses: &[Status], is_first: bool) -> gtk::Widget {
    let span = motion_span(if is_first { picture::LENGTH } else { Duration::ZERO });
    let canvas =
        Canvas::of_picture(&tr!("A pavilion under the moon"), Box::new(TitlePicture(span)));
    canvas.animate_until(span.end());
    canvas.area.set_height_request(120);
    let cards = flow();
    for (index, (game, status)) in services.games.iter().zip(statuses).enumerate() {
        let (card, play) = game_card::build(services, game, status);
        if index == 0 {
            play.connect_map(|play| _ = play.grab_focus());
        }
        add_to_flow(&cards, &card);
    }
    relm4::view! {
        content = gtk::Box {
            set_orientation: gtk::Orientation::Vertical,
            set_spacing: 6,
            add_css_class: "title-page",
            append: &canvas.area,
            gtk::Label { set_label: &tr!("Pavilion"), add_css_class: "app-name" },
            gtk::Label {
                set_label: &tr!("Pick a game, and make yourself at home."),
                set_wrap: true,
                set_margin_bottom: 8,
                add_css_class: "dim-label",
            },
            append: &cards,
        }
    }
    // Reading all of the progress would hold up the window.
    let (later, read) = (content.clone(), services.clone());
    if is_first {
        _ = gtk::glib::idle_add_local_once(move || add_charts(&later, &read));
    } else {
        add_charts(&content, services)
    }
    let clamp = adw::Clamp::builder().maximum_size(1100).tightening_threshold(1100).child(&content);
    // A newer GTK would otherwise make it as wide as it must be to fit the greatest height.
    let content = KnownWidth::new(&clamp.build(), 1100);
    let centred = adw::Clamp::builder().orientation(gtk::Orientation::Vertical).child(&content);
    let centred = centred.maximum_size(820).tightening_threshold(820).build();
    let scroller = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never);
    scroller.child(&centred).build().upcast()
}

fn add_charts(content: &gtk::Box, services: &Services) {
    let charts = progress::charts(services);
    if !charts.is_empty() {
        let (heading, row) = (gtk::Label::new(Some(&tr!("Progress"))), flow());
        heading.set_css_classes(&["title-4", "progress-heading"]);
        for chart in charts.iter() {
            add_to_flow(&row, chart);
        }
        content.append(&heading);
        content.append(&row);
    }
}

/// Four cards abreast, or as many as fit.
fn flow() -> gtk::FlowBox {
    let flow = flow_box(4);
    flow.set_vexpand(false);
    flow.add_css_class("home-row");
    flow
}
