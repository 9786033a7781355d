//! The list of games, each with the state of its game in progress.

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use crate::page::GameInfo;
use crate::storage::Storage;
use crate::widgets::Accessible;

pub struct Sidebar {
    pub root: gtk::Box,
    games: &'static [GameInfo],
    list: gtk::ListBox,
    progress: Vec<gtk::Label>,
}

impl Sidebar {
    pub fn new(
        games: &'static [GameInfo],
        storage: &Storage,
        chosen: impl Fn(&'static GameInfo) + 'static,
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
                #[name = "list"]
                gtk::ListBox {
                    add_css_class: "navigation-sidebar",
                    set_vexpand: true,
                    set_accessible_name: &tr!("Games"),
                    connect_row_activated => move |_, row| chosen(&games[row.index() as usize]),
                },
            }
        }
        let add_row = |game: &GameInfo| {
            let (row, progress) = row(game, &(game.progress)(storage));
            list.append(&row);
            progress
        };
        Self { progress: games.iter().map(add_row).collect(), root, games, list }
    }

    fn index_of(&self, id: &str) -> Option<usize> {
        self.games.iter().position(|game| game.id == id)
    }

    pub fn select(&self, id: &str) {
        let row = self.index_of(id).and_then(|index| self.list.row_at_index(index as i32));
        self.list.select_row(row.as_ref());
    }

    pub fn set_progress(&self, id: &str, progress: &str) {
        if let Some(index) = self.index_of(id) {
            self.progress[index].set_label(progress);
        }
    }

    pub fn focus(&self) {
        if let Some(row) = self.list.selected_row() {
            row.grab_focus();
        }
    }
}

fn row(game: &GameInfo, progress: &str) -> (gtk::ListBoxRow, gtk::Label) {
    relm4::view! {
        row = gtk::ListBoxRow {
            set_accessible_name: &(game.title)(),
            gtk::Box {
                set_spacing: 10,
                add_css_class: "game-row",
                gtk::Image { set_icon_name: Some(&game.icon()), set_pixel_size: 40 },
                gtk::Box {
                    set_orientation: gtk::Orientation::Vertical,
                    set_valign: gtk::Align::Center,
                    set_hexpand: true,
                    gtk::Label { set_label: &(game.title)(), set_xalign: 0.0 },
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
