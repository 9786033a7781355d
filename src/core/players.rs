//! Who sits on each side of a two-player game.

use std::ops::{Index, IndexMut};
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::text;

/// A player's place. Seats are apart from colours, which Swap2 hands out during the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    /// Makes the first move.
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The word for this seat in saves and table keys.
    pub fn key(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|seat| seat.key() == key)
    }
}

/// What chooses a side's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Controller {
    /// An empty name stands for the default one, which the app translates.
    Person { name: String },
    /// Pavilion itself. Levels count from 1, the easiest.
    Computer { level: u8 },
    /// Pavilion at a strength that follows the player's results. It sets no record.
    Adaptive,
    /// Pavilion as a first opponent, gentler than any level. It sets no record.
    Gentle,
    /// Another program, which speaks the Gomocup protocol.
    Engine { path: PathBuf },
    /// A person at another computer. The name is empty until they have given one.
    Remote { name: String },
}

/// Fischer time: so much to begin with, and so much more after each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub initial_ms: u32,
    pub increment_ms: u32,
}

impl TimeControl {
    pub const PRESETS: [Self; 3] = [Self::new(5, 2), Self::new(30, 5), Self::new(30, 30)];
    pub const SHORTEST: Duration = Duration::from_secs(1);
    pub const LONGEST: Duration = Duration::from_secs(600 * 60);
    pub const LONGEST_INCREMENT: Duration = Duration::from_secs(600);

    pub const fn new(minutes: u32, increment_seconds: u32) -> Self {
        Self { initial_ms: minutes * 60_000, increment_ms: increment_seconds * 1000 }
    }

    pub fn initial(self) -> Duration {
        Duration::from_millis(self.initial_ms.into())
    }

    pub fn increment(self) -> Duration {
        Duration::from_millis(self.increment_ms.into())
    }

    /// The time left from which a player is warned.
    pub fn low(self) -> Duration {
        let tenth = (self.initial() / 10).clamp(Duration::from_secs(10), Duration::from_secs(60));
        tenth.min(self.initial() / 2)
    }

    fn is_playable(self) -> bool {
        (Self::SHORTEST..=Self::LONGEST).contains(&self.initial())
            && self.increment() <= Self::LONGEST_INCREMENT
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    #[serde(flatten)]
    pub controller: Controller,
    /// One character to draw on this player's pieces.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piece: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<TimeControl>,
}

impl Player {
    pub fn person(name: &str) -> Self {
        Self::of(Controller::Person { name: name.to_owned() })
    }

    pub fn computer(level: u8) -> Self {
        Self::of(Controller::Computer { level })
    }

    pub fn of(controller: Controller) -> Self {
        Self { controller, piece: None, time: None }
    }

    /// Whether a person at this computer plays.
    pub fn is_person(&self) -> bool {
        matches!(self.controller, Controller::Person { .. })
    }
}

/// Why two players cannot sit down together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPlayers {
    #[error("a piece must be one character")]
    PieceNotOneCharacter,
    #[error("the two sides need different pieces")]
    SamePiece,
    #[error("the two people need different names")]
    SameName,
    #[error("a name cannot hold control characters")]
    UnprintableName,
    #[error("there is no such computer level")]
    NoSuchLevel,
    #[error("no game can be played with that clock")]
    BadClock,
    #[error("a player at another computer needs a person at this one")]
    NobodyHere,
}

/// Both players, indexed by [`Seat`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players(pub [Player; 2]);

impl Default for Players {
    fn default() -> Self {
        Self([Player::person(""), Player::computer(1)])
    }
}

impl Players {
    /// Checks the pairing for a game whose computer has levels 1 to `levels`.
    pub fn check(&self, levels: u8) -> Result<(), BadPlayers> {
        for player in &self.0 {
            if let Some(piece) = &player.piece
                && (text::characters(piece).count() != 1
                    || piece.chars().any(|c| c.is_whitespace() || c.is_control()))
            {
                return Err(BadPlayers::PieceNotOneCharacter);
            }
            let name = match &player.controller {
                Controller::Person { name } | Controller::Remote { name } => name,
                Controller::Engine { path } => &*path.to_string_lossy(),
                Controller::Computer { .. } | Controller::Adaptive | Controller::Gentle => "",
            };
            if name.contains(char::is_control) {
                return Err(BadPlayers::UnprintableName);
            }
            if let Controller::Computer { level } = player.controller
                && !(1..=levels).contains(&level)
            {
                return Err(BadPlayers::NoSuchLevel);
            }
            if player.time.is_some_and(|time| !time.is_playable()) {
                return Err(BadPlayers::BadClock);
            }
        }
        if self.remote().is_some() && self.people() == 0 {
            return Err(BadPlayers::NobodyHere);
        }
        let [first, second] = &self.0;
        if first.piece.is_some() && first.piece == second.piece {
            return Err(BadPlayers::SamePiece);
        }
        match &first.controller {
            Controller::Person { name }
                if !name.is_empty() && first.controller == second.controller =>
            {
                Err(BadPlayers::SameName)
            }
            _ => Ok(()),
        }
    }

