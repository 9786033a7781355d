//! Gomoku's problems: the engine's, from its own games, and then those that are made here.
//!
//! A position is a rule and the stones, as in `renju h8 i8 ; h9`.

mod grading;
mod proposing;

use std::sync::LazyLock;

use pavilion_core::gomoku::{Action, Colour, Gomoku, Options, Position, Rule, read_position};
use pavilion_core::stop::Stop;
use pavilion_engine::puzzles::{self, Puzzle, prove, refutation, win_within};

use crate::making::Random;
use crate::{FAILURES_A_GRADE, Maker, Problem, Problems, Theme, Written, arguments, read_all};

const SIZE: u8 = 15;
/// A board with more stones is never in grade 1, however easy a solver finds it.
const FEW_STONES: usize = 12;

/// The engine's themes, in their order.
const THEMES: [Theme; 4] = [Theme::Fours, Theme::Threats, Theme::Trap, Theme::OnlyDefence];

fn stones(position: &Position) -> String {
    let side = |colour| Vec::from_iter(position.board().points_of(colour).map(|it| it.to_string()));
    Colour::BOTH.map(|colour| side(colour).join(" ")).join(" ; ")
}

/// Whether no win is found for the opponent after `action`. That cannot be proved.
fn holds(position: &Position, action: Action) -> bool {
    let is_safe =
        |it: Position| it.ending().is_none() && refutation(&it, &Stop::default()).is_none();
    position.play(action).is_ok_and(is_safe)
}

impl Problems for Gomoku {
    fn problems() -> &'static [Problem<Self>] {
        static ALL: LazyLock<Vec<Problem<Gomoku>>> = LazyLock::new(|| {
            let mut failures = include_str!("engine-failures.txt").split_whitespace();
            let of_engine = |Puzzle { id, theme, moves, options }: Puzzle| Problem {
                id,
                theme: THEMES[theme as usize],
                moves,
                failures: failures.next().and_then(|it| it.parse().ok()).unwrap_or(100),
                options,
                played: Vec::new(),
            };
            let made = read_all(include_str!("problems.txt"));
            puzzles::all().iter().cloned().map(of_engine).chain(made).collect()
        });
        &ALL
    }

    fn is_sound(problem: &Problem<Self>) -> bool {
        let (position, moves, stop) = (problem.position(), problem.moves, Stop::default());
        if let Some(index) = THEMES.iter().position(|&theme| theme == problem.theme) {
            return prove(&Puzzle::new(&position, puzzles::Theme::ALL[index], moves)).is_ok();
        }
        let wins = |position: &Position, moves| win_within(position, moves, &stop);
        if !problem.theme.is_defence() {
            return wins(&position, moves).is_some() && wins(&position, moves - 1).is_none();
        }
        let within = if problem.theme == Theme::BlockFour { 1 } else { 2 };
        let threat = position.play(Action::Pass).ok().and_then(|it| wins(&it, within));
        wins(&position, 8).is_none() && threat.is_some_and(|line| holds(&position, line[0]))
    }

    fn written(options: &Options, played: &[Action]) -> Option<Written> {
        let position = crate::position_after::<Self>(options, played)?;
        let size =
            if options.size == SIZE { String::new() } else { format!(" --size {}", options.size) };
        Some(Written {
            position: stones(&position),
            arguments: arguments(&format!("--rule {}{size}", position.rule().key())),
            to_move: Some(["black", "white"][position.to_move() as usize]),
        })
    }
}

impl Maker for Gomoku {
    const WANTED: &[(Theme, usize)] = &[
        (Theme::Five, 40),
        (Theme::BlockFour, 40),
        (Theme::OpenFour, 40),
        (Theme::BlockThree, 40),
        (Theme::FourThree, 80),
        (Theme::Forbidden, 40),
        (Theme::Trap, 40),
    ];

    fn read(position: &str) -> Option<(Options, Vec<Action>)> {
        let (rule, stones) = position.split_once(' ')?;
        let position = read_position(stones, SIZE, Rule::from_key(rule)?).ok()?;
        Some((Puzzle::new(&position, puzzles::Theme::Fours, 0).options, Vec::new()))
    }

    fn propose(theme: Theme, progress: f64, random: &mut Random) -> Option<(String, u8)> {
        let (position, moves) = proposing::propose(theme, progress, random)?;
        Some((format!("{} {}", position.rule().key(), stones(&position)), moves))
    }

    fn tries(problem: &Problem<Self>, random: &mut Random) -> Vec<bool> {
        grading::tries(problem, random)
    }

    fn least_failures(problem: &Problem<Self>) -> u8 {
        if problem.position().stones().len() > FEW_STONES { FAILURES_A_GRADE } else { 0 }
    }
}
