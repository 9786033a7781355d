//! Prints a collection of puzzles, found in the engine's games against itself.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use clap::Parser;
use pavilion_core::gomoku::{Action, Position, Rule};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;
use pavilion_engine::puzzles::{Breadth, Judgement, LONGEST_EXACT, hint, judge, shortest_win};
use pavilion_engine::tuning::random_opening;
use pavilion_engine::{Engine, Limit, Verdict};

/// How many puzzles are looked for of each length. Some long ones are dropped at the end.
const WANTED: [(u8, usize); 11] = [
    (2, 10),
    (3, 18),
    (4, 20),
    (5, 16),
    (6, 14),
    (7, 12),
    (8, 8),
    (9, 8),
    (10, 6),
    (11, 4),
    (12, 4),
];
const STONES: RangeInclusive<usize> = 10..=40;
/// Weak enough to go wrong while the board is still open.
const PLAYING: Limit = Limit::Nodes(3000);
/// A main line must be proved within this, which leaves the referee a wide margin.
const PROVING: Limit = Limit::Nodes(50_000);
/// A longer look for a quicker win, where an exhaustive search would take too long.
const DOUBTING: Limit = Limit::Nodes(1_000_000);

/// Prints the puzzle collection. The same seed and engine give the same puzzles.
#[derive(Parser)]
struct Arguments {
    /// The seed of the first game
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The most games to look through. Long wins are rare, and may stay short of their number
    #[arg(long, default_value_t = 15_000)]
    games: usize,
}

fn main() {
    let Arguments { seed, games } = Arguments::parse();
    let mut missing = BTreeMap::from(WANTED);
    let mut puzzles = Vec::new();
    let mut seeds = (seed..).take(games);
    while let Some(seed) = seeds.next().filter(|_| !missing.is_empty()) {
        // One puzzle a game, so that none gives another away.
        let mut wins = won_positions(seed).into_iter().filter(|(_, it)| missing.contains_key(it));
        if let Some((position, moves)) = wins.find(|(position, moves)| is_good(position, *moves)) {
            eprintln!("game {seed}: a win in {moves}");
            missing.entry(moves).and_modify(|count| *count -= 1);
            missing.retain(|_, count| *count > 0);
            puzzles.push((moves, position));
        }
    }
    puzzles.retain(|(moves, position)| !has_short_cut(position, *moves));
    puzzles.sort_by_key(|(moves, position)| (*moves, position.stones().len()));
    println!(
        "# Made by the make_puzzles example from seed {seed}: id, moves to win, the game so far."
    );
    for (moves, position) in puzzles {
        let game: String = position.stones().iter().map(|stone| stone.point.to_string()).collect();
        println!("{} {moves} {game}", id(&position));
    }
}

/// The positions of one game that the side to move has a win in, with its length.
fn won_positions(seed: u64) -> Vec<(Position, u8)> {
    let mut position = random_opening(Rule::Freestyle, seed);
    let is_central = |at: Point| at.column.abs_diff(7).max(at.row.abs_diff(7)) <= 4;
    let stones = position.stones();
    let is_natural = stones.len() <= 6 && stones.iter().all(|stone| is_central(stone.point));
    let mut game = Vec::new();
    while is_natural && position.stones().len() <= *STONES.end() {
        let analysis = Engine::new().analyse(&position, PLAYING, &Stop::default());
        game.push((position.clone(), analysis.verdict));
        match analysis.line.first().map(|&best| position.play(best)) {
            Some(Ok(next)) if next.stones().len() > position.stones().len() => position = next,
            _ => break,
        }
    }
    // The longest wins begin before the players can see them.
    if let Some(seen) = game.iter().position(|(_, it)| matches!(it, Verdict::Win { .. })) {
        for (earlier, verdict) in game[..seen].iter_mut().rev().skip(1).step_by(2).take(2) {
            *verdict = Engine::new().analyse(earlier, PROVING, &Stop::default()).verdict;
        }
    }
    let won = |(position, verdict): (Position, _)| match verdict {
        Verdict::Win { plies } if STONES.contains(&position.stones().len()) => {
            Some((position, plies.div_ceil(2) as u8))
        }
        _ => None,
    };
    game.into_iter().filter_map(won).collect()
}

fn is_good(position: &Position, moves: u8) -> bool {
    let stop = Stop::default();
    let is_shortest = || {
        let stands = || hint(position, DOUBTING, &stop).is_some_and(|it| it.wins_in == Some(moves));
        (moves <= LONGEST_EXACT || stands())
            && !wins(position, moves.min(LONGEST_EXACT) - 1, Breadth::EVERY_MOVE)
    };
    !must_block(position)
        && (moves > 3 || has_one_quickest_win(position, moves))
        && plays_out(position, moves).is_some()
        && is_shortest()
}

/// The engine's proofs of long wins are often a move or two longer than they need be.
fn has_short_cut(position: &Position, moves: u8) -> bool {
    moves > LONGEST_EXACT
        && (wins(position, moves - 1, Breadth::threes_and_fours(1_000_000))
            || wins(position, moves - 1, Breadth::with_preparation(300_000)))
}

fn wins(position: &Position, most: u8, breadth: Breadth) -> bool {
    shortest_win(position, most, breadth, &Stop::default()).is_some()
}

/// Whether the other side threatens five, which leaves nothing to find.
fn must_block(position: &Position) -> bool {
    let passed = position.play(Action::Pass);
    passed.is_ok_and(|passed| wins(&passed, 1, Breadth::EVERY_MOVE))
}

/// The shortest puzzles are too plain if several moves solve them.
fn has_one_quickest_win(position: &Position, moves: u8) -> bool {
    let stop = Stop::default();
    let solves = |at: &Point| {
        let next = position.play(Action::Place(*at)).ok();
        let threatens = |next: &Position| {
            next.play(Action::Pass).is_ok_and(|it| wins(&it, moves - 1, Breadth::EVERY_MOVE))
        };
        let judgement = next.filter(threatens).and_then(|it| judge(&it, Limit::Nodes(1), &stop));
        matches!(judgement, Some(Judgement::Winning { moves_left, .. }) if moves_left < moves)
    };
    position.board().vacancies().filter(solves).count() == 1
}

/// Hints against the referee must count down move by move, and the length must come from the
/// attack, not from fours that only put off the end.
fn plays_out(position: &Position, moves: u8) -> Option<()> {
    let (mut position, stop) = (position.clone(), Stop::default());
    let mut blocks = 0;
    for left in (2..=moves).rev() {
        blocks += u8::from(must_block(&position));
        let hint = hint(&position, PROVING, &stop).filter(|hint| hint.wins_in == Some(left))?;
        position = position.play(hint.action).ok()?;
        position = match judge(&position, PROVING, &stop)? {
            Judgement::Winning { defence, moves_left } if moves_left == left - 1 => {
                position.play(defence).ok().filter(|_| blocks <= moves / 6)?
            }
            _ => return None,
        };
    }
    Some(())
}

/// FNV-1a over the stones, row by row.
fn id(position: &Position) -> String {
    let stones = position.board().stones();
    let bytes = stones.flat_map(|(point, colour)| [point.column, point.row, colour as u8]);
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", bytes.fold(0x811c_9dc5, mix))
}
