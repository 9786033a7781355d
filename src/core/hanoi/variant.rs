//! The variants: how many pegs there are, and between which of them a disk may go.

use serde::{Deserialize, Serialize};

use super::{Move, Peg, Refusal, Tower};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    #[default]
    Classic,
    FourPegs,
    /// Between A and B, and between B and C.
    Adjacent,
    /// From A to B, from B to C and from C to A.
    Cyclic,
}

impl Variant {
    pub const ALL: [Self; 4] = [Self::Classic, Self::FourPegs, Self::Adjacent, Self::Cyclic];

    pub fn pegs(self) -> &'static [Peg] {
        if self == Self::FourPegs { &Peg::ALL } else { &Peg::ALL[..3] }
    }

    /// The name of its rule, in table keys and on the command line.
    pub fn rule(self) -> &'static str {
        match self {
            Self::Classic | Self::FourPegs => "classic",
            Self::Adjacent => "adjacent",
            Self::Cyclic => "cyclic",
        }
    }

    pub fn check_peg(self, peg: Peg) -> Result<(), Refusal> {
        if self.pegs().contains(&peg) { Ok(()) } else { Err(Refusal::NoSuchPeg(peg)) }
    }

    /// Whether every disk of `tower` is on one of its pegs.
    pub fn check_tower(self, tower: &Tower) -> Result<(), Refusal> {
        let mut in_use = Peg::ALL.into_iter().filter(|&peg| tower.height(peg) > 0);
        in_use.try_for_each(|peg| self.check_peg(peg))
    }

    /// Whether its rule lets a disk go this way, whatever the sizes.
    pub(super) fn check_way(self, step @ Move { from, to }: Move) -> Result<(), Refusal> {
        let next = Peg::ALL[(from.index() + 1) % 3];
        match self {
            _ if from == to => Err(Refusal::SamePeg),
            Self::Adjacent if from.index().abs_diff(to.index()) > 1 => {
                Err(Refusal::NotAdjacent(step))
            }
            Self::Cyclic if to != next => Err(Refusal::AgainstCycle { from, next }),
            _ => Ok(()),
        }
    }

    pub fn play(self, tower: &Tower, step: Move) -> Result<Tower, Refusal> {
        self.check_peg(step.from).and(self.check_peg(step.to))?;
        let disk = tower.top(step.from).ok_or(Refusal::EmptyPeg(step.from))?;
        self.check_way(step)?;
        match tower.top(step.to) {
            Some(onto) if onto < disk => Err(Refusal::TooLarge { disk, onto }),
            _ => Ok(tower.with(disk, step.to)),
        }
    }
}
