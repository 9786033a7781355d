//! Importing files and folders.

use std::collections::HashSet;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use pavilion_core::formats::{
    self, BadRecord, Document, Doubt, Encoding, Format, GameRecord, Reading,
};
use pavilion_core::stop::Stop;
use walkdir::WalkDir;

use crate::batch::{self, MOST_GAMES, Prepared};
use crate::index::hash_bytes;
use crate::{Library, Result};

/// A batch is written early once its records are this long.
const LARGEST_BATCH: usize = 16 << 20;
/// Progress is reported after so many games.
const STRIDE: usize = 500;

/// What an import tells as it goes. Games count from 1 in their file.
#[derive(Debug)]
pub enum News {
    /// The share that is done, from 0 to 1, and the games read so far.
    Progress(f64, usize),
    Unreadable(PathBuf, io::Error),
    Skipped(PathBuf, usize, BadRecord),
    /// The game was kept without its last move.
    Shortened(PathBuf, usize, BadRecord),
    Doubt(Source, Doubt),
    Guessed(PathBuf, &'static Encoding),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub added: usize,
    /// They were in the library already.
    pub known: usize,
    /// Games and files that cannot be read.
    pub skipped: usize,
}

/// A file, a folder, or `-` for standard input, and the collection that it goes into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub path: PathBuf,
    pub collection: String,
}

impl From<PathBuf> for Source {
    fn from(path: PathBuf) -> Self {
        let whole = path.file_name().is_none().then(|| path.canonicalize().ok()).flatten();
        let name = whole.as_ref().unwrap_or(&path).file_name().unwrap_or("/".as_ref());
        Self { collection: name.to_string_lossy().replace(char::is_control, " "), path }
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
    collection: String,
    waiting: Vec<Prepared>,
    waiting_bytes: usize,
    /// The fingerprints of all batches up to `last_batch`.
    known: HashSet<u64>,
    last_batch: i64,
}

impl Library {
    /// What was read before a stop or a failure stays, and importing again adds the rest.
    pub fn import(
        &mut self,
        plan: &Plan,
        stop: &Stop,
        tell: &mut dyn FnMut(News),
    ) -> Result<Totals> {
        let (totals, collection, waiting, known) = Default::default();
        let mut import = Import {
            library: self,
            plan,
            stop,
            tell,
            totals,
            collection,
            waiting,
            waiting_bytes: 0,
            known,
            last_batch: 0,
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

    fn open(&self, file: &Path) -> std::result::Result<Document, News> {
        let bytes = match file.as_os_str() == "-" {
            true => formats::load(io::stdin()),
            false => File::open(file).and_then(formats::load),
        };
        let bytes = bytes.map_err(|error| News::Unreadable(file.into(), error))?;
        formats::read(&bytes, self.plan.reading).map_err(|bad| News::Skipped(file.into(), 1, bad))
    }

    /// The file is the `share` of the work that begins at `start`.
    fn add_file(&mut self, file: &Path, start: f64, share: f64) -> Result<()> {
        let document = match self.open(file) {
            Ok(document) => document,
            Err(news) => {
                self.skip(news);
                return Ok(());
            }
        };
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
        for (record, number) in document.games().zip(1..).take_while(|_| !stop.is_raised()) {
            match record.and_then(prepare) {
                Ok((mut game, illegal_end)) => {
                    game.name_after(file);
                    if let Some(bad) = illegal_end {
                        (self.tell)(News::Shortened(file.into(), number, bad));
                    }
                    self.waiting_bytes += game.record.len();
                    self.waiting.push(game);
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

    fn write_batch(&mut self) -> Result<()> {
        let (mut games, transaction) = (std::mem::take(&mut self.waiting), self.library.write()?);
        self.waiting_bytes = 0;
        // Read within the transaction, since another process may be importing the same games.
        let mut newer =
            transaction.prepare("SELECT id, fingerprints FROM batches WHERE id > ? ORDER BY id")?;
        for row in newer.query_map([self.last_batch], |row| Ok((row.get(0)?, row.get(1)?)))? {
            let fingerprints: Vec<u8>;
            (self.last_batch, fingerprints) = row?;
            self.known.extend(fingerprints.as_chunks().0.iter().copied().map(u64::from_le_bytes));
        }
        drop(newer);
        let read = games.len();
        games.retain(|game| self.known.insert(game.fingerprint));
        if !games.is_empty() {
            self.last_batch = batch::insert(&transaction, &self.collection, None, &games)?;
        }
        transaction.commit()?;
        self.totals.added += games.len();
        self.totals.known += read - games.len();
        Ok(())
    }
}

/// The game, with the last move that was left off it if that is illegal.
fn prepare(record: GameRecord) -> std::result::Result<(Prepared, Option<BadRecord>), BadRecord> {
    let game = record.check(None)?;
    let tree = game.tree();
    let sgf =
        game.record.write(Format::Sgf, &tree).map(|written| written.bytes).unwrap_or_default();
    let mut prepared = Prepared::new(&game, String::from_utf8_lossy(&sgf).into());
    // Two studies may share their first line and nothing else.
    if tree.size() > game.actions.len() + 1 {
        prepared.fingerprint = hash_bytes(prepared.fingerprint, &tree.size().to_le_bytes());
    }
    Ok((prepared, game.record.illegal_end))
}
