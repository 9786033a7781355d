//! The one background thread that writes files, atomically and in order.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use super::Trouble;

/// A hung disk must not keep the app from quitting.
const LONGEST_FLUSH: Duration = Duration::from_secs(10);

/// Makes a file's text, which for a large game takes too long for the main thread.
type Contents = Box<dyn FnOnce() -> serde_json::Result<String> + Send>;

enum Job {
    Write(PathBuf, Contents),
    Remove(PathBuf),
    Report(mpsc::Sender<()>),
}

pub struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub fn start(troubles: relm4::Sender<Trouble>) -> Self {
        let (sender, jobs) = mpsc::channel();
        thread::spawn(move || {
            while let Ok(first) = jobs.recv() {
                let batch: Vec<Job> = std::iter::once(first).chain(jobs.try_iter()).collect();
                if !work_through(batch) {
                    troubles.emit(Trouble::CannotWrite);
                }
            }
        });
        Self(sender)
    }

    pub fn write(
        &self,
        path: PathBuf,
        contents: impl FnOnce() -> serde_json::Result<String> + Send + 'static,
    ) {
        self.0.send(Job::Write(path, Box::new(contents))).ok();
    }

    pub fn remove(&self, path: PathBuf) {
        self.0.send(Job::Remove(path)).ok();
    }

    pub fn flush(&self) {
        let (report, done) = mpsc::channel();
        self.0.send(Job::Report(report)).ok();
        done.recv_timeout(LONGEST_FLUSH).ok();
    }
}

/// Tells whether every write succeeded.
fn work_through(batch: Vec<Job>) -> bool {
    let (mut succeeded, mut jobs) = (true, batch.into_iter().peekable());
    while let Some(job) = jobs.next() {
        match (job, jobs.peek()) {
            // Skipping what is already outdated keeps a slow disk from falling behind fast play.
            (Job::Write(path, _), Some(Job::Write(next, _))) if path == *next => {}
            (Job::Write(path, contents), _) => {
                succeeded &= contents().is_ok_and(|text| replace(&path, &text))
            }
            (Job::Remove(path), _) => drop(fs::remove_file(path)),
            (Job::Report(report), _) => drop(report.send(())),
        }
    }
    succeeded
}

fn replace(path: &Path, contents: &str) -> bool {
    let flags = glib::FileSetContentsFlags::CONSISTENT;
    path.parent().is_some_and(|folder| fs::create_dir_all(folder).is_ok())
        && glib::file_set_contents_full(path, contents.as_bytes(), flags, 0o644).is_ok()
}
