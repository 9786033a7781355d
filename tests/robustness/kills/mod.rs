//! SIGKILL at a random moment, and what the next launch still has.

mod books;
mod homework;
mod imports;
mod lessons;
mod network;
mod play;
mod players;
mod study;

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use pavilion_harness::{Listener, output_of, pause};
use serde_json::Value;

use crate::*;

/// A move is finished once it has landed, which takes this long at the fastest speed.
const LANDING: Duration = Duration::from_millis(150);
const KEY_DELAY_MS: u64 = 30;

/// A test's share of all the kills, in tenths.
fn kills(tenths: usize) -> usize {
    // A save waits for the disk, which may still be writing out the build.
    output_of(Command::new("sync").arg("--file-system").arg(std::env::temp_dir()));
    (number("ROBUSTNESS_KILLS", 8) * tenths).div_ceil(10)
}

/// What was spoken before a kill.
struct Spoken {
    begun: Vec<String>,
    /// Those of them that were spoken [`LANDING`] or more before it.
    finished: Vec<String>,
}

/// Types `keys` on the desktop of `listener`, and kills `app` when `share` of the time for it has gone.
fn type_and_kill(
    (desktop, listener): (&Desktop, &Listener),
    keys: &str,
    app: App,
    share: f64,
) -> Spoken {
    let mut xdotool = desktop.command("xdotool");
    xdotool.args(["key", "--delay", &KEY_DELAY_MS.to_string()]).args(keys.split(' '));
    listener.take();
    let mut typist = xdotool.spawn().unwrap();
    pause((share * (keys.split(' ').count() as u64 * KEY_DELAY_MS + 500) as f64) as u64);
    let killed = Instant::now();
    app.kill();
    typist.wait().unwrap();
    let heard = listener.take();
    let [begun, finished] = [Duration::ZERO, LANDING].map(|age| {
        let early = heard.iter().filter(|(time, _)| *time + age <= killed);
        early.map(|(_, line)| line.clone()).collect()
    });
    Spoken { begun, finished }
}

/// The number of the move that a spoken line tells of.
fn move_number(line: &str) -> Option<usize> {
    line.split_once('.')?.0.parse().ok()
}

fn last_move(lines: &[String]) -> usize {
    lines.iter().filter_map(|line| move_number(line)).max().unwrap_or(0)
}

/// Null if a new game had been named, but not yet written.
fn current_save(desktop: &Desktop, game: &str) -> Value {
    let read = |name: &str| fs::read_to_string(desktop.path(&format!("{SAVES}/{game}/{name}")));
    let save = read(&format!("{}.json", read("current").unwrap()));
    save.map_or(Value::Null, |text| serde_json::from_str(&text).unwrap())
}

fn moves_in(save: &Value) -> Vec<String> {
    let moves: Option<_> = serde_json::from_value(save["contest"]["actions"].clone()).unwrap();
    moves.unwrap_or_default()
}
