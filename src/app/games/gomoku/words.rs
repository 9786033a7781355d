//! What the page says of a game: its rules, its status and its moves.

use pavilion_core::formats::{stated, stated_in_full, stated_result};
use pavilion_core::gomoku::{
    Action, Colour, Ending, Gomoku, Opening, Options, Refusal, Rule, read_position,
};
use pavilion_core::session::{Mode, Origin, Session};
use pavilion_core::text::shortened;
use pavilion_core::tree::{NodeId, Ply};
use tr::tr;

use super::opening;
use super::picture::GomokuPicture;
use super::text::{colour, foul, result_with_cause, rule, unclaimed_foul};
use crate::games::duel::{DuelPicture, text};
use crate::page::text::{game_over, sentences};
use crate::page::{Rules, Words};

/// In characters. More would be slow to lay out.
const LONGEST_REMARK: usize = 4000;

impl Words for Gomoku {
    fn title() -> String {
        tr!("Gomoku")
    }

    fn tagline() -> String {
        tr!("Five in a row, with Renju")
    }

    fn aim() -> String {
        tr!("Take turns to place a stone. Five in a row wins.")
    }

    fn rules() -> Rules {
        let example = read_position("e5 d5 d4 e4 f6 f3 c3 b2 g7", 9, Rule::Freestyle)
            .expect("the example is a game");
        let mut sections = vec![
            (
                tr!("The aim"),
                tr!(
                    "Black and White take turns to place a stone where two lines cross, Black first. Five in a row wins: across, down or on a slant. In Freestyle more than five wins too; in Standard it must be exactly five. A full board, or two passes in a row, is a draw."
                ),
            ),
            (
                tr!("Threats"),
                tr!(
                    "A four needs one more stone to win, so it must be blocked at once. An open three becomes a four that is open at both ends, which cannot be blocked. Make two threats with one stone, and you win. The coach names them on the board, and counts as help."
                ),
            ),
            (
                tr!("Renju"),
                tr!(
                    "To offset moving first, Black needs exactly five, and loses by playing a double three (3·3), a double four (4·4) or an overline of six or more (6+), unless that stone also makes five. A three counts only if it could really become an open four. White has no forbidden points, and may force Black onto one."
                ),
            ),
        ];
        sections.extend(opening::text::sections());
        sections.extend(text::playing_sections());
        Rules {
            picture: Box::new(GomokuPicture::new(&example)),
            caption: tr!("Black has five on a slant, and wins."),
            sections,
        }
    }

    fn setup(options: &Options) -> String {
        let (size, rule) = (options.size, rule(options.rule));
        let board = match options.opening {
            Opening::Free => tr!("{size}×{size} {rule}", size, rule),
            other => tr!(
                "{size}×{size} {rule}, {opening}",
                size,
                rule,
                opening = opening::text::name(other)
            ),
        };
        text::pairing::<Self>(options, board)
    }

    fn progress(session: &Session<Self>) -> String {
        text::progress(session)
    }

    fn caption(session: &Session<Self>) -> String {
        let notes = session.tree().notes(NodeId::ROOT);
        let stated = stated_result(notes).filter(|_| session.contest().origin() == Origin::Opened);
        text::caption(session, stated.map(result_with_cause))
    }

    fn status(session: &Session<Self>) -> String {
        if let Some(foul) = session.position().unclaimed_foul() {
            return sentences(&unclaimed_foul(foul), &text::status(session));
        }
        if let Some(value) = recorded_result(session) {
            return tr!("{name}: {value}", name = tr!("Result"), value);
        }
        let cause = match (session.position().ending(), session.position().opening_step()) {
            (None, Some(step)) if session.awaits_person() => {
                return opening::text::status(session, step);
            }
            (None, _) if session.last_action() == Some(Action::Pass) => {
                tr!("{colour} passed.", colour = colour(session.position().to_move().other()))
            }
            (None, _) => match opening::text::new_colour(session) {
                Some(news) if session.mode() == Mode::Play => news,
                _ => return text::status(session),
            },
            (Some(Ending::Five { .. }), _) => tr!("Five in a row."),
            (Some(Ending::Forbidden(forbidden)), _) => {
                tr!("Black played a forbidden {foul}.", foul = foul(forbidden.foul))
            }
            (Some(&Ending::Resigned(seat)), _) => text::resigned::<Self>(session.options(), seat),
            (Some(Ending::FullBoard), _) => tr!("The board is full."),
            (Some(Ending::BothPassed), _) => tr!("Both sides passed."),
        };
        sentences(&cause, &text::status(session))
    }

