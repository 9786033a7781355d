//! Judges a line that is shown as a reason. It knows only the rules, and none of the engine.

use pavilion_core::gomoku::{Action, Colour, Ending, LineKind, PointKind, Position};
use pavilion_core::grid::{LINE_DIRECTIONS, Point};

/// A defence is compared with all others once the winner needs no more than this many moves.
const MOST_MOVES: usize = 4;

/// Each holds the index of a move in the line.
#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    IgnoresThreat { index: usize, block: Point },
    Outlasted { index: usize, by: Point },
    Illegal { index: usize },
}

/// The first fault of `line`, which may or may not end with a five.
pub fn first_fault(start: &Position, line: &[Action]) -> Option<Fault> {
    let mut positions = vec![start.clone()];
    for (index, &action) in line.iter().enumerate() {
        let Ok(next) = positions[index].play(action) else { return Some(Fault::Illegal { index }) };
        positions.push(next);
    }
    let is_won = has_five(&positions[line.len()]);
    for (index, pair) in positions.windows(2).enumerate() {
        if let Some(block) = missed_block(&pair[0], &pair[1]) {
            return Some(Fault::IgnoresThreat { index, block });
        }
        let plies_left = line.len() - index;
        if is_won
            && plies_left.is_multiple_of(2)
            && plies_left / 2 <= MOST_MOVES
            && let Some(by) = defence(&pair[0], plies_left / 2)
        {
            return Some(Fault::Outlasted { index, by });
        }
    }
    None
}

pub fn ends_with_five(start: &Position, line: &[Action]) -> bool {
    line.iter().try_fold(start.clone(), |at, &it| at.play(it)).is_ok_and(|end| has_five(&end))
}

/// A block of the opponent's four or open three, if the move that led to `after` was no answer.
fn missed_block(before: &Position, after: &Position) -> Option<Point> {
    let (own, other) = (before.to_move(), after.to_move());
    let (fours, threes) = (fives(before, other).len(), open_threes(before, other));
    if has_five(after) || fours + threes == 0 {
        return None;
    }
    let blocks = |next: &Position| match fours {
        0 => open_threes(next, other) < threes,
        _ => fives(next, other).len() < fours,
    };
    // Of two threats that are equally urgent, either may be answered.
    let answers_another = fours == 0
        && (!fives(after, own).is_empty()
            || double_fours(after, other) < double_fours(before, other));
    if blocks(after) || answers_another {
        return None;
    }
    let mut near = in_rows_of(before, other, 3).into_iter();
    near.find(|&point| place(before, point).is_some_and(|next| blocks(&next)))
}

fn open_threes(position: &Position, colour: Colour) -> usize {
    let lines = position.threats().lines;
    lines.iter().filter(|it| (it.colour, it.kind) == (colour, LineKind::OpenThree)).count()
}

fn double_fours(position: &Position, colour: Colour) -> usize {
    let points = position.threats().points;
    points.iter().filter(|it| (it.colour, it.kind) == (colour, PointKind::DoubleFour)).count()
}

/// A stone after which the opponent cannot make five within `moves` of its own.
fn defence(position: &Position, moves: usize) -> Option<Point> {
    let (own, other) = (position.to_move(), position.to_move().other());
    if let Some(&five) = fives(position, own).first() {
        return Some(five);
    }
    let mut points = fives(position, other);
    if points.is_empty() {
        // The likeliest come first only to save time.
        points = [(other, 3), (own, 3), (other, 2)]
            .into_iter()
            .flat_map(|(colour, stones)| in_rows_of(position, colour, stones))
            .chain(position.board().vacancies())
            .collect();
    }
    let holds = |next: Position| !(1..=moves).any(|moves| wins(&next, moves));
    points.into_iter().find(|&point| place(position, point).is_some_and(holds))
}

/// Whether the side to move makes five within `moves`.
fn wins(position: &Position, moves: usize) -> bool {
    let (own, other) = (position.to_move(), position.to_move().other());
    let has_four = !fives(position, own).is_empty();
    if has_four || moves == 1 {
        return has_four;
    }
    let mut points = fives(position, other);
    if points.is_empty() {
        // A row with fewer stones could not be filled in time.
        let enough = (5 - moves..=3).rev();
        points = enough.flat_map(|stones| in_rows_of(position, own, stones)).collect();
    }
    points.into_iter().filter_map(|point| place(position, point)).any(|next| {
        let threatens = next.play(Action::Pass).is_ok_and(|passed| wins(&passed, moves - 1));
        threatens && defence(&next, moves - 1).is_none()
    })
}

/// Where `colour` would make five.
fn fives(position: &Position, colour: Colour) -> Vec<Point> {
    let mut points = in_rows_of(position, colour, 4);
    points.retain(|&point| {
        let pass = (position.to_move() != colour).then_some(Action::Pass);
        ends_with_five(position, &Vec::from_iter(pass.into_iter().chain([Action::Place(point)])))
    });
    points
}

/// The vacant points of each row of five that holds at least `stones` of `colour` and no others.
fn in_rows_of(position: &Position, colour: Colour, stones: usize) -> Vec<Point> {
    let (board, mut found) = (position.board(), Vec::new());
    for stone in position.stones().iter().filter(|stone| stone.colour == colour) {
        for (across, up) in LINE_DIRECTIONS {
            let at = |step: i8| stone.point.offset((across * step, up * step), board.size());
            // A row is found from its first stone.
            let is_own = |&step: &i8| at(step).and_then(|it| board.at(it)) == Some(colour);
            if (0..5).filter(is_own).count() < stones {
                continue;
            }
            let open = |step| at(step).filter(|&it| board.at(it) != Some(colour.other()));
            let points = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map(open);
            for row in points.windows(5).filter(|row| !row.contains(&None)) {
                let vacant = row.iter().flatten().filter(|&&point| board.is_vacant(point));
                if vacant.clone().count() <= 5 - stones {
                    found.extend(vacant);
                }
            }
        }
    }
    found.sort();
    found.dedup();
    found
}

/// `None` if the point is forbidden.
fn place(position: &Position, point: Point) -> Option<Position> {
    let next = position.play(Action::Place(point)).ok()?;
    (!matches!(next.ending(), Some(Ending::Forbidden(_)))).then_some(next)
}

fn has_five(position: &Position) -> bool {
    matches!(position.ending(), Some(Ending::Five { .. }))
}
