//! `pavilion convert`.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use pavilion_core::formats::{self, Detail, Encoding, Format};

use super::input::{tell_of_other_games, with_file};
use super::{Failure, Output, complain};

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Target {
    Moves,
    Sgf,
    Psq,
}

#[derive(Debug, Args)]
pub struct Arguments {
    /// A Gomoku record in SGF, PSQ or move text, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    /// The format to print
    #[arg(long, value_name = "FORMAT")]
    to: Target,
    /// The file's text encoding, such as GBK or windows-1251, if it is guessed wrongly
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or("there is no such encoding")
}

fn in_words(detail: Detail) -> &'static str {
    match detail {
        Detail::Size => "the board's size",
        Detail::Rule => "the rule",
        Detail::Names => "the names",
        Detail::Date => "the date",
        Detail::Ending => "how the game ended",
        Detail::Swap2 => "the choices of Swap2",
        Detail::Variations => "variations",
        Detail::Notes => "comments and marks",
        Detail::Information => "other game information",
    }
}

pub fn convert(
    Arguments { file, to, encoding }: &Arguments,
    output: &mut Output,
) -> Result<(), Failure> {
    let format = match to {
        Target::Moves => Format::Moves,
        Target::Sgf => Format::Sgf,
        Target::Psq => Format::Psq,
    };
    let text = with_file(file, |bytes, name| {
        let document = formats::read(bytes, *encoding)?;
        let guessed = document.legacy_encoding().filter(|_| encoding.is_none());
        let guessed = guessed.map(|it| format!("read as {}; --encoding names another", it.name()));
        let read = || -> Result<_, Failure> {
            let record = document.first_game()?;
            let (_, actions) = record.game(record.likely_rule())?;
            Ok(record.write(format, &record.tree(&actions))?)
        };
        let written = match (read(), guessed) {
            (Err(failure), Some(guessed)) => return Err(format!("{failure} ({guessed})").into()),
            (written, guessed) => {
                if let Some(guessed) = &guessed {
                    complain(&format!("{name}: {guessed}"));
                }
                written?
            }
        };
        if !written.left_out.is_empty() {
            let details: Vec<_> = written.left_out.into_iter().map(in_words).collect();
            complain(&format!("{name}: this format leaves out {}", details.join(", ")));
        }
        tell_of_other_games(&document, name);
        Ok(written.text)
    })?;
    Ok(output.write_all(text.as_bytes())?)
}
