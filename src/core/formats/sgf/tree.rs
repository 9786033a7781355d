//! Reads all of one SGF game, whose main line is already known to be sound, into a tree.

use super::notes;
use super::properties::{CHOICES, OLD_PASS, OPENING, choice, point, upright};
use super::syntax::{Cursor, Token, property_name};
use crate::formats::GameRecord;
use crate::gomoku::{Action, Colour, Gomoku, Opening};
use crate::tree::{GameTree, NodeId, NotesPool};

/// They describe the file or the start position, and are written afresh.
const REWRITTEN: [&str; 6] = ["GM", "FF", "CA", "AP", "SZ", "PL"];

/// How far a line has got.
#[derive(Clone, Copy)]
struct Place {
    node: NodeId,
    to_move: Colour,
    moves: usize,
}

struct Reader<'a> {
    tree: &'a mut GameTree<Gomoku>,
    size: u8,
    /// Without one, the properties of an opening are kept like any unknown ones.
    has_opening: bool,
    /// Those of the node that is being read.
    choices: Vec<Action>,
    /// How many of the main line's moves are played. Passes after the end are not.
    main_moves: usize,
    on_main_line: bool,
    place: Place,
    /// Properties that wait for the move that they belong to.
    properties: Vec<(String, &'a str)>,
    pool: NotesPool,
}

pub fn read_tree(text: &str, record: &GameRecord, main_moves: usize, tree: &mut GameTree<Gomoku>) {
    let place = Place { node: NodeId::ROOT, to_move: record.first_to_move(), moves: 0 };
    let (size, properties) = (record.size, Vec::new());
    let (has_opening, choices) = (record.opening != Opening::Free, Vec::new());
    let mut reader = Reader {
        tree,
        size,
        has_opening,
        choices,
        main_moves,
        on_main_line: true,
        place,
        properties,
        pool: NotesPool::default(),
    };
    let (mut cursor, mut forks) = (Cursor::new(text), Vec::<Place>::new());
    loop {
        let start = cursor;
        match cursor.next_token() {
            None => return,
            Some(Token::Open) => {
                reader.attach_properties();
                forks.push(reader.place);
            }
            Some(Token::Close) => {
                reader.attach_properties();
                reader.place = forks.pop().unwrap_or(reader.place);
                reader.on_main_line = false;
            }
            Some(Token::Stray) => {}
            Some(token) => {
                // The first node of a variation may lack its semicolon.
                let lacks_start = !matches!(token, Token::Node);
                if lacks_start {
                    cursor = start;
                }
                if reader.read_node(&mut cursor).is_none() {
                    cursor = start;
                    if cursor.skip_variation().is_none() {
                        return;
                    }
                    reader.keep_unread(cursor.since(start));
                }
                // A remark before a variation's first move belongs to that move.
                if forks.len() < 2 || forks.last().is_some_and(|it| it.node != reader.place.node) {
                    reader.attach_properties();
                }
            }
        }
    }
}

impl<'a> Reader<'a> {
    /// Reads to the end of a node. If the tree cannot hold it, nothing is changed.
    fn read_node(&mut self, cursor: &mut Cursor<'a>) -> Option<()> {
        let (mut name, mut moves, waiting) = (String::new(), Vec::new(), self.properties.len());
        self.choices.clear();
        let is_sound = loop {
            let before = *cursor;
            match cursor.next_token() {
                Some(Token::Name(letters)) => {
                    name.clear();
                    name.extend(property_name(letters));
                }
                Some(Token::Value(value))
                    if self.read_value(&name, value, &mut moves).is_some() => {}
                Some(Token::Value(_) | Token::Stray) => break false,
                _ => {
                    *cursor = before;
                    break true;
                }
            }
        };
        if !is_sound {
            self.properties.truncate(waiting);
            return None;
        }
        for &choice in &self.choices {
            self.place.node = self.tree.add(self.place.node, choice);
        }
        for (colour, action) in moves {
            let Place { node, moves, .. } = self.place;
            let node = self.tree.add(node, action);
            self.place = Place { node, to_move: colour.other(), moves: moves + 1 };
        }
        Some(())
    }

    fn read_value(
        &mut self,
        name: &str,
        value: &'a str,
        moves: &mut Vec<(Colour, Action)>,
    ) -> Option<()> {
        let is_start = self.on_main_line && self.place.moves == 0;
        let colour = match name {
            "B" => Colour::Black,
            "W" => Colour::White,
            "AB" | "AW" | "AE" => return (is_start || value.trim().is_empty()).then_some(()),
            "" => return None,
            OPENING if self.has_opening => return Some(()),
            CHOICES if self.has_opening && value.trim().is_empty() => return Some(()),
            CHOICES if self.has_opening => return choice(value).map(|it| self.choices.push(it)),
            _ if is_start && REWRITTEN.contains(&name) => return Some(()),
            _ => {
                self.properties.push((name.to_owned(), value));
                return Some(());
            }
        };
        let played = (colour, self.action(value.trim())?);
        let is_past_end = self.on_main_line && self.place.moves + moves.len() >= self.main_moves;
        // Some programs write a node's move twice.
        if !is_past_end && moves.last() != Some(&played) {
            let to_move = moves.last().map_or(self.place.to_move, |(last, _)| last.other());
            moves.push(Some(played).filter(|_| colour == to_move)?);
        }
        Some(())
    }

    fn action(&self, word: &str) -> Option<Action> {
        match point(word) {
            Some(OLD_PASS) if !OLD_PASS.is_within(self.size) => Some(Action::Pass),
            Some(point) => upright(point, self.size).ok().map(Action::Place),
            None => (word.is_empty() || word.eq_ignore_ascii_case("pass")).then_some(Action::Pass),
        }
    }

    fn attach_properties(&mut self) {
        if !self.properties.is_empty() {
            let mut notes = self.tree.take_notes(self.place.node);
            for (name, value) in self.properties.drain(..) {
                notes::add(&mut notes, &name, value, self.size);
            }
            self.tree.set_notes(self.place.node, notes);
            self.tree.share_notes(self.place.node, &mut self.pool);
        }
    }

    fn keep_unread(&mut self, text: &str) {
        let mut notes = self.tree.take_notes(self.place.node);
        notes.unread.push(text.trim().to_owned());
        self.tree.set_notes(self.place.node, notes);
    }
}
