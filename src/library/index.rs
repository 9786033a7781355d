//! Keys for positions that are the same in any rotation, reflection or order of moves.
//!
//! They are stored, so a change to how they are made needs a new version of the schema.

use pavilion_core::formats::GameResult;
use pavilion_core::game::Game;
use pavilion_core::gomoku::{Action, Colour, Gomoku, Position, Symmetry};
use pavilion_core::grid::Point;
use pavilion_core::hash::mix;
use pavilion_core::tree::{GameTree, NodeId};

const WIDEST: u16 = 20;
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

/// A position's hash under each symmetry. The least is its key.
#[derive(Clone, Copy)]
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

    pub fn entry(&self, next: Option<Action>, part: Part) -> Entry {
        Entry { key: self.key(), game: 0, next: self.encode(next), part }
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

/// One node of a tree.
pub struct Step {
    pub node: NodeId,
    /// The position before it and its move, unless it is the root or a choice.
    pub before: Option<(Hashes, Action)>,
    pub after: Hashes,
}

/// Every node in the tree's order, less the branches that begin on an occupied point.
pub fn walk(start: &Position, tree: &GameTree<Gomoku>) -> impl Iterator<Item = Step> {
    let mut rows = [0u32; WIDEST as usize];
    for stone in start.stones() {
        rows[usize::from(stone.point.row)] |= 1 << stone.point.column;
    }
    let mut waiting = vec![(NodeId::ROOT, Hashes::of(start), rows)];
    std::iter::from_fn(move || {
        loop {
            let (node, before, mut rows) = waiting.pop()?;
            let (action, mut after) = (tree.action(node).filter(|&it| Gomoku::is_move(it)), before);
            if let Some(point) = action.and_then(Action::point) {
                if !point.is_within(before.size)
                    || rows[usize::from(point.row)] >> point.column & 1 != 0
                {
                    continue;
                }
                rows[usize::from(point.row)] |= 1 << point.column;
            }
            if let Some(action) = action {
                after.play(action.point());
            }
            let first = waiting.len();
            waiting.extend(tree.children(node).map(|child| (child, after, rows)));
            waiting[first..].reverse();
            return Some(Step { node, before: action.map(|action| (before, action)), after });
        }
    })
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
