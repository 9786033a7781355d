//! What the other points of its four lines add to a point's appeal.
//!
//! A three or a four is worth most when the points that would carry it on are strong ones. So each
//! point sends its features along each of its lines, and receives what was sent there. Both steps
//! pass through a gate, chosen by the shapes that the two colours have at the point on that line.

use pavilion_core::gomoku::{Colour, SIZES};

use super::{BOTH, FEATURE_STEPS, turned};
use crate::board::{Board, CELLS, Cell, boxed};

/// One for each of the mover's shapes and each of the other's.
pub const GATES: usize = 256;
/// Gates stay within this much of zero, so that they fit 16 bits.
pub const GATE_LIMIT: f32 = 1.99;
/// Rows, columns and both kinds of diagonal.
pub const LINES: usize = 128;

const GATE_STEPS: f32 = 16384.0;
/// Brings a feature near the top of 16 bits, since a product keeps only its high half.
const FEATURE_SHIFT: u32 = 7;
/// What is received is in these parts of a natural logarithm.
pub const RECEIVED_STEPS: f32 =
    FEATURE_STEPS * (1 << FEATURE_SHIFT) as f32 * (GATE_STEPS / 65536.0) * (GATE_STEPS / 65536.0);

/// For sending, then for receiving. The mover's features come first.
pub type Gate = [[f32; BOTH]; 2];

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Lanes([i16; BOTH]);

/// One mover's gates laid out for play, with Black's features first.
pub struct Gates {
    sending: Box<[Lanes; GATES]>,
    receiving: Box<[Lanes; GATES]>,
    lines: Box<[[u8; 4]; CELLS]>,
}

/// What has been sent along each line.
pub struct Sent([Lanes; LINES]);

impl Gates {
    pub fn new(gates: &[Gate], mover: Colour) -> Self {
        let whole =
            |gate: [f32; BOTH]| Lanes(turned(gate, mover).map(|it| (it * GATE_STEPS) as i16));
        let [sending, receiving] =
            [0, 1].map(|way| boxed(gates.iter().map(|gate| whole(gate[way]))));
        Self { sending, receiving, lines: boxed((0..).map(Cell::from_bits).map(lines_through)) }
    }

    #[inline(always)]
    pub fn send(&self, board: &Board, cell: Cell, features: &[i16; BOTH], sent: &mut Sent) {
        let (features, gates, lines) = (*features, gates_at(board, cell), self.lines[cell.index()]);
        for direction in 0..4 {
            let line = &mut sent.0[usize::from(lines[direction]) % LINES].0;
            let (mut total, gate) = (*line, self.sending[usize::from(gates[direction])].0);
            for lane in 0..BOTH {
                let more = high_half(features[lane] << FEATURE_SHIFT, gate[lane]);
                total[lane] = total[lane].saturating_add(more);
            }
            *line = total;
        }
    }

    /// The sum of these is what the point receives.
    #[inline(always)]
    pub fn receive(&self, board: &Board, cell: Cell, sent: &Sent) -> [i16; BOTH] {
        let (gates, lines) = (gates_at(board, cell), self.lines[cell.index()]);
        let mut received = [0i16; BOTH];
        for direction in 0..4 {
            let line = &sent.0[usize::from(lines[direction]) % LINES].0;
            let gate = &self.receiving[usize::from(gates[direction])].0;
            for lane in 0..BOTH {
                received[lane] = received[lane].saturating_add(high_half(line[lane], gate[lane]));
            }
        }
        received
    }
}

impl Sent {
    #[inline(always)]
    pub fn nothing() -> Self {
        Self([Lanes::default(); LINES])
    }
}

/// The gate of each line through a vacant point.
#[inline(always)]
pub fn gates_at(board: &Board, cell: Cell) -> [u8; 4] {
    let [own, other] =
        [board.to_move(), board.to_move().other()].map(|it| board.packed_shapes(it, cell));
    let [first, third] = ((own & 0x0f0f) << 4 | other & 0x0f0f).to_le_bytes();
    let [second, fourth] = (own & 0xf0f0 | other >> 4 & 0x0f0f).to_le_bytes();
    [first, second, third, fourth]
}

/// Numbers below [`LINES`], in the board's order of directions.
pub fn lines_through(cell: Cell) -> [u8; 4] {
    let size = *SIZES.end();
    let point = cell.point().filter(|point| point.is_within(size));
    point.map_or([0; 4], |at| {
        [at.row, size + at.column, 3 * size + at.column - at.row, 4 * size + at.column + at.row]
    })
}

#[inline(always)]
fn high_half(a: i16, b: i16) -> i16 {
    ((i32::from(a) * i32::from(b)) >> 16) as i16
}
