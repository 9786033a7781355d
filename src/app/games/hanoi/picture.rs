//! The towers as they stand, with at most one disk in the air.

use std::time::Duration;

use cairo::Context;
use pavilion_core::hanoi::{Disk, Move, Peg, Position, Tower, Variant};

use super::flight::{Flight, Spot};
use super::geometry::Geometry;
use super::{art, outline};
use crate::paint::motion::Span;
use crate::paint::shapes::{arrow, circle, ellipse, rounded};
use crate::paint::{Cache, Colour, Drawn, PaintContext, Picture, Rect, Sprite};

/// How much grey covers a disk that is not in the current call.
const UNLIT: f64 = 0.66;

type Lit = Option<(Disk, Disk)>;
type Outlines = Vec<(Peg, Disk)>;

pub struct TowerPicture {
    pub variant: Variant,
    pub tower: Tower,
    pub goal: Peg,
    /// Its disk is drawn where the flight has reached, not where the tower has it.
    pub flight: Option<Flight>,
    pub last_moved: Option<Disk>,
    pub hint: Option<Move>,
    /// Disks that should come to these pegs.
    pub outlines: Outlines,
    /// The smallest and largest disks of the current call. The others are greyed.
    pub lit: Lit,
    /// The peg that a click or Space would act on.
    pub pointed_at: Option<Peg>,
    parts: Cache<(PaintContext, Variant, u8, Peg), Parts>,
    at_rest: Cache<(PaintContext, Position, Option<Disk>, Outlines, Lit)>,
}

struct Parts {
    stand: Sprite,
    /// From the smallest.
    disks: Vec<Sprite>,
}

impl TowerPicture {
    pub fn new(Position { variant, tower, goal }: Position) -> Self {
        Self {
            variant,
            tower,
            goal,
            flight: None,
            last_moved: None,
            hint: None,
            outlines: Vec::new(),
            lit: None,
            pointed_at: None,
            parts: Cache::default(),
            at_rest: Cache::default(),
        }
    }

    pub fn geometry(&self, area: Rect) -> Geometry {
        Geometry::new(area, self.variant, self.tower.disks())
    }

    pub fn position(&self) -> Position {
        Position { variant: self.variant, tower: self.tower, goal: self.goal }
    }

    /// Shows `position`, flying a disk if `step` led to it. A disk in the air flies on from there.
    pub fn show(&mut self, position: Position, step: Option<Move>, span: Span) {
        let Position { variant, tower, goal } = position;
        let held = self.flight.filter(|flight| flight.to.lift > 0.0);
        self.flight = step.and_then(|Move { from, to }| {
            let disk = tower.top(to)?;
            let start = match held.filter(|held| held.disk == disk) {
                Some(held) => held.at(span.start),
                None => Spot::resting(from, tower.height(from)),
            };
            Some(Flight::new(disk, start, Spot::resting(to, tower.height(to) - 1), span))
        });
        (self.variant, self.tower, self.goal, self.hint) = (variant, tower, goal, None);
        self.pointed_at = self.pointed_at.filter(|peg| variant.pegs().contains(peg));
    }

    /// Sends the top disk of `peg` to `to`, from wherever it is.
    pub fn send(&mut self, peg: Peg, to: Spot, span: Span) {
        let Some(disk) = self.tower.top(peg) else { return };
        let held = self.flight.filter(|flight| flight.disk == disk && flight.to.lift > 0.0);
        let from = held.map_or(self.top_spot(peg), |flight| flight.at(span.start));
        self.flight = Some(Flight::new(disk, from, to, span));
    }

    pub fn top_spot(&self, peg: Peg) -> Spot {
        Spot::resting(peg, self.tower.height(peg).saturating_sub(1))
    }

    pub fn lands_at(&self) -> Duration {
        self.flight.map_or(Duration::ZERO, |flight| flight.span.end())
    }

    fn paint_marks(
        &self,
        cr: &Context,
        context: &PaintContext,
        geometry: &Geometry,
        airborne: Option<Disk>,
    ) -> Drawn {
        let on_top =
            |disk: Disk| Peg::ALL.into_iter().find(|&peg| self.tower.top(peg) == Some(disk));
        if let Some(disk) = self.last_moved.filter(|&disk| Some(disk) != airborne)
            && let Some(peg) = on_top(disk)
        {
            let ((x, y), thickness) = (geometry.locate(self.top_spot(peg)), geometry.thickness);
            let middle = y + 0.92 * geometry.tilt * geometry.radius(disk) - 0.54 * thickness;
            for side in [-1.0, 1.0] {
                circle(cr, (x + side * 0.55 * thickness, middle), 0.07 * thickness);
            }
            art::disk_colour(disk, self.tower.disks()).contrasting().fill(cr)?;
        }
        if let Some((disk, peg)) = airborne.zip(self.pointed_at).filter(|_| self.is_holding())
            && let Some(from) = on_top(disk)
            && self.variant.play(&self.tower, Move { from, to: peg }).is_ok()
        {
            let landing = geometry.locate(Spot::resting(peg, self.tower.height(peg)));
            let radius = geometry.radius(disk);
            ellipse(cr, landing, (radius, radius * geometry.tilt));
            Colour::WHITE.faded(0.25).apply(cr);
            cr.fill_preserve()?;
            Colour::WHITE.faded(0.9).stroke(cr, 0.008 * geometry.spacing)?;
        }
        if let Some(Move { from, to }) = self.hint {
            let height = geometry.foot(from).1 - geometry.pole_height - 0.07 * geometry.spacing;
            let (start, end) = (geometry.foot(from).0, geometry.foot(to).0);
            let bend = ((start + end) / 2.0, height - 0.42 * geometry.spacing);
            arrow(
                cr,
                [(start, height), bend, (end, height)],
                0.026 * geometry.spacing,
                context.palette.good,
            )?;
        }
        Ok(())
    }

