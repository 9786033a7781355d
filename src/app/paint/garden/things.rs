//! What a garden can gain. Each is drawn about the place where it stands, floats or flies.

use crate::paint::portrait::pen::{INK, Pen};
use crate::paint::shapes::glow;
use crate::paint::wood::scatter;
use crate::paint::{Colour, Drawn};

pub const CINNABAR: Colour = Colour::hex(0xc63a28);
pub const STONE: Colour = Colour::hex(0xc9bda8);
const BARK: Colour = Colour::hex(0x6b4630);
const LEAF: Colour = Colour::hex(0x4f9a4a);
const FEATHER: Colour = Colour::hex(0xfffdf8);
const FLAME: Colour = Colour::hex(0xffd36b);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Pavilion,
    Lantern,
    LanternPost,
    StoneLantern,
    SkyLantern,
    Willow,
    Plum,
    Maple,
    Pine,
    Bamboo,
    Peonies,
    Irises,
    Bridge,
    BlackStone,
    WhiteStone,
    Crane,
    FlyingCrane,
    Fish,
    Goldfish,
    Lotus,
}

impl Thing {
    pub fn paint(self, pen: Pen) -> Drawn {
        match self {
            Self::Pavilion => super::pavilion::paint(pen.0),
            Self::Lantern => lantern(pen),
            Self::LanternPost => lantern_post(pen),
            Self::StoneLantern => stone_lantern(pen),
            Self::SkyLantern => sky_lantern(pen),
            Self::Willow => willow(pen),
            Self::Plum => tree(pen, Colour::hex(0xf7a8c0), 1),
            Self::Maple => tree(pen, Colour::hex(0xe8682f), 300),
            Self::Pine => pine(pen),
            Self::Bamboo => bamboo(pen),
            Self::Peonies => peonies(pen),
            Self::Irises => irises(pen),
            Self::Bridge => bridge(pen),
            Self::BlackStone => stepping_stone(pen, Colour::hex(0x3a3b42)),
            Self::WhiteStone => stepping_stone(pen, Colour::hex(0xf6f3ec)),
            Self::Crane => crane(pen),
            Self::FlyingCrane => flying_crane(pen),
            Self::Fish => fish(pen, FEATHER, Colour::hex(0xe8502a)),
            Self::Goldfish => fish(pen, Colour::hex(0xf5a623), FEATHER),
            Self::Lotus => lotus(pen),
        }
    }

    /// What it adds by night, after all else has been darkened.
    pub fn shine(self, pen: Pen) -> Drawn {
        let halo = |at, radius: f64| glow(pen.0, at, (radius, radius), 0.05, FLAME.faded(0.5));
        match self {
            Self::Pavilion => halo((0.0, -28.0), 30.0),
            Self::Lantern => halo((0.0, 7.0), 16.0).and_then(|()| lantern(pen)),
            Self::LanternPost => pen.turned((8.0, -29.0), 0.0, || Self::Lantern.shine(pen)),
            Self::StoneLantern => halo((0.0, -11.5), 12.0).and_then(|()| window(pen)),
            Self::SkyLantern => halo((0.0, 0.0), 13.0).and_then(|()| sky_lantern(pen)),
            _ => Ok(()),
        }
    }
}

fn shade(pen: Pen, width: f64) -> Drawn {
    glow(pen.0, (0.15 * width, 0.0), (width, 0.2 * width), 0.3, Colour::hex(0x1e4020).faded(0.35))
}

/// It hangs from the origin.
fn lantern(pen: Pen) -> Drawn {
    pen.curve([(0.0, 0.0), (0.0, 8.0), (0.0, 15.0)], 0.6, FLAME.shaded(0.25))?;
    pen.patch(&[(-1.6, 2.9), (1.6, 2.9), (1.6, 11.1), (-1.6, 11.1)], 0.6, FLAME.shaded(0.1))?;
    pen.ball((0.0, 7.0), (4.8, 3.9), Colour::hex(0xee4428))?;
    pen.both_sides(|| pen.curve([(0.8, 3.3), (4.0, 7.0), (0.8, 10.7)], 0.3, FLAME.faded(0.8)))
}

fn lantern_post(pen: Pen) -> Drawn {
    shade(pen, 5.0)?;
    pen.curve([(0.0, 0.0), (0.0, -15.0), (0.0, -31.0)], 1.5, BARK)?;
    pen.curve([(-2.0, -28.5), (4.0, -28.0), (10.5, -30.0)], 1.2, BARK)?;
    pen.turned((8.0, -29.0), 0.0, || lantern(pen))
}

