//! Three in a row, on boards from 3x3 to 10x10 and with lines of three to five. X is
//! [`Seat::First`], and rows count from the top.
//!
//! ```
//! use pavilion_core::stop::Stop;
//! use pavilion_core::tictactoe::{Budget, Position, Setup, Value, solve};
//!
//! let position = Position::parse(Setup::new(3, 3)?, "xo.......")?;
//! let solution = solve(&position, Budget::seconds(1), &Stop::default());
//! assert_eq!(solution.value, Some(Value::Win));
//! assert_eq!(solution.line.len(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod cells;
mod level;
mod node;
mod position;
mod reason;
mod review;
mod search;
mod setup;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

pub use self::analysis::{Solution, Value, coach, solve};
pub use self::level::{Level, choose};
pub use self::position::{BadPosition, Ending, Position, Refusal};
pub use self::reason::{Reason, Tactic, TacticKind, hint};
pub use self::review::review;
pub use self::search::Budget;
pub use self::setup::Setup;
use crate::game::{BadSetup, Game, Outcome};
use crate::grid::{BadPoint, Point};
use crate::players::{Controller, Players, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TicTacToe;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub size: u8,
    /// How many marks in a row win.
    pub line: u8,
    pub players: Players,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: 3, line: 3, players: Players::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Action {
    Place(Point),
    /// Allowed out of turn.
    Resign(Seat),
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(formatter),
            Self::Resign(seat) => write!(formatter, "resign-{}", seat.key()),
        }
    }
}

impl FromStr for Action {
    type Err = BadPoint;

    fn from_str(text: &str) -> Result<Self, BadPoint> {
        match text.strip_prefix("resign-") {
            Some(seat) => Seat::from_key(seat).map(Self::Resign).ok_or(BadPoint::Unreadable),
            None => text.parse().map(Self::Place),
        }
    }
}

impl Game for TicTacToe {
    const ID: &'static str = "tictactoe";

    type Options = Options;
    type Position = Position;
    type Action = Action;
    type Refusal = Refusal;
    type Reason = Reason;

    fn start(options: &Options) -> Result<Position, BadSetup> {
        let Options { size, line, players } = options;
        players.check(Level::ALL.len() as u8).map_err(|error| BadSetup(error.to_string()))?;
        let is_gomokus = |it| {
            matches!(it, &Controller::Engine { .. } | &Controller::Adaptive | &Controller::Gentle)
        };
        if players.0.iter().any(|player| is_gomokus(&player.controller)) {
            return Err(BadSetup("Gomoku engines do not play three in a row".into()));
        }
        Setup::new(*size, *line).map(Position::new)
    }

    fn play(position: &Position, action: Action) -> Result<Position, Refusal> {
        match action {
            Action::Place(point) => position.place(point),
            Action::Resign(seat) => position.resign(seat),
        }
    }

    fn outcome(position: &Position) -> Option<Outcome> {
        position.ending().map(|ending| ending.winner().map_or(Outcome::Draw, Outcome::Won))
    }

    fn table(Options { size, line, players }: &Options) -> Option<String> {
        let players = players.table_suffix(|_| Level::REVISION)?;
        Some(format!("{}/{size}x{size}/line-{line}/{players}", Self::ID))
    }

    fn table_options(key: &str) -> Option<Options> {
        let (board, rest) = key.strip_prefix(Self::ID)?.strip_prefix('/')?.split_once("/line-")?;
        let (size, _) = board.split_once('x').filter(|(columns, rows)| columns == rows)?;
        let (line, players) = rest.split_once('/')?;
        let options = Options {
            size: size.parse().ok()?,
            line: line.parse().ok()?,
            players: Players::from_table_suffix(players)?,
        };
        Self::start(&options).is_ok().then_some(options)
    }

    fn players(options: &Options) -> Option<&Players> {
        Some(&options.players)
    }

    fn players_mut(options: &mut Options) -> Option<&mut Players> {
        Some(&mut options.players)
    }

    fn point_of(action: Action) -> Option<Point> {
        if let Action::Place(point) = action { Some(point) } else { None }
    }

    fn turn(position: &Position) -> Seat {
        position.turn()
    }

    fn is_move(action: Action) -> bool {
        matches!(action, Action::Place(_))
    }

    fn actor(position: &Position, action: Action) -> Seat {
        match action {
            Action::Place(_) => position.turn(),
            Action::Resign(seat) => seat,
        }
    }
}
