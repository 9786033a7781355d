//! A lower bound on the moves that a position still needs.
//!
//! A region is *closed* if every jump over one of its holes starts or ends inside it. While such a
//! region is full nothing can change it but one of its own pegs leaving, so each begins a move
//! (Merson's argument). A corner is a closed region of one hole.

use crate::grid::Point;
use crate::pegs::layout::{Bits, Layout, each};

pub struct Bound {
    corners: Bits,
    /// Closed pairs and squares without corners, outermost first so that a greedy choice fits many.
    regions: Vec<Bits>,
    parities: Vec<Parity>,
}

/// Every second hole of every second row: a peg never leaves its parity. Only those are kept
/// whose pegs cannot be taken by a move that begins in a corner.
struct Parity {
    holes: Bits,
    /// The fewest moves that can take a given number of its pegs, at one for each inner hole.
    moves_to_take: [u8; 64],
}

impl Bound {
    pub fn new(layout: &Layout) -> Self {
        let is_closed = |region: Bits| {
            layout
                .all_leaps()
                .all(|leap| leap.over & region == 0 || (leap.from | leap.to) & region != 0)
        };
        let corners = each(layout.all).filter(|&hole| is_closed(hole)).sum();

        let board = layout.board;
        let mut regions = Vec::new();
        let shapes: [&[_]; 4] = [&[(1, 0)], &[(0, 1)], &[(1, 1)], &[(1, 0), (0, 1), (1, 1)]];
        for (shape, hole) in
            shapes.iter().flat_map(|shape| board.holes().map(move |hole| (shape, hole)))
        {
            let region = shape.iter().try_fold(layout.bit(hole), |region, &offset| {
                Some(region | layout.bit(board.along(hole, offset, 1)?))
            });
            regions.extend(region.filter(|&region| region & corners == 0 && is_closed(region)));
        }
        let centre = layout.bit(layout.centre);
        regions.sort_by_key(|region| (region.count_ones(), region & centre));

        let parities = Point::all(2).filter_map(|phase| Parity::new(layout, phase, corners));
        Self { corners, regions, parities: parities.collect() }
    }

    /// For more than `left` pegs, of which that many must end in `goal`.
    #[inline]
    pub fn moves_at_least(&self, pegs: Bits, goal: Bits, left: usize) -> u8 {
        // A peg of a pattern may never move. A lone last peg has moved.
        let leaving = if left > 1 { pegs & !goal } else { pegs };
        let (mut unclaimed, mut other_moves) = (leaving, 0);
        for &region in &self.regions {
            let is_full = unclaimed & region == region;
            unclaimed ^= if is_full { region } else { 0 };
            other_moves += u8::from(is_full);
        }
        for Parity { holes, moves_to_take } in &self.parities {
            let spared = (goal & holes).count_ones().min(left as u32);
            let doomed = (pegs & holes).count_ones().saturating_sub(spared);
            other_moves = other_moves.max(moves_to_take[doomed as usize % 64]);
        }
        ((leaving & self.corners).count_ones() as u8 + other_moves).max(1)
    }
}

impl Parity {
    fn new(layout: &Layout, phase: Point, corners: Bits) -> Option<Self> {
        let phase_of = |hole: Point| Point::new(hole.column % 2, hole.row % 2);
        let holes = layout.bits(layout.board.holes().filter(|&hole| phase_of(hole) == phase));
        let is_with_corners = |peg: Bits| {
            each(corners)
                .any(|corner| phase_of(layout.point(corner)) == phase_of(layout.point(peg)))
        };
        if layout.all_leaps().any(|leap| leap.over & holes != 0 && is_with_corners(leap.from)) {
            return None;
        }
        let inner = (holes & !corners).count_ones() as usize;
        Some(Self {
            holes,
            moves_to_take: std::array::from_fn(|pegs| pegs.div_ceil(inner.max(1)) as u8),
        })
    }
}
