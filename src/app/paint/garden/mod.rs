//! The pavilion's garden, which gains one thing for each star.
//!
//! It is laid out on a grid that runs from -160 to 160 across, and from -110 down to 52.

pub mod landscape;
mod pavilion;
mod things;

use std::time::Duration;

use cairo::Context;
pub use things::Thing;

use super::motion::{Span, ease};
use super::portrait::pen::Pen;
use super::shapes::rounded;
use super::{Cache, Colour, Drawn, PaintContext, Picture, Rect, Sprite, isolated};

const WIDTH: f64 = 316.0;
const HEIGHT: f64 = 162.0;
const BOTTOM: f64 = 52.0;
const NIGHT: Colour = Colour::hex(0x030b2a).faded(0.56);

/// A thing, its place, and its size in tenths. A negative size turns it round.
pub type Placed = (Thing, i16, i16, i8);

/// What the stars of each game bring, in order: lanterns, plants, stones and cranes, and the pond's life.
#[rustfmt::skip]
const PLAN: [&[Placed]; 4] = { use Thing::*; [
    &[
        (LanternPost, -84, 14, 10), (Lantern, -62, -49, 10), (Lantern, 22, -49, 10),
        (StoneLantern, 38, 10, 11), (LanternPost, 122, 14, -10), (SkyLantern, 28, -82, 10),
        (StoneLantern, -112, 42, 13), (SkyLantern, 62, -62, 8), (SkyLantern, -58, -92, 9),
        (Lantern, -47, -68, 7), (Lantern, 7, -68, 7), (SkyLantern, -128, -90, 10),
        (SkyLantern, 96, -56, 6), (SkyLantern, 10, -99, 7), (SkyLantern, -110, -64, 6),
        (SkyLantern, 142, -92, 9), (SkyLantern, -72, -72, 6), (SkyLantern, 46, -50, 5),
    ],
    &[
        (Plum, 126, -2, 10), (Willow, -118, 6, 11), (Peonies, -52, 10, 9),
        (Bamboo, 46, -12, 10), (Irises, -14, 27, 10), (Pine, -78, -14, 9),
        (Peonies, 14, 9, 9), (Maple, -146, -10, 8), (Irises, 140, 38, 12),
        (Pine, 108, -17, 7), (Peonies, -136, 30, 12), (Bamboo, -150, 24, 9),
        (Irises, 44, 20, 8), (Maple, 64, -18, 5), (Peonies, -88, 47, 11),
        (Plum, -98, -18, 5), (Peonies, 146, 18, 10), (Irises, -34, 47, 12),
    ],
    &[
        (Crane, -58, 34, 10), (Bridge, 85, 10, 10), (FlyingCrane, 86, -84, 10),
        (BlackStone, -26, 7, 10), (WhiteStone, -22, 1, 9), (WhiteStone, -32, 13, 10),
        (BlackStone, -40, 19, 11), (Crane, -78, 38, -9), (FlyingCrane, 108, -94, 8),
        (WhiteStone, -43, 26, 11), (BlackStone, -42, 34, 12), (FlyingCrane, 112, -74, 8),
        (WhiteStone, -49, 42, 13), (Crane, 28, 24, 8), (BlackStone, -62, 48, 13),
        (FlyingCrane, 130, -82, 6), (FlyingCrane, 72, -100, 6), (Crane, -100, 26, -7),
        (FlyingCrane, -140, -78, -6), (FlyingCrane, -150, -98, -5), (FlyingCrane, 128, -62, 5),
        (Crane, 108, 0, 6), (FlyingCrane, -40, -102, 5), (FlyingCrane, 148, -72, 4),
        (FlyingCrane, 50, -72, 4), (FlyingCrane, -112, -102, -5), (Crane, -128, 46, -8),
    ],
    &[
        (Fish, 56, 32, 11), (Lotus, 104, 34, 11), (Goldfish, 80, 37, -10),
        (Fish, 14, 38, -10), (Lotus, -6, 37, 10), (Goldfish, 36, 29, 9),
        (Fish, 86, 25, 9), (Lotus, 122, 30, 9), (Goldfish, 38, 41, 9),
        (Lotus, 66, 42, 10), (Fish, 96, 40, -8), (Goldfish, 66, 23, -8),
        (Lotus, 22, 31, 7), (Goldfish, 108, 26, 7), (Lotus, 86, 31, 7),
    ],
]};

