//! RenjuNet's database: XML with tables of rules, players and tournaments, and games that refer
//! to them. Entities that a file declares are never expanded.

use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::record::{known, read_rule};
use super::{BadRecord, Cause, GameRecord, GameResult, moves};
use crate::gomoku::{Colour, Rule};
use crate::text::excerpt;

/// A game's fields that SGF has no place for are kept as private properties, such as `RIFSWAP`.
pub const FIELD_PREFIX: &str = "RIF";
/// The fields that become the names, the event and so on.
const UNDERSTOOD: [&str; 6] = ["black", "white", "bresult", "tournament", "round", "rule"];
/// More than any game has.
const MOST_FIELDS: usize = 64;

/// RenjuNet's numbers, for a file without a table of rules.
const USUAL_RULES: [(&str, &str); 8] = [
    ("1", "RIF"),
    ("3", "Sakata"),
    ("4", "Tarannikov"),
    ("5", "Yamaguchi"),
    ("6", "Jonsson"),
    ("7", "Gomoku Pro"),
    ("24", "Soosõrv-8"),
    ("25", "Taraguchi-10"),
];

pub fn has_root(text: &str) -> bool {
    let is_root = |line: &str| line.contains("<database") || line.contains("<games>");
    text.lines().take(1000).any(is_root)
}

/// An element's attributes.
#[derive(Default)]
struct Fields(Vec<(String, String)>);

impl Fields {
    fn of(element: &BytesStart) -> Self {
        let mut attributes = element.attributes();
        let fields = attributes.with_checks(false).flatten().map(|attribute| {
            let value = attribute.normalized_value(XmlVersion::default());
            (attribute.key.0.to_owned(), value.unwrap_or(attribute.value.clone()).into_owned())
        });
        Self(fields.collect())
    }

    fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(own, _)| own == name).map_or("", |(_, value)| value)
    }
}

/// Every element that is no game, by its name and ID.
struct Tables {
    rows: HashMap<(String, String), Fields>,
    missing: Fields,
}

impl Tables {
    /// Reads as far as the XML is sound. The games' reader reports what is not.
    fn read(text: &str) -> Self {
        let (mut reader, mut rows) = (Reader::from_str(text), HashMap::new());
        loop {
            match reader.read_event() {
                Ok(Event::Start(element) | Event::Empty(element)) => {
                    let name = element.name().0;
                    if ["rule", "player", "tournament", "city", "country"].contains(&name) {
                        let fields = Fields::of(&element);
                        rows.insert((name.to_owned(), fields.get("id").to_owned()), fields);
                    }
                }
                Ok(Event::Eof) | Err(_) => return Self { rows, missing: Fields::default() },
                Ok(_) => {}
            }
        }
    }

    fn row(&self, table: &str, id: &str) -> &Fields {
        self.rows.get(&(table.to_owned(), id.to_owned())).unwrap_or(&self.missing)
    }

    fn name(&self, player: &str) -> String {
        let player = self.row("player", player);
        let native = known(player.get("native_name")).map(|name| format!("({name})"));
        let (name, surname) = (player.get("name"), player.get("surname"));
        known(&format!("{name} {surname} {}", native.unwrap_or_default())).unwrap_or_default()
    }

    fn rule_name<'a>(&'a self, id: &str) -> &'a str {
        let usual = USUAL_RULES.into_iter().find(|(own, _)| *own == id).unwrap_or_default().1;
        Some(self.row("rule", id).get("name")).filter(|name| !name.is_empty()).unwrap_or(usual)
    }

    fn game(
        &self,
        game: &Fields,
        [moves, comment]: [String; 2],
        line: usize,
    ) -> Result<GameRecord, BadRecord> {
        let mut record = match moves.trim() {
            "" => GameRecord::default(),
            moves => moves::read(moves.lines().map(|text| (text, line)))?,
        };
        let (event, rule) =
            (self.row("tournament", game.get("tournament")), self.rule_name(game.get("rule")));
        let category = self.row("rule", game.get("rule")).get("category");
        let named = match category {
            "1" | "2" => None,
            _ => read_rule(rule).map_err(|cause| cause.on_line(line))?,
        };
        // Its Gomoku is the game of exactly five, and whatever else it lists is a kind of Renju.
        let is_gomoku = ["gomoku", "swap", "pro"].iter().any(|it| rule.to_lowercase().contains(it));
        record.rule = match named {
            _ if category == "1" => Some(Rule::Renju),
            _ if category == "2" => Some(Rule::Standard),
            Some(Rule::Renju) => named,
            _ if is_gomoku => Some(Rule::Standard),
            _ => (!rule.is_empty()).then_some(Rule::Renju),
        };
        record.size = 15;
        record.names = ["black", "white"].map(|colour| self.name(game.get(colour)));
        record.date = date(event);
        record.result = match game.get("bresult") {
            "1" | "1.0" => Some(GameResult::won_by(Colour::Black)),
            "0" | "0.0" => Some(GameResult::won_by(Colour::White)),
            "0.5" => Some(GameResult::Draw),
            _ => None,
        };
        record.inform("EV", event.get("name"));
        record.inform("RO", game.get("round"));
        record.inform("PC", self.row("city", event.get("city")).get("name"));
        record.inform("ON", rule);
        record.keep("GC", &comment);
        for (colour, team) in [("black", "BT"), ("white", "WT")] {
            let country = self.row("player", game.get(colour)).get("country");
            record.inform(team, self.row("country", country).get("name"));
        }
        for (name, value) in game.0.iter().take(MOST_FIELDS) {
            if !UNDERSTOOD.contains(&&**name) {
                let letters = name.replace(|c: char| !c.is_ascii_alphanumeric(), "");
                record.keep(format!("{FIELD_PREFIX}{}", letters.to_ascii_uppercase()), value);
            }
        }
        Ok(record)
    }
}

