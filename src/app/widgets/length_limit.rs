//! A longest text for an entry row, which has none of its own in libadwaita 1.2.

use relm4::adw::prelude::*;
use relm4::{adw, gtk};

/// Stops the typing at so many characters, so that none is cut off unseen later.
pub fn limit_length(row: &adw::EntryRow, characters: i32) {
    if let Some(text) = row.delegate().and_downcast::<gtk::Text>() {
        text.set_max_length(characters);
    }
}
