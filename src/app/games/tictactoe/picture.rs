//! The tray with its marks, the winning line and the coach's verdicts.

use std::time::Duration;

use cairo::Context;
use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::session::{Motion, Session};
use pavilion_core::tictactoe::{Action, Ending, Position, TicTacToe};
use tr::tr;

use super::{art, piece};
use crate::games::duel::{self, Characters, DuelPicture, Grid};
use crate::page::Overlay;
use crate::paint::marks::{self, Verdict};
use crate::paint::motion::{Span, ease};
use crate::paint::shapes::circle;
use crate::paint::{Cache, Drawn, PaintContext, Picture, Rect, Sprite};

/// The smallest cell in which a verdict is also spelt out.
const ROOM_FOR_WORDS: f64 = 70.0;

pub struct TicTacToePicture {
    position: Position,
    characters: Characters,
    /// The time in which the last mark, and then any winning line, is drawn in.
    drawing: Span,
    verdicts: Vec<(Point, Verdict)>,
    tray: Cache<(PaintContext, u8)>,
    at_rest: Cache<(PaintContext, Position, Characters, Option<Point>)>,
}

fn cell(grid: &Grid, point: Point) -> Rect {
    Rect::around(grid.locate(point), grid.cell, grid.cell)
}

fn paint_tray(cr: &Context, context: &PaintContext, grid: &Grid) -> Drawn {
    grid.paint_slab(cr, context, context.palette.walnut)?;
    Point::all(grid.size).try_for_each(|point| art::tile(cr, context, cell(grid, point)))?;
    grid.paint_labels(cr, context, context.palette.brass.lit(0.5))
}

impl DuelPicture for TicTacToePicture {
    type Game = TicTacToe;

    const ROWS_UP: bool = false;
    const BORDER: f64 = 0.055;

    fn new(position: &Position) -> Self {
        Self {
            position: position.clone(),
            characters: Characters::default(),
            drawing: Span::default(),
            verdicts: Vec::new(),
            tray: Cache::default(),
            at_rest: Cache::default(),
        }
    }

    fn position(&self) -> &Position {
        &self.position
    }

    fn set_overlay(&mut self, overlay: &Overlay<TicTacToe>) {
        let placed =
            |&(action, verdict): &(Action, Verdict)| Some((TicTacToe::point_of(action)?, verdict));
        self.verdicts = overlay.verdicts.iter().filter_map(placed).collect();
    }

    fn show(&mut self, session: &Session<TicTacToe>, motion: &Motion<TicTacToe>, span: Span) {
        (self.position, self.characters) = (session.position().clone(), duel::characters(session));
        self.drawing = if matches!(motion, Motion::Forward(Action::Place(_))) {
            span.scaled(0.6)
        } else {
            Span::default()
        };
    }

    fn paint(
        &mut self,
        cr: &Context,
        context: &PaintContext,
        ghost: Option<Point>,
        now: Duration,
    ) -> Drawn {
        let (position, grid) = (&self.position, self.grid(context.area));
        let draw = |cr: &Context, point: Point, seat, progress: f64| {
            art::mark(
                cr,
                context,
                cell(&grid, point),
                piece(seat),
                self.characters[seat as usize].as_deref(),
                progress,
            )
        };
        let wet = position.last_move().filter(|_| !self.drawing.is_over(now));
        let tray = self.tray.get((context.clone(), grid.size), || {
            Sprite::draw(grid.bounds(), context.scale, |cr| paint_tray(cr, context, &grid))
        })?;
        let draw_at_rest = |cr: &Context| {
            tray.paint(cr)?;
            let dry = Point::all(grid.size).filter(|&point| Some(point) != wet);
            dry.filter_map(|point| Some((point, position.mark(point)?)))
                .try_for_each(|(point, seat)| draw(cr, point, seat, 1.0))
        };
        let key = (context.clone(), position.clone(), self.characters.clone(), wet);
        self.at_rest
            .get(key, || Sprite::draw(grid.bounds(), context.scale, draw_at_rest))?
            .paint(cr)?;

        if let Some((point, seat)) =
            position.last_move().and_then(|point| Some((point, position.mark(point)?)))
        {
            if wet.is_some() {
                draw(cr, point, seat, ease(self.drawing.progress(now)))?;
            }
            let (x, y) = grid.locate(point);
            circle(cr, (x + 0.37 * grid.cell, y + 0.37 * grid.cell), (0.03 * grid.cell).max(2.0));
            art::ink(piece(seat)).fill(cr)?;
        }
        if let Some(point) = ghost {
            Sprite::draw(cell(&grid, point), context.scale, |cr| {
                draw(cr, point, position.turn(), 1.0)
            })?
            .paint_at(cr, (0.0, 0.0), 0.25)?;
        }
        for &(point, verdict) in &self.verdicts {
            let ((x, y), word) = (grid.locate(point), word(verdict));
            marks::badge(cr, context, (x, y), (0.12 * grid.cell).max(7.0), verdict)?;
            if grid.cell > ROOM_FOR_WORDS {
                context.text(&word, (0.11 * grid.cell).max(11.0)).aligned(
                    cr,
                    (x, y + 0.24 * grid.cell),
                    0.5,
                    context.palette.maple_ink,
                )?;
            }
        }
        match position.ending() {
            Some(Ending::Line { cells, .. }) => {
                grid.paint_winning_line(cr, context, cells, self.drawing.following().progress(now))
            }
            _ => Ok(()),
        }
    }

    fn lands_at(&self) -> Duration {
        self.drawing.start
    }

    fn moves_until(&self) -> Duration {
        if self.position.ending().is_some() { self.drawing.following() } else { self.drawing }.end()
    }

    fn remark(&self, point: Point) -> Option<String> {
        Some(match self.verdicts.iter().find(|(cell, _)| *cell == point)?.1 {
            Verdict::Wins => tr!("{point} wins with best play.", point),
            Verdict::Draws => tr!("{point} draws with best play.", point),
            Verdict::Loses => tr!("{point} loses to best play.", point),
            Verdict::NotSure => tr!("Not sure about {point}.", point),
        })
    }
}

fn word(verdict: Verdict) -> String {
    match verdict {
        Verdict::Wins => tr!("win"),
        Verdict::Draws => tr!("draw"),
        Verdict::Loses => tr!("loss"),
        Verdict::NotSure => tr!("not sure"),
    }
}

impl Picture for TicTacToePicture {
    fn paint(&mut self, cr: &Context, context: &PaintContext, now: Duration) -> Drawn {
        DuelPicture::paint(self, cr, context, None, now)
    }
}
