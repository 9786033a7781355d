//! A game's whole record, and how two versions of one differ.

use pavilion_core::formats::{
    self, BadRecord, CheckedGame, Encoding, Reading, UTF_8, is_game_information,
};
use pavilion_core::gomoku::Gomoku;
use pavilion_core::tree::{GameTree, NodeId, Notes, Property, Visit};
use rusqlite::Row;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) bytes: Vec<u8>,
    pub(crate) encoding: &'static Encoding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Result,
    Rule,
    Variations,
    /// Comments, judgements and marks.
    Notes,
    /// Ratings, the place, the times and so on.
    Information,
}

impl Record {
    pub(crate) fn of_text(text: String) -> Self {
        Self { bytes: text.into(), encoding: UTF_8 }
    }

    /// The row begins with `record` and `encoding`.
    pub(crate) fn of_row(row: &Row) -> rusqlite::Result<Self> {
        let encoding = Encoding::for_label(row.get_ref(1)?.as_bytes()?).unwrap_or(UTF_8);
        Ok(Self { bytes: row.get(0)?, encoding })
    }

    pub fn game(&self) -> Result<CheckedGame, BadRecord> {
        let reading = Reading { encoding: Some(self.encoding), ..Reading::default() };
        formats::read(&self.bytes, reading)?.first_game()?.check(None)
    }
}

pub struct Comparison {
    pub changes: Vec<Change>,
    /// The later version has all the information of the earlier, and nothing else is different.
    pub only_adds_information: bool,
}

impl Comparison {
    /// `None` if either cannot be read.
    pub fn of(earlier: &Record, later: &Record) -> Option<Self> {
        let (earlier, later) = (earlier.game().ok()?, later.game().ok()?);
        let (old, new) = (earlier.tree(), later.tree());
        let same = [
            (Change::Result, earlier.record.result == later.record.result),
            (Change::Rule, earlier.record.rule == later.record.rule),
            (Change::Variations, shape(&old).eq(shape(&new))),
            (Change::Notes, notes(&old).eq(notes(&new))),
            (Change::Information, information(&old) == information(&new)),
        ];
        let changes: Vec<Change> = same.into_iter().filter(|it| !it.1).map(|it| it.0).collect();
        // A long remark was cut short.
        let is_kept = |old: &&Property| {
            let value = new.notes(NodeId::ROOT).property(&old.name).unwrap_or_default();
            let [old, new] =
                [&*old.values.concat(), value].map(|it| it.replace(char::is_whitespace, ""));
            new.starts_with(&old)
        };
        // Whatever else a file can say.
        let changes = if changes.is_empty() { vec![Change::Information] } else { changes };
        let only_adds_information =
            changes == [Change::Information] && information(&old).iter().all(is_kept);
        Some(Self { changes, only_adds_information })
    }
}

/// Without resignations, which belong to the result.
fn shape(tree: &GameTree<Gomoku>) -> impl Iterator<Item = impl PartialEq> {
    tree.walk().filter_map(|visit| match visit {
        Visit::Node(node) => tree.action(node).and_then(|it| it.point()).map(Ok),
        bracket => Some(Err(bracket)),
    })
}

fn notes(tree: &GameTree<Gomoku>) -> impl Iterator<Item = impl PartialEq> {
    let all = tree.nodes().map(|node| (tree.action(node), tree.notes(node)));
    let said =
        all.map(|(action, notes)| (action, Notes { properties: Vec::new(), ..notes.clone() }));
    said.filter(|(_, notes)| !notes.is_empty())
}

fn information(tree: &GameTree<Gomoku>) -> Vec<&Property> {
    let all = tree.notes(NodeId::ROOT).properties.iter();
    let mut all: Vec<_> =
        all.filter(|it| is_game_information(it) && !["RE", "RU"].contains(&&*it.name)).collect();
    all.sort_by_key(|property| &property.name);
    all
}
