//! Controls that are bound to a setting.

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use crate::storage::{Preferences, Speed, key};
use crate::widgets::{Accessible, OptionsDialog, drop_down};

/// The drop-down's entry after the levels.
const FIT: u32 = Speed::FASTEST as u32 + 1;

pub fn speed_slider(preferences: &Preferences) -> gtk::Scale {
    let slider =
        gtk::Scale::with_range(gtk::Orientation::Horizontal, 0.0, Speed::FASTEST.into(), 1.0);
    slider.set_increments(1.0, 1.0);
    slider.set_round_digits(0);
    slider.set_margin_top(8);
    slider.set_accessible_name(&tr!("Speed"));
    for level in 0..=Speed::FASTEST {
        slider.add_mark(level.into(), gtk::PositionType::Bottom, Some(&level.to_string()));
    }
    preferences.settings.bind(key::SPEED, &slider.adjustment(), "value").build();
    slider
}

pub fn speed_chooser(preferences: &Preferences) -> gtk::DropDown {
    let levels = (0..=Speed::FASTEST).map(|level| match level {
        0 => tr!("Step by Hand"),
        _ => tr!("Speed {level}", level),
    });
    let names: gtk::StringList = levels.chain([tr!("Fit to a minute")]).collect();
    let chooser = drop_down(&tr!("Speed"), &names);
    chooser.set_valign(gtk::Align::Center);

    let entry = |speed: Speed| if speed.is_hurried() { FIT } else { speed.level.unsigned_abs() };
    chooser.set_selected(entry(preferences.speed()));
    let stored = preferences.clone();
    let choosing = chooser.connect_selected_notify(move |chooser| {
        let (selected, speed) = (chooser.selected(), stored.speed());
        let level = match selected {
            FIT if speed.waits_for_enter() => Speed::MIDDLE,
            FIT => speed.level,
            level => level as i32,
        };
        stored.set(key::FIT_TO_MINUTE, selected == FIT);
        stored.set(key::SPEED, level);
    });
    let (stored, shown, choosing) =
        (preferences.clone(), chooser.clone(), std::rc::Rc::new(choosing));
    preferences.watch(&[key::SPEED, key::FIT_TO_MINUTE], move || {
        shown.block_signal(&choosing);
        shown.set_selected(entry(stored.speed()));
        shown.unblock_signal(&choosing);
    });
    chooser
}

/// A row whose switch is the setting `key`.
pub fn setting_row(preferences: &Preferences, key: &str, title: &str) -> adw::ActionRow {
    let (row, switch) = OptionsDialog::switch_row(title);
    preferences.settings.bind(key, &switch, "active").build();
    row
}
