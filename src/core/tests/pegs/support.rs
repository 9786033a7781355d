//! What the peg solitaire tests share, including a plain solver to check the real one against.

use std::collections::HashMap;
use std::sync::LazyLock;

use pavilion_core::game::{Game, Outcome};
use pavilion_core::grid::Point;
use pavilion_core::pegs::{Answer, Board, Coach, Jump, Options, Pegs, Position, Solution, Start};

/// Shared, so that the central game's table is built once.
pub static COACH: LazyLock<Coach> = LazyLock::new(Coach::default);

pub fn hole(name: &str) -> Point {
    name.parse().unwrap()
}

pub fn jump(from: &str, to: &str) -> Jump {
    Jump { from: hole(from), to: hole(to) }
}

pub fn vacancy(board: Board, hole: Point, finish: Option<Point>) -> Options {
    Options { board, start: Start::Vacancy(hole), finish: finish.into_iter().collect() }
}

/// The same pegs without their history, which keeps the stored solutions out of later positions.
pub fn set_up(
    board: Board,
    pegs: impl IntoIterator<Item = Point>,
    finish: Option<Point>,
) -> Position {
    let finish = finish.into_iter().collect();
    Pegs::start(&Options { board, start: Start::Pegs(pegs.into_iter().collect()), finish }).unwrap()
}

/// Replays the answer's solution through the rules, and checks that it wins in the moves it claims.
pub fn replayed(position: &Position, mut open: Option<Point>, answer: Answer) -> Solution {
    let Answer::Solved(solution) = answer else { panic!("{position}: {answer:?}") };
    let (mut position, mut moves) = (*position, 0);
    for &jump in &solution.jumps {
        position = Pegs::play(&position, jump).unwrap();
        moves += u8::from(open != Some(jump.from));
        open = Some(jump.to);
    }
    assert_eq!(Pegs::outcome(&position), Some(Outcome::Solved));
    assert_eq!(moves, solution.moves.count());
    solution
}

/// Tries every jump, with no pruning and no symmetry.
#[derive(Default)]
pub struct BruteForce(HashMap<(Vec<Point>, Option<Point>), Option<u8>>);

impl BruteForce {
    pub fn fewest_moves(&mut self, position: &Position, open: Option<Point>) -> Option<u8> {
        if let Some(outcome) = Pegs::outcome(position) {
            return (outcome == Outcome::Solved).then_some(0);
        }
        let key = (position.pegs().collect(), open);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let costs = position.jumps().filter_map(|jump| {
            let rest = self.fewest_moves(&Pegs::play(position, jump).unwrap(), Some(jump.to))?;
            Some(rest + u8::from(open != Some(jump.from)))
        });
        let fewest = costs.min();
        self.0.insert(key, fewest);
        fewest
    }
}
