//! Peg solitaire as a session sees it.

use super::{Jump, Options, Position, Reason, Refusal};
use crate::game::{BadSetup, Game, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pegs;

impl Game for Pegs {
    const ID: &'static str = "pegs";

    type Options = Options;
    type Position = Position;
    type Action = Jump;
    type Refusal = Refusal;
    type Reason = Reason;

    fn start(options: &Options) -> Result<Position, BadSetup> {
        options.position().map_err(|error| BadSetup(error.to_string()))
    }

    fn play(position: &Position, jump: Jump) -> Result<Position, Refusal> {
        position.play(jump)
    }

    fn outcome(position: &Position) -> Option<Outcome> {
        position.outcome()
    }

    fn is_puzzle(options: &Options) -> bool {
        matches!(options.start, super::Start::Figure(_))
    }

    fn table(options: &Options) -> Option<String> {
        Some(format!("{}/{}", Self::ID, options.key()?))
    }

    fn table_options(key: &str) -> Option<Options> {
        Options::from_key(key.strip_prefix(Self::ID)?.strip_prefix('/')?)
    }

    fn continues(previous: Jump, next: Jump) -> bool {
        next.continues(previous)
    }
}
