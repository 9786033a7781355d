//! What a finished game adds to the progress log.

use pavilion_core::game::Outcome;
use pavilion_core::players::Controller;
use pavilion_core::progress::{Event, GameResult};
use pavilion_core::session::Session;

use super::Playable;
use crate::storage::Scores;

pub fn log_result<G: Playable>(scores: &Scores, session: &Session<G>, outcome: Outcome) {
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
    let players = G::players(Some(session.contest_options()).filter(|it| G::is_ordinary(it))?)?;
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
