//! The fives, fours and threes that one stone belongs to along one line.

use super::{Board, Colour, Rule};
use crate::grid::{LINE_DIRECTIONS, Point};

/// A five through the stone ends at most four points away, and the next tells it from an overline.
const REACH: u32 = 5;
const CENTRE: u16 = 1 << REACH;

/// The points within reach of a stone along one direction. Sets of them are bit masks.
#[derive(Clone, Copy)]
pub(super) struct Line {
    centre: Point,
    direction: (i8, i8),
    own: u16,
    vacant: u16,
    exactly_five: bool,
}

/// Three stones, and a point that makes them a straight four.
pub(super) struct Three {
    pub stones: Vec<Point>,
    pub extension: Point,
}

impl Line {
    /// The four lines through `centre`, taking it to hold a stone of `colour`.
    pub fn through(board: &Board, rule: Rule, centre: Point, colour: Colour) -> [Self; 4] {
        let exactly_five = rule.needs_exactly_five(colour);
        LINE_DIRECTIONS.map(|direction| {
            let mut line = Self { centre, direction, own: CENTRE, vacant: 0, exactly_five };
            for bit in (0..=2 * REACH).filter(|&bit| bit != REACH) {
                if let Some(point) = line.point(bit).filter(|point| point.is_within(board.size())) {
                    line.own |= u16::from(board.at(point) == Some(colour)) << bit;
                    line.vacant |= u16::from(board.at(point).is_none()) << bit;
                }
            }
            line
        })
    }

    /// How many other stones of its colour are within reach.
    pub fn neighbours(&self) -> u32 {
        self.own.count_ones() - 1
    }

    pub fn five(&self) -> Option<Vec<Point>> {
        self.is_five(run(self.own)).then(|| self.points(run(self.own)))
    }

    /// Six or more in a row.
    pub fn overline(&self) -> Option<Vec<Point>> {
        (run(self.own).count_ones() > 5).then(|| self.points(run(self.own)))
    }

    /// The stones of each four. A straight four is one four, but `x.xxx.x` is two.
    pub fn fours(&self) -> Vec<Vec<Point>> {
        let mut fours: Vec<u16> =
            self.completions(self.own).map(|gap| run(self.own | gap) & !gap).collect();
        fours.dedup();
        fours.into_iter().map(|stones| self.points(stones)).collect()
    }

    pub fn has_straight_four(&self) -> bool {
        self.is_straight_four(self.own)
    }

    /// Each way to a straight four, whether or not Renju allows it.
    pub fn threes(&self) -> impl Iterator<Item = Three> {
        bits(if self.neighbours() < 2 { 0 } else { self.vacant }).filter_map(|bit| {
            let four = run(self.own | 1 << bit);
            if four & 1 << bit == 0 || !self.is_straight_four(self.own | 1 << bit) {
                return None;
            }
            Some(Three { stones: self.points(four & self.own), extension: self.point(bit)? })
        })
    }

    fn is_five(&self, run: u16) -> bool {
        run.count_ones() == 5 || (run.count_ones() > 5 && !self.exactly_five)
    }

    fn is_straight_four(&self, own: u16) -> bool {
        run(own).count_ones() == 4 && self.completions(own).count() == 2
    }

    /// The vacant points that would make a five of `own`.
    fn completions(&self, own: u16) -> impl Iterator<Item = u16> {
        bits(if own.count_ones() < 4 { 0 } else { self.vacant & !own })
            .map(|bit| 1 << bit)
            .filter(move |gap| run(own | gap) & gap != 0 && self.is_five(run(own | gap)))
    }

    fn point(&self, bit: u32) -> Option<Point> {
        let distance = bit as i8 - REACH as i8;
        self.centre.offset((self.direction.0 * distance, self.direction.1 * distance), u8::MAX)
    }

    fn points(&self, mask: u16) -> Vec<Point> {
        bits(mask).filter_map(|bit| self.point(bit)).collect()
    }
}

/// The unbroken row of `own` through the centre.
fn run(own: u16) -> u16 {
    let above = (own >> REACH).trailing_ones();
    let below = (own << (u16::BITS - REACH)).leading_ones();
    ((1 << (above + below)) - 1) << (REACH - below)
}

fn bits(mask: u16) -> impl Iterator<Item = u32> {
    (0..=2 * REACH).filter(move |bit| mask & 1 << bit != 0)
}
