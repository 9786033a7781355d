//! Prints a game's file of problems or, given `engine`, the failures of the engine's own puzzles.

use pavilion_core::gomoku::Gomoku;
use pavilion_core::hanoi::Hanoi;
use pavilion_core::pegs::Pegs;
use pavilion_core::tictactoe::TicTacToe;
use pavilion_engine::puzzles;
use pavilion_problems::{Maker, Problems, make};

fn main() -> Result<(), &'static str> {
    let lines: Box<dyn Iterator<Item = String>> = match std::env::args().nth(1).as_deref() {
        Some("hanoi") => Box::new(make::<Hanoi>()),
        Some("pegs") => Box::new(make::<Pegs>()),
        Some("gomoku") => Box::new(make::<Gomoku>()),
        Some("tictactoe") => Box::new(make::<TicTacToe>()),
        Some("engine") => {
            let own = Gomoku::problems()[..puzzles::all().len()].iter();
            Box::new(own.map(|problem| Gomoku::failures(problem).to_string()))
        }
        _ => return Err("name a game, or engine"),
    };
    for line in lines {
        println!("{line}");
    }
    Ok(())
}
