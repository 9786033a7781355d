//! Measures the real window. `cargo bench --bench window -- PART [OTHER]` runs one part: `frames`
//! beside another build of Pavilion, `tree` on any RenLib file, `start-up`, `home` or `class` beside
//! any program, `stalls` or `players`.

mod players;
mod tree;

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use pavilion_harness::{App, Desktop, Node, Usage, output_of, pause};

const PROGRAM: &str = env!("CARGO_BIN_EXE_pavilion");
const PEOPLE: &str = r#""players":[{"kind":"person","name":"a"},{"kind":"person","name":"b"}]"#;
const SAVE: &str = r#"{"version":1,"game":"hanoi","id":"ID","options":{"disks":3,"from":"A","to":"C"},
    "actions":["AC"],"chained":[],"chain_ended":false,"cursor":1,"steps":1,"clock_ms":0,"assisted":false,"counted":false}"#;

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let (part, other) = (arguments.next(), arguments.next());
    let programs: Vec<&str> = [PROGRAM].into_iter().chain(other.as_deref()).collect();
    let runs = |name: &str| part.as_deref().is_none_or(|part| part == name);
    if runs("start-up") {
        start_up(&programs, "gomoku", 0);
    }
    if let Some(other) = other.as_deref().filter(|_| runs("class")) {
        players::start_up_beside(other);
    }
    if runs("home") {
        for saves in [0, 10_000] {
            println!("With {saves} saves:");
            start_up(&programs, "", saves);
        }
    }
    if runs("stalls") {
        stalls("pegs", "w w space s ctrl+k ctrl+k");
        stalls("gomoku", "space ctrl+i");
    }
    if runs("players") {
        players::measure();
    }
    if runs("tree") {
        tree::measure(other.as_deref());
    }
    if runs("frames") {
        scenes(&programs);
    }
}

