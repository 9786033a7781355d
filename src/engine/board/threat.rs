//! What a stone's four line shapes add up to.

use super::shape::Shape;

/// Weakest first, apart from [`Threat::Foul`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    /// Forbidden by its shapes, though a double three may still turn out to be false.
    Foul,
    OpenThree,
    /// A four with nothing to follow it.
    Four,
    /// A four that also builds along another line.
    BuildingFour,
    DoubleThree,
    FourThree,
    /// An open four or two fours.
    Unstoppable,
    Five,
}

impl Threat {
    pub const ALL: [Self; 9] = [
        Self::None,
        Self::Foul,
        Self::OpenThree,
        Self::Four,
        Self::BuildingFour,
        Self::DoubleThree,
        Self::FourThree,
        Self::Unstoppable,
        Self::Five,
    ];

    /// `restricted` is for Black under Renju.
    pub fn of(shapes: [Shape; 4], restricted: bool) -> Self {
        let count = |wanted: fn(Shape) -> bool| shapes.into_iter().filter(|&s| wanted(s)).count();
        let fours = count(|shape| shape >= Shape::Four) + count(|shape| shape == Shape::SplitFour);
        let threes = count(Shape::is_open_three);
        if shapes.contains(&Shape::Five) {
            return Self::Five;
        }
        if restricted && (shapes.contains(&Shape::Overline) || fours > 1 || threes > 1) {
            return Self::Foul;
        }
        match (fours, threes) {
            (2.., _) => Self::Unstoppable,
            (1, _) if shapes.contains(&Shape::OpenFour) => Self::Unstoppable,
            (1, 1..) => Self::FourThree,
            (1, 0) if count(|shape| shape >= Shape::NarrowTwo) > 1 => Self::BuildingFour,
            (1, 0) => Self::Four,
            (0, 2..) => Self::DoubleThree,
            (0, 1) => Self::OpenThree,
            (0, 0) => Self::None,
        }
    }
}

/// A sum over vacant points for one colour: how many hold each threat, a byte for each, and their
/// worth with and without the move. As four numbers it is added in one instruction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub struct Tally([i32; 4]);

impl Tally {
    pub fn one(threat: Threat, [moving, waiting]: [i16; 2]) -> Self {
        let counts: u64 = (threat as u32).checked_sub(1).map_or(0, |byte| 1 << (8 * byte));
        Self([counts as i32, (counts >> 32) as i32, moving.into(), waiting.into()])
    }

    pub fn replace(&mut self, old: Self, new: Self) {
        self.0 = std::array::from_fn(|i| self.0[i].wrapping_add(new.0[i].wrapping_sub(old.0[i])));
    }

    pub fn count(self, threat: Threat) -> u8 {
        (self.counts() >> (8 * (threat as u32 - 1))) as u8
    }

    pub fn has(self, threat: Threat) -> bool {
        self.count(threat) != 0
    }

    pub fn strongest(self) -> Threat {
        Threat::ALL[(u64::BITS - self.counts().leading_zeros()).div_ceil(8) as usize]
    }

    pub fn worth_moving(self) -> i32 {
        self.0[2]
    }

    pub fn worth_waiting(self) -> i32 {
        self.0[3]
    }

    fn counts(self) -> u64 {
        u64::from(self.0[0] as u32) | u64::from(self.0[1] as u32) << 32
    }
}
