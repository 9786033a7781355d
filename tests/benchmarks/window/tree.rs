//! A book, by default one of two million nodes: opening it, stepping through it and commenting on it.

use std::fs;
use std::time::{Duration, Instant};

use pavilion_harness::{App, Desktop, output_of, pause, wait_until};

use crate::{PROGRAM, longest_wait};

const BOOKS: &str = ".local/share/pavilion/books";
/// How many moves each position has, by depth.
const WIDTHS: [usize; 9] = [15, 15, 10, 6, 5, 3, 2, 2, 1];

/// Each depth has a row of its own, so that no move repeats and no line reaches five.
fn write_variations(sgf: &mut String, depth: usize) -> usize {
    let Some(&width) = WIDTHS.get(depth) else { return 0 };
    let mut nodes = width;
    for column in 0..width {
        let (colour, [x, y]) =
            (["B", "W"][depth % 2], [column, depth].map(|n| char::from(b'a' + n as u8)));
        let (open, close) = if width > 1 { ("(", ")") } else { ("", "") };
        *sgf += &format!("{open};{colour}[{x}{y}]");
        nodes += write_variations(sgf, depth + 1);
        *sgf += close;
    }
    nodes
}

fn report_opening(what: &str, app: &App, started: Instant) {
    wait_until("the tree is open", || {
        app.newest_window().descendants().iter().any(|it| it.name.contains("1. Black "))
    });
    let time = started.elapsed();
    pause(3000);
    let status = fs::read_to_string(format!("/proc/{}/status", app.pid)).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim();
    println!("{what}: open in {time:.2?}, peak memory {peak}");
}

pub fn measure(file: Option<&str>) {
    let desktop = Desktop::new(PROGRAM);
    desktop.prefer("tools", "{'tools': true}");
    desktop.prefer("analysis", "false");
    desktop.prefer("effects", "false");
    let mut sgf = String::from("(;GM[4]SZ[15]RU[Freestyle]");
    if file.is_none() {
        let nodes = write_variations(&mut sgf, 0);
        println!("{nodes} nodes, {} bytes of SGF", sgf.len() + 1);
        desktop.write("tree.sgf", sgf + ")");
    }

    let app = desktop.play("gomoku");
    let started = Instant::now();
    output_of(desktop.pavilion(&[]).arg(file.map_or(desktop.path("tree.sgf"), Into::into)));
    if file.is_some() {
        // It asks for the rule.
        wait_until("a question", || app.windows().len() > 1);
        app.keys("Return");
    }
    report_opening("Its file", &app, started);
    app.quit();
    let started = Instant::now();
    let app = desktop.launch(&mut desktop.pavilion(&[]));
    report_opening("The book, from launch", &app, started);

    let board = app.wait_for_board();
    let keys = "Home Right Down Right Down Down Right Down Right Down End Left Left Left Left Down End Home Right Up ".repeat(3);
    let step = |key: &str| {
        app.wait_until_idle();
        // The main thread takes the question only after the key.
        let mut press =
            desktop.command("xdotool").args(["key", "--delay", "0", key]).spawn().unwrap();
        let started = Instant::now();
        let mut longest = Duration::ZERO;
        while started.elapsed() < Duration::from_millis(150) {
            let asked = Instant::now();
            board.role();
            longest = longest.max(asked.elapsed());
            pause(1);
        }
        press.wait().unwrap();
        longest
    };
    let mut steps: Vec<Duration> = keys.split_whitespace().map(step).collect();
    steps.sort();
    println!(
        "A step: median {:.1?}, longest {:.1?}",
        steps[steps.len() / 2],
        steps[steps.len() - 1]
    );

    app.keys("alt+c");
    app.wait_for_field();
    let mut typist =
        desktop.command("xdotool").args(["type", "--delay", "100", "a comment"]).spawn().unwrap();
    let longest = longest_wait(&board);
    typist.wait().unwrap();
    wait_until("the comment is saved", || {
        let books = desktop.files(BOOKS, "");
        books.iter().any(|book| {
            fs::read_to_string(book.join("tree")).is_ok_and(|it| it.contains("a comment"))
        })
    });
    println!("A comment is typed and saved: longest wait {longest:.1?}");
}
