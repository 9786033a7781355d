//! Gomoku and Renju: five in a row on a board of 9 to 20 lines. Row 1 is at the bottom.

mod analysis;
mod board;
mod lines;
mod notation;
mod opening;
mod options;
mod pattern;
mod position;
mod reason;
mod renju;
#[cfg(test)]
mod tests;
mod threats;

pub use analysis::{Analysis, Memory, Verdict};
pub use board::{Board, Colour};
pub use notation::{BadPosition, read_board, read_position, read_set_up};
pub use opening::{Opening, Step, Swap2, Twins, Zone};
pub use options::{LEVELS, Options, Rule, SIZES, SetUp};
pub use pattern::Pattern;
pub use position::{Ending, Position, Stone};
pub use reason::{Attack, Reason, Shape};
pub use renju::{Forbidden, Foul};
use serde_with::{DeserializeFromStr, SerializeDisplay};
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
    /// The player whom the opening rule lets choose takes this colour, or keeps it.
    Take(Colour),
    /// Swap2: the second player will add a stone of each colour and leave the choice to the first.
    AddTwo,
    /// Taraguchi-10: Black keeps the colour, and will offer ten fifth moves.
    OfferTen,
    /// Black will have to offer this many fifth moves.
    Declare(u8),
    /// One of Black's fifth moves. White keeps one by placing the stone there.
    Offer(Point),
}

impl Action {
    /// Where it puts a stone, which an offer does not.
    pub fn point(self) -> Option<Point> {
        if let Self::Place(point) = self { Some(point) } else { None }
    }

    /// Whether it is a step of an opening rule that puts down no stone.
    pub fn is_choice(self) -> bool {
        !matches!(self, Self::Place(_) | Self::Pass | Self::Resign(_))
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
    #[error("the opening rule does not allow this stone there")]
    WrongZone(Zone),
    #[error("the number of fifth moves must be declared first")]
    MustDeclare,
    #[error("the fifth moves must be offered first")]
    MustOffer,
    #[error("one of the offered fifth moves must be kept")]
    MustKeep,
    #[error("the point is already on offer")]
    AlreadyOffered,
    #[error("the offer is symmetric to {twin}")]
    Symmetric { twin: Point },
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
        let mut next = position.clone();
        next.apply(action).map(|()| next)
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

    fn is_ordinary(options: &Options) -> bool {
        options.set_up.is_none()
    }

    fn players_mut(options: &mut Options) -> Option<&mut Players> {
        Some(&mut options.players)
    }

    fn point_of(action: Action) -> Option<Point> {
        action.point()
    }

    fn turn(position: &Position) -> Seat {
        position.turn()
    }

    fn placing(point: Point) -> Option<Action> {
        Some(Action::Place(point))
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
