//! The transposition table.

use super::score::Score;
use crate::board::Cell;

/// What a stored score says about the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// [`Cell::NONE`] if no move stood out.
    pub best: Cell,
    pub score: Score,
    pub bound: Bound,
    pub depth: f32,
}

impl Entry {
    /// Whether the true score lies at or beyond the stored one, as seen from `pivot`.
    pub fn settles(&self, pivot: Score) -> bool {
        self.bound != if self.score >= pivot { Bound::AtMost } else { Bound::AtLeast }
    }
}

/// A whole hash, so that no proof rests on a clash of short ones, and a packed entry. Plain
/// integers let the system hand out zeroed pages as they are first touched.
type Slot = [u64; 2];
type Bucket = [Slot; 2];

/// Stored depths count in these parts of a ply.
const DEPTH_STEPS: f32 = 16.0;

pub struct Table {
    buckets: Vec<Bucket>,
    /// Counts searches, so that entries from earlier moves give way.
    age: u8,
}

impl Table {
    pub const BYTES_PER_ENTRY: usize = size_of::<Slot>();

    pub fn new(bytes: usize) -> Self {
        Self { buckets: vec![Bucket::default(); (bytes / size_of::<Bucket>()).max(1)], age: 0 }
    }

    pub fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let slot = self.buckets[self.index(hash)].iter().find(|slot| slot[0] == hash)?;
        Some(unpack(slot[1]))
    }

    pub fn put(&mut self, hash: u64, mut entry: Entry) {
        let (index, age) = (self.index(hash), self.age);
        let bucket = &mut self.buckets[index];
        let worth = |slot: &Slot| {
            unpack(slot[1]).depth - 4.0 * f32::from(age.wrapping_sub((slot[1] >> 56) as u8))
        };
        let same = bucket.iter().position(|slot| slot[0] == hash);
        if let Some(same) = same
            && entry.best == Cell::NONE
        {
            entry.best = unpack(bucket[same][1]).best;
        }
        let place = same.unwrap_or_else(|| usize::from(worth(&bucket[1]) < worth(&bucket[0])));
        bucket[place] = [hash, pack(entry) | u64::from(age) << 56];
    }

    fn index(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }
}

fn pack(entry: Entry) -> u64 {
    u64::from(entry.best.bits())
        | u64::from(entry.score as u16) << 16
        | u64::from((entry.depth * DEPTH_STEPS).ceil() as u16) << 32
        | (entry.bound as u64) << 48
}

fn unpack(bits: u64) -> Entry {
    Entry {
        best: Cell::from_bits(bits as u16),
        score: ((bits >> 16) as i16).into(),
        depth: f32::from((bits >> 32) as u16) / DEPTH_STEPS,
        bound: match (bits >> 48) as u8 {
            0 => Bound::AtMost,
            1 => Bound::AtLeast,
            _ => Bound::Exact,
        },
    }
}
