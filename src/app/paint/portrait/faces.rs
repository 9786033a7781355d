//! The twelve faces, on a grid 100 across with the origin in the middle.

use super::Animal;
use super::pen::{INK, Pen};
use crate::paint::{Colour, Drawn};

const CREAM: Colour = Colour::hex(0xfff6e8);
const PINK: Colour = Colour::hex(0xf29aa6);
const GOLD: Colour = Colour::hex(0xf5a623);

pub fn paint(pen: Pen, animal: Animal) -> Drawn {
    let face = match animal {
        Animal::Panda => panda,
        Animal::Fox => fox,
        Animal::Cat => cat,
        Animal::Rabbit => rabbit,
        Animal::Frog => frog,
        Animal::Owl => owl,
        Animal::Tiger => tiger,
        Animal::Pig => pig,
        Animal::Monkey => monkey,
        Animal::Penguin => penguin,
        Animal::Dog => dog,
        Animal::Mouse => mouse,
    };
    face(pen)
}

/// Nothing, a scarf, a bow or beads, so that two of one animal differ by more than colour.
pub fn neckwear(pen: Pen, variant: usize) -> Drawn {
    match variant % 4 {
        1 => {
            let red = Colour::hex(0xd23a2a);
            pen.curve([(-25.0, 33.0), (0.0, 47.0), (25.0, 33.0)], 9.0, red)?;
            pen.curve([(14.0, 40.0), (19.0, 44.0), (18.0, 52.0)], 8.0, red.shaded(0.18))
        }
        2 => {
            let blue = Colour::hex(0x2457b8);
            pen.both_sides(|| pen.patch(&[(0.0, 40.0), (14.0, 34.0), (14.0, 46.0)], 3.0, blue))?;
            pen.ball((0.0, 40.0), (4.0, 4.0), blue.lit(0.25))
        }
        3 => (-3..=3).map(f64::from).try_for_each(|bead| {
            pen.ball((7.5 * bead, 42.0 - 0.8 * bead * bead), (4.2, 4.2), Colour::hex(0xf2c230))
        }),
        _ => Ok(()),
    }
}

fn shoulders(pen: Pen, colour: Colour) -> Drawn {
    pen.ball((0.0, 56.0), (29.0, 28.0), colour.shaded(0.1))
}

fn cheeks(pen: Pen, across: f64, y: f64) -> Drawn {
    pen.both_sides(|| pen.spot((across, y), (5.0, 3.4), PINK.faded(0.6)))
}

/// A nose with the mouth under it.
fn snout(pen: Pen, y: f64, colour: Colour) -> Drawn {
    pen.both_sides(|| pen.curve([(0.0, y + 3.0), (1.5, y + 10.0), (7.5, y + 6.5)], 1.7, INK))?;
    pen.patch(&[(-3.0, y - 1.0), (3.0, y - 1.0), (0.0, y + 2.0)], 3.2, colour)
}

fn whiskers(pen: Pen, y: f64) -> Drawn {
    pen.both_sides(|| {
        pen.curve([(20.0, y), (31.0, y - 3.0), (41.0, y - 2.0)], 1.1, INK.faded(0.6))?;
        pen.curve([(20.0, y + 4.0), (31.0, y + 4.0), (39.0, y + 8.0)], 1.1, INK.faded(0.6))
    })
}

fn panda(pen: Pen) -> Drawn {
    let black = Colour::hex(0x34313a);
    shoulders(pen, black)?;
    pen.both_sides(|| pen.spot((24.0, -21.0), (11.5, 11.5), black))?;
    pen.ball((0.0, 5.0), (35.0, 30.0), Colour::WHITE)?;
    pen.both_sides(|| pen.turned((14.5, 3.0), -28.0, || pen.spot((0.0, 0.0), (8.0, 11.0), black)))?;
    pen.both_sides(|| pen.spot((13.0, 1.5), (4.2, 4.6), Colour::WHITE))?;
    pen.eyes(12.6, 1.8, 2.9)?;
    cheeks(pen, 24.0, 18.0)?;
    snout(pen, 15.0, INK)
}

fn fox(pen: Pen) -> Drawn {
    let fur = Colour::hex(0xee7a2c);
    shoulders(pen, fur)?;
    pen.both_sides(|| {
        pen.patch(&[(10.0, -17.0), (28.0, -36.0), (30.0, -6.0)], 5.0, fur.shaded(0.08))?;
        pen.patch(&[(17.0, -17.0), (26.5, -28.0), (27.0, -11.0)], 2.0, Colour::hex(0x5b3325))
    })?;
    pen.ball((0.0, 2.0), (33.0, 25.0), fur)?;
    pen.both_sides(|| {
        let sides = [((10.0, 2.0), (40.0, 6.0)), ((30.0, 28.0), (-0.3, 34.0))];
        pen.leaf((-0.3, 24.0), &sides, CREAM)
    })?;
    pen.eyes(14.0, 2.0, 3.7)?;
    pen.ball((0.0, 24.0), (5.0, 3.8), INK)
}

