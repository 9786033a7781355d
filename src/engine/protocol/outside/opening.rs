//! The opening steps that the protocol can ask about, which are those of Swap2.

use pavilion_core::gomoku::{Action, Colour, Position, Swap2};

use super::fault::Fault;
use crate::protocol::wire::{self, write_point};

/// The step to ask about, or `None` for an ordinary move. An opening that the protocol has no
/// question for is refused here.
pub fn step(position: &Position) -> Result<Option<Swap2>, Fault> {
    if position.is_in_opening() && position.swap2().is_none() {
        return Err(Fault::UnsupportedOpening);
    }
    // Nor can it ask about stones that are half placed, but an ordinary move will do there.
    Ok(position.swap2().filter(|step| match step {
        Swap2::PlaceThree => position.stones().is_empty(),
        Swap2::ChooseOrAdd | Swap2::Choose => true,
        Swap2::PlaceTwo => false,
    }))
}

pub fn question(position: &Position) -> String {
    let points = position.stones().iter().map(|stone| write_point(stone.point) + "\r\n");
    format!("SWAP2BOARD\r\n{}DONE", points.collect::<String>())
}

/// What an answer means at this step, if anything.
pub fn actions(answer: &str, step: Option<Swap2>) -> Option<Vec<Action>> {
    if answer.eq_ignore_ascii_case("SWAP") {
        return Some(vec![Action::Take(Colour::Black)]);
    }
    let tight = answer.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let places = tight.split_whitespace().map(|point| wire::read_point(point).map(Action::Place));
    let places: Vec<Action> = places.collect::<Option<_>>()?;
    let choice = match (step, places.len()) {
        (None, 1) | (Some(Swap2::PlaceThree), 3) => None,
        (Some(Swap2::ChooseOrAdd | Swap2::Choose), 1) => Some(Action::Take(Colour::White)),
        (Some(Swap2::ChooseOrAdd), 2) => Some(Action::AddTwo),
        _ => return None,
    };
    Some(choice.into_iter().chain(places).collect())
}
