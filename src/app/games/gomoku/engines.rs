//! The outside engines that the player has added.

use std::path::{Path, PathBuf};

use pavilion_engine::protocol::Fault;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::storage::{Preferences, key};

/// Each engine's file and name.
pub fn list(preferences: &Preferences) -> Vec<(PathBuf, String)> {
    let stored: Vec<(String, String)> = preferences.settings.get(key::ENGINES);
    stored.into_iter().map(|(path, name)| (path.into(), name)).collect()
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
        Fault::UnsupportedOpening => tr!("{name} does not play the Swap2 opening.", name),
        Fault::Refused(reason) => tr!("{name} refused: {reason}.", name, reason),
    }
}
