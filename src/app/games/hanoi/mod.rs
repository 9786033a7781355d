//! The Tower of Hanoi: a page to play it on, and one to watch it solve itself.

mod art;
mod bar;
mod board;
mod controls;
mod course;
mod evaluator;
mod flight;
mod geometry;
mod inside;
mod lessons;
mod options;
mod outline;
mod picture;
mod sketch;
mod solver;
mod teacher;
mod text;
mod thumbnail;
mod watch;
mod ways;

use pavilion_core::hanoi::{Hanoi, Position};
use pavilion_core::session::Session;

use crate::page::{Export, GameInfo, PageComponent, Playable, Scoring, WatchInfo};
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
    type Solver = solver::HanoiSolver;
}

impl Scoring for Hanoi {
    fn par(session: &Session<Self>) -> Option<u32> {
        session.line().position(0).known_solution()?.length().try_into().ok()
    }
}

impl Export for Hanoi {
    fn thumbnail(position: Position) -> Box<dyn Picture> {
        Box::new(thumbnail::Thumbnail(position))
    }

    fn sketch(position: &Position) -> Sketch {
        sketch::of(position)
    }
}
