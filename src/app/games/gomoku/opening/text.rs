//! The opening rules in words.

use pavilion_core::gomoku::{Action, Colour, Gomoku, Opening, Position, Step, Zone};
use pavilion_core::grid::Point;
use pavilion_core::session::Session;
use pavilion_core::tree::Ply;
use tr::tr;

use crate::games::duel;
use crate::games::gomoku::text::colour;
use crate::page::text::sentences;

pub fn name(opening: Opening) -> String {
    match opening {
        Opening::Free => tr!("opening rule" => "Free"),
        Opening::Swap2 => tr!("Swap2"),
        Opening::Swap => tr!("opening rule" => "Swap"),
        Opening::SwapAfterFirst => tr!("Swap after One"),
        Opening::Pro => tr!("opening rule" => "Pro"),
        Opening::LongPro => tr!("Long Pro"),
        Opening::Taraguchi10 => tr!("Taraguchi-10"),
        Opening::Soosorv8 => tr!("Soosõrv-8"),
        Opening::Yamaguchi => tr!("Yamaguchi"),
        Opening::Rif => tr!("RIF"),
    }
}

/// The free opening needs no words.
pub fn in_brief(opening: Opening) -> String {
    match opening {
        Opening::Free => String::new(),
        Opening::Swap2 => tr!("One sets out three stones. The other picks a colour, or adds two."),
        Opening::Swap => tr!("One sets out three stones, and the other picks a colour."),
        Opening::SwapAfterFirst => tr!("One makes the first move, and the other picks a colour."),
        Opening::Pro => tr!("Black’s second stone goes outside the central 5×5."),
        Opening::LongPro => tr!("Black’s second stone goes outside the central 7×7."),
        Opening::Taraguchi10 => {
            tr!("A swap after each of five moves, or ten offers for the fifth.")
        }
        Opening::Soosorv8 => tr!("Two swaps, and up to eight offers for the fifth move."),
        Opening::Yamaguchi => tr!("One swap, and a declared number of offers for the fifth move."),
        Opening::Rif => tr!("One swap, and two offers for the fifth move."),
    }
}

/// For the rules page.
pub fn sections() -> [(String, String); 2] {
    [
        (
            tr!("Gomoku openings"),
            tr!(
                "Tournaments offset Black’s first move with an opening rule, which you can pick in New Game. In Swap, the first player sets out two black stones and one white, and the second takes either colour. In Swap2, the second may instead add one stone of each and let the first choose. In Swap after One, the choice comes after one stone. In Pro and Long Pro, Black starts in the centre and must place the next stone far from it."
            ),
        ),
        (
            tr!("Renju openings"),
            tr!(
                "The first three stones go near the centre, and the players get chances to swap colours. Black then offers several fifth moves, no two of them symmetric, and White keeps one. RIF has two offers. In Yamaguchi the first player declares the number, and in Soosõrv-8 White does, after the fourth move. Taraguchi-10 allows a swap after each of five moves, unless Black chooses to offer ten. The line under the board explains each step."
            ),
        ),
    ]
}

pub fn letter(index: usize) -> String {
    ('A'..='Z').nth(index).map(String::from).unwrap_or_default()
}

fn letter_at(position: &Position, point: Point) -> Option<String> {
    position.offers().iter().position(|&it| it == point).map(letter)
}

pub fn offer_at(position: &Position, point: Point) -> Option<String> {
    letter_at(position, point).map(|letter| tr!("Offer {letter}.", letter))
}

/// What choosing `point` would do, while an offer is to be kept.
pub fn keeping(position: &Position, point: Point) -> Option<String> {
    let letter =
        letter_at(position, point).filter(|_| position.opening_step() == Some(Step::Keep))?;
    Some(tr!("Keep {letter} at {point} as Black’s fifth move?", letter, point))
}

pub fn symmetric(position: &Position, point: Point, twin: Point) -> String {
    let letter = letter_at(position, twin).unwrap_or_default();
    tr!("{point} is symmetric to offer {letter} at {twin}. Offer another.", point, letter, twin)
}

pub fn wrong_zone(zone: Zone) -> String {
    match zone {
        Zone::Inside(1) => tr!("The first stone goes on the centre point."),
        Zone::Inside(side) => tr!("This stone goes inside the marked {side}×{side} square.", side),
        Zone::Outside(side) => {
            tr!("This stone goes outside the marked {side}×{side} square.", side)
        }
        Zone::Anywhere => String::new(),
    }
}

/// What declaring this number would mean.
pub fn declaring(count: u8) -> String {
    match count {
        1 => tr!("With 1, Black plays the fifth move freely."),
        _ => fifths_due(count),
    }
}

fn fifths_due(count: u8) -> String {
    tr!("Black is to offer {n} fifth move." | "Black is to offer {n} fifth moves." % count)
}

/// What a person is to do at `step`, after any swap that the opponent has just made.
pub fn status(session: &Session<Gomoku>, step: Step) -> String {
    let (options, seat) = (session.options(), session.position().turn());
    let task = task(session.position(), step);
    if !duel::text::is_you::<Gomoku>(options, seat) {
        return tr!("{name}: {task}", name = duel::text::name::<Gomoku>(options, seat), task);
    }
    match new_colour(session) {
        Some(news) => sentences(&news, &task),
        None => task,
    }
}

/// Tells a lone person that the computer has swapped since they last acted.
pub fn new_colour(session: &Session<Gomoku>) -> Option<String> {
    let seat = session.options().players.lone_person()?;
    let played = session.line().plies()[..session.viewed()].iter().rev();
    let swap = played.take_while(|ply| ply.actor() != seat).find(|ply| is_swap(ply))?;
    let Action::Take(taken) = swap.action else { return None };
    Some(match taken {
        Colour::Black => tr!("Your opponent took Black."),
        Colour::White => tr!("Your opponent took White."),
    })
}