fn window(pen: Pen) -> Drawn {
    pen.patch(&[(-1.3, -12.8), (1.3, -12.8), (1.3, -10.2), (-1.3, -10.2)], 0.4, FLAME)
}

fn stone_lantern(pen: Pen) -> Drawn {
    let block = |reach: f64, top: f64, foot: f64, colour| {
        pen.patch(&[(-reach, top), (reach, top), (reach, foot), (-reach, foot)], 0.8, colour)
    };
    shade(pen, 7.0)?;
    block(1.3, -8.0, 0.0, STONE.shaded(0.15))?;
    block(3.6, -1.2, 0.0, STONE)?;
    block(2.6, -14.0, -9.0, STONE.lit(0.3))?;
    block(4.0, -8.6, -7.8, STONE)?;
    window(pen)?;
    let roof = [
        ((-2.0, -15.5), (0.0, -19.0)),
        ((2.0, -15.5), (7.0, -15.0)),
        ((0.0, -12.5), (-7.0, -15.0)),
    ];
    pen.leaf((-7.0, -15.0), &roof, STONE.shaded(0.3))?;
    pen.ball((0.0, -19.4), (1.2, 1.2), STONE)
}

fn sky_lantern(pen: Pen) -> Drawn {
    let sides = [((-5.6, -5.5), (0.0, -5.5)), ((5.6, -5.5), (2.3, 4.0)), ((0.0, 5.0), (-2.3, 4.0))];
    pen.leaf((-2.3, 4.0), &sides, Colour::hex(0xf57c32))?;
    glow(pen.0, (0.0, 1.6), (3.2, 4.4), 0.25, FLAME.lit(0.4))
}

/// Dabs of leaves or blossom in a cloud, darker below and lighter towards the sun.
fn crown(pen: Pen, (x, y): (f64, f64), radii: (f64, f64), colour: Colour, seed: u32) -> Drawn {
    pen.spot((x, y), (0.85 * radii.0, 0.85 * radii.1), colour.shaded(0.18))?;
    (seed..seed + 44).try_for_each(|dab| {
        let (angle, reach) =
            (std::f64::consts::TAU * scatter(3 * dab), scatter(3 * dab + 1).sqrt());
        let (across, down) = (reach * angle.cos(), reach * angle.sin());
        let (light, size) =
            (-0.2 * (across + 1.4 * down), radii.1 * (0.2 + 0.16 * scatter(3 * dab + 2)));
        let colour = if light > 0.0 { colour.lit(light) } else { colour.shaded(-0.45 * light) };
        pen.spot((x + across * radii.0, y + down * radii.1), (1.2 * size, size), colour)
    })
}

fn trunk(pen: Pen, lean: f64, height: f64) -> Drawn {
    shade(pen, 18.0)?;
    let sides = [
        ((lean - 2.0, -0.4 * height), (-0.8, -height)),
        ((0.0, -height), (0.8, -height)),
        ((lean + 2.0, -0.4 * height), (3.2, 0.0)),
    ];
    pen.leaf((-3.2, 0.0), &sides, BARK)
}

fn tree(pen: Pen, colour: Colour, seed: u32) -> Drawn {
    trunk(pen, 4.0, 32.0)?;
    pen.curve([(1.5, -13.0), (-5.0, -17.0), (-13.0, -26.0)], 1.9, BARK)?;
    pen.curve([(2.0, -17.0), (9.0, -20.0), (13.0, -28.0)], 1.7, BARK)?;
    crown(pen, (12.0, -30.0), (11.0, 7.0), colour, seed)?;
    crown(pen, (-13.0, -28.0), (11.0, 7.0), colour, seed + 50)?;
    crown(pen, (-1.0, -39.0), (14.0, 8.5), colour, seed + 100)
}

fn willow(pen: Pen) -> Drawn {
    let green = Colour::hex(0x8fbf4f);
    trunk(pen, -5.0, 42.0)?;
    crown(pen, (0.0, -44.0), (16.0, 7.5), green.shaded(0.08), 7)?;
    (0..46).try_for_each(|strand| {
        let side = 2.0 * f64::from(strand) / 45.0 - 1.0;
        let (top, tip) = (-50.0 + 6.0 * scatter(strand), -6.0 - 20.0 * scatter(strand + 60));
        let colour = green.lit(0.15 - 0.15 * side).shaded(0.2 * scatter(strand + 99));
        pen.curve(
            [
                (7.0 * side, top),
                (27.0 * side, top - 2.0),
                (25.0 * side + 1.5, tip - 8.0 * (1.0 - side.abs())),
            ],
            1.1,
            colour,
        )
    })
}

