//! Gomoku's part of the Preferences window.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use pavilion_engine::protocol::OutsideEngine;
use relm4::adw;
use relm4::adw::prelude::*;
use relm4::{RelmRemoveAllExt, gtk};
use tr::tr;

use super::engines;
use crate::page::setting_row;
use crate::storage::{Preferences, key};
use crate::time::Job;
use crate::widgets::{Accessible, choose_file, untitled_group};

pub fn groups(preferences: &Preferences) -> Vec<adw::PreferencesGroup> {
    let group = untitled_group(&tr!("Gomoku"));
    for (key, title, subtitle) in [
        (key::MOVE_NUMBERS, tr!("Move numbers"), tr!("Numbers each stone in the order of play.")),
        (
            key::EXPLAIN_FORBIDDEN,
            tr!("Explain forbidden points first"),
            tr!("Under Renju, the first try at one only shows why it would lose."),
        ),
        (
            key::CONFIRM_CLICKS,
            tr!("Confirm clicks on a small board"),
            tr!(
                "Where the points are small, click once to choose a point and again to play it. A finger always works this way."
            ),
        ),
    ] {
        let row = setting_row(preferences, key, &title);
        row.set_subtitle(&subtitle);
        group.add(&row);
    }
    vec![group, EngineList::group(preferences)]
}

struct EngineList {
    preferences: Preferences,
    rows: gtk::ListBox,
    news: gtk::Label,
    checking: RefCell<Option<Job>>,
}

impl EngineList {
    fn group(preferences: &Preferences) -> adw::PreferencesGroup {
        let list = Rc::new(Self {
            preferences: preferences.clone(),
            rows: gtk::ListBox::builder()
                .selection_mode(gtk::SelectionMode::None)
                .css_classes(["boxed-list"])
                .build(),
            news: gtk::Label::builder().wrap(true).xalign(0.0).margin_top(6).build(),
            checking: RefCell::default(),
        });
        let add = gtk::Button::builder()
            .label(tr!("_Add…"))
            .use_underline(true)
            .valign(gtk::Align::Center)
            .build();
        let group = adw::PreferencesGroup::builder()
            .title(tr!("Gomoku Engines"))
            .description(tr!(
                "Any program that speaks the Gomocup protocol can be picked as a player."
            ))
            .header_suffix(&add)
            .build();
        group.add(&list.rows);
        group.add(&list.news);
        list.fill();
        add.connect_clicked(move |button| {
            let list = list.clone();
            choose_file(button, &tr!("Choose an Engine"), None, move |path| list.add(path));
        });
        group
    }

    fn add(self: &Rc<Self>, path: PathBuf) {
        self.tell(&tr!("Starting the engine…"), "dim-label");
        let (list, engine) = (Rc::downgrade(self), OutsideEngine::new(&path));
        let job = Job::start(Box::new(move |stop| engine.name(stop)), move |name| {
            let Some(list) = list.upgrade() else { return };
            let file = path.file_name().unwrap_or_default().to_string_lossy();
            list.tell(
                &name.as_ref().err().map(|fault| engines::fault(&file, fault)).unwrap_or_default(),
                "error",
            );
            if let Ok(name) = name {
                engines::set(&list.preferences, &path, Some(name));
            }
            list.fill();
        });
        self.checking.replace(Some(job));
    }

    fn tell(&self, news: &str, class: &str) {
        self.news.set_label(news);
        self.news.set_css_classes(&[class]);
    }

    fn fill(self: &Rc<Self>) {
        RelmRemoveAllExt::remove_all(&self.rows);
        let engines = engines::list(&self.preferences);
        self.rows.set_visible(!engines.is_empty());
        for (path, name) in engines {
            let remove = gtk::Button::builder()
                .icon_name("user-trash-symbolic")
                .valign(gtk::Align::Center)
                .css_classes(["flat"])
                .build();
            remove.set_accessible_name(&tr!("Remove {name}", name));
            // Rows read their text as markup.
            let [title, subtitle] =
                [&*name, &*path.to_string_lossy()].map(glib::markup_escape_text);
            let row =
                adw::ActionRow::builder().title(title).subtitle(subtitle).subtitle_lines(1).build();
            row.add_suffix(&remove);
            self.rows.append(&row);
            let list = Rc::downgrade(self);
            remove.connect_clicked(move |_| {
                let Some(list) = list.upgrade() else { return };
                engines::set(&list.preferences, &path, None);
                list.fill();
            });
        }
    }
}
