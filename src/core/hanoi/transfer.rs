//! The shortest way to carry a whole tower, described rather than listed: it runs to 3^64 − 1 moves.

use std::sync::LazyLock;

use super::{Disk, MOST_DISKS, Move, Peg, Tower, Variant};

/// Carrying a tower of `disks` disks between two different pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transfer {
    pub variant: Variant,
    pub disks: u8,
    pub from: Peg,
    pub to: Peg,
    pub spare: Peg,
    /// How many smaller disks wait on a fourth peg meanwhile.
    pub parked: u8,
}

/// How a transfer divides into smaller ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Clear the way, move the largest disk, and cover it.
    Direct,
    /// The largest disk must go by way of the spare peg, and the rest make way for it twice.
    Detour,
    /// Frame and Stewart's: park the top of the tower, and carry the rest on three pegs.
    Split,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Call(Transfer),
    Move(Disk, Move),
}

/// How long a part takes: in moves, and in calls, moves and returns together.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cost {
    pub moves: u128,
    pub events: u128,
}

/// By variant, number of disks, start peg and goal peg.
struct Costs(Vec<[[[Cost; 4]; 4]; MOST_DISKS as usize + 1]>);

static COSTS: LazyLock<Costs> = LazyLock::new(|| {
    let mut costs = Costs(vec![[Default::default(); _]; Variant::ALL.len()]);
    // Every peg, since a three-peg transfer within a four-peg one may use D.
    let routes = || Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| (from, to)));
    for disks in 1..=MOST_DISKS {
        for variant in Variant::ALL {
            for (from, to) in routes().filter(|(from, to)| from != to) {
                let mut cost = Cost { moves: 0, events: 2 };
                for part in Transfer::new(variant, disks, from, to).parts() {
                    cost.moves += costs.of(part).moves;
                    cost.events += costs.of(part).events;
                }
                costs.0[variant as usize][usize::from(disks)][from.index()][to.index()] = cost;
            }
        }
    }
    costs
});

impl Costs {
    fn of(&self, part: Part) -> Cost {
        match part {
            Part::Move(..) => Cost { moves: 1, events: 1 },
            Part::Call(Transfer { variant, disks, from, to, .. }) => {
                self.0[variant as usize][usize::from(disks)][from.index()][to.index()]
            }
        }
    }
}

impl Part {
    pub(super) fn cost(self) -> Cost {
        COSTS.of(self)
    }

    pub fn moves(self) -> impl Iterator<Item = (Disk, Move)> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            loop {
                match pending.pop()? {
                    Self::Move(disk, step) => return Some((disk, step)),
                    Self::Call(transfer) => pending.extend(transfer.parts().into_iter().rev()),
                }
            }
        })
    }
}

impl Transfer {
    pub fn new(variant: Variant, disks: u8, from: Peg, to: Peg) -> Self {
        Self { variant, disks, from, to, spare: Peg::first_but(&[from, to]), parked: 0 }
    }

    /// The second spare peg, where there are four.
    pub fn other_spare(self) -> Peg {
        Peg::first_but(&[self.from, self.to, self.spare])
    }

    pub fn largest(self) -> Disk {
        Disk(self.parked + self.disks)
    }

    /// The number of moves.
    pub fn length(self) -> u128 {
        Part::Call(self).cost().moves
    }

    pub fn method(self) -> Method {
        match self.variant.check_way(Move { from: self.from, to: self.to }) {
            _ if self.variant == Variant::FourPegs => Method::Split,
            Ok(()) => Method::Direct,
            Err(_) => Method::Detour,
        }
    }

    /// What it does, in order. A call may be of no disks, which has no parts.
    pub fn parts(self) -> Vec<Part> {
        let Self { disks, from, to, spare, .. } = self;
        let call = |disks, from, to, spare| Part::Call(Self { disks, from, to, spare, ..self });
        let step = |from, to| Part::Move(self.largest(), Move { from, to });
        let Some(rest) = disks.checked_sub(1) else { return Vec::new() };
        match self.method() {
            Method::Direct => {
                vec![call(rest, from, spare, to), step(from, to), call(rest, spare, to, from)]
            }
            Method::Detour => vec![
                call(rest, from, to, spare),
                step(from, spare),
                call(rest, to, from, spare),
                step(spare, to),
                call(rest, from, to, spare),
            ],
            Method::Split => {
                // The best base is the largest t for which 1 + 2 + … + t is at most the disks.
                let base = ((8 * u32::from(disks) + 1).isqrt() as u8 - 1) / 2;
                let (variant, parked, other) = (Variant::Classic, disks - base, self.other_spare());
                vec![
                    call(parked, from, spare, to),
                    Part::Call(Self { variant, disks: base, from, to, spare: other, parked }),
                    call(parked, spare, to, from),
                ]
            }
        }
    }

    /// Move `number`, counting from 1, if there is one.
    pub fn nth(self, number: u128) -> Option<(Disk, Move)> {
        let mut before = number.checked_sub(1)?;
        for part in self.parts() {
            match (before.checked_sub(part.cost().moves), part) {
                (Some(rest), _) => before = rest,
                (None, Part::Move(disk, step)) => return Some((disk, step)),
                (None, Part::Call(inner)) => return inner.nth(before + 1),
            }
        }
        None
    }

    /// The position after `moves` moves.
    pub fn tower_after(self, moves: u128) -> Tower {
        self.advance(Tower::full(self.disks, self.from), moves)
    }

    fn advance(self, mut tower: Tower, mut moves: u128) -> Tower {
        for part in self.parts() {
            let length = part.cost().moves;
            tower = match part {
                _ if moves == 0 => break,
                Part::Call(inner) if moves < length => return inner.advance(tower, moves),
                Part::Call(inner) => (inner.parked + 1..=inner.largest().0)
                    .fold(tower, |tower, size| tower.with(Disk(size), inner.to)),
                Part::Move(disk, step) => tower.with(disk, step.to),
            };
            moves -= length;
        }
        tower
    }
}
