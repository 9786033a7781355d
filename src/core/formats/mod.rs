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

mod archive;
mod bdt;
mod contest;
mod diagram;
mod document;
mod error;
mod export;
mod fingerprint;
mod import;
mod layout;
mod letter_pairs;
mod links;
mod moves;
mod numbers;
mod opening;
mod playok;
mod psq;
mod put_back;
mod record;
mod renjunet;
mod renlib;
mod sgf;
mod stones;

pub use archive::is_archive;
pub use document::{Document, Doubt, Reading, decode, load, load_named, read};
pub use encoding_rs::{Encoding, UTF_8};
pub use error::{BadRecord, CannotWrite, Cause};
pub use export::{Detail, Source, Written, record_of, write, write_book};
pub use import::{CheckedGame, Remark};
pub use put_back::{CannotPutBack, Placed, Saving, put_back};
pub use record::{GameRecord, GameResult, Move, Victory};
pub use sgf::{is_game_information, stated, stated_encoding, stated_in_full, stated_result};

/// In bytes. It holds for what an archive unpacks to as well.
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
