//! `pavilion solve tictactoe`.

use clap::Args;
use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::{self, Budget, Position, Setup};

use super::positions::Positions;
use super::{Failure, Output};

const SECONDS: u32 = 10;

#[derive(Debug, Args)]
#[command(after_help = "POSITION gives the cells row by row from the top, as x, o and full stops.")]
pub struct Arguments {
    /// The width of the board, from 3 to 10
    #[arg(long, value_name = "N", default_value_t = 3)]
    size: u8,
    /// How many in a row win, from 3 to 5
    #[arg(long, value_name = "N", default_value_t = 3)]
    line: u8,
    #[command(flatten)]
    positions: Positions,
}

pub fn solve(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let setup = Setup::new(arguments.size, arguments.line)?;
    arguments.positions.answer_each(output, |position, output| {
        let position =
            position.map_or(Ok(Position::new(setup)), |cells| Position::parse(setup, cells))?;
        let solution = tictactoe::solve(&position, Budget::seconds(SECONDS), &Stop::default());
        let value = solution.value.map_or_else(|| "unknown".into(), |value| value.to_string());
        arguments.positions.write_verdict(output, &value, &solution.line)
    })
}
