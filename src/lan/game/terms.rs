//! Sitting down: the host's terms, the guest's check of them, and each side's link.

use pavilion_core::game::Game;
use pavilion_core::players::Controller;
use pavilion_core::session::{Command, Link, Session};
use pavilion_core::text::characters;

use super::set_link;
use crate::Code;
use crate::message::{Fault, Terms};

/// In characters as a reader counts them, and in bytes, since one character can be any length.
const LONGEST_NAME: usize = 40;
const LONGEST_CHARACTER: usize = 32;

fn random_hex() -> String {
    format!("{:032x}", rand::random::<u128>())
}

pub fn host_link(code: Code) -> Link {
    let (code, series, secret) = (code.to_string(), random_hex(), random_hex());
    Link { is_host: true, code, series, secret, ..Link::default() }
}

pub fn guest_link(code: Code, terms: &Terms) -> Link {
    Link {
        is_host: false,
        series: terms.series.clone(),
        token: Some(random_hex()),
        ..host_link(code)
    }
}

pub fn terms<G: Game>(session: &Session<G>) -> Option<Terms> {
    let (link, options) = (session.link()?, serde_json::to_value(session.contest_options()).ok()?);
    let (game, series) = (G::ID.to_owned(), link.series.clone());
    Some(Terms { game, series, options, is_taken: link.token.is_some() })
}

/// The host's options as the guest sees them, with `name` in the guest's seat.
pub fn guest_options<G: Game>(terms: &Terms, name: &str) -> Result<G::Options, Fault> {
    let seated = || {
        let options: G::Options = serde_json::from_value(terms.options.clone()).ok()?;
        let mut players = G::players(&options)?.clone();
        let guest = players.remote()?;
        let Controller::Person { name: host } = &players[guest.other()].controller else {
            return None;
        };
        players[guest.other()].controller = Controller::Remote { name: tidy_name(host) };
        players[guest].controller = Controller::Person { name: tidy_name(name) };
        for player in &mut players.0 {
            player.piece.take_if(|piece| *piece != tidy_name(piece));
        }
        Some(G::with_players(&options, players))
    };
    seated()
        .filter(|options| terms.game == G::ID && G::start(options).is_ok())
        .ok_or(Fault::Malformed)
}

/// What the host does when its guest first joins.
pub fn seat_guest<G: Game>(session: &Session<G>, token: String, name: &str) -> Vec<Command<G>> {
    let commands = || {
        let link = session.link().filter(|link| link.token.is_none())?.clone();
        let mut players = G::players(session.contest_options())?.clone();
        players[session.remote_seat()?].controller = Controller::Remote { name: tidy_name(name) };
        let options = G::with_players(session.contest_options(), players);
        Some(vec![Command::Reseat(options), set_link(Link { token: Some(token), ..link })])
    };
    commands().unwrap_or_default()
}

/// One short line, without the marks that would turn the text around it backwards.
fn tidy_name(name: &str) -> String {
    let is_plain = |c: &char| {
        !c.is_control() && !matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    let name: String = name.chars().filter(is_plain).collect();
    let kept = characters(name.trim()).filter(|character| character.len() <= LONGEST_CHARACTER);
    kept.take(LONGEST_NAME).collect()
}
