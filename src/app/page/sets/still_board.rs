//! A board that is looked at, and not played on.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use pavilion_core::session::{Motion, Session};
use pavilion_core::tree::GameTree;

use crate::page::board::BoardView;
use crate::page::{Board, InputContext, Overlay, Playable};
use crate::storage::new_id;
use crate::widgets::{Canvas, Input, motion_span};

const MOVE_TIME: Duration = Duration::from_millis(600);

pub struct StillBoard<G: Playable> {
    pub canvas: Canvas,
    view: Rc<RefCell<BoardView<G::Board>>>,
}

impl<G: Playable> StillBoard<G> {
    pub fn new(report: impl Fn(Input) + 'static) -> Self {
        let start = G::start(&G::Options::default()).expect("the usual game can be played");
        let view = BoardView::shared(G::Board::new(&start));
        view.borrow_mut().board.show_close_up();
        Self { canvas: BoardView::canvas(&view, report), view }
    }

    /// Shows the position after `played`, and gives it. `None` if the rules do not allow it.
    pub fn show(
        &self,
        options: &G::Options,
        played: &[G::Action],
        motion: &Motion<G>,
        overlay: &Overlay<G>,
    ) -> Option<G::Position> {
        let session =
            Session::opened(new_id(), options.clone(), GameTree::default(), played).ok()?;
        let (area, span) = (self.canvas.bounds(), motion_span(MOVE_TIME));
        let mut view = self.view.borrow_mut();
        view.board
            .show(&InputContext { session: &session, area, move_time: MOVE_TIME, span }, motion);
        view.set_overlay(overlay);
        self.canvas.animate_until(view.moves_until());
        Some(session.position().clone())
    }

    /// For a screen reader.
    pub fn describe(&self, position: &G::Position) -> String {
        Some(G::describe(position))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| self.view.borrow().board.describe())
    }
}
