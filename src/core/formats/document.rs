//! A file of any format, which is found from its content.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{
    BadRecord, Cause, Encoding, GameRecord, LARGEST_FILE, contest, links, moves, playok, psq,
    renjunet, renlib, sgf, yixin,
};

/// How much text the encoding is guessed from. Guessing takes a second for 3 MB.
const SAMPLE: usize = 1 << 20;

/// What the player has said about a file. What is `None` is worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub encoding: Option<&'static Encoding>,
    pub game_per_line: Option<bool>,
    pub skips_i: Option<bool>,
}

/// Move text that can be read in two ways, with the way that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    GamePerLine(bool),
    SkipsI(bool),
}

/// A file whose games are read as they are asked for.
#[derive(Clone, Debug)]
pub struct Document {
    encoding: &'static Encoding,
    contents: Contents,
}

#[derive(Clone, Debug)]
enum Contents {
    Text(Layout, String),
    /// A file that is not text holds one game.
    Binary(Box<GameRecord>),
}

#[derive(Clone, Debug)]
enum Layout {
    RenjuNet,
    Psq,
    Sgf,
    PlayOk,
    Contest,
    Links,
    Rec,
    Yixin,
    Moves(moves::Layout),
}

/// Takes no more of a file than is needed to read or refuse it.
pub fn load(source: impl std::io::Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::io::Read::read_to_end(&mut source.take(LARGEST_FILE as u64 + 1), &mut bytes)?;
    Ok(bytes)
}

pub fn read(bytes: &[u8], reading: Reading) -> Result<Document, BadRecord> {
    if bytes.len() > LARGEST_FILE {
        return Err(Cause::TooLarge.into());
    }
    let binary = |(record, encoding): (GameRecord, &'static Encoding)| Document {
        encoding,
        contents: Contents::Binary(record.into()),
    };
    if renlib::has_header(bytes) {
        return renlib::read(bytes, reading.encoding).map(binary);
    }
    // These two have no header, and by chance a short text may have their shape.
    let headless = yixin::read_pos(bytes).map(|record| (record, encoding_rs::UTF_8));
    let headless = headless.or_else(|| renlib::read_headless(bytes, reading.encoding));
    let as_text = read_text(bytes, reading);
    let is_plain = |text: &Document| text.first_game().is_ok() && text.legacy_encoding().is_none();
    match headless {
        Some(record) if !as_text.as_ref().is_ok_and(is_plain) => Ok(binary(record)),
        _ => as_text,
    }
}

/// `region` is a top-level domain, whose encodings win where the text is too short to tell.
pub(super) fn guess_encoding(bytes: &[u8], region: Option<&[u8]>) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(region, Utf8Detection::Allow)
}

fn read_text(bytes: &[u8], reading: Reading) -> Result<Document, BadRecord> {
    // RenjuNet's database is UTF-8, but has had stray bytes that would mislead a guess.
    let named = reading.encoding.or(bytes.starts_with(b"<?xml").then_some(encoding_rs::UTF_8));
    let (text, encoding, _) = named.unwrap_or_else(|| guess_encoding(bytes, None)).decode(bytes);
    // Old DOS programs end a file with Ctrl+Z, and C programs with a stray NUL.
    let mut text = text.trim_end_matches(['\0', '\x1a']).replace("\r\n", "\n");
    if text.contains('\0') {
        return Err(Cause::NotText.into());
    } else if text.contains('\r') {
        text = text.replace('\r', "\n");
    }
    Ok(Document { encoding, contents: Contents::Text(Layout::of(&text, reading), text) })
}

impl Layout {
    fn of(text: &str, reading: Reading) -> Self {
        // A name or a comment in one format may look like the start of another.
        let sgf_start = sgf::find_game(text);
        let before_sgf = &text[..sgf_start.unwrap_or(text.len())];
        match sgf_start {
            _ if renjunet::has_root(before_sgf) => Self::RenjuNet,
            _ if before_sgf.lines().any(psq::is_header) => Self::Psq,
            _ if before_sgf.lines().any(playok::is_tag) => Self::PlayOk,
            _ if contest::has_game(before_sgf) => Self::Contest,
            Some(_) => Self::Sgf,
            None if links::games(text).next().is_some() => Self::Links,
            None if psq::is_rec(text) => Self::Rec,
            None if yixin::is_sav(text) => Self::Yixin,
            None if playok::has_choices(text) => Self::PlayOk,
            None => Self::Moves(moves::Layout::of(text, reading)),
        }
    }
}

impl Document {
    /// The encoding that it was read in, unless that is Unicode.
    pub fn legacy_encoding(&self) -> Option<&'static Encoding> {
        Some(self.encoding).filter(|encoding| encoding.output_encoding() != encoding_rs::UTF_8)
    }

    /// What neither the file nor the player has settled.
    pub fn doubts(&self) -> &[Doubt] {
        match &self.contents {
            Contents::Text(Layout::Moves(layout), _) => &layout.doubts,
            _ => &[],
        }
    }

    /// Each game, or what is wrong with it. There is always at least one item.
    pub fn games(&self) -> impl Iterator<Item = Result<GameRecord, BadRecord>> + Send + '_ {
        use std::iter::once;
        let mut games: Box<dyn Iterator<Item = _> + Send> = match &self.contents {
            Contents::Binary(record) => Box::new(once(Ok((**record).clone()))),
            Contents::Text(Layout::RenjuNet, text) => Box::new(renjunet::games(text)),
            Contents::Text(Layout::Psq, text) => Box::new(psq::games(text)),
            Contents::Text(Layout::Sgf, text) => Box::new(sgf::games(text)),
            Contents::Text(Layout::PlayOk, text) => Box::new(playok::games(text)),
            Contents::Text(Layout::Contest, text) => Box::new(contest::games(text)),
            Contents::Text(Layout::Links, text) => Box::new(links::games(text)),
            Contents::Text(Layout::Rec, text) => Box::new(once(psq::read_rec(text))),
            Contents::Text(Layout::Yixin, text) => Box::new(once(yixin::read_sav(text))),
            Contents::Text(Layout::Moves(layout), text) => Box::new(layout.games(text)),
        };
        once(games.next().unwrap_or(Err(Cause::NotARecord.into()))).chain(games)
    }

    pub fn first_game(&self) -> Result<GameRecord, BadRecord> {
        self.games().next().unwrap_or(Err(Cause::NotARecord.into()))
    }

    /// About how many games it holds, for a progress bar.
    pub fn estimate_games(&self) -> usize {
        let Contents::Text(layout, text) = &self.contents else { return 1 };
        let sign = match layout {
            Layout::RenjuNet => "<game ",
            Layout::Psq => "Piskvorky",
            Layout::Sgf => "SZ[",
            Layout::PlayOk => "[Result",
            Layout::Contest => "{[",
            _ => "\n",
        };
        text.matches(sign).count().max(1)
    }
}
