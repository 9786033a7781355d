//! Gomoku and Renju: five in a row on a board of 9 to 20 lines. Row 1 is at the bottom.

mod board;
mod lines;
mod notation;
mod options;
mod pattern;
mod position;
mod reason;
mod renju;
mod symmetry;
#[cfg(test)]
mod tests;
mod threats;

pub use board::{Board, Colour};
pub use notation::{BadPosition, read_board, read_position, read_set_up};
pub use options::{LEVELS, Opening, Options, Rule, SIZES, SetUp};
pub use pattern::Pattern;
pub use position::{Ending, Position, Stone, Swap2};
pub use reason::{Attack, Reason, Shape};
pub use renju::{Forbidden, Foul};
use serde_with::{DeserializeFromStr, SerializeDisplay};
pub use symmetry::Symmetry;
pub use threats::{LineKind, PointKind, ThreatLine, Threats, WinningPoint};

use crate::game::{BadSetup, Game, Outcome};
use crate::grid::Point;
use crate::players::{Players, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gomoku;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Action {
    /// Puts down a stone of the colour to move. A forbidden point is accepted, and loses.
    Place(Point),
    /// Two passes in a row draw the game.
    Pass,
    /// Allowed out of turn.
    Resign(Seat),
    /// Swap2: the player to choose takes this colour. White moves next either way.
    Take(Colour),
    /// Swap2: the second player will add a stone of each colour and leave the choice to the first.
    AddTwo,
}

impl Action {
    pub fn point(self) -> Option<Point> {
        if let Self::Place(point) = self { Some(point) } else { None }
    }
}

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("the point is off the board")]
    OffBoard,
    #[error("the point is occupied")]
    Occupied,
    #[error("a colour must be chosen first")]
    MustChoose,
    #[error("the opening stones must be placed first")]
    MustPlace,
    #[error("that choice is not on offer")]
    NoSuchChoice,
}

impl Game for Gomoku {
    const ID: &'static str = "gomoku";

    type Options = Options;
    type Position = Position;
    type Action = Action;
    type Refusal = Refusal;
    type Reason = Reason;

    fn start(options: &Options) -> Result<Position, BadSetup> {
        options.players.check(LEVELS).map_err(|cause| BadSetup(cause.to_string()))?;
        Position::start(options).map_err(|cause| BadSetup(cause.to_string()))
    }

    fn play(position: &Position, action: Action) -> Result<Position, Refusal> {
        position.play(action)
    }

    fn outcome(position: &Position) -> Option<Outcome> {
        position.outcome()
    }

    fn table(options: &Options) -> Option<String> {
        options.table()
    }

    fn table_options(key: &str) -> Option<Options> {
        Options::from_table(key)
    }

    fn players(options: &Options) -> Option<&Players> {
        Some(&options.players)
    }

    fn turn(position: &Position) -> Seat {
        position.turn()
    }

    fn is_move(action: Action) -> bool {
        matches!(action, Action::Place(_) | Action::Pass)
    }

    fn actor(position: &Position, action: Action) -> Seat {
        match action {
            Action::Resign(seat) => seat,
            _ => position.turn(),
        }
    }
}
