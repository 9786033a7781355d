//! Who plays at this computer, and who did until lately.

use std::fmt;

use pavilion_core::text::{characters, normalise};

/// In characters as a reader counts them.
pub const LONGEST_NAME: usize = 40;
/// In bytes, since one such character can be of any length.
const LARGEST_NAME: usize = 32 * LONGEST_NAME;
/// For so long a removal or a reset can be undone.
pub const DAYS_KEPT: i64 = 30;
const DAY: i64 = 24 * 60 * 60 * 1000;

/// Whose a stored thing is. A player who is reset goes on under a new key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key(pub i64);

impl Key {
    /// For what is no player's.
    pub const COMPUTER: Self = Self(0);

    fn random() -> Self {
        Self(rand::random_range(1..i64::MAX))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub key: Key,
    /// The same after a reset, and on another computer.
    pub id: i64,
    /// Someone who plays alone need have none.
    pub name: String,
    pub picture: String,
    /// In milliseconds since 1970, as all times here are.
    pub added: i64,
    /// Their files and settings have the names that they had before there were players.
    pub is_first: bool,
    pub departure: Option<Departure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    pub time: i64,
    /// Otherwise they were removed.
    pub was_reset: bool,
}

impl Departure {
    /// In which it can still be undone, counting the one that has begun.
    pub fn days_left(self, now: i64) -> i64 {
        (DAYS_KEPT - now.saturating_sub(self.time) / DAY).clamp(0, DAYS_KEPT)
    }
}

impl Player {
    pub fn new(name: String, picture: String, now: i64) -> Self {
        let key = Key::random();
        Self { key, id: key.0, name, picture, added: now, is_first: false, departure: None }
    }

    /// The same person, with nothing yet.
    pub fn afresh(&self) -> Self {
        Self { key: Key::random(), is_first: false, departure: None, ..self.clone() }
    }

    /// What tells their files and settings from those of the others.
    pub fn suffix(&self) -> String {
        if self.is_first { String::new() } else { format!("-{}", self.key) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    #[error("a player's name cannot be empty")]
    Empty,
    #[error("a player's name can have at most {LONGEST_NAME} characters")]
    TooLong,
    #[error("a player's name cannot hold control characters")]
    Unprintable,
    #[error("another player has that name")]
    Taken,
}

/// Earliest first.
#[derive(Clone, Debug, Default)]
pub struct Roster(Vec<Player>);

impl FromIterator<Player> for Roster {
    fn from_iter<I: IntoIterator<Item = Player>>(players: I) -> Self {
        let mut players = Vec::from_iter(players);
        players.sort_by_key(|player| (player.added, player.key));
        // Two running copies may each have made a first player.
        for later in players.iter_mut().filter(|player| player.is_first).skip(1) {
            later.is_first = false;
        }
        Self(players)
    }
}

impl Roster {
    pub fn all(&self) -> &[Player] {
        &self.0
    }

    pub fn present(&self) -> impl Iterator<Item = &Player> {
        self.0.iter().filter(|player| player.departure.is_none())
    }

    pub fn departed(&self) -> impl Iterator<Item = (&Player, Departure)> {
        self.0.iter().filter_map(|player| Some((player, player.departure?)))
    }

    pub fn has_several(&self) -> bool {
        self.present().nth(1).is_some()
    }

    pub fn with_key(&self, key: Key) -> Option<&Player> {
        self.0.iter().find(|player| player.key == key)
    }

    pub fn with_id(&self, id: i64) -> Option<&Player> {
        self.present().find(|player| player.id == id)
    }

    /// Whatever the case and the width of its letters.
    pub fn named(&self, name: &str) -> Option<&Player> {
        let plain = |name: &str| normalise(name).to_lowercase();
        let name = Some(plain(name)).filter(|name| !name.is_empty())?;
        self.present().find(|player| plain(&player.name) == name)
    }

    /// The name as it is stored, for a new player or the one with the key `own`.
    pub fn check_name(&self, typed: &str, own: Option<Key>) -> Result<String, BadName> {
        let name = typed.trim();
        if name.is_empty() {
            Err(BadName::Empty)
        } else if name.len() > LARGEST_NAME || characters(name).count() > LONGEST_NAME {
            Err(BadName::TooLong)
        } else if name.contains(char::is_control) {
            Err(BadName::Unprintable)
        } else if self.named(name).is_some_and(|other| Some(other.key) != own) {
            Err(BadName::Taken)
        } else {
            Ok(name.into())
        }
    }

    /// `name`, with a number after it if a player has it already.
    pub fn free_name(&self, name: &str) -> String {
        let start: String = characters(name).take(LONGEST_NAME - 4).collect();
        let numbered = (2..).map(|number: u32| format!("{start} {number}"));
        let mut names = [name.to_owned()].into_iter().chain(numbered);
        names.find(|name| self.named(name).is_none()).unwrap_or_default()
    }
}
