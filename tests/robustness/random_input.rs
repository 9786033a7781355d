//! Random keys, clicks, resizes and game switches in the real window.
//!
//! It stays out of the header bar and Preferences, which lead to quitting, file choosers and links.

use std::time::{Duration, Instant};

use pavilion_harness::{eventually, wait_until};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::*;

const BOARD_KEYS: &str = "w a s d Up Down Left Right space space Return a b c 1 2 3";
const COMMANDS: &str = "BackSpace ctrl+z ctrl+shift+z ctrl+r ctrl+h ctrl+p ctrl+i ctrl+k ctrl+f \
    ctrl+b ctrl+c ctrl+v ctrl+j ctrl+shift+n ctrl+shift+r ctrl+shift+p ctrl+Return Page_Up \
    Page_Down shift+Page_Up shift+Page_Down plus minus Escape x F2 F2 F3 F5 F6 F7 F8 shift+F9 \
    ctrl+1 ctrl+2 ctrl+3 ctrl+4 ctrl+0 F12 F2 F2 ctrl+d alt+n F4 F4 Home End Delete alt+Up alt+1 alt+5 alt+8 alt+s alt+f alt+x alt+e";
const DIALOGS: &str = "ctrl+n ctrl+n ctrl+n ctrl+t F1 ctrl+shift+h ctrl+u";
/// None of these closes a dialog, which would let the rest loose in the header bar.
const DIALOG_KEYS: &str = "Tab Tab Tab shift+Tab Up Down Left Right Page_Down 5 a";
const HEADER_BAR: i32 = 64;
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
}

impl RandomUser<'_> {
    fn pick(&mut self, keys: &'static str) -> &'static str {
        keys.split_whitespace().collect::<Vec<_>>().choose(&mut self.random).unwrap()
    }

    fn press(&mut self, keys: &[&str]) {
        self.events += keys.len();
        self.desktop.xdotool(&format!("key --delay 2 {}", keys.join(" ")));
    }

    /// Waits for the app to answer, and gives the number of its dialogs.
    fn dialogs(&mut self) -> usize {
        let (asked, cpu) = (Instant::now(), self.app.usage().cpu);
        let (windows, wait) = (self.app.windows(), asked.elapsed());
        self.longest_wait = self.longest_wait.max(wait);
        assert!(
            !windows.is_empty() && wait < FREEZE,
            "after {} events it answered {windows:?} in {wait:?}, and used {:?} of CPU meanwhile",
            self.events,
            self.app.usage().cpu.saturating_sub(cpu),
        );
        windows.len() - 1
    }

    fn return_to_a_board(&mut self) {
        eventually(|| {
            self.desktop.xdotool("key Escape");
            if self.dialogs() == 0 { Ok(()) } else { Err(format!("{:?}", self.app.windows())) }
        });
        let game = self.pick("ctrl+1 ctrl+2 ctrl+3 ctrl+4");
        self.press(&[game]);
    }

    fn play(&mut self) {
        let mut key = |_| {
            let keys = if self.random.random_ratio(1, 8) { COMMANDS } else { BOARD_KEYS };
            self.pick(keys)
        };
        let keys: Vec<_> = (0..150).map(&mut key).collect();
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
        self.desktop.xdotool(&(script + "mouseup 1"));
    }

    fn resize(&mut self) {
        let size = (self.random.random_range(370..1300), self.random.random_range(490..900));
        let (window, before) = (&self.app.window, self.app.size());
        let (width, height) = size;
        self.desktop
            .xdotool(&format!("windowsize {window} {width} {height} windowmove {window} 0 0"));
        self.events += 1;
        wait_until("the window has a new size", || self.app.size() != before || before == size);
    }

    fn use_a_dialog(&mut self) {
        let opener = self.pick(DIALOGS);
        self.press(&[opener]);
        // Not every game has every dialog, and one that comes late is closed in the next round.
        if self.dialogs() > 0 {
            let mut keys: Vec<_> = (0..20).map(|_| self.pick(DIALOG_KEYS)).collect();
            keys.push(self.pick("Return alt+s alt+s"));
            self.press(&keys);
        }
    }

    fn send_input(&mut self) {
        self.return_to_a_board();
        match self.random.random_range(0..10) {
            0..5 => self.play(),
            5..8 => self.click(),
            8 => self.resize(),
            _ => self.use_a_dialog(),
        }
        self.dialogs();
    }
}

#[test]
fn random_input_brings_no_panic_warning_freeze_or_growth() {
    let (desktop, events) = (desktop(), number("ROBUSTNESS_EVENTS", 1500));
    let app = desktop.play("hanoi");
    app.resize(1000, 700);
    let mut user = RandomUser {
        desktop: &desktop,
        app,
        random: random(),
        events: 0,
        longest_wait: Duration::ZERO,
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
