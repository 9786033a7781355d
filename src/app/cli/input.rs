//! The FILE argument.

use std::num::NonZeroUsize;
use std::path::Path;

use clap::Args;
use pavilion_core::formats::{self, CheckedGame, Doubt, Encoding, Reading, Remark};
use pavilion_core::gomoku::{Foul, Rule};

use super::{Failure, complain};

/// Gives `read` the file's bytes and its name, and puts that name before any failure.
pub fn with_file<T>(
    file: &Path,
    read: impl FnOnce(&[u8], &str) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let name = shown(file);
    let bytes = formats::load_named(file);
    let result = bytes.map_err(Failure::from).and_then(|bytes| read(&bytes, &name));
    result.map_err(|failure| format!("{name}: {failure}").into())
}

pub fn shown(file: &Path) -> String {
    file.display().to_string().replace(char::is_control, " ")
}

/// What a record may leave open.
#[derive(Debug, Args)]
pub struct ReadingFlags {
    /// The file's text encoding, such as GBK or windows-1251, if it is guessed wrongly
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// In move text, each line is a game of its own
    #[arg(long)]
    game_per_line: bool,
    /// In move text, the columns skip I
    #[arg(long)]
    skip_i: bool,
    /// On a board drawn in text, x is Black and o is White
    #[arg(long)]
    x_is_black: bool,
}

impl ReadingFlags {
    pub fn reading(&self) -> Reading {
        let [game_per_line, skips_i, x_is_black] =
            [self.game_per_line, self.skip_i, self.x_is_black].map(|it| it.then_some(true));
        Reading { encoding: self.encoding, game_per_line, skips_i, x_is_black }
    }
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or("there is no such encoding")
}

pub fn guess_in_words(encoding: &'static Encoding) -> String {
    format!("read as {}; --encoding names another", encoding.name())
}

pub fn doubt_in_words(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::GamePerLine(true) => {
            "the lines make no single game, so each is read as a game of its own"
        }
        Doubt::GamePerLine(false) => {
            "each line may be a separate game; read as one game, unless --game-per-line is given"
        }
        Doubt::SkipsI(_) => {
            "the columns may skip I; read with a column I, unless --skip-i is given"
        }
        Doubt::XIsBlack(_) => {
            "the counts do not tell which sign is Black; read as o, unless --x-is-black is given"
        }
    }
}

pub fn remark_in_words(remark: &Remark) -> String {
    match remark {
        Remark::IllegalEnd(bad) => format!("{bad}; read up to that move"),
        Remark::UnclaimedFoul(number, foul) => {
            let foul = match foul {
                Foul::DoubleThree => "double three",
                Foul::DoubleFour => "double four",
                Foul::Overline => "overline",
            };
            format!("move {number} is a forbidden {foul}; it was not claimed, and the game goes on")
        }
        Remark::Unclosed => "the library lacks its end mark; every move in it is read".into(),
    }
}

fn guesses(document: &formats::Document, reading: Reading) -> Vec<String> {
    let guessed = document.legacy_encoding().filter(|_| reading.encoding.is_none());
    let doubts = document.doubts().iter().map(|&doubt| doubt_in_words(doubt).to_owned());
    guessed.map(guess_in_words).into_iter().chain(doubts).collect()
}

/// All of them. Whatever was guessed or left out is told on standard error.
pub fn read_games(
    (bytes, name): (&[u8], &str),
    reading: Reading,
) -> Result<Vec<CheckedGame>, Failure> {
    let document = formats::read(bytes, reading)?;
    let games = document.games().map(|game| game?.check(None)).collect::<Result<Vec<_>, _>>()?;
    let remarks = games.iter().flat_map(|game| &game.remarks).map(remark_in_words);
    for notice in guesses(&document, reading).into_iter().chain(remarks) {
        complain(&format!("{name}: {notice}"));
    }
    Ok(games)
}

/// The game with this `number`, or else the first, under `rule` if one is given. Whatever was
/// guessed or left out is told on standard error.
pub fn read_game(
    (bytes, name): (&[u8], &str),
    reading: Reading,
    number: Option<NonZeroUsize>,
    rule: Option<Rule>,
) -> Result<CheckedGame, Failure> {
    let document = formats::read(bytes, reading)?;
    let mut notices = guesses(&document, reading);
    let mut games = document.games();
    let game = match games.nth(number.map_or(0, |number| number.get() - 1)) {
        Some(record) => {
            record.and_then(|record| record.check_under(rule)).map_err(|it| it.to_string())
        }
        None => Err(format!("--number is too high: the last game is {}", document.games().count())),
    };
    let game = game.map_err(|cause| match &notices[..] {
        [] => cause,
        _ => format!("{cause} ({})", notices.join("; ")),
    })?;
    notices.extend(game.remarks.iter().map(remark_in_words));
    if number.is_none() && games.next().is_some() {
        notices
            .push("there are several games; this is the first, and --number picks another".into());
    }
    for notice in notices.iter() {
        complain(&format!("{name}: {notice}"));
    }
    Ok(game)
}
