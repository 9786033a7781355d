//! Writes a tree as SGF.

use super::notes::{ENCODING, HEADER, JUDGEMENTS, stated, stated_result};
use super::properties::{CHOICES, OPENING};
use super::syntax::Cursor;
use crate::formats::record::{read_rule, rule_name};
use crate::formats::{GameRecord, GameResult, Victory};
use crate::game::Game;
use crate::gomoku::{Action, Colour, Gomoku, Opening};
use crate::grid::Point;
use crate::tree::{GameTree, Mark, NodeId, Notes, Property, Visit};

/// How every game begins. It says nothing of the game.
pub const PREAMBLE: &str =
    concat!("(;GM[4]FF[4]CA[UTF-8]AP[Pavilion:", env!("CARGO_PKG_VERSION"), "]");
const MOVES_PER_LINE: usize = 10;
/// On a larger board `tt` is a point, and a pass is left empty.
const LARGEST_WITH_TT: u8 = 19;

/// The record's rule, names, date, result and other information, as the notes of a tree's root.
pub fn information(record: &GameRecord) -> Notes {
    let values = [
        record.rule.map_or("", rule_name),
        &record.names[0],
        &record.names[1],
        record.date.as_deref().unwrap_or_default(),
        &record.result.map(result).unwrap_or_default(),
    ];
    let stated = HEADER.into_iter().zip(values).filter(|(_, value)| !value.is_empty());
    let stated = stated.chain(record.information.iter().map(|(name, value)| (&**name, &**value)));
    let property = |(name, value): (&str, &str)| Property {
        name: name.to_owned(),
        values: vec![escape(value)],
    };
    Notes { properties: stated.map(property).collect(), ..Notes::default() }
}

pub fn write(record: &GameRecord, tree: &GameTree<Gomoku>) -> String {
    let (text, choices) = (String::new(), Vec::new());
    let mut writer = Writer { text, size: record.size, on_line: MOVES_PER_LINE, choices };
    writer.header(record, tree.notes(NodeId::ROOT));
    // The colour to move and the unwritten choices at each fork that is open.
    let (mut to_move, mut forks) = (record.first_to_move(), Vec::new());
    // The notes of each node whose continuation has been put in brackets, by level. Their unread
    // variations stand after it.
    let mut postponed: Vec<Vec<&Notes>> = vec![Vec::new()];
    let is_recorded =
        |&node: &NodeId| tree.action(node).is_some_and(|it| Gomoku::is_move(it) || it.is_choice());
    let recorded = record.moves.len() + record.choices.count();
    let past_the_end = tree.main_line(NodeId::ROOT).filter(is_recorded).nth(recorded);
    let end = past_the_end.and_then(|node| tree.parent(node));
    for visit in tree.walk().chain([Visit::Close]) {
        match visit {
            Visit::Open => {
                writer.text += "\n(";
                writer.on_line = 0;
                forks.push((to_move, writer.choices.clone()));
                postponed.push(Vec::new());
            }
            Visit::Close => {
                postponed.pop().iter().flatten().rev().for_each(|notes| writer.unread(notes));
                writer.text += ")";
                if let Some(fork) = forks.pop() {
                    (to_move, writer.choices) = fork;
                }
            }
            Visit::Node(node) => {
                let (notes, is_end) = (tree.notes(node), end == Some(node));
                if let Some(action) = tree.action(node) {
                    writer.choices.extend(Some(action).filter(|it| it.is_choice()));
                    // A choice goes with the next move, so that other programs see no empty nodes.
                    let can_wait = match tree.children(node).take(2).count() {
                        0 => false,
                        1 => true,
                        _ => !writer.text.ends_with('('),
                    };
                    if !(action.is_choice() && can_wait && notes.is_empty_but_for_time() && !is_end)
                    {
                        writer.node(action, &mut to_move, notes);
                    }
                }
                if let Some(postponed) =
                    postponed.last_mut().filter(|_| is_end || !notes.unread.is_empty())
                {
                    // An empty first variation keeps what was only tried from being read as played.
                    writer.text += if is_end { "(;)" } else { "" };
                    writer.text += "(";
                    if tree.children(node).count() != 1 {
                        writer.text += ";";
                    }
                    postponed.push(notes);
                }
            }
        }
    }
    writer.text + "\n"
}

struct Writer {
    text: String,
    size: u8,
    /// The moves on the present line of text.
    on_line: usize,
    /// The choices of the opening that wait for the next node.
    choices: Vec<Action>,
}

