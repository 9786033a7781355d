//! Spoiling sound input a little, so that it gets past a parser's first checks.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::StdRng;

const ODD_WORDS: &str = "0 1 2 9 20 21 64 65 127 128 255 256 -1 4294967295 9223372036854775807 \
    18446744073709551615 340282366920938463463374607431768211455 1e99 null true [] {} a0 a1 z26 \
    a255 h8 D AA pass resign renju swap2 computer engine cyclic triangle 棋 Ｈ８ ß \u{301} \0";

/// `sound` with one to three of its bytes, words or stretches changed.
pub fn mutant(sound: &[u8], random: &mut StdRng) -> Vec<u8> {
    let mut bytes = sound.to_vec();
    for _ in 0..*[1, 1, 1, 2, 3].choose(random).unwrap() {
        if bytes.is_empty() {
            break;
        }
        let (at, other) = (random.random_range(..bytes.len()), random.random_range(..bytes.len()));
        let (word, other_word) = (word_at(&bytes, at), word_at(&bytes, other));
        match random.random_range(0..10) {
            0 => bytes[at] = random.random(),
            1 => bytes[at] = bytes[other],
            2 => bytes[at] = bytes[at].wrapping_add(1),
            3 => drop(bytes.drain(at..bytes.len().min(at + random.random_range(1..40)))),
            4 => drop(bytes.splice(at..at, bytes[at.min(other)..at.max(other)].to_vec())),
            5 => drop(bytes.splice(word, bytes[other_word].to_vec())),
            _ => {
                let words: Vec<_> = ODD_WORDS.split(' ').collect();
                bytes.splice(word, words.choose(random).unwrap().bytes());
            }
        }
    }
    bytes
}

pub fn mutant_text(sound: &str, random: &mut StdRng) -> String {
    String::from_utf8_lossy(&mutant(sound.as_bytes(), random)).into_owned()
}

fn word_at(bytes: &[u8], at: usize) -> std::ops::Range<usize> {
    let is_gap = |byte: &u8| !byte.is_ascii_alphanumeric();
    let start = bytes[..at].iter().rposition(is_gap).map_or(0, |gap| gap + 1);
    start..bytes[at..].iter().position(is_gap).map_or(bytes.len(), |gap| at + gap)
}
