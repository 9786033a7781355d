//! What the window really plays, recorded through a null sink.

use std::io::Read;
use std::process::Stdio;

use pavilion_harness::{output_of, wait_until};

use crate::*;

/// The loudest sample of about a second in which `act` is done.
fn loudest(desktop: &Desktop, act: impl FnOnce()) -> u16 {
    let mut parec = desktop.command("parec");
    parec.args([
        "-d",
        "t.monitor",
        "--format=s16le",
        "--channels=1",
        "--rate=16000",
        "--latency-msec=30",
    ]);
    let mut recorder = parec.stdout(Stdio::piped()).spawn().unwrap();
    let (mut stream, mut samples) = (recorder.stdout.take().unwrap(), vec![0; 40_000]);
    stream.read_exact(&mut samples[..2]).unwrap();
    act();
    stream.read_exact(&mut samples).unwrap();
    recorder.kill().unwrap();
    recorder.wait().unwrap();
    samples
        .chunks(2)
        .map(|pair| i16::from_le_bytes([pair[0], pair[1]]).unsigned_abs())
        .max()
        .unwrap()
}

#[test]
fn effects_start_on_and_music_follows_its_switch_and_the_window() {
    let mut desktop = desktop();
    desktop.start_sound();
    let app = desktop.play("hanoi");
    let sounds = |what| wait_until(what, || loudest(&desktop, || {}) > 300);
    let is_silent = |what| wait_until(what, || (0..3).all(|_| loudest(&desktop, || {}) == 0));
    assert_eq!(loudest(&desktop, || {}), 0);
    wait_until("a disk is heard", || loudest(&desktop, || app.type_text("abba")) > 300);
    app.click("Music");
    sounds("music");
    app.minimise();
    is_silent("silence while hidden");
    app.raise();
    sounds("music again");
    app.keys("ctrl+m");
    is_silent("silence when off");
}

#[test]
fn with_effects_off_a_move_is_silent() {
    let mut desktop = desktop();
    desktop.start_sound();
    desktop.prefer("effects", "false");
    let app = desktop.play("hanoi");
    assert_eq!(loudest(&desktop, || app.type_text("abbax")), 0);
    app.sees("Moves: 2\n");
}

fn speaking_desktop() -> Desktop {
    let mut desktop = new_desktop();
    desktop.start_sound();
    desktop.start_speech();
    desktop.prefer("effects", "false");
    desktop
}

fn wait_for_speech(desktop: &Desktop, what: &str) {
    wait_until(what, || loudest(desktop, || {}) > 300);
}

#[test]
fn a_lesson_and_a_hint_are_read_when_asked_for_and_stop_when_left() {
    let desktop = speaking_desktop();
    desktop.write(".config/pavilion/language", "zh_CN");
    let app = desktop.play("hanoi");
    app.keys("F12 alt+1");
    app.sees("朗读");
    assert_eq!(loudest(&desktop, || {}), 0);
    app.click("朗读");
    wait_for_speech(&desktop, "the lesson");
    app.keys("F2");
    app.sees_no("朗读");
    wait_until("silence", || loudest(&desktop, || {}) == 0);
    app.keys("ctrl+h");
    app.click("朗读");
    wait_for_speech(&desktop, "the hint");
}

#[test]
fn one_player_has_everything_read_but_not_over_a_screen_reader() {
    let desktop = speaking_desktop();
    let app = desktop.launch(&mut desktop.pavilion(&["--player", "Bo", "--game", "hanoi"]));
    app.wait_for_board();
    app.open("ctrl+comma", "Preferences");
    app.click("Sound");
    app.click("Read everything aloud");
    wait_for_speech(&desktop, "that it is on");
    app.keys("Escape");
    app.wait_for_board();
    app.quit();

    let lesson_for = |player| {
        let app = desktop.launch(&mut desktop.pavilion(&["--player", player, "--game", "pegs"]));
        app.wait_for_board();
        app.keys("F12 alt+1");
        app.sees("Read Aloud");
        app
    };
    let app = lesson_for("Bo");
    wait_for_speech(&desktop, "the lesson");
    app.quit();
    let app = lesson_for("Mei");
    wait_until("silence for another player", || loudest(&desktop, || {}) == 0);
    assert_eq!(loudest(&desktop, || app.keys("alt+n")), 0);
    app.quit();

    let status = "call --session --dest org.a11y.Bus --object-path /org/a11y/bus --method \
        org.freedesktop.DBus.Properties.Set org.a11y.Status ScreenReaderEnabled <true>";
    output_of(desktop.command("gdbus").args(status.split_whitespace()));
    let app = lesson_for("Bo");
    assert_eq!(loudest(&desktop, || app.keys("ctrl+y")).max(loudest(&desktop, || {})), 0);
}

#[test]
fn without_the_speech_service_the_button_says_what_to_install() {
    let desktop = desktop();
    let app = desktop.launch(desktop.pavilion(&["--game", "hanoi"]).env("PATH", ""));
    app.wait_for_board();
    app.keys("F12 alt+1");
    app.click("Read Aloud");
    app.sees("install speech-dispatcher and speech-dispatcher-espeak-ng");
}
