//! Shortest solutions, described rather than listed, since they run to 2^64 − 1 moves.

use super::{Disk, Move, Peg, Tower};

/// Carrying the smallest `disks` disks, as a whole tower, between two different pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transfer {
    pub disks: u8,
    pub from: Peg,
    pub to: Peg,
}

impl Transfer {
    pub fn spare(self) -> Peg {
        self.from.third(self.to)
    }

    /// The number of moves.
    pub fn length(self) -> u128 {
        (1 << self.disks) - 1
    }

    /// The recursion: clear the way, move the largest disk, and cover it. Needs a disk.
    pub fn parts(self) -> (Self, (Disk, Move), Self) {
        let Self { disks, from, to } = self;
        let spare = self.spare();
        (
            Self { disks: disks - 1, from, to: spare },
            (Disk(disks), Move { from, to }),
            Self { disks: disks - 1, from: spare, to },
        )
    }

    /// Move `number`, counting from 1, if there is one.
    pub fn nth(mut self, mut number: u128) -> Option<(Disk, Move)> {
        while self.disks > 0 {
            let (clear, largest, cover) = self.parts();
            self = match number.checked_sub(clear.length() + 1) {
                None => clear,
                Some(0) => return Some(largest),
                Some(rest) => {
                    number = rest;
                    cover
                }
            };
        }
        None
    }

    /// The position after `moves` moves.
    pub fn tower_after(mut self, mut moves: u128) -> Tower {
        let mut tower = Tower::default();
        while self.disks > 0 {
            let (clear, (disk, Move { from, to }), cover) = self.parts();
            if moves <= clear.length() {
                (tower, self) = (tower.with(disk, from), clear);
            } else {
                moves -= clear.length() + 1;
                (tower, self) = (tower.with(disk, to), cover);
            }
        }
        tower
    }

    pub fn moves(self) -> impl Iterator<Item = (Disk, Move)> {
        (1..).map_while(move |number| self.nth(number))
    }
}

/// The shortest way from any position to a full tower.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// In order of play: a misplaced disk moves, then the smaller ones follow it as a tower.
    pub stages: Vec<((Disk, Move), Transfer)>,
}

impl Solution {
    pub fn new(tower: &Tower, goal: Peg) -> Self {
        let mut stages = Vec::new();
        let mut to = goal;
        for disks in (1..=tower.disks()).rev() {
            if let Some(from) = tower.peg_of(Disk(disks)).filter(|&from| from != to) {
                let (clear, largest, cover) = Transfer { disks, from, to }.parts();
                stages.push((largest, cover));
                to = clear.to;
            }
        }
        stages.reverse();
        Self { stages }
    }

    pub fn length(&self) -> u128 {
        self.stages.iter().map(|(_, cover)| 1 + cover.length()).sum()
    }

    pub fn moves(&self) -> impl Iterator<Item = (Disk, Move)> {
        self.stages.iter().flat_map(|&(first, cover)| std::iter::once(first).chain(cover.moves()))
    }
}
