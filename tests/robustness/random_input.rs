//! Random keys, clicks, resizes and game switches in the real window.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use pavilion_harness::{Node, eventually};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::*;

const BOARD_KEYS: &str = "w a s d Up Down Left Right space space Return a b c 1 2 3";
const COMMANDS: &str = "BackSpace ctrl+z ctrl+shift+z ctrl+r ctrl+h ctrl+p ctrl+i ctrl+k ctrl+f \
    ctrl+b ctrl+c ctrl+v ctrl+j ctrl+shift+n ctrl+shift+r ctrl+shift+p ctrl+Return Page_Up \
    Page_Down shift+Page_Up shift+Page_Down plus minus Escape x F2 F2 F3 F5 F6 F7 F8 shift+F9 \
    ctrl+1 ctrl+2 ctrl+3 ctrl+4 ctrl+0 F12 F2 F2 ctrl+d ctrl+j alt+r alt+2 alt+3 ctrl+shift+t alt+n F4 F4 Home End Delete alt+Up alt+1 alt+5 alt+8 alt+s alt+f alt+x alt+e \
    ctrl+shift+o ctrl+m F9 shift+F5 alt+v shift+alt+v alt+m alt+l alt+w alt+k alt+y \
    shift+alt+a shift+alt+d shift+alt+s shift+alt+w shift+alt+b shift+alt+n shift+alt+q alt+plus \
    alt+h alt+j shift+alt+j shift+alt+t shift+alt+m shift+alt+y shift+alt+z shift+alt+l alt+9";
const DIALOGS: &str = "ctrl+n ctrl+n ctrl+n ctrl+t F1 ctrl+shift+h ctrl+u ctrl+comma \
    ctrl+comma ctrl+question ctrl+s ctrl+shift+s ctrl+shift+k ctrl+shift+j alt+o ctrl+F1 \
    ctrl+shift+a ctrl+shift+a ctrl+shift+b ctrl+shift+b alt+d shift+alt+g alt+p";
/// How the titles of Pavilion's own dialogs end. Any other may lead to a file, a printer or a
/// browser, and is only cancelled.
const OWN_DIALOGS: &str = "New Game,New Record,Sign Record,Records,Rules,History,Puzzles,Preferences,\
    Keyboard Shortcuts,Export,Diagram,Add to Set,New Set,Add Puzzles,Present,Join a Game,Openings,\
    Help,Add to a Book,Drill,Guess the Move,Search Comments,Edit Problem,Give as Homework";
/// None of these opens a file chooser, where a blind run of keys could do anything.
const LIBRARY_KEYS: &str = "ctrl+f a 5 BackSpace Escape Up Down Page_Down End alt+a alt+d";
/// None of these closes a dialog, which would let the rest loose in the header bar.
const DIALOG_KEYS: &str = "Tab Tab Tab shift+Tab Up Down Left Right Page_Down ctrl+Tab 5 a";
const HEADER_BAR: i32 = 64;
const REMEMBERED: usize = 24;
const EDGE: i32 = 16;
const FREEZE: Duration = Duration::from_secs(10);
const MOST_RESIDENT_KB: u64 = 400_000;
/// From this length on, a run has built every page and table before its second half.
const LONG_RUN: usize = 50_000;
const MOST_GROWTH_KB: u64 = 30_000;

struct RandomUser<'a> {
    desktop: &'a Desktop,
    app: App<'a>,
    random: StdRng,
    events: usize,
    longest_wait: Duration,
    /// What was sent and seen lately, which a failure prints.
    recent: VecDeque<String>,
}

impl Drop for RandomUser<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.recent.iter().for_each(|line| eprintln!("> {line}"));
        }
    }
}

