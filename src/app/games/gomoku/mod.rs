//! Gomoku, with Renju.

mod analysis;
mod art;
mod attacks;
mod board;
mod books;
mod coach;
mod controls;
mod course;
mod engines;
mod export;
mod forced;
mod hints;
mod import;
mod lessons;
pub mod library;
mod opening;
mod opponent;
mod options;
mod own_engine;
mod patterns;
mod picture;
mod preferences;
mod record_text;
mod rule_row;
mod saving;
mod set_up;
mod teacher;
mod text;
mod threats;
mod words;

use std::rc::Rc;

use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{Action, Colour, Gomoku, Options, PointKind, Position};
use pavilion_core::grid::Point;
use pavilion_core::players::{Players, Seat};
use pavilion_core::session::Session;
use relm4::adw;
use tr::tr;

use crate::games::duel::{Duel, Piece, Thumbnail, scoring};
use crate::page::{Document, GameInfo, Handover, Import, OpenLibrary, Playable, Services};
use crate::paint::portrait::Character;
use crate::paint::sketch::Sketch;
use crate::paint::{self, Drawn, PaintContext, Picture};
use crate::storage::{Preferences, Storage};

pub const INFO: GameInfo = GameInfo::of::<Gomoku>();

impl Playable for Gomoku {
    type Board = board::GomokuBoard;
    type Controls = controls::GomokuControls;
    type Opponent = opponent::Computer;
    const IMPORT: Option<Import<Self>> = Some(import::open);
    const LIBRARY: Option<OpenLibrary<Self>> = Some(library::build);

    fn sketch(position: &Position) -> Sketch {
        export::sketch(position)
    }

    fn thumbnail(position: Position) -> Box<dyn Picture> {
        Box::new(Thumbnail::<picture::GomokuPicture>(position))
    }

    fn ask_options(services: &Services, last: &Options, start: impl Fn(Options) + 'static) {
        options::ask(services, last, start);
    }

    fn preferences(preferences: &Preferences) -> Vec<adw::PreferencesGroup> {
        preferences::groups(preferences)
    }

    fn open_last_book(handover: &Rc<Handover<Self>>) {
        let store = &handover.services.storage.books;
        if let Some(id) = store.last().filter(|id| store.folder.label(id).is_ok()) {
            books::open(handover, books::Source::Kept(id).into());
        }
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

    fn rule_name(options: &Options) -> String {
        text::rule(options.rule)
    }

    fn documents(session: &Session<Self>) -> Vec<Document> {
        export::documents(session)
    }

    fn position_text(session: &Session<Self>) -> Option<String> {
        export::position_text(session)
    }
}

fn piece(colour: Colour) -> Piece {
    Piece::BOTH[colour as usize]
}

impl Duel for Gomoku {
    const CHARACTERS: &[Character] = &[
        Character::Snail,
        Character::Carp,
        Character::Turtle,
        Character::Crane,
        Character::Dragon,
    ];

    fn would_win(position: &Position, seat: Seat, point: Point) -> bool {
        let five = (position.colour_of(seat), PointKind::Five, point);
        position.threats().points.iter().any(|it| (Some(it.colour), it.kind, it.point) == five)
    }

    fn size(position: &Position) -> u8 {
        position.size()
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
