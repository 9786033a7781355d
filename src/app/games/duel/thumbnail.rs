//! A position in miniature, with only as much board as its pieces need.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::grid::Point;

use super::{Duel, DuelPicture, Frame};
use crate::paint::shapes::{circle, rounded};
use crate::paint::{Drawn, PaintContext, Picture};

pub struct Thumbnail<P: DuelPicture>(pub <P::Game as Game>::Position);

impl<P: DuelPicture> Picture for Thumbnail<P> {
    fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, _: Duration) -> Drawn {
        rounded(cr, context.area, 5.0);
        context.palette.maple.fill(cr)?;
        let (size, cells) = (P::Game::size(&self.0), context.area.inset(3.0));
        let pieces =
            Vec::from_iter(Point::all(size).filter(|&it| P::Game::piece_at(&self.0, it).is_some()));
        let frame = Frame::around(pieces.into_iter(), size);
        let along = |index: u8| (f64::from(index) + 0.5) * cells.width / f64::from(frame.lines);
        let cell = 2.0 * along(0);
        Point::all(frame.lines).try_for_each(|shown| {
            let row = if P::ROWS_UP { frame.lines - 1 - shown.row } else { shown.row };
            let (at, point) =
                ((cells.x + along(shown.column), cells.y + along(row)), frame.on_board(shown));
            let piece = P::Game::piece_at(&self.0, point).map(P::Game::piece_colour);
            circle(cr, at, cell * if piece.is_some() { 0.46 } else { 0.1 });
            piece.unwrap_or(context.palette.maple_ink.faded(0.4)).fill(cr)
        })
    }
}
