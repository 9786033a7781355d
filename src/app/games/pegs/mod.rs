//! Peg solitaire.

mod art;
mod board;
mod central_game;
mod coach;
mod coaching;
mod controls;
mod course;
mod geometry;
mod keys;
mod lessons;
mod options;
mod picture;
mod sketch;
mod solver;
mod teacher;
mod text;
mod thumbnail;

use pavilion_core::game::{Game, Outcome};
use pavilion_core::pegs::{Figure, Options, Pegs, Position, Start};
use pavilion_core::session::Session;

use crate::page::{GameInfo, Playable, Services};
use crate::paint::Picture;
use crate::paint::sketch::Sketch;
use crate::storage::Storage;

pub const INFO: GameInfo = GameInfo::of::<Pegs>();

/// What the empty places of the default board's table show, and a record must beat.
const UNCLAIMED_STEPS: u32 = 100;

impl Playable for Pegs {
    type Board = board::PegsBoard;
    type Controls = controls::PegsControls;
    type Opponent = ();

    fn first_options() -> Options {
        Options::figure(Figure::Cross)
    }

    fn make_old_sets(services: &Services) {
        options::Shelf::open(services);
    }

    fn ask_options(services: &Services, last: &Options, start: impl Fn(Options) + 'static) {
        options::ask(services, last, start);
    }

    fn par(session: &Session<Self>) -> Option<u32> {
        Some(pavilion_core::pegs::par(session.contest_options())?.count().into())
    }

    fn unclaimed_score(table: &str) -> Option<u32> {
        (Self::table(&Options::default())? == table).then_some(UNCLAIMED_STEPS)
    }

    fn count(storage: &Storage, session: &Session<Self>, _: Outcome, _: Option<Outcome>) {
        if let Start::Figure(figure) = session.options().start
            && !session.contest().is_assisted()
        {
            storage.profile.tick(Self::ID, figure.key());
        }
    }

    fn thumbnail(position: Position) -> Box<dyn Picture> {
        Box::new(thumbnail::Thumbnail(position))
    }

    fn sketch(position: &Position) -> Sketch {
        sketch::of(position)
    }
}
