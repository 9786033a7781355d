//! What one player has built up, or any part of it.

use std::collections::{BTreeMap, BTreeSet};

use pavilion_core::progress::{Entry, Progress};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Belongings {
    /// The progress log, each entry with its time. As JSON, so that a kind from a later release is kept.
    pub entries: BTreeSet<(i64, String)>,
    /// By shelf, then by name.
    pub shelves: BTreeMap<String, BTreeMap<String, Item>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub text: String,
    /// Of two with the same name, the later counts.
    pub time: i64,
}

impl Belongings {
    pub fn of_entry(entry: &Entry) -> Self {
        let mut belongings = Self::default();
        belongings.log(entry);
        belongings
    }

    pub fn of_item(shelf: &str, name: &str, item: Item) -> Self {
        let mut belongings = Self::default();
        belongings.put(shelf, name, item);
        belongings
    }

    pub fn log(&mut self, entry: &Entry) {
        self.entries.extend(serde_json::to_string(entry).map(|json| (entry.time, json)));
    }

    pub fn progress(&self) -> Progress {
        self.entries.iter().filter_map(|(_, json)| serde_json::from_str(json).ok()).collect()
    }

    pub fn item(&self, shelf: &str, name: &str) -> Option<&Item> {
        self.shelves.get(shelf)?.get(name)
    }

    /// With their names, in the order of those.
    pub fn items(&self, shelf: &str) -> impl Iterator<Item = (&String, &Item)> + use<'_> {
        self.shelves.get(shelf).into_iter().flatten()
    }

    pub fn put(&mut self, shelf: &str, name: &str, item: Item) {
        if self.item(shelf, name).is_none_or(|old| old.time <= item.time) {
            self.shelves.entry(shelf.into()).or_default().insert(name.into(), item);
        }
    }

    pub fn remove(&mut self, shelf: &str, name: &str) -> Option<Item> {
        let items = self.shelves.get_mut(shelf)?;
        let removed = items.remove(name);
        if items.is_empty() {
            self.shelves.remove(shelf);
        }
        removed
    }

    pub fn add(&mut self, other: &Self) {
        self.entries.extend(other.entries.iter().cloned());
        for (shelf, items) in &other.shelves {
            for (name, item) in items {
                self.put(shelf, name, item.clone());
            }
        }
    }
}