    pub fn swapped(&self) -> Self {
        let [first, second] = self.0.clone();
        Self([second, first])
    }

    /// Leaves without a name each person whose name `is_taken`.
    pub fn forget_names(&mut self, is_taken: impl Fn(&str) -> bool) {
        for player in &mut self.0 {
            if let Controller::Person { name } = &mut player.controller
                && is_taken(name)
            {
                name.clear();
            }
        }
    }

    /// Their names, if two people at this computer play each other.
    pub fn pair(&self) -> Option<[&str; 2]> {
        match self.0.each_ref().map(|player| &player.controller) {
            [Controller::Person { name: first }, Controller::Person { name: second }] => {
                Some([first, second])
            }
            _ => None,
        }
    }

    pub fn people(&self) -> usize {
        self.0.iter().filter(|player| player.is_person()).count()
    }

    /// The person's seat, when exactly one side is a person.
    pub fn lone_person(&self) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self[seat].is_person() && !self[seat.other()].is_person())
    }

    /// The seat that is played at another computer.
    pub fn remote(&self) -> Option<Seat> {
        let is_remote = |&seat: &Seat| matches!(self[seat].controller, Controller::Remote { .. });
        Seat::BOTH.into_iter().find(is_remote)
    }

    /// The same players, all at this computer.
    pub fn local(&self) -> Self {
        let mut players = self.clone();
        for player in &mut players.0 {
            if let Controller::Remote { name } = &player.controller {
                player.controller = Controller::Person { name: name.clone() };
            }
        }
        // Names that were given on two computers may be the same.
        if players.0[0].controller == players.0[1].controller && self.remote().is_some() {
            players.0[1].controller = Controller::Person { name: String::new() };
        }
        players
    }

    /// The end of a record table's key, such as `first/level-2/r1`. Only a person against
    /// Pavilion sets records, and not while a clock hurries it. `revision` goes up when a level's strength changes.
    pub fn table_suffix(&self, revision: impl FnOnce(u8) -> u8) -> Option<String> {
        let seat = self.lone_person().filter(|seat| self[seat.other()].time.is_none())?;
        let Controller::Computer { level } = self[seat.other()].controller else {
            return None;
        };
        Some(format!("{}/level-{level}/r{}", seat.key(), revision(level)))
    }

    /// The pairing that [`Players::table_suffix`] describes, whatever its revision.
    pub fn from_table_suffix(suffix: &str) -> Option<Self> {
        let mut parts = suffix.split('/');
        let seat = Seat::from_key(parts.next()?)?;
        let level = parts.next()?.strip_prefix("level-")?.parse().ok()?;
        let players = Self([Player::person(""), Player::computer(level)]);
        Some(if seat == Seat::First { players } else { players.swapped() })
    }
}

impl Index<Seat> for Players {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        &self.0[seat as usize]
    }
}

impl IndexMut<Seat> for Players {
    fn index_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.0[seat as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_pieces(first: &str, second: &str) -> Players {
        let mut players = Players::default();
        players[Seat::First].piece = Some(first.into());
        players[Seat::Second].piece = Some(second.into());
        players
    }

    #[test]
    fn a_piece_is_one_grapheme_and_differs_from_the_other() {
        assert_eq!(with_pieces("龙", "👨‍👩‍👧").check(5), Ok(()));
        assert_eq!(with_pieces("ab", "c").check(5), Err(BadPlayers::PieceNotOneCharacter));
        assert_eq!(with_pieces(" ", "c").check(5), Err(BadPlayers::PieceNotOneCharacter));
        assert_eq!(with_pieces("龙", "龙").check(5), Err(BadPlayers::SamePiece));
    }

    #[test]
    fn only_a_person_against_the_computer_has_a_table() {
        let players = Players([Player::computer(3), Player::person("")]);
        assert_eq!(players.table_suffix(|_| 2).unwrap(), "second/level-3/r2");
        assert_eq!(Players::from_table_suffix("second/level-3/r2"), Some(players));
        assert_eq!(Players([Player::person("a"), Player::person("b")]).table_suffix(|_| 1), None);
    }
}
