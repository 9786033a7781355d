//! The save file: JSON that is replayed through the rules on loading.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Clock, Entry, GameId, Play};
use crate::game::Game;
use crate::text::excerpt;

/// Goes up whenever an older Pavilion would misread a save.
const FORMAT_VERSION: u64 = 1;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSave {
    #[error("saved by a newer version")]
    Newer,
    #[error("{0}")]
    Damaged(String),
}

impl BadSave {
    /// Reads any of Pavilion's JSON files, looking at its `version` before the rest.
    pub fn check<'a, T: Deserialize<'a>>(json: &'a [u8], newest: u64) -> Result<T, Self> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        match serde_json::from_slice::<Header>(json).map_err(damaged)?.version {
            0 => Err(damaged("there is no version 0")),
            version if version > newest => Err(Self::Newer),
            _ => serde_json::from_slice(json).map_err(damaged),
        }
    }
}

fn damaged(reason: impl ToString) -> BadSave {
    BadSave::Damaged(reason.to_string())
}

#[derive(Serialize, Deserialize)]
struct Save<Options> {
    version: u64,
    game: String,
    id: GameId,
    options: Options,
    actions: Vec<String>,
    /// Indices of the actions that carried a chain on, in order.
    chained: Vec<usize>,
    chain_ended: bool,
    cursor: usize,
    steps: u32,
    clock_ms: u64,
    assisted: bool,
    counted: bool,
}

impl<G: Game> Play<G> {
    pub fn to_json(&self, now: Duration) -> serde_json::Result<String> {
        let entries = || self.history.entries().iter().enumerate();
        serde_json::to_string(&Save {
            version: FORMAT_VERSION,
            game: G::ID.to_owned(),
            id: self.id.clone(),
            options: &self.options,
            actions: entries()
                .map(|(index, entry)| G::write_action(self.history.position(index), entry.action))
                .collect(),
            chained: entries().filter(|(_, entry)| entry.free).map(|(index, _)| index).collect(),
            chain_ended: self.chain_ended,
            cursor: self.cursor,
            steps: self.steps,
            clock_ms: self.elapsed(now).as_millis().try_into().unwrap_or(u64::MAX),
            assisted: self.assisted,
            counted: self.counted,
        })
    }

    pub fn from_json(json: &[u8]) -> Result<Self, BadSave> {
        let save: Save<G::Options> = BadSave::check(json, FORMAT_VERSION)?;
        if save.game != G::ID {
            return Err(damaged(format!("it is a game of {}", excerpt(&save.game))));
        }
        let mut play = Self::new(save.id, save.options).map_err(damaged)?;
        for (index, text) in save.actions.iter().enumerate() {
            let free = save.chained.binary_search(&index).is_ok();
            let entry = play.replay(index, text, free).map_err(|reason| {
                damaged(format!("action {}, {}: {reason}", index + 1, excerpt(text)))
            })?;
            play.history.branch(index, entry);
        }
        let played = play.history.entries().get(..save.cursor);
        let played = played.ok_or_else(|| damaged("the cursor is past the last action"))?;
        if (save.steps as usize) < played.iter().filter(|entry| !entry.free).count() {
            return Err(damaged("there are fewer steps than moves"));
        }
        Ok(Self {
            cursor: save.cursor,
            viewed: save.cursor,
            steps: save.steps,
            chain_ended: save.chain_ended,
            clock: Clock::stopped_at(Duration::from_millis(save.clock_ms)),
            assisted: save.assisted,
            counted: save.counted,
            ..play
        })
    }

    fn replay(&self, index: usize, text: &str, free: bool) -> Result<Entry<G>, String> {
        let position = self.history.position(index);
        if G::outcome(position).is_some() {
            return Err("the game had ended".into());
        }
        let action = G::read_action(position, text).ok_or("unreadable")?;
        let previous = self.history.entries().last();
        if free && !previous.is_some_and(|previous| G::continues(previous.action, action)) {
            return Err("not part of a chain".into());
        }
        let after = G::play(position, action).map_err(|refusal| refusal.to_string())?;
        Ok(Entry { action, free, after })
    }
}
