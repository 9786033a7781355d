//! The page of the first launch: a pavilion that builds itself, and the games to pick from.

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use super::title_picture::{self, TitlePicture};
use crate::page::GameInfo;
use crate::widgets::{Accessible, Canvas, motion_span, show_when_narrow};

pub fn build(
    games: &'static [GameInfo],
    chosen: impl Fn(&'static GameInfo) + Clone + 'static,
) -> gtk::Widget {
    let span = motion_span(title_picture::LENGTH);
    let canvas =
        Canvas::of_picture(&tr!("A pavilion under the moon"), Box::new(TitlePicture(span)));
    canvas.animate_until(span.end());
    canvas.area.set_height_request(110);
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
                add_css_class: "dim-label",
            },
            #[name = "cards"]
            gtk::FlowBox {
                set_selection_mode: gtk::SelectionMode::None,
                set_homogeneous: true,
                set_min_children_per_line: games.len().min(2) as u32,
                set_max_children_per_line: games.len() as u32,
                set_halign: gtk::Align::Center,
                set_margin_top: 12,
            },
        }
    }
    for game in games {
        let (card, chosen) = (card(game), chosen.clone());
        card.connect_clicked(move |_| chosen(game));
        if game.id == games[0].id {
            card.connect_map(|card| _ = card.grab_focus());
        }
        cards.insert(&gtk::FlowBoxChild::builder().child(&card).focusable(false).build(), -1);
    }
    let clamp = adw::Clamp::builder().maximum_size(900).tightening_threshold(900).child(&content);
    let centred =
        adw::Clamp::builder().orientation(gtk::Orientation::Vertical).child(&clamp.build());
    let centred = centred.maximum_size(780).tightening_threshold(780).build();
    let scroller = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never);
    scroller.child(&centred).build().upcast()
}

fn card(game: &GameInfo) -> gtk::Button {
    relm4::view! {
        card = gtk::Button {
            set_css_classes: &["card", "game-card"],
            set_accessible_name: &(game.title)(),
            gtk::Box {
                set_orientation: gtk::Orientation::Vertical,
                set_spacing: 4,
                gtk::Image { set_icon_name: Some(&game.icon()) },
                gtk::Label { set_label: &(game.title)(), add_css_class: "heading" },
                #[name = "tagline"]
                gtk::Label {
                    set_label: &(game.tagline)(),
                    set_wrap: true,
                    set_max_width_chars: 20,
                    set_justify: gtk::Justification::Center,
                    set_css_classes: &["caption", "dim-label"],
                },
            },
        }
    }
    show_when_narrow(&tagline, false);
    card
}
