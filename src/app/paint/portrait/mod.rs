//! The pictures by which players know themselves: an animal's face on a coloured disc.

mod characters;
mod faces;
pub mod pen;

use std::time::Duration;

use cairo::Context;
pub use characters::Character;
use pen::Pen;

use super::shapes::circle;
use super::{Colour, Drawn, PaintContext, Picture, isolated};

const BACKDROPS: [u32; 12] = [
    0x8fcf8a, 0x8cc8ee, 0xf7d774, 0xc3a8ea, 0xf6b2c4, 0x7f8fd6, 0x62c2b4, 0xb9dd7e, 0xffc08a,
    0xb5e3ea, 0xe8857a, 0xd9c9a8,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animal {
    Panda,
    Fox,
    Cat,
    Rabbit,
    Frog,
    Owl,
    Tiger,
    Pig,
    Monkey,
    Penguin,
    Dog,
    Mouse,
}

impl Animal {
    /// Each with the name under which it is stored.
    pub const ALL: [(Self, &str); 12] = [
        (Self::Panda, "panda"),
        (Self::Fox, "fox"),
        (Self::Cat, "cat"),
        (Self::Rabbit, "rabbit"),
        (Self::Frog, "frog"),
        (Self::Owl, "owl"),
        (Self::Tiger, "tiger"),
        (Self::Pig, "pig"),
        (Self::Monkey, "monkey"),
        (Self::Penguin, "penguin"),
        (Self::Dog, "dog"),
        (Self::Mouse, "mouse"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portrait {
    pub animal: Animal,
    /// In a class there are more children than animals, so a second fox has another disc and a scarf.
    variant: usize,
}

impl Portrait {
    /// What [`Portrait::key`] wrote. Anything else is the panda.
    pub fn from_key(key: &str) -> Self {
        let (name, variant) = key.split_once('/').unwrap_or((key, ""));
        let animal = Animal::ALL.into_iter().find(|(_, known)| *known == name);
        let variant = variant.parse().unwrap_or(0) % BACKDROPS.len();
        Self { animal: animal.map_or(Animal::Panda, |(animal, _)| animal), variant }
    }

    pub fn key(self) -> String {
        format!("{}/{}", Animal::ALL[self.animal as usize].1, self.variant)
    }

    /// The first of this animal that is not `taken`.
    pub fn unlike(animal: Animal, taken: &[Self]) -> Self {
        let mut variants = (0..BACKDROPS.len()).map(|variant| Self { animal, variant });
        variants.find(|it| !taken.contains(it)).unwrap_or(Self { animal, variant: 0 })
    }
}

impl Picture for Portrait {
    fn paint(&mut self, cr: &Context, context: &PaintContext, _: Duration) -> Drawn {
        let backdrop = BACKDROPS[(self.animal as usize + 5 * self.variant) % BACKDROPS.len()];
        on_disc(cr, context, Colour::hex(backdrop), |pen| {
            faces::paint(pen, self.animal)?;
            faces::neckwear(pen, self.variant)
        })
    }
}

/// `face` draws on a grid 100 across, with the origin in the middle.
fn on_disc(
    cr: &Context,
    context: &PaintContext,
    backdrop: Colour,
    face: impl FnOnce(Pen) -> Drawn,
) -> Drawn {
    let ((x, y), unit) = (context.area.centre(), context.area.shorter_side().max(1.0) / 100.0);
    isolated(cr, || {
        cr.translate(x, y);
        cr.scale(unit, unit);
        circle(cr, (0.0, 0.0), 50.0);
        cr.clip();
        Colour::radial(cr, (-18.0, -24.0), 85.0, &[(0.0, backdrop.lit(0.4)), (1.0, backdrop)])?;
        cr.paint()?;
        face(Pen(cr))?;
        circle(cr, (0.0, 0.0), 50.0);
        context.palette.outline.unwrap_or(Colour::BLACK.faded(0.14)).stroke(cr, 2.0 / unit)
    })
}
