//! The speaker's real output, recorded from a private PulseAudio null sink.

mod session;
mod threads;

use std::thread::sleep;
use std::time::Duration;

use pavilion_sound::{Effect, Speaker};
use session::{Server, in_private_session, wait_until};

const AUDIBLE: f32 = 0.02;

fn with_music(server: &Server) -> Speaker {
    let speaker = Speaker::new();
    speaker.set_music(true);
    wait_for_music(server);
    speaker
}

fn wait_for_music(server: &Server) {
    wait_until("music is heard", || server.peak(0.3) > AUDIBLE);
}

/// Makes moves for longer than it takes to give a device up, and checks that no core is busy.
fn play_on_quietly(speaker: &Speaker) {
    let before = threads::processor_time();
    for _ in 0..40 {
        speaker.play(Effect::Win);
        sleep(Duration::from_millis(100));
    }
    let spent = threads::processor_time() - before;
    assert!(spent < Duration::from_millis(400), "{spent:?}");
    assert!(threads::count() < 8);
}

#[test]
fn music_sounds_when_on_and_the_device_is_released_when_off() {
    in_private_session(|| {
        let server = Server::start();
        let speaker = Speaker::new();
        assert_eq!(threads::count(), 0);
        speaker.set_music_volume(0.9);
        assert_eq!((server.peak(0.3), server.streams()), (0.0, 0));

        speaker.set_music(true);
        wait_for_music(&server);
        assert_eq!(server.streams(), 1);

        speaker.set_music(false);
        wait_until("there is silence", || server.peak(0.3) == 0.0);
        wait_until("the device is released", || server.streams() == 0 && threads::count() == 1);
        wait_until("nothing wakes", threads::all_asleep);

        speaker.set_music(true);
        wait_for_music(&server);
        drop(speaker);
        wait_until("all has ended", || server.streams() == 0 && threads::count() == 0);
    });
}

#[test]
fn effects_sound_unless_their_volume_is_zero() {
    in_private_session(|| {
        let server = Server::start();
        let speaker = Speaker::new();
        speaker.set_effects_volume(0.0);
        assert_eq!(server.peak_after(0.5, || speaker.play(Effect::Win)), 0.0);
        assert_eq!(server.streams(), 0);

        speaker.set_effects_volume(1.0);
        for effect in [Effect::Disk, Effect::Marble, Effect::Stone, Effect::Refusal, Effect::Win] {
            wait_until("there is silence", || server.peak(0.1) == 0.0);
            // On an overloaded machine an effect may go stale, and is then rightly dropped.
            let heard = || server.peak_after(0.5, || speaker.play(effect)) > AUDIBLE;
            wait_until(&format!("{effect:?} is heard"), heard);
        }
    });
}

#[test]
fn with_no_device_it_stays_quiet_and_finds_one_later() {
    in_private_session(|| {
        let speaker = Speaker::new();
        speaker.set_music(true);
        play_on_quietly(&speaker);
        wait_for_music(&Server::start());
    });
}

#[test]
fn music_returns_after_the_server_is_killed() {
    in_private_session(|| {
        let server = Server::start();
        let speaker = with_music(&server);
        speaker.set_effects_volume(0.0);
        drop(server);
        play_on_quietly(&speaker);
        wait_for_music(&Server::start());
    });
}

#[test]
fn effects_asked_of_a_frozen_server_are_not_played_late() {
    in_private_session(|| {
        let server = Server::start();
        let speaker = Speaker::new();
        server.signal("STOP");
        play_on_quietly(&speaker);
        // The last effect must be this old to count as late.
        sleep(Duration::from_millis(400));
        server.signal("CONT");
        assert_eq!(server.peak(1.5), 0.0);
        speaker.set_music(true);
        wait_for_music(&server);
    });
}

#[test]
fn a_server_that_freezes_in_mid_music_holds_nothing_up() {
    in_private_session(|| {
        let server = Server::start();
        let (speaker, dropped) = (with_music(&server), with_music(&server));
        speaker.set_effects_volume(0.0);
        server.signal("STOP");
        drop(dropped);
        play_on_quietly(&speaker);
        server.signal("CONT");
        wait_until("one stream is left", || server.streams() == 1);
        // What the old stream had buffered is not the music returning.
        server.peak(0.5);
        wait_for_music(&server);
    });
}
