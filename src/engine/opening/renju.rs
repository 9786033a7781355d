//! RIF, Yamaguchi, Soosõrv and Taraguchi, up to the offers.
//!
//! Whoever acts before the opponent's last swap aims for an even game. Whoever acts after it plays
//! to win.

use pavilion_core::gomoku::{Action, Colour, Opening, Pattern, Position, Step, Twins, Zone};
use pavilion_core::grid::Point;
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::judge::{EVEN, Judge, Ranking, take_better, with_stone};
use super::{fifths, sites, strongest};
use crate::search::score::Score;

/// Players' analyses, which reach far deeper than a search here: Black wins these patterns even
/// when offering two fifth moves, and White wins the others.
const WON_BY_BLACK: [&str; 12] =
    ["D1", "D2", "D4", "D6", "D7", "I2", "I3", "I4", "I6", "I7", "I8", "I10"];
const WON_BY_WHITE: [&str; 2] = ["D13", "I13"];

/// How many fourth moves have their fifth moves ranked, and how many patterns their fourth moves.
const FOURTHS: usize = 5;
const PATTERNS: usize = 3;
/// The best fifth move should favour Black by about this much, so that a lesser one is even.
const ROOM_TO_EVEN: Score = 60;
/// Under Yamaguchi no playable pattern needs more offers.
const MOST_DECLARED: usize = 8;
/// How many fifth moves get the longest search for an even one.
const FINALISTS: usize = 5;
const TEN: usize = 10;

pub fn act(
    position: &Position,
    step: Step,
    judge: &mut Judge,
    random: &mut impl Rng,
) -> Option<Action> {
    let (opening, count) = (position.opening(), position.fifths().map(usize::from));
    Some(match (step, position.stones().len(), count) {
        (Step::Place(_), 1, _) => *position.opening_actions().choose(random)?,
        (Step::Place(_), 2, _) => Action::Place(third(position, judge, random)?),
        (Step::Place(_), 3, Some(count)) => {
            Action::Place(best_fourth(position, count, judge, 1)?.0)
        }
        (Step::Place(_), 3, None) => Action::Place(even_fourth(position, judge, random)?.0),
        (Step::Place(_), _, Some(_)) => Action::Place(strongest(position, judge)?),
        (Step::Place(zone), _, None) => Action::Place(even_fifth(position, zone, judge)?),
        (Step::Declare { .. }, 3, _) => {
            let fourths = strong_fourths(position, MOST_DECLARED, judge, 1);
            let worth = |count| fourths.iter().map(|it| fifths::worth(&it.1, count)).min();
            declare(fifths::fairest_count(MOST_DECLARED, |count| worth(count).unwrap_or(0)))
        }
        (Step::Declare { most }, ..) => {
            let ranking = fifths::best(position, most.into(), judge, 1);
            declare(fifths::fairest_count(most.into(), |count| fifths::worth(&ranking, count)))
        }
        // Later swaps can undo whatever these would gain.
        (_, ..=2, _) => Action::Take(*Colour::BOTH.choose(random)?),
        (_, 3, Some(count)) => match known_winner(position) {
            Some(winner) if count <= 2 || winner == Colour::White => Action::Take(winner),
            _ => take_better(best_fourth(position, count, judge, 1)?.1),
        },
        // White has to make the game even, and Black then chooses.
        (_, 3, None) => match even_fourth(position, judge, random)? {
            (_, ..EVEN) if random.random() => Action::Take(Colour::White),
            _ => Action::Take(Colour::Black),
        },
        // As White it has the last swap, which is no worse than even. Only ten good moves beat that.
        (_, 4, _) if opening == Opening::Taraguchi10 => {
            match fifths::worth(&fifths::best(position, TEN, judge, 1), TEN) {
                EVEN.. => Action::OfferTen,
                _ => Action::Take(Colour::White),
            }
        }
        (_, 4, Some(count)) => {
            take_better(fifths::worth(&fifths::best(position, count, judge, 1), count))
        }
        _ => take_better(judge.score(position, 1)),
    })
}

fn declare(count: usize) -> Action {
    Action::Declare(count as u8)
}