/// The stars of each game, in the order of the sidebar.
pub type Stars = Vec<usize>;

#[derive(Default)]
pub struct Garden {
    /// The sky and the land, which are the same for every player.
    backdrop: Cache<PaintContext>,
    /// As it was, and as it is. One fades into the other.
    stages: [(Stars, Cache<(PaintContext, Stars)>); 2],
    growing: Span,
}

impl Garden {
    pub fn grow(&mut self, stars: Stars, growing: Span) {
        self.stages.swap(0, 1);
        (self.stages[1].0, self.growing) = (stars, growing);
    }
}

impl Picture for Garden {
    fn paint(&mut self, cr: &Context, context: &PaintContext, now: Duration) -> Drawn {
        let grown = ease(self.growing.progress(now));
        let draw = || Sprite::draw(context.area, context.scale, |cr| backdrop(cr, context));
        let backdrop = self.backdrop.get(context.clone(), draw)?;
        let stages = self.stages.iter_mut().zip([1.0, grown]).skip(usize::from(grown == 1.0));
        stages.into_iter().try_for_each(|((stars, cache), opacity)| {
            let scene = |cr: &Context| backdrop.paint(cr).and_then(|()| things(cr, context, stars));
            let draw = || Sprite::draw(context.area, context.scale, scene);
            cache.get((context.clone(), stars.clone()), draw)?.paint_at(cr, (0.0, 0.0), opacity)
        })
    }
}

/// Moves to the garden's grid, and gives the part of it that is on show.
fn enter(cr: &Context, area: Rect) -> Rect {
    let unit = (area.height / HEIGHT).min(area.width / WIDTH).max(0.01);
    let (width, height) = (area.width / unit, area.height / unit);
    // Spare height goes mostly to the sky.
    let view = Rect::new(-width / 2.0, BOTTOM + 0.25 * (height - HEIGHT) - height, width, height);
    rounded(cr, area, 12.0);
    cr.clip();
    cr.scale(unit, unit);
    cr.translate(-view.x, -view.y);
    view
}

fn backdrop(cr: &Context, context: &PaintContext) -> Drawn {
    let view = enter(cr, context.area);
    landscape::sky(cr, view, context.palette.is_dark)?;
    by_day_or_night(cr, context, || landscape::land(cr, view))
}

fn things(cr: &Context, context: &PaintContext, stars: &[usize]) -> Drawn {
    enter(cr, context.area);
    let is_night = context.palette.is_dark;
    let earned = PLAN.iter().zip(stars).flat_map(|(things, &stars)| things.iter().take(stars));
    let mut things = Vec::from_iter(earned.copied().chain([(Thing::Pavilion, -20, -5, 8)]));
    // Hanging lanterns are high up, but in front.
    things.sort_by_key(|&(thing, _, y, _)| (thing == Thing::Lantern, y));
    by_day_or_night(cr, context, || {
        things.iter().try_for_each(|&placed| place(cr, placed, Thing::paint))
    })?;
    things.iter().filter(|_| is_night).try_for_each(|&placed| place(cr, placed, Thing::shine))
}

/// In a dark window, all that `draw` paints is in moonlight.
pub fn by_day_or_night(
    cr: &Context,
    context: &PaintContext,
    draw: impl FnOnce() -> Drawn,
) -> Drawn {
    if !context.palette.is_dark {
        return draw();
    }
    cr.push_group();
    draw()?;
    cr.set_operator(cairo::Operator::Atop);
    NIGHT.apply(cr);
    cr.paint()?;
    cr.pop_group_to_source()?;
    cr.paint()
}

pub fn place(cr: &Context, (thing, x, y, size): Placed, draw: fn(Thing, Pen) -> Drawn) -> Drawn {
    isolated(cr, || {
        cr.translate(x.into(), y.into());
        cr.scale(f64::from(size) / 10.0, f64::from(size.abs()) / 10.0);
        draw(thing, Pen(cr))
    })
}

/// How many stars of each game bring something.
#[cfg(test)]
pub fn room() -> [usize; 4] {
    PLAN.map(<[Placed]>::len)
}
