//! The parts of an overlay that look the same on every board: marks, next moves and candidates.

use cairo::Context;
use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::tree::{Judgement, Mark};

use super::{Highlight, Overlay, Places, Worth};
use crate::paint::marks::{self, edged};
use crate::paint::motion::{Span, between};
use crate::paint::shapes::{arrow, circle, rounded};
use crate::paint::{Colour, Drawn, PaintContext, Rect, isolated};

/// A point and, for a piece that moves, where it goes.
type Footprint = (Point, Option<Point>);

const MARK: Colour = Colour::hex(0x9b1fa8);

#[derive(Clone, Default, PartialEq)]
pub struct Annotations {
    highlights: Vec<Highlight>,
    next: Vec<(Footprint, Option<Judgement>)>,
    candidates: Vec<(Point, String, Worth)>,
    marks: Vec<Mark>,
    marks_aside: bool,
    /// Points that show a verdict, which a mark must not cover.
    judged: Vec<Point>,
    /// Any point may have a word of the coach's on it.
    coached: bool,
    cursors: Vec<Point>,
}

impl Annotations {
    pub fn of<G: Game>(
        overlay: &Overlay<G>,
        footprint: impl Fn(G::Action) -> Option<Footprint>,
    ) -> Self {
        let point = |action| Some(footprint(action).filter(|(_, to)| to.is_none())?.0);
        // A verdict on a jump stands where its arrow would start.
        let has_room =
            |action| point(action).is_some() || overlay.verdicts.iter().all(|it| it.0 != action);
        let next = overlay.next.iter().filter(|&&(action, _)| has_room(action));
        let next = next.filter_map(|&(it, sign)| Some((footprint(it)?, sign)));
        let candidates = overlay.candidates.iter();
        let candidates = candidates
            .filter_map(|it| Some((point(*it.line.first()?)?, it.label.clone(), it.worth)));
        let judged = overlay
            .verdicts
            .iter()
            .filter(|_| !overlay.marks.is_empty() || !overlay.next.is_empty());
        Self {
            highlights: overlay.highlights.clone(),
            next: next.collect(),
            candidates: candidates.collect(),
            marks: overlay.marks.clone(),
            marks_aside: overlay.marks_aside,
            judged: judged.filter_map(|&(action, _)| point(action)).collect(),
            coached: overlay.coached,
            cursors: overlay.marking.into_iter().chain(overlay.arrow_start).collect(),
        }
    }

    /// A rectangle that holds all of it.
    pub fn bounds(&self, places: &Places) -> Rect {
        let footprints =
            self.next.iter().map(|&(it, _)| it).chain(self.marks.iter().map(Mark::place));
        let points = footprints.flat_map(|(from, to)| [from, to.unwrap_or(from)]);
        let points = points.chain(self.candidates.iter().map(|&(point, ..)| point));
        let points = points.chain(self.highlights.iter().flat_map(|&highlight| match highlight {
            Highlight::Row(from, to) | Highlight::Area(from, to) => vec![from, to],
            Highlight::Outline(_) => Vec::new(),
        }));
        let rooms = points.chain(self.cursors.iter().copied()).filter_map(|it| places.locate(it));
        let rooms = rooms.map(|at| Rect::around(at, 1.5 * places.unit, 1.5 * places.unit));
        let all = rooms.reduce(Rect::joined).unwrap_or_default();
        if places.arches { all.joined(Rect::new(all.x, 0.0, all.width, 1.0)) } else { all }
    }

    pub fn paint(&self, cr: &Context, context: &PaintContext, places: &Places) -> Drawn {
        let unit = places.unit;
        self.highlights.iter().try_for_each(|&it| paint_highlight(cr, context, places, it))?;
        for (order, &(footprint, judgement)) in self.next.iter().enumerate() {
            self.paint_next(cr, context, places, footprint, judgement, order == 0)?;
        }
        for mark in &self.marks {
            if let (from, Some(to)) = mark.place() {
                straight_arrow(cr, places, (from, to), (0.11 * unit).clamp(2.5, 7.0), MARK)?;
            }
        }
        for (point, label, worth) in &self.candidates {
            let Some(at) = places.locate(*point) else { continue };
            let colour = Colour::hex(match worth {
                Worth::Good => 0x137a4b,
                Worth::Open => 0x2a5d9e,
                Worth::Lost => 0xa3282b,
            });
            circle(cr, at, 0.42 * unit);
            colour.fill(cr)?;
            let text = context.text(label, 0.36 * unit).bold(true);
            text.fitted(cr, 0.78 * unit).centred(cr, at, Colour::WHITE)?;
        }
        for mark in &self.marks {
            let (point, None) = mark.place() else { continue };
            let Some((x, y)) = places.locate(point) else { continue };
            if self.marks_aside || self.has_figure(point) {
                paint_mark(cr, context, mark, (x + 0.36 * unit, y - 0.36 * unit), 0.5 * unit)
            } else {
                paint_mark(cr, context, mark, (x, y), unit)
            }?;
        }
        self.cursors.iter().filter_map(|&point| places.locate(point)).try_for_each(|at| {
            marks::cursor(cr, at, 0.52 * unit, MARK, Span::default(), Default::default())
        })
    }

