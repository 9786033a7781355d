//! Gomoku in words.

use pavilion_core::formats::{GameResult, Victory, stated, stated_in_full, stated_result};
use pavilion_core::gomoku::{
    Action, Colour, Ending, Foul, Gomoku, LineKind, Opening, Options, PointKind, Refusal, Rule,
    read_position,
};
use pavilion_core::session::{Mode, Origin, Session};
use pavilion_core::text::shortened;
use pavilion_core::tree::{NodeId, Ply};
use tr::tr;

use super::opening;
use super::picture::GomokuPicture;
use crate::games::duel::{DuelPicture, text};
use crate::page::text::{game_over, sentences};
use crate::page::{GameText, Rules};

/// In characters. More would be slow to lay out.
const LONGEST_REMARK: usize = 4000;

pub fn colour(colour: Colour) -> String {
    match colour {
        Colour::Black => tr!("Black"),
        Colour::White => tr!("White"),
    }
}

pub fn rule(rule: Rule) -> String {
    match rule {
        Rule::Freestyle => tr!("Freestyle"),
        Rule::Standard => tr!("Standard"),
        Rule::Renju => tr!("Renju"),
    }
}

pub fn rule_in_brief(rule: Rule) -> String {
    match rule {
        Rule::Freestyle => tr!("Five or more in a row wins"),
        Rule::Standard => tr!("Exactly five in a row wins"),
        Rule::Renju => tr!("Black has forbidden points"),
    }
}

pub fn foul(foul: Foul) -> String {
    match foul {
        Foul::DoubleThree => tr!("double three"),
        Foul::DoubleFour => tr!("double four"),
        Foul::Overline => tr!("overline"),
    }
}

pub fn unclaimed_foul(kind: Foul) -> String {
    tr!("Black played a forbidden {foul}, which was not claimed.", foul = foul(kind))
}

pub fn result(result: GameResult) -> String {
    match result.winner() {
        Some(Colour::Black) => tr!("Black won"),
        Some(Colour::White) => tr!("White won"),
        None => tr!("Drawn"),
    }
}

fn result_with_cause(stated: GameResult) -> String {
    let result = result(stated);
    match stated {
        GameResult::Won(_, Victory::Resignation) => tr!("{result}, by resignation", result),
        GameResult::Won(_, Victory::Time) => tr!("{result}, on time", result),
        GameResult::Won(_, Victory::Forfeit) => tr!("{result}, by forfeit", result),
        _ => result,
    }
}

/// Short enough to fit on a point.
pub fn foul_sign(foul: Foul) -> &'static str {
    match foul {
        Foul::DoubleThree => "3·3",
        Foul::DoubleFour => "4·4",
        Foul::Overline => "6+",
    }
}

pub fn line_kind(kind: LineKind) -> String {
    match kind {
        LineKind::OpenThree => tr!("open three"),
        LineKind::Four => tr!("four"),
        LineKind::OpenFour => tr!("open four"),
    }
}

pub fn point_kind(kind: PointKind) -> String {
    match kind {
        PointKind::DoubleThree => tr!("a double three"),
        PointKind::FourThree => tr!("a four-three"),
        PointKind::DoubleFour => tr!("a double four"),
        PointKind::OpenFour => tr!("an open four"),
        PointKind::Five => tr!("five in a row"),
    }
}

pub fn point_sign(kind: PointKind) -> String {
    match kind {
        PointKind::DoubleThree => foul_sign(Foul::DoubleThree).into(),
        PointKind::FourThree => "4·3".into(),
        PointKind::DoubleFour => foul_sign(Foul::DoubleFour).into(),
        PointKind::OpenFour => tr!("open 4"),
        PointKind::Five => tr!("five"),
    }
}

impl GameText for Gomoku {
    fn title() -> String {
        tr!("Gomoku")
    }

    fn tagline() -> String {
        tr!("Five in a row, with Renju")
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
        if let Some((number, puzzle)) = super::puzzles::find(options) {
            return super::puzzles::title(number, puzzle);
        }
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

    fn status(session: &Session<Self>) -> String {
        if let Some(foul) = session.position().unclaimed_foul() {
            return sentences(&unclaimed_foul(foul), &text::status(session));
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
            ("GN", tr!("game played" => "Game")),
            ("EV", tr!("Event")),
            ("RO", tr!("Round")),
            ("PC", tr!("Place")),
            ("DT", tr!("Date")),
            ("PB", colour(Colour::Black)),
            ("PW", colour(Colour::White)),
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
