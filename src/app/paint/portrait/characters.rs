//! The creatures of the garden, who stand for the computer's levels.

use std::time::Duration;

use cairo::Context;

use super::on_disc;
use super::pen::{INK, Pen};
use crate::paint::{Colour, Drawn, PaintContext, Picture};

const BLUSH: Colour = Colour::hex(0xf29aa6).faded(0.65);
const RED: Colour = Colour::hex(0xd23a2a);
const GOLD: Colour = Colour::hex(0xf5b52e);

/// From the gentlest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    Duckling,
    Snail,
    Carp,
    Turtle,
    Crane,
    Dragon,
}

impl Picture for Character {
    fn paint(&mut self, cr: &Context, context: &PaintContext, _: Duration) -> Drawn {
        let (backdrop, face): (_, fn(Pen) -> Drawn) = match self {
            Self::Duckling => (0x9fd8e8, duckling),
            Self::Snail => (0xb9dd8e, snail),
            Self::Carp => (0x5fb4c9, carp),
            Self::Turtle => (0xf3d48a, turtle),
            Self::Crane => (0x86a9d8, crane),
            Self::Dragon => (0xf0a868, dragon),
        };
        on_disc(cr, context, Colour::hex(backdrop), face)
    }
}

fn duckling(pen: Pen) -> Drawn {
    let (down, bill) = (Colour::hex(0xffdb4d), Colour::hex(0xf28a22));
    pen.ball((0.0, 52.0), (33.0, 27.0), down.shaded(0.06))?;
    for (x, lean) in [(-4.0, -9.0), (0.0, 0.0), (4.0, 9.0)] {
        pen.curve([(x, -24.0), (x, -33.0), (x + lean, -37.0)], 3.6, down.shaded(0.05))?;
    }
    pen.ball((0.0, 3.0), (32.0, 30.0), down)?;
    pen.eyes(13.5, -2.0, 4.0)?;
    pen.both_sides(|| pen.spot((22.0, 10.0), (5.0, 3.4), BLUSH))?;
    pen.spot((0.0, 17.0), (10.0, 5.0), bill.shaded(0.2))?;
    pen.ball((0.0, 12.5), (14.0, 6.0), bill)
}

fn snail(pen: Pen) -> Drawn {
    let (body, shell) = (Colour::hex(0xf6dcae), Colour::hex(0xc9703a));
    pen.patch(&[(-22.0, 30.0), (36.0, 30.0), (-22.0, 22.0)], 9.0, body.shaded(0.08))?;
    pen.ball((13.0, 5.0), (25.0, 25.0), shell)?;
    for turn in (0..60).map(|step| f64::from(step) / 4.6) {
        let radius = 1.0 + 1.5 * turn;
        let at = (13.0 + radius * turn.cos(), 5.0 + radius * turn.sin());
        pen.0.line_to(at.0, at.1);
    }
    shell.shaded(0.4).stroke(pen.0, 2.0)?;
    pen.curve([(-17.0, 27.0), (-23.0, 15.0), (-22.0, 0.0)], 17.0, body)?;
    for (foot, tip) in [(-26.0, -30.0), (-17.0, -13.0)] {
        pen.curve([(foot, -10.0), (foot, -20.0), (tip, -26.0)], 2.6, body.shaded(0.12))?;
        pen.ball((tip, -27.0), (3.4, 3.4), shell)?;
    }
    pen.ball((-21.5, -2.0), (15.0, 14.0), body)?;
    pen.turned((-21.5, 0.0), 0.0, || {
        pen.eyes(5.8, -4.0, 2.6)?;
        pen.both_sides(|| pen.spot((9.5, 2.0), (2.8, 2.0), BLUSH))?;
        pen.curve([(-4.0, 3.0), (0.0, 7.5), (4.0, 3.0)], 1.5, INK)
    })
}

fn carp(pen: Pen) -> Drawn {
    let (white, orange) = (Colour::hex(0xfff6ec), Colour::hex(0xf0662a));
    let tail =
        [((30.0, -16.0), (43.0, -17.0)), ((35.0, 3.0), (43.0, 22.0)), ((30.0, 21.0), (20.0, 4.0))];
    pen.leaf((20.0, 4.0), &tail, orange.lit(0.2))?;
    pen.leaf(
        (-12.0, -16.0),
        &[((2.0, -36.0), (18.0, -24.0)), ((12.0, -16.0), (14.0, -8.0))],
        orange,
    )?;
    pen.ball((-6.0, 4.0), (33.0, 23.0), white)?;
    pen.spot((-13.0, -11.0), (13.0, 7.0), orange)?;
    pen.turned((12.0, 1.0), 15.0, || pen.spot((0.0, 0.0), (10.0, 13.0), orange))?;
    pen.leaf((-6.0, 14.0), &[((-4.0, 34.0), (10.0, 32.0)), ((6.0, 18.0), (-6.0, 14.0))], GOLD)?;
    pen.eye((-22.0, 1.0), 4.2)?;
    pen.spot((-18.0, 11.0), (4.4, 3.0), BLUSH)?;
    pen.curve([(-37.0, 10.0), (-32.0, 15.0), (-27.0, 12.0)], 1.7, INK)?;
    pen.spot((-33.0, -20.0), (3.4, 3.4), Colour::WHITE.faded(0.7))?;
    pen.spot((-25.0, -31.0), (2.4, 2.4), Colour::WHITE.faded(0.7))
}

