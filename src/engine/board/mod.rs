//! The search's board: it knows what a stone would make on every vacant point, and keeps that,
//! the threat counts and the evaluation up to date move by move. Moves are not checked.

mod cell;
mod shape;
mod tables;
mod tactics;
#[cfg(test)]
mod tests;
mod threat;

pub use cell::{CELLS, Cell, CellSet, step};
use pavilion_core::gomoku::{Colour, Position, Rule};
use pavilion_core::grid::Point;
pub use shape::Shape;
pub use tactics::Danger;
pub use threat::{Tally, Threat};

use self::cell::STEPS;
use self::tables::{Meaning, Pattern, Tables, boxed};

/// Flips the hash when the turn changes.
const TURN_HASH: u64 = 0x9e37_79b9_7f4a_7c15;

pub struct Board {
    tables: &'static Tables,
    rule: Rule,
    occupants: [Occupant; CELLS],
    /// Frozen while a stone is on the point, and right again once it is taken back.
    spots: Box<[Spot; CELLS]>,
    state: State,
    earlier: Vec<State>,
    /// The spots that each move changed, as they were before it.
    trail: Vec<(Cell, Spot)>,
}

/// A stone's number is its digit in a line key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Occupant {
    Vacant = 0,
    Black = 1,
    White = 2,
    Margin,
}

/// The four lines through a point.
#[derive(Clone, Copy, Default)]
struct Spot {
    keys: [u32; 4],
    /// For each colour, four bits for each direction.
    shapes: [u16; 2],
    patterns: [Pattern; 2],
}

/// All that is cheaper to copy than to undo.
#[derive(Clone, Copy)]
struct State {
    sides: [Side; 2],
    vacant: CellSet,
    vicinity: CellSet,
    hash: u64,
    to_move: Colour,
    /// The last move, then the one before.
    recent: [Cell; 2],
    trail_length: usize,
}

/// Sums over the vacant points, for one colour.
#[derive(Clone, Copy, Default)]
struct Side {
    tally: Tally,
    worth: [i32; 2],
    /// Where a stone makes a four or a five.
    fours: CellSet,
}

