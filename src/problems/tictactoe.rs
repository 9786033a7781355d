//! Three in a row's problems. A position is a size, a line and the cells, as in `3 3 xo.x.o...`.

use std::sync::LazyLock;

use pavilion_core::grid::Point;
use pavilion_core::players::Seat;
use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::{
    Action, Budget, Options, Position, Setup, Solution, Tactic, TacticKind, TicTacToe, Value, solve,
};
use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use crate::making::Random;
use crate::{Maker, Problem, Problems, Theme, Written, arguments, read_all};

/// How many marks each limited solver looks ahead, its own and the other's.
const DEPTHS: [usize; 7] = [0, 1, 2, 3, 4, 5, 6];
const TRIES: usize = 40;

/// What each move is worth to its maker, and how many marks later the game then ends.
fn outcomes(position: &Position) -> Option<Vec<(Value, usize)>> {
    let outcome = |point| {
        let after = position.place(point).ok()?;
        let Solution { value, line } = solve(&after, Budget::seconds(1), &Stop::default());
        let own = [Value::Win, Value::Draw, Value::Loss][value? as usize];
        Some((own, line.len() + 1))
    };
    position.moves().map(outcome).collect()
}

fn has(position: &Position, seat: Seat, kind: TacticKind) -> bool {
    position.moves().any(|point| Tactic::at(position, seat, point).kind == kind)
}

impl Problems for TicTacToe {
    fn problems() -> &'static [Problem<Self>] {
        static ALL: LazyLock<Vec<Problem<TicTacToe>>> =
            LazyLock::new(|| read_all(include_str!("tictactoe.txt")));
        &ALL
    }

    fn is_sound(problem: &Problem<Self>) -> bool {
        let Some(all) = outcomes(&problem.position()) else { return false };
        let quickest = |wanted| all.iter().filter(|it| it.0 == wanted).map(|it| it.1).min();
        let best = all.iter().map(|it| it.0).max();
        // A problem in which most moves are right teaches nothing.
        let is_narrow = 3 * all.iter().filter(|it| Some(it.0) == best).count() <= 2 * all.len();
        is_narrow
            && match problem.theme {
                Theme::Block => best == Some(Value::Draw) && quickest(Value::Loss) == Some(2),
                Theme::StopFork => best == Some(Value::Draw) && quickest(Value::Loss) == Some(4),
                _ => quickest(Value::Win) == Some(2 * usize::from(problem.moves) - 1),
            }
    }

    fn written(options: &Options, played: &[Action]) -> Option<Written> {
        let (Options { size, line, .. }, position) =
            (options, crate::position_after::<Self>(options, played)?);
        Some(Written {
            position: position.to_string(),
            arguments: arguments(&format!("--size {size} --line {line}")),
            to_move: Some(["x", "o"][position.turn() as usize]),
        })
    }
}

impl Maker for TicTacToe {
    const WANTED: &[(Theme, usize)] = &[
        (Theme::Win, 24),
        (Theme::Block, 24),
        (Theme::Fork, 30),
        (Theme::StopFork, 30),
        (Theme::LongWin, 42),
    ];

    fn read(position: &str) -> Option<(Options, Vec<Action>)> {
        let [size, line, cells] = position.split(' ').collect::<Vec<_>>()[..] else { return None };
        let (size, line) = (size.parse().ok()?, line.parse().ok()?);
        let position = Position::parse(Setup::new(size, line).ok()?, cells).ok()?;
        let marks = |seat| Point::all(size).filter(move |&it| position.mark(it) == Some(seat));
        let mut marks = Seat::BOTH.map(|seat| marks.clone()(seat));
        let played = (0..).map_while(|turn| marks[turn % 2].next()).map(Action::Place).collect();
        Some((Options { size, line, ..Options::default() }, played))
    }

    fn propose(theme: Theme, progress: f64, random: &mut Random) -> Option<(String, u8)> {
        let (size, line, marks) = match theme {
            Theme::LongWin => (5, 4, 7..=12),
            _ if progress < 0.6 => (3, 3, 3..=5),
            _ => (5, 4, 9..=14),
        };
        let mut position = Position::new(Setup::new(size, line).ok()?);
        for _ in 0..random.random_range(marks) {
            position = position.place(position.moves().choose(random)?).ok()?;
        }
        let (own, other) = (position.turn(), position.turn().other());
        let [wins, must_block] = [own, other].map(|seat| has(&position, seat, TacticKind::Line));
        let [forks, is_forked] = [own, other].map(|seat| has(&position, seat, TacticKind::Fork));
        let (suits, moves) = match theme {
            Theme::Win => (wins, 1),
            Theme::Block => (must_block && !wins, 1),
            Theme::Fork => (forks && !wins, 2),
            Theme::StopFork => (is_forked && !wins && !must_block && !forks, 1),
            _ => (!wins && !forks && !must_block, if progress < 0.75 { 3 } else { 4 }),
        };
        // One search spares most of those that the proof would make.
        let best = || solve(&position, Budget::seconds(1), &Stop::default());
        let is_likely = || match best() {
            Solution { value, .. } if theme.is_defence() => value == Some(Value::Draw),
            Solution { value, line } => value == Some(Value::Win) && line.len() + 1 == 2 * moves,
        };
        (suits && is_likely()).then(|| (format!("{size} {line} {position}"), moves as u8))
    }

    fn tries(problem: &Problem<Self>, random: &mut Random) -> Vec<bool> {
        let mut all = outcomes(&problem.position()).unwrap_or_default();
        let best = all.iter().map(|it| it.0).max();
        let mut solves = |depth: usize| {
            all.shuffle(random);
            let seen = |it: &&(Value, usize)| if it.1 <= depth { it.0 } else { Value::Draw };
            all.iter().max_by_key(seen).map(|it| it.0) == best
        };
        DEPTHS.into_iter().flat_map(|depth| [depth; TRIES]).map(&mut solves).collect()
    }
}
