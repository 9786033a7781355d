//! Hashes that are stored, and so must be the same in every release.

use serde::{Deserialize, Serialize};

/// Equal for game records that hold the same moves, variations, notes and information.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(pub u64);

/// The SplitMix64 finaliser.
pub fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

pub fn hash_bytes(start: u64, bytes: &[u8]) -> u64 {
    let (words, rest) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    let words = words.chain(rest.iter().map(|&byte| u64::from(byte)));
    words.fold(mix(start ^ bytes.len() as u64), |hash, word| mix(hash ^ word))
}
