//! Three in a row in words.

use pavilion_core::session::Session;
use pavilion_core::tictactoe::{Action, Ending, Options, Position, Refusal, Setup, TicTacToe};
use pavilion_core::tree::Ply;
use tr::tr;

use super::picture::TicTacToePicture;
use super::piece;
use crate::games::duel::{Duel, DuelPicture, text};
use crate::page::text::{game_over, sentences};
use crate::page::{Rules, Words};

impl Words for TicTacToe {
    fn title() -> String {
        tr!("Three in a Row")
    }

    fn tagline() -> String {
        tr!("Noughts and crosses, large or small")
    }

    fn aim() -> String {
        tr!("Take turns to mark a cell. The first full line wins.")
    }

    fn rules() -> Rules {
        let example =
            Setup::new(3, 3).ok().and_then(|setup| Position::parse(setup, "xo. .xo ..x").ok());
        let mut sections = vec![
            (
                tr!("The aim"),
                tr!(
                    "X and O take turns to mark an empty cell, X first. The first to make a line across, down or on a slant wins. If the board fills with no line, it is a draw."
                ),
            ),
            (
                tr!("Larger boards"),
                tr!(
                    "Boards go up to 10×10, and a line can need three, four or five. With three, the first player can force a win on every board above 3×3."
                ),
            ),
            (
                tr!("The computer and the coach"),
                tr!(
                    "Perfect never gives a result away. Where a set-up is too large to solve at once, the top level is called Hard. The coach marks each empty cell as a win, a draw or a loss, and counts as help."
                ),
            ),
        ];
        sections.extend(text::playing_sections());
        let picture = Box::new(TicTacToePicture::new(&example.expect("the example is a position")));
        Rules { picture, caption: tr!("X has three on a slant, and wins."), sections }
    }

    fn setup(options: &Options) -> String {
        text::pairing::<Self>(
            options,
            tr!("{size}×{size}, {line} in a row", size = options.size, line = options.line),
        )
    }

    fn progress(session: &Session<Self>) -> String {
        text::progress(session)
    }

    fn caption(session: &Session<Self>) -> String {
        text::caption(session, None)
    }

    fn status(session: &Session<Self>) -> String {
        match session.position().ending() {
            Some(&Ending::Resigned(seat)) => {
                sentences(&text::resigned::<Self>(session.options(), seat), &text::status(session))
            }
            _ => text::status(session),
        }
    }

    fn refusal(refusal: &Refusal) -> String {
        match refusal {
            Refusal::GameOver => game_over(),
            Refusal::OffBoard => text::off_board(),
            Refusal::Occupied => text::occupied(),
        }
    }

    fn entry(options: &Options, ply: &Ply<Self>) -> String {
        match ply.action {
            Action::Place(point) => {
                text::placement(ply.number, Self::piece_name(piece(ply.actor())), point)
            }
            Action::Resign(seat) => text::resigned::<Self>(options, seat),
        }
    }
}
