//! Asks the network about boards.

use multiversion::multiversion;
use pavilion_core::gomoku::{Colour, Rule};

use super::floats::add;
use super::head::{Hidden, PER_POINT, Summary, strongest_threats, through};
use super::rounds::{Links, Scratch};
use super::{Aim, Lanes, Network, ONE, Role, WIDTH};
use crate::board::{Board, Cell, CellSet};
use crate::search::score::{PER_LOG_ODDS, Score};

/// How many boards' features are kept: one for each number of stones, so that a node still has
/// its own when it comes back from its first move.
const VIEWS: usize = 16;
/// A query is rounded to these parts of a natural logarithm.
const QUERY_STEPS: f32 = 512.0;

/// A board as the network saw it.
struct View {
    hash: Option<u64>,
    cells: Vec<Cell>,
    features: Vec<Lanes>,
    hidden: Hidden,
    odds: [f32; 4],
}

pub struct Evaluator {
    /// By the colour to move.
    networks: [&'static Network; 2],
    views: [View; VIEWS],
    scratch: Scratch,
}

impl Evaluator {
    pub fn new(rule: Rule) -> Self {
        let view = |_| View {
            hash: None,
            cells: Vec::new(),
            features: Vec::new(),
            hidden: [0.0; _],
            odds: [0.0; _],
        };
        Self {
            networks: Colour::BOTH.map(|mover| Network::of(rule, mover)),
            views: std::array::from_fn(view),
            scratch: Scratch::default(),
        }
    }

    /// The position's worth to the side to move.
    pub fn evaluate(&mut self, board: &Board) -> Score {
        (self.view(board).odds[0] * PER_LOG_ODDS) as Score
    }

    /// The log-odds that a search would prove a win for the side to move, and a loss.
    pub fn odds_of_proofs(&mut self, board: &Board) -> [f32; 2] {
        let [_, win, loss, _] = self.view(board).odds;
        [win, loss]
    }

    /// Tells `each` how likely each of `cells` is to serve `aim`, in hundredths of a natural
    /// logarithm.
    pub fn appeals(
        &mut self,
        board: &Board,
        cells: CellSet,
        aim: Aim,
        each: impl FnMut(Cell, i32),
    ) {
        let network = self.networks[board.to_move() as usize];
        score_points(network, self.view(board), board, cells, aim, each);
    }

    fn view(&mut self, board: &Board) -> &View {
        let view = &mut self.views[board.moves_made() % VIEWS];
        if view.hash.replace(board.hash()) != Some(board.hash()) {
            look(self.networks[board.to_move() as usize], board, view, &mut self.scratch);
        }
        view
    }
}

#[multiversion(targets(
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt+avx512f+avx512bw+avx512vl",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"
))]
fn look(network: &Network, board: &Board, view: &mut View, scratch: &mut Scratch) {
    let (View { cells, features, .. }, Role { rows, rounds, head }) = (&mut *view, network.role);
    let candidates = board.candidates();
    cells.resize(candidates.len(), Cell::NONE);
    // Writing every point, and counting only the lively, saves a branch that cannot be predicted.
    let mut count = 0;
    for cell in candidates {
        cells[count] = cell;
        count += usize::from(network.numbering.is_lively(board, cell));
    }
    cells.truncate(count);
    features.resize(count, Lanes::ZERO);
    scratch.links.resize(count, Links::default());
    for ((&cell, own), links) in cells.iter().zip(&mut *features).zip(&mut scratch.links) {
        let mut sum = Lanes::ZERO;
        for row in network.numbering.rows(board, cell) {
            sum = sum + rows[usize::from(row)];
        }
        (*own, *links) = (sum.clipped(), Links::at(board, cell));
    }
    for round in rounds {
        round.run(features, scratch);
    }
    let (mut totals, mut peaks) = ([0.0; WIDTH], Lanes::ZERO);
    // So few add up within 16 bits.
    for some in features.chunks((i16::MAX / ONE) as usize) {
        let mut total = Lanes::ZERO;
        for &point in some {
            (total, peaks) = (total + point, peaks.with(point, i16::max));
        }
        add(&mut totals, &total.floats(), PER_POINT);
    }
    let summary = Summary { threats: strongest_threats(board), totals, peaks: peaks.floats() };
    view.hidden = head.hidden(&summary);
    view.odds = through(&head.to_odds, &head.deeper(&view.hidden));
}

#[multiversion(targets(
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt+avx512f+avx512bw+avx512vl",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"
))]
fn score_points<F: FnMut(Cell, i32)>(
    network: &Network,
    view: &View,
    board: &Board,
    mut cells: CellSet,
    aim: Aim,
    mut each: F,
) {
    let query = &network.role.head.queries[aim as usize];
    let per_feature = Lanes::rounded(through(&query.per_feature, &view.hidden), QUERY_STEPS);
    let [kept, if_dull] = through(&query.rest, &view.hidden);
    let from_tables = |cell| kept * board.appeal(cell) as f32;
    for (&cell, features) in view.cells.iter().zip(&view.features) {
        if cells.contains(cell) {
            cells.flip_if(cell, true);
            let own = features.dot(&per_feature) as f32 * (100.0 / QUERY_STEPS / f32::from(ONE));
            each(cell, (own + from_tables(cell)) as i32);
        }
    }
    for dull in cells {
        each(dull, (100.0 * if_dull + from_tables(dull)) as i32);
    }
}
