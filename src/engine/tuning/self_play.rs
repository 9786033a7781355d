//! Games of the engine against itself, as there is most to learn from them.

use std::fmt;
use std::str::FromStr;

use pavilion_core::gomoku::{Action, Position, Rule};
use pavilion_core::text::excerpt;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::openings::{self, go_on, think};
use crate::board::{Board, Threat};
use crate::engine::action;
use crate::search::score::{PROVED, Score};
use crate::search::{Style, Table};

/// A game this long is all but drawn, and teaches little more.
pub(super) const LONGEST_GAME: usize = 120;
const TABLE_BYTES: usize = 1 << 21;
/// How often in a game the move before a proof is taken back.
const TAKE_BACKS: u32 = 5;
/// From a crowded position a game has so many moves, each with so many times the nodes.
const CROWDED_MOVES: usize = 4;
const CROWDED_EFFORT: u64 = 12;

/// One line of play. Written as `renju h8 i9 j10=35 ...`.
pub struct TrainingGame {
    pub(super) rule: Rule,
    /// Each move, with the mover's score unless there is nothing to learn from it.
    pub(super) moves: Vec<(Action, Option<Score>)>,
}

#[derive(Debug, thiserror::Error)]
#[error("{0} is not part of a self-play record")]
pub struct BadTrainingGame(pub(super) String);

/// A move, and the position that it was made in.
struct Step {
    before: Position,
    action: Action,
    score: Option<Score>,
}

impl TrainingGame {
    /// One game, after the lines of it that were taken back. The loser's second thoughts have the
    /// proof to go by, so the moves that matter most are in effect searched deepest.
    pub fn play(rule: Rule, nodes: u64, seed: u64) -> Vec<Self> {
        let is_crowded = seed.is_multiple_of(4);
        let start = match seed % 4 {
            0 => openings::crowded(rule, seed),
            1 if rule == Rule::Renju => openings::patterned(seed),
            _ => openings::scattered(rule, openings::TRAINING_NODES, seed),
        };
        let (nodes, style, longest) = if is_crowded {
            (CROWDED_EFFORT * nodes, Style::ANALYTIC, CROWDED_MOVES)
        } else {
            (nodes, Style::BEST, LONGEST_GAME - start.stones().len())
        };
        let (mut random, mut table) = (ChaCha8Rng::seed_from_u64(!seed), Table::new(TABLE_BYTES));
        let record = |steps: &[Step], is_kept: bool, rest: Vec<(Action, Option<Score>)>| {
            let opening = start.stones().iter().map(|it| (Action::Place(it.point), None));
            let played = steps.iter().map(|it| (it.action, it.score.filter(|_| is_kept)));
            Self { rule, moves: opening.chain(played).chain(rest).collect() }
        };
        let (mut lines, mut steps) = (Vec::new(), Vec::<Step>::new());
        let (mut position, mut take_backs) = (start.clone(), 0);
        while steps.len() < longest {
            let (action, score) = think(&position, nodes, style, &mut table);
            // The move before a lost position is thought over too, and so proved to win.
            let last = steps.pop_if(|_| score.abs() >= PROVED && take_backs < TAKE_BACKS);
            if score >= PROVED {
                let refuted = last.iter().map(|it| (it.action, None));
                let rest = refuted.chain(win_from(position.clone(), nodes, &mut table));
                lines.push(record(&steps, last.is_none(), rest.collect()));
                if last.is_none() {
                    return lines;
                }
            }
            if let Some(last) = last {
                (position, take_backs) = (last.before, take_backs + 1);
                continue;
            }
            let whim = stray(&position, score, &mut random).filter(|_| !is_crowded);
            let (action, score) = whim.map_or((action, Some(score)), |it| (it, None));
            let next = go_on(&position, action);
            steps.push(Step { before: position, action, score });
            let Some(next) = next else { break };
            position = next;
        }
        lines.push(record(&steps, true, Vec::new()));
        lines
    }
}

/// A proved win played out, as far as it takes a search to see it.
fn win_from(start: Position, nodes: u64, table: &mut Table) -> Vec<(Action, Option<Score>)> {
    let (winner, mut moves, mut next) = (start.to_move(), Vec::new(), Some(start));
    while let Some(position) = next {
        let (action, score) = think(&position, nodes, Style::BEST, table);
        if position.to_move() != winner {
            moves.push((action, Some(score.min(-PROVED))));
        } else if score >= PROVED {
            moves.push((action, Some(score)));
        } else {
            break;
        }
        next = go_on(&position, action).filter(|_| Board::new(&position).plain_win().is_none());
    }
    moves
}

/// Now and then a careless move, since a search meets many positions that good play never would.
/// The side that is ahead strays most, which keeps the game alive.
fn stray(position: &Position, score: Score, random: &mut impl Rng) -> Option<Action> {
    let chance = match score {
        _ if score.abs() >= PROVED => 0.0,
        ..0 => 0.03,
        0..400 => 0.08,
        400.. => 0.2,
    };
    let board = random.random_bool(chance).then(|| Board::new(position))?;
    if board.tally(board.to_move().other()).has(Threat::Five) {
        return None;
    }
    let cells = board.danger().map_or_else(|| board.candidates(), |danger| danger.defences);
    let whim = |cell| (board.appeal(cell) + random.random_range(0..500), cell);
    let action = action(cells.into_iter().map(whim).max_by_key(|&(appeal, _)| appeal)?.1);
    go_on(position, action).map(|_| action)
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
