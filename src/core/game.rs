//! What a session needs to know about a game.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::grid::Point;
use crate::players::{Players, Seat};

/// What can go into a save, which another thread writes.
pub trait Stored: Serialize + DeserializeOwned + Send + Sync {}

impl<T: Serialize + DeserializeOwned + Send + Sync> Stored for T {}

/// The rules of one game. Implemented on a unit type.
pub trait Game: Clone + Debug + PartialEq + Send + 'static {
    /// Names the game on the command line, in saves and in record tables, so it never changes.
    const ID: &'static str;

    /// All that is chosen before the first move, the start position included. Stored in saves.
    type Options: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send;
    /// A validated position, which carries whatever its rules need.
    type Position: Clone + Debug + PartialEq + Send + Sync;
    /// A move, a jump, a choice of side or a resignation.
    type Action: Copy + Debug + PartialEq + Display + FromStr + Stored;
    /// Why an action is not allowed. The app turns it into translated words.
    type Refusal: Clone + Debug + PartialEq + Error + Send;
    /// Why a move is good or bad, in the game's own terms. Stored in saves.
    type Reason: Clone + Debug + PartialEq + Stored;

    /// Checks the options, which may come from a file, and sets the board up.
    fn start(options: &Self::Options) -> Result<Self::Position, BadSetup>;

    /// The position after `action`. Must refuse, not panic on, any action at all.
    fn play(
        position: &Self::Position,
        action: Self::Action,
    ) -> Result<Self::Position, Self::Refusal>;

    /// How the game ended, or `None` while it goes on.
    fn outcome(position: &Self::Position) -> Option<Outcome>;

    /// The action's notation in saves and on the command line. It has no space or bracket.
    fn write_action(action: Self::Action) -> String {
        action.to_string()
    }

    /// Reads what [`Game::write_action`] wrote. The action may still be illegal.
    fn read_action(text: &str) -> Option<Self::Action> {
        text.parse().ok()
    }

    /// The stable key of this set-up's record table, starting with [`Game::ID`] and a slash.
    /// `None` where the set-up keeps no records.
    fn table(_options: &Self::Options) -> Option<String> {
        None
    }

    /// A set-up whose records go to the table `key`, so that the table can be named in words.
    fn table_options(_key: &str) -> Option<Self::Options> {
        None
    }

    /// Whether the New Game dialog could have given these options, and so should remember them.
    fn is_ordinary(_options: &Self::Options) -> bool {
        true
    }

    /// Whether the options are a named puzzle, which is ticked when solved without help.
    fn is_puzzle(_options: &Self::Options) -> bool {
        false
    }

    /// Who plays. Puzzles have no players.
    fn players(_options: &Self::Options) -> Option<&Players> {
        None
    }

    fn players_mut(_options: &mut Self::Options) -> Option<&mut Players> {
        None
    }

    /// The same options between other players.
    fn with_players(options: &Self::Options, players: Players) -> Self::Options {
        let mut options = options.clone();
        if let Some(seated) = Self::players_mut(&mut options) {
            *seated = players;
        }
        options
    }

    /// Whose turn it is or, once the game has ended, would have been.
    fn turn(_position: &Self::Position) -> Seat {
        Seat::First
    }

    /// Who takes `action`. A resignation may come out of turn.
    fn actor(position: &Self::Position, _action: Self::Action) -> Seat {
        Self::turn(position)
    }

    /// Whether `action` is counted as a move, which a choice of side or a resignation is not.
    fn is_move(_action: Self::Action) -> bool {
        true
    }

    /// Where `action` puts a new piece, on which its number or label can stand.
    fn point_of(_action: Self::Action) -> Option<Point> {
        None
    }

    /// The action that puts a new piece on `point`, in a game whose lines can be turned and mirrored.
    fn placing(_point: Point) -> Option<Self::Action> {
        None
    }

    /// Whether `next` straight after `previous` belongs to the same step, like a chain of jumps.
    fn continues(_previous: Self::Action, _next: Self::Action) -> bool {
        false
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// A puzzle reached its goal.
    Solved,
    /// A puzzle has no move left.
    Stuck,
    Won(Seat),
    Draw,
}

/// Options that describe no playable game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadSetup(pub String);