impl RandomUser<'_> {
    fn pick(&mut self, keys: &'static str) -> &'static str {
        keys.split_whitespace().collect::<Vec<_>>().choose(&mut self.random).unwrap()
    }

    fn note(&mut self, line: String) {
        self.recent.push_back(line);
        self.recent.drain(..self.recent.len().saturating_sub(REMEMBERED));
    }

    fn send(&mut self, script: String) {
        self.desktop.xdotool(&script);
        self.note(script);
    }

    fn press(&mut self, keys: &[&str]) {
        self.events += keys.len();
        // Some keys fall between frames, and some come all at once.
        let delay = self.pick("0 0 2");
        self.send(format!("key --delay {delay} {}", keys.join(" ")));
    }

    /// Waits for the app to answer, and gives the number of its dialogs.
    fn dialogs(&mut self) -> usize {
        let (asked, cpu) = (Instant::now(), self.app.usage().cpu);
        let (windows, wait) = (self.app.windows(), asked.elapsed());
        self.note(format!("{windows:?}"));
        self.longest_wait = self.longest_wait.max(wait);
        assert!(
            !windows.is_empty() && wait < FREEZE,
            "after {} events it answered {windows:?} in {wait:?}, and used {:?} of CPU meanwhile",
            self.events,
            self.app.usage().cpu.saturating_sub(cpu),
        );
        windows.len() - 1
    }

    /// The dialog on top, if it is one of Pavilion's own.
    fn own_dialog(&mut self) -> Option<Node> {
        let dialog = (self.dialogs() > 0).then(|| self.app.newest_window())?;
        OWN_DIALOGS.split(',').any(|title| dialog.name.ends_with(title)).then_some(dialog)
    }

    fn return_to_a_board(&mut self) {
        // Input to a minimised window would test nothing.
        self.app.active_corner();
        eventually(|| {
            self.desktop.xdotool("key Escape");
            if self.dialogs() == 0 {
                return Ok(());
            }
            // The search field of GTK's file chooser keeps Escape for itself.
            if self.own_dialog().is_none() && self.dialogs() > 0 {
                let nodes = self.app.newest_window().descendants();
                let mut buttons = nodes.iter().filter(|node| node.role().ends_with("button"));
                buttons.find(|node| node.name.ends_with("Cancel")).map(Node::activate);
            }
            Err(format!("{:?}", self.app.windows()))
        });
        let game = self.pick("ctrl+1 ctrl+2 ctrl+3 ctrl+4");
        // Each of these leaves the Library.
        let mode = self.pick("F2 F2 F2,F3 F4 F4 F12");
        self.press(&[game].into_iter().chain(mode.split(',')).collect::<Vec<_>>());
    }

    fn play(&mut self) {
        let mut key = |_| {
            let keys = if self.random.random_ratio(1, 8) { COMMANDS } else { BOARD_KEYS };
            self.pick(keys)
        };
        let keys: Vec<_> = (0..250).map(&mut key).collect();
        self.press(&keys);
    }

    fn click(&mut self) {
        let (width, height) = self.app.size();
        let mut script = String::new();
        for _ in 0..40 {
            let x = self.random.random_range(EDGE..width - EDGE);
            let y = self.random.random_range(HEADER_BAR..height - EDGE);
            let deed = ["click 1", "click 1", "click 1", "mousedown 1", "mouseup 1", "click 5"];
            let deed = deed.choose(&mut self.random).unwrap().replace("click", "click --delay 2");
            script += &format!("mousemove {x} {y} {deed} ");
            self.events += 1;
        }
        self.send(script + "mouseup 1");
    }

    fn resize(&mut self) {
        let size = (self.random.random_range(370..1300), self.random.random_range(490..900));
        let (window, (width, height)) = (&self.app.window, size);
        self.send(format!("windowsize {window} {width} {height} windowmove {window} 0 0"));
        self.events += 1;
        // No wait for the size, which a full screen keeps.
    }

    /// Clicks any button of the header bar but Close, and picks from the menu if that opens.
    fn use_the_header_bar(&mut self) {
        let is_offered = |node: &Node| {
            let (_, top, width, _) = node.extents();
            node.name != "Close" && width > 0 && top < HEADER_BAR / 2
        };
        let buttons = self.app.nodes().into_iter().filter(|node| node.role().ends_with("button"));
        let buttons: Vec<Node> = buttons.filter(is_offered).collect();
        let Some(button) = buttons.choose(&mut self.random) else { return self.press(&["F11"]) };
        self.note(format!("click {}", button.name));
        self.app.click_at(button, (0.5, 0.5));
        self.events += 1;
        if button.name == "Main Menu" {
            self.dialogs();
            let mut keys = vec!["Down"; self.random.random_range(0..16)];
            keys.push("Return");
            self.press(&keys);
        }
        self.use_any_dialog();
    }

    /// A dialog that comes late is closed in the next round.
    fn use_any_dialog(&mut self) {
        for round in (0..4).rev() {
            if let Some(dialog) = self.own_dialog().filter(|_| round % 2 == 1) {
                let place = (self.random.random(), self.random.random_range(0.15..1.0));
                self.note(format!("click {place:?}"));
                self.app.click_at(&dialog, place);
                self.events += 1;
            }
            if self.own_dialog().is_none() {
                return;
            }
            // Only the last key can do something, so that each new dialog is looked at first.
            let mut keys: Vec<_> = (0..8).map(|_| self.pick(DIALOG_KEYS)).collect();
            keys.push(self.pick(if round == 0 { "Return alt+s alt+s" } else { "space Tab" }));
            self.press(&keys);
        }
    }

    fn use_the_library(&mut self) {
        let mut keys = self.pick("ctrl+shift+l ctrl+3,F4,alt+g").split(',').collect::<Vec<_>>();
        keys.extend((0..40).map(|_| self.pick(LIBRARY_KEYS)));
        keys.push(self.pick("Return Down"));
        self.press(&keys);
    }

    fn send_input(&mut self) {
        self.return_to_a_board();
        match self.random.random_range(0..13) {
            0..5 => self.play(),
            5..8 => self.click(),
            8 => self.resize(),
            9 => self.use_the_header_bar(),
            10 => self.use_the_library(),
            _ => {
                let opener = self.pick(DIALOGS);
                self.press(&[opener]);
                self.use_any_dialog();
            }
        }
        self.dialogs();
    }
}

#[test]
fn random_input_brings_no_panic_warning_freeze_or_growth() {
    let (desktop, events) = (desktop(), number("ROBUSTNESS_EVENTS", 1500));
    let mut command = desktop.pavilion(&["--game", "hanoi"]);
    // A warning ends the run at once, next to the input that caused it.
    let app =
        desktop.launch(command.current_dir(desktop.path("")).env("G_DEBUG", "fatal-warnings"));
    app.resize(1000, 700);
    let mut user = RandomUser {
        desktop: &desktop,
        app,
        random: random(),
        events: 0,
        longest_wait: Duration::ZERO,
        recent: VecDeque::new(),
    };
    let mut resident = Vec::new();
    for tenth in 1..=10 {
        while user.events < events * tenth / 10 {
            user.send_input();
        }
        resident.push(user.app.usage().resident_kb);
        let RandomUser { events, longest_wait, .. } = user;
        println!("{events} events: {} kB, longest wait {longest_wait:?}", resident[tenth - 1]);
    }
    // The least of each stretch, since a solver at work holds its tables for a while.
    let least = |stretch: &[u64]| *stretch.iter().min().unwrap();
    let growth = least(&resident[7..]).saturating_sub(least(&resident[4..7]));
    assert!(least(&resident[7..]) < MOST_RESIDENT_KB, "{resident:?}");
    assert!(events < LONG_RUN || growth < MOST_GROWTH_KB, "{resident:?}");
}
