//! The network's view of a board. It catches up only when asked, and only where stones have come
//! or gone, so moves that are never judged cost it nothing.

use bytemuck::cast;
use multiversion::multiversion;
use pavilion_core::gomoku::Rule;
use wide::{i16x8, i32x4};

use super::partners::{RECEIVED_STEPS, Sent};
use super::{BOTH, FEATURE_LIMIT, FEATURE_STEPS, Head, Hidden, Network, Summary, turned};
use crate::board::{Board, CELLS, Cell, CellSet, boxed};
use crate::search::score::{PER_LOG_ODDS, Score};

/// A query is rounded to these parts of a hundredth.
const QUERY_STEPS: i32 = 256;
/// How many evaluations are kept. Each depth of a search meets many of the last one's positions.
const KNOWN: usize = 1 << 13;

/// Black's, then White's: one line of the cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Features([i16; BOTH]);

/// A board as it was seen.
#[derive(Clone, Copy, Default)]
struct View {
    totals: Features,
    points: CellSet,
    stones: [CellSet; 2],
    trail_length: usize,
}

/// The points whose features have been changed, and what they were before.
#[derive(Default)]
struct Trail {
    cells: Vec<Cell>,
    features: Vec<Features>,
}

impl Trail {
    #[inline(always)]
    fn replace(&mut self, all: &mut [Features; CELLS], cell: Cell, new: Features) -> Features {
        let old = std::mem::replace(&mut all[cell.index()], new);
        self.cells.push(cell);
        self.features.push(old);
        old
    }
}

pub struct Evaluator {
    network: &'static Network,
    /// Zero but for the points of the `view`.
    features: Box<[Features; CELLS]>,
    view: View,
    /// Each has only some of the stones of the next.
    earlier: Vec<View>,
    trail: Trail,
    hidden: Hidden,
    worth: f32,
    /// Of the board as last seen.
    hash: Option<u64>,
    /// Recent evaluations, each in place of the low 16 bits of its hash.
    known: Vec<u64>,
}

impl Evaluator {
    pub fn new(rule: Rule) -> Self {
        Self {
            network: Network::of(rule),
            features: boxed(std::iter::repeat(Features::default())),
            view: View::default(),
            earlier: Vec::new(),
            trail: Trail::default(),
            hidden: Hidden::default(),
            worth: 0.0,
            hash: None,
            known: vec![0; KNOWN],
        }
    }

    /// The position's worth to the side to move.
    pub fn evaluate(&mut self, board: &Board) -> Score {
        let (hash, slot) = (board.hash(), board.hash() as usize % KNOWN);
        if (self.known[slot] ^ hash) >> 16 != 0 {
            self.look_at(board);
            let score = (self.worth * PER_LOG_ODDS) as i16;
            self.known[slot] = hash >> 16 << 16 | u64::from(score as u16);
        }
        (self.known[slot] as i16).into()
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
fn catch_up(evaluator: &mut Evaluator, board: &Board) {
    let Evaluator { network, features, view, earlier, trail, .. } = evaluator;
    let (network, features, points, stones) =
        (*network, &mut **features, board.candidates(), board.stones());
    // Copying back what a stone changed is cheaper than working it out again.
    while !((view.stones[0] & !stones[0]) | (view.stones[1] & !stones[1])).is_empty() {
        *view = earlier.pop().unwrap_or_default();
        let kept = view.trail_length;
        for (cell, &old) in trail.cells[kept..].iter().zip(&trail.features[kept..]) {
            features[cell.index()] = old;
        }
        trail.cells.truncate(kept);
        trail.features.truncate(kept);
    }
    let added = (stones[0] ^ view.stones[0]) | (stones[1] ^ view.stones[1]);
    if !added.is_empty() {
        earlier.push(*view);
    }
    let mut stale = points & !view.points;
    let mut totals = view.totals.0;
    for cell in added {
        stale = stale | board.influence(cell);
        let old = trail.replace(features, cell, Features::default()).0;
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
        for feature in &mut new {
            *feature = (*feature).clamp(0, FEATURE_LIMIT);
        }
        let old = trail.replace(features, cell, Features(new)).0;
        for lane in 0..BOTH {
            totals[lane] = totals[lane].wrapping_add(new[lane].wrapping_sub(old[lane]));
        }
    }
    *view = View { totals: Features(totals), points, stones, trail_length: trail.cells.len() };

    let mut inputs = [0.0; BOTH];
    for (input, total) in inputs.iter_mut().zip(turned(totals, board.to_move())) {
        *input = f32::from(total as u16) * (Head::PER_POINT / FEATURE_STEPS);
    }
    let summary = Summary::of(board);
    let head = &network.heads[board.to_move() as usize];
    evaluator.hidden = head.hidden(&inputs, summary);
    evaluator.worth = head.worth(&evaluator.hidden, summary);
}

#[multiversion(targets(
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt+avx512f+avx512bw+avx512vl",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"
))]
fn score_points<F: FnMut(Cell, i32)>(
    evaluator: &Evaluator,
    board: &Board,
    cells: CellSet,
    mut each: F,
) {
    let head = &evaluator.network.heads[board.to_move() as usize];
    let per_unit = 100.0 * QUERY_STEPS as f32 / FEATURE_STEPS;
    let mut query = [0; BOTH];
    for (whole, weight) in query.iter_mut().zip(head.query(&evaluator.hidden)) {
        // Adding this leaves the rounded number in the low bits, which vectorises where `as` does not.
        const ROUNDER: f32 = (3 << 22) as f32;
        *whole = (weight * per_unit + ROUNDER).to_bits() as i16;
    }
    let query: [i16x8; BOTH / 8] = cast(turned(query, board.to_move()));
    let kept = (head.table_appeal * QUERY_STEPS as f32) as i32;
    let Some(gates) = &evaluator.network.gates else {
        for cell in cells {
            let sum = products(evaluator.features[cell.index()].0, query).reduce_add();
            each(cell, (sum + kept * board.appeal(cell)) / QUERY_STEPS);
        }
        return;
    };
    let (gates, mut sent) = (&gates[board.to_move() as usize], Sent::nothing());
    for cell in evaluator.view.points {
        gates.send(board, cell, &evaluator.features[cell.index()].0, &mut sent);
    }
    let scale = [i16x8::splat((100.0 * QUERY_STEPS as f32 / RECEIVED_STEPS) as i16); BOTH / 8];
    for cell in cells {
        let own = products(evaluator.features[cell.index()].0, query);
        let sum = (own + products(gates.receive(board, cell, &sent), scale)).reduce_add();
        each(cell, (sum + kept * board.appeal(cell)) / QUERY_STEPS);
    }
}

/// Four parts of the dot product.
#[inline(always)]
fn products(values: [i16; BOTH], weights: [i16x8; BOTH / 8]) -> i32x4 {
    let values: [i16x8; BOTH / 8] = cast(values);
    (0..BOTH / 8).fold(i32x4::ZERO, |sum, part| sum + values[part].dot(weights[part]))
}
