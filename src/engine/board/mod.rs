//! The search's board: it knows what a stone would make on every vacant point, and keeps that,
//! the threat counts and the evaluation up to date move by move. Moves are not checked.

mod cell;
mod fouls;
mod shape;
mod tables;
mod tactics;
#[cfg(test)]
pub mod tests;
mod threat;

pub use cell::{CELLS, Cell, CellSet, step};
use multiversion::multiversion;
use pavilion_core::gomoku::{Colour, Position, Rule};
use pavilion_core::grid::Point;
pub use shape::{ARMS, Arm, Shape};
pub use tables::{PATTERNS, SHORT_SIDES, Tables, boxed, pattern_shapes, short_sides};
pub use tactics::Danger;
pub use threat::{Tally, Threat};

use self::cell::STEPS;
use self::tables::{Pattern, SHORT_SHIFT};
use crate::weights::FINENESS;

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
    trail: Vec<Spot>,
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
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Spot {
    cell: Cell,
    keys: [u32; 4],
    /// For each colour, four bits for each direction.
    shapes: [u16; 2],
    patterns: [Pattern; 2],
}

/// All that is cheaper to copy than to undo.
#[derive(Clone, Copy)]
struct State {
    tallies: [Tally; 2],
    /// Where each colour makes a four or a five.
    fours: [CellSet; 2],
    vacant: CellSet,
    vicinity: CellSet,
    hash: u64,
    to_move: Colour,
    /// The last move, then the one before.
    recent: [Cell; 2],
    trail_length: usize,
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
            tallies: Default::default(),
            fours: Default::default(),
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
            spots: boxed((0..).map(Cell::from_bits).map(Spot::dead)),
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
                let State { tallies, fours, .. } = &mut board.state;
                board.spots[cell.index()].rekey(direction, key, tables, tallies, fours);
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
            put_stone(self, colour, cell);
        }
    }

    pub fn undo(&mut self) {
        let Some(earlier) = self.earlier.last() else { return };
        let cell = self.state.recent[0];
        if cell != Cell::NONE {
            self.occupants[cell.index()] = Occupant::Vacant;
        }
        self.state = *earlier;
        self.earlier.pop();
        for spot in &self.trail[self.state.trail_length..] {
            self.spots[spot.cell.index()] = *spot;
        }
        self.trail.truncate(self.state.trail_length);
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn to_move(&self) -> Colour {
        self.state.to_move
    }

    pub fn hash(&self) -> u64 {
        self.state.hash
    }

    /// What the hash will be once the side to move has put a stone on `cell`.
    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.hash() ^ TURN_HASH ^ self.tables.hashes[cell.index()][self.to_move() as usize]
    }

    /// Stones and passes.
    pub fn moves_made(&self) -> usize {
        self.earlier.len()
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

    /// The points whose lines a stone on `cell` changes.
    pub fn influence(&self, cell: Cell) -> CellSet {
        self.tables.influence[cell.index()]
    }

    /// What lies within four points of a vacant one, along each line.
    #[inline(always)]
    pub fn short_keys(&self, cell: Cell) -> [u16; 4] {
        let [a, b, c, d] = self.spots[cell.index()].keys;
        let short = |key: u32| (key >> SHORT_SHIFT) as u16;
        [short(a), short(b), short(c), short(d)]
    }

    /// Black's pattern and White's, as places in [`pattern_shapes`].
    #[inline(always)]
    pub fn pattern_numbers(&self, cell: Cell) -> [usize; 2] {
        let [black, white] = self.spots[cell.index()].patterns;
        [black.index(), white.index()]
    }

    /// Where `colour` would make a four or a five.
    pub fn fours(&self, colour: Colour) -> CellSet {
        self.state.fours[colour as usize]
    }

    pub fn tally(&self, colour: Colour) -> Tally {
        self.state.tallies[colour as usize]
    }

    pub fn threat(&self, colour: Colour, cell: Cell) -> Threat {
        self.tables.tally(colour, self.pattern(colour, cell)).strongest()
    }

    pub fn shapes(&self, colour: Colour, cell: Cell) -> [Shape; 4] {
        [0, 1, 2, 3].map(|direction| self.shape(colour, cell, direction))
    }

    /// The same, with four bits for each direction.
    pub fn packed_shapes(&self, colour: Colour, cell: Cell) -> u16 {
        self.spots[cell.index()].shapes[colour as usize]
    }

    /// Whether `colour` would make `shape` or better along some line.
    pub fn makes(&self, colour: Colour, cell: Cell, shape: Shape) -> bool {
        let shapes = self.spots[cell.index()].shapes[colour as usize];
        [0, 4, 8, 12].iter().fold(false, |any, shift| any | (shapes >> shift & 15 >= shape as u16))
    }

    /// The position's worth to the side to move, without looking ahead.
    pub fn evaluate(&self) -> i32 {
        let [mover, waiter] = [self.to_move(), self.to_move().other()].map(|it| self.tally(it));
        let standoff = self.tables.weights.standoff(mover.strongest(), waiter.strongest());
        (mover.worth_moving() + waiter.worth_waiting() + standoff) / FINENESS
    }

    /// How likely `cell` is to be the best move, in hundredths of a natural logarithm.
    pub fn appeal(&self, cell: Cell) -> i32 {
        let [[attack, _], [_, defence]] = [self.to_move(), self.to_move().other()]
            .map(|colour| self.tables.appeal(colour, self.pattern(colour, cell)));
        i32::from(attack) + i32::from(defence) + self.tables.weights.nearness(cell, self.recent())
    }

    fn pattern(&self, colour: Colour, cell: Cell) -> Pattern {
        self.spots[cell.index()].patterns[colour as usize]
    }

    fn shape(&self, colour: Colour, cell: Cell, direction: usize) -> Shape {
        Shape::from_bits(self.spots[cell.index()].shapes[colour as usize] >> (4 * direction))
    }

    /// The cells after `cell` in one direction, as far as a stone matters.
    fn ray(&self, cell: Cell, step: i16) -> impl Iterator<Item = Cell> + use<> {
        (1..=self.tables.reach as i16).map(move |distance| cell.shifted(step * distance))
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn put_stone(board: &mut Board, colour: Colour, cell: Cell) {
    let Board { tables, occupants, spots, state, trail, .. } = board;
    // As locals, these stay in registers.
    let (tables, spots, mut tallies) = (*tables, &mut **spots, state.tallies);
    let stone = Occupant::from(colour);
    occupants[cell.index()] = stone;
    state.hash ^= tables.hashes[cell.index()][colour as usize];
    state.vacant.flip_if(cell, true);
    state.vicinity = state.vicinity | tables.vicinity[cell.index()];
    for (side, gone) in Colour::BOTH.into_iter().zip(spots[cell.index()].patterns) {
        tallies[side as usize].replace(tables.tally(side, gone), Tally::default());
        state.fours[side as usize].flip_if(cell, gone.makes_four());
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
        let direction = usize::from(neighbour.direction) % 4;
        let spot = &mut spots[cell.shifted(neighbour.step).index()];
        trail.extend_from_slice(std::slice::from_ref(spot));
        let key = spot.keys[direction] + neighbour.place * stone as u32;
        spot.rekey(direction, key, tables, &mut tallies, &mut state.fours);
    }
    state.tallies = tallies;
    state.trail_length = trail.len();
}

impl Spot {
    fn dead(cell: Cell) -> Self {
        Self { cell, keys: [0; 4], shapes: [0; 2], patterns: Default::default() }
    }

    /// Gives one line a new key, and passes the change on to both colours' sums.
    #[inline(always)]
    fn rekey(
        &mut self,
        direction: usize,
        key: u32,
        tables: &Tables,
        tallies: &mut [Tally; 2],
        fours: &mut [CellSet; 2],
    ) {
        self.keys[direction] = key;
        let both = tables.shapes(key);
        for (colour, shape) in [(Colour::Black, both & 15), (Colour::White, both >> 4)] {
            let (side, shift) = (colour as usize, 4 * direction);
            self.shapes[side] = self.shapes[side] & !(15 << shift) | shape << shift;
            let new = tables.pattern(self.shapes[side]);
            let old = std::mem::replace(&mut self.patterns[side], new);
            tallies[side].replace(tables.tally(colour, old), tables.tally(colour, new));
            fours[side].flip_if(self.cell, old.makes_four() != new.makes_four());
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
