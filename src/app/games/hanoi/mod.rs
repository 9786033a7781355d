//! The Tower of Hanoi: a page to play it on, and one to watch it solve itself.

mod art;
mod bar;
mod board;
mod coach;
mod controls;
mod course;
mod flight;
mod geometry;
mod inside;
mod lessons;
mod options;
mod outline;
mod par;
mod picture;
mod sketch;
mod teacher;
mod text;
mod thumbnail;
mod view;
mod watch;
mod ways;

use pavilion_core::hanoi::{Hanoi, Options, Position};
use pavilion_core::session::Session;

use crate::page::{GameInfo, PageComponent, Playable, Services, WatchInfo};
use crate::paint::Picture;
use crate::paint::sketch::Sketch;
use crate::storage::key;

pub const INFO: GameInfo = GameInfo {
    watch: Some(WatchInfo { build: watch::Watch::build, setting: key::HANOI_MODE }),
    ..GameInfo::of::<Hanoi>()
};

impl Playable for Hanoi {
    type Board = board::HanoiBoard;
    type Controls = controls::HanoiControls;
    type Opponent = ();

    fn ask_options(services: &Services, last: &Options, start: impl Fn(Options) + 'static) {
        options::ask(&services.window, *last, view::Mode::Play, start);
    }

    fn par(session: &Session<Self>) -> Option<u32> {
        par::par(session)?.try_into().ok()
    }

    fn thumbnail(position: Position) -> Box<dyn Picture> {
        Box::new(thumbnail::Thumbnail(position))
    }

    fn sketch(position: &Position) -> Sketch {
        sketch::of(position)
    }
}
