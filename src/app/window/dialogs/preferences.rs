//! The Preferences window. Every row is bound to its setting, so it takes effect at once.

use std::rc::Rc;

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::{RelmWidgetExt, gtk};
use tr::tr;

use crate::language;
use crate::page::{Services, setting_row, speed_slider};
use crate::storage::{Preferences, key, name_of};
use crate::widgets::{
    Accessible, Dialog, OptionsDialog, bind_key, combo_row, linked, paragraph, radio_buttons,
    titled_group, untitled_group,
};

const SCHEMES: [&str; 3] = ["system", "light", "dark"];

pub fn preferences(services: &Rc<Services>) -> adw::Window {
    let dialog = Dialog::new(&services.window, &tr!("Preferences"), 480);
    let preferences = services.preferences();
    let speed = speed_slider(preferences);
    let mut pages = vec![
        (tr!("General"), vec![animation(preferences, &speed), appearance(services)]),
        (tr!("Sound"), vec![sound(preferences), voice(services)]),
    ];
    pages.extend(
        services.games.iter().map(|game| ((game.title)(), (game.preferences)(preferences))),
    );
    let (titles, pages): (Vec<String>, Vec<_>) =
        pages.into_iter().filter(|(_, groups)| !groups.is_empty()).unzip();
    let tabs = radio_buttons(&titles, 0);
    for (tab, groups) in tabs.iter().zip(pages) {
        for group in groups {
            tab.bind_property("active", &group, "visible").sync_create().build();
            dialog.body.append(&group);
        }
    }
    let switcher = linked(tabs.clone());
    switcher.set_halign(gtk::Align::Center);
    switcher.add_css_class("page-bar");
    dialog.add_top_bar(&switcher);
    bind_key(&dialog.window, "<Ctrl>Page_Down|<Ctrl>Tab", move || {
        tabs[(OptionsDialog::chosen(&tabs) + 1) % tabs.len()].set_active(true);
    });
    GtkWindowExt::set_focus(&dialog.window, Some(&speed));
    dialog.present()
}

fn animation(preferences: &Preferences, speed: &gtk::Scale) -> adw::PreferencesGroup {
    let explanation = tr!(
        "1 is slowest and 5 fastest. At 0, automatic play waits for Next or Enter at each step."
    );
    relm4::view! {
        group = titled_group(&tr!("Animation")) -> adw::PreferencesGroup {
            add = &adw::PreferencesRow {
                set_activatable: false,
                set_focusable: false,
                #[wrap(Some)]
                set_child = &gtk::Box {
                    set_orientation: gtk::Orientation::Vertical,
                    set_margin_all: 12,
                    append: &paragraph(&tr!("Speed"), &[]),
                    append: &paragraph(&explanation, &["caption", "dim-label"]),
                    append: speed,
                },
            },
        }
    }
    let fit = setting_row(preferences, key::FIT_TO_MINUTE, &tr!("Fit to a minute"));
    fit.set_subtitle(&tr!(
        "Speeds up as disks are added, so that any tower can be watched to the end."
    ));
    (preferences.settings.bind(key::SPEED, &fit, "sensitive").get_only())
        .mapping(|level, _| Some((level.get::<i32>()? != 0).to_value()))
        .build();
    group.add(&fit);
    group
}

fn appearance(services: &Rc<Services>) -> adw::PreferencesGroup {
    let preferences = services.preferences();
    let names: gtk::StringList = [tr!("System"), tr!("Light"), tr!("Dark")].into_iter().collect();
    let scheme = combo_row(&tr!("Colour scheme"), &names);
    (preferences.settings.bind(key::COLOR_SCHEME, &scheme, "selected"))
        .mapping(|name, _| {
            Some((SCHEMES.iter().position(|&scheme| name.str() == Some(scheme))? as u32).to_value())
        })
        .set_mapping(|index, _| Some(SCHEMES.get(index.get::<u32>().ok()? as usize)?.to_variant()))
        .build();
    let group = titled_group(&tr!("Appearance"));
    group.add(&language_row(services));
    group.add(&scheme);
    group.add(&setting_row(preferences, key::SHOW_CLOCK, &tr!("Show the clock")));
    group
}

fn language_row(services: &Rc<Services>) -> adw::ComboRow {
    let names = language::ALL.iter().map(|it| it.name.to_owned());
    // The English word stays, for someone who has come to a language that they cannot read.
    let (title, is_english) = (tr!("Language"), language::shown().code == "en");
    let title = if is_english { title } else { format!("{title} · Language") };
    let row = combo_row(&title, &[tr!("language" => "System")].into_iter().chain(names).collect());
    let chosen = language::ALL.iter().position(|it| Some(it) == language::chosen());
    row.set_selected(chosen.map_or(0, |index| index as u32 + 1));
    let services = services.clone();
    row.connect_selected_notify(move |row| {
        let chosen = (row.selected() as usize).checked_sub(1).and_then(|it| language::ALL.get(it));
        let news = match language::choose(chosen) {
            Err(_) => tr!("Cannot save: the disk is full or read-only. You can play on."),
            Ok(()) if language::has_changed() => tr!("It changes when you close Preferences."),
            Ok(()) => String::new(),
        };
        row.set_subtitle(&news);
        services.announcer.remark(&news);
    });
    row
}

fn voice(services: &Rc<Services>) -> adw::PreferencesGroup {
    let (row, switch) = OptionsDialog::switch_row(&tr!("Read everything aloud"));
    let name = name_of(&services.storage.profile.player());
    row.set_use_markup(false);
    row.set_subtitle(&tr!("Lessons, problems, hints and results are spoken for {name}.", name));
    switch.set_active(services.reader.reads_everything());
    let reader = services.reader.clone();
    switch.connect_active_notify(move |switch| reader.set_reads_everything(switch.is_active()));
    let group = untitled_group(&tr!("Read Aloud"));
    group.add(&row);
    group
}

fn sound(preferences: &Preferences) -> adw::PreferencesGroup {
    let group = untitled_group(&tr!("Sound"));
    for (switch, title, volume, volume_title) in [
        (key::MUSIC, tr!("Music"), key::MUSIC_VOLUME, tr!("Music volume")),
        (key::EFFECTS, tr!("Sound effects"), key::EFFECTS_VOLUME, tr!("Effects volume")),
    ] {
        let slider = gtk::Scale::with_range(gtk::Orientation::Horizontal, 0.0, 1.0, 0.05);
        slider.set_hexpand(true);
        slider.set_accessible_name(&volume_title);
        preferences.settings.bind(volume, &slider.adjustment(), "value").build();
        let row = adw::ActionRow::builder().title(volume_title).focusable(false).build();
        row.add_suffix(&slider);
        preferences.settings.bind(switch, &row, "sensitive").get_only().build();
        group.add(&setting_row(preferences, switch, &title));
        group.add(&row);
    }
    group
}
