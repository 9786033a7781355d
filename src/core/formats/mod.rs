//! Gomoku game records as other programs keep them: SGF, PSQ and plain move text.
//!
//! ```
//! use pavilion_core::formats::{Format, read};
//! use pavilion_core::gomoku::Rule;
//!
//! let record = read(b"(;GM[4]SZ[15];B[hh](;W[ig])(;W[aa]))", None)?.first_game()?;
//! let (_, actions) = record.game(Rule::Freestyle)?;
//! let tree = record.tree(&actions);
//! assert_eq!(tree.size(), 4);
//! assert_eq!(record.write(Format::Moves, &tree)?.text, "h8 i9\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod export;
mod import;
mod moves;
mod psq;
mod record;
mod sgf;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use encoding_rs::Encoding;
pub use error::{BadRecord, CannotWrite, Cause};
pub use export::{Detail, Source, Written, write};
pub use record::{GameRecord, GameResult, Move, Victory};
pub use sgf::stated;

/// In bytes.
pub const LARGEST_FILE: usize = 32 << 20;

/// How deep SGF variations may nest: enough for every move of a game to open one.
pub const DEEPEST_NESTING: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sgf,
    Psq,
    Moves,
}

/// The text of a file, whose games are read as they are asked for.
#[derive(Clone, Debug)]
pub struct Document {
    format: Format,
    encoding: &'static Encoding,
    text: String,
}

/// Takes no more of a file than is needed to read or refuse it.
pub fn load(source: impl std::io::Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::io::Read::read_to_end(&mut source.take(LARGEST_FILE as u64 + 1), &mut bytes)?;
    Ok(bytes)
}

/// Finds the format from the content, and the encoding too unless it is `named`.
pub fn read(bytes: &[u8], named: Option<&'static Encoding>) -> Result<Document, BadRecord> {
    if bytes.len() > LARGEST_FILE {
        return Err(Cause::TooLarge.into());
    }
    let guess = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Allow)
    };
    let (text, encoding, _) = named.unwrap_or_else(guess).decode(bytes);
    // Old DOS programs end a file with Ctrl+Z, and C programs with a stray NUL.
    let text = text.trim_end_matches(['\0', '\x1a']).replace("\r\n", "\n").replace('\r', "\n");
    if text.contains('\0') {
        return Err(Cause::NotText.into());
    }
    // A name or a comment in one format may look like the start of the other.
    let sgf_start = sgf::find_game(&text);
    let before_sgf = &text[..sgf_start.unwrap_or(text.len())];
    let format = match sgf_start {
        _ if before_sgf.lines().any(psq::is_header) => Format::Psq,
        Some(_) => Format::Sgf,
        None => Format::Moves,
    };
    Ok(Document { format, encoding, text })
}

impl Document {
    pub fn format(&self) -> Format {
        self.format
    }

    /// The encoding that it was read in, unless that is Unicode.
    pub fn legacy_encoding(&self) -> Option<&'static Encoding> {
        Some(self.encoding).filter(|encoding| encoding.output_encoding() != encoding_rs::UTF_8)
    }

    /// Each game, or what is wrong with it. There is always at least one item.
    pub fn games(&self) -> Box<dyn Iterator<Item = Result<GameRecord, BadRecord>> + Send + '_> {
        match self.format {
            Format::Sgf => Box::new(sgf::games(&self.text)),
            Format::Psq => Box::new(psq::games(&self.text)),
            Format::Moves => Box::new(std::iter::once_with(|| moves::read(&self.text))),
        }
    }

    pub fn first_game(&self) -> Result<GameRecord, BadRecord> {
        self.games().next().unwrap_or(Err(Cause::NotARecord.into()))
    }
}
