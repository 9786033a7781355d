//! The window's size, colour scheme and visibility.

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk::gdk;

use super::Message;
use crate::page::Action;
use crate::storage::{Preferences, key};

/// `GDK_TOPLEVEL_STATE_SUSPENDED`, which is how GTK 4.12 and later hear of hiding on Wayland.
const SUSPENDED: u32 = 1 << 16;
const LARGEST_SIDE: i32 = 8192;

pub fn restore(
    window: &adw::ApplicationWindow,
    preferences: &Preferences,
    messages: relm4::Sender<Message>,
) {
    let (width, height): (i32, i32) = preferences.settings.get(key::WINDOW_SIZE);
    window.set_default_size(width.clamp(1, LARGEST_SIDE), height.clamp(1, LARGEST_SIDE));
    window.set_maximized(preferences.flag(key::WINDOW_MAXIMIZED));

    let style = adw::StyleManager::default();
    (preferences.settings.bind(key::COLOR_SCHEME, &style, "color-scheme").get_only())
        .mapping(|choice, _| {
            let scheme = match choice.str()? {
                "light" => adw::ColorScheme::ForceLight,
                "dark" => adw::ColorScheme::ForceDark,
                _ => adw::ColorScheme::Default,
            };
            Some(scheme.to_value())
        })
        .build();

    let closing = messages.clone();
    window.connect_close_request(move |_| {
        closing.emit(Message::Perform(Action::Quit));
        glib::Propagation::Stop
    });
    window.connect_realize(move |window| {
        let Some(toplevel) = window.surface().and_downcast::<gdk::Toplevel>() else { return };
        let messages = messages.clone();
        toplevel.connect_state_notify(move |toplevel| {
            let hiding = gdk::ToplevelState::MINIMIZED.bits() | SUSPENDED;
            let state = toplevel.property_value("state");
            let flags = glib::FlagsValue::from_value(&state).map(|(_, flags)| flags);
            messages.emit(Message::Hidden(flags.iter().flatten().any(|f| f.value() & hiding != 0)));
        });
    });
}

pub fn remember(window: &adw::ApplicationWindow, preferences: &Preferences) {
    preferences.set(key::WINDOW_SIZE, window.default_size().to_variant());
    preferences.set(key::WINDOW_MAXIMIZED, window.is_maximized());
}
