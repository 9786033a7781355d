//! The board with its marbles, a jump in the air, and the marks on it.

use std::f64::consts::PI;
use std::time::Duration;

use cairo::Context;
use pavilion_core::coach::Kind;
use pavilion_core::grid::Point;
use pavilion_core::pegs::{Board, Holes, Jump, Position};

use super::art::{self, GLASS};
use super::geometry::{Geometry, MARBLE, TAKEN_SCALE};
use crate::paint::marks::{self, Verdict};
use crate::paint::motion::{Span, between, ease};
use crate::paint::shapes::{arrow, circle};
use crate::paint::{Cache, Drawn, PaintContext, Picture, Rect, Sprite, isolated};

/// The share of an animation that the jump takes. The taken marble leaves in the rest.
pub const JUMP_SHARE: f64 = 0.6;

/// Which marble is where. Each keeps its own glass as it moves.
#[derive(Clone, PartialEq)]
pub struct Marbles {
    in_play: Vec<(Point, usize)>,
    taken: Vec<usize>,
}

impl Marbles {
    pub fn after(start: &Position, jumps: impl Iterator<Item = Jump>) -> Self {
        let glass = |hole: Point| {
            (hole, usize::from(hole.column * 5 + hole.row * hole.row + hole.row) % GLASS.len())
        };
        let mut marbles = Self { in_play: start.pegs().map(glass).collect(), taken: Vec::new() };
        for jump in jumps {
            let over = marbles.in_play.extract_if(.., |(hole, _)| *hole == jump.over());
            marbles.taken.extend(over.map(|(_, kind)| kind));
            marbles
                .in_play
                .iter_mut()
                .filter(|(hole, _)| *hole == jump.from)
                .for_each(|(hole, _)| *hole = jump.to);
        }
        marbles
    }

    fn kind_at(&self, wanted: Point) -> usize {
        self.in_play.iter().find(|(hole, _)| *hole == wanted).map_or(0, |&(_, kind)| kind)
    }
}

/// A jump being made or, backwards, unmade.
pub struct Leap {
    pub jump: Jump,
    pub span: Span,
    pub backwards: bool,
    /// The marble was put down by hand, so only the taken one moves.
    pub dropped: bool,
    /// The marbles before the jump.
    pub before: Marbles,
}

impl Leap {
    /// From 0 before the jump to 1 after it.
    fn progress(&self, now: Duration) -> f64 {
        if self.backwards { 1.0 - self.span.progress(now) } else { self.span.progress(now) }
    }

    /// Where the taken marble is, and the share of its way to the gutter that it has gone.
    fn taken_marble(&self, geometry: &Geometry, now: Duration) -> ((f64, f64), f64) {
        let head_start = if self.dropped { 0.0 } else { 0.6 * JUMP_SHARE };
        let gone = ease((self.progress(now) - head_start) / (1.0 - head_start));
        let gutter = geometry.in_gutter(self.before.taken.len());
        (along(geometry.locate(self.jump.over()), gutter, gone), gone)
    }
}

pub struct PegsPicture {
    pub position: Position,
    pub marbles: Marbles,
    pub leap: Option<Leap>,
    pub last: Option<Jump>,
    pub selected: Option<Point>,
    /// Where the pointer has carried the selected marble.
    pub carried_to: Option<(f64, f64)>,
    pub hovered: Option<Point>,
    pub cursor: Option<(Point, Span)>,
    pub hint: Option<Jump>,
    pub mistake: Option<(Jump, Kind)>,
    pub verdicts: Vec<(Jump, Verdict)>,
    parts: Cache<(PaintContext, Board, Holes), Parts>,
    at_rest: Cache<(PaintContext, Position, Marbles, Option<Jump>)>,
}

struct Parts {
    board: Sprite,
    shadow: Sprite,
    marbles: Vec<Sprite>,
}

impl Parts {
    fn new(
        context: &PaintContext,
        geometry: &Geometry,
        finish: Holes,
    ) -> Result<Self, cairo::Error> {
        let radius = MARBLE * geometry.unit;
        Ok(Self {
            board: Sprite::draw(context.area, context.scale, |cr| {
                art::board(cr, context, geometry, finish)
            })?,
            shadow: art::marble_shadow(context, radius)?,
            marbles: (0..GLASS.len())
                .map(|kind| art::marble(context, radius, kind))
                .collect::<Result<_, _>>()?,
        })
    }

