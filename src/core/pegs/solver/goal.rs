//! Where a position may end, and what that rules out on the way.

use std::array;
use std::sync::{Arc, Mutex, PoisonError};

use super::bound::Bound;
use super::pagoda::{Floor, Pagodas};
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
    fn of(layout: &Layout) -> Arc<Self> {
        /// Each takes about 300 kB.
        const KEPT: usize = 16;
        static RECENT: Mutex<Vec<(Board, Arc<Tables>)>> = Mutex::new(Vec::new());
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, tables)) = recent.iter().find(|(board, _)| *board == layout.board) {
            return tables.clone();
        }
        let tables = Arc::new(Self {
            pagodas: Pagodas::new(layout),
            reflections: Tally::new(layout, |hole, symmetry| layout.reflect_all(symmetry, hole)),
            bound: Bound::new(layout),
        });
        recent.insert(0, (layout.board, tables.clone()));
        recent.truncate(KEPT);
        tables
    }
}

pub struct Goal {
    /// The holes that the finish and the position class both allow for the last pegs.
    pub holes: Bits,
    /// How many pegs are left.
    pub pegs: usize,
    tables: Arc<Tables>,
    /// A position that can be won is above one of these.
    floors: Vec<Floor>,
    /// All ones for each symmetry that moves the goal, which keeps its image from being the least.
    barred: [Bits; SYMMETRIES],
}

impl Goal {
    pub fn of(position: &Position) -> Self {
        let layout = position.layout();
        let tables = Tables::of(layout);
        let class = layout.class(position.bits);
        let mut endings =
            if position.goal == 0 { each(layout.all).collect() } else { vec![position.goal] };
        endings.retain(|&ending| layout.class(ending) == class);
        let holes = endings.iter().sum();
        // The last jump can often be made the other way, so that one ending answers for another.
        for ending in endings.clone() {
            let others = || endings.iter().filter(|&&other| other != ending);
            let leads_elsewhere =
                |pegs| others().any(|&it| layout.predecessors(it).any(|it| it == pegs));
            if layout.predecessors(ending).all(leads_elsewhere) {
                endings.retain(|&other| other != ending);
            }
        }
        let floors = endings.iter().map(|&it| tables.pagodas.floor(layout, it)).collect();
        let images = tables.reflections.sum(holes);
        let barred = array::from_fn(|lane| if images[lane] == holes { 0 } else { Bits::MAX });
        Self { holes, pegs: position.pegs_wanted(), tables, floors, barred }
    }

    /// False only if `pegs`, which are more than the goal's, cannot be won.
    #[inline]
    pub fn may_be_reached_from(&self, pegs: Bits) -> bool {
        self.floors.iter().any(|floor| self.tables.pagodas.allow(pegs, floor))
    }

    /// How near `pegs` is to being proved lost.
    pub fn strain(&self, pegs: Bits) -> u32 {
        let pagodas = &self.tables.pagodas;
        let open = self.floors.iter().filter(|floor| pagodas.allow(pegs, floor));
        open.map(|floor| pagodas.strain(pegs, floor)).min().unwrap_or(0)
    }

    /// No solution of `pegs`, which are more than the goal's, has fewer moves.
    #[inline]
    pub fn moves_at_least(&self, pegs: Bits) -> u8 {
        self.tables.bound.moves_at_least(pegs, self.holes, self.pegs)
    }

    /// The one position that stands for all of those that the goal's symmetries make equivalent.
    #[inline]
    pub fn canonical(&self, pegs: Bits) -> Bits {
        let images = self.tables.reflections.sum(pegs);
        images.iter().zip(&self.barred).fold(pegs, |least, (image, bar)| least.min(image | bar))
    }
}
