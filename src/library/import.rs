//! Importing files and folders.

use std::io;
use std::path::{Path, PathBuf};

use pavilion_core::formats::{self, BadRecord, Document, Doubt, Encoding, Reading, Remark};
use pavilion_core::stop::Stop;
use walkdir::WalkDir;

use crate::batch::MOST_GAMES;
use crate::prepared::Prepared;
use crate::versions::{Known, Storing};
use crate::{Change, Library, Result, collections};

/// A batch is written early once its records and their positions take this many bytes.
const LARGEST_BATCH: usize = 32 << 20;
/// Progress is reported after so many games.
const STRIDE: usize = 500;

/// What an import tells as it goes. Games count from 1 in their file.
#[derive(Debug)]
pub enum News {
    /// The share that is done, from 0 to 1, and the games read so far.
    Progress(f64, usize),
    Unreadable(PathBuf, io::Error),
    Skipped(PathBuf, usize, BadRecord),
    Remark(PathBuf, usize, Remark),
    /// The game is a later version of one that was there.
    Changed(PathBuf, usize, Vec<Change>),
    Doubt(Source, Doubt),
    Guessed(PathBuf, &'static Encoding),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub added: usize,
    /// Those of the added that are later versions.
    pub changed: usize,
    /// They were in the library already, just as they are.
    pub known: usize,
    /// Games and files that cannot be read.
    pub skipped: usize,
}

/// A file, a folder, or `-` for standard input, and the one whose collection it goes into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub path: PathBuf,
    pub collection: PathBuf,
}

impl From<PathBuf> for Source {
    fn from(path: PathBuf) -> Self {
        Self { collection: path.clone(), path }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub sources: Vec<Source>,
    pub reading: Reading,
    /// A file that can be read in two ways is only reported, so that the player can be asked.
    pub leaves_doubtful: bool,
}

struct Import<'a> {
    library: &'a mut Library,
    plan: &'a Plan,
    stop: &'a Stop,
    tell: &'a mut dyn FnMut(News),
    totals: Totals,
    collection: PathBuf,
    waiting: Vec<Prepared>,
    /// The file and number of each that is waiting.
    places: Vec<(PathBuf, usize)>,
    waiting_bytes: usize,
    known: Known,
}

impl Library {
    /// What was read before a stop or a failure stays, and importing again adds the rest.
    pub fn import(
        &mut self,
        plan: &Plan,
        stop: &Stop,
        tell: &mut dyn FnMut(News),
    ) -> Result<Totals> {
        self.leave_stand_in()?;
        let (totals, collection, waiting, places, known) = Default::default();
        let mut import = Import {
            library: self,
            plan,
            stop,
            tell,
            totals,
            collection,
            waiting,
            places,
            waiting_bytes: 0,
            known,
        };
        let listed: Vec<_> = plan
            .sources
            .iter()
            .map(|it| (it.collection.clone(), import.files_in(&it.path)))
            .collect();
        let total: f64 = listed.iter().flat_map(|(_, files)| files).map(|(_, length)| length).sum();
        let mut done = 0.0;
        for (collection, files) in listed {
            import.collection = collection;
            for (file, length) in files.into_iter().take_while(|_| !stop.is_raised()) {
                import.add_file(&file, done / total, length / total)?;
                done += length;
            }
            import.write_batch()?;
        }
        Ok(import.totals)
    }
}

