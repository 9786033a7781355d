//! Why a position is lost, and what the next move of a win is like.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::layout::{Bits, Layout, SYMMETRIES, each};
use super::{Answer, Board, Budget, Coach, Holes, Package, Pegs, Position, Verdict};
use crate::coach::Hint;
use crate::grid::Point;

/// A reason is proved only if play reaches at most so many positions with any one number of pegs.
const WIDEST: usize = 1 << 19;
/// Past that, so many are kept, to see how few pegs can be left.
const WIDTH: usize = 1 << 14;
/// More stranded pegs than this are told as a number of pegs left.
const MOST_STRANDED: u32 = 3;
/// More ringed holes or corners than these are no longer something to see.
const MOST_RINGED: usize = 5;
const MOST_CORNERS: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The next move of a win has so many jumps, and is free if its peg has just jumped.
    Chain {
        jumps: usize,
        is_free: bool,
    },
    /// The shortest win is longer by at least this many moves.
    Longer(u8),
    Lost(Loss),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Loss {
    /// These pegs can never move or be taken.
    Stranded(Vec<Point>),
    /// These holes can never all be empty.
    Corner(Vec<Point>),
    /// However the game goes on, it ends with a peg in one of these corners, and another peg.
    LeftBehind(Vec<Vec<Point>>),
    /// Every way to leave the fewest pegs, which is more than one, leaves one on one of these holes.
    LeftOn(Vec<Point>),
    /// Of a losing jump: these pegs were a package, and clearing it would have kept the win.
    MissedPackage(Package, Vec<Point>),
    /// One peg can be left, but not in this hole.
    Finish(Point),
    /// The pattern of several pegs cannot be made.
    Pattern,
    /// So few pegs can be left and, if it is exact, no fewer.
    Fewest { pegs: usize, is_exact: bool },
}

impl Loss {
    /// Whether it points at something on the board.
    pub fn is_visible(&self) -> bool {
        !matches!(self, Self::Pattern | Self::Fewest { .. })
    }
}

impl Coach {
    /// `None` if the budget ran out first.
    pub fn explain(
        &self,
        position: &Position,
        open: Option<Point>,
        budget: &Budget,
    ) -> Option<Hint<Pegs>> {
        let (line, reason) = match self.solve(position, open, budget) {
            Answer::Solved(solution) => {
                let jumps = solution.jumps.chunk_by(|&one, next| next.continues(one)).next()?;
                let is_free = Some(jumps[0].from) == open;
                (solution.jumps.clone(), Reason::Chain { jumps: jumps.len(), is_free })
            }
            Answer::Unsolvable => (Vec::new(), Reason::Lost(self.why_lost(position, budget))),
            Answer::Unknown => return None,
        };
        Some(Hint { line, reason })
    }

    /// `position` must be lost.
    pub fn why_lost(&self, position: &Position, budget: &Budget) -> Loss {
        let (layout, future) = (position.layout(), Future::of(position, budget));
        let points =
            |holes: Bits| position.board().holes().filter(move |&it| layout.bit(it) & holes != 0);
        let is_open = future.is_complete && position.jumps().next().is_some();
        if position.pegs_wanted() > 1 {
            let stranded = future.stranded & !position.goal;
            return if is_open && (1..=MOST_STRANDED).contains(&stranded.count_ones()) {
                Loss::Stranded(points(stranded).collect())
            } else {
                Loss::Pattern
            };
        }
        let anywhere = Position::new(position.board(), position.bits, Holes::NONE);
        let one_peg = match position.finish().only() {
            _ if future.fewest == 1 => Verdict::Winnable,
            Some(_) if !future.is_complete => self.hint(&anywhere, None, budget).verdict(),
            _ => Verdict::Lost,
        };
        let behind = future.corners_left_behind(layout);
        match (position.finish().only(), future.corners.first()) {
            (Some(hole), _) if one_peg == Verdict::Winnable => Loss::Finish(hole),
            _ if is_open && (1..=MOST_STRANDED).contains(&future.stranded.count_ones()) => {
                Loss::Stranded(points(future.stranded).collect())
            }
            (_, Some(&corner)) if is_open => Loss::Corner(points(corner).collect()),
            _ if is_open && !behind.is_empty() => {
                Loss::LeftBehind(behind.into_iter().map(|it| points(it).collect()).collect())
            }
            _ if is_open && let Some(holes) = future.holes_left_filled(layout) => {
                Loss::LeftOn(points(holes).collect())
            }
            _ => Loss::Fewest {
                pegs: future.fewest,
                is_exact: future.is_complete || future.fewest == 2 && one_peg == Verdict::Lost,
            },
        }
    }
}

