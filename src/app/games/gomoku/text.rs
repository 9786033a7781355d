//! The terms of Gomoku and Renju.

use pavilion_core::formats::{GameResult, Victory};
use pavilion_core::gomoku::{Colour, Foul, LineKind, PointKind, Rule};
use tr::tr;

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

pub fn result_with_cause(stated: GameResult) -> String {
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
