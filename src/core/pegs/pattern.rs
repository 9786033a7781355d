//! Playing towards a pattern of pegs, or towards as few as possible.

use rustc_hash::FxHashMap;

use super::layout::Bits;
use super::{Jump, Position};
use crate::grid::Point;

/// How many positions are kept for each number of pegs. Six jumps never lead to more.
const WIDTH: usize = 1 << 16;

impl Position {
    /// The jumps that come nearest to leaving exactly the pegs of `pattern`, and the holes that
    /// are wrong after them. With an empty pattern, they leave as few pegs as they can.
    pub fn nearest_to(&self, pattern: &[Point]) -> (Vec<Jump>, Vec<Point>) {
        let layout = self.layout();
        let wanted = layout.bits(pattern.iter().copied());
        let misses = |&(pegs, _): &(Bits, Vec<Jump>)| ((pegs ^ wanted).count_ones(), pegs);
        let mut layer = vec![(self.bits, Vec::new())];
        for _ in pattern.len()..self.pegs_left() {
            let mut next = FxHashMap::default();
            for (pegs, jumps) in &layer {
                for leap in layout.leaps(*pegs, *pegs) {
                    let line = || [&jumps[..], &[layout.jump(leap)]].concat();
                    next.entry(pegs ^ leap.holes()).or_insert_with(line);
                }
            }
            if next.is_empty() {
                break;
            }
            layer = next.into_iter().collect();
            layer.sort_by_key(misses);
            layer.truncate(WIDTH);
        }
        let (pegs, jumps) = layer.swap_remove(0);
        let is_wrong = |&hole: &Point| (pegs ^ wanted) & layout.bit(hole) != 0;
        (jumps, self.board().holes().filter(is_wrong).collect())
    }
}