fn pine(pen: Pen) -> Drawn {
    trunk(pen, -6.0, 44.0)?;
    [(-11.0, -21.0, 11.0), (10.0, -28.0, 12.0), (-8.0, -36.0, 11.0), (2.0, -45.0, 10.0)]
        .into_iter()
        .try_for_each(|(x, y, reach): (f64, f64, f64)| {
            pen.curve([(-2.5, y + 6.0), (0.5 * x, y + 5.0), (x, y + 1.0)], 1.4, BARK)?;
            crown(pen, (x, y), (reach, 3.8), Colour::hex(0x2f7a55), -y as u32)
        })
}

fn bamboo(pen: Pen) -> Drawn {
    shade(pen, 11.0)?;
    (0..5).try_for_each(|cane: u32| {
        let (x, height) = (3.2 * (f64::from(cane) - 2.0), 32.0 + 14.0 * scatter(cane + 4));
        let green = Colour::hex(0x6fae4a).shaded(0.25 * scatter(cane));
        pen.curve([(x, 0.0), (x, -0.6 * height), (1.7 * x, -height)], 1.2, green)?;
        (0..10).try_for_each(|leaf: u32| {
            let up = 0.45 + 0.06 * f64::from(leaf);
            let turn = if leaf.is_multiple_of(2) { -15.0 } else { 150.0 }
                + 50.0 * scatter(9 * cane + leaf);
            pen.turned((x * (1.0 + 0.7 * up * up), -up * height), turn, || {
                let sides = [((3.0, -1.7), (8.0, 0.0)), ((3.0, 1.7), (0.0, 0.0))];
                pen.leaf((0.0, 0.0), &sides, green.lit(0.2 * scatter(leaf)))
            })
        })
    })
}

fn peonies(pen: Pen) -> Drawn {
    shade(pen, 10.0)?;
    crown(pen, (0.0, -4.0), (8.0, 4.0), LEAF, 20)?;
    [(-5.5, -4.5), (0.0, -7.0), (5.0, -4.8), (-0.5, -2.6)].into_iter().try_for_each(|at| {
        pen.ball(at, (2.1, 1.8), Colour::hex(0xf0709a))?;
        pen.spot(at, (0.6, 0.5), FLAME)
    })
}

fn irises(pen: Pen) -> Drawn {
    (-3..=3).try_for_each(|blade: i32| {
        let (x, height) = (f64::from(blade), 8.0 + 4.0 * scatter(blade.unsigned_abs() + 2));
        pen.curve(
            [(0.7 * x, 0.0), (0.8 * x, -0.6 * height), (1.9 * x, -height)],
            0.8,
            LEAF.shaded(0.1),
        )?;
        let bloom = || pen.ball((1.9 * x, -height), (1.5, 1.9), Colour::hex(0x7d62d6));
        if blade % 2 == 0 { bloom() } else { Ok(()) }
    })
}

fn bridge(pen: Pen) -> Drawn {
    let deck = |x: f64| -13.0 * (1.0 - (x / 30.0).powi(2));
    let sides = [
        ((0.0, -26.0), (30.0, 0.0)),
        ((26.0, 1.0), (19.0, 1.0)),
        ((0.0, -17.0), (-19.0, 1.0)),
        ((-26.0, 1.0), (-30.0, 0.0)),
    ];
    glow(pen.0, (0.0, -1.0), (33.0, 5.0), 0.5, Colour::hex(0x123a4a).faded(0.22))?;
    pen.leaf((-30.0, 0.0), &sides, STONE.lit(0.35))?;
    pen.curve([(-19.0, 0.6), (0.0, -17.0), (19.0, 0.6)], 1.2, STONE.shaded(0.2))?;
    for (lift, width) in [(0.0, 1.6), (3.2, 0.6), (6.0, 1.1)] {
        pen.curve(
            [(-29.0, -1.0 - lift), (0.0, -25.0 - lift), (29.0, -1.0 - lift)],
            width,
            CINNABAR,
        )?;
    }
    (-3..=3).map(|post| 9.5 * f64::from(post)).try_for_each(|x| {
        pen.curve(
            [(x, deck(x)), (x, deck(x) - 4.0), (x, deck(x) - 7.4)],
            1.4,
            CINNABAR.shaded(0.1),
        )?;
        pen.ball((x, deck(x) - 8.2), (1.1, 1.1), FLAME)
    })
}

