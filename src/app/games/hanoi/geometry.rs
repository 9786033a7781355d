//! Where the stand, poles and disks are, for any area and number of disks.

use pavilion_core::hanoi::{Disk, Peg, Variant};

use super::flight::Spot;
use crate::paint::Rect;
use crate::paint::motion::between;

/// Lengths other than `spacing` are measured from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub variant: Variant,
    disks: u8,
    /// From one pole to the next.
    pub spacing: f64,
    /// The middle of the stand, level with the feet of the poles.
    foot: (f64, f64),
    pub pole_height: f64,
    pub thickness: f64,
    /// How round a circle looks from where the player sits.
    pub tilt: f64,
}

const WIDEST: f64 = 0.455;
/// The part of the stand's front that the letters are on.
const LABEL_BAND: f64 = 0.2;

/// The cyclic stand is taller, for the arrow that leads back to A.
fn stand_height(variant: Variant) -> f64 {
    if variant == Variant::Cyclic { LABEL_BAND + 0.09 } else { LABEL_BAND }
}

impl Geometry {
    pub fn new(area: Rect, variant: Variant, disks: u8) -> Self {
        let (count, pegs) = (f64::from(disks), variant.pegs().len() as f64);
        let tilt = between(0.24, 0.11, ((count - 6.0) / 30.0).clamp(0.0, 1.0));
        let below = 1.3 * tilt * WIDEST + stand_height(variant) + 0.14;
        let headroom = 2.0 * tilt * WIDEST + 0.22;
        let shortest_pole = 0.72 + 0.035 * count.min(14.0);
        let spacing = (area.width / (pegs + 0.4))
            .min(area.height / (below + headroom + shortest_pole))
            .max(1.0);
        let room = area.height / spacing - below - headroom;
        let pole = (0.16 * count + 1.05).min(room).min(2.8).max(shortest_pole);
        // A lifted disk must fit between the poles and the top of the area.
        let thickest = (0.18 + (room - pole).max(0.0) / 2.0).min(0.27).min(0.2 * pole);
        let (x, y) = area.centre();
        Self {
            variant,
            disks,
            spacing,
            foot: (x, y + spacing * (pole + headroom - below) / 2.0),
            pole_height: spacing * pole,
            thickness: spacing * ((pole - 0.16) / count).min(thickest),
            tilt,
        }
    }

    fn last_place(&self) -> f64 {
        self.variant.pegs().len() as f64 - 1.0
    }

    /// The point on the stand at `place`, which counts pegs from 0.
    pub fn foot_at(&self, place: f64) -> (f64, f64) {
        (self.foot.0 + (place - self.last_place() / 2.0) * self.spacing, self.foot.1)
    }

    pub fn foot(&self, peg: Peg) -> (f64, f64) {
        self.foot_at(peg.index() as f64)
    }

    /// The inverse of [`Geometry::foot_at`], kept between the outer pegs.
    pub fn place_at(&self, x: f64) -> f64 {
        ((x - self.foot.0) / self.spacing + self.last_place() / 2.0).clamp(0.0, self.last_place())
    }

    pub fn peg_at(&self, (x, _): (f64, f64)) -> Peg {
        Peg::ALL[self.place_at(x).round() as usize]
    }

    pub fn pole_radius(&self) -> f64 {
        0.032 * self.spacing
    }

    pub fn widest(&self) -> f64 {
        WIDEST * self.spacing
    }

    pub fn radius(&self, disk: Disk) -> f64 {
        let count = f64::from(self.disks);
        let narrowest = between(0.2, 0.085, ((count - 3.0) / 12.0).clamp(0.0, 1.0));
        let size = if self.disks == 1 { 0.6 } else { f64::from(disk.0 - 1) / (count - 1.0) };
        self.spacing * between(narrowest, WIDEST, size)
    }

    /// The height at which even the front of the widest disk is above the poles.
    pub fn clearance(&self) -> f64 {
        self.pole_height + self.tilt * self.widest() + 0.03 * self.spacing
    }

    /// The middle of the underside of a disk at `spot`.
    pub fn locate(&self, spot: Spot) -> (f64, f64) {
        let (x, y) = self.foot_at(spot.place);
        (x, y - between(f64::from(spot.level) * self.thickness, self.clearance(), spot.lift))
    }

    pub fn stand_top(&self) -> Rect {
        Rect::around(
            self.foot,
            (self.last_place() + 1.14) * self.spacing,
            2.6 * self.tilt * self.widest(),
        )
    }

    pub fn stand_front(&self) -> Rect {
        let top = self.stand_top();
        Rect::new(top.x, top.bottom(), top.width, stand_height(self.variant) * self.spacing)
    }

    pub fn label_height(&self) -> f64 {
        LABEL_BAND * self.spacing
    }

    /// The level of the middle of the pegs' letters.
    pub fn label_line(&self) -> f64 {
        self.stand_front().y + self.label_height() / 2.0
    }

    /// The stand and poles, with their shadows.
    pub fn bounds(&self) -> Rect {
        let top = self.foot.1 - self.clearance();
        let bottom = self.stand_front().bottom() + 0.16 * self.spacing;
        let width = (self.last_place() + 1.4) * self.spacing;
        Rect::new(self.foot.0 - width / 2.0, top, width, bottom - top)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use proptest::prelude::*;

    use super::super::flight::Flight;
    use super::*;
    use crate::paint::motion::Span;

    proptest! {
        #[test]
        fn a_flying_disk_stays_in_view_and_leaves_its_pole_only_above_the_poles(
            (width, height) in (100.0..4000.0, 100.0..2200.0),
            disks in 1..=64u8,
            (variant, from, to) in (0..4usize, 0..12usize, 0..12usize),
            (start, end) in (0..64u8, 0..64u8),
            millisecond in 0..=1000u64,
        ) {
            let (variant, pegs) = (Variant::ALL[variant], Variant::ALL[variant].pegs());
            let geometry = Geometry::new(Rect::new(0.0, 0.0, width, height), variant, disks);
            let from = Spot::resting(pegs[from % pegs.len()], start % disks);
            let to = Spot::resting(pegs[to % pegs.len()], end % disks);
            let span = Span { start: Duration::ZERO, length: Duration::from_secs(1) };
            let spot = Flight::new(Disk(disks), from, to, span).at(Duration::from_millis(millisecond));
            let (_, underside) = geometry.locate(spot);
            let rim = geometry.tilt * geometry.widest();

            prop_assert!(underside - geometry.thickness - rim >= 0.0);
            prop_assert!(geometry.stand_front().bottom() <= height);
            prop_assert!(f64::from(disks) * geometry.thickness < geometry.pole_height);
            let over = |end: Spot| spot.place == end.place && underside <= geometry.locate(end).1;
            let clear = underside + rim < geometry.foot.1 - geometry.pole_height;
            prop_assert!(over(from) || over(to) || clear);
        }
    }
}
