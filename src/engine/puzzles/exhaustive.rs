//! Measures wins. The engine proves a win, but may miss a quicker one or a longer defence.
//!
//! At full breadth it leaves a move out only when no window through it could be filled in the
//! moves that remain. It relies on one fact of the freestyle rule: a stone never harms its owner.

use std::collections::HashMap;

use pavilion_core::gomoku::{Colour, Position};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;

use super::windows::{Points, WindowBoard, point};

/// How much is searched. Narrowing it lets the search look further, and a win that it finds is
/// certain all the same.
#[derive(Clone, Copy, Debug)]
pub struct Breadth {
    /// Each attacking move must threaten to win within this many more.
    slowest_threat: u8,
    /// The search gives up after this many.
    positions: usize,
}

impl Breadth {
    /// Exact. Each move more costs some hundred times as long, and six take too long.
    pub const EVERY_MOVE: Self = Self { slowest_threat: u8::MAX, positions: usize::MAX };

    pub const fn threes_and_fours(positions: usize) -> Self {
        Self { slowest_threat: 2, positions }
    }

    /// Also the moves that prepare a four-three or a double three.
    pub const fn with_preparation(positions: usize) -> Self {
        Self { slowest_threat: 3, positions }
    }
}

/// The first move of the quickest win for the colour to move, and its length in that colour's
/// moves, if it is `most` or fewer.
///
/// Also `None` after `stop`, or if this is not a freestyle game on the puzzles' board.
pub fn shortest_win(
    position: &Position,
    most: u8,
    breadth: Breadth,
    stop: &Stop,
) -> Option<(Point, u8)> {
    let board = WindowBoard::new(position)?;
    let mut search = Exhaustive::new(position.to_move(), breadth, stop);
    let win = (1..=most).find_map(|moves| Some((point(search.attack(&board, moves)?), moves)));
    win.filter(|_| !stop.is_raised())
}

/// If the colour to move loses within `most` of the other's moves: the reply that lasts longest,
/// and how many moves that is.
pub(super) fn longest_defence(
    position: &Position,
    most: u8,
    breadth: Breadth,
    stop: &Stop,
) -> Option<(Point, u8)> {
    let board = WindowBoard::new(position)?;
    let defender = position.to_move();
    let mut search = Exhaustive::new(defender.other(), breadth, stop);
    let moves = (1..=most).find(|&moves| !search.holds(&board, moves))?;
    let replies = board.in_order(board.within(defender.other(), 5).or(board.within(defender, 5)));
    let lasts = |&at: &usize| !search.wins(&board.with(defender, at), moves - 1);
    // Against two threes every reply lasts as long, and the one to play is a block.
    let block = board.double_four(defender.other()).filter(|_| moves == 2);
    let reply = block.into_iter().chain(replies).find(lasts)?;
    (!search.has_given_up()).then(|| (point(reply), moves))
}

struct Exhaustive<'a> {
    attacker: Colour,
    breadth: Breadth,
    /// Whether the attacker, to move, wins with these stones in so many moves.
    known: HashMap<([Points; 2], u8), bool>,
    stop: &'a Stop,
}

impl<'a> Exhaustive<'a> {
    fn new(attacker: Colour, breadth: Breadth, stop: &'a Stop) -> Self {
        Self { attacker, breadth, known: HashMap::new(), stop }
    }

    /// From then on every attack fails, so no false win comes of it.
    fn has_given_up(&self) -> bool {
        self.stop.is_raised() || self.known.len() > self.breadth.positions
    }

    /// Whether the attacker, to move, makes five within `moves`.
    fn wins(&mut self, board: &WindowBoard, moves: u8) -> bool {
        if moves <= 2 {
            return moves > 0 && self.attack(board, moves).is_some();
        }
        let key = (board.stones(), moves);
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        // Most defences lose at once, and a shallow search finds that soonest.
        let wins = self.wins(board, moves - 1) || self.attack(board, moves).is_some();
        self.known.insert(key, wins);
        wins
    }

    /// A move that wins within `moves`, which is at least one.
    fn attack(&mut self, board: &WindowBoard, moves: u8) -> Option<usize> {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        let five = board.within(attacker, 1).iter().next();
        if five.is_some() || moves == 1 || self.has_given_up() {
            return five;
        }
        let horizon = (moves - 1).min(self.breadth.slowest_threat) + 1;
        let mut succeeds = |&at: &usize| !self.holds(&board.with(attacker, at), moves - 1);
        if let Some(block) = board.within(defender, 1).iter().next() {
            return Some(block).filter(succeeds);
        }
        if moves == 2 {
            return board.double_four(attacker);
        }
        // Any other move could be answered with a pass, and would only have wasted a turn.
        let useful = board.within(attacker, horizon).or(board.within(defender, horizon - 2));
        useful.iter().find(&mut succeeds)
    }

    /// Whether the defender, to move, survives the attacker's next `moves`.
    fn holds(&mut self, board: &WindowBoard, moves: u8) -> bool {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        if board.within(defender, 1).iter().next().is_some() {
            return true;
        }
        if let Some(block) = board.within(attacker, 1).iter().next() {
            return !self.wins(&board.with(defender, block), moves);
        }
        let Some(threat) =
            (2..=moves.min(self.breadth.slowest_threat)).find(|&moves| self.wins(board, moves))
        else {
            return true;
        };
        // A reply that does not touch the quickest threat loses to it, just as a pass does.
        let useful = board.within(attacker, threat).or(board.within(defender, threat));
        board.in_order(useful).into_iter().any(|at| !self.wins(&board.with(defender, at), moves))
    }
}
