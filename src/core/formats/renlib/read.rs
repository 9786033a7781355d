//! Reading a RenLib library.

use super::{CENTRE, HEADER_LENGTH, MAGIC, SIZE, START_PROPERTY, TITLE_END, flag, guess_encoding};
use crate::formats::record::TreeSource;
use crate::formats::{BadRecord, Cause, Encoding, GameRecord, LARGEST_TREE};
use crate::gomoku::{Action, Gomoku};
use crate::grid::Point;
use crate::tree::{GameTree, Mark, NodeId, NotesPool, Property};

const NEWEST_VERSION: [u8; 2] = [3, 4];

struct Node<'a> {
    /// `None` for a pass.
    point: Option<Point>,
    flags: u8,
    comment: &'a [u8],
    board_text: &'a [u8],
}

impl Node<'_> {
    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// A pass at the very start stands for the empty board.
    fn is_move(&self, index: usize) -> bool {
        !self.has(flag::NO_MOVE) && (index > 0 || self.point.is_some())
    }
}

pub fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub fn read(bytes: &[u8], named: Option<&'static Encoding>) -> Result<GameRecord, BadRecord> {
    let header = bytes.get(..HEADER_LENGTH).ok_or(Cause::CutOff)?;
    if header[MAGIC.len()..][..2] > NEWEST_VERSION[..] {
        return Err(Cause::NewerRenLib.into());
    }
    check(bytes, named)
}

/// The oldest libraries have no header, and begin with h8. Only one that ends exactly is taken.
pub fn read_headless(bytes: &[u8], named: Option<&'static Encoding>) -> Option<GameRecord> {
    let record = check(Some(bytes).filter(|bytes| bytes.first() == Some(&CENTRE))?, named).ok()?;
    let whole = TreeSource::RenLib { bytes: bytes.into(), is_unclosed: false };
    (record.tree == Some(whole)).then_some(record)
}

fn nodes_of(file: &[u8]) -> &[u8] {
    file.get(if has_header(file) { HEADER_LENGTH } else { 0 }..).unwrap_or_default()
}

/// Walks the whole tree, and gives its first line.
fn check(file: &[u8], named: Option<&'static Encoding>) -> Result<GameRecord, BadRecord> {
    let (mut record, mut rest, mut texts) = (GameRecord::of_size(SIZE), nodes_of(file), Vec::new());
    let (mut open_forks, mut on_first_line, mut is_unclosed) = (0usize, true, false);
    let mut index = 0;
    while !rest.is_empty() {
        if index > LARGEST_TREE {
            return Err(Cause::TooManyMoves.into());
        }
        let node = next_node(&mut rest)?;
        let comment = if node.has(flag::OLD_COMMENT) { &[][..] } else { node.comment };
        texts.extend([comment, node.board_text].into_iter().filter(|text| !text.is_ascii()));
        if on_first_line && node.is_move(index) {
            record.push_in_turn(node.point, 0)?;
        }
        index += 1;
        open_forks += usize::from(node.has(flag::HAS_SIBLING));
        is_unclosed = !node.has(flag::IS_LEAF) || open_forks > 0;
        if node.has(flag::IS_LEAF) {
            on_first_line &= node.has(flag::NO_MOVE) && node.has(flag::HAS_SIBLING);
            let Some(fewer) = open_forks.checked_sub(1) else { break };
            open_forks = fewer;
        }
    }
    record.encoding = (!texts.is_empty()).then(|| named.unwrap_or_else(|| guess_encoding(&texts)));
    let bytes = file[..file.len() - rest.len()].into();
    record.tree = Some(TreeSource::RenLib { bytes, is_unclosed });
    Ok(record)
}

pub fn sample(file: &[u8], encoding: &'static Encoding) -> Option<String> {
    const LETTERS: usize = 12;
    let mut rest = nodes_of(file);
    let nodes =
        std::iter::from_fn(|| next_node(&mut rest).ok()).filter(|it| !it.has(flag::OLD_COMMENT));
    let text = nodes.flat_map(|it| [it.comment, it.board_text]).find(|text| !text.is_ascii())?;
    let text = encoding.decode_without_bom_handling(text).0;
    Some(
        text.chars()
            .skip_while(char::is_ascii)
            .take_while(|it| !it.is_control())
            .take(LETTERS)
            .collect(),
    )
}

