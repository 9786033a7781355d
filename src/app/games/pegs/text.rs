//! Peg solitaire in words.

use pavilion_core::game::{Game, Outcome};
use pavilion_core::grid::Point;
use pavilion_core::pegs::{
    Board, Figure, Grade, Jump, Lattice, Options, Pegs, Position, Refusal, Start,
};
use pavilion_core::session::Session;
use pavilion_core::tree::Ply;
use tr::tr;

use super::picture::PegsPicture;
use crate::page::text::{game_over, sentences};
use crate::page::{Rules, Words};
use crate::paint::marks::Verdict;

pub fn board(board: Board) -> String {
    match board {
        Board::ENGLISH => tr!("board" => "English"),
        Board::FRENCH => tr!("board" => "French"),
        Board::TRIANGLE => tr!("board" => "Triangle"),
        Board::DIAMOND => tr!("board" => "Diamond"),
        Board::WIEGLEB => tr!("board" => "Wiegleb"),
        Board::TRIANGLE_21 => tr!("board" => "Triangle of 21"),
        Board::TRIANGLE_28 => tr!("board" => "Triangle of 28"),
        Board::SQUARE => tr!("board" => "Square"),
        Board::ASYMMETRIC => tr!("board" => "Asymmetric"),
        _ => tr!("Board of {n} hole" | "Board of {n} holes" % board.holes().count()),
    }
}

pub fn figure(figure: Figure) -> String {
    match figure {
        Figure::Cross => tr!("figure" => "Cross"),
        Figure::Plus => tr!("figure" => "Plus"),
        Figure::Tent => tr!("figure" => "Tent"),
        Figure::Crown => tr!("figure" => "Crown"),
        Figure::Fireplace => tr!("figure" => "Fireplace"),
        Figure::Pyramid => tr!("figure" => "Pyramid"),
        Figure::Tree => tr!("figure" => "Tree"),
        Figure::Sailboat => tr!("figure" => "Sailboat"),
        Figure::Fish => tr!("figure" => "Fish"),
        Figure::Heart => tr!("figure" => "Heart"),
        Figure::Umbrella => tr!("figure" => "Umbrella"),
        Figure::Arrow => tr!("figure" => "Arrow"),
        Figure::Butterfly => tr!("figure" => "Butterfly"),
        Figure::Hourglass => tr!("figure" => "Hourglass"),
        Figure::Diamond => tr!("figure" => "Diamond"),
    }
}

pub fn grade(grade: Grade) -> String {
    match grade {
        Grade::Easy => tr!("Easy"),
        Grade::Medium => tr!("Medium"),
        Grade::Hard => tr!("Hard"),
    }
}

pub fn verdict(jump: Jump, verdict: Verdict) -> String {
    match verdict {
        Verdict::Wins => tr!("{jump} keeps the win.", jump),
        Verdict::Loses => tr!("{jump} loses.", jump),
        Verdict::Draws | Verdict::NotSure => tr!("Not sure yet about {jump}.", jump),
    }
}

/// What must be left, unless it is one peg anywhere.
pub fn finish(position: &Position) -> Option<String> {
    match position.finish().only() {
        Some(hole) => Some(tr!("Jump until one peg is left, in the ringed hole {hole}.", hole)),
        None => (position.pegs_wanted() > 1)
            .then(|| tr!("Leave pegs in the ringed holes, and in no others.")),
    }
}

fn task(position: &Position) -> String {
    let aim = finish(position)
        .unwrap_or_else(|| tr!("Jump a peg over its neighbour into an empty hole."));
    match position.board().lattice() {
        Lattice::Diagonal => sentences(&aim, &tr!("Diagonal jumps are allowed.")),
        _ => aim,
    }
}

impl Words for Pegs {
    fn title() -> String {
        tr!("Peg Solitaire")
    }

    fn tagline() -> String {
        tr!("Jump until only one is left")
    }

    fn aim() -> String {
        tr!("Jump a peg over its neighbour to take it, until one is left.")
    }

