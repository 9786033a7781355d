//! A book and its file: knowing the file again, and noticing what another program has done to it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pavilion_core::book::Book;
use pavilion_core::formats::{self, CheckedGame, Encoding, Reading};
use pavilion_core::gomoku::{Gomoku, Rule};
use pavilion_core::hash::hash_bytes;
use pavilion_core::session::GameId;
use pavilion_core::tree::NodeId;
use serde::{Deserialize, Serialize};

use super::{Books, Error, Label, Opened, Result};
use crate::collections::whole_path;

/// How a book and its file stood when the one was last read from the other, or written to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tie {
    /// `None` if it cannot be written back, as in an archive.
    path: Option<OsString>,
    pub is_renlib: bool,
    /// Of the file's bytes.
    pub hash: u64,
    /// The book's [digest](Book::digest).
    digest: u64,
    /// The one that the file names, if its format has a place for one.
    rule: Option<Rule>,
    /// The file's format had a place for all of it.
    is_whole: bool,
    /// The file is as Pavilion wrote it.
    pub is_ours: bool,
}

impl Tie {
    /// Of a file that has just been written.
    pub fn written(
        path: &Path,
        bytes: &[u8],
        (book, rule): (&Book<Gomoku>, Rule),
        is_renlib: bool,
        is_whole: bool,
    ) -> Self {
        let (path, hash) = (whole_path(path).map(PathBuf::into_os_string), hash_bytes(0, bytes));
        let rule = (!is_renlib).then_some(rule);
        Self { path, is_renlib, hash, digest: book.digest(), rule, is_whole, is_ours: true }
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.path.clone().map(PathBuf::from)
    }

    fn holds_all_of(&self, book: &Book<Gomoku>) -> bool {
        self.is_whole && self.digest == book.digest()
    }
}

impl Label {
    /// Whether it has a file, in which saving the book would change nothing.
    pub fn is_saved(&self, book: &Book<Gomoku>) -> bool {
        let is_same =
            |tie: &Tie| tie.digest == book.digest() && tie.rule.is_none_or(|it| it == self.rule);
        self.tie.as_ref().is_some_and(is_same) && self.path().is_some_and(|path| path.exists())
    }
}

/// A file that is gone has nothing to lose.
pub fn is_changed_elsewhere(tie: &Tie) -> Result<bool> {
    match tie.path().filter(|path| path.exists()) {
        Some(path) => Ok(hash_bytes(0, &formats::load(File::open(path)?)?) != tie.hash),
        None => Ok(false),
    }
}

/// Frees the name `FILE~` for a backup. What has that name becomes `FILE.~1~`, or the next number.
pub fn make_way_for_backup(path: &Path) -> io::Result<()> {
    let with =
        |ending: &str| PathBuf::from(OsString::from_iter([path.as_os_str(), ending.as_ref()]));
    let free = || (1..).map(|number| with(&format!(".~{number}~"))).find(|it| !it.exists());
    with("~").exists().then(free).flatten().map_or(Ok(()), |free| fs::rename(with("~"), free))
}

/// A file with one book in it.
pub struct Incoming {
    pub name: String,
    pub path: Option<PathBuf>,
    pub hash: u64,
    pub game: CheckedGame,
    pub bytes: Arc<Vec<u8>>,
}

/// What became of a book when its file was looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    None,
    /// The file was not known.
    Added,
    /// Another program had changed the file, and the book had nothing of its own.
    Replaced,
    /// Both had changes, and the book now has all of them.
    Merged,
    /// The kept copy was damaged. It is set aside, and the book is as its file has it.
    Repaired,
}

impl Incoming {
    fn tie(&self, book: &Book<Gomoku>) -> Tie {
        let path = self.path.as_deref().and_then(whole_path).map(PathBuf::into_os_string);
        let is_renlib = self.game.record.is_library();
        Tie {
            path,
            is_renlib,
            hash: self.hash,
            digest: book.digest(),
            rule: (!is_renlib).then_some(self.game.options.rule),
            is_whole: true,
            is_ours: false,
        }
    }

    fn book(&self) -> Book<Gomoku> {
        self.game.book(self.game.tree())
    }

    /// The encoding that the player has settled still holds, unless the file is now in Unicode.
    fn book_in(&self, encoding: Option<&'static Encoding>) -> Book<Gomoku> {
        let read_again = || {
            formats::read(&self.bytes, Reading::default()).ok()?.legacy_encoding()?;
            let reading = Reading { encoding: Some(encoding?), ..Reading::default() };
            formats::read(&self.bytes, reading)
                .ok()?
                .first_game()
                .ok()?
                .check(Some(self.game.options.rule))
                .ok()
        };
        read_again().map_or_else(|| self.book(), |game| game.book(game.tree()))
    }
}

