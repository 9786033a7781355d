//! A poor choice in an opening, in words.

use pavilion_core::coach::{Finding, Kind};
use pavilion_core::gomoku::{Action, Colour, Gomoku, Position, Step};
use pavilion_core::tree::Ply;
use tr::tr;

use crate::games::gomoku::text::colour;
use crate::page::text::sentences;

/// `chances` are those before and after the choice, unless the opponent's win is forced.
pub fn explain(
    ply: &Ply<Gomoku>,
    finding: &Finding<Gomoku>,
    opponent: Colour,
    chances: Option<(u8, u8)>,
) -> String {
    let (choice, colour) = (name(&ply.before, ply.action), colour(opponent));
    let fault = match chances {
        None => tr!("{choice} loses: the opponent, as {colour}, has a forced win.", choice, colour),
        Some((was, now)) if finding.kind == Kind::Loses => tr!(
            "{choice} probably loses: against {colour}, the estimated chances fall from {was}% to {now}%.",
            choice,
            colour,
            was,
            now
        ),
        Some((was, now)) => tr!(
            "{choice} lowers the estimated chances against {colour} from {was}% to {now}%.",
            choice,
            colour,
            was,
            now
        ),
    };
    let Some(&better) = finding.better.first() else { return fault };
    sentences(&fault, &tr!("{choice} was better.", choice = name(&ply.before, better)))
}

/// A step of an opening, as the subject of a sentence.
fn name(position: &Position, action: Action) -> String {
    match action {
        Action::Take(taken) if position.colour_of(position.turn()) == Some(taken) => {
            tr!("a choice" => "Staying {colour}", colour = colour(taken))
        }
        Action::Take(taken) => tr!("a choice" => "Taking {colour}", colour = colour(taken)),
        Action::AddTwo => tr!("a choice" => "Adding two stones"),
        Action::OfferTen => tr!("a choice" => "Offering ten fifth moves"),
        Action::Declare(number) => tr!("a choice" => "Declaring {number}", number),
        Action::Offer(point) => tr!("a choice" => "Offering {point}", point),
        point if position.opening_step() == Some(Step::Keep) => {
            tr!("a choice" => "Keeping {point}", point)
        }
        point => tr!("a choice" => "Playing {point}", point),
    }
}