    /// Whether the solver has put something on the point.
    fn has_figure(&self, point: Point) -> bool {
        self.judged.contains(&point) || self.candidates.iter().any(|(own, ..)| *own == point)
    }

    /// A ring or an arrow. The main move's ring is whole, and the others' are dashed.
    fn paint_next(
        &self,
        cr: &Context,
        context: &PaintContext,
        places: &Places,
        (from, to): Footprint,
        judgement: Option<Judgement>,
        is_main: bool,
    ) -> Drawn {
        let (unit, ink) = (places.unit, Colour::hex(0x3d3226));
        if let Some(to) = to {
            let width = (0.07 * unit).clamp(2.5, 5.0) * if is_main { 1.0 } else { 0.6 };
            return if places.arches {
                arched_arrow(cr, places, (from, to), width, context.palette.ink)
            } else {
                straight_arrow(cr, places, (from, to), width, ink)
            };
        }
        let Some(at) = places.locate(from) else { return Ok(()) };
        let is_marked = self.marks.iter().any(|mark| mark.place() == (from, None));
        let is_free =
            !is_marked && !self.has_figure(from) && (judgement.is_some() || !self.coached);
        isolated(cr, || {
            // Small on large cells, where it would be taken for an O.
            let radius = if is_free { (0.34 * unit).min(15.0) } else { 0.46 * unit };
            let dash = std::f64::consts::TAU * radius / 16.0;
            cr.set_dash(&[0.6 * dash, 1.4 * dash][..if is_main { 0 } else { 2 }], 0.0);
            circle(cr, at, radius);
            if is_free {
                Colour::WHITE.faded(0.45).apply(cr);
                cr.fill_preserve()?;
            }
            ink.stroke(cr, (0.06 * unit).clamp(1.5, 2.5))
        })?;
        judgement.filter(|_| is_free).map_or(Ok(()), |judgement| {
            context.text(judgement.sign(), (0.42 * unit).min(18.0)).bold(true).centred(cr, at, ink)
        })
    }
}

/// A wash of colour, through which pieces and their numbers stay legible.
fn paint_highlight(
    cr: &Context,
    context: &PaintContext,
    places: &Places,
    highlight: Highlight,
) -> Drawn {
    let (Highlight::Row(from, to) | Highlight::Area(from, to)) = highlight else { return Ok(()) };
    let Some((from, to)) = places.locate(from).zip(places.locate(to)) else { return Ok(()) };
    let (unit, (across, down)) = (places.unit, (to.0 - from.0, to.1 - from.1));
    isolated(cr, || {
        cr.translate(from.0 + across / 2.0, from.1 + down / 2.0);
        if let Highlight::Row(..) = highlight {
            cr.rotate(down.atan2(across));
            rounded(
                cr,
                Rect::around((0.0, 0.0), across.hypot(down) + 1.08 * unit, 1.08 * unit),
                unit,
            );
        } else {
            rounded(
                cr,
                Rect::around((0.0, 0.0), across.abs() + unit, down.abs() + unit),
                0.3 * unit,
            );
        }
        context.palette.accent.faded(0.17).apply(cr);
        cr.fill_preserve()?;
        context.palette.accent.shaded(0.15).faded(0.8).stroke(cr, (0.045 * unit).clamp(1.5, 3.0))
    })
}

fn straight_arrow(
    cr: &Context,
    places: &Places,
    (from, to): (Point, Point),
    width: f64,
    colour: Colour,
) -> Drawn {
    let Some((from, to)) = places.locate(from).zip(places.locate(to)) else { return Ok(()) };
    // It stops short of both ends, which may have marks of their own.
    let gap = (0.28 * places.unit / (to.0 - from.0).hypot(to.1 - from.1).max(1.0)).min(0.3);
    let at = |share: f64| (between(from.0, to.0, share), between(from.1, to.1, share));
    arrow(cr, [at(gap), at(0.5), at(1.0 - gap)], width, colour)
}

/// The further it goes, the higher it rises.
fn arched_arrow(
    cr: &Context,
    places: &Places,
    (from, to): (Point, Point),
    width: f64,
    colour: Colour,
) -> Drawn {
    let Some((from, to)) = places.locate(from).zip(places.locate(to)) else { return Ok(()) };
    let rise = (0.3 * (to.0 - from.0).abs()).min(1.4 * from.1);
    arrow(cr, [from, ((from.0 + to.0) / 2.0, from.1 - rise), to], width, colour)
}

fn paint_mark(
    cr: &Context,
    context: &PaintContext,
    mark: &Mark,
    (x, y): (f64, f64),
    unit: f64,
) -> Drawn {
    if let Mark::Label(_, label) = mark {
        let label = marks::short_label(label);
        let (lines, is_long) = (label.lines().count() as f64, label.chars().count() > 2);
        let radius = if is_long { 0.45 } else { 0.33 } * unit;
        circle(cr, (x, y), radius);
        Colour::WHITE.apply(cr);
        cr.fill_preserve()?;
        MARK.stroke(cr, (0.04 * unit).max(1.0))?;
        let text = context.text(&label, if lines > 1.0 { 0.27 } else { 0.44 } * unit).bold(true);
        return text.fitted(cr, 1.76 * radius).centred(cr, (x, y), MARK);
    }
    marks::trace(cr, mark, (x, y), unit);
    edged(cr, MARK, (0.07 * unit).clamp(1.5, 5.0))
}
