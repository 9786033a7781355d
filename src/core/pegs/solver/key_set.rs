//! Sets and maps addressed directly by key.
//!
//! A jump seldom changes a key's high bits, so walking positions in key order stays in the cache,
//! which a hash table would not.

use super::keys::{KEY_BITS, Key};

const WORDS: usize = 1 << (KEY_BITS - 6);

/// A bit for every key. Pages that are never touched cost nothing.
pub struct KeySet(Vec<u64>);

impl KeySet {
    pub fn new() -> Self {
        Self(vec![0; WORDS])
    }

    /// Returns whether the key was absent.
    #[inline(always)]
    pub fn insert(&mut self, key: Key) -> bool {
        let (word, bit) = (&mut self.0[key as usize / 64], 1 << (key % 64));
        let was_absent = *word & bit == 0;
        *word |= bit;
        was_absent
    }

    /// Returns whether the key was present.
    #[inline(always)]
    pub fn remove(&mut self, key: Key) -> bool {
        let (word, bit) = (&mut self.0[key as usize / 64], 1 << (key % 64));
        let was_present = *word & bit != 0;
        *word &= !bit;
        was_present
    }

    #[inline(always)]
    pub fn contains(&self, key: Key) -> bool {
        self.0[key as usize / 64] >> (key % 64) & 1 != 0
    }
}

/// A value for each key of a fixed set, stored in key order.
pub struct KeyMap<T> {
    pub keys: KeySet,
    /// How many keys come before each word of the set. Left untouched for empty words.
    ranks: Vec<u32>,
    pub values: Vec<T>,
}

impl<T: Copy> KeyMap<T> {
    pub fn new(members: impl Iterator<Item = Key>, initial: T) -> Self {
        let mut keys = KeySet::new();
        members.for_each(|key| _ = keys.insert(key));
        let (mut ranks, mut count) = (vec![0; WORDS], 0);
        for (rank, word) in ranks.iter_mut().zip(&keys.0).filter(|(_, word)| **word != 0) {
            *rank = count;
            count += word.count_ones();
        }
        Self { keys, ranks, values: vec![initial; count as usize] }
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<T> {
        self.keys.contains(key).then(|| self.values[self.rank(key)])
    }

    /// `key` must be a member.
    #[inline(always)]
    pub fn set(&mut self, key: Key, value: T) {
        assert!(self.keys.contains(key));
        let rank = self.rank(key);
        self.values[rank] = value;
    }

    #[inline(always)]
    fn rank(&self, key: Key) -> usize {
        let word = key as usize / 64;
        let earlier = self.keys.0[word] & ((1 << (key % 64)) - 1);
        (self.ranks[word] + earlier.count_ones()) as usize
    }
}
