//! A game as SGF or PSQ.

use pavilion_core::formats::{self, CannotWrite, Format};
use pavilion_core::gomoku::{Action, Gomoku};
use pavilion_core::play::Play;
use pavilion_core::players::{Player, Players, Seat};
use tr::tr;

use crate::games::duel::{Duel, text};
use crate::page::Document;

pub fn documents(play: &Play<Gomoku>) -> Vec<Document> {
    // Under the names that the window shows.
    let named = Seat::BOTH.map(|seat| Player::person(&text::name::<Gomoku>(play.options(), seat)));
    let options = Gomoku::with_players(play.options(), Players(named));
    let actions: Vec<Action> =
        play.history().entries()[..play.cursor()].iter().map(|entry| entry.action).collect();
    let date = play
        .id()
        .unix_time()
        .and_then(|time| glib::DateTime::from_unix_local(time).ok()?.format("%F").ok());
    let document = |title: String, extension: &'static str, format: Format| {
        let written = formats::write(format, &options, &actions, date.as_deref());
        let contents =
            written.map(|written| written.text.into_bytes()).map_err(|misfit| match misfit {
                CannotWrite::Pass => tr!("This format cannot hold a pass."),
                _ => tr!("Only SGF can hold set-up stones."),
            });
        Document { title, extension, contents }
    };
    vec![
        document(tr!("SGF Game Record"), "sgf", Format::Sgf),
        document(tr!("PSQ Game Record"), "psq", Format::Psq),
    ]
}
