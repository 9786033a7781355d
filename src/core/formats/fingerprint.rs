//! Knowing a record again, whichever file and format it comes from.

use super::{CheckedGame, Reading, read, sgf};
use crate::gomoku::Gomoku;
use crate::hash::{Fingerprint, hash_bytes};
use crate::tree::GameTree;

impl Fingerprint {
    /// `sgf` is a game as Pavilion writes it.
    pub fn of_sgf(sgf: &str) -> Self {
        Self(hash_bytes(0, sgf.strip_prefix(sgf::PREAMBLE).unwrap_or(sgf).as_bytes()))
    }

    /// Of the first game in a file that Pavilion has written.
    pub fn of_file(bytes: &[u8]) -> Option<Self> {
        let reading = Reading { encoding: Some(encoding_rs::UTF_8), ..Reading::default() };
        let game = read(bytes, reading).ok()?.first_game().ok()?.check(None).ok()?;
        Some(game.fingerprint(&game.tree()))
    }
}

impl CheckedGame {
    /// `tree` is the game's own.
    pub fn sgf(&self, tree: &GameTree<Gomoku>) -> String {
        sgf::write(&self.record, tree)
    }

    pub fn fingerprint(&self, tree: &GameTree<Gomoku>) -> Fingerprint {
        Fingerprint::of_sgf(&self.sgf(tree))
    }
}
