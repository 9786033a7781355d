//! `pavilion solve pegs`.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::time::Duration;

use clap::Args;
use pavilion_core::game::Game;
use pavilion_core::pegs::{
    Answer, Board, Budget, Coach, Holes, LONGEST_DIAGRAM, Moves, Options, Pegs, Position, Problem,
    Start,
};
use pavilion_core::stop::Stop;

use super::positions::Positions;
use super::{Failure, Output};

/// For each position on the larger boards. The English board and the small ones are always solved.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug, Args)]
#[command(
    after_help = "POSITION gives the holes row by row from the top: o for a peg, . for none. \
                  It can also name a file with a diagram of a problem, or be a game ID of \
                  Simon Tatham's Pegs."
)]
pub struct Arguments {
    /// english, french, triangle, diamond, wiegleb, triangle-21, triangle-28, square-36 or asymmetric-39
    #[arg(long, default_value = "english")]
    board: Board,
    /// The hole that starts empty [default: the board's usual one, d4 on the English]
    #[arg(long, value_name = "HOLE")]
    vacancy: Option<String>,
    /// The hole that the last peg must end in [default: any]
    #[arg(long, value_name = "HOLE")]
    finish: Option<String>,
    #[command(flatten)]
    positions: Positions,
}

impl Arguments {
    fn names_file(&self, written: &str) -> bool {
        let is_argument = self.positions.position.as_deref().map(str::trim) == Some(written);
        is_argument && Path::new(written).exists()
    }

    fn read_problem(&self, diagram: &[u8]) -> Result<Position, Failure> {
        if self.board != Board::default() || self.vacancy.is_some() || self.finish.is_some() {
            return Err("a problem gives its own board, pegs and goal".into());
        }
        Ok(Pegs::start(&Problem::decode(diagram)?.options()?)?)
    }

    fn read_file(&self, path: &str) -> Result<Position, Failure> {
        let read = || -> Result<Position, Failure> {
            let mut bytes = Vec::new();
            File::open(path)?.take(LONGEST_DIAGRAM as u64 + 1).read_to_end(&mut bytes)?;
            self.read_problem(&bytes)
        };
        read().map_err(|failure| format!("{path}: {failure}").into())
    }
}

fn is_game_id(written: &str) -> bool {
    written.starts_with(|first: char| first.is_ascii_digit()) && written.contains(':')
}

pub fn solve(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let (board, brief, coach) = (arguments.board, arguments.positions.brief, Coach::default());
    let hole =
        |name: &Option<String>| name.as_deref().map(|name| board.read_hole(name)).transpose();
    let (vacancy, finish) = (hole(&arguments.vacancy)?, Holes::from_iter(hole(&arguments.finish)?));
    arguments.positions.answer_each(output, |position, output| {
        let position = match position {
            Some(written) => match Position::read(board, written, finish) {
                Err(_) if arguments.names_file(written) => arguments.read_file(written)?,
                Err(_) if is_game_id(written) => arguments.read_problem(written.as_bytes())?,
                position => position?,
            },
            None => Pegs::start(&Options {
                board,
                start: Start::Vacancy(vacancy.unwrap_or(board.usual_vacancy())),
                finish,
            })?,
        };
        match coach.solve(&position, None, &Budget::new(Stop::default(), PATIENCE)) {
            Answer::Unsolvable => writeln!(output, "unsolvable")?,
            Answer::Solved(solution) if !brief => {
                solution.chains().try_for_each(|chain| writeln!(output, "{chain}"))?
            }
            Answer::Solved(solution) => {
                let best =
                    solution.chains().next().map(|best| format!(" {best}")).unwrap_or_default();
                match solution.moves {
                    Moves::Exact(count) => writeln!(output, "{count}{best}")?,
                    // The value is the fewest moves, which a solution that may be beaten does not tell.
                    Moves::BestKnown(_) => writeln!(output, "unknown{best}")?,
                }
            }
            Answer::Unknown => writeln!(output, "unknown")?,
        }
        Ok(())
    })
}
