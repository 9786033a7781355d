//! One game on Home: a button to play, and one to learn, which shows the stars earned.

use std::rc::Rc;

use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::page::learn::places;
use crate::page::{Action, GameInfo, Report, Request, Services, Status};
use crate::widgets::{Accessible, Control, wrapping_label};

pub struct GameCard {
    pub root: gtk::Box,
    pub play: gtk::Button,
    learn: gtk::Button,
    stars: gtk::Label,
}

impl GameCard {
    pub fn new(
        services: &Rc<Services>,
        game: &'static GameInfo,
        status: &Status,
        stars: usize,
    ) -> Self {
        let (id, title) = (game.id, (game.title)());
        let [name, state, way] =
            [&["name"][..], &["caption", "dim-label"], &[]].map(wrapping_label);
        name.set_label(&title);
        state.set_label(&tr!("Continue"));
        state.set_visible(status.progress.can_be_continued());
        way.set_label(&match places::unfinished(&services.storage.profile, id) {
            Some(_) => tr!("Go On Learning"),
            None => Action::Learn.spec().label,
        });
        way.set_hexpand(true);
        let (to_play, to_learn) = (services.clone(), services.clone());
        relm4::view! {
            root = gtk::Box {
                set_orientation: gtk::Orientation::Vertical,
                set_hexpand: false,
                set_css_classes: &["card", "game-card"],
                #[name = "play"]
                gtk::Button {
                    set_css_classes: &["flat", "game"],
                    set_vexpand: true,
                    set_accessible_description: &status.text,
                    set_tooltip_text: Some(&(game.tagline)()),
                    connect_clicked => move |_| {
                        to_play.report(Report::Tell(id, Request::Perform(Action::Play)))
                    },
                    gtk::Box {
                        set_spacing: 8,
                        gtk::Image { set_icon_name: Some(&game.icon()) },
                        gtk::Box {
                            set_orientation: gtk::Orientation::Vertical,
                            set_valign: gtk::Align::Center,
                            set_hexpand: true,
                            append: &name,
                            append: &state,
                        },
                    },
                },
                #[name = "learn"]
                gtk::Button {
                    add_css_class: "learn",
                    connect_clicked => move |_| to_learn.report(Report::GoOnLearning(id)),
                    gtk::Box {
                        set_spacing: 6,
                        gtk::Image { set_icon_name: Some("pavilion-lesson-symbolic") },
                        append: &way,
                        gtk::Image { set_icon_name: Some("starred-symbolic"), add_css_class: "earned" },
                        #[name = "count"]
                        gtk::Label { set_css_classes: &["heading", "numeric"] },
                    },
                },
            }
        }
        root.set_vexpand(false);
        play.set_accessible_name(&title);
        learn.set_accessible_name(&tr!("{name}: {value}", name = title, value = way.label()));
        let card = Self { root, play, learn, stars: count };
        card.show_stars(stars);
        card
    }

    pub fn show_stars(&self, stars: usize) {
        self.stars.set_label(&stars.to_string());
        self.learn.set_accessible_description(&tr!("{n} star" | "{n} stars" % stars));
    }
}
