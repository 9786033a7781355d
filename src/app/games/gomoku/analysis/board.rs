//! The analysis board: stones placed freely, with the best moves numbered on it.

use std::time::Duration;

use pavilion_core::gomoku::{Action, Gomoku, Position};
use pavilion_core::grid::Point;
use pavilion_engine::Candidate;

use crate::games::duel::{Duel, DuelPicture};
use crate::games::gomoku::picture::GomokuPicture;
use crate::games::gomoku::piece;
use crate::paint::motion::Span;
use crate::paint::shapes::circle;
use crate::paint::{Colour, Drawn, PaintContext, Picture, marks};

pub struct AnalysisBoard {
    pub picture: GomokuPicture,
    pub position: Position,
    pub candidates: Vec<Candidate>,
    /// The candidate whose whole line is on show.
    pub followed: Option<usize>,
    pub cursor: Option<Point>,
}

fn points(line: &[Action]) -> Vec<Point> {
    line.iter().copied().map_while(Gomoku::placed).collect()
}

impl Picture for AnalysisBoard {
    fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, now: Duration) -> Drawn {
        Picture::paint(&mut self.picture, cr, context, now)?;
        let grid = GomokuPicture::grid(context.area, self.position.size());
        if let Some(candidate) = self.followed.and_then(|rank| self.candidates.get(rank)) {
            grid.paint_line::<Gomoku>(
                cr,
                context,
                piece(self.position.to_move()),
                &points(&candidate.line),
            )?;
        } else {
            for (letter, candidate) in ('A'..).zip(&self.candidates) {
                let Some(at) = Gomoku::placed(candidate.line[0]).map(|point| grid.locate(point))
                else {
                    continue;
                };
                circle(cr, at, 0.38 * grid.cell);
                if letter == 'A' { context.palette.good } else { context.palette.accent }
                    .fill(cr)?;
                context.text(&letter.to_string(), 0.48 * grid.cell).bold(true).centred(
                    cr,
                    at,
                    Colour::WHITE,
                )?;
            }
        }
        self.cursor.map_or(Ok(()), |point| {
            marks::cursor(
                cr,
                grid.locate(point),
                0.55 * grid.cell,
                context.palette.accent,
                Span::default(),
                now,
            )
        })
    }
}
