//! Game records, through the public interface.

mod reading;
mod refusals;
mod round_trips;
mod trees;

use pavilion_core::formats::{BadRecord, GameRecord, read};
use pavilion_core::gomoku::{Action, Options, Rule};

fn record(text: impl AsRef<[u8]>) -> GameRecord {
    read(text.as_ref(), None).unwrap().first_game().unwrap()
}

fn game(text: impl AsRef<[u8]>) -> Result<(Options, Vec<Action>), BadRecord> {
    read(text.as_ref(), None)?.first_game()?.game(Rule::Freestyle)
}

/// The actions in their notation, or the error's message.
fn outcome(text: impl AsRef<[u8]>) -> String {
    match game(text) {
        Ok((_, actions)) => actions.iter().map(Action::to_string).collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    }
}