    /// A marble `size` times its usual size, and `height` above its shadow.
    fn paint_marble(
        &self,
        cr: &Context,
        kind: usize,
        (x, y): (f64, f64),
        size: f64,
        height: f64,
    ) -> Drawn {
        self.shadow.paint_scaled(cr, (x + 0.3 * height, y + 0.2 * height), size, 1.0)?;
        self.marbles[kind].paint_scaled(cr, (x, y - height), size, 1.0)
    }
}

fn along(from: (f64, f64), to: (f64, f64), progress: f64) -> (f64, f64) {
    (between(from.0, to.0, progress), between(from.1, to.1, progress))
}

impl PegsPicture {
    pub fn new(position: Position) -> Self {
        Self {
            position,
            marbles: Marbles::after(&position, std::iter::empty()),
            leap: None,
            last: None,
            selected: None,
            carried_to: None,
            hovered: None,
            cursor: None,
            hint: None,
            mistake: None,
            verdicts: Vec::new(),
            parts: Cache::default(),
            at_rest: Cache::default(),
        }
    }

    fn paint_marbles(
        &mut self,
        cr: &Context,
        context: &PaintContext,
        geometry: &Geometry,
        now: Duration,
    ) -> Drawn {
        let finish = self.position.finish();
        let parts = self.parts.get((context.clone(), geometry.board, finish), || {
            Parts::new(context, geometry, finish)
        })?;
        let leap = self.leap.as_ref().filter(|leap| !leap.span.is_over(now));
        let mut still = leap.map_or(&self.marbles, |leap| &leap.before).clone();
        let lifted = self.selected.filter(|&peg| leap.is_none_or(|leap| leap.jump.to != peg));
        let moving = |hole: Point| {
            lifted == Some(hole)
                || leap.is_some_and(|leap| [leap.jump.from, leap.jump.over()].contains(&hole))
        };
        still.in_play.retain(|&(hole, _)| !moving(hole));
        let last = self.last;
        let draw_at_rest = |cr: &Context| {
            parts.board.paint(cr)?;
            if let Some(last) = last {
                circle(cr, geometry.locate(last.from), 0.06 * geometry.unit);
                circle(cr, geometry.locate(last.over()), 0.06 * geometry.unit);
                context.palette.bad.faded(0.8).fill(cr)?;
            }
            for (index, &kind) in still.taken.iter().enumerate() {
                parts.paint_marble(cr, kind, geometry.in_gutter(index), TAKEN_SCALE, 0.0)?;
            }
            still.in_play.iter().try_for_each(|&(hole, kind)| {
                parts.paint_marble(cr, kind, geometry.locate(hole), 1.0, 0.0)
            })
        };
        let key = (context.clone(), self.position, still.clone(), last);
        self.at_rest
            .get(key, || Sprite::draw(context.area, context.scale, draw_at_rest))?
            .paint(cr)?;

        if let Some(leap @ Leap { jump, dropped, before, .. }) = leap {
            let (progress, (at, left)) = (leap.progress(now), leap.taken_marble(geometry, now));
            let hop = 0.35 * geometry.unit * (PI * left).sin();
            parts.paint_marble(
                cr,
                before.kind_at(jump.over()),
                at,
                between(1.0, TAKEN_SCALE, left),
                hop,
            )?;
            let flown = if *dropped { 1.0 } else { ease(progress / JUMP_SHARE) };
            let (at, arc) = (
                along(geometry.locate(jump.from), geometry.locate(jump.to), flown),
                (PI * flown).sin(),
            );
            parts.paint_marble(
                cr,
                before.kind_at(jump.from),
                at,
                1.0 + 0.3 * arc,
                0.55 * geometry.unit * arc,
            )?;
        }
        if let Some(peg) = lifted {
            marks::ring(cr, geometry.locate(peg), 0.45 * geometry.unit, context.accent)?;
            let at = self.carried_to.unwrap_or(geometry.locate(peg));
            parts.paint_marble(cr, self.marbles.kind_at(peg), at, 1.08, 0.06 * geometry.unit)?;
            let lands = |&hole: &Point| self.position.jumps_from(peg).any(|jump| jump.to == hole);
            if let Some(hole) = self.hovered.filter(lands).filter(|_| self.carried_to.is_none()) {
                parts.marbles[self.marbles.kind_at(peg)].paint_at(
                    cr,
                    geometry.locate(hole),
                    0.5,
                )?;
            }
        }
        Ok(())
    }

