//! New scores, each in a small file of its own until GSettings has it.
//!
//! GSettings writes a key whole, which takes seconds when there are many scores. An entry goes to
//! the disk ahead of the save of the game that earned it, so no kill leaves a win without its score.

use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use glib::Variant;
use relm4::gtk::gio;

use super::settings_file::{self, SettingsFile, Values};
use super::settings_store::{read, write};
use super::writer::Writer;
use super::{Trouble, is_absence, score_keys};

pub struct Journal {
    folder: PathBuf,
    writer: Writer,
    /// Oldest first.
    entries: Mutex<Vec<(PathBuf, Values)>>,
    /// Held while merging, so that two threads cannot write over each other.
    turn: Mutex<()>,
}

impl Journal {
    /// Takes up the entries that other runs have left.
    pub fn open(
        folder: PathBuf,
        schema: &gio::SettingsSchema,
        writer: Writer,
        troubles: &relm4::Sender<Trouble>,
    ) -> Self {
        let listing = fs::read_dir(&folder);
        if listing.as_ref().is_err_and(|error| !is_absence(error)) {
            troubles.emit(Trouble::CannotRead);
        }
        let mut paths = Vec::from_iter(listing.into_iter().flatten().flatten().map(|it| it.path()));
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "ini"));
        paths.sort();
        let entry = |path: PathBuf| {
            let values = SettingsFile(path.clone()).read(schema, troubles).ok()??;
            // A newer version's keys must wait for that version.
            values.keys().all(|key| schema.has_key(key)).then_some((path, values))
        };
        let entries = Mutex::new(paths.into_iter().filter_map(entry).collect());
        Self { folder, writer, entries, turn: Mutex::default() }
    }

    /// `news` has the type of `key`, and holds only what has changed.
    pub fn add(&self, key: &str, news: Variant) {
        let name = format!("{:017}-{:08x}.ini", glib::real_time(), rand::random::<u32>());
        let (path, values) = (self.folder.join(name), Values::from([(key.to_owned(), news)]));
        let written = values.clone();
        self.writer.write(path.clone(), move || Ok(settings_file::text(&written)));
        lock(&self.entries).push((path, values));
    }

    /// Merges the entries into `settings`, and removes them if they arrived. It blocks.
    pub fn move_into(&self, settings: &gio::Settings) {
        let _turn = lock(&self.turn);
        if let Some(count) = self.copy_into(settings) {
            lock(&self.entries).drain(..count).for_each(|(path, _)| self.writer.remove(path));
        }
    }

    /// Gives the number of entries, if they all arrived.
    pub fn copy_into(&self, settings: &gio::Settings) -> Option<usize> {
        let entries = lock(&self.entries).clone();
        // The newer comes first, since of any value but a score the last one counts.
        let over = |key: &str, newer: &Variant, older: &Variant| {
            score_keys::merged(key, newer, older).unwrap_or_else(|| newer.clone())
        };
        let mut news = Values::new();
        for (key, value) in entries.iter().flat_map(|(_, values)| values) {
            let both = news.get(key).map_or_else(|| value.clone(), |older| over(key, value, older));
            news.insert(key.clone(), both);
        }
        let mut arrived = true;
        for (key, value) in &news {
            arrived &= write(settings, key, &over(key, value, &read(settings, key)));
        }
        arrived.then_some(entries.len())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