fn known_winner(position: &Position) -> Option<Colour> {
    let name = Pattern::of(position)?.to_string();
    let black = WON_BY_BLACK.contains(&&*name).then_some(Colour::Black);
    black.or(WON_BY_WHITE.contains(&&*name).then_some(Colour::White))
}

/// Completes a pattern that neither side is known to win.
fn third(position: &Position, judge: &mut Judge, random: &mut impl Rng) -> Option<Point> {
    let mut points = Vec::from_iter(position.opening_actions().iter().filter_map(|it| it.point()));
    points.retain(|&point| known_winner(&with_stone(position, point)).is_none());
    points.shuffle(random);
    // Only under RIF is the pattern all that can make the game even.
    let Some(count) = position.fifths() else { return points.first().copied() };
    let mut points = Twins::of(position.board()).unlike(points);
    points.truncate(judge.breadth(PATTERNS));
    let parts = points.len() as u32;
    points.into_iter().min_by_key(|&point| {
        let fourth = best_fourth(&with_stone(position, point), count.into(), judge, parts);
        fourth.map_or(Score::MAX, |(_, score)| score.abs())
    })
}

/// The fourth moves whose scores have the lowest `cost`, each with Black's `count` best replies.
fn fourths(
    position: &Position,
    count: usize,
    judge: &mut Judge,
    parts: u32,
    cost: fn(Score) -> Score,
) -> Vec<(Point, Ranking)> {
    let breadth = judge.breadth(FOURTHS * parts as usize).div_ceil(parts as usize);
    let ranking = judge.rank(position, sites(position, breadth), breadth, 4 * parts, cost);
    // The other three quarters of the share go to the replies.
    let parts = (4 * parts * breadth as u32).div_ceil(3);
    let replies =
        |(point, _)| (point, fifths::best(&with_stone(position, point), count, judge, parts));
    ranking.into_iter().take(breadth).map(replies).collect()
}

fn strong_fourths(
    position: &Position,
    count: usize,
    judge: &mut Judge,
    parts: u32,
) -> Vec<(Point, Ranking)> {
    fourths(position, count, judge, parts, |score| score)
}

/// White's best fourth move against `count` offers, with its score for Black.
fn best_fourth(
    position: &Position,
    count: usize,
    judge: &mut Judge,
    parts: u32,
) -> Option<(Point, Score)> {
    let fourths = strong_fourths(position, count, judge, parts).into_iter();
    fourths.map(|(point, replies)| (point, fifths::worth(&replies, count))).min_by_key(|it| it.1)
}

/// A fourth move that leaves the opponent's last choice worth little, with what it is worth.
fn even_fourth(
    position: &Position,
    judge: &mut Judge,
    random: &mut impl Rng,
) -> Option<(Point, Score)> {
    let count = if position.opening() == Opening::Taraguchi10 { TEN } else { MOST_DECLARED };
    let gain = |replies: &Ranking| replies.iter().map(|it| it.1.abs()).min().unwrap_or(0);
    let fourths = fourths(position, count, judge, 1, |score| (score - ROOM_TO_EVEN).abs());
    let mut fourths = Vec::from_iter(fourths.iter().map(|(point, it)| (*point, gain(it))));
    // Any that is even will do, which varies the games.
    fourths.shuffle(random);
    fourths.into_iter().min_by_key(|&(_, gain)| gain.max(EVEN - 1))
}

/// A short search overrates weak moves, so the strongest are weighed beside those that look even.
fn even_fifth(position: &Position, zone: Zone, judge: &mut Judge) -> Option<Point> {
    let allowed = position.board().vacancies().filter(|&it| zone.contains(it, position.size()));
    let anywhere = Twins::of(position.board()).unlike(allowed);
    let mut finalists = judge.best_stones(position, sites(position, FINALISTS), FINALISTS, 4);
    finalists.extend(judge.rank(position, anywhere, 1, 4, Score::abs));
    finalists.sort_by_key(|&(point, _)| point);
    finalists.dedup_by_key(|&mut (point, _)| point);
    finalists.sort_by_key(|&(_, score)| score.abs());
    let points = finalists.into_iter().take(FINALISTS).map(|(point, _)| point).collect();
    Some(judge.rank(position, points, 1, 2, Score::abs).first()?.0)
}
