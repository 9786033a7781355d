//! Drives Pavilion's real window: real keys and pointer go in, and the accessibility bus is read.

mod accessibility;
mod app;
mod desktop;
mod invitation;
mod listener;
mod network;
mod pointer;
mod process;
mod snapshot;
mod touchscreen;

use std::sync::LazyLock;
use std::time::{Duration, Instant};

pub use accessibility::{Extents, Node};
pub use app::{App, BORDER};
pub use desktop::Desktop;
pub use listener::Listener;
pub use network::{Computer, Network};
pub use process::{Usage, output_of};

/// Generous, because it is reached only when a test is failing anyway.
static PATIENCE: LazyLock<Duration> = LazyLock::new(|| {
    let seconds = std::env::var("PAVILION_TEST_PATIENCE").map_or(90, |text| text.parse().unwrap());
    Duration::from_secs(seconds)
});

/// Polls until `check` gives a value, and panics with its last complaint if it never does.
#[track_caller]
pub fn eventually<T>(mut check: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match check() {
            Ok(value) => return value,
            Err(complaint) if start.elapsed() > *PATIENCE => panic!("{complaint}"),
            // Ever less often, or the polling would starve the work that it waits for.
            Err(_) => pause(30 + start.elapsed().as_millis() as u64 / 8),
        }
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    eventually(|| if holds() { Ok(()) } else { Err(format!("never happened: {what}")) });
}

pub fn pause(milliseconds: u64) {
    std::thread::sleep(Duration::from_millis(milliseconds));
}
