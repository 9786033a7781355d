//! The one background thread that writes: the players' file first, then each other file, atomically
//! and in order. So a save is never on disk before its owner and its score are.

use std::collections::HashMap;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io, thread};

use pavilion_players::{Error, Store};

use super::{Trouble, is_absence};

/// A hung disk must not keep the app from quitting.
const LONGEST_FLUSH: Duration = Duration::from_secs(10);
/// The longest that a change which failed waits to be tried again.
const RETRY: Duration = Duration::from_secs(3);

/// Made when first needed, since for a large game that takes too long for the main thread.
type Contents = LazyLock<Option<Vec<u8>>, Box<dyn FnOnce() -> Option<Vec<u8>> + Send>>;

#[derive(Clone)]
enum Change {
    Write(Arc<Contents>),
    Remove,
}

/// Each file's latest change, until it is on disk. Dropping outdated ones keeps a slow disk from
/// falling behind fast play.
#[derive(Default)]
struct Backlog {
    /// Each with its number, which gives the order.
    changes: HashMap<PathBuf, (u64, Change)>,
    count: u64,
    /// What is still to be added to the end of each file.
    additions: HashMap<PathBuf, Vec<u8>>,
}

/// Clones share one thread.
#[derive(Clone)]
pub struct Writer {
    backlog: Arc<Mutex<Backlog>>,
    /// Starts a round of writing. What is sent is dropped when the round is over.
    wake: mpsc::Sender<Option<mpsc::Sender<()>>>,
}

impl Writer {
    pub fn start(players: Arc<Store>, troubles: relm4::Sender<Trouble>) -> Self {
        let (wake, calls) = mpsc::channel();
        let writer = Self { backlog: Arc::default(), wake };
        let backlog = writer.backlog.clone();
        thread::spawn(move || {
            let mut is_failing = false;
            loop {
                let first = match calls.recv_timeout(if is_failing { RETRY } else { Duration::MAX })
                {
                    Err(RecvTimeoutError::Disconnected) => return,
                    call => call.ok(),
                };
                let _waiting: Vec<_> = first.into_iter().chain(calls.try_iter()).collect();
                let changes = Vec::from_iter(lock(&backlog).changes.clone());
                let stored = players.write();
                let is_written = work_through(&backlog, changes) & add_all(&backlog);
                let has_failed = !is_written || stored == Err(Error::Disk);
                is_failing = has_failed || stored == Err(Error::Busy);
                if has_failed {
                    troubles.send(Trouble::CannotWrite).ok();
                }
            }
        });
        writer
    }

    pub fn write<T: Into<Vec<u8>>>(
        &self,
        path: PathBuf,
        contents: impl FnOnce() -> serde_json::Result<T> + Send + 'static,
    ) {
        // A panic must fail this file alone, and not end all saving.
        let make = move || Some(catch_unwind(AssertUnwindSafe(contents)).ok()?.ok()?.into());
        self.queue(path, Change::Write(Arc::new(Contents::new(Box::new(make)))));
    }

    /// Adds to the end of a file that is there. After a failure, some of it may be added twice.
    pub fn append(&self, path: PathBuf, bytes: &[u8]) {
        lock(&self.backlog).additions.entry(path).or_default().extend(bytes);
        self.wake();
    }

    /// What [`Writer::append`] has yet to add.
    pub fn unwritten_end(&self, path: &Path) -> Vec<u8> {
        lock(&self.backlog).additions.get(path).cloned().unwrap_or_default()
    }

    /// The players' store has something in its queue.
    pub fn wake(&self) {
        self.wake.send(None).ok();
    }

    pub fn remove(&self, path: PathBuf) {
        self.queue(path, Change::Remove);
    }

    /// What reading the file will give, if a change to it is not on disk yet.
    pub fn unwritten(&self, path: &Path) -> Option<io::Result<Vec<u8>>> {
        let (_, change) = lock(&self.backlog).changes.get(path)?.clone();
        match change {
            Change::Write(contents) => Option::clone(&contents).map(Ok),
            Change::Remove => Some(Err(io::ErrorKind::NotFound.into())),
        }
    }

    /// The files in `folder` with a change that is not on disk yet, each with whether it will exist.
    pub fn unwritten_in(&self, folder: &Path) -> Vec<(PathBuf, bool)> {
        let backlog = lock(&self.backlog);
        (backlog.changes.iter().filter(|(path, _)| path.parent() == Some(folder)))
            .map(|(path, (_, change))| (path.clone(), matches!(change, Change::Write(_))))
            .collect()
    }

    /// Waits until every change has been tried.
    pub fn flush(&self) {
        let (waiting, over) = mpsc::channel();
        self.wake.send(Some(waiting)).ok();
        over.recv_timeout(LONGEST_FLUSH).ok();
    }

    fn queue(&self, path: PathBuf, change: Change) {
        let mut backlog = lock(&self.backlog);
        backlog.count += 1;
        let numbered = (backlog.count, change);
        backlog.changes.insert(path, numbered);
        self.wake();
    }
}

fn lock(backlog: &Mutex<Backlog>) -> MutexGuard<'_, Backlog> {
    backlog.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Tells whether every change succeeded. One that failed stays in the backlog.
fn work_through(backlog: &Mutex<Backlog>, mut changes: Vec<(PathBuf, (u64, Change))>) -> bool {
    changes.sort_unstable_by_key(|(_, (number, _))| *number);
    let mut succeeded = true;
    for (path, (number, change)) in changes {
        let is_done = match &change {
            Change::Write(contents) => contents.as_deref().is_some_and(|it| replace(&path, it)),
            Change::Remove => fs::remove_file(&path).err().is_none_or(|error| is_absence(&error)),
        };
        let changes = &mut lock(backlog).changes;
        if is_done && changes.get(&path).is_some_and(|(latest, _)| *latest == number) {
            changes.remove(&path);
        }
        succeeded &= is_done;
    }
    succeeded
}

/// Tells whether all was added.
fn add_all(backlog: &Mutex<Backlog>) -> bool {
    let (additions, mut succeeded) = (lock(backlog).additions.clone(), true);
    for (path, bytes) in additions {
        let file = fs::OpenOptions::new().append(true).open(&path);
        let added =
            file.and_then(|mut file| file.write_all(&bytes).and_then(|()| file.sync_data()));
        let additions = &mut lock(backlog).additions;
        if let Some(waiting) = additions.get_mut(&path).filter(|_| added.is_ok()) {
            waiting.drain(..bytes.len());
        }
        additions.retain(|_, waiting| !waiting.is_empty());
        succeeded &= added.is_ok();
    }
    succeeded
}

fn replace(path: &Path, contents: &[u8]) -> bool {
    let flags = glib::FileSetContentsFlags::CONSISTENT;
    path.parent().is_some_and(|folder| fs::create_dir_all(folder).is_ok())
        && glib::file_set_contents_full(path, contents, flags, 0o644).is_ok()
}
