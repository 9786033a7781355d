//! The Latin letter that a key stands for under a layout without any, such as Russian or Greek.

use relm4::gtk::prelude::*;
use relm4::gtk::{self, gdk};

/// The rows of a QWERTY keyboard, each with the code of its first key on X11 and Wayland.
const PLACES: [(u32, &str); 4] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'"), (52, "zxcvbnm,./")];

pub(super) const SHORTCUT_MODIFIERS: gdk::ModifierType = gdk::ModifierType::CONTROL_MASK
    .union(gdk::ModifierType::ALT_MASK)
    .union(gdk::ModifierType::SUPER_MASK);

/// What the key being pressed would give in the player's Latin layout or, if they have none, in
/// QWERTY. It is in lower case, and `None` if the key is to be taken as it is.
pub(super) fn latin_character(keys: &gtk::EventControllerKey) -> Option<char> {
    let event = keys.current_event()?.downcast::<gdk::KeyEvent>().ok()?;
    let typed = event.keyval().to_unicode().filter(|it| !it.is_ascii_alphanumeric())?;
    let (display, code) = (event.display()?, event.keycode());
    let keys_for_a = display.map_keyval(gdk::Key::a).unwrap_or_default();
    let latin_layouts =
        Vec::from_iter(keys_for_a.iter().filter(|key| key.level() == 0).map(|key| key.group()));
    if latin_layouts.contains(&(event.layout() as i32)) {
        return None;
    }
    let latin = match latin_layouts.iter().min() {
        Some(&layout) => {
            let meanings = display.map_keycode(code)?;
            let plain = meanings.iter().find(|(key, _)| (key.group(), key.level()) == (layout, 0));
            plain?.1.to_unicode()?
        }
        None => qwerty_character(code)?,
    };
    // Punctuation stays as it is typed, unless it has a letter's place, as ; has Q's in Greek.
    (latin.is_ascii_alphabetic() || typed.is_alphabetic()).then_some(latin)
}

fn qwerty_character(code: u32) -> Option<char> {
    PLACES.iter().find_map(|(first, row)| row.chars().nth(code.checked_sub(*first)? as usize))
}

/// For a field that only Latin letters make sense in.
pub fn type_latin_letters(field: &gtk::Entry) {
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    keys.connect_key_pressed(|keys, _, _, modifiers| {
        let latin = latin_character(keys).filter(|_| !modifiers.intersects(SHORTCUT_MODIFIERS));
        let Some((latin, field)) = latin.zip(keys.widget().and_downcast::<gtk::Entry>()) else {
            return glib::Propagation::Proceed;
        };
        field.delete_selection();
        let mut position = field.position();
        field.insert_text(&latin.to_string(), &mut position);
        field.set_position(position);
        glib::Propagation::Stop
    });
    field.add_controller(keys);
}
