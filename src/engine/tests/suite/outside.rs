//! Outside engines as players, well behaved and otherwise.

mod analyst;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use pavilion_core::gomoku::{Action, Colour, Opening, Options, Position, Rule, read_position};
use pavilion_core::stop::Stop;
use pavilion_engine::protocol::{Allowance, Fault, GameClock, OutsideEngine, Start};
use tempfile::TempDir;

use crate::{after, place, set_up};

struct Mock {
    folder: TempDir,
    path: PathBuf,
    engine: OutsideEngine,
}

impl Mock {
    fn new(behaviour: &str, answers: &str) -> Self {
        // A shell would split this name.
        let folder = TempDir::with_prefix("an engine; ").unwrap();
        let path = folder.path().join(behaviour);
        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/suite/mock-engine.sh");
        std::os::unix::fs::symlink(script, &path).unwrap();
        fs::write(folder.path().join("answers"), answers.replace('/', "\n") + "\n").unwrap();
        Self { folder, engine: OutsideEngine::new(&path), path }
    }

    fn choose(&mut self, position: &Position) -> Result<Action, Fault> {
        self.engine.choose(position, Duration::ZERO, &Stop::default())
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).unwrap()
    }

    /// All that it has heard but the settings, with `/` between the lines.
    fn commands(&self) -> String {
        let heard = self.read("heard");
        heard.lines().filter(|line| !line.starts_with("INFO")).collect::<Vec<_>>().join("/")
    }

    fn let_start(&self) {
        fs::write(self.folder.path().join("go"), "").unwrap();
    }

    fn is_running(&self) -> bool {
        let status = fs::read_to_string(format!("/proc/{}/stat", self.read("pid").trim()));
        status.is_ok_and(|status| !status.contains(") Z "))
    }
}

fn wait_until(done: impl Fn() -> bool) {
    let mut tries = (0..4000).inspect(|_| thread::sleep(Duration::from_millis(5)));
    assert!(tries.any(|_| done()));
}

#[test]
fn an_engine_is_named_by_itself_or_by_its_file() {
    let name = |behaviour| Mock::new(behaviour, "").engine.name(&Stop::default());
    assert_eq!(name("fussy").as_deref(), Ok("Mock"));
    assert_eq!(name("nameless").as_deref(), Ok("nameless"));
    let missing = OutsideEngine::new("no-such-engine").name(&Stop::default());
    assert!(matches!(missing, Err(Fault::CannotStart(_))));
}

#[test]
fn a_game_goes_on_by_turns_and_starts_afresh_after_an_undo() {
    let mut mock = Mock::new("plain", "0,0/SUGGEST 1,0/1,0");
    // The engine must survive the thread that started it.
    let first = thread::scope(|scope| scope.spawn(|| mock.choose(&after("h8"))).join().unwrap());
    assert_eq!(first, Ok(place("a1")));
    assert_eq!(mock.choose(&after("h8 a1 i9")), Ok(place("b1")));
    assert_eq!(mock.choose(&after("h8 c3 j9")), Ok(place("a1")));
    let expected = "ABOUT/START 15/BOARD/7,7,2/DONE/ABOUT/TURN 8,8/PLAY 1,0/END/\
        ABOUT/START 15/BOARD/7,7,2/2,2,1/9,8,2/DONE";
    assert_eq!(mock.commands(), expected);
    assert!(mock.is_running());
    mock.engine = OutsideEngine::new("");
    assert!(!mock.is_running());
    assert!(mock.commands().ends_with("/END"));
}

#[test]
fn a_spare_answer_is_not_taken_for_the_next_move() {
    for (behaviour, answer) in [("plain", "0,0|9,9"), ("nameless", "0,0|9,9"), ("lagging", "0,0")] {
        let mut mock = Mock::new(behaviour, answer);
        assert_eq!(mock.choose(&after("h8")), Ok(place("a1")));
        fs::write(mock.folder.path().join("answers"), "1,0\n1,0\n").unwrap();
        assert_eq!(mock.choose(&after("h8 a1 i9")), Ok(place("b1")), "{behaviour}");
    }
}

#[test]
fn the_clock_is_passed_on_and_bounds_the_turn() {
    let mut mock = Mock::new("plain", "0,0");
    let clock = Some(GameClock { left: Duration::ZERO, increment: Duration::from_secs(2) });
    let time = Allowance { turn: Duration::from_secs(9), clock };
    mock.engine.choose(&after("h8"), time, &Stop::default()).unwrap();
    let told = "INFO timeout_turn 0\nINFO time_increment 2000\nINFO time_left 0\nBOARD";
    assert!(mock.read("heard").contains(told));
}

#[test]
fn after_a_pass_the_colours_are_exchanged_where_that_makes_no_difference() {
    let mut mock = Mock::new("plain", "0,0");
    assert_eq!(mock.choose(&after("h8 i9").play(Action::Pass).unwrap()), Ok(place("a1")));
    assert_eq!(mock.commands(), "ABOUT/START 15/BOARD/8,8,1/7,7,2/DONE");
}

