//! `pavilion convert`.

use std::io::{IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use pavilion_core::formats::{CheckedGame, Detail, Format};
use pavilion_core::gomoku::Gomoku;
use pavilion_core::tree::NodeId;

use super::input::{ReadingFlags, read_game, with_file};
use super::{Failure, Output, complain};
use crate::page::diagram::{Figure, PictureFormat, Style};

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Target {
    Moves,
    Sgf,
    Psq,
    Lib,
    Svg,
    Png,
    Pdf,
}

#[derive(Debug, Args)]
pub struct Arguments {
    /// A Gomoku record or RenLib library, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    /// The format to print
    #[arg(long, value_name = "FORMAT")]
    to: Target,
    /// Which game of several, from 1
    #[arg(long, value_name = "N")]
    number: Option<NonZeroUsize>,
    #[command(flatten)]
    flags: ReadingFlags,
}

fn in_words(detail: Detail) -> &'static str {
    match detail {
        Detail::Size => "the board's size",
        Detail::Rule => "the rule",
        Detail::Names => "the names",
        Detail::Date => "the date",
        Detail::Result => "the result",
        Detail::Ending => "how the game ended",
        Detail::Opening => "the opening rule and its choices",
        Detail::Variations => "variations",
        Detail::Notes => "comments and marks",
        Detail::SomeMarks => "some marks",
        Detail::Information => "other game information",
    }
}

pub fn convert(
    Arguments { file, to, number, flags }: &Arguments,
    output: &mut Output,
) -> Result<(), Failure> {
    if matches!(to, Target::Lib | Target::Png | Target::Pdf) && output.get_ref().is_terminal() {
        return Err("this format is not text; send it to a file with >".into());
    }
    let bytes = with_file(file, |bytes, name| {
        let game = read_game((bytes, name), flags.reading(), *number, None)?;
        match to {
            Target::Moves => rewrite(&game, Format::Moves, name),
            Target::Sgf => rewrite(&game, Format::Sgf, name),
            Target::Psq => rewrite(&game, Format::Psq, name),
            Target::Lib => rewrite(&game, Format::RenLib, name),
            Target::Svg => draw(game, PictureFormat::Svg),
            Target::Png => draw(game, PictureFormat::Png),
            Target::Pdf => draw(game, PictureFormat::Pdf),
        }
    })?;
    Ok(output.write_all(&bytes)?)
}

fn rewrite(game: &CheckedGame, format: Format, name: &str) -> Result<Vec<u8>, Failure> {
    let written = game.record.write(format, &game.tree())?;
    tell_left_out(name, written.left_out);
    Ok(written.bytes)
}

pub fn tell_left_out(name: &str, details: Vec<Detail>) {
    if !details.is_empty() {
        let details: Vec<_> = details.into_iter().map(in_words).collect();
        complain(&format!("{name}: this format leaves out {}", details.join(", ")));
    }
}

/// The end of the main line, with its marks.
fn draw(game: CheckedGame, format: PictureFormat) -> Result<Vec<u8>, Failure> {
    let (tree, record) = (game.tree(), &game.record);
    let end = tree.main_line(NodeId::ROOT).take(game.actions.len()).last().unwrap_or(NodeId::ROOT);
    let [black, white] = &record.names;
    let players = (black.len() + white.len() > 0).then(|| format!("● {black}   ○ {white}"));
    let details: Vec<&str> = record.event().into_iter().chain(record.date.as_deref()).collect();
    let caption = format!("{}\n{}", players.unwrap_or_default(), details.join(", ")).trim().into();
    let marks = tree.notes(end).marks.clone();
    let figure = Figure::<Gomoku> { options: game.options, actions: game.actions, marks, caption };
    Ok(figure.file(Style::default(), format)?)
}
