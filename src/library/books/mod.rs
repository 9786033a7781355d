//! The folder of books. Each has a folder of its own, with its label, its tree and an index.
//!
//! All of this blocks. A book's file is only a copy that is written when the player asks.

mod files;
mod positions;

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

pub use files::{Change, Incoming, Tie, is_changed_elsewhere, make_way_for_backup};
use pavilion_core::book::Book;
use pavilion_core::gomoku::{Gomoku, Options, Rule, SIZES};
use pavilion_core::players::{Player, Players};
use pavilion_core::save::{self, BadSave};
use pavilion_core::session::GameId;
use pavilion_core::tree::GameTree;
pub use positions::Departure;
use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;
/// With more bytes of edits than this, a book is written afresh when it is opened.
const LONGEST_EDITS: usize = 1 << 20;
const REMOVED: &str = "removed";
const KEPT_AFTER_REMOVAL: Duration = Duration::from_secs(30 * 24 * 60 * 60);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the book was kept by a newer Pavilion")]
    Newer,
    #[error("the book is damaged")]
    Damaged,
    #[error("the book is open in another window")]
    InUse,
    #[error("the books have boards of different sizes")]
    OtherSize,
    #[error(transparent)]
    Disk(#[from] io::Error),
}

impl From<BadSave> for Error {
    fn from(bad: BadSave) -> Self {
        if bad == BadSave::Newer { Self::Newer } else { Self::Damaged }
    }
}

pub type Result<T> = std::result::Result<T, Error>;

/// What is known of a book without reading it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    version: u64,
    pub id: GameId,
    pub name: String,
    pub size: u8,
    pub rule: Rule,
    /// `None` until it has come from a file, or been saved to one.
    pub tie: Option<Tie>,
}

impl Label {
    pub fn new(id: GameId, name: String, size: u8, rule: Rule) -> Self {
        Self { version: VERSION, id, name, size, rule, tie: None }
    }

    pub fn options(&self) -> Options {
        let players = Players([Player::person(""), Player::person("")]);
        Options { players, ..Options::new(self.size, self.rule) }
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.tie.as_ref()?.path()
    }
}

/// A book that no other running copy can open, until this is dropped.
#[derive(Debug)]
pub struct Opened {
    pub label: Label,
    pub book: Book<Gomoku>,
    pub lock: File,
}

#[derive(Clone, Debug)]
pub struct Books(PathBuf);

/// Writes a new file, which then takes the place of the old one.
fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut file = BufWriter::new(tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?);
    write(&mut file)?;
    let file = file.into_inner()?;
    file.as_file().sync_data()?;
    Ok(file.persist(path).map(drop)?)
}

impl Books {
    pub fn new(folder: PathBuf) -> Self {
        Self(folder)
    }

    fn folder(&self, id: &GameId) -> PathBuf {
        self.0.join(id.to_string())
    }

    /// The file to which [edits](Book::write_edits) are added.
    pub fn tree_file(&self, id: &GameId) -> PathBuf {
        self.folder(id).join("tree")
    }

    /// In order of name.
    pub fn labels(&self) -> Vec<Label> {
        let folders = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let ids =
            folders.filter_map(|it| GameId::try_from(it.file_name().into_string().ok()?).ok());
        let mut labels = Vec::from_iter(ids.flat_map(|id| self.label(&id)));
        labels.sort_by(|a, b| (&a.name, &a.id).cmp(&(&b.name, &b.id)));
        labels
    }

    pub fn label(&self, id: &GameId) -> Result<Label> {
        let json = fs::read(self.folder(id).join("label.json"))?;
        save::version(&json, VERSION)?;
        let label: Label = save::parse(&json)?;
        if SIZES.contains(&label.size) {
            Ok(Label { id: id.clone(), ..label })
        } else {
            Err(Error::Damaged)
        }
    }

    fn write_label(&self, label: &Label) -> Result<()> {
        let path = self.folder(&label.id).join("label.json");
        Ok(replace(&path, |file| Ok(serde_json::to_writer(file, label)?))?)
    }

    pub fn relabel(&self, id: &GameId, change: impl FnOnce(&mut Label)) -> Result<Label> {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let mut label = self.label(id)?;
        change(&mut label);
        self.write_label(&label).map(|()| label)
    }

    fn lock(&self, id: &GameId) -> Result<File> {
        let lock = File::create(self.folder(id).join("lock"))?;
        // A file system without locks is no reason to refuse.
        match lock.try_lock() {
            Err(fs::TryLockError::WouldBlock) => Err(Error::InUse),
            _ => Ok(lock),
        }
    }

    fn read(&self, label: &Label) -> Result<(Book<Gomoku>, usize)> {
        Ok(Book::read(label.size, fs::read(self.tree_file(&label.id))?)?)
    }

    fn write_tree(&self, id: &GameId, book: &Book<Gomoku>) -> Result<()> {
        Ok(replace(&self.tree_file(id), |file| Ok(book.write(file)?))?)
    }

    /// The label is written last, so a book is listed only once it is whole.
    pub fn add(&self, label: Label, book: Book<Gomoku>) -> Result<Opened> {
        fs::create_dir_all(self.folder(&label.id))?;
        let lock = self.lock(&label.id)?;
        self.write_tree(&label.id, &book)?;
        self.write_label(&label)?;
        Ok(Opened { label, book, lock })
    }

    pub fn open(&self, id: &GameId) -> Result<Opened> {
        let (label, lock) = (self.label(id)?, self.lock(id)?);
        let (book, edits) = self.read(&label)?;
        if edits > LONGEST_EDITS {
            self.write_tree(id, &book).ok();
        }
        Ok(Opened { label, book, lock })
    }

    /// Takes in other trees, each with the size of its board.
    pub fn merge(&self, opened: Opened, others: Vec<(u8, GameTree<Gomoku>)>) -> Result<Opened> {
        if others.iter().any(|(size, _)| *size != opened.label.size) {
            return Err(Error::OtherSize);
        }
        let book = opened.book.merged(others.into_iter().map(|(_, tree)| tree));
        self.write_tree(&opened.label.id, &book)?;
        Ok(Opened { book, ..opened })
    }

    /// It can be brought back for 30 days. Its file is left alone.
    pub fn remove(&self, id: &GameId) -> Result<()> {
        let removed = fs::read_dir(&self.0)?.flatten().map(|entry| entry.path());
        for folder in removed.filter(|it| it.extension().is_some_and(|it| it == REMOVED)) {
            let age = fs::metadata(folder.join(REMOVED))
                .and_then(|it| it.modified())
                .map(|it| it.elapsed());
            if age.is_ok_and(|age| age.is_ok_and(|age| age > KEPT_AFTER_REMOVAL)) {
                fs::remove_dir_all(folder).ok();
            }
        }
        let _lock = self.lock(id)?;
        fs::write(self.folder(id).join(REMOVED), [])?;
        Ok(fs::rename(self.folder(id), self.folder(id).with_extension(REMOVED))?)
    }

    pub fn bring_back(&self, id: &GameId) -> Result<()> {
        Ok(fs::rename(self.folder(id).with_extension(REMOVED), self.folder(id))?)
    }
}
