//! The history's search field and filters.

use std::cell::RefCell;
use std::rc::Rc;

use relm4::gtk::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use super::row::{Entry, searchable};
use crate::page::{Kind, Standing};
use crate::widgets::{Accessible, bind_key, drop_down};

/// In the order of their drop-downs, after the entry that lets everything through.
const KINDS: [Kind; 3] = [Kind::Game, Kind::Puzzle, Kind::Study];
const STANDINGS: [Standing; 4] =
    [Standing::Won, Standing::Lost, Standing::Drawn, Standing::Unfinished];

pub struct FilterBar {
    pub root: gtk::Box,
    pub filter: gtk::CustomFilter,
    search: gtk::SearchEntry,
}

impl FilterBar {
    pub fn new() -> Self {
        let search = gtk::SearchEntry::builder().placeholder_text(tr!("Search")).build();
        search.set_accessible_name(&tr!("Search"));
        let kinds =
            [tr!("Everything"), tr!("games played" => "Games"), tr!("Puzzles"), tr!("Studies")];
        let kind = drop_down(&tr!("Show"), &kinds.into_iter().collect());
        let results = [tr!("Any result"), tr!("Won"), tr!("Lost"), tr!("Drawn"), tr!("Unfinished")];
        let standing = drop_down(&tr!("Result"), &results.into_iter().collect());
        let words = Rc::<RefCell<String>>::default();
        let filter = gtk::CustomFilter::new(glib::clone!(
            #[strong]
            words,
            #[weak]
            kind,
            #[weak]
            standing,
            #[upgrade_or]
            true,
            move |item| {
                let Some(item) = item.downcast_ref::<glib::BoxedAnyObject>() else { return false };
                let entry = item.borrow::<Entry>();
                let summary = entry.summary.as_ref();
                allows(&kind, &KINDS, summary.map(|summary| summary.kind))
                    && allows(&standing, &STANDINGS, summary.map(|summary| summary.standing))
                    && words.borrow().split_whitespace().all(|word| entry.searchable.contains(word))
            }
        ));
        let choices = gtk::Box::builder().spacing(6).homogeneous(true).build();
        for chooser in [kind, standing] {
            let filter = filter.clone();
            chooser.connect_selected_notify(move |_| filter.changed(gtk::FilterChange::Different));
            choices.append(&chooser);
        }
        let searched = filter.clone();
        search.connect_search_changed(move |search| {
            words.replace(searchable(&search.text()));
            searched.changed(gtk::FilterChange::Different);
        });
        let root = gtk::Box::builder().orientation(gtk::Orientation::Vertical).spacing(6);
        let root = root.css_classes(["page-bar"]).build();
        root.append(&search);
        root.append(&choices);
        Self { root, filter, search }
    }

    /// Typing in the list searches. In the field, Escape first clears it and then closes the dialog.
    pub fn listen_to_keys(&self, window: &adw::Window, list: &gtk::ListView) {
        self.search.set_key_capture_widget(Some(list));
        self.search.connect_stop_search(|search| {
            if search.text().is_empty() {
                _ = search.activate_action("window.close", None);
            } else {
                search.set_text("")
            }
        });
        let search = self.search.clone();
        bind_key(window, "<Ctrl>f", move || _ = search.grab_focus());
    }
}

fn allows<T: PartialEq>(chooser: &gtk::DropDown, choices: &[T], value: Option<T>) -> bool {
    let chosen = (chooser.selected() as usize).checked_sub(1);
    chosen.is_none_or(|index| choices.get(index) == value.as_ref())
}
