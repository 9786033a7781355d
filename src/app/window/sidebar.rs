//! Home and the list of games, each with the state of its game in progress.

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use crate::bundle::APP_ID;
use crate::page::{Action, GameInfo, Status};
use crate::widgets::{Accessible, Control};

pub struct Sidebar {
    pub root: gtk::Box,
    games: &'static [GameInfo],
    list: gtk::ListBox,
    progress: Vec<gtk::Label>,
}

impl Sidebar {
    pub fn new(
        games: &'static [GameInfo],
        statuses: &[Status],
        foot: &gtk::MenuButton,
        chosen: impl Fn(Option<&'static GameInfo>) + 'static,
    ) -> Self {
        relm4::view! {
            root = gtk::Box {
                set_orientation: gtk::Orientation::Vertical,
                set_width_request: 208,
                set_hexpand: false,
                add_css_class: "background",
                adw::HeaderBar {
                    set_show_end_title_buttons: false,
                    set_show_start_title_buttons: false,
                    add_css_class: "flat",
                    set_title_widget: Some(&adw::WindowTitle::new(&tr!("Pavilion"), "")),
                },
                gtk::ScrolledWindow {
                    set_hscrollbar_policy: gtk::PolicyType::Never,
                    set_vexpand: true,
                    set_focusable: false,
                    #[name = "list"]
                    gtk::ListBox {
                        add_css_class: "navigation-sidebar",
                        set_accessible_name: &tr!("Games"),
                        connect_row_activated => move |_, row| {
                            chosen((row.index() as usize).checked_sub(1).map(|index| &games[index]));
                        },
                    },
                },
                append: foot,
            }
        }
        let (home, caption) = row(&Action::Home.spec().label, APP_ID, "");
        caption.set_visible(false);
        list.append(&home);
        let add_row = |(game, status): (&GameInfo, &Status)| {
            let (row, progress) = row(&(game.title)(), &game.icon(), &status.text);
            list.append(&row);
            progress
        };
        Self { progress: games.iter().zip(statuses).map(add_row).collect(), root, games, list }
    }

    /// Without a game, it selects Home.
    pub fn select(&self, id: Option<&str>) {
        let game = self.games.iter().position(|game| Some(game.id) == id);
        let row = self.list.row_at_index(game.map_or(0, |index| index as i32 + 1));
        self.list.select_row(row.as_ref());
    }

    /// `game` is an index into the games.
    pub fn set_progress(&self, game: usize, progress: &str) {
        self.progress[game].set_label(progress);
    }
}

fn row(title: &str, icon: &str, progress: &str) -> (gtk::ListBoxRow, gtk::Label) {
    relm4::view! {
        row = gtk::ListBoxRow {
            set_accessible_name: title,
            gtk::Box {
                set_spacing: 10,
                add_css_class: "game-row",
                gtk::Image { set_icon_name: Some(icon), set_pixel_size: 40 },
                gtk::Box {
                    set_orientation: gtk::Orientation::Vertical,
                    set_valign: gtk::Align::Center,
                    set_hexpand: true,
                    gtk::Label { set_label: title, set_xalign: 0.0 },
                    #[name = "label"]
                    gtk::Label {
                        set_label: progress,
                        set_xalign: 0.0,
                        set_wrap_mode: gtk::pango::WrapMode::WordChar,
                        set_max_width_chars: 1,
                        set_wrap: true,
                        set_css_classes: &["caption", "dim-label"],
                    },
                },
            },
        }
    }
    row.update_relation(&[gtk::accessible::Relation::DescribedBy(&[label.upcast_ref()])]);
    (row, label)
}
