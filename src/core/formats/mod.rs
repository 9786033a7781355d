//! Gomoku game records as other programs keep them.
//!
//! ```
//! use pavilion_core::formats::{Format, Reading, read};
//!
//! let file = read(b"(;GM[4]SZ[15];B[hh](;W[ig])(;W[aa]))", Reading::default())?;
//! let game = file.first_game()?.check(None)?;
//! let tree = game.tree();
//! assert_eq!(tree.size(), 4);
//! assert_eq!(game.record.write(Format::Moves, &tree)?.bytes, b"h8 i9\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contest;
mod document;
mod error;
mod export;
mod import;
mod links;
mod moves;
mod opening;
mod playok;
mod psq;
mod record;
mod renjunet;
mod renlib;
mod sgf;
mod yixin;

pub use document::{Document, Doubt, Reading, load, read};
pub use encoding_rs::Encoding;
pub use error::{BadRecord, CannotWrite, Cause};
pub use export::{Detail, Source, Written, record_of, write};
pub use import::CheckedGame;
pub use record::{GameRecord, GameResult, Move, Victory};
pub use sgf::stated;

/// In bytes.
pub const LARGEST_FILE: usize = 128 << 20;

/// The moves of one game, with all its variations.
pub const LARGEST_TREE: usize = 8_000_000;

/// How deep SGF variations may nest: enough for every move of a game to open one.
pub const DEEPEST_NESTING: usize = 1000;

/// The formats that are written. More are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sgf,
    Psq,
    Moves,
    RenLib,
}
