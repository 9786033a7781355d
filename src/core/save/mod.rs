//! Saves: JSON in a numbered format. Every older version is read, and the newest is written.

pub(crate) mod moves;
mod v1;
mod v2;
mod v3;

use std::time::Duration;

use serde::Deserialize;
pub use v3::Snapshot;

use crate::game::Game;
use crate::session::Session;

/// Goes up whenever an older Pavilion would misread a save.
const NEWEST: u64 = 3;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSave {
    #[error("saved by a newer version")]
    Newer,
    #[error("{0}")]
    Damaged(String),
}

/// The version of any of Pavilion's JSON files, which is looked at before the rest.
pub fn version(json: &[u8], newest: u64) -> Result<u64, BadSave> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    match parse::<Header>(json)?.version {
        0 => Err(damaged("there is no version 0")),
        version if version > newest => Err(BadSave::Newer),
        version => Ok(version),
    }
}

pub fn parse<'a, T: Deserialize<'a>>(json: &'a [u8]) -> Result<T, BadSave> {
    serde_json::from_slice(json).map_err(damaged)
}

/// All the comments of a save, to be searched.
pub fn comments(json: &[u8]) -> String {
    #[derive(Deserialize)]
    struct Said {
        #[serde(default)]
        comment: String,
    }
    #[derive(Deserialize)]
    struct Save {
        notes: Vec<(serde::de::IgnoredAny, Said)>,
    }
    let has_any = std::str::from_utf8(json).is_ok_and(|json| json.contains(r#""comment""#));
    let notes = has_any.then(|| parse::<Save>(json).ok()).flatten().map(|save| save.notes);
    let all = notes.into_iter().flatten().map(|(_, said)| said.comment).filter(|it| !it.is_empty());
    Vec::from_iter(all).join("\n")
}

fn damaged(reason: impl ToString) -> BadSave {
    BadSave::Damaged(reason.to_string())
}

impl<G: Game> Session<G> {
    pub fn from_json(json: &[u8]) -> Result<Self, BadSave> {
        match version(json, NEWEST)? {
            1 => v1::read(json).map(v2::upgrade),
            2 => parse::<v3::Save<G>>(json)?.into_session().map(v2::upgrade),
            _ => parse::<v3::Save<G>>(json)?.into_session(),
        }
    }

    /// The contest alone, to be described. It is quick however large the tree is.
    pub fn summary_from_json(json: &[u8]) -> Result<Self, BadSave> {
        match version(json, NEWEST)? {
            1 => Self::from_json(json),
            version => {
                let summary = parse::<v3::Summary<G::Options>>(json)?.into_session()?;
                // Only the tree can tell an empty board from one that has been studied.
                let seems_empty = !summary.is_worth_keeping() && !summary.contest().has_begun();
                if seems_empty || version == 2 && v2::may_have_other_origin(&summary) {
                    Self::from_json(json)
                } else {
                    Ok(summary)
                }
            }
        }
    }

    pub fn to_json(&self, now: Duration) -> serde_json::Result<String> {
        Snapshot::of(self, now).into_json()
    }
}
