//! One SGF game whose variations each set up a position, as many books of problems are written.

use super::properties::unescape;
use super::syntax::{Cursor, Token, games, property_name};
use crate::formats::record::TreeSource;
use crate::formats::{BadRecord, GameRecord};

/// What the root passes on to each position. Its title and remark are the whole book's.
const INHERITED: [&str; 7] = ["GM", "SZ", "RU", "PL", "AB", "AW", "AE"];
/// A longer root would be copied too often.
const LONGEST_ROOT: usize = 4096;

impl GameRecord {
    /// Each variation as a game of its own, if there are several before any move and one adds stones.
    pub fn set_ups(&self) -> Option<impl Iterator<Item = Result<Self, BadRecord>>> {
        let Some(TreeSource::Sgf(text)) = &self.tree else { return None };
        let (mut cursor, mut root, mut name) = (Cursor::new(text), String::new(), String::new());
        cursor.next_token();
        loop {
            match cursor.next_token()? {
                Token::Open => break,
                Token::Name(letters) => name = property_name(letters).collect(),
                Token::Value(_) if name == "B" || name == "W" => return None,
                Token::Value(value) if INHERITED.contains(&&*name) && root.len() < LONGEST_ROOT => {
                    root += &format!("{name}[{value}]");
                }
                _ => {}
            }
        }
        let mut is_open = true;
        let variations = std::iter::from_fn(move || {
            let start = is_open.then_some(cursor)?;
            cursor.skip_variation()?;
            let variation = cursor.since(start);
            cursor.next_token();
            is_open = matches!(cursor.next_token(), Some(Token::Open));
            Some(variation)
        });
        let is_book = variations.clone().nth(1).is_some() && variations.clone().any(adds_stones);
        let game = move |variation| games(&format!("(;{root}{variation})")).next();
        is_book.then(|| variations.filter_map(game))
    }

    /// What is said before the first variation.
    pub fn root_comment(&self) -> String {
        let Some(TreeSource::Sgf(text)) = &self.tree else { return String::new() };
        let (mut cursor, mut is_comment, mut said) = (Cursor::new(text), false, Vec::new());
        cursor.next_token();
        loop {
            match cursor.next_token() {
                None | Some(Token::Open) => return said.join("\n"),
                Some(Token::Name(name)) => is_comment = ["C", "GC"].contains(&name),
                Some(Token::Value(value)) if is_comment => said.push(unescape(value)),
                Some(_) => {}
            }
        }
    }
}

fn adds_stones(variation: &str) -> bool {
    let mut cursor = Cursor::new(variation);
    let names = std::iter::from_fn(|| cursor.next_token()).filter_map(|token| match token {
        Token::Name(letters) => Some(String::from_iter(property_name(letters))),
        _ => None,
    });
    names.take_while(|name| name != "B" && name != "W").any(|name| name == "AB" || name == "AW")
}
