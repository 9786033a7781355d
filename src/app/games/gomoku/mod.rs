//! Gomoku, with Renju.

mod analysis;
mod art;
mod controls;
mod course;
mod engines;
mod evaluator;
mod export;
mod forced;
mod hints;
mod import;
mod lessons;
pub mod library;
mod opening;
mod options;
mod patterns;
mod picture;
mod preferences;
mod puzzles;
mod rule_row;
mod saving;
mod set_up;
mod solver;
mod teacher;
mod text;
mod threats;

use pavilion_core::game::{Game, Outcome};
use pavilion_core::gomoku::{Action, Colour, Gomoku, Options, Position};
use pavilion_core::grid::Point;
use pavilion_core::players::{Players, Seat};
use pavilion_core::session::Session;
use tr::tr;

use crate::games::duel::{Duel, Piece, scoring};
use crate::page::{GameInfo, Playable, Scoring};
use crate::paint::{self, Drawn, PaintContext};
use crate::storage::Scores;

pub const INFO: GameInfo = GameInfo {
    import: Some(import::open),
    build_library: Some(library::build),
    ..GameInfo::of::<Gomoku>()
};

impl Playable for Gomoku {
    type Board = opening::GomokuBoard;
    type Controls = controls::GomokuControls;
    type Solver = solver::GomokuSolver;
}

impl Scoring for Gomoku {
    fn is_puzzle(options: &Options) -> bool {
        puzzles::find(options).is_some()
    }

    fn level_names() -> Vec<String> {
        Self::levels(&Options::default())
    }

    fn count(
        scores: &Scores,
        session: &Session<Self>,
        outcome: Outcome,
        replaces: Option<Outcome>,
    ) {
        match puzzles::find(session.options()) {
            None if session.contest_options().set_up.is_some() => {}
            None => scoring::count(scores, session, outcome, replaces),
            Some((_, puzzle))
                if outcome == Outcome::Won(Seat::First) && !session.contest().is_assisted() =>
            {
                scores.tick(Self::ID, &puzzle.id);
            }
            Some(_) => {}
        }
    }
}

fn piece(colour: Colour) -> Piece {
    Piece::BOTH[colour as usize]
}

impl Duel for Gomoku {
    fn size(position: &Position) -> u8 {
        position.size()
    }

    fn place(point: Point) -> Action {
        Action::Place(point)
    }

    fn placed(action: Action) -> Option<Point> {
        action.point()
    }

    fn resign(seat: Seat) -> Action {
        Action::Resign(seat)
    }

    fn seated(options: &Options) -> &Players {
        &options.players
    }

    fn with_players(options: &Options, players: Players) -> Options {
        Options { players, ..options.clone() }
    }

    fn levels(_: &Options) -> Vec<String> {
        vec![tr!("Easy"), tr!("Casual"), tr!("Club"), tr!("Expert"), tr!("Master")]
    }

    fn piece_of(position: &Position, seat: Seat) -> Option<Piece> {
        position.colour_of(seat).map(piece)
    }

    fn piece_at(position: &Position, point: Point) -> Option<Piece> {
        position.board().at(point).map(piece)
    }

    fn piece_name(piece: Piece) -> String {
        text::colour(Colour::BOTH[piece as usize])
    }

    fn piece_colour(piece: Piece) -> paint::Colour {
        art::body(Colour::BOTH[piece as usize])
    }

    fn paint_piece(
        cr: &cairo::Context,
        context: &PaintContext,
        piece: Piece,
        character: Option<&str>,
    ) -> Drawn {
        let stone = art::stone(
            context,
            0.46 * context.area.shorter_side(),
            Colour::BOTH[piece as usize],
            0,
            character,
        )?;
        stone.paint_at(cr, context.area.centre(), 1.0)
    }
}
