//! A class of players beside one: the launch, a win, and a change of player.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Instant;

use pavilion_core::progress::{Entry, Event};
use pavilion_harness::{App, Desktop, output_of, pause};
use pavilion_players::{Belongings, Change, Item, Player, Store, shelf};

use crate::{PROGRAM, launch_once};

const ATTEMPTS: i64 = 20_000;
const RUNS: usize = 15;

fn desktop_of(players: i64) -> Desktop {
    let desktop = Desktop::new(PROGRAM);
    desktop.prefer("ask-who", "false");
    desktop.prefer("effects", "false");
    let store =
        Store::new(desktop.path(".local/share/pavilion/players.sqlite"), |error| panic!("{error}"));
    let mut log = Belongings::default();
    for time in 0..ATTEMPTS {
        let (puzzle, rating) = (format!("{:08x}", time * 7919), Some(900));
        log.log(&Entry {
            time,
            game: "gomoku".into(),
            event: Event::Attempt { puzzle, rating, solved: time % 3 > 0 },
        });
    }
    // Enough stars for a garden.
    for game in ["hanoi", "pegs", "gomoku", "tictactoe"] {
        let listing = output_of(&mut desktop.pavilion(&["problems", "--game", game]));
        for id in listing.lines().filter_map(|line| line.split('"').nth(3)) {
            log.put(&shelf::ticks(game), id, Item { text: String::new(), time: 0 });
        }
    }
    for number in 0..players {
        let player = Player::new(format!("P{number}"), String::new(), number);
        store.queue(Change::Add(player.key, log.clone()));
        store.queue(Change::Player(player));
    }
    store.write().unwrap();
    desktop
}

/// Home with a grown garden and 40 players, in turn with `other`.
pub fn start_up_beside(other: &str) {
    let desktop = desktop_of(40);
    let runs = (0..=20).map(|_| {
        [desktop.pavilion(&[]), desktop.command(other)].map(|it| launch_once(&desktop, it))
    });
    // The first run also starts the desktop's services.
    let runs = &Vec::from_iter(runs)[1..];
    for (side, name) in [PROGRAM, other].into_iter().enumerate() {
        let time = median(runs.iter().map(|run| run[side].0 as f64).collect());
        let memory = median(runs.iter().map(|run| run[side].1 as f64).collect());
        println!("{name}: window in {time} ms, {memory} kB when idle");
    }
    let shares = runs.iter().map(|[own, other]| own.0 as f64 / other.0 as f64);
    println!("Median share of its time: {:.2}", median(shares.collect()));
}

fn median(mut all: Vec<f64>) -> f64 {
    all.sort_by(f64::total_cmp);
    all[all.len() / 2]
}

pub fn measure() {
    let desktops = [1, 40].map(desktop_of);
    let (mut launches, mut wins) = ([vec![], vec![]], [vec![], vec![]]);
    for _ in 0..RUNS {
        for (desktop, times) in desktops.iter().zip(&mut launches) {
            times.push(launch_once(desktop, desktop.pavilion(&[])).0 as f64);
        }
    }
    let apps = desktops.each_ref().map(|desktop| desktop.play("hanoi"));
    // The top ten is full after that.
    for _ in 0..10 {
        for (app, times) in apps.iter().zip(&mut wins) {
            times.push(win(app));
        }
    }
    println!("Launch, with 1 and 40 players: {:.0?} ms", launches.map(median));
    println!("A win, with 1 and 40 players: {:.0?} ms of CPU", wins.map(median));
    drop(apps);
    switches(&desktops[1]);
}

/// From the last move until the record's name is asked for and all is written.
fn win(app: &App) -> f64 {
    app.keys("ctrl+r a c a b c b a c b a b c a");
    app.wait_until_idle();
    let before = app.usage().cpu;
    app.keys("c");
    pause(3000);
    app.wait_until_idle();
    let cost = app.usage().cpu.saturating_sub(before);
    app.wait_for_dialog(Some("New Record"));
    app.keys("Escape");
    app.wait_for_dialog(None);
    1000.0 * cost.as_secs_f64()
}

/// From the click that chooses a player to the first frame after it, with every game's pages built.
fn switches(desktop: &Desktop) {
    let (reader, writer) = std::io::pipe().unwrap();
    let mut command = desktop.pavilion(&[]);
    let app =
        desktop.launch(command.env("G_MESSAGES_DEBUG", "pavilion").stdout(Stdio::from(writer)));
    drop(command);
    let (sender, lines) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        for line in BufReader::new(reader).lines() {
            sender.send((Instant::now(), line.unwrap())).ok();
        }
    });
    for name in ["P1", "P0"] {
        output_of(&mut desktop.pavilion(&["--player", name]));
        app.keys("ctrl+1 a b F12 Return F2 ctrl+2 F12 Return F2 ctrl+3 space F12 Return F2 ctrl+4 space F12 Return F2");
        app.wait_until_idle();
    }
    for (page, keys) in [("Gomoku", "ctrl+3"), ("Home", "ctrl+0")] {
        app.keys(keys);
        let switch = |run: usize| {
            app.open("alt+p", "Who Is Playing?");
            app.wait_until_idle();
            app.point_at(&app.find(["P1", "P0"][run % 2]), (0.5, 0.5));
            app.wait_until_idle();
            lines.try_iter().count();
            let began = Instant::now();
            // Not Enter, after which GTK shows the button pressed in for a quarter of a second.
            app.desktop.xdotool("click 1");
            let mut after = lines.iter().skip_while(|(_, line)| !line.ends_with("player shown"));
            let (shown, _) = after.find(|(_, line)| line.ends_with("frame")).unwrap();
            app.wait_for_dialog(None);
            1000.0 * (shown - began).as_secs_f64()
        };
        let times = Vec::from_iter((0..RUNS + 1).map(switch));
        let longest = times.iter().copied().fold(0.0, f64::max);
        println!("Switching on {page}: {:.0} ms, at most {longest:.0}", median(times));
    }
}
