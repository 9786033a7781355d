//! A position in black and white, as a book prints it. Lengths are in cells.

use cairo::Context;
use pavilion_core::grid::Point;
use pavilion_core::tree::Mark;

use super::shapes::{arrow, circle, polyline, rounded};
use super::{Colour, Drawn, PaintContext, Rect, isolated, marks};

type Spot = (f64, f64);

/// The room for the coordinates, and its least and greatest share of the longer side.
const USUAL_MARGIN: f64 = 0.9;
const MARGINS: (f64, f64) = (0.06, 0.11);
/// A crop leaves this much around the pieces.
const CROP_ROOM: f64 = 2.0;

pub enum Shape {
    /// With its width, as a multiple of a thin line's.
    Line(Spot, Spot, f64),
    Disc {
        at: Spot,
        radius: f64,
        is_black: bool,
    },
    /// A disk seen from the side, with its label.
    Slab(Rect, String),
}

#[derive(Default)]
pub struct Sketch {
    pub bounds: Rect,
    /// The first is drawn first.
    pub shapes: Vec<Shape>,
    pub points: Vec<(Point, Spot)>,
    /// What a crop keeps. With none it keeps all.
    pub pieces: Vec<Point>,
    /// The coordinates, each with where it stands along its side.
    pub columns: Vec<(f64, String)>,
    pub rows: Vec<(f64, String)>,
    /// Move numbers stand in a corner, since the pieces have no face for them.
    pub numbers_aside: bool,
}

/// What is written on the pieces.
#[derive(Clone, Copy)]
pub struct Signs<'a> {
    pub numbers: &'a [(Point, u32)],
    pub marks: &'a [Mark],
}

impl Sketch {
    pub fn locate(&self, point: Point) -> Option<Spot> {
        Some(self.points.iter().find(|(own, _)| *own == point)?.1)
    }

    /// Adds `count` lines each way, from `first` to `last`. The outer ones are heavier.
    pub fn rule_lines(&mut self, count: u8, first: f64, last: f64) {
        for index in 0..count {
            let (at, width) =
                (first + f64::from(index), if index % (count - 1) == 0 { 2.2 } else { 1.0 });
            self.shapes.push(Shape::Line((at, first), (at, last), width));
            self.shapes.push(Shape::Line((first, at), (last, at), width));
        }
    }

    /// The part that is shown: all of it, or with `crops` that around the pieces and marks.
    pub fn view(&self, crops: bool, marks: &[Mark]) -> Rect {
        let marked =
            marks.iter().map(Mark::place).flat_map(|(from, to)| [from, to.unwrap_or(from)]);
        let kept = self.pieces.iter().copied().chain(marked).filter_map(|point| self.locate(point));
        let around =
            kept.map(|at| Rect::around(at, 1.0, 1.0).inset(-CROP_ROOM)).reduce(Rect::joined);
        around
            .filter(|_| crops && !self.pieces.is_empty())
            .map_or(self.bounds, |it| it.within(self.bounds))
    }

    /// `view` with the room for its coordinates.
    pub fn framed(view: Rect) -> Rect {
        let side = view.width.max(view.height);
        view.inset(-(MARGINS.1 * side).min(USUAL_MARGIN).max(MARGINS.0 * side))
    }

    /// Draws `view` as large as it fits.
    pub fn paint(&self, cr: &Context, context: &PaintContext, view: Rect, signs: Signs) -> Drawn {
        let (framed, (x, y)) = (Self::framed(view), context.area.centre());
        let unit = (context.area.width / framed.width).min(context.area.height / framed.height);
        let place =
            |at: Spot| (x + (at.0 - view.centre().0) * unit, y + (at.1 - view.centre().1) * unit);
        let thin = (0.022 * unit).clamp(0.6, 0.0025 * context.area.shorter_side() + 0.6);
        isolated(cr, || {
            let shown =
                Rect::around((x, y), view.width * unit, view.height * unit).inset(-2.0 * thin);
            cr.rectangle(shown.x, shown.y, shown.width, shown.height);
            cr.clip();
            self.shapes.iter().try_for_each(|shape| shape.paint(cr, context, &place, unit, thin))
        })?;
        let margin = view.x - framed.x;
        let size = (0.62 * margin * unit).min(0.6 * unit);
        let columns = self.columns.iter().filter(|(at, _)| (view.x..view.right()).contains(at));
        let rows = self.rows.iter().filter(|(at, _)| (view.y..view.bottom()).contains(at));
        let columns = columns.map(|(at, label)| ((*at, view.bottom() + 0.52 * margin), label));
        for (at, label) in
            columns.chain(rows.map(|(at, label)| ((view.x - 0.56 * margin, *at), label)))
        {
            context.text(label, size).aligned(cr, place(at), 0.5, Colour::BLACK)?;
        }
        let locate = |point: Point| self.locate(point).map(place);
        self.paint_numbers(cr, context, signs, &locate, unit)?;
        signs.marks.iter().try_for_each(|mark| self.paint_mark(cr, context, mark, &locate, unit))
    }

