//! Pavilion's own engine, which everything shares.

use std::sync::{LazyLock, Mutex, PoisonError};

use pavilion_engine::Engine;

/// More would add little strength, and much noise from the fan.
const MOST_THREADS: usize = 4;

/// One for the program, so that its memory is bounded however many things ask it.
static ENGINE: LazyLock<Mutex<Engine>> = LazyLock::new(|| {
    let mut engine = Engine::new();
    engine.set_threads(MOST_THREADS);
    Mutex::new(engine)
});

/// Blocks until the engine is free, so it belongs on a worker thread.
pub fn with_engine<T>(question: impl FnOnce(&mut Engine) -> T) -> T {
    question(&mut ENGINE.lock().unwrap_or_else(PoisonError::into_inner))
}
