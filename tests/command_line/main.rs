//! The commands that need no window, run with no display and no bus.

mod books;
mod convert;
mod field;
mod hanoi;
mod last_release;
mod library;
mod pbrain;
mod problems;
mod progress;
mod review;
mod solvers;

use std::io::Write;
use std::process::{Command, Output, Stdio};

/// Pavilion with `arguments`, which are separated by spaces.
fn pavilion(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pavilion"));
    command.env_clear().env("HOME", env!("CARGO_TARGET_TMPDIR")).args(arguments.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(arguments: &str, input: &str) -> Output {
    let mut child = pavilion(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    child.wait_with_output().unwrap()
}

#[track_caller]
fn answer(arguments: &str, input: &str) -> String {
    let output = run(arguments, input);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{arguments}");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn assert_refused(arguments: &str, input: &str, cause: &str) {
    let output = run(arguments, input);
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success(), "{arguments}");
    assert!(error.lines().count() == 1 && error.contains(cause), "{arguments}: {error}");
}

/// The lines of a reference file, split into fields.
fn cases(file: &str) -> Vec<Vec<&str>> {
    file.lines().map(|line| line.split(';').map(str::trim).collect()).collect()
}

#[test]
fn the_window_needs_a_display_and_a_real_game() {
    assert_refused("", "", "cannot open a display");
    assert_refused("--game chess", "", "'chess'");
}