/// What holds of the positions that play can reach. Unless it is complete, it saw only some.
struct Future {
    is_complete: bool,
    fewest: usize,
    /// The holes that are always filled.
    stranded: Bits,
    /// The corners that are never empty.
    corners: Vec<Bits>,
    /// The positions that have no jump.
    endings: Vec<Bits>,
}

impl Future {
    fn of(position: &Position, budget: &Budget) -> Self {
        let layout = position.layout();
        let mut future = Self {
            is_complete: true,
            fewest: 0,
            stranded: layout.all,
            corners: corners(layout),
            endings: Vec::new(),
        };
        let mut layer = vec![position.bits];
        while let Some(first) = layer.first() {
            future.fewest = first.count_ones() as usize;
            future.stranded = layer.iter().fold(future.stranded, |always, pegs| always & pegs);
            future.corners.retain(|corner| layer.iter().all(|pegs| pegs & corner != 0));
            let mut next = FxHashSet::with_capacity_and_hasher(2 * layer.len(), Default::default());
            for &pegs in &layer {
                let mut leaps = layout.leaps(pegs, pegs).peekable();
                if leaps.peek().is_none() {
                    future.endings.push(pegs);
                }
                next.extend(leaps.map(|it| pegs ^ it.holes()));
            }
            layer = next.into_iter().collect();
            let width = if budget.is_spent() { 1 } else { WIDTH };
            if layer.len() > if future.is_complete && width > 1 { WIDEST } else { width } {
                let spread = |&pegs: &Bits| each(pegs).map(|it| layout.remoteness(it)).sum::<u32>();
                layer.sort_by_cached_key(spread);
                layer.truncate(width);
                future.is_complete = false;
            }
        }
        future
    }

    /// The fewest corners of which every ending has a peg in one. Empty if there are none.
    fn corners_left_behind(&self, layout: &Layout) -> Vec<Bits> {
        let all = corners(layout);
        let chosen =
            |set: u32| (0..).zip(&all).filter(move |(at, _)| set >> at & 1 == 1).map(|it| *it.1);
        let covers = |&set: &u32| {
            let holes = chosen(set).fold(0, |holes, corner| holes | corner);
            self.endings.iter().all(|pegs| pegs & holes != 0)
        };
        let fewest = (1..1_u32 << all.len())
            .filter(|set| set.count_ones() <= MOST_CORNERS)
            .filter(covers)
            .min_by_key(|set| set.count_ones());
        fewest.into_iter().flat_map(chosen).collect()
    }

    /// A few holes of which every ending with the fewest pegs has a peg in one.
    fn holes_left_filled(&self, layout: &Layout) -> Option<Bits> {
        let mut holes = 0;
        for _ in 0..MOST_RINGED {
            let best = self.endings.iter().filter(|pegs| pegs.count_ones() as usize == self.fewest);
            let open = Vec::from_iter(best.filter(|&pegs| pegs & holes == 0));
            let filled = |hole: &Bits| open.iter().filter(|&&pegs| pegs & hole != 0).count();
            let hole = each(layout.all).max_by_key(filled)?;
            holes |= hole;
            if filled(&hole) == open.len() {
                return Some(holes);
            }
        }
        None
    }
}

/// The top two rows and their images, on the boards where they are a corner.
fn corners(layout: &Layout) -> Vec<Bits> {
    let rows = if layout.board == Board::DIAMOND { 3 } else { 2 };
    let top = layout.bits(layout.board.holes().filter(|hole| hole.row < rows));
    let is_corner = layout.board.key().is_some() && layout.board != Board::SQUARE;
    let images = (0..SYMMETRIES).map(|symmetry| layout.reflect_all(symmetry, top));
    images.filter(|_| is_corner).fold(Vec::new(), |mut corners, image| {
        corners.extend((!corners.contains(&image)).then_some(image));
        corners
    })
}
