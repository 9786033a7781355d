//! Ctrl and Alt with a letter, under a layout without Latin letters.
//!
//! GTK finds such a shortcut only if a Latin layout is installed as well, and never finds a
//! mnemonic. It cannot be handed another key, so the shortcut is looked up here.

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
    let shortcuts = shortcuts_in_reach(&keys.widget().and_downcast()?);
    let matching = |key: Option<char>| {
        Vec::from_iter(shortcuts.iter().filter(|(_, shortcut)| {
            shortcut.trigger().zip(key).is_some_and(|(it, key)| is_for(&it, key, modifiers))
        }))
    };
    // A translation's own mnemonic comes first, and GTK finds that.
    if !matching(typed.to_lower().to_unicode()).is_empty() {
        return None;
    }
    let found = matching(Some(latin));
    // A mnemonic that several widgets share only moves the keyboard, to the next of them.
    let mut flags = gtk::ShortcutActionFlags::empty();
    flags.set(gtk::ShortcutActionFlags::EXCLUSIVE, found.len() == 1);
    Some(found.iter().any(|(widget, shortcut)| {
        shortcut
            .action()
            .is_some_and(|it| it.activate(flags, widget, shortcut.arguments().as_ref()))
    }))
}

fn is_for(trigger: &gtk::ShortcutTrigger, key: char, modifiers: gdk::ModifierType) -> bool {
    let is_key = |keyval: gdk::Key| keyval.to_lower().to_unicode() == Some(key);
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
fn shortcuts_in_reach(window: &gtk::Window) -> Vec<(gtk::Widget, gtk::Shortcut)> {
    let focus = GtkWindowExt::focus(window).unwrap_or_else(|| window.clone().upcast());
    let outwards = Vec::from_iter(std::iter::successors(Some(focus), WidgetExt::parent));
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
    let mut waiting = vec![window.clone().upcast::<gtk::Widget>()];
    while let Some(widget) = waiting.pop() {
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
