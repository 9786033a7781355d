//! Saving one game over a file that holds several, and leaving the others as they are.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::document::{guess_encoding, plain_lines};
use super::layout::Layout;
use super::{Cause, Encoding, Format, Reading, archive, psq, read, sgf};
use crate::hash::Fingerprint;

/// A game that is being saved.
pub struct Saving<'a> {
    pub format: Format,
    pub bytes: &'a [u8],
    /// What it was when it was opened and each time it was saved, the latest last.
    pub copies: &'a [Fingerprint],
    /// The encoding that it was opened in, which the player may have named.
    pub encoding: Option<&'static Encoding>,
}

/// Where the game has gone. Games count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placed {
    /// The file had no other games.
    Alone,
    InItsPlace {
        number: usize,
        games: usize,
    },
    /// No game of the file is this one as it was opened, so it goes last.
    Added {
        games: usize,
    },
}

/// Why a file is left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CannotPutBack {
    /// It holds several games in another format than the one being saved, or is too large to tell.
    OtherFormat,
    /// Its encoding cannot hold all the text.
    Encoding(&'static Encoding),
}

/// What a file that now holds `old` must hold after `game` is saved over it.
pub fn put_back(old: &[u8], game: &Saving) -> Result<(Vec<u8>, Placed), CannotPutBack> {
    let guessed = guess_encoding(old);
    let encoding = game.encoding.filter(|_| guessed != UTF_8).unwrap_or(guessed);
    let document = match read(old, Reading { encoding: Some(encoding), ..Reading::default() }) {
        Ok(document) if document.games().nth(1).is_some() => document,
        Err(bad) if bad.cause == Cause::TooLarge => return Err(CannotPutBack::OtherFormat),
        _ => return Ok((game.bytes.to_vec(), Placed::Alone)),
    };
    let (encoding, mark) = Encoding::for_bom(old).unwrap_or((encoding, 0));
    let text = encoding.decode_without_bom_handling(&old[mark..]).0;
    let layout = document.layout().filter(|_| !archive::is_archive(old));
    let (layout, places) = match (layout, game.format) {
        (Some(layout @ Layout::Sgf), Format::Sgf) => (layout, sgf::places(&text)),
        (Some(layout @ Layout::Psq), Format::Psq) => (layout, psq::places(&text)),
        _ => return Err(CannotPutBack::OtherFormat),
    };
    let age = |text: &str| {
        let checked = layout.games(&(plain_lines(text) + "\n")).next()?.ok()?.check(None).ok()?;
        let fingerprint = checked.fingerprint(&checked.tree());
        game.copies.iter().rev().position(|&copy| copy == fingerprint)
    };
    let ages =
        places.iter().enumerate().filter_map(|(index, it)| Some((age(&text[it.clone()])?, index)));
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let new = plain_lines(&String::from_utf8_lossy(game.bytes)).trim_end().replace('\n', line_end);
    let new = new.replacen("CA[UTF-8]", &format!("CA[{}]", encoding.name()), 1);
    let (place, new, placed) = match ages.min() {
        Some((_, index)) => {
            let placed = Placed::InItsPlace { number: index + 1, games: places.len() };
            (places[index].clone(), new, placed)
        }
        None => {
            let end = text.trim_end_matches(['\0', '\x1a']).trim_end().len();
            (end..end, format!("{line_end}{new}"), Placed::Added { games: places.len() + 1 })
        }
    };
    let misfit = CannotPutBack::Encoding(encoding);
    let [before, after] = [&text[..place.start], &text[place.end..]].map(|it| encode(it, encoding));
    let (before, after) = before.zip(after).ok_or(misfit)?;
    // Bytes that are no text in this encoding would not come back as they were.
    if !old[mark..].starts_with(&before) || !old.ends_with(&after) {
        return Err(misfit);
    }
    Ok(([&old[..mark], &before, &encode(&new, encoding).ok_or(misfit)?, &after].concat(), placed))
}

/// `encoding_rs` does not write UTF-16.
fn encode(text: &str, encoding: &'static Encoding) -> Option<Vec<u8>> {
    if encoding == UTF_16LE {
        return Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
    } else if encoding == UTF_16BE {
        return Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    let (bytes, _, is_lossy) = encoding.encode(text);
    (!is_lossy).then(|| bytes.into())
}
