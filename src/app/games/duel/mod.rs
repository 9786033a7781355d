//! What the two-player games share: turns, players, names, tallies and the grid cursor.

mod board;
mod character_card;
mod clock_bar;
mod clock_face;
mod clock_form;
mod computer_rows;
mod controls;
mod grid;
mod piece_button;
mod player_card;
mod player_form;
pub mod scoring;
mod seat_rows;
mod sketch;
pub mod text;
mod thumbnail;

pub use board::{DuelBoard, DuelPicture};
pub use controls::{DuelControls, Message, board_keys, keys};
pub use grid::{Frame, Grid};
use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::players::{Players, Seat};
use pavilion_core::session::Session;
pub use player_form::PlayerForms;
pub use sketch::sketch;
pub use thumbnail::Thumbnail;

use crate::paint::portrait::Character;
use crate::paint::{Colour, Drawn, PaintContext};

/// A game in which two sides take turns to place pieces on a square grid.
pub trait Duel: Game {
    /// One for each level, easiest first.
    const CHARACTERS: &[Character];

    /// Whether a piece of `seat` on the empty `point` would end the game with a win.
    fn would_win(position: &Self::Position, seat: Seat, point: Point) -> bool;
    fn size(position: &Self::Position) -> u8;
    fn place(point: Point) -> Self::Action;
    fn resign(seat: Seat) -> Self::Action;
    fn seated(options: &Self::Options) -> &Players;
    /// The computer's levels by name, easiest first.
    fn levels(options: &Self::Options) -> Vec<String>;
    /// Which of the two kinds of piece a seat plays, once that is settled.
    fn piece_of(position: &Self::Position, seat: Seat) -> Option<Piece>;
    fn piece_at(position: &Self::Position, point: Point) -> Option<Piece>;
    fn piece_name(piece: Piece) -> String;
    fn piece_colour(piece: Piece) -> Colour;
    /// Paints a piece that fills the context's area, with a player's character on it.
    fn paint_piece(
        cr: &cairo::Context,
        context: &PaintContext,
        piece: Piece,
        character: Option<&str>,
    ) -> Drawn;
}

/// Black or X, which is played first, and White or O.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Leading,
    Following,
}

impl Piece {
    pub const BOTH: [Self; 2] = [Self::Leading, Self::Following];
}

/// The character that is drawn on each kind of piece.
pub type Characters = [Option<String>; 2];

pub fn characters<G: Duel>(session: &Session<G>) -> Characters {
    Piece::BOTH.map(|piece| {
        let seat = Seat::BOTH
            .into_iter()
            .find(|&seat| G::piece_of(session.position(), seat) == Some(piece))?;
        G::seated(session.options())[seat].piece.clone()
    })
}
