//! Sets, their files and books, and what the solvers say of their problems.

mod books;
mod checks;
mod homework;

use pavilion_core::formats::Reading;
use pavilion_core::gomoku::Gomoku;
use pavilion_problems::Problems;
use pavilion_sets::book::{self, Book, USUAL_RULE};
use pavilion_sets::*;

fn read(text: impl AsRef<[u8]>) -> Book {
    book::read(text.as_ref(), Reading::default(), USUAL_RULE, true).unwrap()
}

/// As `black ; white ; side`.
fn stones(problem: &Problem) -> String {
    let (options, played) = problem.start.read::<Gomoku>().unwrap();
    let written = Gomoku::written(&options, &played).unwrap();
    let sorted = |side: &str| {
        let mut points: Vec<pavilion_core::grid::Point> =
            side.split_whitespace().map(|it| it.parse().unwrap()).collect();
        points.sort();
        Vec::from_iter(points.iter().map(ToString::to_string)).join(" ")
    };
    let (black, white) = written.position.split_once(';').unwrap();
    format!("{} ; {} ; {}", sorted(black), sorted(white), written.to_move.unwrap())
}
