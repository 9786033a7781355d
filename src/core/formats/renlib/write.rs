//! Writing a RenLib library.

use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use super::{CENTRE, HEADER_LENGTH, MAGIC, SIZE, START_PROPERTY, TITLE_END, flag, guess_encoding};
use crate::formats::{CannotWrite, Detail, Encoding, GameRecord, Written, sgf};
use crate::game::Game;
use crate::gomoku::{Action, Gomoku, Rule};
use crate::grid::Point;
use crate::tree::{GameTree, Mark, NodeId, Notes};

/// A node that is still to be written.
struct Entry<'a> {
    /// `None` if it only carries its text.
    node: Option<NodeId>,
    point: Option<Point>,
    text: &'a str,
    has_sibling: bool,
}

pub fn write(record: &GameRecord, tree: &GameTree<Gomoku>) -> Result<Written, CannotWrite> {
    if record.size != SIZE {
        return Err(CannotWrite::Size);
    }
    let (encoding, first) = (encoding_for(tree), entries_after(tree, NodeId::ROOT));
    // Version 3.0 has no node for the empty board, and no passes.
    let is_plain = matches!(&first[..], [Entry { node: Some(_), point, text: "", .. }] if byte(*point) == CENTRE)
        && tree.notes(NodeId::ROOT).comment.is_empty()
        && tree.nodes().all(|node| tree.action(node) != Some(Action::Pass));
    let mut bytes = [MAGIC, &[3, if is_plain { 0 } else { 4 }]].concat();
    bytes.resize(HEADER_LENGTH, 0xff);
    let root = Entry { node: Some(NodeId::ROOT), point: None, text: "", has_sibling: false };
    let mut waiting = if is_plain { first } else { vec![root] };
    while let Some(entry) = waiting.pop() {
        let children = entry.node.map(|node| entries_after(tree, node)).unwrap_or_default();
        entry.write(&mut bytes, tree, children.is_empty(), encoding);
        waiting.extend(children.into_iter().rev());
    }
    Ok(Written { bytes, left_out: left_out(record, tree) })
}

impl Entry<'_> {
    fn write(
        &self,
        bytes: &mut Vec<u8>,
        tree: &GameTree<Gomoku>,
        is_leaf: bool,
        encoding: &'static Encoding,
    ) {
        let notes = self.node.map_or(Notes::NONE, |node| tree.notes(node));
        let flags = [
            (flag::HAS_SIBLING, self.has_sibling),
            (flag::IS_LEAF, is_leaf),
            (flag::MARKED, notes.marks.iter().any(|mark| is_shape_on(mark, self.point))),
            (flag::COMMENT, !notes.comment.is_empty()),
            (flag::START, notes.property(START_PROPERTY).is_some()),
            (flag::NO_MOVE, self.node.is_none()),
            (flag::EXTENDED, !self.text.is_empty()),
        ];
        bytes.extend([byte(self.point), flags.iter().filter(|it| it.1).map(|it| it.0).sum()]);
        if !self.text.is_empty() {
            bytes.extend([0, 1]);
        }
        let comment = notes.comment.replacen('\n', &TITLE_END.to_string(), 1).replace('\n', "\r\n");
        for text in [&comment, self.text].into_iter().filter(|text| !text.is_empty()) {
            bytes.extend(encoding.encode(&storable(text)).0.iter());
            bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
        }
    }
}

/// The moves that follow `parent`, and then its labels that stand on none of them.
fn entries_after(tree: &GameTree<Gomoku>, parent: NodeId) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    add_moves(tree, parent, &mut entries);
    for mark in &tree.notes(parent).marks {
        let Mark::Label(point, text) = mark else { continue };
        match entries.iter_mut().find(|entry| entry.point == Some(*point)) {
            Some(entry) => entry.text = text,
            None => {
                entries.push(Entry { node: None, point: Some(*point), text, has_sibling: true })
            }
        }
    }
    if let Some(last) = entries.last_mut() {
        last.has_sibling = false;
    }
    entries
}

