//! Version 2, which has the form of version 3 but calls a continued game a played one, and a
//! puzzle from a set-up too.

use crate::formats::stated;
use crate::game::Game;
use crate::session::{Origin, Session};
use crate::tree::NodeId;

pub fn may_have_other_origin<G: Game>(session: &Session<G>) -> bool {
    session.contest.origin == Origin::Played
        && (session.contest.assisted || !G::is_ordinary(&session.options))
}

/// A game that was continued from a record has the record's properties, and had its players' names.
pub fn upgrade<G: Game>(mut session: Session<G>) -> Session<G> {
    let notes = session.tree().notes(NodeId::ROOT);
    if !may_have_other_origin(&session) {
        return session;
    } else if session.contest.assisted && !notes.properties.is_empty() {
        let recorded = ["PB", "PW"].map(|name| stated(notes, name));
        session.contest.origin = Origin::Continued;
        if let Some(players) = G::players_mut(&mut session.options) {
            players.forget_names(|name| recorded.iter().flatten().any(|it| it == name));
        }
    } else if !G::is_ordinary(&session.options) {
        session.contest.origin = Origin::SetUp;
    }
    session
}
