//! Version 1, which holds one line of actions, and its migration.

use serde::Deserialize;

use super::{BadSave, parse, v3};
use crate::game::Game;
use crate::session::{Counted, GameId, Origin, Session};

#[derive(Deserialize)]
struct Save<Options> {
    game: String,
    id: GameId,
    options: Options,
    actions: Vec<String>,
    chained: Vec<usize>,
    chain_ended: bool,
    cursor: usize,
    steps: u32,
    clock_ms: u64,
    assisted: bool,
    /// It was also set for a game that was opened from a record.
    counted: bool,
}

pub fn read<G: Game>(json: &[u8]) -> Result<Session<G>, BadSave> {
    let old: Save<G::Options> = parse(json)?;
    let mut contest = v3::Played {
        origin: Origin::Played,
        actions: old.actions,
        chained: old.chained,
        chain_ended: old.chain_ended,
        head: old.cursor,
        steps: old.steps,
        clock_ms: old.clock_ms,
        assisted: old.assisted,
        counted: Counted::No,
        time_left_ms: None,
        termination: None,
    };
    let summary = |contest: &v3::Played| v3::Summary {
        game: old.game.clone(),
        id: old.id.clone(),
        options: old.options.clone(),
        contest: contest.clone(),
        source: None,
    };
    if old.counted {
        let session: Session<G> = summary(&contest).into_session()?;
        let line = session.line();
        let ending = G::outcome(line.position(line.end()));
        // A game that was played here to its end took time. If it has no end now, it was undone.
        let was_opened = match ending {
            Some(_) => old.clock_ms == 0,
            None => old.steps as usize == line.end(),
        };
        if was_opened && G::players(&old.options).is_some_and(|players| players.people() == 2) {
            contest.origin = Origin::Opened;
        }
        contest.counted = ending.map_or(Counted::Unknown, Counted::As);
    }
    summary(&contest).into_session()
}
