//! Hands out a position's moves, the most promising first.

use pavilion_core::gomoku::Colour;

use crate::board::{CELLS, Cell};

/// How well each point has done lately, anywhere in the tree.
pub struct History([[i16; CELLS]; 2]);

impl History {
    const LIMIT: i32 = 8192;

    pub fn new() -> Self {
        Self([[0; CELLS]; 2])
    }

    /// Marks `best` up and the rest of `tried` down, by more after a deeper search.
    pub fn learn(&mut self, colour: Colour, best: Cell, tried: &[Cell], depth: f32) {
        let bonus = (60.0 * depth).min(1500.0) as i32;
        for &cell in tried.iter().filter(|&&cell| cell != best) {
            self.reward(colour, cell, -bonus);
        }
        self.reward(colour, best, bonus);
    }

    /// The nearer a point is to the limit, the less it moves towards it.
    fn reward(&mut self, colour: Colour, cell: Cell, bonus: i32) {
        let value = &mut self.0[colour as usize][cell.index()];
        *value += (bonus - i32::from(*value) * bonus.abs() / Self::LIMIT) as i16;
    }

    pub fn of(&self, colour: Colour) -> &[i16; CELLS] {
        &self.0[colour as usize]
    }
}

/// The moves still to try at one node, each packed under its appeal so that they sort as numbers.
#[derive(Clone, Default)]
pub struct Moves(Vec<i32>);

impl Moves {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn push(&mut self, cell: Cell, appeal: i32) {
        self.0.push(appeal << 16 | i32::from(cell.bits()));
    }

    /// Most nodes want only a few moves, so picking beats sorting.
    pub fn take_best(&mut self) -> Option<(Cell, i32)> {
        let best = self.0.iter().copied().max()?;
        self.0.swap_remove(self.0.iter().position(|&packed| packed == best)?);
        Some((Cell::from_bits(best as u16), best >> 16))
    }
}
