//! `pavilion problems`: a game's own problems, as one JSON object a line.

use std::io::Write;

use clap::Args;
use clap::builder::PossibleValuesParser;
use pavilion_core::game::Game;
use pavilion_core::gomoku::Gomoku;
use pavilion_core::hanoi::Hanoi;
use pavilion_core::pegs::Pegs;
use pavilion_core::tictactoe::TicTacToe;
use pavilion_problems::{Problems, Written};
use serde::Serialize;

use super::{Failure, Output};

type Print = fn(bool, &mut Output) -> Result<(), Failure>;

const GAMES: [(&str, Print); 4] = [
    (Hanoi::ID, print_all::<Hanoi>),
    (Pegs::ID, print_all::<Pegs>),
    (Gomoku::ID, print_all::<Gomoku>),
    (TicTacToe::ID, print_all::<TicTacToe>),
];

#[derive(Debug, Args)]
pub struct Arguments {
    /// Whose problems to list
    #[arg(long, value_parser = PossibleValuesParser::new(GAMES.map(|(id, _)| id)))]
    game: String,
    /// Prove each again, and add whether it is sound
    #[arg(long)]
    check: bool,
}

#[derive(Serialize)]
struct Row {
    id: &'static str,
    game: &'static str,
    title: Option<String>,
    grade: u8,
    task: &'static str,
    position: String,
    to_move: Option<&'static str>,
    theme: &'static str,
    moves: u8,
    rating: u16,
    arguments: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sound: Option<bool>,
}

pub fn print(Arguments { game, check }: &Arguments, output: &mut Output) -> Result<(), Failure> {
    GAMES.iter().filter(|(id, _)| id == game).try_for_each(|(_, print)| print(*check, output))
}

fn print_all<G: Problems>(checks: bool, output: &mut Output) -> Result<(), Failure> {
    for problem in G::problems() {
        let Written { position, arguments, to_move } = G::written(problem);
        let row = Row {
            id: &problem.id,
            game: G::ID,
            title: None,
            grade: problem.grade(),
            task: problem.theme.task(),
            position,
            to_move,
            theme: problem.theme.key(),
            moves: problem.moves,
            rating: problem.rating(),
            arguments,
            sound: checks.then(|| G::is_sound(problem)),
        };
        writeln!(output, "{}", serde_json::to_string(&row)?)?;
        if checks {
            output.flush()?;
        }
    }
    Ok(())
}
