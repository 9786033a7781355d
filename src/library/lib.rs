//! Collections of Gomoku games in SQLite, searched by their details or by position.
//!
//! Games are stored in batches. A batch is written in one transaction, and has a position index of
//! its own. So an import only appends, and takes time in step with its size. A game is stored once,
//! however many collections hold it.

mod analysis;
mod batch;
pub mod books;
mod collections;
mod explore;
mod file;
mod import;
mod index;
mod own;
mod prepared;
mod record;
mod scouting;
mod search;
mod v1;
mod versions;

use std::path::PathBuf;

pub use analysis::Kept;
pub use collections::{Collection, CollectionKey};
pub use explore::{Exploration, NextMove, Results, are_alike, find_position};
pub use import::{News, Plan, Source, Totals};
pub use own::OwnGame;
pub use record::{Change, Record};
use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};
pub use scouting::{Scope, Scouting};
pub use search::{Found, GameKey, Listed, Query, Stored};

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
            Some(
                ErrorCode::DiskFull
                | ErrorCode::ReadOnly
                | ErrorCode::SystemIoFailure
                | ErrorCode::CannotOpen,
            ) => Self::CannotWrite,
            _ => Self::Other(error.to_string()),
        }
    }
}

pub struct Library {
    connection: Connection,
    /// The file that this is only a copy of, in memory.
    stands_in_for: Option<PathBuf>,
}

impl Library {
    fn write(&mut self) -> Result<Transaction<'_>> {
        Ok(self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?)
    }
}
