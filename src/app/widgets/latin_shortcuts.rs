//! Ctrl and Alt with a letter, under a layout without Latin letters.
//!
//! GTK finds such a shortcut only if a Latin layout is installed as well. It finds no Latin
//! mnemonic then, and 4.8 no Cyrillic one. It cannot be handed another key, so they are looked up here.

use std::collections::VecDeque;

use glib::translate::IntoGlib;
use relm4::gtk::prelude::*;
use relm4::gtk::{self, gdk};

use super::children;
use super::latin_keys::{SHORTCUT_MODIFIERS, latin_character};

/// GTK's own controllers that repeat the shortcuts of all the widgets within, even hidden ones.
const MANAGER_NAME: &str = "gtk-shortcut-manager";

/// Covers every window that is made from now on, with GTK's own dialogs and text fields.
pub fn enable_latin_shortcuts() {
    gtk::Window::toplevels().connect_items_changed(|windows, first, _, added| {
        for index in first..first + added {
            if let Some(window) = windows.item(index).and_downcast::<gtk::Window>() {
                let keys = gtk::EventControllerKey::new();
                keys.connect_key_pressed(|keys, typed, _, modifiers| {
                    activate(keys, typed, modifiers).unwrap_or(false).into()
                });
                window.add_controller(keys);
            }
        }
    });
}

/// Tells whether a shortcut has used the key.
fn activate(
    keys: &gtk::EventControllerKey,
    typed: gdk::Key,
    modifiers: gdk::ModifierType,
) -> Option<bool> {
    let modifiers = modifiers & (SHORTCUT_MODIFIERS | gdk::ModifierType::SHIFT_MASK);
    let latin = modifiers.intersects(SHORTCUT_MODIFIERS).then(|| latin_character(keys))??;
    let window = keys.widget().and_downcast::<gtk::Window>()?;
    let focus = GtkWindowExt::focus(&window).unwrap_or_else(|| window.clone().upcast());
    let shortcuts = shortcuts_in_reach(&window, &focus);
    let matching = |key: char| {
        Vec::from_iter(shortcuts.iter().filter(|(_, shortcut)| {
            shortcut.trigger().is_some_and(|trigger| is_for(&trigger, key, modifiers))
        }))
    };
    // A translation's own mnemonic comes first.
    let mut found = [letter(typed)?, latin].map(matching).into_iter().find(|it| !it.is_empty())?;
    // A mnemonic that several widgets share only moves the keyboard, to the next of them.
    if let Some(current) = found.iter().position(|(label, _)| label.is_ancestor(&focus)) {
        found.rotate_left(current + 1);
    }
    let mut flags = gtk::ShortcutActionFlags::empty();
    flags.set(gtk::ShortcutActionFlags::EXCLUSIVE, found.len() == 1);
    Some(found.iter().any(|(widget, shortcut)| {
        shortcut
            .action()
            .is_some_and(|it| it.activate(flags, widget, shortcut.arguments().as_ref()))
    }))
}

/// In lower case. GTK 4.8 gives a Cyrillic mnemonic its code point in place of a keyval.
fn letter(key: gdk::Key) -> Option<char> {
    key.to_unicode().or_else(|| char::from_u32(key.into_glib()))?.to_lowercase().next()
}

fn is_for(trigger: &gtk::ShortcutTrigger, key: char, modifiers: gdk::ModifierType) -> bool {
    let is_key = |keyval: gdk::Key| letter(keyval) == Some(key);
    if let Some(either) = trigger.downcast_ref::<gtk::AlternativeTrigger>() {
        is_for(&either.first(), key, modifiers) || is_for(&either.second(), key, modifiers)
    } else if let Some(mnemonic) = trigger.downcast_ref::<gtk::MnemonicTrigger>() {
        is_key(mnemonic.keyval()) && modifiers == gdk::ModifierType::ALT_MASK
    } else {
        let plain = trigger.downcast_ref::<gtk::KeyvalTrigger>();
        plain.is_some_and(|it| is_key(it.keyval()) && it.modifiers() == modifiers)
    }
}

/// In GTK's order: those of the focus and the widgets around it, and then those of the whole window.
fn shortcuts_in_reach(
    window: &gtk::Window,
    focus: &gtk::Widget,
) -> Vec<(gtk::Widget, gtk::Shortcut)> {
    let outwards = Vec::from_iter(std::iter::successors(Some(focus.clone()), WidgetExt::parent));
    let mut found = Vec::new();
    let mut add = |widget: &gtk::Widget, is_wanted: &dyn Fn(&gtk::ShortcutController) -> bool| {
        for controller in controllers(widget).iter().filter(|it| is_wanted(it)) {
            found.extend(items(controller).map(|shortcut| (widget.clone(), shortcut)));
        }
    };
    let is_local = |it: &gtk::ShortcutController| it.scope() == gtk::ShortcutScope::Local;
    let is_early =
        |it: &gtk::ShortcutController| it.propagation_phase() == gtk::PropagationPhase::Capture;
    for widget in outwards.iter().rev() {
        add(widget, &|it| is_local(it) && is_early(it));
    }
    for widget in &outwards {
        add(widget, &|it| is_local(it) && !is_early(it));
    }
    let mut waiting = VecDeque::from([window.clone().upcast::<gtk::Widget>()]);
    while let Some(widget) = waiting.pop_front() {
        add(&widget, &|it| !is_local(it));
        waiting.extend(children(&widget).filter(|it| it.is_mapped() && it.is_sensitive()));
    }
    found
}

fn controllers(widget: &gtk::Widget) -> Vec<gtk::ShortcutController> {
    let is_manager =
        |it: &gtk::ShortcutController| it.name().is_some_and(|it| it.starts_with(MANAGER_NAME));
    items(&widget.observe_controllers()).filter(|it| !is_manager(it)).collect()
}

fn items<Item: IsA<glib::Object>>(
    list: &impl IsA<gtk::gio::ListModel>,
) -> impl Iterator<Item = Item> {
    (0..list.n_items()).filter_map(|index| list.item(index)?.downcast().ok())
}
