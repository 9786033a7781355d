//! Three in a row.

mod art;
mod coach;
mod controls;
mod course;
mod lessons;
mod opponent;
mod options;
mod picture;
mod sketch;
mod teacher;
mod text;

use pavilion_core::game::Outcome;
use pavilion_core::grid::Point;
use pavilion_core::players::{Players, Seat};
use pavilion_core::session::Session;
use pavilion_core::tictactoe::{Action, Options, Position, Setup, Tactic, TacticKind, TicTacToe};
use picture::TicTacToePicture;
use tr::tr;

use crate::games::duel::{Duel, DuelBoard, Piece, Thumbnail, scoring};
use crate::page::{GameInfo, Playable, Services};
use crate::paint::portrait::Character;
use crate::paint::sketch::Sketch;
use crate::paint::{Colour, Drawn, PaintContext, Picture};
use crate::storage::Storage;

pub const INFO: GameInfo = GameInfo::of::<TicTacToe>();

impl Playable for TicTacToe {
    type Board = DuelBoard<TicTacToePicture>;
    type Controls = controls::TicTacToeControls;
    type Opponent = opponent::Computer;

    fn sketch(position: &Position) -> Sketch {
        sketch::of(position)
    }

    fn thumbnail(position: Position) -> Box<dyn Picture> {
        Box::new(Thumbnail::<TicTacToePicture>(position))
    }

    fn ask_options(services: &Services, last: &Options, start: impl Fn(Options) + 'static) {
        options::ask(services, last, start);
    }

    fn level_names() -> Vec<String> {
        Self::levels(&Options::default())
    }

    fn count(
        storage: &Storage,
        session: &Session<Self>,
        outcome: Outcome,
        replaces: Option<Outcome>,
    ) {
        scoring::count(storage, session, outcome, replaces);
    }
}

fn piece(seat: Seat) -> Piece {
    Piece::BOTH[seat as usize]
}

impl Duel for TicTacToe {
    const CHARACTERS: &[Character] = &[Character::Snail, Character::Carp, Character::Dragon];

    fn would_win(position: &Position, seat: Seat, point: Point) -> bool {
        Tactic::at(position, seat, point).kind == TacticKind::Line
    }

    fn size(position: &Position) -> u8 {
        position.setup().size()
    }

    fn place(point: Point) -> Action {
        Action::Place(point)
    }

    fn resign(seat: Seat) -> Action {
        Action::Resign(seat)
    }

    fn seated(options: &Options) -> &Players {
        &options.players
    }

    fn levels(options: &Options) -> Vec<String> {
        let solved = Setup::new(options.size, options.line).is_ok_and(Setup::is_solved_quickly);
        vec![tr!("Easy"), tr!("Medium"), if solved { tr!("Perfect") } else { tr!("Hard") }]
    }

    fn piece_of(_: &Position, seat: Seat) -> Option<Piece> {
        Some(piece(seat))
    }

    fn piece_at(position: &Position, point: Point) -> Option<Piece> {
        position.mark(point).map(piece)
    }

    fn piece_name(piece: Piece) -> String {
        ["X", "O"][piece as usize].into()
    }

    fn piece_colour(piece: Piece) -> Colour {
        art::ink(piece)
    }

    fn paint_piece(
        cr: &cairo::Context,
        context: &PaintContext,
        piece: Piece,
        character: Option<&str>,
    ) -> Drawn {
        art::tile(cr, context, context.area)?;
        art::mark(cr, context, context.area, piece, character, 1.0)
    }
}
