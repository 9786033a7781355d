//! A book as it is stored: a line of JSON with its whole tree, and then a line for each later edit.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::io::Write;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Book, Edit};
use crate::game::Game;
use crate::hash::{hash_bytes, mix};
use crate::save::{BadSave, moves, parse};
use crate::tree::{Notes, Visit};

#[derive(Serialize, Deserialize)]
struct Whole<'a> {
    /// As in a save.
    #[serde(borrow)]
    tree: Cow<'a, str>,
    /// Each only once.
    notes: Vec<Arc<Notes>>,
    /// For each node, the number of its notes from 1, or 0.
    uses: Vec<u32>,
}

impl<G: Game> Book<G> {
    pub fn write(&self, file: impl Write) -> serde_json::Result<()> {
        let (mut notes, mut numbers) = (Vec::new(), FxHashMap::default());
        let mut number = |own: &Arc<Notes>| {
            *numbers.entry(Arc::as_ptr(own)).or_insert_with(|| {
                notes.push(own.clone());
                notes.len() as u32
            })
        };
        let uses =
            self.tree.nodes().map(|node| self.tree.shared_notes(node).map_or(0, &mut number));
        let uses = uses.collect();
        serde_json::to_writer(file, &Whole { tree: moves::write(&self.tree).into(), notes, uses })
    }

    /// What is added to the file. Each edit begins a line, so one that is cut short harms no other.
    pub fn write_edits(edits: &[Edit<G::Action>]) -> String {
        edits.iter().flat_map(serde_json::to_string).map(|json| format!("\n{json}")).collect()
    }

    /// With the length of its edits.
    pub fn read(size: u8, mut file: Vec<u8>) -> Result<(Self, usize), BadSave> {
        let edits = file.split_off(file.iter().position(|&it| it == b'\n').unwrap_or(file.len()));
        let Whole { tree, notes, uses } = parse(&file)?;
        let mut tree = moves::read::<G>(&tree)?;
        if uses.len() != tree.size() || uses.iter().any(|&number| number as usize > notes.len()) {
            return Err(BadSave::Damaged("the notes do not fit the tree".into()));
        }
        for (index, number) in uses.into_iter().enumerate().filter(|it| it.1 > 0) {
            tree.set_shared_notes(
                super::NodeId::at(index),
                Some(notes[number as usize - 1].clone()),
            );
        }
        drop(file);
        let mut book = Self::new(size, tree);
        book.read_edits(&edits);
        Ok((book, edits.len()))
    }

    pub fn read_edits(&mut self, lines: &[u8]) {
        for edit in lines.split(|&it| it == b'\n').flat_map(serde_json::from_slice) {
            self.replay(&edit);
        }
    }

    /// Equal for books with the same moves and notes, in the same order.
    pub fn digest(&self) -> u64 {
        let mut digest = Digest(0);
        for visit in self.tree.walk() {
            match visit {
                Visit::Node(node) => {
                    self.tree.action(node).and_then(G::point_of).hash(&mut digest);
                    self.tree.shared_notes(node).hash(&mut digest);
                }
                bracket => digest.0 = mix(digest.0 ^ u64::from(bracket == Visit::Open)),
            }
        }
        digest.finish()
    }
}

/// If another compiler feeds it otherwise, a book only seems to have been changed.
struct Digest(u64);

impl Hasher for Digest {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = hash_bytes(self.0, bytes);
    }
}