impl Import<'_> {
    /// Each with its length, which is never 0. Hidden files within a folder are left out.
    fn files_in(&mut self, path: &Path) -> Vec<(PathBuf, f64)> {
        let sized =
            |file: &Path| (file.into(), file.metadata().map_or(1, |it| it.len().max(1)) as f64);
        if !path.is_dir() {
            return vec![sized(path)];
        }
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let (entries, mut files) = (WalkDir::new(path).sort_by_file_name().into_iter(), Vec::new());
        for entry in entries.filter_entry(is_shown).take_while(|_| !self.stop.is_raised()) {
            match entry {
                Ok(entry) => files.extend(entry.path().is_file().then(|| sized(entry.path()))),
                Err(error) => {
                    self.skip(News::Unreadable(error.path().unwrap_or(path).into(), error.into()))
                }
            }
        }
        files
    }

    fn skip(&mut self, news: News) {
        self.totals.skipped += 1;
        (self.tell)(news);
    }

    /// `None` if it is skipped.
    fn open(&mut self, file: &Path) -> Option<Document> {
        let bytes = formats::load_named(file);
        let news = match bytes.map(|bytes| formats::read(&bytes, self.plan.reading)) {
            Ok(Ok(document)) => return Some(document),
            Ok(Err(bad)) => News::Skipped(file.into(), 1, bad),
            Err(error) => News::Unreadable(file.into(), error),
        };
        self.skip(news);
        None
    }

    /// The file is the `share` of the work that begins at `start`.
    fn add_file(&mut self, file: &Path, start: f64, share: f64) -> Result<()> {
        let Some(document) = self.open(file) else { return Ok(()) };
        for &doubt in document.doubts() {
            let source = Source { path: file.into(), collection: self.collection.clone() };
            (self.tell)(News::Doubt(source, doubt));
        }
        if self.plan.leaves_doubtful && !document.doubts().is_empty() {
            return Ok(());
        }
        if let Some(guessed) =
            document.legacy_encoding().filter(|_| self.plan.reading.encoding.is_none())
        {
            (self.tell)(News::Guessed(file.into(), guessed));
        }
        let (expected, stop) = (document.estimate_games() as f64, self.stop);
        let mut games = document.games().zip(1..).peekable();
        while let Some((record, number)) = games.next().filter(|_| !stop.is_raised()) {
            match record.and_then(|record| record.check(None)) {
                Ok(game) => {
                    let is_alone = number == 1 && games.peek().is_none();
                    let own_file = is_alone.then(|| collections::whole_path(file)).flatten();
                    self.queue(Prepared::imported(&game, own_file.as_deref()), file, number);
                    for remark in game.remarks {
                        (self.tell)(News::Remark(file.into(), number, remark));
                    }
                }
                Err(bad) => self.skip(News::Skipped(file.into(), number, bad)),
            }
            let read =
                self.totals.added + self.totals.known + self.totals.skipped + self.waiting.len();
            if read % STRIDE == 1 {
                (self.tell)(News::Progress(
                    start + share * (number as f64 / expected).min(1.0),
                    read,
                ));
            }
            if self.waiting.len() == MOST_GAMES || self.waiting_bytes > LARGEST_BATCH {
                self.write_batch()?;
            }
        }
        Ok(())
    }

    fn queue(&mut self, mut game: Prepared, file: &Path, number: usize) {
        game.name_after(file);
        self.waiting_bytes += game.record.bytes.len() + size_of_val(&game.entries[..]);
        self.waiting.push(game);
        self.places.push((file.into(), number));
    }

    fn write_batch(&mut self) -> Result<()> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        let (games, transaction) = (std::mem::take(&mut self.waiting), self.library.write()?);
        self.waiting_bytes = 0;
        let collection = collections::of_path(&transaction, &self.collection)?;
        let outcomes = self.known.store(&transaction, collection, &games)?;
        collections::absorb_namesake(&transaction, collection)?;
        transaction.commit()?;
        for (outcome, (file, number)) in outcomes.into_iter().zip(self.places.drain(..)) {
            match outcome {
                Storing::Added => self.totals.added += 1,
                Storing::AlreadyThere => self.totals.known += 1,
                Storing::Changed(changes) => {
                    self.totals.added += 1;
                    self.totals.changed += 1;
                    (self.tell)(News::Changed(file, number, changes));
                }
            }
        }
        Ok(())
    }
}
