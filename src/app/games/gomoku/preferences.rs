//! Gomoku's part of the Preferences window.

use std::rc::Rc;

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::{RelmRemoveAllExt, gtk};
use tr::tr;

use super::engines;
use crate::page::setting_row;
use crate::storage::{Preferences, key};
use crate::widgets::{Accessible, allow_short_text, paragraph, titled_group, untitled_group};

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
    time: adw::ActionRow,
}

impl EngineList {
    fn group(preferences: &Preferences) -> adw::PreferencesGroup {
        let seconds = engines::time_button(preferences);
        let time = adw::ActionRow::builder()
            .title(engines::time_label())
            .subtitle(tr!("For each move, and for each position in Study."));
        let time = time.activatable_widget(&seconds).build();
        time.add_suffix(&seconds);
        let news = paragraph("", &["error"]);
        news.set_wrap_mode(gtk::pango::WrapMode::WordChar);
        news.set_margin_top(6);
        let list = Rc::new(Self {
            preferences: preferences.clone(),
            rows: gtk::ListBox::builder()
                .selection_mode(gtk::SelectionMode::None)
                .css_classes(["boxed-list"])
                .build(),
            news,
            time,
        });
        let add = gtk::Button::builder()
            .label(tr!("_Add…"))
            .use_underline(true)
            .valign(gtk::Align::Center)
            .build();
        let group = titled_group(&tr!("Gomoku Engines"));
        group.set_description(Some(&tr!(
            "Any program that speaks the Gomocup protocol can play, and analyse in Study."
        )));
        group.set_header_suffix(Some(&add));
        group.add(&list.rows);
        group.add(&list.news);
        list.fill();
        add.connect_clicked(move |_| list.add());
        group
    }

    fn add(self: &Rc<Self>) {
        self.news.set_visible(false);
        let list = Rc::downgrade(self);
        engines::add(&self.news, &self.preferences, move |added| {
            let Some(list) = list.upgrade() else { return };
            list.news.set_visible(added.is_err());
            list.news.set_label(&added.err().unwrap_or_default());
            list.fill();
        });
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
            allow_short_text(&row);
            row.add_suffix(&remove);
            self.rows.append(&row);
            let list = Rc::downgrade(self);
            remove.connect_clicked(move |_| {
                let Some(list) = list.upgrade() else { return };
                engines::set(&list.preferences, &path, None);
                list.fill();
            });
        }
        self.rows.append(&self.time);
    }
}
