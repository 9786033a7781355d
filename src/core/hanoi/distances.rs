//! Four pegs have no formula for a mixed position, so every position's distance is searched for.

use std::sync::{Mutex, OnceLock};

use super::{Disk, Move, Part, Peg, Position, Solution, Unsolved};
use crate::stop::Stop;

/// The table has a byte for each of the 4^n positions: 16 MB.
pub(super) const MOST_DISKS_SEARCHED: u8 = 12;
const UNSEEN: u8 = u8::MAX;

/// By number of disks. One serves any goal, and any smaller tower.
static TABLES: [OnceLock<Distances>; MOST_DISKS_SEARCHED as usize + 1] =
    [const { OnceLock::new() }; _];
/// A second thread waits for the first one's table instead of making its own.
static SEARCHING: Mutex<()> = Mutex::new(());

/// Two bits a disk, smallest lowest: its peg's index XOR the goal's, so that the goal is 0.
type Code = u32;

/// The fewest moves to the goal, by [`Code`].
pub(super) struct Distances {
    disks: u8,
    moves: Vec<u8>,
}

impl Distances {
    pub fn known(disks: u8) -> Option<&'static Self> {
        TABLES.iter().skip(disks.into()).find_map(OnceLock::get)
    }

    /// Breadth first from the goal, since every move can be taken back.
    pub fn search(disks: u8, stop: &Stop) -> Result<&'static Self, Unsolved> {
        let slot = TABLES.get(usize::from(disks)).ok_or(Unsolved::TooLarge(disks))?;
        let _turn = SEARCHING.lock();
        if let Some(table) = Self::known(disks) {
            return Ok(table);
        }
        let mut moves = vec![UNSEEN; 1 << (2 * disks)];
        moves[0] = 0;
        let (mut layer, mut distance) = (vec![0], 0);
        while !layer.is_empty() {
            if stop.is_raised() {
                return Err(Unsolved::Stopped);
            }
            distance += 1;
            for code in std::mem::take(&mut layer) {
                for_each_neighbour(code, disks, |next| {
                    if moves[next as usize] == UNSEEN {
                        moves[next as usize] = distance;
                        layer.push(next);
                    }
                });
            }
        }
        Ok(slot.get_or_init(|| Self { disks, moves }))
    }

    /// Follows falling distances. The table must cover the disks that have to move.
    pub fn descend(&self, position: &Position) -> Solution {
        let goal = position.goal.index() as Code;
        let mut code = (1..=position.disks_to_move())
            .filter_map(|size| Some((size, position.tower.peg_of(Disk(size))?)))
            .fold(0, |code, (size, peg)| code | (peg.index() as Code ^ goal) << (2 * (size - 1)));
        let mut parts = Vec::new();
        while code != 0 {
            let mut best = code;
            for_each_neighbour(code, self.disks, |next| {
                if self.moves[next as usize] < self.moves[best as usize] {
                    best = next;
                }
            });
            let below = (code ^ best).trailing_zeros() / 2;
            let [from, to] =
                [code, best].map(|code| Peg::ALL[((code >> (2 * below) & 3) ^ goal) as usize]);
            parts.push(Part::Move(Disk(below as u8 + 1), Move { from, to }));
            code = best;
        }
        Solution { parts }
    }
}

/// Between any two pegs there is one move: that of the smaller top disk.
fn for_each_neighbour(code: Code, disks: u8, mut visit: impl FnMut(Code)) {
    let low_bits = 0x5555_5555 & ((1 << (2 * disks)) - 1);
    let on_peg = [0, 1, 2, 3].map(|peg: Code| {
        let difference = code ^ (peg * low_bits);
        !(difference | difference >> 1) & low_bits
    });
    for (one, other) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
        let either = on_peg[one] | on_peg[other];
        if either != 0 {
            visit(code ^ ((one ^ other) as Code) << either.trailing_zeros());
        }
    }
}
