//! `pavilion convert`.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use pavilion_core::formats::{self, Format};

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
}

pub fn convert(Arguments { file, to }: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let format = match to {
        Target::Moves => Format::Moves,
        Target::Sgf => Format::Sgf,
        Target::Psq => Format::Psq,
    };
    let name = file.display().to_string().replace(char::is_control, " ");
    let converted = || -> Result<String, Failure> {
        let bytes = if file.as_os_str() == "-" {
            formats::load(io::stdin())
        } else {
            formats::load(File::open(file)?)
        };
        let document = formats::read(&bytes?)?;
        let record = document.first_game()?;
        record.game(record.likely_rule())?;
        let written = record.write(format)?;
        if document.games().nth(1).is_some() {
            complain(&format!("{name}: there are several games; this is the first"));
        }
        Ok(written.text)
    };
    let text = converted().map_err(|failure| format!("{name}: {failure}"))?;
    Ok(output.write_all(text.as_bytes())?)
}