fn stepping_stone(pen: Pen, colour: Colour) -> Drawn {
    shade(pen, 8.0)?;
    pen.ball((0.0, -1.0), (5.6, 2.3), colour)
}

fn crane(pen: Pen) -> Drawn {
    shade(pen, 7.0)?;
    pen.curve([(0.0, 0.0), (0.6, -6.0), (0.0, -12.0)], 0.6, INK)?;
    pen.curve([(2.6, 0.0), (3.0, -6.0), (1.4, -12.0)], 0.6, INK)?;
    pen.leaf((3.0, -17.0), &[((11.0, -16.0), (11.0, -9.0)), ((7.0, -12.0), (3.0, -12.0))], INK)?;
    pen.turned((0.5, -14.5), 16.0, || pen.ball((0.0, 0.0), (7.0, 3.7), FEATHER))?;
    pen.curve([(-4.5, -16.0), (-8.0, -18.5), (-6.0, -22.0)], 2.0, FEATHER)?;
    pen.curve([(-6.2, -21.5), (-4.4, -24.5), (-5.8, -27.0)], 1.5, INK)?;
    pen.patch(&[(-7.4, -28.0), (-12.4, -26.6), (-7.4, -27.2)], 0.3, FLAME.shaded(0.3))?;
    pen.spot((-6.3, -27.6), (1.8, 1.4), FEATHER)?;
    pen.spot((-6.5, -28.7), (1.1, 0.6), CINNABAR)?;
    pen.spot((-6.9, -27.6), (0.3, 0.3), INK)
}

fn flying_crane(pen: Pen) -> Drawn {
    pen.curve([(4.0, 0.5), (9.0, 1.4), (13.0, 2.0)], 0.5, INK)?;
    pen.leaf(
        (-2.0, 0.0),
        &[((-4.0, -7.0), (0.0, -11.0)), ((3.0, -5.0), (2.0, 0.0))],
        FEATHER.shaded(0.14),
    )?;
    pen.leaf((-1.0, 0.0), &[((2.0, -8.0), (10.5, -10.0)), ((7.5, -3.0), (4.0, 0.0))], INK)?;
    pen.leaf((-2.5, 0.0), &[((0.0, -8.5), (9.5, -10.0)), ((4.5, -4.0), (2.5, 0.0))], FEATHER)?;
    pen.curve([(-3.0, 0.0), (-7.0, -0.2), (-10.0, -1.0)], 1.0, INK)?;
    pen.spot((0.5, 0.2), (5.0, 1.7), FEATHER)?;
    pen.curve([(-11.0, -1.1), (-12.5, -1.1), (-14.0, -1.0)], 0.4, FLAME.shaded(0.3))?;
    pen.spot((-10.5, -1.1), (1.2, 0.9), FEATHER)?;
    pen.spot((-10.6, -1.8), (0.7, 0.4), CINNABAR)
}

fn fish(pen: Pen, body: Colour, patches: Colour) -> Drawn {
    let tail = [((7.5, -2.6), (9.6, -2.4)), ((8.0, -0.4), (9.4, 1.6)), ((7.0, 1.0), (4.5, -0.3))];
    pen.leaf((4.5, -0.3), &tail, body.faded(0.8))?;
    for side in [-1.0, 1.0] {
        pen.turned((-1.6, 2.0 * side), 40.0 * side, || {
            pen.spot((0.0, 0.0), (1.7, 0.7), body.faded(0.75))
        })?;
    }
    pen.leaf((-6.4, 0.0), &[((-5.0, -3.8), (6.0, -0.4)), ((-5.0, 4.0), (-6.4, 0.0))], body)?;
    pen.spot((-3.4, -0.2), (1.5, 1.1), patches)?;
    pen.spot((0.6, 0.0), (1.4, 0.8), patches)?;
    pen.spot((-5.0, 0.6), (0.3, 0.3), INK)
}

fn lotus(pen: Pen) -> Drawn {
    pen.ball((5.0, 1.0), (4.6, 1.5), LEAF.shaded(0.1))?;
    pen.ball((-1.0, 0.4), (5.8, 1.9), LEAF.lit(0.1))?;
    [-62.0, 62.0, -32.0, 32.0, 0.0].into_iter().try_for_each(|turn: f64| {
        let petal = Colour::hex(0xf58fb0).lit(0.55 - turn.abs() / 120.0);
        let sides = [((-2.6, -2.8), (0.0, -5.6)), ((2.6, -2.8), (0.0, 0.0))];
        pen.turned((-1.0, 0.0), turn, || pen.leaf((0.0, 0.0), &sides, petal))
    })
}