/// `file` has been checked.
pub fn read_tree(file: &[u8], encoding: &'static Encoding, tree: &mut GameTree<Gomoku>) {
    let (mut nodes, mut parent, mut forks) = (nodes_of(file), NodeId::ROOT, Vec::new());
    let mut pool = NotesPool::default();
    for (index, node) in std::iter::from_fn(|| next_node(&mut nodes).ok()).enumerate() {
        let action = node.point.map_or(Action::Pass, Action::Place);
        let own = if node.is_move(index) { tree.add(parent, action) } else { parent };
        annotate(tree, [parent, own], &node, encoding);
        if node.has(flag::HAS_SIBLING) {
            forks.push(parent);
        } else {
            tree.share_notes(parent, &mut pool);
        }
        if node.has(flag::IS_LEAF) && own != parent {
            tree.share_notes(own, &mut pool);
        }
        parent = if node.has(flag::IS_LEAF) { forks.pop().unwrap_or(NodeId::ROOT) } else { own };
    }
}

fn annotate(
    tree: &mut GameTree<Gomoku>,
    [parent, own]: [NodeId; 2],
    node: &Node,
    encoding: &'static Encoding,
) {
    let decode = |bytes| encoding.decode_without_bom_handling(bytes).0;
    // RenLib shows a move's text on its point while the move is still to be made.
    if let Some(point) = node.point.filter(|_| !node.board_text.is_empty()) {
        let mut notes = tree.take_notes(parent);
        if notes.marks.len() <= usize::from(SIZE).pow(2) {
            notes.marks.reserve_exact(1);
            notes.marks.push(Mark::Label(point, decode(node.board_text).into()));
        }
        tree.set_notes(parent, notes);
    }
    if node.comment.is_empty() && !node.has(flag::MARKED | flag::START) {
        return;
    }
    let mut notes = tree.take_notes(own);
    let comment = if node.has(flag::OLD_COMMENT) {
        node.comment.iter().map(|&byte| old_character(byte)).collect()
    } else {
        decode(node.comment)
    };
    let comment = comment.replace("\r\n", "\n").replace(TITLE_END, "\n").replace('\0', "");
    if !notes.comment.is_empty() && !comment.is_empty() {
        notes.comment += "\n\n";
    }
    notes.comment += comment.trim_matches('\n');
    let mark = node.point.filter(|_| node.has(flag::MARKED)).map(Mark::Triangle);
    notes.marks.extend(mark.filter(|mark| !notes.marks.contains(mark)));
    if node.has(flag::START) && notes.property(START_PROPERTY).is_none() {
        notes
            .properties
            .push(Property { name: START_PROPERTY.into(), values: vec![String::new()] });
    }
    tree.set_notes(own, notes);
}

/// Old comments are in Swedish 7-bit text.
fn old_character(byte: u8) -> char {
    let plain = char::from(byte & 0x7f);
    "}{|][\\".chars().zip("åäöÅÄÖ".chars()).find(|it| it.0 == plain).map_or(plain, |it| it.1)
}

fn next_node<'a>(rest: &mut &'a [u8]) -> Result<Node<'a>, Cause> {
    let [byte, flags] = next_pair(rest)?;
    let point = match (byte % 16, byte / 16) {
        (0, 0) => None,
        (column @ 1.., row @ ..SIZE) => Some(Point::new(column - 1, SIZE - 1 - row)),
        _ => return Err(Cause::OffBoard(format!("'0x{byte:02x}'"))),
    };
    let mut node = Node { point, flags, comment: &[], board_text: &[] };
    let has_text = node.has(flag::EXTENDED) && next_pair(rest)?[1] & 1 != 0;
    if node.has(flag::OLD_COMMENT) {
        node.comment = pairs_until(rest, |pair| !pair.is_ascii())?;
    } else if node.has(flag::COMMENT) {
        node.comment = next_string(rest)?;
    }
    if has_text {
        node.board_text = next_string(rest)?;
    }
    Ok(node)
}

fn next_pair(rest: &mut &[u8]) -> Result<[u8; 2], Cause> {
    let pair;
    (pair, *rest) = rest.split_first_chunk().ok_or(Cause::CutOff)?;
    Ok(*pair)
}

fn next_string<'a>(rest: &mut &'a [u8]) -> Result<&'a [u8], Cause> {
    let padded = pairs_until(rest, |pair| pair.contains(&0))?;
    Ok(padded.split(|&byte| byte == 0).next().unwrap_or_default())
}

/// Takes pairs of bytes, with the one that `is_last`.
fn pairs_until<'a>(rest: &mut &'a [u8], is_last: fn(&[u8]) -> bool) -> Result<&'a [u8], Cause> {
    let (count, taken) = (rest.chunks_exact(2).position(is_last).ok_or(Cause::CutOff)? + 1, *rest);
    *rest = &taken[2 * count..];
    Ok(&taken[..2 * count])
}
