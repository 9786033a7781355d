//! Who sits on each side of a two-player game.

use std::ops::{Index, IndexMut};
use std::path::PathBuf;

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
    /// Another program, which speaks the Gomocup protocol.
    Engine { path: PathBuf },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    #[serde(flatten)]
    pub controller: Controller,
    /// One character to draw on this player's pieces.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piece: Option<String>,
}

impl Player {
    pub fn person(name: &str) -> Self {
        let controller = Controller::Person { name: name.to_owned() };
        Self { controller, piece: None }
    }

    pub fn computer(level: u8) -> Self {
        Self { controller: Controller::Computer { level }, piece: None }
    }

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
                Controller::Person { name } => name,
                Controller::Engine { path } => &*path.to_string_lossy(),
                Controller::Computer { .. } | Controller::Adaptive => "",
            };
            if name.contains(char::is_control) {
                return Err(BadPlayers::UnprintableName);
            }
            if let Controller::Computer { level } = player.controller
                && !(1..=levels).contains(&level)
            {
                return Err(BadPlayers::NoSuchLevel);
            }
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

    pub fn people(&self) -> usize {
        self.0.iter().filter(|player| player.is_person()).count()
    }

    /// The person's seat, when exactly one side is a person.
    pub fn lone_person(&self) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self[seat].is_person() && !self[seat.other()].is_person())
    }

    /// The end of a record table's key, such as `first/level-2/r1`. Only a person against
    /// Pavilion sets records. `revision` goes up when a level's strength changes.
    pub fn table_suffix(&self, revision: impl FnOnce(u8) -> u8) -> Option<String> {
        let seat = self.lone_person()?;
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
