//! The entries of the index of positions.
//!
//! They are stored, so a change to how they are made needs a new version of the schema.

use pavilion_core::formats::GameResult;
use pavilion_core::gomoku::{Action, Colour, Gomoku, Position};
use pavilion_core::grid::Point;
use pavilion_core::symmetry::{Hashes, WIDEST, number};
use pavilion_core::tree::{GameTree, NodeId, Step, positions};

const PASS: u16 = WIDEST * WIDEST;
const END: u16 = PASS + 1;
const BUCKET_BITS: u32 = 12;

pub fn bucket(key: u64) -> i64 {
    (key >> (u64::BITS - BUCKET_BITS)) as i64
}

pub fn result_code(result: Option<GameResult>) -> u8 {
    match result {
        None => 0,
        Some(GameResult::Won(Colour::Black, _)) => 1,
        Some(GameResult::Draw) => 2,
        Some(GameResult::Won(Colour::White, _)) => 3,
    }
}

pub fn result_of(code: u8) -> Option<GameResult> {
    match code {
        1 => Some(GameResult::won_by(Colour::Black)),
        2 => Some(GameResult::Draw),
        3 => Some(GameResult::won_by(Colour::White)),
        _ => None,
    }
}

/// One number for all the moves that are alike in a position. `None` is the end of the game.
pub fn encode(hashes: &Hashes, next: Option<Action>) -> u16 {
    match next.map(Action::point) {
        Some(Some(point)) => {
            hashes.turns().map(|turn| number(turn.apply(point, hashes.size()))).fold(END, u16::min)
        }
        Some(None) => PASS,
        None => END,
    }
}

/// Of moves that are alike, this is the one that books show: up, and then to the right.
pub fn decode(hashes: &Hashes, code: u16) -> Option<Action> {
    let point = Point::new((code % WIDEST) as u8, (code / WIDEST) as u8);
    if !point.is_within(hashes.size()) {
        return (code == PASS).then_some(Action::Pass);
    }
    let alike = hashes.turns().map(|turn| turn.inverse().apply(point, hashes.size()));
    alike.max_by_key(|&point| number(point)).map(Action::Place)
}

/// Every node with its position.
pub fn walk(start: &Position, tree: &GameTree<Gomoku>) -> impl Iterator<Item = Step<Gomoku>> {
    positions(tree, NodeId::ROOT, start.hashes(), start.stones().iter().map(|it| it.point))
}

/// What a position is part of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// A game as it was played.
    Game { result: u8 },
    /// A book, or a variation of a game.
    Book,
}

/// One game or book in one position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub key: u64,
    /// The game's place in its batch.
    pub game: u16,
    pub next: u16,
    pub part: Part,
}

impl Entry {
    pub const LENGTH: usize = 12;
    /// Stored in place of a result's code.
    const BOOK: u8 = 4;

    pub fn of(hashes: &Hashes, next: Option<Action>, part: Part) -> Self {
        Self { key: hashes.key(), game: 0, next: encode(hashes, next), part }
    }

    pub fn bytes(self) -> [u8; Self::LENGTH] {
        let part = if let Part::Game { result } = self.part { result } else { Self::BOOK };
        let rest = u128::from(self.game) | u128::from(self.next << 3 | u16::from(part)) << 16;
        let all = (u128::from(self.key) | rest << 64).to_le_bytes();
        std::array::from_fn(|index| all[index])
    }

    pub fn read(bytes: &[u8; Self::LENGTH]) -> Self {
        let [key @ .., game_low, game_high, low, high] = *bytes;
        let (game, rest) =
            (u16::from_le_bytes([game_low, game_high]), u16::from_le_bytes([low, high]));
        let part = if low & Self::BOOK == 0 { Part::Game { result: low & 3 } } else { Part::Book };
        Self { key: u64::from_le_bytes(key), game, next: rest >> 3, part }
    }
}
