//! Where a position may end, and what that rules out on the way.

use std::array;
use std::sync::OnceLock;

use super::bound::Bound;
use super::pagoda::{Pagodas, Sums};
use super::tally::Tally;
use crate::pegs::layout::{Bits, Layout, SYMMETRIES, each};
use crate::pegs::{Board, Position};

/// The tables that all goals on a board share.
struct Tables {
    pagodas: Pagodas,
    reflections: Tally<Bits, SYMMETRIES>,
    bound: Bound,
}

impl Tables {
    fn of(layout: &Layout) -> &'static Self {
        static TABLES: [OnceLock<Tables>; Board::ALL.len()] = [const { OnceLock::new() }; _];
        TABLES[layout.board as usize].get_or_init(|| Self {
            pagodas: Pagodas::new(layout),
            reflections: Tally::new(layout, |hole, symmetry| layout.reflect_all(symmetry, hole)),
            bound: Bound::new(layout),
        })
    }
}

pub struct Goal {
    /// The holes that the finish and the position class both allow for the last peg.
    pub holes: Bits,
    tables: &'static Tables,
    floor: Sums,
    /// All ones for each symmetry that moves the goal, which keeps its image from being the least.
    barred: [Bits; SYMMETRIES],
}

impl Goal {
    pub fn of(position: &Position) -> Self {
        let layout = position.layout();
        let tables = Tables::of(layout);
        let class = layout.class(position.bits);
        let wanted = position.finish().map_or(layout.all, |hole| layout.bit(hole));
        let holes = each(wanted).filter(|&hole| layout.class(hole) == class).sum();
        // Every win passes through one of these pairs, whose sums are higher than a lone peg's.
        let last_pairs = each(holes).flat_map(|hole| layout.predecessors(hole));
        let images = tables.reflections.sum(holes);
        let barred = array::from_fn(|lane| if images[lane] == holes { 0 } else { Bits::MAX });
        Self { holes, tables, floor: tables.pagodas.floor(last_pairs), barred }
    }

    /// False only if `pegs`, which number two or more, cannot be won.
    #[inline]
    pub fn may_be_reached_from(&self, pegs: Bits) -> bool {
        self.tables.pagodas.allow(pegs, &self.floor)
    }

    /// No solution of `pegs`, which number two or more, has fewer moves.
    #[inline]
    pub fn moves_at_least(&self, pegs: Bits) -> u8 {
        self.tables.bound.moves_at_least(pegs, self.holes)
    }

    /// The one position that stands for all of those that the goal's symmetries make equivalent.
    #[inline]
    pub fn canonical(&self, pegs: Bits) -> Bits {
        let images = self.tables.reflections.sum(pegs);
        images.iter().zip(&self.barred).fold(pegs, |least, (image, bar)| least.min(image | bar))
    }
}
