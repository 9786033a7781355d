//! One position as a diagram.

use std::time::Duration;

use cairo::Context;
use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::session::Session;
use pavilion_core::tree::{GameTree, Line, Mark};
use pavilion_sets::Style;
use serde::Deserialize;

use crate::page::overlay::Annotations;
use crate::page::{Board, Overlay, Playable};
use crate::paint::export::{Format, SIDE, render};
use crate::paint::shapes::rounded;
use crate::paint::sketch::{Signs, Sketch};
use crate::paint::{Colour, Drawn, PaintContext, Picture, Rect, isolated};

const MARGIN: f64 = 16.0;
const CAPTION_SIZE: f64 = 24.0;
const LEGEND_SIZE: f64 = 18.0;
/// A longer list of moves begins in the middle.
const LONGEST_LEGEND: usize = 64;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(bound = "")]
pub struct Figure<G: Game> {
    pub options: G::Options,
    /// The way to the position.
    pub actions: Vec<G::Action>,
    pub marks: Vec<Mark>,
    pub caption: String,
}

/// A figure that has been played out, ready to be drawn.
pub struct Drawing<G: Game> {
    position: G::Position,
    sketch: Sketch,
    view: Rect,
    is_wooden: bool,
    numbers: Vec<(Point, u32)>,
    marks: Vec<Mark>,
    /// The numbered moves in words, where they have no pieces to stand on.
    pub legend: String,
    caption: String,
}

impl<G: Playable> Figure<G> {
    /// The position on show.
    pub fn of(session: &Session<G>, caption: String) -> Self {
        let actions = session.line().actions(session.viewed()).collect();
        let marks = session.tree().notes(session.line().node(session.viewed())).marks.clone();
        Self { options: session.options().clone(), actions, marks, caption }
    }

    /// `None` if it came from a store that has been damaged.
    pub fn line(&self) -> Option<Line<G>> {
        let (mut line, mut tree) =
            (Line::<G>::new(G::start(&self.options).ok()?), GameTree::default());
        for &action in &self.actions {
            line.play(&mut tree, line.end(), action).ok()?;
        }
        Some(line)
    }

    pub fn drawing(&self, style: Style) -> Option<Drawing<G>> {
        let line = self.line()?;
        let first = style.numbers_from.unwrap_or(usize::MAX).min(line.end());
        let (mut numbers, mut words) = (Vec::new(), Vec::new());
        for ply in line.plies()[first..].iter().filter(|ply| G::is_move(ply.action)) {
            let number = (ply.number - line.moves_until(first)).max(1);
            match G::point_of(ply.action) {
                Some(point) => numbers.push((point, number)),
                None if ply.continues => {
                    let chain: String = words.pop().unwrap_or_default();
                    words.push(format!("{chain}\u{a0}{}", G::write_action(ply.action)));
                }
                None => words.push(format!(" {number}.\u{a0}{}", G::write_action(ply.action))),
            }
        }
        let cut = words.len().saturating_sub(LONGEST_LEGEND);
        words.splice(..cut, (cut > 0).then(|| "…".to_owned()));
        let marks = if style.has_marks { self.marks.clone() } else { Vec::new() };
        let (position, caption) = (line.position(line.end()).clone(), self.caption.clone());
        // The joiner keeps a jump such as d2-d4 on one line.
        let (sketch, legend) = (G::sketch(&position), words.join(" ").replace('-', "-\u{2060}"));
        let (view, is_wooden) = (sketch.view(style.crops, &marks), style.is_wooden);
        Some(Drawing { position, sketch, view, is_wooden, numbers, marks, legend, caption })
    }

    pub fn file(&self, style: Style, format: Format) -> Result<Vec<u8>, String> {
        let drawing = self.drawing(style).ok_or("the position breaks the rules")?;
        let page = drawing.page().map_err(|error| error.to_string())?;
        render(format, &page, Colour::WHITE, 1, |cr, context, _| drawing.paint_page(cr, context))
    }
}

impl<G: Playable> Drawing<G> {
    fn is_cropped(&self) -> bool {
        self.view != self.sketch.bounds
    }

    fn board_area(&self) -> Rect {
        let shape = match self.is_wooden {
            true if self.is_cropped() => self.view,
            true => Rect::new(0.0, 0.0, 1.0, if G::Board::IS_SQUARE { 1.0 } else { 0.6 }),
            false => Sketch::framed(self.view),
        };
        let width = SIDE - 2.0 * MARGIN;
        Rect::new(
            MARGIN,
            MARGIN,
            width,
            (width * shape.height / shape.width).min(1.25 * width).round(),
        )
    }

    /// Each with its size.
    fn texts(&self) -> impl Iterator<Item = (&str, f64)> {
        [(&*self.caption, CAPTION_SIZE), (&self.legend, LEGEND_SIZE)]
            .into_iter()
            .filter(|it| !it.0.is_empty())
    }

