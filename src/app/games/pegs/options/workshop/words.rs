//! What the workshop says of a problem, and of a diagram that cannot be read.

use pavilion_core::game::{Game, Outcome};
use pavilion_core::pegs::{
    Answer, BadDiagram, BadInput, MOST_HOLES, Moves, Pegs, Position, Problem, SHEET,
};
use pavilion_core::text::excerpt;
use tr::tr;

/// Its start, or why there is nothing to play.
pub fn playable(problem: Problem) -> Result<Position, String> {
    let start = match problem.options().map(|options| Pegs::start(&options)) {
        Ok(Ok(start)) => start,
        Err(BadInput::BoardTooLarge) => return Err(too_large()),
        _ if problem.holes.is_empty() => return Err(tr!("Draw some holes.")),
        _ => return Err(tr!("Place some pegs.")),
    };
    match Pegs::outcome(&start) {
        Some(Outcome::Solved) => Err(tr!("It is solved already. Add pegs, or play in reverse.")),
        _ => Ok(start),
    }
}

/// `Err` if it is not worth starting.
pub fn verdict(answer: &Answer, is_final: bool) -> Result<String, String> {
    match answer {
        Answer::Unsolvable => Err(tr!("This problem cannot be solved.")),
        Answer::Unknown if is_final => Ok(tr!("Not sure whether this problem can be solved.")),
        Answer::Unknown => Ok(tr!("Looking for a solution…")),
        Answer::Solved(solution) => Ok(match solution.moves {
            Moves::Exact(n) => tr!("It can be solved in {n} move, and no fewer."
                | "It can be solved in {n} moves, and no fewer." % n),
            Moves::BestKnown(_) if !is_final => tr!("It can be solved. Counting the moves…"),
            Moves::BestKnown(n) => tr!("It can be solved in {n} move, or perhaps fewer."
                | "It can be solved in {n} moves, or perhaps fewer." % n),
        }),
    }
}

pub fn too_large() -> String {
    tr!(
        "A board can have at most {holes} holes, within {size} rows and columns.",
        holes = MOST_HOLES,
        size = SHEET
    )
}

pub fn bad_diagram(fault: BadDiagram) -> String {
    match fault {
        BadDiagram::TooLong | BadDiagram::Empty => tr!("There is no diagram on the clipboard."),
        BadDiagram::TooLarge => too_large(),
        BadDiagram::StrayMark { line, column, mark } => tr!(
            "Line {line}, column {column}: {mark} is neither a peg (o) nor an empty hole (.). A line of remarks begins with #.",
            line,
            column,
            mark = excerpt(&mark.to_string())
        ),
        BadDiagram::TwoPegMarks { line, column, one, other } => tr!(
            "Line {line}, column {column}: both {one} and {other} could stand for a peg.",
            line,
            column,
            one,
            other
        ),
        BadDiagram::OutOfLine { line } => {
            tr!("Line {line}: these holes are not in line with the others.", line)
        }
        BadDiagram::UnevenRow { line } => {
            tr!(
                "Line {line}: where # stands for no hole, every row must be as wide as the others.",
                line
            )
        }
        BadDiagram::RowOrRemark { line } => tr!(
            "Line {line} could be a remark or a row, so either o or x could be the peg. Write the empty holes as full stops.",
            line
        ),
        BadDiagram::BadGameId { line, count } => {
            tr!(
                "Line {line}: a game ID of this size needs {n} letter, each P, H or O."
                    | "Line {line}: a game ID of this size needs {n} letters, each P, H or O."
                        % count,
                line
            )
        }
        BadDiagram::WhichLattice { .. } => {
            tr!("Add a line that says “triangular” or “square”, as this board could be either.")
        }
        BadDiagram::NoSuchHole { line, name } => {
            tr!(
                "Line {line}: the goal {name} is not a hole of this board.",
                line,
                name = excerpt(&name)
            )
        }
    }
}
