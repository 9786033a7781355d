//! `pavilion review`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use pavilion_core::formats::{CheckedGame, LARGEST_FILE, Reading};
use pavilion_core::gomoku::{Gomoku, Rule};
use pavilion_core::save;
use pavilion_core::session::{GameId, Session};
use pavilion_core::text::excerpt;
use serde::Deserialize;

use super::gomoku::rule_parser;
use super::input::{ReadingFlags, read_game, with_file};
use super::{Failure, Output, complain};
use crate::games::GAMES;
use crate::page::{Note, notes};

#[derive(Debug, Args)]
pub struct Arguments {
    /// A Gomoku record or any game's save, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    /// The rule of a Gomoku record, in place of the one that it states or suggests
    #[arg(long, value_parser = rule_parser())]
    rule: Option<Rule>,
    /// Print each finding as a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: ReadingFlags,
}

pub fn review(
    Arguments { file, rule, json, flags }: &Arguments,
    output: &mut Output,
) -> Result<(), Failure> {
    let (notes, remark) = with_file(file, |bytes, name| match as_save(bytes) {
        Some(_) if rule.is_some() => Err("--rule is for game records; a save has its own".into()),
        Some(json) if json.len() <= LARGEST_FILE => of_save(json),
        _ => of_record((bytes, name), *rule, flags.reading()),
    })?;
    for note in notes {
        if *json {
            writeln!(output, "{}", serde_json::to_string(&note)?)?;
        } else {
            writeln!(output, "{}. {}", note.number, note.text)?;
        }
    }
    if let Some(remark) = remark {
        output.flush()?;
        complain(&remark);
    }
    Ok(())
}

/// The JSON, if the file begins as an object does.
fn as_save(bytes: &[u8]) -> Option<&[u8]> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    json.strip_prefix(b"{")?.trim_ascii_start().starts_with(b"\"").then_some(json)
}

fn of_save(json: &[u8]) -> Result<(Vec<Note>, Option<String>), Failure> {
    #[derive(Deserialize)]
    struct Header {
        game: String,
    }
    let unreadable = |cause: save::BadSave| format!("the save cannot be read: {cause}");
    let Header { game } = save::parse(json).map_err(unreadable)?;
    let info = GAMES.iter().find(|info| info.id == game);
    let info = info.ok_or_else(|| format!("there is no game {}", excerpt(&game)))?;
    Ok((info.review)(json).map_err(unreadable)?)
}

fn of_record(
    input: (&[u8], &str),
    rule: Option<Rule>,
    reading: Reading,
) -> Result<(Vec<Note>, Option<String>), Failure> {
    let game = read_game(input, reading, None, rule)?;
    let tree = game.tree();
    let CheckedGame { record, options, actions, .. } = game;
    if record.rule.is_none() {
        complain(&format!("{}: reviewed as {}; --rule names another", input.1, options.rule.key()));
    }
    let session = Session::<Gomoku>::opened(GameId::new(0, 0), options, tree, &actions)?;
    Ok(notes(&session))
}
