//! Plays each effect, then the whole piece of music, on the default output.

use std::thread::sleep;
use std::time::Duration;

use pavilion_sound::{Effect, Speaker};

fn main() {
    let speaker = Speaker::new();
    for effect in [Effect::Disk, Effect::Marble, Effect::Stone, Effect::Refusal, Effect::Win] {
        println!("{effect:?}");
        speaker.play(effect);
        sleep(Duration::from_secs(1));
    }
    println!("Music");
    speaker.set_music(true);
    sleep(Duration::from_secs(180));
    speaker.set_music(false);
    sleep(Duration::from_secs(1));
}