fn is_swap(ply: &Ply<Gomoku>) -> bool {
    matches!(ply.action, Action::Take(taken) if ply.before.colour_of(ply.actor()) != Some(taken))
}

fn task(position: &Position, step: Step) -> String {
    let count = position.fifths().unwrap_or(1);
    match step {
        Step::Place(zone) => placing(position, zone),
        Step::Choose { or } => choosing(position, or),
        Step::Declare { most } => tr!(
            "Declare how many fifth moves Black must offer, 1 to {most}. Your opponent may then swap.",
            most
        ),
        Step::Offer => tr!(
            "Offer fifth move {number} of {count}. White will keep one.",
            number = position.offers().len() + 1,
            count
        ),
        Step::Keep => {
            tr!("Keep one lettered stone as Black’s fifth move. You then play the sixth.")
        }
    }
}

fn placing(position: &Position, zone: Zone) -> String {
    let (number, stone) = (position.stones().len() + 1, colour(position.to_move()));
    let place = match (position.opening(), zone) {
        (Opening::Swap | Opening::Swap2, _) if number <= 3 => {
            return tr!(
                "Set out three stones, {stone} next. Keep it even, as your opponent picks a colour.",
                stone
            );
        }
        (Opening::Swap2, _) => {
            return tr!("Add two stones, {stone} next. Then your opponent picks a colour.", stone);
        }
        (Opening::SwapAfterFirst, _) => {
            return tr!("Place one black stone. Keep it modest, as your opponent picks a colour.");
        }
        (_, Zone::Inside(1)) => tr!("Play move 1 on the centre point."),
        (_, Zone::Inside(side)) => {
            tr!(
                "Play move {number}, for {stone}, inside the {side}×{side} square.",
                number,
                stone,
                side
            )
        }
        (_, Zone::Outside(side)) => {
            tr!(
                "Play move {number}, for {stone}, outside the {side}×{side} square.",
                number,
                stone,
                side
            )
        }
        (_, Zone::Anywhere) => tr!("Play move {number}, for {stone}, anywhere.", number, stone),
    };
    let then = match (position.opening(), number, position.fifths()) {
        (Opening::Pro | Opening::LongPro, ..) => return place,
        (Opening::Taraguchi10, ..) => tr!("Your opponent may then swap."),
        (_, ..=3, _) => tr!("Your opponent may swap after move 3."),
        (_, 4, None) => tr!("You then declare a number of fifth moves."),
        (_, 4, Some(count @ 2..)) => fifths_due(count),
        _ => return place,
    };
    sentences(&place, &then)
}

fn choosing(position: &Position, or: Option<Action>) -> String {
    let (number, stone) = (position.stones().len() + 1, colour(position.to_move()));
    let choice = match (position.colour_of(position.turn()), or) {
        (None, Some(_)) => {
            return tr!(
                "Take a colour (White moves next), or add two stones and let your opponent pick."
            );
        }
        (None, None) => return tr!("Take a colour. White moves next."),
        (Some(_), Some(_)) => {
            return tr!(
                "Stay or swap, and White may swap again after move 5. Or stay Black and offer ten fifth moves."
            );
        }
        (Some(Colour::Black), None) => tr!("Stay Black, or swap to White."),
        (Some(Colour::White), None) => tr!("Stay White, or swap to Black."),
    };
    let next = tr!("{stone} plays move {number}.", stone, number);
    let then = match (number, position.fifths()) {
        (5, Some(count @ 2..)) => fifths_due(count),
        (4, Some(count)) => sentences(&next, &fifths_due(count)),
        (6, _) => sentences(&next, &tr!("This is the last swap.")),
        _ => next,
    };
    sentences(&choice, &then)
}

/// A row of the move list, for an action that is no move.
pub fn entry(ply: &Ply<Gomoku>, name: &str) -> Option<String> {
    let held = ply.before.colour_of(ply.actor());
    Some(match ply.action {
        Action::Take(taken) if held.is_none() => {
            tr!("{name} took {colour}.", name, colour = colour(taken))
        }
        Action::Take(taken) if is_swap(ply) => {
            tr!("{name} swapped to {colour}.", name, colour = colour(taken))
        }
        Action::Take(taken) => tr!("{name} stayed {colour}.", name, colour = colour(taken)),
        Action::AddTwo => tr!("{name} chose to add two.", name),
        Action::OfferTen => tr!("{name} chose to offer ten.", name),
        Action::Declare(number) => tr!("{name} declared {number}.", name, number),
        Action::Offer(point) => {
            tr!("Offer {letter}: {point}", letter = letter(ply.before.offers().len()), point)
        }
        Action::Place(_) | Action::Pass | Action::Resign(_) => return None,
    })
}

/// The whole hint for a step of an opening.
pub fn hint(position: &Position, action: Action) -> String {
    match action {
        Action::Take(taken) if position.colour_of(position.turn()) == Some(taken) => {
            tr!("Stay {colour}.", colour = colour(taken))
        }
        Action::Take(taken) => tr!("Take {colour}.", colour = colour(taken)),
        Action::AddTwo => tr!("Add two stones, and let your opponent pick."),
        Action::OfferTen => tr!("Offer ten: even the tenth best seems good for Black."),
        Action::Declare(number) => tr!("Declare {number}, which seems the most even.", number),
        Action::Offer(point) => tr!("Offer {point}, which seems the best one left.", point),
        Action::Place(point) => match letter_at(position, point) {
            Some(letter) => {
                tr!("Keep {letter} at {point}, which seems the worst for Black.", letter, point)
            }
            None => duel::text::hint(point),
        },
        Action::Pass | Action::Resign(_) => String::new(),
    }
}
