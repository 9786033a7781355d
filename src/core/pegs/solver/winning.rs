//! Every position that lies on some solution of the English central game, up to symmetry.
//!
//! Swapping pegs and empty holes turns a solution into another one played backwards. So only the
//! first half of the game is searched, and its complement serves as the second.

use super::Budget;
use super::goal::Goal;
use super::key_set::KeySet;
use super::keys::{Images, KEY_BITS, Key, Keys};
use crate::pegs::layout::{Bits, Layout};
use crate::pegs::{Board, Holes, Position};

const HOLES: usize = 33;
/// The fewest pegs in the first half of the game.
const MIDDLE: usize = HOLES.div_ceil(2);
/// Keys are made for this many positions before any is looked up, so that cache misses overlap.
const BATCH: usize = 256;
/// The English board has 38 lines of three holes, each with at most one legal jump.
const MOST_JUMPS: usize = 38;

/// The positions that can be reached from the central vacancy and can end in the centre.
pub struct WinningSet {
    pub(super) keys: Keys,
    /// Indexed by peg count.
    pub(super) layers: Vec<Vec<Key>>,
}

impl WinningSet {
    /// `None` if the budget runs out.
    pub fn compute(budget: &Budget) -> Option<Self> {
        let (board, layout, keys) = (Board::ENGLISH, Layout::of(Board::ENGLISH), Keys::new());
        let start = layout.all ^ layout.bit(board.centre());
        let goal = Goal::of(&Position::new(board, start, Holes::one(board.centre())));
        let walk = Walk { keys: &keys, budget };

        // Keys are unique among peg counts of one parity.
        let mut reached = [KeySet::new(), KeySet::new()];
        let mut layer = vec![keys.images(start).key()];
        reached[(HOLES - 1) % 2].insert(layer[0]);
        for count in (MIDDLE + 1..HOLES).rev() {
            let set = &mut reached[(count - 1) % 2];
            let forwards = |pegs| goal.may_be_reached_from(pegs).then(|| (pegs, keys.images(pegs)));
            layer = walk.neighbours(&layer, count, forwards, |key| set.insert(key))?;
        }

        // A middle position wins if one jump takes it to the complement of another, and then so
        // does that other.
        let mut layers = vec![Vec::new(); HOLES];
        let across =
            |pegs| goal.may_be_reached_from(pegs).then(|| (pegs, keys.images(pegs).complement()));
        let set = &mut reached[MIDDLE % 2];
        layers[MIDDLE] = walk.neighbours(&layer, MIDDLE, across, |key| set.remove(key))?;

        for count in MIDDLE..HOLES - 1 {
            let set = &mut reached[(count + 1) % 2];
            let backwards = |pegs: Bits| Some((!pegs, keys.images(pegs)));
            layers[count + 1] =
                walk.neighbours(&layers[count], count, backwards, |key| set.remove(key))?;
        }
        drop(reached);
        for count in MIDDLE..HOLES {
            let complement = |&key| keys.images(keys.pegs(key, count)).complement().key();
            let complements: Vec<Key> = layers[count].iter().map(complement).collect();
            layers[HOLES - count] = roughly_sorted(&complements);
        }
        Some(Self { keys, layers })
    }

    /// How many positions there are.
    pub fn count(&self) -> usize {
        self.layers.iter().map(Vec::len).sum()
    }
}

struct Walk<'a> {
    keys: &'a Keys,
    budget: &'a Budget,
}

impl Walk<'_> {
    /// The keys one jump from `layer` that `accept` takes. For each position, `prepare` gives the
    /// pegs that jump and the images that the jumps change, or nothing to skip it.
    fn neighbours(
        &self,
        layer: &[Key],
        count: usize,
        prepare: impl Fn(Bits) -> Option<(Bits, Images)>,
        mut accept: impl FnMut(Key) -> bool,
    ) -> Option<Vec<Key>> {
        let mut accepted = Vec::new();
        let mut buffer = [0; BATCH * MOST_JUMPS];
        for batch in layer.chunks(BATCH) {
            if self.budget.is_spent() {
                return None;
            }
            let mut made = 0;
            for (pegs, images) in
                batch.iter().filter_map(|&key| prepare(self.keys.pegs(key, count)))
            {
                self.keys.for_each_jump(pegs, Bits::MAX, images, |_, next| {
                    buffer[made] = next.key();
                    made += 1;
                });
            }
            // No branch depends on the look-up, so the processor can run far ahead.
            let mut kept = 0;
            for index in 0..made {
                let key = buffer[index];
                buffer[kept] = key;
                kept += usize::from(accept(key));
            }
            accepted.extend_from_slice(&buffer[..kept]);
        }
        Some(roughly_sorted(&accepted))
    }
}

/// Groups keys by their high bits, so that the next walk stays in one part of the set at a time.
fn roughly_sorted(keys: &[Key]) -> Vec<Key> {
    const GROUP_BITS: u32 = 15;
    let group = |key: Key| (key >> (KEY_BITS - GROUP_BITS)) as usize;
    let mut ends = vec![0; 1 << GROUP_BITS];
    for &key in keys {
        ends[group(key)] += 1;
    }
    for index in 1..ends.len() {
        ends[index] += ends[index - 1];
    }
    let mut sorted = vec![0; keys.len()];
    for &key in keys {
        ends[group(key)] -= 1;
        sorted[ends[group(key)]] = key;
    }
    sorted
}
