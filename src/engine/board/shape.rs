//! What a stone would make along one line, worked out from the rules alone.

use pavilion_core::gomoku::{Colour, Rule};

/// Weakest first. An open shape is one move from the open shape above it, and the wide and narrow
/// kinds differ in how many such moves there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No five fits.
    Dead,
    /// Six or more in a row, where that is forbidden.
    Overline,
    One,
    OpenOne,
    Two,
    NarrowTwo,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    /// Two fours on one line, as in `x.xxx.x`.
    SplitFour,
    OpenFour,
    Five,
}

impl Shape {
    pub const ALL: [Self; 15] = [
        Self::Dead,
        Self::Overline,
        Self::One,
        Self::OpenOne,
        Self::Two,
        Self::NarrowTwo,
        Self::OpenTwo,
        Self::WideTwo,
        Self::Three,
        Self::OpenThree,
        Self::WideThree,
        Self::Four,
        Self::SplitFour,
        Self::OpenFour,
        Self::Five,
    ];

    pub fn from_bits(bits: u16) -> Self {
        Self::ALL.get(usize::from(bits & 15)).copied().unwrap_or(Self::Dead)
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }

    fn is_open_two(self) -> bool {
        matches!(self, Self::NarrowTwo | Self::OpenTwo | Self::WideTwo)
    }
}

/// One side of a line as one colour sees it: a bit for each point up to the first enemy stone or
/// edge, nearest first and set where the stone is its own, then a 1 to mark the end.
#[derive(Clone, Copy)]
pub struct Arm(u8);

pub const ARMS: usize = 64;

impl Arm {
    pub fn new(points: impl Iterator<Item = Option<Colour>>, own: Colour) -> Self {
        let open = points.take_while(|&stone| stone != Some(own.other()));
        let (bits, end) = open.fold((0, 1), |(bits, bit), stone| {
            (bits | (u8::from(stone.is_some()) * bit), bit << 1)
        });
        Self(bits | end)
    }

    /// Below [`ARMS`], and below half of it for up to four points.
    pub fn number(self) -> usize {
        self.0.into()
    }

    fn length(self) -> u32 {
        self.0.ilog2()
    }

    /// Own stones in an unbroken row from the centre.
    fn run(self) -> u32 {
        self.0.trailing_ones().min(self.length())
    }

    /// The arm with one more own stone, for each vacant point.
    fn grown(self) -> impl Iterator<Item = Self> {
        let vacant = (0..self.length()).filter(move |bit| self.0 & 1 << bit == 0);
        vacant.map(move |bit| Self(self.0 | 1 << bit))
    }
}

/// The shape of every pair of arms, for one colour under one rule.
pub struct Shapes([[Shape; ARMS]; ARMS]);

impl Shapes {
    pub fn new(rule: Rule, colour: Colour) -> Self {
        let mut shapes = Self([[Shape::Dead; ARMS]; ARMS]);
        // A stone makes an arm's number larger, so going down finds what follows already known.
        for back in (1..ARMS).rev() {
            for ahead in (1..ARMS).rev() {
                let arms = (Arm(back as u8), Arm(ahead as u8));
                shapes.0[back][ahead] = shapes.classify(arms, rule, colour);
            }
        }
        shapes
    }

    pub fn of(&self, back: Arm, ahead: Arm) -> Shape {
        self.0[usize::from(back.0)][usize::from(ahead.0)]
    }

    fn classify(&self, (back, ahead): (Arm, Arm), rule: Rule, colour: Colour) -> Shape {
        let run = back.run() + 1 + ahead.run();
        match run {
            6.. if rule.restricts(colour) => return Shape::Overline,
            6.. if rule.needs_exactly_five(colour) => return Shape::Dead,
            5.. => return Shape::Five,
            _ => {}
        }
        let behind = back.grown().map(|back| self.of(back, ahead));
        let next: Vec<Shape> =
            behind.chain(ahead.grown().map(|ahead| self.of(back, ahead))).collect();
        let ways = |wanted: &dyn Fn(Shape) -> bool| next.iter().filter(|&&to| wanted(to)).count();
        let can_become = |shape| next.contains(&shape);
        let unstoppable = |shape| {
            shape == Shape::OpenFour || (shape == Shape::SplitFour && !rule.restricts(colour))
        };

        match (ways(&|to| to == Shape::Five), ways(&unstoppable), ways(&Shape::is_open_three)) {
            (2.., _, _) if run == 4 => Shape::OpenFour,
            (2.., _, _) => Shape::SplitFour,
            (1, _, _) => Shape::Four,
            (_, 2.., _) => Shape::WideThree,
            (_, 1, _) => Shape::OpenThree,
            _ if can_become(Shape::Four) => Shape::Three,
            (_, _, 4..) => Shape::WideTwo,
            (_, _, 3) => Shape::OpenTwo,
            (_, _, 1..) => Shape::NarrowTwo,
            _ if can_become(Shape::Three) => Shape::Two,
            _ if ways(&Shape::is_open_two) > 0 => Shape::OpenOne,
            _ if can_become(Shape::Two) => Shape::One,
            _ => Shape::Dead,
        }
    }
}
