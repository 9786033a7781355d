//! Opening the library's file, which is made or upgraded if need be.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use pavilion_core::hash::hash_bytes;
use rusqlite::{Connection, OpenFlags};

use crate::{Error, Library, Result, v1};

pub const SCHEMA: &str = include_str!("schema.sql");
const VERSION: u32 = 2;
/// How long to wait for another process to finish writing, which may be an upgrade.
const PATIENCE: Duration = Duration::from_secs(300);

/// Where the disk allows no file to be made or upgraded, a copy in memory stands in for it. These
/// connections keep the copies alive.
static STAND_INS: Mutex<BTreeMap<PathBuf, Connection>> = Mutex::new(BTreeMap::new());

fn stand_ins() -> MutexGuard<'static, BTreeMap<PathBuf, Connection>> {
    STAND_INS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Library {
    /// Makes the file if there is none. On a full or read-only disk it can still be read.
    pub fn open(path: &Path) -> Result<Self> {
        let mut stand_ins = stand_ins();
        if !stand_ins.contains_key(path) {
            match Self::on_disk(path) {
                Err(Error::CannotWrite) => stand_ins.insert(path.into(), copy_to_memory(path)?),
                opened => return opened,
            };
        }
        Ok(Self {
            stands_in_for: Some(path.into()),
            ..Self::of(Connection::open(in_memory(path))?)?
        })
    }

    /// What is imported or removed must reach the disk, so a stand-in gives way or fails.
    pub(crate) fn leave_stand_in(&mut self) -> Result<()> {
        if let Some(path) = self.stands_in_for.clone() {
            *self = Self::on_disk(&path)?;
            stand_ins().remove(&path);
        }
        Ok(())
    }

    fn on_disk(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).map_err(|_| Error::CannotWrite)?;
        }
        Self::of(Connection::open(path)?)
    }

    fn of(connection: Connection) -> Result<Self> {
        connection.busy_timeout(PATIENCE)?;
        connection.pragma_update(None, "temp_store", "MEMORY")?;
        let mut library = Self { connection, stands_in_for: None };
        match version(&library.connection)? {
            VERSION => {}
            ..VERSION => library.upgrade()?,
            _ => return Err(Error::Newer),
        }
        Ok(library)
    }

    fn upgrade(&mut self) -> Result<()> {
        // With a write-ahead log even a reader must write, and a network home does not work.
        self.connection.execute_batch(
            "PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = DELETE",
        )?;
        let transaction = self.write()?;
        // Another process may have been quicker.
        match version(&transaction)? {
            0 => transaction.execute_batch(SCHEMA)?,
            1 => v1::upgrade(&transaction)?,
            _ => return Ok(()),
        }
        transaction.pragma_update(None, "user_version", VERSION)?;
        Ok(transaction.commit()?)
    }
}

fn version(connection: &Connection) -> Result<u32> {
    Ok(connection.pragma_query_value(None, "user_version", |row| row.get(0))?)
}

fn in_memory(path: &Path) -> String {
    format!("file:/library-{:x}?vfs=memdb", hash_bytes(0, path.as_os_str().as_encoded_bytes()))
}

fn copy_to_memory(path: &Path) -> Result<Connection> {
    let memory = Connection::open(in_memory(path))?;
    if path.exists() {
        let escaped = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}"));
        let uri = format!("file:{}", escaped.collect::<String>());
        let copy = |uri: &str| {
            let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_URI;
            Connection::open_with_flags(uri, flags)?.execute("VACUUM INTO ?", [in_memory(path)])
        };
        // Version 1 has a write-ahead log, which cannot be opened here unless it exists already.
        // A file with a journal beside it is half written.
        let mut journal = path.as_os_str().to_owned();
        journal.push("-journal");
        match copy(&uri) {
            Err(_) if !Path::new(&journal).exists() => copy(&format!("{uri}?immutable=1"))?,
            copied => copied?,
        };
    }
    Ok(Library::of(memory)?.connection)
}
