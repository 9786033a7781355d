//! Finds puzzles in the engine's games against itself, and proves the collection.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::ops::RangeInclusive;

use pavilion_core::gomoku::{Action, Colour, LineKind, Options, Position, Rule, Stone};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;
use pavilion_engine::puzzles::{
    self, Puzzle, Theme, loss_within, only_defence, prove, theme_of_win, win_within,
};
use pavilion_engine::tuning::random_opening;
use pavilion_engine::{Engine, Forced, Limit, Verdict, WinKind};

use crate::Fallible;

/// By theme, how many are wanted of each length from two moves up, for each rule and colour.
const WANTED: [&[usize]; 4] = [
    &[12, 20, 20, 16, 10, 8, 5, 3, 2, 2],
    &[0, 14, 22, 20, 12, 10, 6, 3],
    &[15, 25, 25, 20, 15, 10, 5, 3],
    &[0, 10, 14, 14, 12, 8, 4],
];
const STONES: RangeInclusive<usize> = 8..=40;
/// Weak enough to go wrong while the board is still open.
const PLAYING: Limit = Limit::Nodes(1000);
/// A win must be found within this, which leaves the referee a wide margin.
const PROVING: Limit = Limit::Nodes(40_000);

#[derive(clap::Args)]
pub struct Make {
    /// The seed of the first game
    #[arg(long, default_value_t = 100_000)]
    seed: u64,
    /// How many games to look through
    #[arg(long, default_value_t = 20_000)]
    games: usize,
    /// Look for only defences in place of wins
    #[arg(long)]
    defences: bool,
}

#[derive(clap::Args)]
pub struct Prove {}

/// How many have been made of each rule, colour, theme and length.
#[derive(Default)]
struct Made(HashMap<(u8, u8, Theme, u8), usize>);

impl Made {
    fn count(&mut self, position: &Position, theme: Theme, moves: u8) -> &mut usize {
        self.0.entry((position.rule() as u8, position.to_move() as u8, theme, moves)).or_default()
    }

    fn wants(&mut self, position: &Position, theme: Theme, moves: u8) -> bool {
        let wanted =
            usize::from(moves).checked_sub(2).and_then(|at| WANTED[theme as usize].get(at));
        wanted.is_some_and(|&wanted| *self.count(position, theme, moves) < wanted)
    }
}

impl Make {
    pub fn run(self) -> Fallible {
        let mut made = Made::default();
        let mut shapes: HashSet<_> =
            puzzles::all().iter().map(|it| shape(&it.position())).collect();
        for seed in (self.seed..).take(self.games) {
            // Traps are rare, and only Renju has them.
            let rule = if seed % 3 == 0 { Rule::Freestyle } else { Rule::Renju };
            // One puzzle a game, so that none gives another away.
            let found = candidates(rule, seed, self.defences).into_iter().find_map(|position| {
                let (theme, moves) =
                    if self.defences { defence(&position) } else { attack(&position) }?;
                let puzzle = Puzzle::new(&position, theme, moves);
                let is_kept = made.wants(&position, theme, moves)
                    && shapes.insert(shape(&position))
                    && is_pointed(&position, theme, moves)
                    && prove(&puzzle).is_ok();
                is_kept.then_some((position, puzzle))
            });
            if let Some((position, Puzzle { id, theme, moves, .. })) = found {
                *made.count(&position, theme, moves) += 1;
                let game: String =
                    position.stones().iter().map(|it| it.point.to_string()).collect();
                writeln!(io::stdout(), "{id} {} {} {moves} {game}", rule.key(), theme.key())?;
            }
        }
        Ok(())
    }
}

impl Prove {
    pub fn run(self) -> Fallible {
        let flawed = |puzzle: &Puzzle| Some(format!("{}: {}", puzzle.id, prove(puzzle).err()?));
        let flaws: Vec<String> = puzzles::all().iter().filter_map(flawed).collect();
        if !flaws.is_empty() {
            return Err(flaws.join("\n").into());
        }
        Ok(writeln!(io::stdout(), "all {} puzzles are proved", puzzles::all().len())?)
    }
}

/// The winner's positions in one game from just before its win was seen or, for `defences`, all
/// those until then.
fn candidates(rule: Rule, seed: u64, defences: bool) -> Vec<Position> {
    let mut position = random_opening(rule, seed);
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
    let won =
        game.iter().position(|(_, it)| matches!(it, Verdict::Win { .. })).unwrap_or(game.len());
    let is_wanted = |index: usize| {
        if defences { index < won } else { index + 4 >= won && index % 2 == won % 2 }
    };
    let wanted =
        game.into_iter().enumerate().filter_map(|(at, (it, _))| is_wanted(at).then_some(it));
    wanted.filter(|it| STONES.contains(&it.stones().len()) && !must_block(it)).collect()
}

/// The same for positions that differ only by a turn, a reflection or a shift.
fn shape(position: &Position) -> Option<Vec<(i16, i16, u8)>> {
    let image = |symmetry: u8| {
        let place = |stone: &Stone| {
            let (x, y) = (i16::from(stone.point.column), i16::from(stone.point.row));
            let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
            let sign = |bit: u8| if symmetry & bit == 0 { 1 } else { -1 };
            (x * sign(1), y * sign(2), stone.colour as u8)
        };
        let mut stones: Vec<_> = position.stones().iter().map(place).collect();
        stones.sort_unstable();
        stones.iter().map(|&(x, y, colour)| (x - stones[0].0, y - stones[0].1, colour)).collect()
    };
    (0..8).map(image).min()
}

fn attack(position: &Position) -> Option<(Theme, u8)> {
    let found = Engine::new().forced_win(position, WinKind::Threats, PROVING, &Stop::default());
    let Forced::Win { line, is_shortest: true } = found else { return None };
    let moves = line.len().div_ceil(2) as u8;
    // The length must come from the attack, not from fours that only put off the end.
    let (mut blocks, mut next) = (0, position.clone());
    for pair in line.chunks_exact(2) {
        next = next.play(pair[0]).ok()?.play(pair[1]).ok()?;
        blocks += u8::from(must_block(&next));
    }
    (blocks <= moves / 6).then(|| (theme_of_win(position, moves), moves))
}

fn defence(position: &Position) -> Option<(Theme, u8)> {
    let (action, moves) = only_defence(position)?;
    (!must_block(&position.play(action).ok()?)).then_some((Theme::Defence, moves))
}

/// A short puzzle has one solution, and a trap would not win as soon without the forbidden point.
fn is_pointed(position: &Position, theme: Theme, moves: u8) -> bool {
    let stop = Stop::default();
    let solves = |&at: &Point| {
        let next = position.play(Action::Place(at));
        next.is_ok_and(|next| loss_within(&next, moves - 1, &stop).is_some())
    };
    let wins_without_fouls = || {
        let options =
            Options { rule: Rule::Freestyle, ..Puzzle::new(position, theme, moves).options };
        Position::start(&options).is_ok_and(|free| win_within(&free, moves, &stop).is_some())
    };
    match theme {
        Theme::Defence => true,
        Theme::Trap if position.to_move() == Colour::Black || wins_without_fouls() => false,
        _ => moves > 4 || position.board().vacancies().filter(solves).count() == 1,
    }
}

/// Whether the other side has a four, which leaves nothing to find.
fn must_block(position: &Position) -> bool {
    let mut lines = position.threats().lines.into_iter();
    lines.any(|line| line.colour != position.to_move() && line.kind != LineKind::OpenThree)
}
