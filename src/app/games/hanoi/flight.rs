//! A disk on its way: it lifts clear of the pole, slides, and drops.
//!
//! Places are in pegs and levels rather than pixels, so a resize changes nothing.

use std::time::Duration;

use pavilion_core::hanoi::{Disk, Peg};

use crate::paint::motion::{Span, between, ease};

/// The shares of a whole move's time.
const LIFT: f64 = 0.3;
const SLIDE: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// 0 at peg A, 1 at B and so on, or between.
    pub place: f64,
    /// How many disks would be under it at rest.
    pub level: u8,
    /// From 0 at rest to 1 clear of the poles.
    pub lift: f64,
}

impl Spot {
    pub fn resting(peg: Peg, level: u8) -> Self {
        Self { place: peg.index() as f64, level, lift: 0.0 }
    }

    pub fn aloft(place: f64) -> Self {
        Self { place, level: 0, lift: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub disk: Disk,
    from: Spot,
    pub to: Spot,
    pub span: Span,
}

impl Flight {
    /// `whole_move` is the time for all three phases; a flight that needs fewer takes less.
    pub fn new(disk: Disk, from: Spot, to: Spot, whole_move: Span) -> Self {
        let flight = Self { disk, from, to, span: whole_move };
        Self { span: whole_move.scaled(flight.shares().iter().sum()), ..flight }
    }

    fn shares(&self) -> [f64; 3] {
        let slide = if self.from.place == self.to.place { 0.0 } else { SLIDE };
        [LIFT * (1.0 - self.from.lift), slide, LIFT * (1.0 - self.to.lift)]
    }

    pub fn at(&self, now: Duration) -> Spot {
        let Self { from, to, span, .. } = *self;
        let [lift, slide, drop] = self.shares();
        let time = span.progress(now) * (lift + slide + drop);
        if span.is_over(now) {
            to
        } else if time < lift {
            Spot { lift: between(from.lift, 1.0, ease(time / lift)), ..from }
        } else if time < lift + slide {
            Spot::aloft(between(from.place, to.place, ease((time - lift) / slide)))
        } else {
            Spot { lift: between(1.0, to.lift, ease((time - lift - slide) / drop.max(1e-9))), ..to }
        }
    }
}
