//! What a finished game adds to the tallies, the progress logs and the records.

use std::rc::Rc;
use std::time::Duration;

use pavilion_core::game::Outcome;
use pavilion_core::players::{Controller, Players, Seat};
use pavilion_core::progress::{Event, GameResult, Opponent};
use pavilion_core::session::{GameId, Score, Session};
use pavilion_players::Player;

use super::{Playable, Services, dialogs};
use crate::storage::{Profile, Storage};

/// How long the finished board is left alone before a record asks for its name.
const RECORD_DELAY: Duration = Duration::from_millis(900);

pub fn offer_record<G: Playable>(
    services: &Rc<Services>,
    id: GameId,
    score: Score,
    until_landing: Duration,
) {
    let Storage { profile, scores, .. } = &services.storage;
    if G::unclaimed_score(&score.table).is_some_and(|bar| score.value >= bar) {
        return;
    }
    if !profile.progress().tables(G::ID).contains(&*score.table) {
        profile.log(G::ID, Event::Scored { table: score.table.clone() });
    }
    if scores.enter(&id, &score).is_some()
        && let Some(game) = services.game(G::ID)
    {
        let (services, winner) = (services.clone(), profile.key());
        glib::timeout_add_local_once(until_landing.min(RECORD_DELAY) + RECORD_DELAY, move || {
            if services.storage.profile.key() == winner {
                dialogs::new_record(&services, game, score.table, &id);
            }
        });
    }
}

pub fn count<G: Playable>(
    storage: &Storage,
    session: &Session<G>,
    outcome: Outcome,
    replaces: Option<Outcome>,
) {
    G::count(storage, session, outcome, replaces);
    let (profile, id, contest) = (&storage.profile, session.id(), session.contest());
    match G::players(session.contest_options()) {
        Some(players) => {
            for seat in Seat::BOTH {
                if let Some(player) = player_in(profile, players, seat) {
                    let result = GameResult::of(outcome, seat);
                    let event = duel(profile, players, seat.other(), id.clone(), result);
                    profile.log_for(player.key, G::ID, event);
                }
            }
        }
        None if outcome == Outcome::Solved => {
            let was_helped = contest.is_assisted();
            let par = G::par(session).filter(|_| !was_helped);
            let above_par = par.map(|par| contest.steps().saturating_sub(par));
            profile.log(G::ID, Event::Solved { id: Some(id.clone()), above_par, was_helped });
        }
        None => {}
    }
}

/// The only person at a board is the player who is here. Of two, each is known by name, or is a guest.
pub fn player_in(profile: &Profile, players: &Players, seat: Seat) -> Option<Player> {
    match players.pair() {
        Some(names) => profile.roster().named(names[seat as usize]).cloned(),
        None => players[seat].is_person().then(|| profile.player()),
    }
}

fn duel(
    profile: &Profile,
    players: &Players,
    other: Seat,
    id: GameId,
    result: GameResult,
) -> Event {
    let opponent = match &players[other].controller {
        &Controller::Computer { level } => return Event::Played { id, level: Some(level), result },
        Controller::Gentle => return Event::Played { id, level: Some(0), result },
        Controller::Adaptive => return Event::Played { id, level: None, result },
        Controller::Engine { .. } => None,
        Controller::Person { name } | Controller::Remote { name } => {
            let player = player_in(profile, players, other).map(|player| player.id);
            Some(Opponent { name: name.clone(), player })
        }
    };
    Event::Met { id, opponent, result }
}
