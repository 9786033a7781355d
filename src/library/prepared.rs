//! A game made ready for the tables.

use std::collections::HashSet;
use std::path::Path;

use pavilion_core::formats::CheckedGame;
use pavilion_core::game::Game;
use pavilion_core::gomoku::{Gomoku, Pattern, Position, Rule};
use pavilion_core::hash::{Fingerprint, hash_bytes};
use pavilion_core::session::GameId;
use pavilion_core::symmetry::Hashes;
use pavilion_core::tree::{GameTree, NodeId};

use crate::Record;
use crate::index::{Entry, Part, result_code, walk};

pub struct Prepared {
    /// Black, White, the event and the date.
    pub texts: [String; 4],
    pub rule: Option<Rule>,
    pub opening: Option<Pattern>,
    pub result: u8,
    pub moves: u32,
    pub is_book: bool,
    /// Their `game` is filled in when they are stored.
    pub entries: Vec<Entry>,
    pub record: Record,
    pub is_abridged: bool,
    /// Own games have none, and so are never taken for imported ones.
    pub keys: Option<Keys>,
}

#[derive(Clone, Copy)]
pub struct Keys {
    /// Equal for the same moves between the same players on the same occasion, and for all that one
    /// file has held as its only book.
    pub identity: u64,
    pub fingerprint: Fingerprint,
}

impl Prepared {
    pub fn own(game: &CheckedGame, save: &GameId) -> Self {
        Self::of_main_line(game, Record::of_text(save.to_string()))
    }

    /// `own_file` is the file that holds this game and no other.
    pub fn imported(game: &CheckedGame, own_file: Option<&Path>) -> Self {
        let tree = game.tree();
        let (sgf, is_book) = (game.sgf(&tree), game.is_book(&tree));
        let fingerprint = Fingerprint::of_sgf(&sgf);
        let record = match game.record.library_file() {
            Some((bytes, encoding)) => Record { bytes: bytes.into(), encoding },
            None => Record::of_text(sgf),
        };
        let mut prepared = Self { is_book, ..Self::of_main_line(game, record) };
        let identity = match own_file {
            Some(file) if is_book => hash_bytes(0, file.as_os_str().as_encoded_bytes()),
            None if is_book => fingerprint.0,
            _ => prepared.identity(game),
        };
        prepared.keys = Some(Keys { identity, fingerprint });
        if is_book {
            (prepared.result, prepared.moves) = (0, tree.size() as u32 - 1);
            prepared.entries.clear();
        }
        if is_book || tree.size() > game.actions.len() + 1 {
            prepared.index_variations(game, &tree);
        }
        prepared
    }

    /// Keeps a record that can only be listed.
    pub fn unreadable(texts: [String; 4], record: Record) -> Self {
        let hash = hash_bytes(0, &record.bytes);
        let keys = Some(Keys { identity: hash, fingerprint: Fingerprint(hash) });
        let (rule, opening, result, moves, is_book, entries, is_abridged) = Default::default();
        Self { texts, rule, opening, result, moves, is_book, entries, record, is_abridged, keys }
    }

    /// Lets a game that says nothing of itself be listed and found by its file's name.
    pub fn name_after(&mut self, file: &Path) {
        if self.texts[..3].iter().all(String::is_empty) {
            self.texts[2] = file.file_name().unwrap_or_default().display().to_string();
        }
    }

    fn of_main_line(game: &CheckedGame, record: Record) -> Self {
        let [black, white] = game.record.names.clone();
        let event = game.record.event().unwrap_or_default().into();
        let texts = [black, white, event, game.record.date.clone().unwrap_or_default()];
        let result = result_code(game.result());
        let (mut hashes, part) = (start(game), Part::Game { result });
        let mut entries = Vec::with_capacity(game.actions.len() + 1);
        for &action in game.actions.iter().filter(|&&action| Gomoku::is_move(action)) {
            entries.push(Entry::of(&hashes, Some(action), part));
            hashes = hashes.after::<Gomoku>(action);
        }
        let moves = entries.len() as u32;
        // Two passes lead back to a position that the game has had.
        if entries.iter().rev().take(2).all(|entry| entry.key != hashes.key()) {
            entries.push(Entry::of(&hashes, None, part));
        }
        Self {
            rule: game.record.rule,
            opening: Pattern::of(&game.end),
            result,
            moves,
            entries,
            keys: None,
            ..Self::unreadable(texts, record)
        }
    }

    fn identity(&self, game: &CheckedGame) -> u64 {
        let moves = game.actions.iter().filter(|&&action| Gomoku::is_move(action));
        let points =
            moves.flat_map(|action| action.point().map_or([u8::MAX; 2], |it| [it.column, it.row]));
        let texts = self.texts.iter().map(String::as_str).chain(game.record.round());
        let line = hash_bytes(start(game).key(), &points.collect::<Vec<_>>());
        texts.fold(line, |hash, text| hash_bytes(hash, text.as_bytes()))
    }

    fn index_variations(&mut self, game: &CheckedGame, tree: &GameTree<Gomoku>) {
        let Ok(start) = Position::start(&game.options) else { return };
        let main_line = tree.main_line(NodeId::ROOT).take(game.actions.len()).chain([NodeId::ROOT]);
        let played: HashSet<NodeId> = main_line.filter(|_| !self.is_book).collect();
        for step in walk(&start, tree) {
            if !played.contains(&step.node) {
                let next = step
                    .before
                    .map(|(before, action)| Entry::of(&before, Some(action), Part::Book));
                let is_leaf = tree.first_child(step.node).is_none();
                self.entries.extend(
                    next.into_iter()
                        .chain(is_leaf.then(|| Entry::of(&step.after, None, Part::Book))),
                );
            }
        }
        // Several orders of moves lead to one position.
        self.entries.sort_unstable();
        self.entries.dedup();
    }
}

fn start(game: &CheckedGame) -> Hashes {
    Position::start(&game.options).as_ref().unwrap_or(&game.end).hashes()
}
