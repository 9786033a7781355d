//! What the window really plays, recorded through a null sink.

use std::io::Read;
use std::process::Stdio;

use pavilion_harness::wait_until;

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