fn cat(pen: Pen) -> Drawn {
    let fur = Colour::hex(0x9299a8);
    shoulders(pen, fur)?;
    pen.both_sides(|| {
        pen.patch(&[(10.0, -19.0), (27.0, -33.0), (30.0, -7.0)], 5.0, fur.shaded(0.06))?;
        pen.patch(&[(17.0, -19.0), (25.5, -26.5), (27.0, -13.0)], 2.0, PINK)
    })?;
    pen.ball((0.0, 6.0), (35.0, 28.0), fur)?;
    for x in [-7.0, 0.0, 7.0] {
        pen.curve([(x, -19.5), (x, -15.0), (0.8 * x, -11.0)], 3.0, fur.shaded(0.35))?;
    }
    pen.spot((0.0, 19.0), (14.0, 10.0), CREAM)?;
    pen.eyes(14.5, 3.0, 4.2)?;
    whiskers(pen, 14.0)?;
    snout(pen, 13.0, PINK.shaded(0.1))
}

fn rabbit(pen: Pen) -> Drawn {
    let fur = Colour::hex(0xfdf7f2);
    shoulders(pen, fur)?;
    pen.both_sides(|| {
        pen.turned((13.0, -24.0), 10.0, || {
            pen.ball((0.0, 0.0), (8.5, 21.0), fur)?;
            pen.spot((0.0, 0.0), (4.0, 15.0), PINK)
        })
    })?;
    pen.ball((0.0, 12.0), (29.0, 24.0), fur)?;
    pen.eyes(12.0, 8.0, 3.5)?;
    cheeks(pen, 19.0, 18.0)?;
    snout(pen, 16.0, PINK.shaded(0.1))
}

fn frog(pen: Pen) -> Drawn {
    let skin = Colour::hex(0x5cb544);
    shoulders(pen, skin)?;
    pen.both_sides(|| pen.spot((19.0, -16.0), (14.0, 14.0), skin.lit(0.1)))?;
    pen.ball((0.0, 9.0), (38.0, 26.0), skin)?;
    pen.both_sides(|| pen.spot((19.0, -16.0), (9.5, 9.5), Colour::WHITE))?;
    pen.eyes(18.0, -15.5, 5.0)?;
    pen.both_sides(|| pen.spot((4.0, 2.0), (1.3, 1.3), skin.shaded(0.6)))?;
    cheeks(pen, 28.0, 14.0)?;
    pen.curve([(-20.0, 11.0), (0.0, 29.0), (20.0, 11.0)], 2.4, INK)
}

fn owl(pen: Pen) -> Drawn {
    let feathers = Colour::hex(0x9a6a44);
    pen.ball((0.0, 40.0), (35.0, 38.0), feathers.shaded(0.1))?;
    pen.spot((0.0, 50.0), (20.0, 22.0), CREAM.shaded(0.08))?;
    pen.both_sides(|| pen.patch(&[(10.0, -22.0), (30.0, -32.0), (30.0, -8.0)], 3.0, feathers))?;
    pen.ball((0.0, 1.0), (36.0, 29.0), feathers)?;
    pen.both_sides(|| pen.spot((14.5, 1.0), (15.5, 16.0), CREAM))?;
    pen.both_sides(|| pen.spot((14.0, 1.0), (9.5, 9.5), GOLD.lit(0.25)))?;
    pen.eyes(14.0, 1.0, 5.8)?;
    pen.patch(&[(-3.5, 12.0), (3.5, 12.0), (0.0, 21.0)], 2.5, GOLD.shaded(0.12))
}

fn tiger(pen: Pen) -> Drawn {
    let (fur, stripe) = (Colour::hex(0xf7a62b), Colour::hex(0x4a2c1c));
    shoulders(pen, fur)?;
    pen.both_sides(|| {
        pen.spot((24.0, -21.0), (11.0, 11.0), fur.shaded(0.1))?;
        pen.spot((24.0, -21.0), (6.0, 6.0), CREAM)
    })?;
    pen.ball((0.0, 5.0), (36.0, 30.0), fur)?;
    // The mark of a tiger's brow, 王.
    for (y, reach) in [(-19.0, 7.0), (-13.5, 5.5), (-8.0, 7.5)] {
        pen.curve([(-reach, y), (0.0, y - 1.0), (reach, y)], 2.5, stripe)?;
    }
    pen.curve([(0.0, -19.0), (0.0, -14.0), (0.0, -9.0)], 2.5, stripe)?;
    pen.both_sides(|| {
        pen.patch(&[(34.5, -1.0), (25.0, 3.0), (35.0, 4.0)], 1.0, stripe)?;
        pen.patch(&[(34.5, 10.0), (25.0, 12.0), (33.0, 15.0)], 1.0, stripe)
    })?;
    pen.spot((0.0, 20.0), (16.0, 11.5), CREAM)?;
    pen.eyes(15.0, 3.0, 3.8)?;
    snout(pen, 14.0, stripe)
}