#[test]
fn stones_out_of_turn_go_only_to_an_engine_that_passes_the_trial() {
    for (position, listed) in [
        (after("h8").play(Action::Pass).unwrap(), "7,7,1/-1,-1,2"),
        (set_up(Rule::Freestyle, "h8 i8 j8", "a1", Colour::White), "7,7,2/0,0,1/8,7,2/9,7,2"),
        (set_up(Rule::Renju, "h8 i8", "a1 a2", Colour::White), "7,7,2/0,0,1/0,1,1/8,7,2"),
    ] {
        let mut mock = Mock::new("plain", "0,4");
        assert_eq!(mock.choose(&position), Ok(place("a5")));
        assert!(mock.commands().ends_with(&format!("BOARD/{listed}/DONE")), "{}", mock.commands());
        for answer in ["6,4", "ERROR what?|0,4"] {
            assert_eq!(
                Mock::new("plain", answer).choose(&position),
                Err(Fault::UnsupportedPosition)
            );
        }
    }
}

#[test]
fn a_slow_start_is_reported_and_is_waited_for_or_cancelled() {
    for is_cancelled in [false, true] {
        let (mock, (sender, news)) = (Mock::new("slow", "0,0"), std::sync::mpsc::channel());
        let mut engine = OutsideEngine::new(&mock.path).watched_by(move |it| _ = sender.send(it));
        let worker =
            thread::spawn(move || engine.choose(&after("h8"), Duration::ZERO, &Stop::default()));
        let Ok(Start::Begun { cancel }) = news.recv() else { panic!("no start was reported") };
        if is_cancelled {
            cancel.raise()
        } else {
            mock.let_start()
        }
        let expected = if is_cancelled { Err(Fault::Cancelled) } else { Ok(place("a1")) };
        assert_eq!(worker.join().unwrap(), expected);
        assert!(matches!(news.recv(), Ok(Start::Over)));
    }
}

#[test]
fn a_swap2_answer_is_given_one_action_at_a_time() {
    let start =
        Position::start(&Options { opening: Opening::Swap2, ..Options::default() }).unwrap();
    let offer =
        ["h8", "h9", "j9"].into_iter().fold(start.clone(), |at, it| at.play(place(it)).unwrap());
    for (mut position, answer, expected) in [
        (start, "0,0 1,0 2,0", vec![place("a1"), place("b1"), place("c1")]),
        (offer.clone(), "SWAP", vec![Action::Take(Colour::Black)]),
        (offer.clone(), "0, 0", vec![Action::Take(Colour::White), place("a1")]),
        (offer.clone(), "0,0 1,0", vec![Action::AddTwo, place("a1"), place("b1")]),
    ] {
        let mut mock = Mock::new("plain", answer);
        for action in expected {
            assert_eq!(mock.choose(&position), Ok(action));
            position = position.play(action).unwrap();
        }
    }
    for answer in ["UNKNOWN", "ERROR no colour|0,0", "0,0 1,0 2,0", "7,7"] {
        assert_eq!(Mock::new("plain", answer).choose(&offer), Err(Fault::UnsupportedOpening));
    }
}

#[test]
fn each_fault_is_named_and_ends_the_engine() {
    let position = read_position("h8", 15, Rule::Renju).unwrap();
    let illegal = |answer: &str| Fault::IllegalMove(format!("'{answer}'"));
    for (behaviour, answer, fault) in [
        ("crashing", "", Fault::Crashed),
        ("hanging", "", Fault::Hung),
        ("flooding", "", Fault::Flooded),
        ("rambling", "", Fault::Flooded),
        ("fussy", "", Fault::UnsupportedSize(15)),
        ("plain", "ERROR no renju", Fault::UnsupportedRule(Rule::Renju)),
        ("plain", "7,7", illegal("7,7")),
        ("plain", "15,0", illegal("15,0")),
        ("plain", "-1,-1", illegal("-1,-1")),
        ("plain", "1,1 2,2", illegal("1,1 2,2")),
        ("plain", "SWAP", illegal("SWAP")),
    ] {
        let mut mock = Mock::new(behaviour, answer);
        assert_eq!(mock.choose(&position), Err(fault));
        assert!(!mock.is_running(), "{behaviour} {answer}");
    }
}

#[test]
fn stop_ends_an_engine_that_is_thinking() {
    let (mut mock, stop) = (Mock::new("hanging", ""), Stop::default());
    let thinking = mock.folder.path().join("thinking");
    let result = thread::scope(|scope| {
        let worker =
            scope.spawn(|| mock.engine.choose(&after("h8"), Duration::from_secs(60), &stop));
        wait_until(|| thinking.exists());
        stop.raise();
        worker.join().unwrap()
    });
    assert_eq!(result, Err(Fault::Stopped));
    assert!(!mock.is_running());
}

#[test]
fn an_engine_dies_with_a_parent_that_is_killed() {
    let mock = Mock::new("hanging", "");
    let openings = mock.folder.path().join("openings");
    fs::write(&openings, "h8").unwrap();
    let mut parent = Command::new(env!("CARGO_BIN_EXE_engine-lab"))
        .args(["match", "--time", "60000", "60000", "--openings"])
        .args([&openings, &mock.path, &mock.path])
        .spawn()
        .unwrap();
    wait_until(|| mock.folder.path().join("thinking").exists());
    assert!(mock.is_running());
    parent.kill().unwrap();
    parent.wait().unwrap();
    wait_until(|| !mock.is_running());
}
