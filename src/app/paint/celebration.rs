//! A short fall of blossom over a board that has been won.

use std::f64::consts::TAU;
use std::time::Duration;

use cairo::Context;

use super::wood::scatter;
use super::{Colour, Drawn, Rect, isolated};

pub const LENGTH: Duration = Duration::from_millis(2600);

const PETALS: u32 = 56;
const COLOURS: [u32; 4] = [0xf4a6b4, 0xe8677f, 0xf2c14e, 0xfbd5dc];

pub fn paint(cr: &Context, area: Rect, progress: f64) -> Drawn {
    for petal in 0..PETALS {
        let [place, delay, size, spin] = [0, 1, 2, 3].map(|aspect| scatter(petal * 4 + aspect));
        let fall = (progress - 0.35 * delay) / 0.65;
        if !(0.0..1.0).contains(&fall) {
            continue;
        }
        let sway = 0.035 * (TAU * (1.3 * fall + spin)).sin() + 0.06 * fall;
        let size = area.shorter_side().max(1.0) * (0.011 + 0.011 * size);
        isolated(cr, || {
            let down = fall * (0.6 + 0.35 * spin);
            cr.translate(area.x + area.width * (place + sway), area.y + area.height * down);
            cr.rotate(TAU * (spin + fall * (place - 0.5) * 3.0));
            cr.scale(size, size * (0.7 + 0.3 * (TAU * (2.0 * fall + delay)).cos()));
            cr.move_to(-1.0, 0.0);
            cr.curve_to(-0.3, -1.1, 1.3, -0.9, 0.85, 0.0);
            cr.curve_to(1.3, 0.9, -0.3, 1.1, -1.0, 0.0);
            let opacity = (fall * 8.0).min((1.0 - fall) * 3.0).min(1.0);
            Colour::hex(COLOURS[petal as usize % COLOURS.len()]).faded(opacity).fill(cr)
        })?;
    }
    Ok(())
}
