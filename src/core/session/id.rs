//! The name that ties a game to its save and its record.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The millisecond a game began and a random part, so IDs sort by age. Always safe as a file name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    /// `random` tells apart the games that begin at the same time.
    pub fn new(unix_milliseconds: i64, random: u32) -> Self {
        Self(format!("{unix_milliseconds:014}-{random:08x}"))
    }

    /// When the game began, in seconds since 1970.
    pub fn unix_time(&self) -> Option<i64> {
        Some(self.0.split_once('-')?.0.parse::<i64>().ok()? / 1000)
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if plain && (1..=64).contains(&text.len()) { Ok(Self(text)) } else { Err("not a game ID") }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