    fn is_holding(&self) -> bool {
        self.flight.is_some_and(|flight| flight.to.lift > 0.0)
    }
}

impl Picture for TowerPicture {
    fn paint(&mut self, cr: &Context, context: &PaintContext, now: Duration) -> Drawn {
        let Position { variant, tower, goal } = self.position();
        let (geometry, count) = (self.geometry(context.area), tower.disks());
        let flight = self.flight.filter(|flight| self.is_holding() || !flight.span.is_over(now));
        let airborne = flight.map(|flight| flight.disk);
        if let Some(peg) = self.pointed_at {
            spotlight(cr, context, &geometry, peg)?;
        }
        let parts = self.parts.get((context.clone(), variant, count, goal), || {
            let stand = Sprite::draw(geometry.bounds(), context.scale, |cr| {
                art::stand(cr, context, &geometry, goal)
            })?;
            let disks = (1..=count).map(|size| art::disk(context, &geometry, Disk(size), count));
            Ok(Parts { stand, disks: disks.collect::<Result<_, _>>()? })
        })?;
        let draw_at_rest = |cr: &Context| {
            parts.stand.paint(cr)?;
            variant.pegs().iter().try_for_each(|&peg| {
                let stack = tower.stack(peg).filter(|&disk| Some(disk) != airborne);
                outline::paint(cr, context, &geometry, &tower, (peg, false), &self.outlines)?;
                parts.paint_stack(cr, context, &geometry, peg, stack, self.lit)?;
                outline::paint(cr, context, &geometry, &tower, (peg, true), &self.outlines)
            })
        };
        let key = (
            context.clone(),
            Position { variant, tower, goal },
            airborne,
            self.outlines.clone(),
            self.lit,
        );
        self.at_rest
            .get(key, || Sprite::draw(geometry.bounds(), context.scale, draw_at_rest))?
            .paint(cr)?;
        if let Some(flight) = flight {
            let at = geometry.locate(flight.at(now));
            parts.disks[usize::from(flight.disk.0 - 1)].paint_at(cr, at, 1.0)?;
            let peg = geometry.peg_at(at);
            art::pole(
                cr,
                context,
                &geometry,
                peg,
                geometry.foot(peg).1 - at.1 + geometry.thickness,
            )?;
        }
        self.paint_marks(cr, context, &geometry, airborne)
    }

    fn moving_area(&self, area: Rect, now: Duration) -> Option<Rect> {
        let flight = self.flight.filter(|flight| !flight.span.is_over(now))?;
        let geometry = self.geometry(area);
        let at = geometry.locate(flight.at(now));
        // The nearest pole is drawn again, in front of the disk.
        let (pole, reach) =
            (geometry.foot(geometry.peg_at(at)).0, geometry.radius(flight.disk) + 4.0);
        Some(Rect::new(
            at.0.min(pole) - reach,
            area.y,
            (at.0 - pole).abs() + 2.0 * reach,
            area.height,
        ))
    }
}

impl Parts {
    fn paint_stack(
        &self,
        cr: &Context,
        context: &PaintContext,
        geometry: &Geometry,
        peg: Peg,
        stack: impl Iterator<Item = Disk>,
        lit: Lit,
    ) -> Drawn {
        let (mut level, mut support) = (0, f64::INFINITY);
        for disk in stack {
            let at = geometry.locate(Spot::resting(peg, level));
            // Between disks of nearly one size there is no ledge for a shadow to fall on.
            if support - geometry.radius(disk) > 0.025 * geometry.spacing {
                art::contact_shadow(cr, geometry, at, disk, support)?;
            }
            let is_lit = lit.is_none_or(|(smallest, largest)| (smallest..=largest).contains(&disk));
            let sprite = &self.disks[usize::from(disk.0 - 1)];
            sprite.paint_at(cr, at, 1.0)?;
            if !is_lit {
                sprite.tint_at(cr, at, Colour::hex(0x9e9994).faded(UNLIT))?;
            }
            (level, support) = (level + 1, 0.93 * geometry.radius(disk));
        }
        art::pole(cr, context, geometry, peg, f64::from(level) * geometry.thickness)
    }
}

/// A column of light behind a pole, and a pointer under it.
fn spotlight(cr: &Context, context: &PaintContext, geometry: &Geometry, peg: Peg) -> Drawn {
    let ((x, foot), unit, accent) = (geometry.foot(peg), geometry.spacing, context.accent);
    let column =
        Rect::new(x - 0.48 * unit, foot - geometry.clearance(), 0.96 * unit, geometry.clearance());
    rounded(cr, column, 0.08 * unit);
    accent.faded(0.085).fill(cr)?;
    let under = (x, geometry.stand_front().bottom() + 0.085 * unit);
    rounded(cr, Rect::around(under, 0.3 * unit, (0.022 * unit).max(3.0)), unit);
    accent.fill(cr)
}
