//! The list of games, in the order of the sidebar.

use crate::shell::Listing;

pub const GAMES: &[Listing] = &[
    crate::hanoi::LISTING,
    crate::pegs::LISTING,
    crate::gomoku::LISTING,
    crate::tictactoe::LISTING,
];

pub fn find(id: &str) -> Option<&'static Listing> {
    GAMES.iter().find(|listing| listing.id == id)
}