fn pig(pen: Pen) -> Drawn {
    let skin = Colour::hex(0xf9b3bd);
    shoulders(pen, skin)?;
    pen.both_sides(|| {
        pen.patch(&[(13.0, -21.0), (31.0, -28.0), (30.0, -8.0)], 7.0, PINK.shaded(0.06))
    })?;
    pen.ball((0.0, 5.0), (35.0, 30.0), skin)?;
    pen.eyes(15.5, -1.0, 3.6)?;
    pen.ball((0.0, 13.0), (13.0, 9.5), PINK.shaded(0.04))?;
    pen.both_sides(|| pen.spot((4.6, 13.0), (2.1, 3.3), PINK.shaded(0.55)))?;
    pen.curve([(-6.0, 26.0), (0.0, 30.0), (6.0, 26.0)], 1.7, PINK.shaded(0.55))
}

fn monkey(pen: Pen) -> Drawn {
    let (fur, skin) = (Colour::hex(0x8a5432), Colour::hex(0xfbd9b0));
    shoulders(pen, fur)?;
    pen.both_sides(|| {
        pen.spot((33.0, 3.0), (11.0, 11.5), fur)?;
        pen.spot((34.0, 3.0), (6.0, 6.5), skin.shaded(0.08))
    })?;
    pen.ball((0.0, 2.0), (31.0, 31.0), fur)?;
    pen.curve([(0.0, -27.0), (0.0, -35.0), (7.0, -35.0)], 3.5, fur)?;
    pen.both_sides(|| pen.spot((10.0, -2.0), (13.0, 14.0), skin))?;
    pen.spot((0.0, 16.0), (21.0, 14.0), skin)?;
    pen.eyes(10.5, -1.0, 3.6)?;
    pen.both_sides(|| pen.spot((2.6, 10.0), (1.3, 1.6), fur.shaded(0.3)))?;
    pen.curve([(-10.0, 17.0), (0.0, 27.0), (10.0, 17.0)], 2.0, INK)
}

fn penguin(pen: Pen) -> Drawn {
    let coat = Colour::hex(0x2f3a52);
    pen.ball((0.0, 44.0), (35.0, 38.0), coat)?;
    pen.ball((0.0, 0.0), (33.0, 32.0), coat)?;
    pen.both_sides(|| pen.spot((11.5, 4.0), (14.0, 18.0), Colour::WHITE))?;
    pen.spot((0.0, 42.0), (24.0, 32.0), Colour::WHITE)?;
    pen.eyes(12.0, 1.0, 3.7)?;
    cheeks(pen, 18.0, 12.0)?;
    pen.leaf((-8.0, 10.0), &[((0.0, 4.0), (8.0, 10.0)), ((0.0, 26.0), (-8.0, 10.0))], GOLD)
}

fn dog(pen: Pen) -> Drawn {
    let (fur, ear) = (Colour::hex(0xeac58e), Colour::hex(0x8c5a36));
    shoulders(pen, fur)?;
    pen.ball((0.0, 3.0), (30.0, 31.0), fur)?;
    pen.spot((12.5, -3.0), (9.0, 10.0), ear.lit(0.3))?;
    pen.both_sides(|| pen.turned((30.0, -3.0), -16.0, || pen.ball((0.0, 0.0), (9.5, 21.0), ear)))?;
    pen.spot((0.0, 18.0), (15.0, 12.5), CREAM)?;
    pen.spot((0.0, 25.0), (4.2, 6.0), PINK.shaded(0.08))?;
    pen.both_sides(|| pen.spot((4.5, 17.0), (5.5, 4.5), CREAM))?;
    pen.eyes(12.0, -2.0, 3.7)?;
    snout(pen, 13.0, INK)?;
    pen.ball((0.0, 11.5), (6.0, 4.4), INK)
}

fn mouse(pen: Pen) -> Drawn {
    let fur = Colour::hex(0xb9b2b4);
    shoulders(pen, fur)?;
    pen.both_sides(|| {
        pen.spot((23.0, -17.0), (17.0, 17.0), fur.shaded(0.08))?;
        pen.spot((23.0, -16.0), (11.0, 11.0), PINK.lit(0.2))
    })?;
    pen.ball((0.0, 11.0), (27.0, 24.0), fur)?;
    pen.eyes(10.5, 7.0, 3.5)?;
    whiskers(pen, 17.0)?;
    pen.patch(&[(-2.2, 25.0), (2.2, 25.0), (2.0, 29.0), (-2.0, 29.0)], 1.0, Colour::WHITE)?;
    snout(pen, 17.0, PINK.shaded(0.15))
}
