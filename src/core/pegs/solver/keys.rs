//! Positions of the English central game as 28-bit keys, equal for all eight reflections.
//!
//! The position class and the parity of the peg count are five linear conditions on the 33 holes,
//! so five holes can be left out and worked out again from the rest. A key is linear in the pegs,
//! which makes a jump one exclusive-or on the keys of all the reflections together.

use std::array;

use super::tally::Tally;
use crate::grid::Point;
use crate::pegs::Board;
use crate::pegs::layout::{Bits, Layout, SYMMETRIES, each};

pub type Key = u32;
pub const KEY_BITS: u32 = 28;

/// Baseline x86-64 has a vector minimum for floats but not for 32-bit integers. With this bit set,
/// keys are ordinary positive floats, which sort as their bits do.
const NORMAL: u32 = 1 << 29;

/// The keys of a position's eight reflections.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub struct Images([Key; SYMMETRIES]);

impl Images {
    #[inline(always)]
    pub fn flipped(self, by: &Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] ^ by.0[lane]))
    }

    /// The images of the position with pegs and empty holes swapped.
    #[inline(always)]
    pub fn complement(self) -> Self {
        self.flipped(&Self([(1 << KEY_BITS) - 1; SYMMETRIES]))
    }

    /// The least of the images.
    #[inline(always)]
    pub fn key(self) -> Key {
        let least = |a: f32, b: f32| if a < b { a } else { b };
        let eight = self.0.map(f32::from_bits);
        let four: [f32; 4] = array::from_fn(|lane| least(eight[lane], eight[lane + 4]));
        least(least(four[0], four[2]), least(four[1], four[3])).to_bits() ^ NORMAL
    }
}

/// The rows or the columns of the board.
struct Axis {
    step: u32,
    /// The holes that can be jumped over along it.
    middles: Bits,
    /// What a jump over each of them does to the images.
    flips: [Images; 64],
}

impl Axis {
    /// The holes that have exactly one neighbour in `holes`.
    #[inline(always)]
    fn beside(&self, holes: Bits) -> Bits {
        holes.rotate_left(self.step) ^ holes.rotate_right(self.step)
    }

    /// The pegs that one of `movers` can jump over, one way or the other.
    #[inline(always)]
    fn jumped(&self, pegs: Bits, movers: Bits) -> Bits {
        self.middles & pegs & self.beside(pegs) & self.beside(pegs & movers)
    }
}

pub struct Keys {
    images: Tally<Key, SYMMETRIES>,
    /// What each byte of a key contributes to the position.
    pegs: Vec<[Bits; 256]>,
    /// The position with key 0, for an even and an odd number of pegs.
    zero: [Bits; 2],
    axes: [Axis; 2],
}

impl Keys {
    pub fn new() -> Self {
        let layout = Layout::of(Board::ENGLISH);
        let left_out =
            [(3, 3), (2, 3), (4, 3), (3, 2), (2, 2)].map(|(x, y)| layout.bit(Point::new(x, y)));
        let mut kept: Vec<Bits> =
            each(layout.all).filter(|hole| !left_out.contains(hole)).collect();
        // Outer holes change least often. As the high bits, they keep a jump's key near its parent's.
        kept.sort_by_key(|&hole| layout.remoteness(hole));
        let images = Tally::new(layout, |hole, symmetry| {
            let image = layout.reflect_all(symmetry, hole);
            kept.iter().position(|&hole| hole == image).map_or(0, |bit| 1 << bit)
        });

        let signature = |pegs: Bits| (layout.class(pegs), pegs.count_ones() % 2);
        let left_out_with = |wanted| {
            let mut subsets = (0..1 << left_out.len()).map(|choice| combine(&left_out, choice));
            subsets.find(|&pegs| signature(pegs) == wanted).expect("the five are independent")
        };
        let balanced: Vec<Bits> =
            kept.iter().map(|&hole| hole | left_out_with(signature(hole))).collect();
        let pegs = balanced.chunks(8).map(|holes| array::from_fn(|byte| combine(holes, byte)));
        let class = layout.class(layout.bit(Board::ENGLISH.centre()));

        let axes = [layout.directions[0], layout.directions[2]].map(|way| {
            let mut flips = [Images::default(); 64];
            for leap in each(way.starts).map(|from| way.leap(from)) {
                flips[leap.over.trailing_zeros() as usize] = Images(images.sum(leap.holes()));
            }
            Axis { step: way.step, middles: way.starts.rotate_left(way.step), flips }
        });
        let zero = [0, 1].map(|parity| left_out_with((class, parity)));
        Self { images, pegs: pegs.collect(), zero, axes }
    }

    #[inline(always)]
    pub fn images(&self, pegs: Bits) -> Images {
        Images(self.images.sum(pegs).map(|key| key | NORMAL))
    }

    /// The position of `count` pegs that has this key.
    #[inline(always)]
    pub fn pegs(&self, key: Key, count: usize) -> Bits {
        let bytes = self.pegs.iter().zip(key.to_le_bytes());
        bytes.fold(self.zero[count % 2], |pegs, (table, byte)| pegs ^ table[usize::from(byte)])
    }

    /// For each legal jump in `pegs` by one of `movers`, visits its three holes and `images` as
    /// changed by it.
    #[inline(always)]
    pub fn for_each_jump(
        &self,
        pegs: Bits,
        movers: Bits,
        images: Images,
        mut visit: impl FnMut(Bits, Images),
    ) {
        for axis in &self.axes {
            let mut jumped = axis.jumped(pegs, movers);
            while jumped != 0 {
                let over = jumped.trailing_zeros() as usize;
                visit(1 << over | axis.beside(1 << over), images.flipped(&axis.flips[over]));
                jumped &= jumped - 1;
            }
        }
    }

    #[inline(always)]
    pub fn can_jump(&self, pegs: Bits, mover: Bits) -> bool {
        self.axes[0].jumped(pegs, mover) | self.axes[1].jumped(pegs, mover) != 0
    }
}

/// The exclusive-or of the sets that the bits of `choice` pick.
fn combine(sets: &[Bits], choice: usize) -> Bits {
    let chosen = sets.iter().enumerate().filter(|(index, _)| choice >> index & 1 != 0);
    chosen.fold(0, |all, (_, set)| all ^ set)
}
