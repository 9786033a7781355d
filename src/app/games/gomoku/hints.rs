//! A Gomoku hint in three steps: the idea, where to look, and the move.

use pavilion_core::coach::Hint;
use pavilion_core::gomoku::{
    Action, Attack, Gomoku, LineKind, PointKind, Position, Reason, Shape, ThreatLine,
};
use pavilion_core::grid::Point;
use tr::tr;

use super::attacks::{highlights, shape, win};
use super::opening;
use super::text::{colour, foul};
use crate::games::duel::text::{hint as suggest, look_at_area, look_at_rows, lost_hint, sure_hint};
use crate::page::text::sentences;
use crate::page::{Explanation, Highlight};

/// The side of the squares into which the board is cut, to say where to look.
const AREA: u8 = 3;

pub fn steps(position: &Position, hint: &Hint<Gomoku>) -> Vec<Explanation> {
    let point = match hint.line.first() {
        Some(&action) if position.is_in_opening() => {
            let idea = tr!("Aim for a position that suits either colour, or the one that you get.");
            return vec![idea.into(), opening::text::hint(position, action).into()];
        }
        Some(&Action::Place(point)) => point,
        Some(_) => return vec![tr!("No stone helps here: pass.").into()],
        None => return unstoppable(position, &hint.reason),
    };
    let (own, other) = (colour(position.to_move()), colour(position.to_move().other()));
    let (idea, shown, last) = match &hint.reason {
        Reason::Wins(attack) => {
            let idea = match attack.shape {
                Shape::Other => tr!("{side} can force a win.", side = own),
                made => tr!("{colour} can win with {shape}.", colour = own, shape = shape(made)),
            };
            let last = match attack.moves {
                Some(moves @ 2..) => sentences(
                    &sure_hint(point),
                    &tr!("It wins within {n} move." | "It wins within {n} moves." % moves),
                ),
                _ => sure_hint(point),
            };
            (idea.clone(), highlights(attack), sentences(&idea, &last))
        }
        Reason::Threat { attack, defences } => {
            let threat = tr!("{colour} threatens {win}.", colour = other, win = win(attack));
            (
                threat_in_brief(attack),
                highlights(attack),
                sentences(&threat, &answer(position, defences)),
            )
        }
        Reason::Allows(attack) => {
            let idea = tr!(
                "The game is lost: whatever is played, {colour} can force a win.",
                colour = other
            );
            let then = tr!("{colour} then has {win}.", colour = other, win = win(attack));
            let last = Explanation::new(sentences(&lost_hint(point), &then), highlights(attack));
            return vec![idea.into(), last];
        }
        Reason::Builds(lines) => {
            let idea = match lines.iter().map(|line| line.kind == LineKind::OpenThree).min() {
                Some(false) => tr!("Take the lead with a four, which must be blocked."),
                Some(true) => tr!("Take the lead with an open three, which must be answered."),
                None => tr!("No threat or win was found, so there is time for a quiet move."),
            };
            (idea.clone(), rows(lines), sentences(&suggest(point), &idea))
        }
        _ => return Vec::new(),
    };
    let look = match shown.len() {
        0 => Explanation::new(look_at_area(), [area(point, position.size())]),
        count => Explanation::new(look_at_rows(count), shown.clone()),
    };
    let others = match &hint.reason {
        Reason::Threat { defences, .. } => defences.iter().skip(1).copied().collect(),
        _ => Vec::new(),
    };
    let shown = shown.into_iter().chain(others.into_iter().map(Highlight::point));
    vec![idea.into(), look, Explanation::new(last, shown)]
}

fn unstoppable(position: &Position, reason: &Reason) -> Vec<Explanation> {
    let other = colour(position.to_move().other());
    match reason {
        Reason::TwoFives(fours) => {
            let text = if fours.iter().any(|four| four.kind == LineKind::OpenFour) {
                tr!(
                    "The game is lost: {colour} has an open four, and only one end can be blocked.",
                    colour = other
                )
            } else {
                tr!(
                    "The game is lost: {colour} has two fours, and only one can be blocked.",
                    colour = other
                )
            };
            vec![Explanation::new(text, rows(fours))]
        }
        Reason::ForbiddenBlock { four, block } => {
            let text = tr!(
                "The game is lost: White’s four can be blocked only at {point}, which is forbidden to Black: {foul}.",
                point = block.point,
                foul = foul(block.foul)
            );
            let shown = Highlight::row(four).into_iter().chain([Highlight::point(block.point)]);
            vec![Explanation::new(text, shown)]
        }
        _ => Vec::new(),
    }
}

fn rows(lines: &[ThreatLine]) -> Vec<Highlight> {
    lines.iter().filter_map(|line| Highlight::row(&line.stones)).collect()
}

fn area(point: Point, size: u8) -> Highlight {
    let [left, bottom] = [point.column, point.row].map(|it| (it / AREA * AREA).min(size - AREA));
    Highlight::Area(Point::new(left, bottom), Point::new(left + AREA - 1, bottom + AREA - 1))
}

fn threat_in_brief(attack: &Attack) -> String {
    let colour = colour(attack.colour);
    match attack.shape {
        Shape::Made(PointKind::Five) => tr!("{colour} has a four, which must be blocked.", colour),
        Shape::Made(PointKind::OpenFour) => {
            tr!("{colour} has an open three, which must be answered.", colour)
        }
        other => tr!("{colour} threatens {shape}.", colour, shape = shape(other)),
    }
}

fn answer(position: &Position, defences: &[Point]) -> String {
    match *defences {
        [point] if position.makes_four(point) => tr!("Answer with a four at {point}.", point),
        [first, second, third, ..] => {
            tr!("Defend at {first}, {second} or {third}.", first, second, third)
        }
        [first, second] => tr!("Defend at {first} or {second}.", first, second),
        [point] => tr!("Defend at {point}.", point),
        [] => String::new(),
    }
}