/// A tournament's start, or else its end, or else its year and month, as far as they are not zeros.
fn date(event: &Fields) -> Option<String> {
    let month = format!("{}-{:0>2}", event.get("year"), event.get("month"));
    [event.get("start"), event.get("end"), &month].into_iter().find_map(|date| {
        let parts = date.split('-').take_while(|part| !part.trim().trim_matches('0').is_empty());
        known(&parts.collect::<Vec<_>>().join("-"))
    })
}

struct Games<'a> {
    text: &'a str,
    tables: Tables,
    /// `None` once the XML has ended or broken.
    reader: Option<Reader<&'a [u8]>>,
    open_elements: usize,
    /// A game that opened before the last one had closed, with its line.
    next: Option<(Fields, usize)>,
    /// How far the lines have been counted, and the line there.
    counted: (usize, usize),
}

pub fn games(text: &str) -> impl Iterator<Item = Result<GameRecord, BadRecord>> {
    let (tables, reader) = (Tables::read(text), Some(Reader::from_str(text)));
    let mut games = Games { text, tables, reader, open_elements: 0, next: None, counted: (0, 1) };
    std::iter::from_fn(move || games.next_game().transpose())
}

impl<'a> Games<'a> {
    fn next_game(&mut self) -> Result<Option<GameRecord>, BadRecord> {
        // The game that is open with its line, the text of its two parts, and which of them is open.
        let (mut game, mut texts, mut part) =
            (self.next.take(), [String::new(), String::new()], None::<usize>);
        while let Some(event) = self.next_event()? {
            let text = match event {
                Event::Empty(element) if element.name().0 == "game" => {
                    return self
                        .tables
                        .game(&Fields::of(&element), texts, self.counted.1)
                        .map(Some);
                }
                Event::Start(element) if element.name().0 == "game" => {
                    if let Some((_, line)) = game.replace((Fields::of(&element), self.counted.1)) {
                        self.next = game;
                        return Err(Cause::CutOff.on_line(line));
                    }
                    continue;
                }
                Event::Start(element) if game.is_some() => {
                    part = ["move", "info"].iter().position(|name| *name == element.name().0);
                    continue;
                }
                Event::End(element) => match game.take_if(|_| element.name().0 == "game") {
                    Some((fields, line)) => {
                        return self.tables.game(&fields, texts, line).map(Some);
                    }
                    None => {
                        part = None;
                        continue;
                    }
                },
                Event::Text(text) => text.into_inner(),
                Event::CData(text) => text.into_inner(),
                Event::GeneralRef(name) => {
                    let written = format!("&{};", &*name);
                    quick_xml::escape::unescape(&written)
                        .map_or(written.clone(), String::from)
                        .into()
                }
                _ => continue,
            };
            if let Some(part) = part {
                texts[part] += &text;
            }
        }
        Ok(None)
    }

    fn next_event(&mut self) -> Result<Option<Event<'a>>, BadRecord> {
        let Some(mut reader) = self.reader.take() else { return Ok(None) };
        let (event, (start, line)) = (reader.read_event(), self.counted);
        let end = (reader.buffer_position() as usize).clamp(start, self.text.len());
        let breaks = self.text.as_bytes()[start..end].iter().filter(|&&byte| byte == b'\n');
        self.counted = (end, line + breaks.count());
        match &event {
            Ok(Event::Eof) if self.open_elements == 0 => return Ok(None),
            Ok(Event::Eof) | Err(quick_xml::Error::Syntax(_)) if end == self.text.len() => {
                return Err(Cause::CutOff.on_line(line));
            }
            Ok(Event::Eof) => return Ok(None),
            Ok(Event::Start(_)) => self.open_elements += 1,
            Ok(Event::End(_)) => self.open_elements = self.open_elements.saturating_sub(1),
            _ => {}
        }
        let event = event.map_err(|error| Cause::Xml(excerpt(&error.to_string())).on_line(line))?;
        self.reader = Some(reader);
        Ok(Some(event))
    }
}
