//! The people who play at one computer, and all that each has built up, in one SQLite file.
//!
//! A [`Change`] is queued and written later, by another thread. Every read includes the queue, so
//! play goes on while the disk is slow or full. A change made twice has the effect of one.

mod belongings;
pub mod file;
mod roster;
mod salvage;
pub mod shelf;
mod store;
mod tables;

pub use belongings::{Belongings, Item};
pub use roster::{BadName, DAYS_KEPT, Departure, Key, LONGEST_NAME, Player, Roster};
use rusqlite::ErrorCode;
pub use store::{Holders, Store};

#[derive(Clone, Debug)]
pub enum Change {
    /// Adds the player, or replaces the one with that key.
    Player(Player),
    Add(Key, Belongings),
    Remove {
        key: Key,
        shelf: String,
        name: String,
    },
    /// Deletes a player with all their belongings.
    Erase(Key),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the players were saved by a newer Pavilion, and are left untouched")]
    Newer,
    #[error("the players' file was damaged and has been set aside; all that could be read is kept")]
    Damaged,
    #[error("the players' file is being written by another program")]
    Busy,
    #[error("the players' file cannot be used")]
    Disk,
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            // Without a code, a value has the wrong type. `Unknown` is a missing table or column.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
            | None => Self::Damaged,
            Some(_) => Self::Disk,
        }
    }
}
