//! The Swap2 opening: offer stones that favour neither colour, and take the better side of an offer.

use pavilion_core::gomoku::{Action, Colour, Position, Swap2};
use pavilion_core::grid::Point;
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::search::score::Score;

/// How many last stones are weighed for an offer.
const OFFERS: u32 = 24;
/// An offer this even is answered with two more stones, leaving the hard choice to the other side.
const EVEN: Score = 25;

/// `judge` scores a position for the colour to move, in one of so many shares of the budget.
pub fn act(
    position: &Position,
    step: Swap2,
    random: &mut impl Rng,
    mut judge: impl FnMut(&Position, u32) -> Score,
) -> Action {
    if matches!(step, Swap2::ChooseOrAdd | Swap2::Choose) {
        return match judge(position, 1) {
            white if white.abs() < EVEN && step == Swap2::ChooseOrAdd => Action::AddTwo,
            0.. => Action::Take(Colour::White),
            _ => Action::Take(Colour::Black),
        };
    }
    let mut places: Vec<Action> = sites(position).into_iter().map(Action::Place).collect();
    let completes_offer = matches!(position.stones().len(), 2 | 4);
    let choice = if completes_offer {
        places.shuffle(random);
        places.into_iter().take(OFFERS as usize).min_by_key(|&place| {
            position.play(place).map_or(Score::MAX, |offer| judge(&offer, OFFERS).abs())
        })
    } else {
        places.choose(random).copied()
    };
    choice.unwrap_or(Action::Pass)
}

/// Where the next opening stone might go. Play starts near an edge, which takes away much of the
/// advantage Black has in the centre.
fn sites(position: &Position) -> Vec<Point> {
    let last = position.size() - 1;
    let from_edge = |at: Point| at.column.min(at.row).min(last - at.column).min(last - at.row);
    let apart = |a: Point, b: Point| a.column.abs_diff(b.column).max(a.row.abs_diff(b.row));
    let suits = |&point: &Point| match position.stones() {
        [] => (2..=3).contains(&from_edge(point)),
        [only] => apart(point, only.point) <= 2,
        stones => stones.iter().any(|stone| apart(point, stone.point) <= 4),
    };
    position.board().vacancies().filter(suits).collect()
}
