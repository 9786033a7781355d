//! Moving what releases 0.1 and 0.2 kept in GSettings to the first player.
//!
//! It may lie in dconf, in a stand-in file or in 0.2's journal. The hash of each value is stored
//! with it, so it is moved once, even where it cannot be cleared.

use std::collections::BTreeMap;
use std::fs;

use glib::Variant;
use pavilion_core::hash::hash_bytes;
use pavilion_core::progress::{Entry, Event};
use pavilion_players::{Belongings, Change, Item, Key, Store, shelf};
use relm4::gtk::gio;
use relm4::gtk::gio::prelude::*;

use super::instance::SLOTS;
use super::players::first_player;
use super::score_keys::{RECORDS, read_records};
use super::settings_file::{SettingsFile, Values};
use super::{Trouble, data_folder, is_absence};

pub const MOVED_KEYS: [&str; 6] =
    ["progress", "solved", "worksheets", "pegs-problems", "pegs-draft", "last-name"];

/// The entries of 0.2's journal, oldest first. Each has the form of a stand-in.
pub fn journal(troubles: &relm4::Sender<Trouble>) -> Vec<SettingsFile> {
    let listing = fs::read_dir(data_folder().join("journal"));
    if listing.as_ref().is_err_and(|error| !is_absence(error)) {
        troubles.emit(Trouble::CannotRead);
    }
    let mut paths = Vec::from_iter(listing.into_iter().flatten().flatten().map(|it| it.path()));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ini"));
    paths.sort();
    paths.into_iter().map(SettingsFile).collect()
}

/// Tells whether there was anything to queue.
pub fn queue_old_settings(
    store: &Store,
    schema: &gio::SettingsSchema,
    troubles: &relm4::Sender<Trouble>,
) -> bool {
    let system = gio::Settings::new_full(schema, gio::SettingsBackend::NONE, None);
    let set = |key: &str| Some((key.to_owned(), system.user_value(key)?.normal_form()));
    let mut sources: Vec<Values> = vec![MOVED_KEYS.into_iter().filter_map(set).collect()];
    let files = (0..SLOTS).map(SettingsFile::of_slot).chain(journal(troubles));
    sources.extend(files.filter_map(|file| file.read(schema, troubles).ok()?));

    let (mut belongings, mut marks) = (Belongings::default(), Belongings::default());
    let moved = store.holders(shelf::MOVED_SETTINGS, None).by_name;
    if store.roster().all().is_empty() {
        sources[0].extend(set(RECORDS));
        for records in sources.iter().filter_map(|values| values.get(RECORDS)) {
            take_tables(&mut belongings, records);
        }
    }
    for (key, value) in sources.iter().flatten().filter(|(key, _)| MOVED_KEYS.contains(&&***key)) {
        let hash = format!("{key}-{:016x}", hash_bytes(0, value.data()));
        if !moved.contains_key(&hash) {
            take(&mut belongings, key, value);
            marks.put(shelf::MOVED_SETTINGS, &hash, undated(""));
        }
    }
    let has_any = belongings != Belongings::default() || marks != Belongings::default();
    if has_any {
        // The marks come last, so that they are never written without what they stand for.
        store.queue(Change::Add(first_player(store).1.key, belongings));
        store.queue(Change::Add(Key::COMPUTER, marks));
    }
    has_any
}

fn undated(text: &str) -> Item {
    Item { text: text.into(), time: 0 }
}

fn take(belongings: &mut Belongings, key: &str, value: &Variant) {
    #[derive(serde::Deserialize)]
    struct Dated {
        time: i64,
    }
    let (texts, text) = (value.get::<Vec<String>>().unwrap_or_default(), value.str().unwrap_or(""));
    match key {
        "progress" => {
            belongings.entries.extend(texts.into_iter().map(|json| {
                (serde_json::from_str(&json).map_or(0, |dated: Dated| dated.time), json)
            }))
        }
        "solved" => {
            for (game, name) in texts.iter().filter_map(|tick| tick.split_once('/')) {
                belongings.put(&shelf::ticks(game), name, undated(""));
            }
        }
        "worksheets" => {
            for (game, json) in value.get::<BTreeMap<String, String>>().unwrap_or_default() {
                let name = format!("{:016x}", hash_bytes(0, json.as_bytes()));
                belongings.put(&shelf::worksheets(&game), &name, undated(&json));
            }
        }
        // The times keep their order.
        "pegs-problems" => {
            for (time, diagram) in (0..).zip(texts) {
                belongings.put(shelf::PEGS_PROBLEMS, &diagram, Item { time, ..undated("") });
            }
        }
        "pegs-draft" => belongings.put(shelf::SINGLES, shelf::PEGS_DRAFT, undated(text)),
        _ => belongings.put(shelf::SINGLES, shelf::INITIALS, undated(text)),
    }
}

/// The records stay where they are, but they were all the first player's.
fn take_tables(belongings: &mut Belongings, records: &Variant) {
    let records = read_records(records);
    for table in records.keys() {
        let game = table.split('/').next().unwrap_or_default().to_owned();
        belongings.log(&Entry { time: 0, game, event: Event::Scored { table: table.into() } });
    }
}
