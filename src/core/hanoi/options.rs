//! What is chosen before a game, its limits, and the key of its record table.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Disk, MOST_DISKS, Move, Peg, Position, Tower, Transfer, Variant};
use crate::game::BadSetup;

/// Play stops at this many disks, or sooner where a full tower would need more moves than this.
const MOST_DISKS_IN_PLAY: u8 = 12;
const LONGEST_PAR: u128 = 4095;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub disks: u8,
    pub from: Peg,
    pub to: Peg,
    #[serde(default)]
    pub variant: Variant,
    /// Where the disks start, if not as a full tower. The largest is on `from` either way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scramble: Option<Tower>,
}

impl Default for Options {
    fn default() -> Self {
        Self { disks: 3, from: Peg::A, to: Peg::C, variant: Variant::Classic, scramble: None }
    }
}

impl From<Transfer> for Options {
    fn from(Transfer { variant, disks, from, to, .. }: Transfer) -> Self {
        Self { disks, from, to, variant, scramble: None }
    }
}

impl Options {
    /// The job of carrying a full tower, if there is one and it has somewhere to go.
    pub fn transfer(self) -> Result<Transfer, BadSetup> {
        let Self { disks, from, to, variant, .. } = self;
        check_disks(disks, MOST_DISKS)?;
        variant.check_peg(from).and(variant.check_peg(to)).map_err(bad_setup)?;
        if from == to {
            return Err(bad_setup("the start and goal pegs must differ"));
        }
        Ok(Transfer::new(variant, disks, from, to))
    }

    /// The tallest tower that can be played by hand in this variant and between these pegs.
    pub fn most_disks_in_play(self) -> u8 {
        let par = |disks| Transfer::new(self.variant, disks, self.from, self.to).length();
        (1..=MOST_DISKS_IN_PLAY).rfind(|&disks| par(disks) <= LONGEST_PAR).unwrap_or(1)
    }

    /// The same game from a random start, which is a full tower only if there is one disk.
    pub fn scrambled(self, random: &mut impl Rng) -> Self {
        let (full, pegs) = (Tower::full(self.disks, self.from), self.variant.pegs());
        loop {
            let tower = (1..self.disks).fold(full, |tower, size| {
                tower.with(Disk(size), pegs[random.random_range(..pegs.len())])
            });
            if tower != full || self.disks <= 1 {
                return Self { scramble: Some(tower), ..self };
            }
        }
    }

    pub(super) fn start(self) -> Result<Position, BadSetup> {
        check_disks(self.disks, self.most_disks_in_play())?;
        let Transfer { variant, disks, from, to, .. } = self.transfer()?;
        let tower = self.scramble.unwrap_or(Tower::full(disks, from));
        variant.check_tower(&tower).map_err(bad_setup)?;
        if tower.disks() != disks || tower.peg_of(Disk(disks)) != Some(from) {
            return Err(bad_setup("the scramble does not fit the disks and the start peg"));
        }
        Ok(Position { variant, tower, goal: to })
    }

    /// As in `hanoi/3-pegs/classic/03/AC`. A random start has no table.
    pub(super) fn table(self) -> Option<String> {
        let Self { disks, from, to, variant, scramble } = self;
        scramble.is_none().then(|| format!("{}{disks:02}/{from}{to}", table_prefix(variant)))
    }

    pub(super) fn of_table(key: &str) -> Option<Self> {
        Variant::ALL.into_iter().find_map(|variant| {
            let (disks, route) = key.strip_prefix(&table_prefix(variant))?.split_once('/')?;
            let Move { from, to } = route.parse().ok()?;
            Some(Self { disks: disks.parse().ok()?, from, to, variant, scramble: None })
        })
    }
}

fn table_prefix(variant: Variant) -> String {
    format!("hanoi/{}-pegs/{}/", variant.pegs().len(), variant.rule())
}

fn check_disks(disks: u8, most: u8) -> Result<(), BadSetup> {
    if (1..=most).contains(&disks) {
        Ok(())
    } else {
        Err(BadSetup(format!("the number of disks must be from 1 to {most}")))
    }
}

fn bad_setup(reason: impl ToString) -> BadSetup {
    BadSetup(reason.to_string())
}
