//! Three in a row in words.

use pavilion_core::play::Play;
use pavilion_core::tictactoe::{Action, Ending, Options, Position, Refusal, Setup, TicTacToe};
use tr::tr;

use super::picture::TicTacToePicture;
use super::piece;
use crate::games::duel::{Duel, text};
use crate::page::{GameText, Rules, game_over};

impl GameText for TicTacToe {
    fn title() -> String {
        tr!("Three in a Row")
    }

    fn tagline() -> String {
        tr!("Noughts and crosses, large or small")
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
        let picture = Box::new(TicTacToePicture::new(example.expect("the example is a position")));
        Rules { picture, caption: tr!("X has three on a slant, and wins."), sections }
    }

    fn setup(options: &Options) -> String {
        text::pairing::<Self>(
            options,
            tr!("{size}×{size}, {line} in a row", size = options.size, line = options.line),
        )
    }

    fn score_heading() -> String {
        tr!("count" => "Moves")
    }

    fn progress(play: &Play<Self>) -> String {
        text::progress(play)
    }

    fn status(play: &Play<Self>) -> String {
        match play.position().ending() {
            Some(&Ending::Resigned(seat)) => {
                text::because(text::resigned(play, seat), text::status(play))
            }
            _ => text::status(play),
        }
    }

    fn refusal(refusal: &Refusal) -> String {
        match refusal {
            Refusal::GameOver => game_over(),
            Refusal::OffBoard => text::off_board(),
            Refusal::Occupied => text::occupied(),
        }
    }

    fn entry(play: &Play<Self>, index: usize) -> String {
        match play.history().entries()[index].action {
            Action::Place(point) => text::placement(
                index + 1,
                Self::piece_name(piece(play.history().actor(index))),
                point,
            ),
            Action::Resign(seat) => text::resigned(play, seat),
        }
    }

    fn hint(_: &Position, action: Action) -> String {
        Self::placed(action).map(text::hint).unwrap_or_default()
    }
}
