//! Pavilion's own problems. Each game has a text file of them, which `examples/make.rs` writes.
//!
//! A line has a theme, the moves that it takes, the share of limited solvers that fail it, and a
//! position. A problem's ID comes from its theme and position, and its number from its line. So
//! lines are only ever added, at the end.

mod gomoku;
mod hanoi;
mod making;
mod pegs;
mod theme;
mod tictactoe;

pub use making::{Maker, make};
use pavilion_core::game::Game;
use pavilion_core::hash::hash_bytes;
pub use theme::Theme;

/// Each takes an equal part of the failures, from grade 1 up.
pub const GRADES: u8 = 5;
const FAILURES_A_GRADE: u8 = 100 / GRADES;
/// The rating of a problem that no solver fails, and what each failure in a hundred adds.
const EASIEST_RATING: u16 = 750;
const RATING_A_FAILURE: u16 = 14;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem<G: Game> {
    /// Progress is stored under it.
    pub id: String,
    pub theme: Theme,
    /// Those that the solver makes.
    pub moves: u8,
    /// Of a hundred tries by solvers of limited depth or nodes.
    pub failures: u8,
    pub options: G::Options,
    /// The actions that lead to its position.
    pub played: Vec<G::Action>,
}

/// A position as `pavilion solve` takes it.
#[derive(Default)]
pub struct Written {
    pub position: String,
    /// Those that it needs before the position.
    pub arguments: Vec<String>,
    pub to_move: Option<&'static str>,
}

/// A game that may have problems. One that has none needs only the empty `impl`.
pub trait Problems: Game {
    fn problems() -> &'static [Problem<Self>] {
        &[]
    }
    /// Whether a solver that is not limited finds it to be as stated. It may take seconds.
    fn is_sound(_problem: &Problem<Self>) -> bool {
        false
    }
    /// `None` if the rules do not allow it.
    fn written(_options: &Self::Options, played: &[Self::Action]) -> Option<Written> {
        let moves = Vec::from_iter(played.iter().copied().map(Self::write_action));
        Some(Written { position: moves.join(" "), ..Written::default() })
    }
}

impl<G: Game> Problem<G> {
    pub fn position(&self) -> G::Position {
        position_after::<G>(&self.options, &self.played).expect("the tests play every problem")
    }

    pub fn grade(&self) -> u8 {
        (1 + self.failures / FAILURES_A_GRADE).min(GRADES)
    }

    /// On the scale of a player's rating.
    pub fn rating(&self) -> u16 {
        EASIEST_RATING + RATING_A_FAILURE * u16::from(self.failures)
    }
}

/// `None` if the rules do not allow it.
pub fn position_after<G: Game>(options: &G::Options, played: &[G::Action]) -> Option<G::Position> {
    played.iter().try_fold(G::start(options).ok()?, |it, &next| G::play(&it, next).ok())
}

/// The grade of the problems that suit a player.
pub fn grade_for(rating: f64) -> u8 {
    let failures = (rating - f64::from(EASIEST_RATING)) / f64::from(RATING_A_FAILURE);
    (1 + failures as u8 / FAILURES_A_GRADE).min(GRADES)
}

fn posed<G: Maker>(theme: Theme, moves: u8, position: &str) -> Option<Problem<G>> {
    let (options, played) = G::read(position)?;
    let id = hash_bytes(0, format!("{} {position}", theme.key()).as_bytes()) as u32;
    Some(Problem { id: format!("{id:08x}"), theme, moves, failures: 0, options, played })
}

fn read_all<G: Maker>(file: &str) -> Vec<Problem<G>> {
    let read = |line: &str| {
        let [theme, moves, failures, position] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let problem = posed(Theme::from_key(theme)?, moves.parse().ok()?, position)?;
        Some(Problem { failures: failures.parse().ok()?, ..problem })
    };
    file.lines().map(|line| read(line).expect("the tests read every problem")).collect()
}

fn arguments(text: &str) -> Vec<String> {
    text.split(' ').map(String::from).collect()
}
