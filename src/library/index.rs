//! Keys for positions that are the same in any rotation, reflection or order of moves.
//!
//! They are stored, so a change to how they are made needs a new version of the schema.

use pavilion_core::formats::GameResult;
use pavilion_core::gomoku::{Action, Colour, Position, Symmetry};
use pavilion_core::grid::Point;

const WIDEST: u16 = 20;
const PASS: u16 = WIDEST * WIDEST;
const END: u16 = PASS + 1;
const BUCKET_BITS: u32 = 12;

/// The SplitMix64 finaliser, which is the same in every release.
pub fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

pub fn hash_bytes(start: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(mix(start ^ bytes.len() as u64), |hash, &byte| mix(hash ^ u64::from(byte)))
}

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

/// A position's hash under each symmetry. The least is its key.
#[derive(Clone)]
pub struct Hashes {
    size: u8,
    to_move: Colour,
    all: [u64; 8],
}

impl Hashes {
    pub fn of(position: &Position) -> Self {
        let size = position.size();
        let mut hashes =
            Self { size, to_move: position.to_move(), all: [mix(1 << 32 | u64::from(size)); 8] };
        position.stones().iter().for_each(|stone| hashes.add(stone.point, stone.colour));
        hashes
    }

    fn add(&mut self, point: Point, colour: Colour) {
        for (hash, turn) in self.all.iter_mut().zip(Symmetry::ALL) {
            *hash ^= mix(2 * u64::from(number(turn.apply(point, self.size))) + colour as u64);
        }
    }

    /// `point` is `None` for a pass.
    pub fn play(&mut self, point: Option<Point>) {
        if let Some(point) = point {
            self.add(point, self.to_move);
        }
        self.to_move = self.to_move.other();
    }

    fn least(&self) -> u64 {
        self.all.into_iter().fold(u64::MAX, u64::min)
    }

    pub fn key(&self) -> u64 {
        mix(self.least() ^ self.to_move as u64)
    }

    /// The symmetries that bring the position to its stored form. A symmetric one has several.
    fn turns(&self) -> impl Iterator<Item = Symmetry> {
        let least = self.least();
        Symmetry::ALL.into_iter().zip(self.all).filter(move |it| it.1 == least).map(|it| it.0)
    }

    /// One number for all the moves that are alike here. `None` is the end of the game.
    pub fn encode(&self, next: Option<Action>) -> u16 {
        match next.map(Action::point) {
            Some(Some(point)) => {
                self.turns().map(|turn| number(turn.apply(point, self.size))).fold(END, u16::min)
            }
            Some(None) => PASS,
            None => END,
        }
    }

    /// Of moves that are alike, this is the one that books show: up, and then to the right.
    pub fn decode(&self, code: u16) -> Option<Action> {
        let point = Point::new((code % WIDEST) as u8, (code / WIDEST) as u8);
        if !point.is_within(self.size) {
            return (code == PASS).then_some(Action::Pass);
        }
        let alike = self.turns().map(|turn| turn.inverse().apply(point, self.size));
        alike.max_by_key(|&point| number(point)).map(Action::Place)
    }
}

fn number(point: Point) -> u16 {
    u16::from(point.row) * WIDEST + u16::from(point.column)
}

/// One game in one position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub key: u64,
    /// The game's place in its batch.
    pub game: u16,
    pub next: u16,
    pub result: u8,
}

impl Entry {
    pub const LENGTH: usize = 12;

    pub fn bytes(self) -> [u8; Self::LENGTH] {
        let rest =
            u128::from(self.game) | u128::from(self.next << 2 | u16::from(self.result)) << 16;
        let all = (u128::from(self.key) | rest << 64).to_le_bytes();
        std::array::from_fn(|index| all[index])
    }

    pub fn read(bytes: &[u8; Self::LENGTH]) -> Self {
        let [key @ .., game_low, game_high, low, high] = *bytes;
        let (game, rest) =
            (u16::from_le_bytes([game_low, game_high]), u16::from_le_bytes([low, high]));
        Self { key: u64::from_le_bytes(key), game, next: rest >> 2, result: low & 3 }
    }
}