impl Books {
    /// The book of this file: by its path or, if the book's own file has gone, by its contents.
    pub fn of_file(&self, path: Option<&Path>, hash: u64) -> Option<Label> {
        let (labels, path) = (self.labels(), path.and_then(whole_path));
        let is_same = |it: &&Label| path.is_some() && it.path() == path;
        let has_moved = |it: &&Label| {
            it.tie.as_ref().is_some_and(|tie| tie.hash == hash)
                && (path.is_none() || it.path().is_none_or(|own| !own.exists()))
        };
        labels.iter().find(is_same).or_else(|| labels.iter().find(has_moved)).cloned()
    }

    /// Whether a book has anything that could not be read from its file again.
    pub fn is_only_copy(&self, id: &GameId) -> Result<bool> {
        let label = self.label(id)?;
        let is_saved = label.is_saved(&self.read(&label)?.0);
        match label.tie.filter(|tie| is_saved && tie.is_whole) {
            Some(tie) => is_changed_elsewhere(&tie),
            None => Ok(true),
        }
    }

    /// Opens the book of a file. If there is none, it is made, with the ID `spare`.
    pub fn take_file(&self, file: &Incoming, spare: GameId) -> Result<(Opened, Change)> {
        let add = |change: Change| {
            let (book, options) = (file.book(), &file.game.options);
            let label = Label::new(spare.clone(), file.name.clone(), options.size, options.rule);
            Ok((self.add(Label { tie: Some(file.tie(&book)), ..label }, book)?, change))
        };
        let Some(known) = self.of_file(file.path.as_deref(), file.hash) else {
            return add(Change::Added);
        };
        if known.size != file.game.options.size {
            self.relabel(&known.id, |label| label.tie = None)?;
            return add(Change::Added);
        }
        match self.open(&known.id) {
            Ok(opened) => self.follow(opened, file),
            Err(Error::Damaged) => {
                let folder = self.folder(&known.id);
                fs::rename(&folder, folder.with_extension("damaged"))?;
                add(Change::Repaired)
            }
            Err(error) => Err(error),
        }
    }

    /// Opens a book, with whatever another program has put in its file. A file that no longer holds
    /// one book of this size is left alone.
    pub fn open_with_file(&self, id: &GameId) -> Result<(Opened, Change)> {
        let opened = self.open(id)?;
        let changed = || {
            let (label, path) = (&opened.label, opened.label.path()?);
            let bytes = formats::load(File::open(&path).ok()?).ok()?;
            let hash = hash_bytes(0, &bytes);
            label.tie.as_ref().filter(|tie| tie.hash != hash)?;
            let document = formats::read(&bytes, Reading::default()).ok()?;
            let game = document.first_game().ok()?.check(Some(label.rule)).ok()?;
            let fits = document.games().nth(1).is_none()
                && game.options.size == label.size
                && game.options.set_up.is_none();
            fits.then(|| Incoming {
                name: label.name.clone(),
                path: Some(path),
                hash,
                game,
                bytes: bytes.into(),
            })
        };
        match changed() {
            Some(file) => self.follow(opened, &file),
            None => Ok((opened, Change::None)),
        }
    }

    fn follow(
        &self,
        Opened { label, book, lock }: Opened,
        file: &Incoming,
    ) -> Result<(Opened, Change)> {
        let path = file.path.as_deref().and_then(whole_path).map(PathBuf::into_os_string);
        let (book, tie, change) = match label.tie.clone() {
            Some(tie) if tie.hash == file.hash => {
                (book, Tie { path: path.or(tie.path), ..tie }, Change::None)
            }
            old => {
                let is_all_in_file = old.is_some_and(|tie| tie.holds_all_of(&book));
                let encoding = formats::stated_encoding(book.tree().notes(NodeId::ROOT));
                let ours = Some(book).filter(|_| !is_all_in_file);
                let theirs = file.book_in(encoding);
                let tie = file.tie(&theirs);
                let (book, change) = match ours {
                    Some(ours) => (ours.merged([theirs.tree().clone()]), Change::Merged),
                    None => (theirs, Change::Replaced),
                };
                self.write_tree(&label.id, &book)?;
                (book, tie, change)
            }
        };
        let label = match Some(tie) {
            tie if tie == label.tie => label,
            tie => self.relabel(&label.id, |label| label.tie = tie)?,
        };
        Ok((Opened { label, book, lock }, change))
    }
}