/// Looks past the choices of an opening, of which few can follow each other.
fn add_moves<'a>(tree: &'a GameTree<Gomoku>, parent: NodeId, entries: &mut Vec<Entry<'a>>) {
    let mut waiting: Vec<NodeId> = tree.children(parent).collect();
    waiting.reverse();
    while let Some(node) = waiting.pop() {
        match tree.action(node).filter(|&action| Gomoku::is_move(action)) {
            Some(action) => {
                entries.push(Entry {
                    node: Some(node),
                    point: action.point(),
                    text: "",
                    has_sibling: true,
                });
            }
            None => waiting.extend(tree.children(node).collect::<Vec<_>>().into_iter().rev()),
        }
    }
}

/// No code page has the sign for a character that was unreadable, and a zero would end the text.
fn storable(text: &str) -> String {
    text.replace([char::REPLACEMENT_CHARACTER, '\0'], "?")
}

fn byte(point: Option<Point>) -> u8 {
    let on_board = point.filter(|point| point.is_within(SIZE));
    on_board.map_or(0, |Point { column, row }| 16 * (SIZE - 1 - row) + column + 1)
}

fn is_shape_on(mark: &Mark, point: Option<Point>) -> bool {
    !matches!(mark, Mark::Label(..)) && point.is_some_and(|point| mark.place() == (point, None))
}

/// RenLib reads its system's code page, and the file cannot name one. This is the one that the tree
/// came in, if that still holds all its text. Otherwise it is that of the text's language, or
/// UTF-8 where that would not be read back.
fn encoding_for(tree: &GameTree<Gomoku>) -> &'static Encoding {
    let mut texts = Vec::new();
    for notes in tree.nodes().map(|node| tree.notes(node)) {
        let labels = notes.marks.iter().filter_map(|mark| match mark {
            Mark::Label(_, text) => Some(text.as_str()),
            _ => None,
        });
        texts.extend(labels.chain([&*notes.comment]).filter(|it| !it.is_ascii()).map(storable));
    }
    let encoded = |page: &'static Encoding| -> Option<Vec<_>> {
        let all = texts.iter().map(|text| page.encode(text));
        all.map(|(bytes, _, is_lossy)| (!is_lossy).then_some(bytes)).collect()
    };
    let own = sgf::stated_encoding(tree.notes(NodeId::ROOT)).filter(|&it| encoded(it).is_some());
    // GBK has kana too.
    let has_kana = texts.iter().any(|text| text.contains(|c| ('ぁ'..='ヺ').contains(&c)));
    let pages = [WINDOWS_1252, WINDOWS_1251, WINDOWS_1250, GBK, EUC_KR];
    let mut pages = has_kana.then_some(SHIFT_JIS).into_iter().chain(pages);
    own.or_else(|| {
        let (page, texts) = pages.find_map(|page| Some((page, encoded(page)?)))?;
        (guess_encoding(&texts) == page).then_some(page)
    })
    .unwrap_or(UTF_8)
}

fn left_out(record: &GameRecord, tree: &GameTree<Gomoku>) -> Vec<Detail> {
    let rule = record.rule.filter(|&rule| rule == Rule::Renju);
    let (mut all_marks, mut all_lines, mut all_properties) = (true, true, true);
    for node in tree.nodes() {
        let (notes, point) = (tree.notes(node), tree.action(node).and_then(Action::point));
        let is_kept = |mark: &Mark| matches!(mark, Mark::Label(..)) || is_shape_on(mark, point);
        all_marks &= notes.judgement.is_none() && notes.marks.iter().all(is_kept);
        all_lines &= notes.unread.is_empty();
        all_properties &= sgf::other_properties(notes).all(|name| name == START_PROPERTY);
    }
    let kept = [
        (Detail::Variations, all_lines),
        (Detail::SomeMarks, all_marks),
        (Detail::Information, all_properties),
    ];
    record.left_out(&GameRecord { rule, ..GameRecord::of_size(SIZE) }, kept)
}