impl Side {
    fn replace(&mut self, cell: Cell, old: &Meaning, new: &Meaning) {
        self.tally.replace(old.tally, new.tally);
        for turn in 0..2 {
            self.worth[turn] += i32::from(new.worth[turn]) - i32::from(old.worth[turn]);
        }
        self.fours.flip_if(cell, old.makes_four != new.makes_four);
    }
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut board = Self::empty(position.size(), position.rule());
        for stone in position.stones() {
            board.play_as(stone.colour, stone.point.into());
        }
        if board.to_move() != position.to_move() {
            board.play(Cell::NONE);
        }
        board
    }

    fn empty(size: u8, rule: Rule) -> Self {
        let state = State {
            sides: Default::default(),
            vacant: Point::all(size).map(Cell::from).collect(),
            vicinity: CellSet::default(),
            // Keeps boards of different sizes apart in one table.
            hash: u64::from(size).wrapping_mul(TURN_HASH).rotate_left(32),
            to_move: Colour::Black,
            recent: [Cell::NONE; 2],
            trail_length: 0,
        };
        let tables = Tables::of(rule);
        let mut board = Self {
            tables,
            rule,
            occupants: [Occupant::Margin; CELLS],
            spots: boxed(std::iter::repeat(Spot::default())),
            state,
            earlier: Vec::new(),
            trail: Vec::new(),
        };
        for cell in state.vacant {
            board.occupants[cell.index()] = Occupant::Vacant;
        }
        for cell in state.vacant {
            for (direction, step) in STEPS.into_iter().enumerate() {
                let room = |step| board.ray(cell, step).take_while(|&c| board.is_vacant(c)).count();
                let key = tables.empty_key(room(-step) as u32, room(step) as u32);
                let spot = &mut board.spots[cell.index()];
                spot.rekey(cell, direction, key, tables, &mut board.state.sides);
            }
        }
        board
    }

    /// Puts a stone on a vacant point, or passes for [`Cell::NONE`].
    pub fn play(&mut self, cell: Cell) {
        self.play_as(self.to_move(), cell);
    }

    fn play_as(&mut self, colour: Colour, cell: Cell) {
        self.earlier.push(self.state);
        self.state.hash ^= if colour == self.state.to_move { TURN_HASH } else { 0 };
        self.state.to_move = colour.other();
        self.state.recent = [cell, self.state.recent[0]];
        if cell != Cell::NONE {
            self.put_stone(colour, cell);
        }
    }

    fn put_stone(&mut self, colour: Colour, cell: Cell) {
        let Self { tables, occupants, spots, state, trail, .. } = self;
        let stone = Occupant::from(colour);
        occupants[cell.index()] = stone;
        state.hash ^= tables.hashes[cell.index()][colour as usize];
        state.vacant.flip_if(cell, true);
        state.vicinity = state.vicinity | tables.vicinity[cell.index()];
        for side in Colour::BOTH {
            let gone = tables.meaning(side, spots[cell.index()].patterns[side as usize]);
            state.sides[side as usize].replace(
                cell,
                gone,
                tables.meaning(side, Pattern::default()),
            );
        }

        // Gathering the vacant neighbours first saves a branch that cannot be predicted.
        let mut vacant = 0u64;
        for neighbour in tables.neighbours[..8 * tables.reach as usize].iter().rev() {
            let occupant = occupants[cell.shifted(neighbour.step).index()];
            vacant = vacant << 1 | u64::from(occupant == Occupant::Vacant);
        }
        while vacant != 0 {
            let neighbour = tables.neighbours[vacant.trailing_zeros() as usize];
            vacant &= vacant - 1;
            let (near, direction) =
                (cell.shifted(neighbour.step), usize::from(neighbour.direction) % 4);
            let spot = &mut spots[near.index()];
            trail.push((near, *spot));
            let key = spot.keys[direction] + neighbour.place * stone as u32;
            spot.rekey(near, direction, key, tables, &mut state.sides);
        }
        state.trail_length = trail.len();
    }

    pub fn undo(&mut self) {
        let Some(earlier) = self.earlier.last() else { return };
        if self.state.recent[0] != Cell::NONE {
            self.occupants[self.state.recent[0].index()] = Occupant::Vacant;
        }
        self.state = *earlier;
        self.earlier.pop();
        for (cell, spot) in self.trail.drain(self.state.trail_length..) {
            self.spots[cell.index()] = spot;
        }
    }

    pub fn to_move(&self) -> Colour {
        self.state.to_move
    }

    pub fn hash(&self) -> u64 {
        self.state.hash
    }

    /// The last move, then the one before.
    pub fn recent(&self) -> [Cell; 2] {
        self.state.recent
    }

    pub fn is_vacant(&self, cell: Cell) -> bool {
        self.occupants[cell.index()] == Occupant::Vacant
    }

    pub fn vacancies(&self) -> CellSet {
        self.state.vacant
    }

    /// The vacant points near a stone.
    pub fn candidates(&self) -> CellSet {
        self.state.vicinity & self.state.vacant
    }

    /// The points that share a five with `cell`.
    pub fn star(&self, cell: Cell) -> CellSet {
        self.tables.star[cell.index()]
    }

    /// Where `colour` would make a four or a five.
    pub fn fours(&self, colour: Colour) -> CellSet {
        self.state.sides[colour as usize].fours
    }

    pub fn tally(&self, colour: Colour) -> Tally {
        self.state.sides[colour as usize].tally
    }

    pub fn threat(&self, colour: Colour, cell: Cell) -> Threat {
        self.meaning(colour, cell).threat
    }

    pub fn shapes(&self, colour: Colour, cell: Cell) -> [Shape; 4] {
        [0, 1, 2, 3].map(|direction| self.shape(colour, cell, direction))
    }

    /// The position's worth to the side to move, without looking ahead.
    pub fn evaluate(&self) -> i32 {
        let [mover, waiter] = [self.to_move(), self.to_move().other()];
        let [mover, waiter] = [mover, waiter].map(|colour| &self.state.sides[colour as usize]);
        let standoff =
            self.tables.weights.standoff(mover.tally.strongest(), waiter.tally.strongest());
        (mover.worth[0] + waiter.worth[1] + standoff) / crate::weights::FINENESS
    }

    /// How much the side to move wants `cell` for what it makes there, and for what it blocks.
    pub fn motives(&self, cell: Cell) -> [i32; 2] {
        let [own, other] = [self.to_move(), self.to_move().other()];
        [self.meaning(own, cell).appeal[0], self.meaning(other, cell).appeal[1]].map(i32::from)
    }

    /// How likely `cell` is to be the best move, in hundredths of a natural logarithm.
    pub fn appeal(&self, cell: Cell) -> i32 {
        let [attack, defence] = self.motives(cell);
        attack + defence + self.tables.weights.nearness(cell, self.state.recent)
    }

    fn meaning(&self, colour: Colour, cell: Cell) -> &Meaning {
        self.tables.meaning(colour, self.spots[cell.index()].patterns[colour as usize])
    }

    fn shape(&self, colour: Colour, cell: Cell, direction: usize) -> Shape {
        Shape::from_bits(self.spots[cell.index()].shapes[colour as usize] >> (4 * direction))
    }

    /// The cells after `cell` in one direction, as far as a stone matters.
    fn ray(&self, cell: Cell, step: i16) -> impl Iterator<Item = Cell> + use<> {
        (1..=self.tables.reach as i16).map(move |distance| cell.shifted(step * distance))
    }
}

impl Spot {
    #[inline(always)]
    fn rekey(
        &mut self,
        cell: Cell,
        direction: usize,
        key: u32,
        tables: &Tables,
        sides: &mut [Side; 2],
    ) {
        self.keys[direction] = key;
        let both = u16::from(tables.shapes[key as usize]);
        for (colour, shape) in [(Colour::Black, both & 15), (Colour::White, both >> 4)] {
            let side = colour as usize;
            let shift = 4 * direction;
            self.shapes[side] = self.shapes[side] & !(15 << shift) | shape << shift;
            let old =
                std::mem::replace(&mut self.patterns[side], tables.pattern(self.shapes[side]));
            let [old, new] = [old, self.patterns[side]].map(|which| tables.meaning(colour, which));
            sides[side].replace(cell, old, new);
        }
    }
}

impl From<Colour> for Occupant {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Black => Self::Black,
            Colour::White => Self::White,
        }
    }
}
