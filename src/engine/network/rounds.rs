//! How the points of a line tell each other what they have.
//!
//! A three or a four is worth most when the points that would carry it on are strong ones. So in a
//! round each point sends its features along each of its lines, and receives what was sent there.
//! Both steps pass through a gate, chosen by the shapes that the two colours have at the point on
//! that line. The point then mixes what it has learned into its features.

use pavilion_core::gomoku::SIZES;

use super::parameters::RoundParameters;
use super::{Lanes, ONE, WIDTH};
use crate::board::{Board, CELLS, Cell, boxed};

/// One for each of the mover's shapes and each of the other's.
pub const GATES: usize = 256;
/// Rows, columns and both kinds of diagonal.
pub const LINES: usize = 128;

/// A product keeps only its high 16 bits, so features are first brought near the top of theirs.
const LIFT: u32 = 4;
const GATE_STEPS: f32 = 16384.0;
/// A round's parameters stay within this much of zero, so that they fit 16 bits.
pub const LIMIT: f32 = 1.99;

/// By cell, in the board's order of directions.
static LINES_THROUGH: [[u8; 4]; CELLS] = {
    let (size, mut lines, mut place) = (*SIZES.end(), [[0; 4]; CELLS], 0);
    while place < size as usize * size as usize {
        let (column, row) = ((place % size as usize) as u8, (place / size as usize) as u8);
        lines[Cell::at(column, row).index()] =
            [row, size + column, 3 * size + column - row, 4 * size + column + row];
        place += 1;
    }
    lines
};

/// A point's four lines, and its gate on each.
#[derive(Clone, Copy, Default)]
pub struct Links {
    lines: [u8; 4],
    gates: [u8; 4],
}

impl Links {
    #[inline(always)]
    pub fn at(board: &Board, cell: Cell) -> Self {
        let own = board.packed_shapes(board.to_move(), cell);
        let other = board.packed_shapes(board.to_move().other(), cell);
        let [first, third] = ((own & 0x0f0f) << 4 | other & 0x0f0f).to_le_bytes();
        let [second, fourth] = (own & 0xf0f0 | other >> 4 & 0x0f0f).to_le_bytes();
        Self { lines: LINES_THROUGH[cell.index()], gates: [first, second, third, fourth] }
    }

    #[inline(always)]
    pub fn along(self, direction: usize) -> (usize, usize) {
        (usize::from(self.lines[direction]) % LINES, usize::from(self.gates[direction]))
    }
}

pub struct Round {
    sending: Box<[Lanes; GATES]>,
    receiving: Box<[Lanes; GATES]>,
    kept: Lanes,
    bias: Lanes,
    /// For each input, its weights for the outputs.
    mix: Box<[Lanes; WIDTH]>,
}

/// Room to work in.
#[derive(Default)]
pub struct Scratch {
    pub links: Vec<Links>,
    heard: Vec<Lanes>,
}

impl Round {
    pub fn new(parameters: &RoundParameters) -> Self {
        let gates = |gates: &[_]| boxed(gates.iter().map(|&it| Lanes::rounded(it, GATE_STEPS)));
        let one = f32::from(ONE);
        Self {
            sending: gates(&parameters.sending),
            receiving: gates(&parameters.receiving),
            kept: Lanes::rounded(parameters.kept, 4.0 * one),
            bias: Lanes::rounded(parameters.bias, one),
            mix: Box::new(parameters.mix.map(|row| Lanes::rounded(row, 8.0 * one))),
        }
    }

    #[inline(always)]
    pub fn run(&self, features: &mut [Lanes], Scratch { links, heard }: &mut Scratch) {
        let mut sent = [Lanes::ZERO; LINES];
        for (own, links) in features.iter().zip(&*links) {
            let own = own.map(|it| it << LIFT);
            for direction in 0..4 {
                let (line, gate) = links.along(direction);
                sent[line] = sent[line] + own.product(self.sending[gate]);
            }
        }
        if heard.len() < features.len() {
            heard.resize(features.len(), Lanes::ZERO);
        }
        for ((own, links), heard) in features.iter().zip(&*links).zip(&mut *heard) {
            let mut sum = self.bias + own.map(|it| it << LIFT).product(self.kept);
            for direction in 0..4 {
                let (line, gate) = links.along(direction);
                sum = sum + sent[line].product(self.receiving[gate]);
            }
            *heard = sum.clipped().map(|it| it << LIFT);
        }
        for (own, heard) in features.iter_mut().zip(&*heard) {
            *own = (*own + self.mixed(heard).map(|it| it >> 1)).clipped();
        }
    }

    /// In halves of a feature's steps.
    #[inline(always)]
    fn mixed(&self, heard: &Lanes) -> Lanes {
        // Products are rounded down, which the start makes up for.
        let (mut even, mut odd) = (Lanes([WIDTH as i16 / 4; WIDTH]), Lanes::ZERO);
        // Two sums, so that one addition need not wait for the last.
        for (inputs, weights) in heard.0.as_chunks::<2>().0.iter().zip(self.mix.as_chunks::<2>().0)
        {
            even = even + Lanes([inputs[0]; WIDTH]).product(weights[0]);
            odd = odd + Lanes([inputs[1]; WIDTH]).product(weights[1]);
        }
        even + odd
    }
}