    fn paint_marks(
        &self,
        cr: &Context,
        context: &PaintContext,
        geometry: &Geometry,
        now: Duration,
    ) -> Drawn {
        let (unit, palette) = (geometry.unit, context.palette);
        if let Some((hole, pulse)) = self.cursor {
            marks::cursor(cr, geometry.locate(hole), 0.46 * unit, context.accent, pulse, now)?;
        }
        if self.leap.as_ref().is_some_and(|leap| leap.span.progress(now) < JUMP_SHARE) {
            return Ok(());
        }
        let can_jump = |&peg: &Point| {
            self.selected != Some(peg) && self.position.jumps_from(peg).next().is_some()
        };
        if let Some(peg) = self.hovered.filter(can_jump) {
            marks::ring(cr, geometry.locate(peg), 0.43 * unit, context.accent.faded(0.5))?;
        }
        for jump in self.selected.into_iter().flat_map(|peg| self.position.jumps_from(peg)) {
            isolated(cr, || {
                cr.set_dash(&[0.1 * unit, 0.114 * unit], 0.0);
                marks::ring(cr, geometry.locate(jump.to), 0.34 * unit, context.accent)
            })?;
        }
        let chosen = self.selected.filter(|&peg| self.position.jumps_from(peg).next().is_some());
        for &(jump, verdict) in &self.verdicts {
            // Beside the marble, on the side it would jump to; or, once it is chosen, in the hole.
            let (share, radius) = match chosen {
                None => (0.175, 0.17),
                Some(peg) if peg == jump.from => (1.0, 0.21),
                Some(_) => continue,
            };
            let at = along(geometry.locate(jump.from), geometry.locate(jump.to), share);
            marks::badge(cr, context, at, (radius * unit).max(6.0), verdict)?;
        }
        let arc = |jump: Jump| {
            let [from, middle, to] =
                [jump.from, jump.over(), jump.to].map(|it| geometry.locate(it));
            [
                from,
                (middle.0 + 0.4 * (to.1 - from.1).abs(), middle.1 - 0.4 * (to.0 - from.0).abs()),
                to,
            ]
        };
        if let Some((jump, kind)) = self.mistake {
            let (from, bend, to) = arc(jump).into();
            let colour = if kind == Kind::Loses { palette.bad } else { palette.accent };
            arrow(cr, [from, bend, to], 0.05 * unit, colour)?;
            marks::fault(cr, context, from, (0.2 * unit).max(6.0), kind)?;
        }
        if let Some(jump) = self.hint {
            arrow(cr, arc(jump), 0.08 * unit, palette.good)?;
        }
        Ok(())
    }
}

impl Picture for PegsPicture {
    fn paint(&mut self, cr: &Context, context: &PaintContext, now: Duration) -> Drawn {
        let geometry = Geometry::new(context.area, self.position.board());
        self.paint_marbles(cr, context, &geometry, now)?;
        self.paint_marks(cr, context, &geometry, now)
    }

    fn moving_area(&self, area: Rect, now: Duration) -> Option<Rect> {
        let geometry = Geometry::new(area, self.position.board());
        let mut holes = Vec::from_iter(self.cursor.map(|(hole, _)| hole));
        let mut places = Vec::new();
        if let Some(leap) = &self.leap {
            // These come back part way through a leap, anywhere on the board.
            if !self.verdicts.is_empty() || self.hint.is_some() || self.mistake.is_some() {
                return None;
            }
            let landings = self.selected.into_iter().flat_map(|peg| self.position.jumps_from(peg));
            holes.extend(landings.map(|jump| jump.to).chain(self.hovered));
            holes.extend([leap.jump.from, leap.jump.to]);
            places.push(leap.taken_marble(&geometry, now).0);
        }
        places.extend(holes.into_iter().map(|hole| geometry.locate(hole)));
        let (reach, lift) = (0.75 * geometry.unit + marks::PULSE_ROOM, 0.55 * geometry.unit);
        let room = |(x, y): (f64, f64)| {
            Rect::new(x - reach, y - reach - lift, 2.0 * reach, 2.0 * reach + lift)
        };
        places.into_iter().map(room).reduce(Rect::joined)
    }
}
