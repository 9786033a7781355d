//! Where the engine's games against itself start.

use pavilion_core::gomoku::{Action, Options, Pattern, Position, Rule};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::board::{Board, Cell, Threat};
use crate::engine::action;
use crate::search::score::{PROVED, Score};
use crate::search::{Budget, Limit, Search, Style, Table};

pub(super) const SIZE: u8 = 15;
/// An opening is kept if a search of so many nodes scores it within so much of even.
const MATCH_NODES: u64 = 3000;
const BALANCE: Score = 200;
/// Training needs less even openings than a match, and choosing them would take half its time.
pub(super) const TRAINING_NODES: u64 = 250;
const TABLE_BYTES: usize = 1 << 18;

/// Two to nine stones around a random point, that leave both sides a chance.
pub fn random_opening(rule: Rule, seed: u64) -> Position {
    scattered(rule, MATCH_NODES, seed)
}

pub(super) fn scattered(rule: Rule, nodes: u64, seed: u64) -> Position {
    first_within(BALANCE, nodes, seed, |random| {
        let centre = Point::new(random.random_range(1..SIZE - 1), random.random_range(1..SIZE - 1));
        let near = around(centre, random.random_range(2..=4));
        let count = random.random_range(2..=9);
        played(rule, shuffled(near, count, random))
    })
}

/// One of Renju's 26 patterns and up to four stones near it, that leave both sides a chance.
pub(super) fn patterned(seed: u64) -> Position {
    first_within(BALANCE, TRAINING_NODES, seed, |random| {
        let pattern = Pattern::all().choose(random).into_iter().flat_map(Pattern::stones);
        let count = random.random_range(1..=4);
        let near = shuffled(around(Point::new(SIZE / 2, SIZE / 2), 3), count, random);
        played(Rule::Renju, pattern.chain(near))
    })
}

/// Many stones, no open three and no easy win: a position like a composed problem.
pub(super) fn crowded(rule: Rule, seed: u64) -> Position {
    first_within(PROVED - 1, TRAINING_NODES, seed, |random| {
        let centre = Point::new(random.random_range(4..SIZE - 4), random.random_range(4..SIZE - 4));
        let area: Vec<Cell> = around(centre, random.random_range(3..=6)).map(Cell::from).collect();
        let count = area.len() * random.random_range(12..=40) / 100;
        // Each colour takes the best of a few points, so one may get much the better shapes.
        let tries = [random.random_range(1..=4), random.random_range(1..=4)];
        let mut board = Board::new(&empty(rule));
        let mut stones = Vec::new();
        for _ in 0..count {
            let own = board.to_move();
            let is_quiet =
                |&cell: &Cell| board.is_vacant(cell) && board.threat(own, cell) == Threat::None;
            let quiet = area.iter().copied().filter(is_quiet);
            let few = quiet.choose_multiple(random, tries[own as usize]).into_iter();
            let cell = few.max_by_key(|&cell| {
                board.shapes(own, cell).map(|it| it as u8).iter().sum::<u8>()
            })?;
            board.play(cell);
            stones.push(cell.point()?);
        }
        played(rule, stones)
    })
}

/// The first of the random positions that a search scores no further from even than `limit`.
fn first_within(
    limit: Score,
    nodes: u64,
    seed: u64,
    mut make: impl FnMut(&mut ChaCha8Rng) -> Option<Position>,
) -> Position {
    let (mut random, mut table) = (ChaCha8Rng::seed_from_u64(seed), Table::new(TABLE_BYTES));
    loop {
        if let Some(opening) = make(&mut random)
            && think(&opening, nodes, Style::BEST, &mut table).1.abs() <= limit
        {
            return opening;
        }
    }
}

fn around(centre: Point, spread: u8) -> impl Iterator<Item = Point> {
    Point::all(SIZE).filter(move |at| {
        at.column.abs_diff(centre.column).max(at.row.abs_diff(centre.row)) <= spread
    })
}

fn shuffled(all: impl Iterator<Item = Point>, count: usize, random: &mut impl Rng) -> Vec<Point> {
    let mut some = all.choose_multiple(random, count);
    some.shuffle(random);
    some
}

fn played(rule: Rule, points: impl IntoIterator<Item = Point>) -> Option<Position> {
    points
        .into_iter()
        .try_fold(empty(rule), |position, point| go_on(&position, Action::Place(point)))
}

/// The position after `action`, unless that is refused or ends the game.
pub(super) fn go_on(position: &Position, action: Action) -> Option<Position> {
    position.play(action).ok().filter(|next| next.ending().is_none())
}

pub(super) fn empty(rule: Rule) -> Position {
    Position::start(&Options::new(SIZE, rule)).expect("the usual size is allowed")
}

pub(super) fn think(
    position: &Position,
    nodes: u64,
    style: Style,
    table: &mut Table,
) -> (Action, Score) {
    table.begin_search();
    let budget = Budget::new(Limit::Nodes(nodes), &Stop::default());
    let found = Search::new(Board::new(position), table, budget, style).run();
    (action(found.best), found.score)
}
