//! The name that ties a game to its save and its record.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The second a game began and a random part, so IDs sort by age. Always safe as a file name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    pub fn generate(unix_time: i64) -> Self {
        Self(format!("{unix_time:011}-{:08x}", rand::random::<u32>()))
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