    fn rules() -> Rules {
        let mut picture =
            PegsPicture::new(Pegs::start(&Options::default()).expect("the default is a game"));
        picture.hint = Some(Jump { from: Point::new(1, 3), to: Point::new(3, 3) });
        let sections = vec![
            (
                tr!("The aim"),
                tr!(
                    "Leave just one peg. A peg jumps along a line over its neighbour into an empty hole, and the neighbour is taken."
                ),
            ),
            (
                tr!("Making a jump"),
                tr!(
                    "Drag a peg, or click it and then a hole. With the keyboard, move with W A S D or the arrows, select with Space, and press a direction to jump. On a triangle, Q, E, Z and C follow the slants."
                ),
            ),
            (
                tr!("Moves and par"),
                tr!(
                    "Jumps made one after another by the same peg are one move. An undo counts as a move too, and ends the chain. Par is the fewest moves possible; where that has not been proved, it is shown with ≤."
                ),
            ),
            (
                tr!("The coach"),
                tr!(
                    "The coach says whether you can still win, and marks the jumps that keep the win. It is exact on the English board and the two smaller triangles. On the larger boards it says when it is not sure. A game with the coach, a hint or Show Me sets no record and ticks no figure."
                ),
            ),
        ];
        Rules {
            picture: Box::new(picture),
            caption: tr!("The peg on b4 jumps into the centre, and takes c4."),
            sections,
        }
    }

    fn setup(options: &Options) -> String {
        let board = board(options.board);
        let start = match &options.start {
            Start::Vacancy(hole) => tr!("{board}, {hole} empty", board, hole),
            Start::Figure(shape) => figure(*shape),
            Start::Pegs(pegs) => {
                tr!("{board}, {n} random peg" | "{board}, {n} random pegs" % pegs.len(), board)
            }
            Start::Dealt { pegs, seed } => tr!(
                "{board}, {n} peg, seed {seed}" | "{board}, {n} pegs, seed {seed}" % pegs.len(),
                board,
                seed
            ),
            Start::Composed(pegs) => {
                tr!("Your problem of {n} peg" | "Your problem of {n} pegs" % pegs.len())
            }
        };
        match options.finish.only() {
            Some(hole) if hole == options.board.centre() => {
                tr!("{start}, finish in the centre", start)
            }
            Some(hole) => tr!("{start}, finish on {hole}", start, hole),
            None => start,
        }
    }

    fn progress(session: &Session<Self>) -> String {
        let contest = session.contest();
        match contest.outcome() {
            Some(Outcome::Solved) => {
                tr!("Solved in {n} move" | "Solved in {n} moves" % contest.steps())
            }
            _ => tr!("{n} peg left" | "{n} pegs left" % contest.position().pegs_left()),
        }
    }

    fn status(session: &Session<Self>) -> String {
        let (position, steps) = (session.position(), session.steps_on_show());
        match session.outcome() {
            Some(Outcome::Solved) if position.is_won_in_centre() => {
                tr!("Solved in {n} move, ending in the centre!"
                    | "Solved in {n} moves, ending in the centre!" % steps)
            }
            Some(Outcome::Solved) => tr!("Solved in {n} move!" | "Solved in {n} moves!" % steps),
            Some(_) if position.pegs_left() <= position.pegs_wanted() => {
                match position.finish().only() {
                    Some(hole) => tr!("One peg is left, but not on {hole}.", hole),
                    None => tr!("The pegs that are left are not the pattern."),
                }
            }
            Some(_) => tr!("No jump is possible, and {n} peg is left."
                | "No jump is possible, and {n} pegs are left." % position.pegs_left()),
            None if steps == 0 => task(position),
            None => tr!("Pegs left: {pegs}. Moves: {steps}.", pegs = position.pegs_left(), steps),
        }
    }

    fn refusal(refusal: &Refusal) -> String {
        match refusal {
            Refusal::GameOver => game_over(),
            Refusal::OffBoard => tr!("That would leave the board."),
            Refusal::NoPeg => tr!("There is no peg there. Choose a peg first, and then a hole."),
            Refusal::NotAJump => {
                tr!("A peg jumps over one neighbour. Only on some boards may it go on a slant.")
            }
            Refusal::Occupied => tr!("The hole to land in is taken."),
            Refusal::NothingToJump => tr!("There is no peg to jump over."),
        }
    }

    fn entry(_: &Options, ply: &Ply<Self>) -> String {
        let Jump { from, to } = ply.action;
        if ply.continues {
            tr!("{number}. … and on to {to}", number = ply.number, to)
        } else {
            format!("{}. {from} → {to}", ply.number)
        }
    }
}

pub fn lost() -> String {
    tr!("This position can no longer be won.")
}
