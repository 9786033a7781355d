//! `pavilion merge`.

use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use pavilion_core::formats::{self, CheckedGame, Format};
use pavilion_core::gomoku::Options;

use super::convert::tell_left_out;
use super::input::{ReadingFlags, read_games, with_file};
use super::{Failure, Output};

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Target {
    Sgf,
    Lib,
}

#[derive(Debug, Args)]
pub struct Arguments {
    /// RenLib libraries or Gomoku records. The first one's orientation is kept
    #[arg(required = true, num_args = 2.., value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    files: Vec<PathBuf>,
    /// The format to print
    #[arg(long, value_name = "FORMAT")]
    to: Target,
    #[command(flatten)]
    flags: ReadingFlags,
}

pub fn merge(
    Arguments { files, to, flags }: &Arguments,
    output: &mut Output,
) -> Result<(), Failure> {
    if matches!(to, Target::Lib) && output.get_ref().is_terminal() {
        return Err("this format is not text; send it to a file with >".into());
    }
    let mut games: Vec<CheckedGame> = Vec::new();
    for file in files {
        with_file(file, |bytes, name| {
            for game in read_games((bytes, name), flags.reading())? {
                let (size, first) =
                    (game.options.size, games.first().unwrap_or(&game).options.size);
                if game.options.set_up.is_some() {
                    return Err(
                        "it begins with stones set up, and a book begins on the empty board".into(),
                    );
                } else if size != first {
                    return Err(format!(
                        "its board has {size} lines, and the first file's has {first}"
                    )
                    .into());
                }
                games.push(game);
            }
            Ok(())
        })?;
    }
    let (first, others) = games.split_first().ok_or("no game was found")?;
    let book = first.book(first.tree()).merged(others.iter().map(CheckedGame::tree));
    let format = if matches!(to, Target::Lib) { Format::RenLib } else { Format::Sgf };
    let written =
        formats::write_book(format, &Options::new(book.size(), first.options.rule), book.tree())?;
    tell_left_out("the merged book", written.left_out);
    Ok(output.write_all(&written.bytes)?)
}
