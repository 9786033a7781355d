//! Games of the engine against itself, from openings of its own making.

use std::fmt;
use std::str::FromStr;

use pavilion_core::gomoku::{Action, Options, Pattern, Position, Rule};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;
use pavilion_core::text::excerpt;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::board::{Board, Threat};
use crate::engine::action;
use crate::search::score::{PROVED, Score};
use crate::search::{Budget, Limit, Search, Style, Table};

pub(super) const SIZE: u8 = 15;
/// A game this long is all but drawn, and teaches little more.
pub(super) const LONGEST_GAME: usize = 120;
/// An opening is kept if a search of so many nodes scores it within so much of even.
const OPENING_NODES: u64 = 3000;
const OPENING_BALANCE: Score = 200;
/// Training needs less even openings than a match, and choosing them would take half its time.
const TRAINING_OPENING_NODES: u64 = 500;
const TABLE_BYTES: usize = 1 << 18;

/// One game, up to its first proved position. Written as `renju h8 i9 j10=35 ...`.
pub struct TrainingGame {
    pub(super) rule: Rule,
    /// Each move, with the mover's score unless it belongs to the opening or is a stray.
    pub(super) moves: Vec<(Action, Option<Score>)>,
}

#[derive(Debug, thiserror::Error)]
#[error("{0} is not part of a self-play record")]
pub struct BadTrainingGame(pub(super) String);

/// Two to nine stones around a random point, that leave both sides a chance.
pub fn random_opening(rule: Rule, seed: u64) -> Position {
    scattered_opening(rule, OPENING_NODES, seed)
}

fn scattered_opening(rule: Rule, nodes: u64, seed: u64) -> Position {
    let (mut random, mut table) = (ChaCha8Rng::seed_from_u64(seed), Table::new(TABLE_BYTES));
    loop {
        let centre = Point::new(random.random_range(1..SIZE - 1), random.random_range(1..SIZE - 1));
        let spread = random.random_range(2..=4);
        let is_near = |at: &Point| {
            at.column.abs_diff(centre.column).max(at.row.abs_diff(centre.row)) <= spread
        };
        let opening = (0..random.random_range(2..=9)).try_fold(empty(rule), |position, _| {
            let point = position.board().vacancies().filter(is_near).choose(&mut random)?;
            position.play(Action::Place(point)).ok().filter(|next| next.ending().is_none())
        });
        if let Some(opening) = opening
            && think(&opening, nodes, &mut table).1.abs() <= OPENING_BALANCE
        {
            return opening;
        }
    }
}

/// One of Renju's 26 patterns and up to four stones near it, that leave both sides a chance.
fn pattern_opening(seed: u64) -> Position {
    let (mut random, mut table) = (ChaCha8Rng::seed_from_u64(seed), Table::new(TABLE_BYTES));
    let is_near = |at: &Point| at.column.abs_diff(SIZE / 2).max(at.row.abs_diff(SIZE / 2)) <= 3;
    loop {
        let pattern = Pattern::all().choose(&mut random).into_iter().flat_map(Pattern::stones);
        let more = random.random_range(1..=4);
        let mut near = Point::all(SIZE).filter(is_near).choose_multiple(&mut random, more);
        near.shuffle(&mut random);
        let opening = pattern.chain(near).try_fold(empty(Rule::Renju), |position, point| {
            position.play(Action::Place(point)).ok().filter(|next| next.ending().is_none())
        });
        if let Some(opening) = opening
            && think(&opening, TRAINING_OPENING_NODES, &mut table).1.abs() <= OPENING_BALANCE
        {
            return opening;
        }
    }
}

impl TrainingGame {
    /// Under Renju one game in three starts from a pattern, as people's games do.
    pub fn play(rule: Rule, nodes: u64, seed: u64) -> Self {
        let is_pattern = rule == Rule::Renju && seed.is_multiple_of(3);
        let mut position = if is_pattern {
            pattern_opening(seed)
        } else {
            scattered_opening(rule, TRAINING_OPENING_NODES, seed)
        };
        let mut moves: Vec<_> =
            position.stones().iter().map(|it| (Action::Place(it.point), None)).collect();
        let (mut random, mut table) = (ChaCha8Rng::seed_from_u64(!seed), Table::new(TABLE_BYTES));
        while moves.len() < LONGEST_GAME && position.ending().is_none() {
            let (action, score) = think(&position, nodes, &mut table);
            if let Some((action, next)) = stray(&position, score, &mut random) {
                moves.push((action, None));
                position = next;
                continue;
            }
            moves.push((action, Some(score)));
            match position.play(action) {
                // The winner's first proof ends the game. The loser's may come a move sooner.
                Ok(next) if score < PROVED => position = next,
                _ => break,
            }
        }
        Self { rule, moves }
    }
}

/// Now and then a careless move, since a search meets many positions that good play never would.
/// The side that is ahead strays most, which keeps the game alive.
fn stray(position: &Position, score: Score, random: &mut impl Rng) -> Option<(Action, Position)> {
    let chance = match score {
        ..0 => 0.03,
        0..400 => 0.08,
        400..PROVED => 0.25,
        PROVED.. => 0.0,
    };
    let board = random.random_bool(chance).then(|| Board::new(position))?;
    if board.tally(board.to_move().other()).has(Threat::Five) {
        return None;
    }
    let cells = board.danger().map_or_else(|| board.candidates(), |danger| danger.defences);
    let whim = |cell| (board.appeal(cell) + random.random_range(0..500), cell);
    let action = action(cells.into_iter().map(whim).max_by_key(|&(appeal, _)| appeal)?.1);
    position.play(action).ok().filter(|next| next.ending().is_none()).map(|next| (action, next))
}

pub(super) fn empty(rule: Rule) -> Position {
    Position::start(&Options::new(SIZE, rule)).expect("the usual size is allowed")
}

fn think(position: &Position, nodes: u64, table: &mut Table) -> (Action, Score) {
    table.begin_search();
    let budget = Budget::new(Limit::Nodes(nodes), &Stop::default());
    let found = Search::new(Board::new(position), table, budget, Style::BEST).run();
    (action(found.best), found.score)
}

impl fmt::Display for TrainingGame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.rule.key())?;
        self.moves.iter().try_for_each(|(action, score)| match score {
            Some(score) => write!(out, " {action}={score}"),
            None => write!(out, " {action}"),
        })
    }
}

impl FromStr for TrainingGame {
    type Err = BadTrainingGame;

    fn from_str(line: &str) -> Result<Self, BadTrainingGame> {
        let read_move = |word: &str| match word.split_once('=') {
            Some((action, score)) => {
                Some((action.parse().ok()?, Some(score.parse::<i16>().ok()?.into())))
            }
            None => Some((word.parse().ok()?, None)),
        };
        let (rule, moves) = line.split_once(' ').unwrap_or((line, ""));
        let moves = moves
            .split_whitespace()
            .map(|word| read_move(word).ok_or_else(|| BadTrainingGame(excerpt(word))));
        Ok(Self {
            rule: Rule::from_key(rule).ok_or_else(|| BadTrainingGame(excerpt(rule)))?,
            moves: moves.collect::<Result<_, _>>()?,
        })
    }
}
