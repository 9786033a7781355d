//! Hands out a position's moves, the most promising first.

use pavilion_core::gomoku::Colour;

use crate::board::{Board, CELLS, Cell, CellSet};

/// How well each point has done lately, anywhere in the tree.
pub struct History([[i16; CELLS]; 2]);

impl History {
    const LIMIT: i32 = 8192;
    const PER_APPEAL: i32 = 14;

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

    fn appeal(&self, colour: Colour, cell: Cell) -> i32 {
        i32::from(self.0[colour as usize][cell.index()]) / Self::PER_APPEAL
    }
}

/// The moves still to try at one node, each packed under its appeal so that they sort as numbers.
#[derive(Clone, Default)]
pub struct Moves(Vec<i32>);

impl Moves {
    pub fn fill(&mut self, cells: CellSet, board: &Board, history: &History) {
        self.0.clear();
        for cell in cells {
            let appeal = board.appeal(cell) + history.appeal(board.to_move(), cell);
            self.0.push(appeal << 16 | i32::from(cell.bits()));
        }
    }

    /// Most nodes want only a few moves, so picking beats sorting.
    pub fn take_best(&mut self) -> Option<(Cell, i32)> {
        let best = self.0.iter().copied().max()?;
        self.0.swap_remove(self.0.iter().position(|&packed| packed == best)?);
        Some((Cell::from_bits(best as u16), best >> 16))
    }
}
