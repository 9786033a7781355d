//! A position as the search sees it: the lines that each side can still finish in time.

use super::cells::{Cell, Cells};
use super::position::Position;
use super::setup::Setup;
use crate::players::Seat;

/// The weight of a finished line. Each missing mark halves it.
const WHOLE: u32 = 1 << *Setup::LINES.end();

/// A line that the opponent has not blocked.
#[derive(Clone, Copy, Debug)]
struct Line {
    gaps: Cells,
    missing: u8,
}

/// One side's open lines.
#[derive(Clone, Debug)]
pub struct Lines(Vec<Line>);

impl Lines {
    /// The lines that `seat` can finish in `moves` more moves.
    pub fn of(position: &Position, seat: Seat, moves: u8) -> Self {
        let unblocked = |&line: &Cells| (line & position.marks(seat.other())).is_empty();
        let gaps =
            position.setup().lines().filter(unblocked).map(|line| line - position.marks(seat));
        let lines = gaps.map(|gaps| Line { gaps, missing: gaps.len() });
        Self(lines.filter(|line| line.missing <= moves).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The gaps in lines that lack at most `missing` marks.
    pub fn gaps(&self, missing: u8) -> Cells {
        let close = self.0.iter().filter(|line| line.missing <= missing);
        close.fold(Cells::NONE, |gaps, line| gaps | line.gaps)
    }

    /// If one move would make two threats at once, the cells that stop every such fork.
    pub fn fork_defences(&self) -> Option<Cells> {
        let pairs = || self.0.iter().filter(|line| line.missing == 2).map(|line| line.gaps);
        let defences = |fork: Cell| {
            let through = pairs().filter(|gaps| gaps.contains(fork));
            let threats = through.fold(Cells::NONE, |all, gaps| all | gaps) - fork.into();
            match threats.len() {
                0 | 1 => None,
                2 => Some(threats | fork.into()),
                _ => Some(fork.into()),
            }
        };
        crossings(pairs()).iter().filter_map(defences).reduce(|common, cells| common & cells)
    }

    /// Whether an opponent who moves next can block all of these lines, whatever is played.
    pub fn can_all_be_blocked(&self) -> bool {
        // Erdős and Selfridge: it can if they weigh less than one finished line.
        let is_light =
            |lines: &[Line]| lines.iter().map(|line| WHOLE >> line.missing).sum::<u32>() < WHOLE;
        let mut lines = self.0.clone();
        while !is_light(&lines) {
            // A line with two gaps of its own does not count: one is the answer to the other.
            let shared = crossings(lines.iter().map(|line| line.gaps));
            let before = lines.len();
            lines.retain(|line| !(line.gaps - shared).has_several());
            if lines.len() == before {
                return false;
            }
        }
        true
    }

    /// Adds `weight(missing marks)` to each gap of each line.
    pub fn weigh(&self, weights: &mut [u32; Cell::COUNT], weight: impl Fn(u8) -> u32) {
        for line in &self.0 {
            let weight = weight(line.missing);
            line.gaps.iter().for_each(|cell| weights[cell.index()] += weight);
        }
    }

    fn filled(&self, cell: Cell, moves: u8) -> Self {
        let fill = |line: &Line| Line {
            gaps: line.gaps - cell.into(),
            missing: line.missing - u8::from(line.gaps.contains(cell)),
        };
        self.rebuilt(self.0.iter().map(fill).filter(|line| line.missing <= moves))
    }

    fn blocked(&self, cell: Cell) -> Self {
        self.rebuilt(self.0.iter().copied().filter(|line| !line.gaps.contains(cell)))
    }

    fn rebuilt(&self, lines: impl Iterator<Item = Line>) -> Self {
        let mut kept = Vec::with_capacity(self.len());
        kept.extend(lines);
        Self(kept)
    }
}

/// The cells that lie in more than one of `sets`.
fn crossings(sets: impl Iterator<Item = Cells>) -> Cells {
    let add = |(once, twice), set| (once | set, twice | (once & set));
    sets.fold((Cells::NONE, Cells::NONE), add).1
}

/// Equal for positions that are rotations or reflections of each other.
#[derive(PartialEq, Eq, Hash)]
pub struct Key([Cells; 2]);

/// The question whether one side, the attacker, can force a line within some number of moves.
#[derive(Clone, Debug)]
pub struct Node {
    setup: Setup,
    /// The marks of the side to move and of the other side, turned each of eight ways.
    images: [[Cells; 2]; 8],
    pub attacker: Lines,
    pub defender: Lines,
    pub attacker_to_move: bool,
    /// How many more moves the attacker has.
    pub moves: u8,
}

impl Node {
    /// `position` must be unfinished.
    pub fn new(position: &Position, attacker: Seat, moves: u8) -> Self {
        let (setup, mover) = (position.setup(), position.turn());
        let attacker_to_move = mover == attacker;
        let moves = moves.min((position.empty_count() + u8::from(attacker_to_move)) / 2);
        let defender_moves = moves.saturating_sub(attacker_to_move.into());
        let image = |way: usize, seat| {
            position.marks(seat).iter().map(|cell| setup.images(cell.point())[way]).collect()
        };
        Self {
            setup,
            images: std::array::from_fn(|way| [image(way, mover), image(way, mover.other())]),
            attacker: Lines::of(position, attacker, moves),
            defender: Lines::of(position, attacker.other(), defender_moves),
            attacker_to_move,
            moves,
        }
    }

    pub fn key(&self) -> Key {
        Key(self.images.into_iter().fold(self.images[0], Ord::min))
    }

    /// The attacker must have a move left.
    pub fn after(&self, cell: Cell) -> Self {
        let points = self.setup.images(cell.point());
        let images = std::array::from_fn(|way| {
            let [mover, other] = self.images[way];
            [other, mover | Cell::at(points[way]).into()]
        });
        let left = self.moves - 1;
        let (attacker, defender, moves) = if self.attacker_to_move {
            (self.attacker.filled(cell, left), self.defender.blocked(cell), left)
        } else {
            (self.attacker.blocked(cell), self.defender.filled(cell, left), self.moves)
        };
        let attacker_to_move = !self.attacker_to_move;
        Self { setup: self.setup, images, attacker, defender, attacker_to_move, moves }
    }

    /// `cells`, the most promising first.
    pub fn ordered(&self, cells: Cells) -> Vec<Cell> {
        let mut cells: Vec<Cell> = cells.iter().collect();
        if cells.len() > 1 {
            let mut weights = [0; Cell::COUNT];
            self.attacker.weigh(&mut weights, |missing| (2 * WHOLE) >> missing);
            self.defender.weigh(&mut weights, |missing| WHOLE >> missing);
            cells.sort_by_key(|cell| std::cmp::Reverse(weights[cell.index()]));
        }
        cells
    }
}
