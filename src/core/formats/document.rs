//! A file of any format, which is found from its content.

use std::iter::once;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use super::layout::{Games, Layout};
use super::{BadRecord, Cause, Encoding, GameRecord, LARGEST_FILE, archive, numbers, renlib};
use crate::text::excerpt;

/// How much text the encoding is guessed from. Guessing takes a second for 3 MB.
const SAMPLE: usize = 1 << 20;

/// What the player has said about a file. What is `None` is worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub encoding: Option<&'static Encoding>,
    pub game_per_line: Option<bool>,
    pub skips_i: Option<bool>,
    pub x_is_black: Option<bool>,
}

/// Text that can be read in two ways, with the way that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    GamePerLine(bool),
    SkipsI(bool),
    /// A board has as many `x` as `o`.
    XIsBlack(bool),
}

/// A file whose games are read as they are asked for.
#[derive(Clone, Debug)]
pub struct Document {
    /// One, but for a zip archive.
    parts: Vec<Part>,
    doubts: Vec<Doubt>,
}

#[derive(Clone, Debug)]
struct Part {
    /// Its name in an archive.
    name: Option<String>,
    encoding: &'static Encoding,
    contents: Contents,
}

#[derive(Clone, Debug)]
enum Contents {
    Text(Layout, String),
    /// A file that is not text holds one game.
    Binary(Box<GameRecord>),
    Unreadable(BadRecord),
}

/// Takes no more of a file than is needed to read or refuse it.
pub fn load(source: impl std::io::Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::io::Read::read_to_end(&mut source.take(LARGEST_FILE as u64 + 1), &mut bytes)?;
    Ok(bytes)
}

/// The same, of the file that a command names: `-` is standard input.
pub fn load_named(file: &std::path::Path) -> std::io::Result<Vec<u8>> {
    if file == "-" { load(std::io::stdin()) } else { load(std::fs::File::open(file)?) }
}

pub fn read(bytes: &[u8], reading: Reading) -> Result<Document, BadRecord> {
    if bytes.len() > LARGEST_FILE {
        return Err(Cause::TooLarge.into());
    }
    let parts = if archive::is_archive(bytes) {
        read_archive(bytes, reading)?
    } else {
        vec![Part::read(bytes, reading)?]
    };
    let mut doubts = Vec::new();
    for doubt in parts.iter().flat_map(Part::doubts) {
        if !doubts.contains(doubt) {
            doubts.push(*doubt);
        }
    }
    Ok(Document { parts, doubts })
}

fn read_archive(bytes: &[u8], reading: Reading) -> Result<Vec<Part>, BadRecord> {
    let mut parts = Vec::new();
    for archive::Member { name, bytes } in archive::unpack(bytes)? {
        let part = bytes.map_err(BadRecord::from).and_then(|bytes| Part::read(&bytes, reading));
        parts.push(match part {
            Ok(part) => Part { name, ..part },
            Err(bad) if name.is_none() => return Err(bad),
            Err(bad) => Part { name, encoding: UTF_8, contents: Contents::Unreadable(bad) },
        });
    }
    // A picture or a note that comes first in a zip is not its first game.
    parts.sort_by_cached_key(|part| {
        let cause = part.games().next().and_then(Result::err).map(|bad| bad.cause);
        matches!(cause, Some(Cause::NotARecord | Cause::NotText))
    });
    Ok(parts)
}

pub(super) fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// A file's text with plain line ends, and the encoding that it was read in.
pub fn decode(bytes: &[u8], reading: Reading) -> (String, &'static Encoding) {
    let (text, encoding, _) =
        reading.encoding.unwrap_or_else(|| guess_encoding(bytes)).decode(bytes);
    (plain_lines(&text), encoding)
}

/// The text with plain line ends.
pub(super) fn plain_lines(text: &str) -> String {
    // Old DOS programs end a file with Ctrl+Z, and C programs with a stray NUL.
    let text = text.trim_end_matches(['\0', '\x1a']).replace("\r\n", "\n");
    if text.contains('\r') { text.replace('\r', "\n") } else { text }
}

