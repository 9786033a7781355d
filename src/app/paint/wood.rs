//! Wood with a quiet grain.

use std::cell::OnceCell;

use cairo::{Context, Format, ImageSurface, Matrix, SurfacePattern};

use super::{Colour, Drawn, Palette, Rect, isolated};

// The grain changes slowly along its length, so few pixels are needed that way.
const ALONG: i32 = 64;
const ACROSS: i32 = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grain {
    Across,
    Down,
}

/// Fills the current path as a piece cut from `plank`, a rectangle that covers it.
pub fn fill(cr: &Context, plank: Rect, grain: Grain, colour: Colour, palette: &Palette) -> Drawn {
    thread_local!(static FIGURE: OnceCell<Result<ImageSurface, cairo::Error>> = const { OnceCell::new() });
    let pattern = SurfacePattern::create(FIGURE.with(|cell| cell.get_or_init(figure).clone())?);
    let (along, across) = (f64::from(ALONG), f64::from(ACROSS));
    let (width, height) = (plank.width.max(1.0), plank.height.max(1.0));
    let mut matrix = match grain {
        Grain::Across => Matrix::new(along / width, 0.0, 0.0, across / height, 0.0, 0.0),
        Grain::Down => Matrix::new(0.0, across / width, along / height, 0.0, 0.0, 0.0),
    };
    matrix.translate(-plank.x, -plank.y);
    pattern.set_matrix(matrix);
    pattern.set_extend(cairo::Extend::Pad);
    pattern.set_filter(cairo::Filter::Bilinear);
    isolated(cr, || {
        cr.clip();
        let light = [(0.0, colour.lit(0.13)), (0.55, colour), (1.0, colour.shaded(0.07))];
        Colour::linear(cr, (plank.x, plank.y), (plank.right(), plank.bottom()), &light)?;
        cr.paint()?;
        colour.mixed(Colour::hex(0x571f00), 0.75).shaded(0.2).faded(0.3 * palette.grain).apply(cr);
        cr.mask(&pattern)
    })
}

/// Growth rings, gently bent, with fine fibres between them.
fn figure() -> Result<ImageSurface, cairo::Error> {
    let mut pixels = Vec::with_capacity((ALONG * ACROSS) as usize);
    for row in 0..ACROSS {
        let straight = f64::from(row) / f64::from(ACROSS);
        for column in 0..ALONG {
            let along = f64::from(column) / f64::from(ALONG);
            let across = straight + 0.035 * noise(along * 2.2, straight * 3.5);
            let ring = (across * 42.0 + 3.5 * noise(0.5, across * 11.0)).fract();
            let late_wood = ring.powi(3) * ((1.0 - ring) * 9.0).min(1.0);
            let strength = noise(along * 2.5 + 9.0, across * 17.0);
            let fibre = noise(along * 11.0, across * 430.0);
            pixels
                .push((255.0 * (0.8 * late_wood * strength + 0.3 * fibre + 0.16 * strength)) as u8);
        }
    }
    ImageSurface::create_for_data(pixels, Format::A8, ALONG, ACROSS, ALONG)
}

/// Smooth value noise from 0 to 1, for coordinates that are not negative.
fn noise(x: f64, y: f64) -> f64 {
    let corner =
        |right: u32, down: u32| scatter((x as u32 + right) * 1619 + (y as u32 + down) * 31337);
    let [right, down] = [x.fract(), y.fract()].map(super::motion::ease);
    let upper = corner(0, 0) * (1.0 - right) + corner(1, 0) * right;
    let lower = corner(0, 1) * (1.0 - right) + corner(1, 1) * right;
    upper * (1.0 - down) + lower * down
}

/// A number from 0 to 1 that looks random but is always the same for one `seed`.
pub fn scatter(seed: u32) -> f64 {
    let mixed = (seed ^ (seed >> 15)).wrapping_add(0x9e37_79b9).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ (mixed >> 13)).wrapping_mul(0xc2b2_ae35);
    f64::from(mixed ^ (mixed >> 16)) / f64::from(u32::MAX)
}
