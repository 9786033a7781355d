//! The transposition table: what both searches, on every thread, remember about positions.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use bytemuck::{Zeroable, zeroed_vec};
use rustix::mm::{Advice, madvise};

use super::score::{ALL_BUT_PROVED, PROVED, Score};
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

    pub fn is_proof(&self) -> bool {
        self.score.abs() >= PROVED && self.settles(0)
    }
}

/// Roughly how much search is left before each side gets its way in a search of threats, where the
/// attacker wants to win and the defender to escape.
#[derive(Clone, Copy)]
pub struct Effort {
    pub mover: u32,
    pub opponent: u32,
    /// The length of the attacker's win, once it is proved.
    pub plies: u16,
}

impl Effort {
    pub const MOST: u32 = (1 << 24) - 1;
}

/// A whole hash, so that no proof rests on a clash of short ones, and a packed entry. The hash is
/// kept mixed with the entry, so a slot that two threads wrote at once matches no position.
#[derive(Zeroable)]
struct Slot([AtomicU64; 2]);

impl Slot {
    fn read(&self) -> (u64, u64) {
        let [mixed, bits] = [self.0[0].load(Relaxed), self.0[1].load(Relaxed)];
        (mixed ^ bits, bits)
    }

    fn write(&self, hash: u64, bits: u64) {
        self.0[0].store(hash ^ bits, Relaxed);
        self.0[1].store(bits, Relaxed);
    }
}

type Bucket = [Slot; 2];

/// Stored depths count in these parts of a ply.
const DEPTH_STEPS: f32 = 16.0;
/// A bound does not replace an entry that is deeper by more than this.
const SHALLOWER: f32 = 2.0;

pub struct Table {
    buckets: Vec<Bucket>,
    efforts: Vec<Slot>,
    /// The network's evaluations, each in place of the high 16 bits of its hash. Each depth of a
    /// search meets many of the last one's positions, and each move many of the last move's.
    worths: Vec<AtomicU64>,
    /// Counts searches, so that entries from earlier moves give way.
    age: u8,
}

impl Table {
    /// Enough for a search to forget little.
    pub const BYTES_PER_NODE: usize = 20;

    pub fn new(bytes: usize) -> Self {
        Self {
            buckets: zeroed(bytes / 10 * 5),
            efforts: zeroed(bytes / 10 * 3),
            worths: zeroed(bytes / 10 * 2),
            age: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.buckets) + size_of_val(&*self.efforts) + size_of_val(&*self.worths)
    }

    /// Starts to fetch an entry, so that it arrives while the move is being made.
    pub fn prefetch(&self, hash: u64) {
        prefetch(&self.buckets[self.index(hash)]);
        prefetch(&self.worths[spread(hash, self.worths.len())]);
    }

    pub fn prefetch_effort(&self, key: u64) {
        prefetch(&self.efforts[spread(key, self.efforts.len())]);
    }

    pub fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let mut slots = self.buckets[self.index(hash)].iter().map(Slot::read);
        slots.find(|slot| slot.0 == hash).map(|(_, bits)| unpack(bits))
    }

    pub fn put(&self, hash: u64, mut entry: Entry) {
        let (bucket, age) = (&self.buckets[self.index(hash)], self.age);
        let slots = [bucket[0].read(), bucket[1].read()];
        let worth =
            |(_, bits)| unpack(bits).depth - 4.0 * f32::from(age.wrapping_sub((bits >> 56) as u8));
        let same = slots.iter().position(|slot| slot.0 == hash);
        if let Some(old) = same.map(|same| unpack(slots[same].1)) {
            let is_glance = entry.bound != Bound::Exact
                && entry.score.abs() < ALL_BUT_PROVED
                && entry.depth + SHALLOWER < old.depth;
            if is_glance || old.is_proof() && !entry.is_proof() {
                return;
            }
            if entry.best == Cell::NONE {
                entry.best = old.best;
            }
        }
        let place = same.unwrap_or_else(|| usize::from(worth(slots[1]) < worth(slots[0])));
        bucket[place].write(hash, pack(entry) | u64::from(age) << 56);
    }

    pub fn effort(&self, key: u64) -> Option<Effort> {
        let (stored, bits) = self.efforts[spread(key, self.efforts.len())].read();
        let number = |shift: u32| (bits >> shift) as u32 & Effort::MOST;
        (stored == key).then(|| Effort {
            mover: number(16),
            opponent: number(40),
            plies: bits as u16,
        })
    }

    pub fn put_effort(&self, key: u64, Effort { mover, opponent, plies }: Effort) {
        let bits = u64::from(plies) | u64::from(mover) << 16 | u64::from(opponent) << 40;
        self.efforts[spread(key, self.efforts.len())].write(key, bits);
    }

    /// The evaluation that is kept for `hash`, or else that of `evaluate`, which must fit 16 bits.
    pub fn worth(&self, hash: u64, evaluate: impl FnOnce() -> Score) -> Score {
        let slot = &self.worths[spread(hash, self.worths.len())];
        let mut bits = slot.load(Relaxed);
        if (bits ^ hash) << 16 != 0 {
            bits = hash << 16 >> 16 | (evaluate() as u64) << 48;
            slot.store(bits, Relaxed);
        }
        ((bits >> 48) as i16).into()
    }

    fn index(&self, hash: u64) -> usize {
        spread(hash, self.buckets.len())
    }
}

#[allow(unsafe_code, reason = "waiting for the table otherwise takes a seventh of the search")]
fn prefetch<T>(_slot: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction, and it is only a hint.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_slot).cast());
    }
}

/// Maps hashes evenly onto `0..length`.
fn spread(hash: u64, length: usize) -> usize {
    ((u128::from(hash) * length as u128) >> 64) as usize
}

/// The system hands out zeroed pages as they are first touched.
fn zeroed<T: Zeroable>(bytes: usize) -> Vec<T> {
    let mut slots = zeroed_vec((bytes / size_of::<T>()).max(1));
    prefer_huge_pages(&mut slots);
    slots
}

/// With small pages, nearly every look-up in a fresh table is a page fault.
#[allow(unsafe_code, reason = "a system call on memory that this module owns")]
fn prefer_huge_pages<T>(slots: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = slots.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(slots).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within `slots`, and this advice leaves its contents alone.
        let _ = unsafe { madvise(start.add(skipped).cast(), length, Advice::LinuxHugepage) };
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_evaluation_is_kept_until_another_position_takes_its_slot() {
        let table = Table::new(0);
        assert_eq!([table.worth(7, || -6000), table.worth(7, || 1)], [-6000; 2]);
        assert_eq!([table.worth(8, || 35), table.worth(7, || 1)], [35, 1]);
    }

    #[test]
    fn a_deep_entry_gives_way_to_a_proof_and_not_to_a_shallow_bound() {
        let table = Table::new(0);
        let entry = |score, depth| Entry { best: Cell::NONE, score, bound: Bound::AtLeast, depth };
        let scores =
            [(10, 9.0), (20, 3.0), (30, 8.0), (PROVED, 1.0), (40, 20.0)].map(|(score, depth)| {
                table.put(7, entry(score, depth));
                table.get(7).unwrap().score
            });
        assert_eq!(scores, [10, 10, 30, PROVED, PROVED]);
    }
}
