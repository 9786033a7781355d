//! Puzzles: the collection, the referee that judges a solver's moves, and the proof of each puzzle.

mod exhaustive;
mod proof;
mod referee;
mod threats;
mod windows;

use std::sync::LazyLock;

pub use exhaustive::{Breadth, shortest_win};
use pavilion_core::gomoku::{Colour, LEVELS, Options, Position, Rule, SetUp, read_position};
use pavilion_core::players::{Player, Players};
pub use proof::{Flaw, only_defence, prove, theme_of_win};
pub use referee::{Hint, Judgement, THINKING, hint, judge};
pub use threats::{loss_within, refutation, win_within};

const SIZE: u8 = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Comes from the stones alone, so progress can be stored under it.
    pub id: String,
    pub theme: Theme,
    /// The solver's moves against the best defence, the five included. In a defence, those of
    /// the opponent's longest win after a wrong move.
    pub moves: u8,
    /// The solver is a person in the first seat, and the opponent the top level.
    pub options: Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    Fours,
    Threats,
    /// White wins because Black's block is forbidden.
    Trap,
    /// Every move loses but one.
    Defence,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Fours, Self::Threats, Self::Trap, Self::Defence];

    pub fn key(self) -> &'static str {
        ["fours", "threats", "trap", "defence"][self as usize]
    }
}

/// Every puzzle. Their places are their numbers, so new ones go at the end.
pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("puzzles.txt").lines().filter(|line| !line.starts_with('#'));
        lines.map(|line| Puzzle::read(line).expect("the tests read every puzzle")).collect()
    });
    &ALL
}

impl Puzzle {
    pub fn new(position: &Position, theme: Theme, moves: u8) -> Self {
        let [black, white] = Colour::BOTH.map(|it| position.board().points_of(it).collect());
        let options = Options {
            players: Players([Player::person(""), Player::computer(LEVELS)]),
            set_up: Some(SetUp { black, white, to_move: position.to_move() }),
            ..Options::new(SIZE, position.rule())
        };
        // FNV-1a over the stones, row by row.
        let stones = position.board().stones();
        let bytes = stones.flat_map(|(point, colour)| [point.column, point.row, colour as u8]);
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Self { id: format!("{:08x}", bytes.fold(0x811c_9dc5, mix)), theme, moves, options }
    }

    pub fn position(&self) -> Position {
        Position::start(&self.options).expect("the options were made from a position")
    }

    /// Whether no move of any kind wins sooner.
    pub fn is_exact(&self) -> bool {
        self.moves <= if self.options.rule == Rule::Freestyle { 6 } else { 3 }
    }

    /// Reads `id rule theme moves game`, where the game is the moves that led to the position.
    fn read(line: &str) -> Option<Self> {
        let [id, rule, theme, moves, game] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let position = read_position(game, SIZE, Rule::from_key(rule)?).ok()?;
        let theme = Theme::ALL.into_iter().find(|known| known.key() == theme)?;
        Some(Self::new(&position, theme, moves.parse().ok()?)).filter(|puzzle| puzzle.id == id)
    }
}
