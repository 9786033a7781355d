//! Game records, through the public interface.

mod archives;
mod openings;
mod other_programs;
mod positions;
mod put_back;
mod reading;
mod refusals;
mod renlib;
mod round_trips;
mod trees;

use pavilion_core::formats::{
    self, BadRecord, CheckedGame, Document, Encoding, GameRecord, Reading,
};
use pavilion_core::gomoku::{Action, Options, Rule};

fn read(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<Document, BadRecord> {
    formats::read(bytes, Reading { encoding, ..Reading::default() })
}

fn record(text: impl AsRef<[u8]>) -> GameRecord {
    read(text.as_ref(), None).unwrap().first_game().unwrap()
}

fn checked(text: impl AsRef<[u8]>) -> CheckedGame {
    record(text).check(None).unwrap()
}

fn game(text: impl AsRef<[u8]>) -> Result<(Options, Vec<Action>), BadRecord> {
    let game = read(text.as_ref(), None)?.first_game()?.check(Some(Rule::Freestyle))?;
    Ok((game.options, game.actions))
}

fn words(actions: &[Action]) -> String {
    actions.iter().map(Action::to_string).collect::<Vec<_>>().join(" ")
}

/// The actions in their notation, or the error's message.
fn outcome(text: impl AsRef<[u8]>) -> String {
    game(text).map_or_else(|error| error.to_string(), |(_, actions)| words(&actions))
}

fn field(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/field/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Each game's moves, or why it is refused.
fn outcomes(file: impl AsRef<[u8]>) -> Vec<String> {
    let document = read(file.as_ref(), None).unwrap();
    let games = document.games().map(|record| record?.check(None));
    games.map(|game| game.map_or_else(|bad| bad.to_string(), |game| words(&game.actions))).collect()
}

fn text_of(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}