    fn refusal(refusal: &Refusal) -> String {
        match refusal {
            Refusal::GameOver => game_over(),
            Refusal::OffBoard => text::off_board(),
            Refusal::Occupied => text::occupied(),
            Refusal::MustChoose => tr!("A colour must be chosen first."),
            Refusal::MustPlace => tr!("The opening stones must be set out first."),
            Refusal::NoSuchChoice => tr!("That choice is not on offer now."),
            &Refusal::WrongZone(zone) => opening::text::wrong_zone(zone),
            Refusal::MustDeclare => tr!("The number of fifth moves must be declared first."),
            Refusal::MustOffer => tr!("The fifth moves must be offered first."),
            Refusal::MustKeep => tr!("One of the lettered stones must be kept."),
            Refusal::AlreadyOffered => {
                tr!("That point is already on offer. Undo withdraws the last offer.")
            }
            Refusal::Symmetric { twin } => {
                tr!("That point is symmetric to the offer at {twin}.", twin)
            }
        }
    }

    fn information(session: &Session<Self>) -> Vec<String> {
        // A game that was continued from a record has its notes, but is not that game.
        if session.contest().origin() != Origin::Opened {
            return Vec::new();
        }
        let notes = session.tree().notes(NodeId::ROOT);
        let names = [
            ("PB", colour(Colour::Black)),
            ("PW", colour(Colour::White)),
            ("GN", tr!("game played" => "Game")),
            ("EV", tr!("Event")),
            ("RO", tr!("Round")),
            ("PC", tr!("Place")),
            ("DT", tr!("Date")),
            ("RE", tr!("Result")),
            ("RIFSWAP", tr!("Swaps")),
            ("RIFALT", tr!("Other fifth moves")),
            ("RIFBTIME", tr!("Black’s minutes")),
            ("RIFWTIME", tr!("White’s minutes")),
            ("GC", tr!("Comment")),
        ];
        let line = |(key, name): (&str, String)| {
            let value = match key {
                "RE" => {
                    stated_result(notes).map(result_with_cause).or_else(|| stated(notes, key))?
                }
                "GC" => shortened(&stated_in_full(notes, key)?, LONGEST_REMARK),
                _ => stated(notes, key)?,
            };
            Some(tr!("{name}: {value}", name, value))
        };
        names.into_iter().filter_map(line).collect()
    }

    fn entry(options: &Options, ply: &Ply<Self>) -> String {
        let (mover, name) =
            (colour(ply.before.to_move()), text::name::<Self>(options, ply.actor()));
        // As on the stones, which a pass leaves no number to.
        let number = ply.before.stones().last().and_then(|stone| stone.number).unwrap_or(0) + 1;
        match ply.action {
            Action::Place(point) => text::placement(number.into(), mover, point),
            Action::Pass => tr!("{colour} passed.", colour = mover),
            Action::Resign(seat) => text::resigned::<Self>(options, seat),
            _ => opening::text::entry(ply, &name).unwrap_or_default(),
        }
    }
}

/// What a record says, at the end of its game, where the board shows no result.
fn recorded_result(session: &Session<Gomoku>) -> Option<String> {
    let line = session.contest().line();
    let is_at_end = line.end() > 0 && session.node() == line.node(line.end());
    let applies =
        is_at_end && session.contest().origin() == Origin::Opened && session.outcome().is_none();
    applies.then(|| stated_result(session.tree().notes(NodeId::ROOT)))?.map(result_with_cause)
}