fn scenes(programs: &[&str]) {
    let compare = |title: &str, game, prepare: &dyn Fn(&Desktop), first, again| {
        let times = programs.iter().map(|program| frames(program, game, prepare, first, again));
        println!("{title}: {:.2?} ms a frame", times.collect::<Vec<_>>());
    };
    for disks in [10, 64] {
        let watch = format!(
            r#"{{"version":1,"options":{{"disks":{disks},"from":"A","to":"C"}},"moves_made":"300"}}"#
        );
        let prepare = |desktop: &Desktop| {
            desktop.prefer("hanoi-mode", "'watch'");
            desktop.write(".local/share/pavilion/games/hanoi-watch.json", &watch);
        };
        compare(&format!("Hanoi, {disks} disks"), "hanoi", &prepare, "space", "");
    }
    compare("Peg solitaire, jumping", "pegs", &|_| {}, "w w space s", "ctrl+z ctrl+shift+z");
    // Stripes two wide fill a board without making a line.
    for (game, options, size) in
        [("gomoku", r#""rule":"freestyle","opening":"free""#, 15), ("tictactoe", r#""line":5"#, 10)]
    {
        let points =
            |side: u8| (0..size * size).filter(move |n| (n % size / 2 + n / size) % 2 == side);
        let name = |n: u8| format!(r#""{}{}""#, char::from(b'a' + n % size), n / size + 1);
        let moves: Vec<String> =
            points(0).zip(points(1)).skip(1).flat_map(|(a, b)| [name(a), name(b)]).collect();
        let (count, moves) = (moves.len(), moves.join(","));
        let state = format!(
            r#""chained":[],"chain_ended":false,"cursor":{count},"steps":{count},"clock_ms":0,"assisted":false,"counted":false"#
        );
        let save = format!(
            r#"{{"version":1,"game":"{game}","id":"1","options":{{"size":{size},{options},{PEOPLE}}},"actions":[{moves}],{state}}}"#
        );
        let prepare = |desktop: &Desktop| {
            desktop.write(&format!(".local/share/pavilion/games/{game}/1.json"), &save)
        };
        compare(&format!("{game}, {count} pieces"), game, &prepare, "", "w");
    }
}

/// Presses `first`, then `again` every second, and divides the process's CPU by the frames drawn.
fn frames(program: &str, game: &str, prepare: &dyn Fn(&Desktop), first: &str, again: &str) -> f64 {
    let desktop = Desktop::new(program);
    desktop.prefer("tools", "{'tools': true}");
    desktop.prefer("effects", "false");
    prepare(&desktop);
    let mut command = desktop.pavilion(&["--game", game]);
    let log = desktop.path("frames");
    let app = desktop
        .launch(command.env("G_MESSAGES_DEBUG", "pavilion").stdout(File::create(&log).unwrap()));
    app.wait_for_board();
    app.resize(1920, 1080);
    let press = |app: &App, keys: &str| (!keys.is_empty()).then(|| app.keys(keys));
    press(&app, first);
    pause(1500);
    let sample = || (app.usage().cpu, fs::read_to_string(&log).unwrap().lines().count());
    let before = sample();
    for _ in 0..10 {
        press(&app, again);
        pause(1000);
    }
    let (cpu, drawn) = (sample().0 - before.0, sample().1 - before.1);
    1000.0 * cpu.as_secs_f64() / drawn as f64
}

/// The longest that the main thread takes to answer while `keys` have set a solver to work.
fn stalls(game: &str, keys: &str) {
    let desktop = Desktop::new(PROGRAM);
    desktop.prefer("tools", "{'tools': true}");
    let app = desktop.play(game);
    let board = app.wait_for_board();
    pause(1000);
    app.keys(keys);
    println!("{game}, solving: longest wait {:.0?}", longest_wait(&board));
}

/// The longest of 600 round trips to the main thread.
fn longest_wait(widget: &Node) -> Duration {
    let wait = |_| {
        pause(3);
        let asked = Instant::now();
        widget.role();
        asked.elapsed()
    };
    (0..600).map(wait).max().unwrap()
}

/// With no game, it opens on Home. There is an entry in the progress log for every fifth save.
fn start_up(programs: &[&str], game: &str, saves: usize) {
    let desktop = Desktop::new(PROGRAM);
    desktop.prefer("tools", "{'tools': true}");
    desktop.prefer("last-game", &format!("'{game}'"));
    for folder in (0..programs.len()).map(|it| format!("XDG_DATA_HOME-{it}/pavilion/games/hanoi")) {
        for id in 0..saves {
            desktop.write(&format!("{folder}/{id}.json"), SAVE.replace("ID", &id.to_string()));
        }
        if saves > 0 {
            desktop.write(&format!("{folder}/current"), "0");
        }
    }
    let entry = |time| {
        format!(r#"'{{"time":{time},"game":"hanoi","kind":"above-par","moves":{}}}'"#, time % 9)
    };
    desktop.prefer(
        "progress",
        &format!("@as [{}]", Vec::from_iter((0..saves / 5).map(entry)).join(",")),
    );
    let mut runs = vec![Vec::new(); programs.len()];
    for _ in 0..10 {
        for (number, (program, runs)) in programs.iter().zip(&mut runs).enumerate() {
            // Two builds would spoil each other's saves and unpacked files.
            let mut command = desktop.command(program);
            for folder in ["XDG_DATA_HOME", "XDG_CACHE_HOME"] {
                command.env(folder, desktop.path(&format!("{folder}-{number}")));
            }
            runs.push(launch_once(&desktop, command));
        }
    }
    for (program, runs) in programs.iter().zip(runs) {
        let median = |mut all: Vec<u64>| *all.select_nth_unstable(4).1;
        // The first run also starts the desktop's services.
        let (times, sizes) = runs.into_iter().skip(1).unzip();
        println!("{program}: window in {} ms, {} kB when idle", median(times), median(sizes));
    }
}

fn launch_once(desktop: &Desktop, mut command: Command) -> (u64, u64) {
    let started = Instant::now();
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    let search =
        ["search", "--all", "--onlyvisible", "--pid", &child.id().to_string(), "--name", "."];
    while !desktop.command("xdotool").args(search).output().unwrap().status.success() {
        pause(4);
    }
    let time = started.elapsed().as_millis() as u64;
    pause(1500);
    let memory = Usage::of(child.id()).resident_kb;
    output_of(Command::new("kill").arg(child.id().to_string()));
    child.wait().unwrap();
    (time, memory)
}
