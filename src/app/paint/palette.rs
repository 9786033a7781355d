//! The colours of the games set, in each colour scheme.

use super::Colour;

#[derive(Debug, PartialEq)]
pub struct Palette {
    pub is_dark: bool,
    /// Text on the table or on a card.
    pub ink: Colour,
    pub card: Colour,
    /// Pale wood for playing surfaces, and the lines and letters on it.
    pub maple: Colour,
    pub maple_ink: Colour,
    /// Dark wood for stands and frames.
    pub walnut: Colour,
    pub brass: Colour,
    /// What belongs to the first of two players, and the accent where the system has none.
    pub accent: Colour,
    /// The same, for the second of two players.
    pub rival: Colour,
    /// Hints, and moves that win.
    pub good: Colour,
    /// The last move, and moves that lose.
    pub bad: Colour,
    pub shadow: Colour,
    /// How strongly the grain of wood shows, from 0 to 1.
    pub grain: f64,
    /// In high contrast, every piece is outlined in this.
    pub outline: Option<Colour>,
}

const LIGHT: Palette = Palette {
    is_dark: false,
    ink: Colour::hex(0x33281e),
    card: Colour::hex(0xfffdf8),
    maple: Colour::hex(0xe9c283),
    maple_ink: Colour::hex(0x4a2f14),
    walnut: Colour::hex(0x94592f),
    brass: Colour::hex(0xefc765),
    accent: Colour::hex(0x1c64c8),
    rival: Colour::hex(0x9b2fae),
    good: Colour::hex(0x137a4b),
    bad: Colour::hex(0xc7301f),
    shadow: Colour::hex(0x3a200a).faded(0.42),
    grain: 1.0,
    outline: None,
};

const DARK: Palette = Palette {
    is_dark: true,
    ink: Colour::hex(0xf2e9dc),
    card: Colour::hex(0x24211e),
    maple: Colour::hex(0xc49a5e),
    maple_ink: Colour::hex(0x2e1b09),
    walnut: Colour::hex(0x744427),
    brass: Colour::hex(0xe0b654),
    accent: Colour::hex(0x4d94f0),
    good: Colour::hex(0x2fae73),
    bad: Colour::hex(0xe0452f),
    shadow: Colour::BLACK.faded(0.6),
    ..LIGHT
};

const LIGHT_HIGH_CONTRAST: Palette = Palette {
    ink: Colour::BLACK,
    card: Colour::WHITE,
    maple: Colour::hex(0xf6dca8),
    maple_ink: Colour::BLACK,
    walnut: Colour::hex(0x5e3417),
    accent: Colour::hex(0x0040b0),
    good: Colour::hex(0x005a30),
    bad: Colour::hex(0xb00000),
    grain: 0.2,
    outline: Some(Colour::BLACK),
    ..LIGHT
};

const DARK_HIGH_CONTRAST: Palette = Palette {
    ink: Colour::WHITE,
    card: Colour::BLACK,
    maple: Colour::hex(0xe3c088),
    maple_ink: Colour::BLACK,
    walnut: Colour::hex(0x8a5630),
    grain: 0.2,
    outline: Some(Colour::BLACK),
    ..DARK
};

impl Palette {
    pub fn of(dark: bool, high_contrast: bool) -> &'static Self {
        match (dark, high_contrast) {
            (false, false) => &LIGHT,
            (true, false) => &DARK,
            (false, true) => &LIGHT_HIGH_CONTRAST,
            (true, true) => &DARK_HIGH_CONTRAST,
        }
    }
}

/// Lacquer from cinnabar at 0, through gold, jade and azure, to plum at 1.
pub fn lacquer(along: f64) -> Colour {
    const STOPS: [u32; 9] =
        [0xd23a2a, 0xe8742a, 0xeeb12f, 0x8fb339, 0x219a6b, 0x1794a6, 0x2672c4, 0x4d4db5, 0x8a3d9c];
    let place = along.clamp(0.0, 1.0) * (STOPS.len() - 1) as f64;
    let [below, above] =
        [place.floor(), place.ceil()].map(|stop| Colour::hex(STOPS[stop as usize]));
    below.mixed(above, place.fract())
}
