//! The file, together with the changes that it has yet to get.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use rusqlite::{Connection, params};

use crate::{Belongings, Change, Error, Key, Roster, salvage, tables};

/// Any thread may use it. It opens the file for each use, and so follows one that is replaced.
pub struct Store {
    path: PathBuf,
    /// Oldest first.
    queue: Mutex<Vec<Arc<Change>>>,
    writing: Mutex<()>,
    repairing: Mutex<()>,
    report: Box<dyn Fn(Error) + Send + Sync>,
}

/// Who has the items of one shelf.
#[derive(Debug, Default)]
pub struct Holders {
    /// For each item's name, its text by player.
    pub by_name: BTreeMap<String, BTreeMap<Key, String>>,
    /// The file could be read, so there are no others.
    pub is_complete: bool,
}

impl Store {
    /// `report` is told of damage, and of each read that fails.
    pub fn new(path: PathBuf, report: impl Fn(Error) + Send + Sync + 'static) -> Self {
        let (queue, writing, repairing) = Default::default();
        Self { path, queue, writing, repairing, report: Box::new(report) }
    }

    pub fn queue(&self, change: Change) {
        lock(&self.queue).push(Arc::new(change));
    }

    /// Writes the queue, and blocks meanwhile. If that fails, it stays as it is.
    pub fn write(&self) -> Result<(), Error> {
        let _turn = lock(&self.writing);
        let changes = self.queued();
        if !changes.is_empty() {
            self.path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|_| Error::Disk)?;
            self.with_file(|file| tables::write(file, changes.iter().map(Arc::as_ref)))?;
            lock(&self.queue).drain(..changes.len());
        }
        Ok(())
    }

    pub fn roster(&self) -> Roster {
        let queued = self.queued();
        let stored = self.read(|file| tables::select(file, tables::PLAYERS, [], tables::player));
        let mut players = BTreeMap::from_iter(stored.into_iter().flatten().map(|it| (it.key, it)));
        for change in queued {
            match &*change {
                Change::Player(player) => _ = players.insert(player.key, player.clone()),
                Change::Erase(key) => _ = players.remove(key),
                Change::Add(..) | Change::Remove { .. } => {}
            }
        }
        players.into_values().collect()
    }

    pub fn belongings(&self, owner: Key) -> Belongings {
        self.belongings_except(owner, "")
    }

    /// All but the items of one shelf.
    pub fn belongings_except(&self, owner: Key, left_out: &str) -> Belongings {
        let queued = self.queued();
        let stored = self.read(|file| tables::belongings(file, owner, left_out));
        let mut belongings = stored.unwrap_or_default();
        for change in queued {
            match &*change {
                Change::Add(key, added) if *key == owner => belongings.add(added),
                Change::Remove { key, shelf, name } if *key == owner => {
                    belongings.remove(shelf, name);
                }
                Change::Erase(key) if *key == owner => belongings = Belongings::default(),
                _ => {}
            }
        }
        belongings.shelves.remove(left_out);
        belongings
    }

    /// The text of one item.
    pub fn text(&self, owner: Key, shelf: &str, name: &str) -> Option<String> {
        let (queued, query) = (
            self.queued(),
            format!("{} WHERE player = ? AND shelf = ? AND name = ?", tables::ITEMS),
        );
        let stored = self
            .read(|file| tables::select(file, &query, params![owner.0, shelf, name], tables::item));
        let mut holders = Holders::default();
        for (key, _, name, item) in stored.into_iter().flatten() {
            holders.by_name.entry(name).or_default().insert(key, item.text);
        }
        for change in queued {
            holders.apply(&change, shelf);
        }
        holders.by_name.remove(name)?.remove(&owner)
    }

    /// Of every item on `shelf`, or of the one with the name `only`.
    pub fn holders(&self, shelf: &str, only: Option<&str>) -> Holders {
        let queued = self.queued();
        let stored = self.read(|file| {
            let query = format!("{} WHERE shelf = ?", tables::ITEMS);
            match only {
                Some(name) => {
                    tables::select(file, &(query + " AND name = ?"), [shelf, name], tables::item)
                }
                None => tables::select(file, &query, [shelf], tables::item),
            }
        });
        let mut holders = Holders { is_complete: stored.is_some(), ..Holders::default() };
        for (key, _, name, item) in stored.into_iter().flatten() {
            holders.by_name.entry(name).or_default().insert(key, item.text);
        }
        for change in queued {
            holders.apply(&change, shelf);
        }
        holders.by_name.retain(|name, keys| !keys.is_empty() && only.is_none_or(|it| it == name));
        holders
    }

    /// To be asked before the file is read, so that a change written meanwhile is in one of the two.
    fn queued(&self) -> Vec<Arc<Change>> {
        lock(&self.queue).clone()
    }

    fn read<T: Default>(&self, read: impl Fn(&mut Connection) -> rusqlite::Result<T>) -> Option<T> {
        let is_absence =
            |kind| matches!(kind, io::ErrorKind::NotFound | io::ErrorKind::NotADirectory);
        // A disk that was full may have left an empty file.
        if self.path.metadata().map_or_else(|error| is_absence(error.kind()), |it| it.len() == 0) {
            return Some(T::default());
        }
        self.with_file(read).inspect_err(|&error| (self.report)(error)).ok()
    }

    fn with_file<T>(
        &self,
        work: impl Fn(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        let attempt = || Ok(work(&mut tables::open(&self.path)?)?);
        match attempt() {
            Err(Error::Damaged) => {}
            result => return result,
        }
        let _turn = lock(&self.repairing);
        // Another thread may have been quicker.
        match attempt() {
            Err(Error::Damaged) => salvage::replace(&self.path)?,
            result => return result,
        }
        (self.report)(Error::Damaged);
        attempt()
    }
}

impl Holders {
    fn apply(&mut self, change: &Change, own_shelf: &str) {
        match change {
            Change::Add(key, added) => {
                for (name, item) in added.items(own_shelf) {
                    self.by_name.entry(name.clone()).or_default().insert(*key, item.text.clone());
                }
            }
            Change::Remove { key, shelf, name } if shelf == own_shelf => {
                self.by_name.entry(name.clone()).or_default().remove(key);
            }
            Change::Erase(key) => {
                for keys in self.by_name.values_mut() {
                    keys.remove(key);
                }
            }
            Change::Player(_) | Change::Remove { .. } => {}
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
