//! The outside engines that the player has added.

mod adding;
mod running;
mod starting;

use std::path::{Path, PathBuf};
use std::time::Duration;

use pavilion_engine::protocol::Fault;
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

pub use self::adding::{add, add_label};
pub use self::running::Running;
pub use self::starting::watcher;
use crate::storage::{Preferences, key};
use crate::widgets::Accessible;

/// Each engine's file and name.
pub fn list(preferences: &Preferences) -> Vec<(PathBuf, String)> {
    let stored: Vec<(String, String)> = preferences.settings.get(key::ENGINES);
    stored.into_iter().map(|(path, name)| (path.into(), name)).collect()
}

/// `None` for a file that the player has not added.
pub fn name(preferences: &Preferences, path: &Path) -> Option<String> {
    list(preferences).into_iter().find(|(known, _)| known == path).map(|(_, name)| name)
}

/// An outside engine's time for a move.
pub fn time(preferences: &Preferences) -> Duration {
    // Rounded, since steps of a tenth are not exact.
    Duration::from_millis((1000.0 * preferences.settings.double(key::ENGINE_TIME)).round() as u64)
}

pub fn time_label() -> String {
    tr!("Seconds to think")
}

/// Sets [`time`].
pub fn time_button(preferences: &Preferences) -> gtk::SpinButton {
    let button = gtk::SpinButton::with_range(0.1, 600.0, 0.5);
    button.set_digits(1);
    button.set_valign(gtk::Align::Center);
    button.set_accessible_name(&time_label());
    button.set_tooltip_text(Some(&time_label()));
    preferences.settings.bind(key::ENGINE_TIME, &button.adjustment(), "value").build();
    button
}

/// Adds the engine in `path` under `name`, or with no name removes it.
pub fn set(preferences: &Preferences, path: &Path, name: Option<String>) {
    let mut stored: Vec<(String, String)> = preferences.settings.get(key::ENGINES);
    stored.retain(|(known, _)| Path::new(known) != path);
    stored.extend(
        name.map(|name| (path.to_string_lossy().into_owned(), name.replace(char::is_control, " "))),
    );
    preferences.set(key::ENGINES, stored.to_variant());
}

pub fn fault(name: &str, fault: &Fault) -> String {
    match fault {
        Fault::CannotStart(reason) => tr!("{name} cannot be started: {reason}.", name, reason),
        Fault::Crashed | Fault::Stopped => tr!("{name} quit unexpectedly.", name),
        Fault::Hung => tr!("{name} did not answer in time.", name),
        Fault::Flooded => tr!("{name} sent too much output, and was stopped.", name),
        Fault::IllegalMove(played) => tr!("{name} tried an illegal move, {played}.", name, played),
        Fault::UnsupportedSize(size) => tr!("{name} does not play on {size}×{size}.", name, size),
        Fault::UnsupportedRule(rule) => {
            tr!("{name} does not play {rule}.", name, rule = super::text::rule(*rule))
        }
        Fault::UnsupportedOpening => tr!("{name} does not play this opening rule.", name),
        Fault::UnsupportedPosition => tr!(
            "{name} does not understand a position where the colours have not taken turns, as after a pass.",
            name
        ),
        Fault::Cancelled => tr!("Starting {name} was cancelled.", name),
        Fault::Refused(reason) => tr!("{name} refused: {reason}.", name, reason),
    }
}