    /// A page that just holds the board and the words under it.
    pub fn page(&self) -> Result<PaintContext, cairo::Error> {
        let cr = Context::new(cairo::ImageSurface::create(cairo::Format::A8, 1, 1)?)?;
        let (board, context) = (self.board_area(), PaintContext::printed(SIDE, SIDE));
        let heights = self.texts().map(|(text, size)| {
            context.text(text, size).in_block(board.width).extent(&cr).1 + MARGIN / 2.0
        });
        Ok(PaintContext::printed(SIDE, board.bottom() + heights.sum::<f64>() + MARGIN))
    }

    pub fn paint_page(&self, cr: &Context, context: &PaintContext) -> Drawn {
        let mut area = self.board_area();
        self.paint_board(cr, &context.within(area))?;
        for (text, size) in self.texts() {
            let text = context.text(text, size).in_block(area.width);
            area = Rect::new(area.x, area.bottom() + MARGIN / 2.0, area.width, text.extent(cr).1);
            text.centred_in(cr, area, Colour::BLACK)?;
        }
        Ok(())
    }

    pub fn paint_board(&self, cr: &Context, context: &PaintContext) -> Drawn {
        let signs = Signs { numbers: &self.numbers, marks: &self.marks };
        if self.is_wooden {
            isolated(cr, || self.paint_wooden(cr, context, signs))
        } else {
            self.sketch.paint(cr, context, self.view, signs)
        }
    }

    fn paint_wooden(&self, cr: &Context, context: &PaintContext, signs: Signs) -> Drawn {
        let mut board = G::Board::new(&self.position);
        let overlay = Overlay::<G> { marks: self.marks.clone(), ..Overlay::default() };
        // The board keeps its own signs off the pieces that are marked.
        let covered = self.numbers.iter().map(|&(point, _)| Mark::Circle(point));
        board.set_overlay(&Overlay {
            marks: covered.chain(self.marks.clone()).collect(),
            ..overlay.clone()
        });
        let mut whole = context.clone();
        if let Some((area, shown)) =
            self.enlarged(&board, context.area).filter(|_| self.is_cropped())
        {
            whole.area = area;
            rounded(cr, shown, 12.0);
            cr.clip();
        }
        // Long after anything has moved.
        board.paint(cr, &whole, Duration::MAX / 2)?;
        let places = board.places(whole.area);
        let unit = Self::cell(&self.sketch, &|point| places.locate(point)).unwrap_or(places.unit);
        self.sketch.paint_numbers(cr, &whole, signs, &|point| places.locate(point), unit)?;
        Annotations::of(&overlay, |_| None).paint(cr, &whole, &places)
    }

    /// How long one of the sketch's cells is where `locate` puts its points.
    fn cell(sketch: &Sketch, locate: &dyn Fn(Point) -> Option<(f64, f64)>) -> Option<f64> {
        let (&(first, a), &(last, b)) = sketch.points.first().zip(sketch.points.last())?;
        let (from, to) = locate(first).zip(locate(last))?;
        Some((to.0 - from.0).hypot(to.1 - from.1) / (b.0 - a.0).hypot(b.1 - a.1))
            .filter(|it| it.is_normal())
    }

    /// Where the whole board must be drawn for the view to fill `area`, and where the view is then.
    fn enlarged(&self, board: &G::Board, area: Rect) -> Option<(Rect, Rect)> {
        let (view, square) = (self.view, |side: f64| Rect::new(0.0, 0.0, side, side));
        let cell =
            |side: f64| Self::cell(&self.sketch, &|it| board.places(square(side)).locate(it));
        let side =
            SIDE * (area.width / view.width).min(area.height / view.height) / cell(SIDE)? * 0.98;
        let (&(point, spot), cell) = self.sketch.points.first().zip(cell(side))?;
        let (x, y) = board.places(square(side)).locate(point)?;
        let middle = (x + (view.centre().0 - spot.0) * cell, y + (view.centre().1 - spot.1) * cell);
        let whole = square(side).moved(area.centre().0 - middle.0, area.centre().1 - middle.1);
        Some((whole, Rect::around(area.centre(), view.width * cell, view.height * cell)))
    }
}

/// As a preview: the page, as large as it fits.
impl<G: Playable> Picture for Drawing<G> {
    fn paint(&mut self, cr: &Context, context: &PaintContext, _: Duration) -> Drawn {
        let page = PaintContext { scale: 1.0, ..self.page()? };
        fit_page(cr, context.area, &page, |cr| self.paint_page(cr, &page))
    }
}

/// Paints a white page, shrunk to stand in the middle of `area`.
pub fn fit_page(
    cr: &Context,
    area: Rect,
    page: &PaintContext,
    paint: impl FnOnce(&Context) -> Drawn,
) -> Drawn {
    let Rect { width, height, .. } = page.area;
    let zoom = (area.width / width).min(area.height / height).max(0.01);
    isolated(cr, || {
        cr.translate(area.centre().0 - zoom * width / 2.0, area.centre().1 - zoom * height / 2.0);
        cr.scale(zoom, zoom);
        cr.rectangle(0.0, 0.0, width, height);
        Colour::WHITE.fill(cr)?;
        paint(cr)
    })
}