impl Writer {
    fn header(&mut self, record: &GameRecord, notes: &Notes) {
        let size = self.size;
        self.text += &format!("{PREAMBLE}SZ[{size}]");
        let winner = |result: Option<GameResult>| result.map(GameResult::winner);
        // Another choice in the opening may have given each player the other colour.
        let has_swapped = record.opening.has_swaps()
            && record.names[0] != record.names[1]
            && ["PW", "PB"].map(|name| stated(notes, name).unwrap_or_default()) == record.names;
        // What the file said stays in its own words, unless the game has since become another.
        let still_holds = |name: &str, value: &str| match name {
            "RU" => record.rule.is_none() || read_rule(value) == Ok(record.rule),
            // Most programs would read `B+Draw` as a win.
            "RE" if record.result == Some(GameResult::Draw) && value.contains('+') => false,
            "RE" => winner(stated_result(notes)) == winner(record.result),
            "PB" | "PW" => !has_swapped,
            _ => true,
        };
        let own = information(record);
        for name in HEADER {
            let kept = notes.property(name).filter(|value| still_holds(name, value));
            self.property(name, kept.or(own.property(name)).map(sealed));
        }
        if record.opening != Opening::Free {
            self.property(OPENING, [record.opening.key().to_owned()]);
        }
        if let Some(set_up) = &record.set_up {
            for (name, points) in [("AB", &set_up.black), ("AW", &set_up.white)] {
                self.property(name, points.iter().map(|&point| letters(point, size)));
            }
            self.property("PL", [initial(set_up.to_move).to_owned()]);
        }
        self.notes(notes, &[&HEADER[..], &[ENCODING]].concat());
    }

    fn node(&mut self, action: Action, to_move: &mut Colour, notes: &Notes) {
        let played = match action {
            Action::Place(point) => Some(letters(point, self.size)),
            Action::Pass => Some(if self.size <= LARGEST_WITH_TT { "tt" } else { "" }.to_owned()),
            // SGF has no such moves. A node stands for one only where it is needed.
            _ if notes.is_empty_but_for_time()
                && self.choices.is_empty()
                && !self.text.ends_with('(') =>
            {
                return;
            }
            _ => None,
        };
        if self.on_line == MOVES_PER_LINE {
            self.text += "\n";
            self.on_line = 0;
        }
        self.text += ";";
        let time = notes.time_left_ms.filter(|_| played.is_some());
        if played.is_some() {
            self.property(initial(*to_move), played);
            let seconds = time.map(|left| (left as f64 / 1000.0).to_string());
            self.property(&format!("{}L", initial(*to_move)), seconds);
            *to_move = to_move.other();
            self.on_line += 1;
        }
        let choices = std::mem::take(&mut self.choices);
        self.property(CHOICES, choices.iter().map(Action::to_string));
        if !notes.is_empty() {
            self.notes(notes, if time.is_some() { &["BL", "WL"] } else { &[] });
        }
    }

    fn notes(&mut self, notes: &Notes, except: &[&str]) {
        let size = self.size;
        if let Some((_, name, value)) = JUDGEMENTS.iter().find(|it| Some(it.0) == notes.judgement) {
            self.property(name, [value.to_string()]);
        }
        self.property("C", (!notes.comment.is_empty()).then(|| escape(&notes.comment)));
        let written = |mark: &Mark| match mark {
            Mark::Label(at, text) => {
                ("LB", format!("{}:{}", letters(*at, size), escape(text).replace(':', r"\:")))
            }
            Mark::Triangle(at) => ("TR", letters(*at, size)),
            Mark::Circle(at) => ("CR", letters(*at, size)),
            Mark::Square(at) => ("SQ", letters(*at, size)),
            Mark::Cross(at) => ("MA", letters(*at, size)),
            Mark::Arrow(from, to) => {
                ("AR", format!("{}:{}", letters(*from, size), letters(*to, size)))
            }
        };
        let marks = notes.marks.iter().map(written);
        let kept =
            notes.properties.iter().filter(|it| is_name(&it.name) && !except.contains(&&*it.name));
        let kept = kept.flat_map(|it| it.values.iter().map(|value| (&*it.name, sealed(value))));
        let mut values: Vec<(&str, String)> = marks.chain(kept).collect();
        // A node has each property once.
        values.sort_by_key(|&(name, _)| name);
        for same in values.chunk_by(|a, b| a.0 == b.0) {
            self.property(same[0].0, same.iter().map(|(_, value)| value.clone()));
        }
    }

    fn unread(&mut self, notes: &Notes) {
        self.text += ")";
        for variation in notes.unread.iter().map(|text| format!("{text})")) {
            // A save may have been edited, so only what stays within its brackets is written.
            let mut cursor = Cursor::new(&variation);
            let start = cursor;
            if cursor.skip_variation().is_some() {
                self.text += &format!("\n({})", cursor.since(start));
            }
        }
    }

    /// Writes nothing if there are no values.
    fn property(&mut self, name: &str, values: impl IntoIterator<Item = String>) {
        for (index, value) in values.into_iter().enumerate() {
            self.text.extend([if index == 0 { name } else { "" }, "[", &value, "]"]);
        }
    }
}

fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric())
}

fn escape(text: &str) -> String {
    text.replace('\\', r"\\").replace(']', r"\]")
}

/// A value that has its escapes already, with any that are missing added.
fn sealed(value: &str) -> String {
    let (mut text, mut characters) = (String::new(), value.chars());
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(['\\', characters.next().unwrap_or('\\')]),
            ']' => text += r"\]",
            _ => text.push(character),
        }
    }
    text
}

fn letters(point: Point, size: u8) -> String {
    let from_top = size.saturating_sub(1).saturating_sub(point.row);
    [point.column, from_top].map(|index| char::from(b'a' + index.min(25))).iter().collect()
}

fn initial(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "B",
        Colour::White => "W",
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
