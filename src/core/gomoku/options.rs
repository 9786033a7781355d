//! What is chosen before a game, and the record table that it leads to.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Action, Colour, Ending, Gomoku, Opening, Position};
use crate::game::Game;
use crate::grid::Point;
use crate::players::Players;

pub const SIZES: RangeInclusive<u8> = 9..=20;

/// The computer's levels run from 1 to this.
pub const LEVELS: u8 = 5;

/// Raise a level's number when its strength changes, so that its records start afresh.
const LEVEL_REVISIONS: [u8; LEVELS as usize] = [1, 1, 1, 1, 1];
/// The same under Renju, for which the engine has weights and margins of its own.
const RENJU_LEVEL_REVISIONS: [u8; LEVELS as usize] = [1, 2, 2, 2, 2];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Options {
    pub size: u8,
    pub rule: Rule,
    pub opening: Opening,
    pub players: Players,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set_up: Option<SetUp>,
    /// In a record, the stones played up to the last forbidden move that White did not claim. A
    /// forbidden move ends the game anywhere but along these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unclaimed: Vec<Point>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// Five or more in a row wins.
    #[default]
    Freestyle,
    /// Exactly five wins.
    Standard,
    /// Black needs exactly five and has forbidden points. White needs five or more.
    Renju,
}

/// Stones on the board before the first move. The first seat plays the colour to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct SetUp {
    pub black: Vec<Point>,
    pub white: Vec<Point>,
    pub to_move: Colour,
}

impl Default for Options {
    fn default() -> Self {
        Self::new(15, Rule::default())
    }
}

impl Options {
    /// An empty board, a free opening and the default players.
    pub fn new(size: u8, rule: Rule) -> Self {
        let (opening, players) = (Opening::Free, Players::default());
        Self { size, rule, opening, players, set_up: None, unclaimed: Vec::new() }
    }

    /// These options under another rule, for a record whose game is `played`. Fails with the number
    /// of the move at which that game would have ended too soon.
    pub fn under_rule(&self, rule: Rule, played: &[Action]) -> Result<Self, usize> {
        let mut options = Self { rule, ..self.clone() };
        let mut position = Position::start(&options).map_err(|_| 0usize)?;
        for (index, &action) in played.iter().enumerate() {
            if position.apply(action).is_ok() {
                continue;
            }
            let before = played[..index].iter();
            if !matches!(position.ending(), Some(Ending::Forbidden(_))) {
                return Err(before.filter(|&&action| Gomoku::is_move(action)).count());
            }
            options.unclaimed = before.filter_map(|action| action.point()).collect();
            return options.under_rule(rule, played);
        }
        Ok(options)
    }

    /// Such as `gomoku/15/renju/swap2/first/level-2/r2`.
    pub(super) fn table(&self) -> Option<String> {
        if self.set_up.is_some() || self.players.check(LEVELS).is_err() {
            return None;
        }
        let revisions =
            if self.rule == Rule::Renju { RENJU_LEVEL_REVISIONS } else { LEVEL_REVISIONS };
        let players = self.players.table_suffix(|level| revisions[usize::from(level) - 1])?;
        let (rule, opening) = (self.rule.key(), self.opening.key());
        Some(format!("{}/{}/{rule}/{opening}/{players}", Gomoku::ID, self.size))
    }

    pub(super) fn from_table(key: &str) -> Option<Self> {
        let parts: Vec<&str> = key.splitn(5, '/').collect();
        let [Gomoku::ID, size, rule, opening, players] = parts[..] else {
            return None;
        };
        let options = Self {
            opening: Opening::from_key(opening)?,
            players: Players::from_table_suffix(players)?,
            ..Self::new(size.parse().ok()?, Rule::from_key(rule)?)
        };
        Gomoku::start(&options).is_ok().then_some(options)
    }
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Standard, Self::Renju];

    /// The word for this rule on the command line and in table keys.
    pub fn key(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.key() == key)
    }

    /// Whether six or more in a row fails to win for `colour`.
    pub fn needs_exactly_five(self, colour: Colour) -> bool {
        self == Self::Standard || self.restricts(colour)
    }

    /// Whether `colour` has forbidden points.
    pub fn restricts(self, colour: Colour) -> bool {
        self == Self::Renju && colour == Colour::Black
    }
}
