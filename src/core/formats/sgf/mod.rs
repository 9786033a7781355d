//! The Smart Game Format. `aa` is the top left point.

mod go;
mod properties;
mod syntax;

use super::record::rule_name;
use super::{GameRecord, GameResult, Victory};
use crate::gomoku::Colour;
use crate::grid::Point;

pub use syntax::{find_game, games};

const MOVES_PER_LINE: usize = 10;

pub fn write(record: &GameRecord) -> String {
    let size = record.size;
    let mut text =
        format!("(;GM[4]FF[4]CA[UTF-8]AP[Pavilion:{}]SZ[{size}]", env!("CARGO_PKG_VERSION"));
    let information = [
        ("RU", record.rule.map_or("", rule_name)),
        ("PB", &record.names[0]),
        ("PW", &record.names[1]),
        ("DT", record.date.as_deref().unwrap_or_default()),
        ("RE", &record.result.map(result).unwrap_or_default()),
    ];
    for (name, value) in information.into_iter().filter(|(_, value)| !value.is_empty()) {
        text += &format!("{name}[{}]", value.replace('\\', r"\\").replace(']', r"\]"));
    }
    if let Some(set_up) = &record.set_up {
        for (name, points) in [("AB", &set_up.black), ("AW", &set_up.white)] {
            text += if points.is_empty() { "" } else { name };
            text.extend(points.iter().map(|&point| format!("[{}]", letters(point, size))));
        }
        text += &format!("PL[{}]", initial(set_up.to_move));
    }
    for line in record.moves.chunks(MOVES_PER_LINE) {
        text += "\n";
        text.extend(line.iter().map(|played| {
            let point = played.point.map(|point| letters(point, size)).unwrap_or_default();
            format!(";{}[{point}]", initial(played.colour))
        }));
    }
    text + ")\n"
}

fn letters(point: Point, size: u8) -> String {
    let from_top = size.saturating_sub(1).saturating_sub(point.row);
    [point.column, from_top].map(|index| char::from(b'a'.saturating_add(index))).iter().collect()
}

fn initial(colour: Colour) -> char {
    match colour {
        Colour::Black => 'B',
        Colour::White => 'W',
    }
}

fn result(result: GameResult) -> String {
    let GameResult::Won(colour, victory) = result else {
        return "0".to_owned();
    };
    let how = match victory {
        Victory::Plain => "",
        Victory::Resignation => "R",
        Victory::Time => "T",
        Victory::Forfeit => "F",
    };
    format!("{}+{how}", initial(colour))
}
