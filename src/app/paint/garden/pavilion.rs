//! The pavilion, 100 high, with the origin at its foot.

use cairo::Context;

use super::things::{CINNABAR, STONE};
use crate::paint::shapes::{circle, ellipse, glow, polyline, rounded};
use crate::paint::{Colour, Drawn, Palette, Rect, isolated};

const TILE: Colour = Colour::hex(0x1f7f73);

pub fn paint(cr: &Context) -> Drawn {
    let parts = [steps, table, columns, lower_roof, upper_roof];
    parts.into_iter().try_for_each(|part| part(cr, Palette::of(false, false)))
}

fn block(cr: &Context, rect: Rect, colour: Colour) -> Drawn {
    rounded(cr, rect, 1.2);
    let stops = [(0.0, colour.lit(0.2)), (1.0, colour.shaded(0.22))];
    Colour::linear(cr, (rect.x, 0.0), (rect.right(), 0.0), &stops)?;
    cr.fill()
}

fn steps(cr: &Context, palette: &Palette) -> Drawn {
    glow(cr, (3.0, 0.0), (60.0, 5.0), 0.5, palette.shadow)?;
    block(cr, Rect::new(-39.0, -9.0, 78.0, 6.0), STONE.lit(0.25))?;
    block(cr, Rect::new(-46.0, -4.5, 92.0, 4.5), STONE)
}

fn table(cr: &Context, palette: &Palette) -> Drawn {
    for x in [-12.0, 9.0] {
        block(cr, Rect::new(x, -15.0, 3.0, 6.0), palette.walnut)?;
    }
    for (x, colour) in [(-6.0, Colour::hex(0x26262b)), (6.0, Colour::WHITE)] {
        ellipse(cr, (x, -22.8), (5.0, 3.0));
        Colour::radial(
            cr,
            (x - 1.5, -24.5),
            7.0,
            &[(0.0, colour.lit(0.4)), (1.0, colour.shaded(0.3))],
        )?;
        cr.fill()?;
    }
    block(cr, Rect::new(-16.0, -20.0, 32.0, 6.0), palette.maple)
}

fn columns(cr: &Context, _: &Palette) -> Drawn {
    block(cr, Rect::new(-28.0, -41.0, 56.0, 2.2), CINNABAR.shaded(0.2))?;
    [-29.5, 24.5].into_iter().try_for_each(|x| block(cr, Rect::new(x, -48.0, 5.0, 39.0), CINNABAR))
}

fn lower_roof(cr: &Context, palette: &Palette) -> Drawn {
    roof(cr, palette, -44.0, 52.0, (15.0, -63.0))
}

fn upper_roof(cr: &Context, palette: &Palette) -> Drawn {
    block(cr, Rect::new(-14.0, -71.0, 28.0, 8.0), CINNABAR)?;
    roof(cr, palette, -68.0, 34.0, (1.5, -91.0))?;
    circle(cr, (0.0, -93.5), 3.2);
    palette.brass.shaded(0.2).fill(cr)
}

/// A roof with upturned eaves, `reach` to either side, that rises to the corner `ridge`.
fn roof(cr: &Context, palette: &Palette, eaves: f64, reach: f64, ridge: (f64, f64)) -> Drawn {
    let tip = eaves - 9.0;
    let eaves_line = || {
        cr.move_to(-reach, tip);
        cr.curve_to(-0.9 * reach, eaves, -0.7 * reach, eaves, -0.5 * reach, eaves);
        cr.line_to(0.5 * reach, eaves);
        cr.curve_to(0.7 * reach, eaves, 0.9 * reach, eaves, reach, tip);
    };
    isolated(cr, || {
        eaves_line();
        cr.curve_to(0.65 * reach, tip + 3.0, ridge.0 + 7.0, ridge.1 + 9.0, ridge.0, ridge.1);
        cr.line_to(-ridge.0, ridge.1);
        cr.curve_to(-ridge.0 - 7.0, ridge.1 + 9.0, -0.65 * reach, tip + 3.0, -reach, tip);
        cr.clip();
        Colour::linear(
            cr,
            (-reach, ridge.1),
            (reach, eaves),
            &[(0.0, TILE.lit(0.3)), (1.0, TILE.shaded(0.35))],
        )?;
        cr.paint()?;
        for rib in -8..=8 {
            let across = f64::from(rib) / 8.0;
            polyline(cr, [(across * ridge.0, ridge.1), (across * reach, eaves)]);
        }
        Colour::BLACK.faded(0.16).stroke(cr, 0.6)
    })?;
    eaves_line();
    palette.brass.shaded(0.12).stroke(cr, 1.3)
}