fn turtle(pen: Pen) -> Drawn {
    let (skin, shell) = (Colour::hex(0x9ccb6a), Colour::hex(0x5d7f3a));
    pen.ball((0.0, 34.0), (47.0, 38.0), shell)?;
    pen.both_sides(|| {
        pen.patch(&[(27.0, 12.0), (37.0, 20.0), (38.0, 31.0), (27.0, 29.0)], 3.0, shell.lit(0.25))
    })?;
    pen.ball((0.0, 48.0), (23.0, 26.0), Colour::hex(0xefdc9a))?;
    pen.ball((0.0, -2.0), (27.0, 27.0), skin)?;
    pen.eyes(11.0, -4.0, 3.4)?;
    pen.both_sides(|| {
        crate::paint::shapes::circle(pen.0, (11.0, -4.0), 8.4);
        INK.stroke(pen.0, 1.5)?;
        pen.curve([(6.0, -16.0), (13.0, -20.0), (20.0, -14.0)], 3.0, Colour::WHITE)
    })?;
    pen.curve([(-2.6, -5.0), (0.0, -7.0), (2.6, -5.0)], 1.5, INK)?;
    pen.curve([(-10.0, 11.0), (0.0, 19.0), (10.0, 11.0)], 1.9, INK)
}

fn crane(pen: Pen) -> Drawn {
    let (white, black) = (Colour::hex(0xfdfbf6), Colour::hex(0x2e2f38));
    pen.ball((22.0, 50.0), (36.0, 22.0), white)?;
    pen.curve([(8.0, 42.0), (-2.0, 28.0), (7.0, 12.0)], 16.0, white)?;
    pen.curve([(5.0, 17.0), (13.0, 4.0), (9.0, -8.0)], 15.0, black)?;
    pen.patch(&[(-8.0, -16.0), (-43.0, -4.0), (-7.0, -6.0)], 2.0, GOLD.shaded(0.12))?;
    pen.ball((6.0, -14.0), (18.0, 16.0), white)?;
    pen.turned((3.0, -26.0), -10.0, || pen.ball((0.0, 0.0), (11.0, 5.6), RED))?;
    pen.spot((9.0, -6.0), (4.0, 2.6), BLUSH)?;
    pen.eye((1.0, -13.5), 3.3)
}

fn dragon(pen: Pen) -> Drawn {
    let (scales, pale) = (Colour::hex(0x1f9c86), Colour::hex(0xbfe8c8));
    pen.ball((0.0, 54.0), (26.0, 28.0), scales.shaded(0.15))?;
    pen.both_sides(|| {
        pen.patch(
            &[
                (20.0, -12.0),
                (41.0, -12.0),
                (31.0, -1.0),
                (42.0, 7.0),
                (29.0, 12.0),
                (35.0, 24.0),
                (16.0, 20.0),
            ],
            2.5,
            RED,
        )?;
        pen.curve([(11.0, -18.0), (14.0, -32.0), (21.0, -39.0)], 5.0, GOLD.lit(0.3))?;
        pen.curve([(14.0, -27.0), (21.0, -27.0), (26.0, -29.0)], 3.8, GOLD.lit(0.3))
    })?;
    pen.ball((0.0, 1.0), (28.0, 26.0), scales)?;
    pen.ball((0.0, 18.0), (21.0, 14.0), pale)?;
    pen.both_sides(|| {
        pen.spot((12.0, -4.0), (6.8, 7.0), Colour::WHITE)?;
        pen.curve([(6.0, -13.0), (13.0, -18.0), (21.0, -13.0)], 3.0, GOLD)?;
        pen.spot((6.5, 12.0), (2.2, 1.8), scales.shaded(0.5))?;
        pen.curve([(17.0, 16.0), (36.0, 14.0), (30.0, 34.0)], 1.8, GOLD.lit(0.2))
    })?;
    pen.eyes(11.4, -3.6, 3.7)?;
    pen.curve([(-10.0, 21.0), (0.0, 29.0), (10.0, 21.0)], 1.9, INK)
}