impl Part {
    fn read(bytes: &[u8], reading: Reading) -> Result<Self, BadRecord> {
        let binary = |record: GameRecord| Self {
            name: None,
            encoding: record.encoding.unwrap_or(UTF_8),
            contents: Contents::Binary(record.into()),
        };
        if renlib::has_header(bytes) {
            return renlib::read(bytes, reading.encoding).map(binary);
        }
        // These two have no header, and by chance a short text may have their shape.
        let headless =
            numbers::read_pos(bytes).or_else(|| renlib::read_headless(bytes, reading.encoding));
        let as_text = Self::read_text(bytes, reading);
        let is_plain = |text: &Self| {
            text.games().next().is_some_and(|it| it.is_ok()) && text.legacy_encoding().is_none()
        };
        match headless {
            Some(record) if !as_text.as_ref().is_ok_and(is_plain) => Ok(binary(record)),
            _ => as_text,
        }
    }

    fn read_text(bytes: &[u8], reading: Reading) -> Result<Self, BadRecord> {
        let (text, encoding) = decode(bytes, reading);
        if text.contains('\0') {
            return Err(Cause::NotText.into());
        }
        Ok(Self {
            name: None,
            encoding,
            contents: Contents::Text(Layout::of(&text, reading)?, text),
        })
    }

    fn legacy_encoding(&self) -> Option<&'static Encoding> {
        Some(self.encoding).filter(|encoding| encoding.output_encoding() != UTF_8)
    }

    fn doubts(&self) -> &[Doubt] {
        if let Contents::Text(layout, _) = &self.contents { layout.doubts() } else { &[] }
    }

    fn games(&self) -> impl Iterator<Item = Result<GameRecord, BadRecord>> + Send + '_ {
        let games: Games = match &self.contents {
            Contents::Binary(record) => Box::new(once(Ok((**record).clone()))),
            Contents::Unreadable(bad) => Box::new(once(Err(bad.clone()))),
            Contents::Text(layout, text) => layout.games(text),
        };
        at_least_one(games).map(|game| match game {
            Ok(record) => {
                Ok(GameRecord { encoding: record.encoding.or(self.legacy_encoding()), ..record })
            }
            Err(bad) => Err(BadRecord { member: self.name.as_deref().map(excerpt), ..bad }),
        })
    }
}

fn at_least_one(
    mut games: impl Iterator<Item = Result<GameRecord, BadRecord>>,
) -> impl Iterator<Item = Result<GameRecord, BadRecord>> {
    once(games.next().unwrap_or(Err(Cause::NotARecord.into()))).chain(games)
}

impl Document {
    /// The encoding that it was read in, unless that is Unicode.
    pub fn legacy_encoding(&self) -> Option<&'static Encoding> {
        self.parts.iter().find_map(Part::legacy_encoding)
    }

    /// What neither the file nor the player has settled.
    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    /// Each game, or what is wrong with it. There is always at least one item.
    pub fn games(&self) -> impl Iterator<Item = Result<GameRecord, BadRecord>> + Send + '_ {
        at_least_one(self.parts.iter().flat_map(Part::games))
    }

    pub fn first_game(&self) -> Result<GameRecord, BadRecord> {
        self.games().next().unwrap_or(Err(Cause::NotARecord.into()))
    }

    /// About how many games it holds, for a progress bar.
    pub fn estimate_games(&self) -> usize {
        let games = self.parts.iter().map(|part| match &part.contents {
            Contents::Text(layout, text) => layout.estimate_games(text),
            _ => 1,
        });
        games.sum::<usize>().max(1)
    }

    /// The layout of a file that is one text.
    pub(super) fn layout(&self) -> Option<&Layout> {
        match &self.parts[..] {
            [Part { contents: Contents::Text(layout, _), .. }] => Some(layout),
            _ => None,
        }
    }
}
