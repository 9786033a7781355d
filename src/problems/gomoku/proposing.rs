//! Positions that may make a problem: a few short rows near the centre, or a game with a trap.

use pavilion_core::gomoku::{Colour, LineKind, Options, PointKind, Position, Rule, SetUp, Threats};
use pavilion_core::grid::{LINE_DIRECTIONS, Point};
use pavilion_core::stop::Stop;
use pavilion_engine::puzzles::{self, theme_of_win, win_within};
use pavilion_engine::{Engine, Forced, Limit, WinKind};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::SIZE;
use crate::Theme;
use crate::making::{Random, along};

/// The fewest moves of a trap that counts as hard.
const HARD_TRAP: u8 = 5;

pub fn propose(theme: Theme, progress: f64, random: &mut Random) -> Option<(Position, u8)> {
    let (rule, stones, width) = match theme {
        Theme::Trap => return trap(random),
        Theme::Forbidden => (Rule::Renju, 7..=9, 7),
        Theme::FourThree => (Rule::Freestyle, 5..=9, 7),
        Theme::Five | Theme::BlockFour => (Rule::Freestyle, 4..=6, 5),
        _ => (Rule::Freestyle, 3..=6, 5),
    };
    let position = scattered(rule, along(stones, progress).into(), width, random)?;
    let Threats { lines, points } = position.threats();
    let best = |colour| points.iter().filter(|it| it.colour == colour).map(|it| it.kind).max();
    let (own, other) = (best(Colour::Black), best(Colour::White));
    let is_only = |kind| matches!(&lines[..], [line] if (line.colour, line.kind) == kind);
    let is_four_three = own == Some(PointKind::FourThree) && other < Some(PointKind::OpenFour);
    let (suits, moves) = match theme {
        Theme::Five => (own == Some(PointKind::Five) && other != Some(PointKind::Five), 1),
        Theme::BlockFour => (is_only((Colour::White, LineKind::Four)), 1),
        Theme::OpenFour => (is_only((Colour::Black, LineKind::OpenThree)), 2),
        Theme::BlockThree => (is_only((Colour::White, LineKind::OpenThree)), 1),
        Theme::Forbidden => (is_four_three && !position.board().forbidden_points().is_empty(), 3),
        _ => (is_four_three, 3),
    };
    (suits && position.ending().is_none()).then_some((position, moves))
}

/// So many stones a side, laid in short rows within a square around the centre. Black is to move.
fn scattered(rule: Rule, each: usize, width: u8, random: &mut Random) -> Option<Position> {
    let (corner, mut taken) = ((SIZE - width) / 2, Vec::new());
    let mut side = || {
        let start = taken.len();
        while taken.len() < start + each {
            let from = Point::new(random.random_range(..width), random.random_range(..width));
            let way = *LINE_DIRECTIONS.choose(random)?;
            let row = std::iter::successors(Some(from), |it| it.offset(way, width)).take(5);
            let mut row = Vec::from_iter(row.filter(|it| !taken.contains(it)));
            row.shuffle(random);
            taken.extend(row.into_iter().take(random.random_range(1..=4)));
            taken.truncate(start + each);
        }
        let on_board = |it: &Point| Point::new(corner + it.column, corner + it.row);
        Some(taken[start..].iter().map(on_board).collect())
    };
    let set_up = Some(SetUp { black: side()?, white: side()?, to_move: Colour::Black });
    Position::start(&Options { set_up, ..Options::new(SIZE, rule) }).ok()
}

/// Plays a quick game until White has a long trap.
fn trap(random: &mut Random) -> Option<(Position, u8)> {
    let (mut engine, stop) = (Engine::new(), Stop::default());
    let mut position = scattered(Rule::Renju, 2, 5, random)?;
    while position.stones().len() < 50 {
        position.apply(engine.choose(&position, 2, random.random(), &stop)?).ok()?;
        if position.to_move() == Colour::White
            && let Forced::Win { line, .. } =
                engine.forced_win(&position, WinKind::Fours, Limit::Nodes(3000), &stop)
            && line.len().div_ceil(2) >= HARD_TRAP.into()
        {
            let most = line.len().div_ceil(2) as u8;
            let moves = win_within(&position, most, &stop)?.len().div_ceil(2) as u8;
            if moves >= HARD_TRAP && theme_of_win(&position, moves) == puzzles::Theme::Trap {
                return Some((position, moves));
            }
        }
    }
    None
}
