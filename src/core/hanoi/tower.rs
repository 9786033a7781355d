//! Disks on pegs, the reasons for refusing a move, and their notation.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::MOST_DISKS;
use crate::text::{excerpt, normalise};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Peg {
    A,
    B,
    C,
    D,
}

impl Peg {
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    pub fn index(self) -> usize {
        self as usize
    }

    /// The peg that a letter or a number names: `A`, `a` and `1` are the same.
    pub fn named(name: char) -> Option<Self> {
        match name.to_ascii_uppercase() {
            'A' | '1' => Some(Self::A),
            'B' | '2' => Some(Self::B),
            'C' | '3' => Some(Self::C),
            'D' | '4' => Some(Self::D),
            _ => None,
        }
    }

    /// The first peg that is none of `taken`, of which there are at most three.
    pub(super) fn first_but(taken: &[Self]) -> Self {
        Self::ALL.into_iter().find(|peg| !taken.contains(peg)).unwrap_or(Self::D)
    }
}

/// A disk by size, from 1 for the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Disk(pub u8);

impl Disk {
    fn bit(self) -> u64 {
        1 << (self.0 - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Move {
    pub from: Peg,
    pub to: Peg,
}

impl Move {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("peg {0} is empty")]
    EmptyPeg(Peg),
    #[error("disk {disk} is larger than disk {onto}")]
    TooLarge { disk: Disk, onto: Disk },
    #[error("the disk is already on that peg")]
    SamePeg,
    #[error("there is no peg {0} among three pegs")]
    NoSuchPeg(Peg),
    #[error("pegs {} and {} are not adjacent", .0.from, .0.to)]
    NotAdjacent(Move),
    #[error("from {from} a disk may go only to {next}")]
    AgainstCycle { from: Peg, next: Peg },
}

/// Where every disk is. Each peg is a set of disks, whose order follows from their sizes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Tower([u64; 4]);

impl Tower {
    pub fn full(disks: u8, peg: Peg) -> Self {
        (1..=disks).fold(Self::default(), |tower, size| tower.with(Disk(size), peg))
    }

    /// Puts `disk` on `peg`, from wherever it was.
    pub(super) fn with(mut self, disk: Disk, peg: Peg) -> Self {
        self.0 = self.0.map(|set| set & !disk.bit());
        self.0[peg.index()] |= disk.bit();
        self
    }

    pub fn disks(&self) -> u8 {
        Peg::ALL.into_iter().map(|peg| self.height(peg)).sum()
    }

    pub fn height(&self, peg: Peg) -> u8 {
        self.0[peg.index()].count_ones() as u8
    }

    pub fn top(&self, peg: Peg) -> Option<Disk> {
        self.stack(peg).next_back()
    }

    /// The disks on `peg`, from the bottom up.
    pub fn stack(&self, peg: Peg) -> impl DoubleEndedIterator<Item = Disk> + use<> {
        let set = self.0[peg.index()];
        (1..=MOST_DISKS).rev().map(Disk).filter(move |disk| set & disk.bit() != 0)
    }

    /// The same without any disk that is larger than `largest`.
    pub(super) fn up_to(self, largest: Disk) -> Self {
        Self(self.0.map(|set| set & (largest.bit() | (largest.bit() - 1))))
    }

    pub fn peg_of(&self, disk: Disk) -> Option<Peg> {
        Peg::ALL.into_iter().find(|peg| self.0[peg.index()] & disk.bit() != 0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadNotation {
    #[error("{} is not a peg; the pegs are A, B, C and, with four, D", excerpt(.0))]
    Peg(String),
    #[error("a move is two pegs, such as AC")]
    Move,
    #[error("a position names the pegs of 1 to {MOST_DISKS} disks, smallest first")]
    Length,
}

fn pegs(text: &str) -> Result<Vec<Peg>, BadNotation> {
    let peg = |name: char| Peg::named(name).ok_or_else(|| BadNotation::Peg(name.into()));
    normalise(text).chars().map(peg).collect()
}

impl FromStr for Peg {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        match pegs(text).as_deref() {
            Ok(&[peg]) => Ok(peg),
            _ => Err(BadNotation::Peg(text.into())),
        }
    }
}

impl FromStr for Move {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        match pegs(text)?[..] {
            [from, to] => Ok(Self { from, to }),
            _ => Err(BadNotation::Move),
        }
    }
}

/// Reads each disk's peg, smallest disk first: `CAB`.
impl FromStr for Tower {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        let pegs = pegs(text)?;
        if pegs.is_empty() || pegs.len() > MOST_DISKS.into() {
            return Err(BadNotation::Length);
        }
        Ok((1..).zip(pegs).fold(Self::default(), |tower, (size, peg)| tower.with(Disk(size), peg)))
    }
}

impl From<Tower> for String {
    fn from(tower: Tower) -> Self {
        tower.to_string()
    }
}

impl fmt::Display for Tower {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pegs = (1..=self.disks()).filter_map(|size| self.peg_of(Disk(size)));
        pegs.try_for_each(|peg| peg.fmt(formatter))
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(["A", "B", "C", "D"][self.index()])
    }
}

impl fmt::Display for Disk {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.from, self.to)
    }
}