    /// Whether the piece on `point` is black, if there is one.
    fn is_black(&self, point: Point) -> Option<bool> {
        let spot = self.locate(point)?;
        self.shapes.iter().find_map(|shape| match *shape {
            Shape::Disc { at, radius, is_black } if at == spot && radius > 0.25 => Some(is_black),
            _ => None,
        })
    }

    fn ink_on(&self, point: Point) -> Colour {
        if self.is_black(point) == Some(true) { Colour::WHITE } else { Colour::BLACK }
    }

    /// A mark takes the place of a number.
    pub fn paint_numbers(
        &self,
        cr: &Context,
        context: &PaintContext,
        signs: Signs,
        locate: &dyn Fn(Point) -> Option<Spot>,
        unit: f64,
    ) -> Drawn {
        let is_marked = |point: Point| signs.marks.iter().any(|mark| mark.place() == (point, None));
        let (aside, size) = if self.numbers_aside { (0.36 * unit, 0.17) } else { (0.0, 0.52) };
        for &(point, number) in signs.numbers {
            let Some((x, y)) = locate(point).filter(|_| self.numbers_aside || !is_marked(point))
            else {
                continue;
            };
            let number = number.to_string();
            let text = context.text(&number, size * unit).bold(true).fitted(cr, 0.76 * unit);
            text.centred(cr, (x - aside, y - aside), self.ink_on(point))?;
        }
        Ok(())
    }

    fn paint_mark(
        &self,
        cr: &Context,
        context: &PaintContext,
        mark: &Mark,
        locate: &dyn Fn(Point) -> Option<Spot>,
        unit: f64,
    ) -> Drawn {
        let (point, end) = mark.place();
        let Some(at) = locate(point) else { return Ok(()) };
        if let Some(to) = end.and_then(locate) {
            let middle = ((at.0 + to.0) / 2.0, (at.1 + to.1) / 2.0);
            return arrow(cr, [at, middle, to], 0.08 * unit, Colour::BLACK);
        } else if self.is_black(point).is_none() {
            circle(cr, at, 0.38 * unit);
            Colour::WHITE.fill(cr)?;
        }
        if let Mark::Label(_, label) = mark {
            let label = marks::short_label(label);
            let text = context.text(&label, 0.6 * unit).bold(true).fitted(cr, 0.8 * unit);
            return text.centred(cr, at, self.ink_on(point));
        }
        marks::trace(cr, mark, at, unit);
        self.ink_on(point).stroke(cr, 0.06 * unit)
    }
}

impl Shape {
    fn paint(
        &self,
        cr: &Context,
        context: &PaintContext,
        place: &dyn Fn(Spot) -> Spot,
        unit: f64,
        thin: f64,
    ) -> Drawn {
        let outlined = |fill: Colour| {
            fill.apply(cr);
            cr.fill_preserve()?;
            Colour::BLACK.stroke(cr, 1.4 * thin)
        };
        match self {
            &Self::Line(from, to, width) => {
                polyline(cr, [place(from), place(to)]);
                Colour::BLACK.stroke(cr, width * thin)
            }
            &Self::Disc { at, radius, is_black } => {
                circle(cr, place(at), radius * unit);
                outlined(if is_black { Colour::BLACK } else { Colour::WHITE })
            }
            Self::Slab(rect, label) => {
                let slab =
                    Rect::around(place(rect.centre()), rect.width * unit, rect.height * unit);
                rounded(cr, slab, 0.4 * slab.height);
                outlined(Colour::WHITE)?;
                context.text(label, 0.68 * slab.height).centred(cr, slab.centre(), Colour::BLACK)
            }
        }
    }
}
