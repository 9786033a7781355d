//! Collections of Gomoku games in SQLite, searched by their details or by position.
//!
//! Games are stored in batches. A batch is written in one transaction and never changed, and has a
//! position index of its own. So an import only appends, and takes time in step with its size.

mod batch;
mod explore;
mod import;
mod index;
mod own;
mod search;

use std::path::Path;
use std::time::Duration;

pub use explore::{Exploration, Results, are_alike, moves_until};
pub use import::{News, Plan, Source, Totals};
pub use own::OwnGame;
use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};
pub use search::{Found, GameKey, Listed, Query, Stored};

const SCHEMA: &str = include_str!("schema.sql");
const VERSION: u32 = 1;
/// How long to wait for another process to finish writing.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the library was made by a newer Pavilion, and is left untouched")]
    Newer,
    #[error("the library is damaged")]
    Damaged,
    #[error("the library cannot be written: the disk is full or read-only")]
    CannotWrite,
    #[error("the library cannot be used: {0}")]
    Other(String),
}

pub type Result<T> = std::result::Result<T, Error>;

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::DiskFull | ErrorCode::ReadOnly | ErrorCode::SystemIoFailure) => {
                Self::CannotWrite
            }
            _ => Self::Other(error.to_string()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    /// Empty for the player's own games.
    pub name: String,
    pub games: u32,
}

pub struct Library {
    connection: Connection,
}

impl Library {
    /// Makes the file if there is none.
    pub fn open(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).map_err(|_| Error::CannotWrite)?;
        }
        let mut library = Self { connection: Connection::open(path)? };
        library.connection.busy_timeout(PATIENCE)?;
        match version(&library.connection)? {
            0 => library.create()?,
            VERSION => {}
            _ => return Err(Error::Newer),
        }
        // With a write-ahead log, this is enough to survive a power cut.
        library.connection.pragma_update(None, "synchronous", "NORMAL")?;
        Ok(library)
    }

    fn create(&mut self) -> Result<()> {
        self.connection.execute_batch(
            "PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL",
        )?;
        let transaction = self.write()?;
        // Another process may have been quicker.
        if version(&transaction)? == 0 {
            transaction.execute_batch(SCHEMA)?;
            transaction.pragma_update(None, "user_version", VERSION)?;
        }
        Ok(transaction.commit()?)
    }

    fn write(&mut self) -> Result<Transaction<'_>> {
        Ok(self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?)
    }

    /// In order of name.
    pub fn collections(&self) -> Result<Vec<Collection>> {
        let mut statement = self
            .connection
            .prepare("SELECT collection, sum(games) FROM batches GROUP BY 1 HAVING sum(games) > 0 ORDER BY 1")?;
        let rows = statement
            .query_map([], |row| Ok(Collection { name: row.get(0)?, games: row.get(1)? }))?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// Tells whether there was such a collection.
    pub fn remove(&mut self, name: &str) -> Result<bool> {
        let transaction = self.write()?;
        let batches = batch::of_collection(&transaction, name)?;
        batches.iter().try_for_each(|&(id, _)| batch::delete(&transaction, id))?;
        transaction.commit()?;
        Ok(!batches.is_empty())
    }
}

fn version(connection: &Connection) -> Result<u32> {
    Ok(connection.pragma_query_value(None, "user_version", |row| row.get(0))?)
}
