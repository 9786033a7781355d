//! A first opponent, for someone who has only just learnt what five in a row is.

use pavilion_core::gomoku::{Action, Colour, PointKind, Position};
use pavilion_core::grid::{LINE_DIRECTIONS, Point};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The chance that it blocks a four, and that it makes a three or a four if it can.
const BLOCKS: f64 = 0.8;
const BUILDS: f64 = 0.4;

/// It makes five if it can, never sees a three of its opponent's, and otherwise plays beside a stone.
pub fn choose(position: &Position, seed: u64) -> Option<Action> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    if position.is_in_opening() {
        return position.opening_actions().choose(&mut random).copied();
    }
    let (own, near) = (position.to_move(), beside_stones(position, |_| true));
    let block = five_of(position, own.other()).filter(|it| near.contains(it));
    let lines = near.iter().copied().filter(|&point| !position.lines_made(point).is_empty());
    let point = five_of(position, own)
        .or(block.filter(|_| random.random_bool(BLOCKS)))
        .or(lines.choose(&mut random).filter(|_| random.random_bool(BUILDS)))
        .or(near.choose(&mut random).copied());
    let middle = Point::new(position.size() / 2, position.size() / 2);
    let first = position.stones().is_empty().then_some(middle);
    Some(point.or(first).map_or(Action::Pass, Action::Place))
}

fn five_of(position: &Position, colour: Colour) -> Option<Point> {
    let mut points = position.threats().points.into_iter();
    Some(points.find(|it| (it.colour, it.kind) == (colour, PointKind::Five))?.point)
}

/// The points that may be played next to a stone whose colour `counts`.
pub fn beside_stones(position: &Position, counts: impl Fn(Colour) -> bool) -> Vec<Point> {
    let (board, ways) = (position.board(), LINE_DIRECTIONS.into_iter());
    let ways = ways.flat_map(|(across, up)| [(across, up), (-across, -up)]);
    let is_beside = |point: Point| {
        ways.clone().filter_map(|way| board.at(point.offset(way, board.size())?)).any(&counts)
    };
    board.vacancies().filter(|&it| is_beside(it) && position.forbidden(it).is_none()).collect()
}

#[cfg(test)]
mod tests {
    use pavilion_core::game::Outcome;
    use pavilion_core::gomoku::{Options, Rule};
    use pavilion_core::players::Seat;

    use super::*;

    /// It sees only fours and its own open threes, and otherwise plays beside a stone of its own.
    fn beginner(position: &Position, random: &mut ChaCha8Rng) -> Action {
        let own = position.to_move();
        let mut points = position.threats().points.into_iter();
        let four = points.find(|it| (it.colour, it.kind) == (own, PointKind::OpenFour));
        let point = five_of(position, own)
            .or(five_of(position, own.other()))
            .or(four.map(|it| it.point))
            .or(beside_stones(position, |it| it == own).choose(random).copied())
            .or(position.board().vacancies().choose(random));
        Action::Place(point.unwrap())
    }

    #[test]
    fn a_beginner_wins_two_games_in_three_but_not_all() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let wins = |_: &usize| {
            let mut position = Position::start(&Options::new(9, Rule::Freestyle)).unwrap();
            while position.outcome().is_none() {
                let action = match position.turn() {
                    Seat::First => beginner(&position, &mut random),
                    Seat::Second => choose(&position, random.random()).unwrap(),
                };
                position.apply(action).unwrap();
            }
            position.outcome() == Some(Outcome::Won(Seat::First))
        };
        let wins = (0..300).filter(wins).count();
        assert!((200..240).contains(&wins), "{wins}");
    }
}
