//! What a finished game adds to the tallies, the progress log and the records.

use std::rc::Rc;
use std::time::Duration;

use pavilion_core::game::Outcome;
use pavilion_core::players::Controller;
use pavilion_core::progress::{Event, GameResult};
use pavilion_core::session::{GameId, Score, Session};

use super::{Playable, Services, dialogs};
use crate::storage::Scores;

/// How long the finished board is left alone before a record asks for its name.
const RECORD_DELAY: Duration = Duration::from_millis(900);

pub fn offer_record<G: Playable>(
    services: &Rc<Services>,
    id: GameId,
    score: Score,
    until_landing: Duration,
) {
    if G::unclaimed_score(&score.table).is_none_or(|bar| score.value < bar)
        && services.storage.scores.enter(&id, &score).is_some()
        && let Some(game) = services.game(G::ID)
    {
        let services = services.clone();
        glib::timeout_add_local_once(until_landing.min(RECORD_DELAY) + RECORD_DELAY, move || {
            dialogs::new_record(&services, game, score.table, &id);
        });
    }
}

pub fn count<G: Playable>(
    scores: &Scores,
    session: &Session<G>,
    outcome: Outcome,
    replaces: Option<Outcome>,
) {
    G::count(scores, session, outcome, replaces);
    let event = match outcome {
        Outcome::Solved if !session.contest().is_assisted() => G::par(session)
            .map(|par| Event::AbovePar { moves: session.contest().steps().saturating_sub(par) }),
        Outcome::Won(_) | Outcome::Draw => against_computer(session, outcome),
        _ => None,
    };
    if let Some(event) = event {
        scores.log(G::ID, event);
    }
}

fn against_computer<G: Playable>(session: &Session<G>, outcome: Outcome) -> Option<Event> {
    let players = G::players(session.contest_options())?;
    let person = players.lone_person()?;
    let level = match players[person.other()].controller {
        Controller::Computer { level } => Some(level),
        Controller::Adaptive => None,
        Controller::Person { .. } | Controller::Engine { .. } | Controller::Remote { .. } => {
            return None;
        }
    };
    let result = match outcome {
        Outcome::Won(seat) if seat == person => GameResult::Won,
        Outcome::Won(_) => GameResult::Lost,
        _ => GameResult::Drawn,
    };
    Some(Event::Played { id: session.id().clone(), level, result })
}
