//! The network's view of a board. It catches up only when asked, and only where stones have come
//! or gone, so moves that are never judged cost it nothing.

use bytemuck::cast;
use multiversion::multiversion;
use pavilion_core::gomoku::Rule;
use wide::{i16x8, i32x4};

use super::{BOTH, FEATURE_LIMIT, FEATURE_STEPS, Head, Hidden, Network, Summary, turned};
use crate::board::{Board, CELLS, Cell, CellSet, boxed};
use crate::search::score::{PER_LOG_ODDS, Score};

/// A query is rounded to these parts of a hundredth.
const QUERY_STEPS: i32 = 256;

/// Black's, then White's: one line of the cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Features([i16; BOTH]);

pub struct Sight {
    network: &'static Network,
    /// Zero but for the `points`.
    features: Box<[Features; CELLS]>,
    totals: Features,
    hidden: Hidden,
    worth: f32,
    /// The board as last seen.
    hash: Option<u64>,
    points: CellSet,
    stones: [CellSet; 2],
}

impl Sight {
    pub fn new(rule: Rule) -> Self {
        Self {
            network: Network::of(rule),
            features: boxed(std::iter::repeat(Features::default())),
            totals: Features::default(),
            hidden: Hidden::default(),
            worth: 0.0,
            hash: None,
            points: CellSet::default(),
            stones: Default::default(),
        }
    }

    /// The position's worth to the side to move.
    pub fn evaluate(&mut self, board: &Board) -> Score {
        self.look_at(board);
        (self.worth * PER_LOG_ODDS) as Score
    }

    /// Tells `each` how likely each of `cells` is to be best, in hundredths of a natural logarithm.
    pub fn appeals(&mut self, board: &Board, cells: CellSet, each: impl FnMut(Cell, i32)) {
        self.look_at(board);
        score_points(self, board, cells, each);
    }

    fn look_at(&mut self, board: &Board) {
        if self.hash.replace(board.hash()) != Some(board.hash()) {
            catch_up(self, board);
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn catch_up(sight: &mut Sight, board: &Board) {
    let (network, points, stones) = (sight.network, board.candidates(), board.stones());
    let mut stale = points & !sight.points;
    for cell in (stones[0] ^ sight.stones[0]) | (stones[1] ^ sight.stones[1]) {
        stale = stale | board.influence(cell);
    }
    let mut totals = sight.totals.0;
    for cell in sight.points & !points {
        let old = std::mem::take(&mut sight.features[cell.index()]).0;
        for lane in 0..BOTH {
            totals[lane] = totals[lane].wrapping_sub(old[lane]);
        }
    }
    for cell in stale & points {
        let [black, white] = board.pattern_numbers(cell);
        let line = |key: u16| &network.lines[usize::from(key) % network.lines.len()].0;
        let [a, b, c, d] = board.short_keys(cell);
        let [black, white] = [&network.patterns[0][black].0, &network.patterns[1][white].0];
        let mut new = [0; BOTH];
        for row in [line(a), line(b), line(c), line(d), black, white] {
            for lane in 0..BOTH {
                new[lane] += i16::from(row[lane]);
            }
        }
        let old = sight.features[cell.index()].0;
        for lane in 0..BOTH {
            new[lane] = new[lane].clamp(0, FEATURE_LIMIT);
            totals[lane] = totals[lane].wrapping_add(new[lane].wrapping_sub(old[lane]));
        }
        sight.features[cell.index()].0 = new;
    }
    (sight.totals.0, sight.points, sight.stones) = (totals, points, stones);

    let mut inputs = [0.0; BOTH];
    for (input, total) in inputs.iter_mut().zip(turned(totals, board.to_move())) {
        *input = f32::from(total as u16) * (Head::PER_POINT / FEATURE_STEPS);
    }
    let summary = Summary::of(board);
    sight.hidden = network.head.hidden(&inputs, summary);
    sight.worth = network.head.worth(&sight.hidden, summary);
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn score_points<F: FnMut(Cell, i32)>(sight: &Sight, board: &Board, cells: CellSet, mut each: F) {
    let head = &sight.network.head;
    let per_unit = 100.0 * QUERY_STEPS as f32 / FEATURE_STEPS;
    let mut query = [0; BOTH];
    for (whole, weight) in query.iter_mut().zip(head.query(&sight.hidden)) {
        // Adding this leaves the rounded number in the low bits, which vectorises where `as` does not.
        const ROUNDER: f32 = (3 << 22) as f32;
        *whole = (weight * per_unit + ROUNDER).to_bits() as i16;
    }
    let query: [i16x8; BOTH / 8] = cast(turned(query, board.to_move()));
    let kept = (head.table_appeal * QUERY_STEPS as f32) as i32;
    for cell in cells {
        let features: [i16x8; BOTH / 8] = cast(sight.features[cell.index()].0);
        let products = features.into_iter().zip(query).map(|(features, query)| features.dot(query));
        let sum = products.fold(i32x4::ZERO, |sum, more| sum + more).reduce_add();
        each(cell, (sum + kept * board.appeal(cell)) / QUERY_STEPS);
    }
}
