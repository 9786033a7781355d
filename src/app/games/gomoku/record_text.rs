//! A record, and what is wrong with one, in words.

use pavilion_core::formats::{
    BadRecord, Cause, DEEPEST_NESTING, GameRecord, LARGEST_FILE, LARGEST_TREE, Remark,
};
use pavilion_core::gomoku::{Colour, SIZES};
use tr::tr;

use crate::games::duel::text::shown_name;
use crate::games::gomoku::text;

pub fn summary(game: &Result<GameRecord, BadRecord>) -> String {
    let Ok(record @ GameRecord { names, moves, set_up, .. }) = game else {
        return tr!("A game that cannot be read");
    };
    if let Some(set_up) = set_up.as_ref().filter(|_| moves.is_empty()) {
        let stones = set_up.black.len() + set_up.white.len();
        let value = tr!("A position of {n} stone" | "A position of {n} stones" % stones);
        return record
            .title()
            .iter()
            .fold(value, |value, name| tr!("{name}: {value}", name, value));
    }
    let [black, white] = shown_names(names);
    tr!("{black} – {white}, {n} move" | "{black} – {white}, {n} moves" % moves.len(), black, white)
}

/// A player without a name goes by their colour.
pub fn shown_names(names: &[String; 2]) -> [String; 2] {
    Colour::BOTH.map(|colour| match &*names[colour as usize] {
        "" => text::colour(colour),
        name => shown_name(name),
    })
}

pub fn remark(remark: &Remark) -> String {
    match remark {
        Remark::IllegalEnd(bad) => {
            tr!("The last move is illegal, and is left out. {problem}", problem = problem(bad))
        }
        Remark::UnclaimedFoul(number, foul) => {
            tr!("Move {number}: {cause}", number, cause = text::unclaimed_foul(*foul))
        }
        Remark::Unclosed => tr!("The file lacks its end mark. Every move in it is read."),
    }
}

/// The place and the cause.
pub fn problem(BadRecord { member, line, move_number, cause }: &BadRecord) -> String {
    let cause = match cause {
        Cause::TooLarge => tr!("It is larger than {size} MB.", size = LARGEST_FILE >> 20),
        Cause::NotARecord => tr!("It is not a game record, or moves such as h8 i9."),
        Cause::TooManyMoves => {
            tr!("It has more than {count} million moves.", count = LARGEST_TREE / 1_000_000)
        }
        Cause::Xml(text) => tr!("The XML is not well formed: {text}", text),
        Cause::NewerRenLib => tr!("It is from a RenLib later than 3.4."),
        Cause::EmptyLink => tr!("The link holds no moves, and Pavilion never opens links."),
        Cause::OtherRule(rule) => tr!("Pavilion does not play the rule {rule}.", rule),
        Cause::NotText => tr!("It is not text, or not in this encoding."),
        Cause::Archive(reason) => tr!("The archive cannot be unpacked: {reason}", reason),
        Cause::ProblemBook => {
            tr!("This is a book of problems. Open, in the main menu, makes a set of it.")
        }
        Cause::Json => tr!("This is JSON, not a game record."),
        Cause::NotUnderstood(text) => {
            tr!("{text} has points, but is no list of moves. Begin a remark with #.", text)
        }
        Cause::BeginsLate(number) => {
            tr!(
                "The moves begin at number {number}, so the stones before them are missing.",
                number
            )
        }
        Cause::Counts { black, white } => tr!(
            "Black has {black} stones and White {white}. Say who moves, with a line such as “White to move”.",
            black,
            white
        ),
        Cause::CutOff => tr!("The record is cut off."),
        Cause::TooDeep => {
            tr!("Variations are nested more than {depth} deep.", depth = DEEPEST_NESTING)
        }
        Cause::Syntax(text) => tr!("{text} is not valid SGF.", text),
        Cause::Go => tr!("This is a game of Go, not Gomoku."),
        Cause::OtherGame(kind) => tr!("This is game type {kind}, not Gomoku.", kind),
        Cause::Size { size } => tr!(
            "The board must be square, with {least} to {most} lines, not {size}.",
            least = SIZES.start(),
            most = SIZES.end(),
            size
        ),
        Cause::NotAMove(text) => tr!("{text} is not a move.", text),
        Cause::OffBoard(text) => tr!("{text} is off the board.", text),
        Cause::Occupied(point) => tr!("{point} is already taken.", point),
        Cause::MovesTwice(colour) => {
            tr!("{colour} moves twice in a row.", colour = text::colour(*colour))
        }
        Cause::AfterTheEnd(_) => tr!("The game had already ended."),
        Cause::LateSetUp => tr!("Stones are added or removed after play has begun."),
        Cause::SetUp(_) => tr!("The set-up stones make no position."),
    };
    let problem = match (line, move_number) {
        (Some(line), Some(number)) => {
            tr!("Line {line}, move {number}: {cause}", line, number, cause)
        }
        (Some(line), None) => tr!("Line {line}: {cause}", line, cause),
        (None, Some(number)) => tr!("Move {number}: {cause}", number, cause),
        (None, None) => cause,
    };
    member.iter().fold(problem, |value, name| tr!("{name}: {value}", name, value))
}
