//! Peg solitaire in words.

use pavilion_core::game::{Game, Outcome};
use pavilion_core::grid::Point;
use pavilion_core::pegs::{
    Board, Figure, Grade, Jump, Options, Pegs, Position, Refusal, Start, Verdict,
};
use pavilion_core::play::Play;
use tr::tr;

use super::picture::PegsPicture;
use crate::page::{GameText, Rules, game_over};

/// What the empty places of the default board's table show, and a record must beat.
const UNCLAIMED_STEPS: u32 = 100;

pub fn board(board: Board) -> String {
    match board {
        Board::English => tr!("board" => "English"),
        Board::French => tr!("board" => "French"),
        Board::Triangle => tr!("board" => "Triangle"),
        Board::Diamond => tr!("board" => "Diamond"),
        Board::Wiegleb => tr!("board" => "Wiegleb"),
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
        Verdict::Winnable => tr!("{jump} keeps the win.", jump),
        Verdict::Lost => tr!("{jump} loses.", jump),
        Verdict::NotSure => tr!("Not sure yet about {jump}.", jump),
    }
}

impl GameText for Pegs {
    fn title() -> String {
        tr!("Peg Solitaire")
    }

    fn tagline() -> String {
        tr!("Jump until only one is left")
    }

    fn rules() -> Rules {
        let mut picture =
            PegsPicture::new(Pegs::start(&Options::default()).expect("the default is a game"));
        picture.hint = Some(Jump { from: Point::new(1, 3), to: Point::new(3, 3) });
        let sections = vec![
            (
                tr!("The aim"),
                tr!(
                    "Leave just one peg. A peg jumps along a line over its neighbour into an empty hole, and the neighbour is taken. Ending in the centre earns a star."
                ),
            ),
            (
                tr!("Making a jump"),
                tr!(
                    "Drag a peg, or click it and then a hole. With the keyboard, move with W A S D or the arrows, select with Space, and press a direction to jump. On the triangle, Q, E, Z and C follow the slants."
                ),
            ),
            (
                tr!("Steps and par"),
                tr!(
                    "Jumps made one after another by the same peg are one step. Each undo is a step too, and ends the chain. Par is the fewest steps possible; where that has not been proved, it is called the best known."
                ),
            ),
            (
                tr!("The coach"),
                tr!(
                    "The coach says whether you can still win, and marks the jumps that keep the win. It is exact on the English board and the triangle. On the larger boards it says when it is not sure. A game with the coach, a hint or Show Me sets no record and ticks no figure."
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
        };
        if options.finish.is_some() { tr!("{start}, finish in the centre", start) } else { start }
    }

    fn score_heading() -> String {
        tr!("Steps")
    }

    fn unclaimed_score(table: &str) -> Option<u32> {
        (Pegs::table(&Options::default())? == table).then_some(UNCLAIMED_STEPS)
    }

    fn progress(play: &Play<Self>) -> String {
        match play.outcome() {
            Some(Outcome::Solved) => {
                tr!("Solved in {n} step" | "Solved in {n} steps" % play.steps())
            }
            _ => tr!("{n} peg left" | "{n} pegs left" % play.position().pegs_left()),
        }
    }

    fn status(play: &Play<Self>) -> String {
        let (position, steps) = (play.position(), play.steps());
        match play.outcome() {
            Some(Outcome::Solved) if position.is_won_in_centre() => {
                tr!("★ Solved in {n} step, ending in the centre!"
                    | "★ Solved in {n} steps, ending in the centre!" % steps)
            }
            Some(Outcome::Solved) => tr!("Solved in {n} step!" | "Solved in {n} steps!" % steps),
            Some(_) if position.pegs_left() == 1 => tr!("One peg is left, but not in the centre."),
            Some(_) => tr!("No jump is possible, and {n} peg is left."
                | "No jump is possible, and {n} pegs are left." % position.pegs_left()),
            None if steps == 0 => tr!("Jump a peg over its neighbour into an empty hole."),
            None => tr!("Pegs left: {pegs}. Steps: {steps}.", pegs = position.pegs_left(), steps),
        }
    }

    fn refusal(refusal: &Refusal) -> String {
        match refusal {
            Refusal::GameOver => game_over(),
            Refusal::OffBoard => tr!("That would leave the board."),
            Refusal::NoPeg => tr!("There is no peg there."),
            Refusal::NotAJump => tr!("A peg jumps exactly two holes, along a line."),
            Refusal::Occupied => tr!("The hole to land in is taken."),
            Refusal::NothingToJump => tr!("There is no peg to jump over."),
        }
    }

    fn entry(play: &Play<Self>, index: usize) -> String {
        let entries = &play.history().entries()[..=index];
        let Jump { from, to } = entries[index].action;
        match entries[index].free {
            true => tr!("… and on to {to}", to),
            false => {
                format!("{}. {from} → {to}", entries.iter().filter(|entry| !entry.free).count())
            }
        }
    }

    fn hint(_: &Position, Jump { from, to }: Jump) -> String {
        tr!("Jump from {from} to {to}.", from, to)
    }
}
