//! An engine in use, which the main thread owns but never waits for.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Once, PoisonError};

use pavilion_engine::protocol::end_all_engines;
use relm4::gtk::gio;
use relm4::gtk::prelude::*;

/// Dropping it ends the program.
pub struct Running<E: Send + 'static> {
    path: PathBuf,
    /// Empty once the program has been ended.
    engine: Arc<Mutex<Option<E>>>,
}

/// A worker's hold on the engine, which does not keep it alive.
pub struct Loan<E>(Arc<Mutex<Option<E>>>);

impl<E: Send + 'static> Running<E> {
    /// The engine in `slot` if it is the one in `path`, or else a new one in its place.
    pub fn lend(slot: &mut Option<Self>, path: &Path, new: impl FnOnce() -> E) -> Loan<E> {
        end_engines_at_exit();
        slot.take_if(|running| running.path != path);
        let start = || Self { path: path.into(), engine: Arc::new(Mutex::new(Some(new()))) };
        Loan(slot.get_or_insert_with(start).engine.clone())
    }
}

impl<E: Send + 'static> Drop for Running<E> {
    fn drop(&mut self) {
        let engine = self.engine.clone();
        // It may be thinking, and is then given time to quit.
        std::thread::spawn(move || engine.lock().unwrap_or_else(PoisonError::into_inner).take());
    }
}

impl<E> Loan<E> {
    /// Blocks until the engine is free. `None` if it has been ended meanwhile.
    pub fn with<T>(&self, question: impl FnOnce(&mut E) -> T) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).as_mut().map(question)
    }
}

/// The kernel would otherwise kill them unwarned.
fn end_engines_at_exit() {
    static CONNECTED: Once = Once::new();
    if let Some(application) = gio::Application::default() {
        CONNECTED.call_once(|| _ = application.connect_shutdown(|_| end_all_engines()));
    }
}
