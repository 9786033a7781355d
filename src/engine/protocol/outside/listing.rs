//! A position as the lines of `BOARD`.
//!
//! Engines take the first stone for Black's, and move for the side after the last, whatever the
//! lines say of the owners. Some take no notice of the owners at all.

use pavilion_core::gomoku::{Colour, Position, Rule};

use crate::protocol::wire::{self, Entry, Owner};

/// What a listing needs of an engine beyond reading moves in turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Irregularity {
    /// One side has two stones in a row.
    OutOfTurn,
    /// A pass is written out.
    Pass,
}

pub struct Listing(pub Vec<Entry>);

impl Listing {
    /// The most ordinary listing that has the right side to move and, under Renju, the right colours.
    pub fn of(position: &Position) -> Self {
        let of = |colour| -> Vec<Entry> {
            let owner = if colour == position.to_move() { Owner::Own } else { Owner::Opponent };
            let stones = position.stones().iter().filter(|stone| stone.colour == colour);
            stones.map(|stone| (Some(stone.point), owner)).collect()
        };
        let (own, mut other) = (of(position.to_move()), of(position.to_move().other()));
        let is_own_first = match position.rule() {
            Rule::Renju => position.to_move() == Colour::Black,
            // The colours play alike, so the engine may have whichever fits the counts.
            _ => own.len() >= other.len(),
        };
        if own.is_empty() && other.is_empty() && is_own_first {
            return Self(Vec::new());
        }
        // The opponent's last stone is held back to end the list, unless it must begin it.
        let is_needed_first = !is_own_first && other.len() == 1 && !own.is_empty();
        let last = if is_needed_first { None } else { other.pop() };
        let (mut first, second) = if is_own_first { (own, other) } else { (other, own) };
        if first.is_empty() && (is_own_first || !second.is_empty()) {
            first.push((None, if is_own_first { Owner::Own } else { Owner::Opponent }));
        }
        let turns = 0..first.len().max(second.len());
        let entries = turns.flat_map(|turn| [first.get(turn), second.get(turn)]).flatten();
        Self(entries.copied().chain([last.unwrap_or((None, Owner::Opponent))]).collect())
    }

    pub fn irregularity(&self) -> Option<Irregularity> {
        if self.0.iter().any(|(point, _)| point.is_none()) {
            return Some(Irregularity::Pass);
        }
        self.0.windows(2).any(|pair| pair[0].1 == pair[1].1).then_some(Irregularity::OutOfTurn)
    }

    /// What asks for a move here.
    pub fn question(&self) -> String {
        if self.0.is_empty() { "BEGIN".into() } else { self.block("BOARD") }
    }

    pub fn block(&self, command: &str) -> String {
        let lines: String = self.0.iter().map(|&it| wire::write_entry(it) + "\r\n").collect();
        format!("{command}\r\n{lines}DONE")
    }
}

#[cfg(test)]
mod tests {
    use pavilion_core::gomoku::{Options, SetUp};
    use pavilion_core::grid::Point;

    use super::*;

    #[test]
    fn every_listing_has_all_the_stones_and_ends_and_begins_with_the_right_side() {
        let row = |row, count| (0..count).map(|column| Point::new(column, row)).collect();
        let counts = (0..4).flat_map(|black| (0..4).map(move |white| (black, white)));
        for (black, white) in counts {
            for (rule, to_move) in
                Rule::ALL.into_iter().flat_map(|it| Colour::BOTH.map(|c| (it, c)))
            {
                let set_up = Some(SetUp { black: row(0, black), white: row(5, white), to_move });
                let position =
                    Position::start(&Options { set_up, ..Options::new(15, rule) }).unwrap();
                let (listing, case) =
                    (Listing::of(&position), format!("{black} {white} {to_move:?}"));
                let owner = |colour| if colour == to_move { Owner::Own } else { Owner::Opponent };
                let listed = |it: &pavilion_core::gomoku::Stone| (Some(it.point), owner(it.colour));
                assert!(
                    position.stones().iter().all(|it| listing.0.contains(&listed(it))),
                    "{case}"
                );
                assert!(listing.0.last().is_none_or(|it| it.1 == Owner::Opponent), "{case}");
                let first = listing.0.first().map_or(Owner::Own, |it| it.1);
                assert!(rule != Rule::Renju || first == owner(Colour::Black), "{case}");
                let in_turn = |colour| black == white + u8::from(colour == Colour::White);
                let exchanged = white == black + u8::from(to_move == Colour::Black);
                let is_ordinary = in_turn(to_move) || rule != Rule::Renju && exchanged;
                assert_eq!(listing.irregularity().is_none(), is_ordinary, "{case}");
            }
        }
    }
}
