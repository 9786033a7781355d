//! What a bare garden has: sky, hills, a lawn and a pond. `view` is the part of the grid on show.

use cairo::Context;

use crate::paint::portrait::pen::Pen;
use crate::paint::shapes::{circle, ellipse, glow, polyline};
use crate::paint::wood::scatter;
use crate::paint::{Colour, Drawn, Rect};

const HORIZON: f64 = -22.0;

pub fn sky(cr: &Context, view: Rect, is_night: bool) -> Drawn {
    let stops =
        if is_night { [0x111a3a, 0x2a3a6c, 0x5a5a8a] } else { [0x8cc6ea, 0xcfe8f0, 0xfdf0d2] };
    let stops = [0, 1, 2].map(|index| ([0.0, 0.6, 1.0][index], Colour::hex(stops[index])));
    Colour::linear(cr, (0.0, view.y), (0.0, HORIZON), &stops)?;
    cr.paint()?;
    let (pen, light) = (Pen(cr), Colour::hex(if is_night { 0xf7ecc4 } else { 0xfff6cf }));
    for star in (0..90).filter(|_| is_night) {
        let at = (
            view.x + view.width * scatter(2 * star),
            view.y + (-45.0 - view.y) * scatter(2 * star + 1),
        );
        circle(cr, at, 0.2 + 0.3 * scatter(star + 500));
        light.faded(0.3 + 0.6 * scatter(star + 900)).fill(cr)?;
    }
    glow(cr, (-92.0, -80.0), (40.0, 40.0), 0.2, light.faded(if is_night { 0.25 } else { 0.8 }))?;
    pen.spot((-92.0, -80.0), (11.0, 11.0), light.lit(0.4))?;
    for (x, y, size) in [(-135.0, -66.0, 1.0), (48.0, -88.0, 1.2), (140.0, -70.0, 0.8)] {
        for (across, up, reach) in [(0.0, 0.0, 22.0), (-6.0, 3.0, 11.0), (6.0, 2.0, 9.0)] {
            let (at, radii) = ((x + across * size, y - up * size), (reach * size, 4.5 * size));
            glow(cr, at, radii, 0.55, Colour::WHITE.faded(if is_night { 0.07 } else { 0.7 }))?;
        }
    }
    Ok(())
}

pub fn land(cr: &Context, view: Rect) -> Drawn {
    for (height, wave, phase, colour) in [(40.0, 21.0, 0.6, 0x9dbfd0), (22.0, 29.0, 2.9, 0x7fb3a6)]
    {
        let ridge = move |x: f64| {
            let peaks = (x / wave + phase).sin() + 0.55 * (x / (0.43 * wave) + 2.0 * phase).sin();
            HORIZON - height * (0.55 + 0.3 * peaks)
        };
        below(cr, view, ridge);
        let (colour, mist) = (Colour::hex(colour), Colour::hex(0xe6f0e4));
        let stops = [(0.0, colour), (1.0, colour.mixed(mist, 0.75))];
        Colour::linear(cr, (0.0, HORIZON - height), (0.0, HORIZON), &stops)?;
        cr.fill()?;
    }
    below(cr, view, |x| HORIZON + 1.5 * (x / 37.0).sin());
    lawn(cr, HORIZON, view.bottom())?;
    grass(cr, Rect { y: HORIZON + 6.0, height: view.bottom() - HORIZON - 6.0, ..view }, 1.0)?;
    pond(cr)
}

/// Fills the path, which reaches from `top` to `bottom`.
pub fn lawn(cr: &Context, top: f64, bottom: f64) -> Drawn {
    let stops = [(0.0, Colour::hex(0xc2dc94)), (1.0, Colour::hex(0x7db566))];
    Colour::linear(cr, (0.0, top), (0.0, bottom), &stops)?;
    cr.fill()
}

/// Tufts, whose blades are about twice `size` long.
pub fn grass(cr: &Context, area: Rect, size: f64) -> Drawn {
    for tuft in 0..90 {
        let (x, y) =
            (area.x + area.width * scatter(tuft + 40), area.y + area.height * scatter(tuft + 700));
        for lean in [-1.0, 0.0, 1.0].map(|lean: f64| lean * size) {
            polyline(cr, [(x + 0.4 * lean, y), (x + lean, y - 2.0 * size + 0.5 * lean.abs())]);
        }
    }
    Colour::hex(0x3f7f3a).faded(0.3).stroke(cr, 0.35 * size)
}

fn below(cr: &Context, view: Rect, edge: impl Fn(f64) -> f64) {
    let along = (0..=240).map(|step| view.x + view.width * f64::from(step) / 240.0);
    let corners = [(view.right(), view.bottom()), (view.x, view.bottom())];
    polyline(cr, along.map(|x| (x, edge(x))).chain(corners));
}

/// With the stream that feeds it.
fn pond(cr: &Context) -> Drawn {
    let water = || {
        ellipse(cr, (66.0, 31.0), (72.0, 14.0));
        ellipse(cr, (18.0, 36.0), (42.0, 10.0));
        cr.move_to(62.0, 22.0);
        cr.curve_to(80.0, 8.0, 66.0, 0.0, 80.0, -9.0);
        cr.curve_to(90.0, -15.0, 78.0, -17.0, 84.0, HORIZON + 1.8);
        cr.curve_to(84.0, -17.0, 100.0, -15.0, 93.0, -8.0);
        cr.curve_to(86.0, 0.0, 108.0, 6.0, 108.0, 24.0);
        cr.close_path();
    };
    water();
    Colour::hex(0xd9d3a8).stroke(cr, 2.6)?;
    water();
    let stops =
        [(0.0, Colour::hex(0xc4e6ee)), (0.6, Colour::hex(0x74bfd2)), (1.0, Colour::hex(0x3f9ab5))];
    Colour::linear(cr, (0.0, HORIZON), (0.0, 46.0), &stops)?;
    cr.fill()?;
    for ripple in 0..14 {
        let (x, y) = (8.0 + 100.0 * scatter(ripple + 3), 26.0 + 14.0 * scatter(ripple + 80));
        polyline(cr, [(x, y), (x + 4.0 + 7.0 * scatter(ripple), y)]);
    }
    Colour::WHITE.faded(0.35).stroke(cr, 0.4)?;
    [
        (-21.0, 32.0, 4.0),
        (-25.0, 35.0, 2.6),
        (136.0, 27.0, 4.4),
        (131.0, 23.6, 2.6),
        (50.0, 17.4, 3.0),
    ]
    .into_iter()
    .try_for_each(|(x, y, size)| Pen(cr).ball((x, y), (size, 0.62 * size), Colour::hex(0xa9a69c)))
}
