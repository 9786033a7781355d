//! The instrument: silk strings on a wooden body, and the left hand that stops them.

use std::f32::consts::{PI, TAU};

use super::pitch::{C4, Pitch};
use super::score::Gesture;
use crate::signal::{BLOCK_SECONDS, Block, ease};
use crate::tone::{Partial, Tone};

const WHOLE_TONE: f32 = 9.0 / 8.0;
/// Seconds for a slide into a plucked note, and for one between two notes.
const APPROACH: f32 = 0.16;
const GLIDE: f32 = 0.24;
/// The damping, per second, of a string that the hand has left or is about to pluck again.
const MUTED: f32 = 9.0;
const LEVEL: f32 = 0.09;

#[derive(Debug, Default)]
pub struct Qin {
    ringing: Vec<(Pitch, Tone)>,
    stopped: Option<StoppedNote>,
}

impl Qin {
    /// Begins `gesture`. A harder pluck, up to 1, is both louder and brighter.
    pub fn perform(&mut self, gesture: Gesture, force: f32) {
        match gesture {
            Gesture::Open(pitch) => self.ring(pitch, plucked(pitch, force * 0.85, 2.4)),
            Gesture::Harmonic(pitch) => self.ring(pitch, harmonic(pitch, force * 1.4)),
            Gesture::Press(pitch) => self.stop(pitch, force, 1.0),
            Gesture::Rise(pitch) => self.stop(pitch, force, 1.0 / WHOLE_TONE),
            Gesture::Fall(pitch) => self.stop(pitch, force, WHOLE_TONE),
            Gesture::Glide(pitch) => self.stopped.iter_mut().for_each(|note| note.glide(pitch)),
            Gesture::Quiver => self.stopped.iter_mut().for_each(|note| note.quivered = Some(0.0)),
            Gesture::Rest => {}
        }
    }

    pub fn add_to(&mut self, block: &mut Block) {
        if let Some(note) = &mut self.stopped {
            note.move_hand();
            note.tone.add_to(block);
        }
        self.ringing.retain_mut(|(_, tone)| {
            tone.add_to(block);
            !tone.has_ended()
        });
    }

    fn ring(&mut self, pitch: Pitch, tone: Tone) {
        for (_, earlier) in self.ringing.iter_mut().filter(|(other, _)| *other == pitch) {
            earlier.damping = MUTED;
        }
        self.ringing.push((pitch, tone));
    }

    fn stop(&mut self, pitch: Pitch, force: f32, from: f32) {
        let slide = Slide { from, to: 1.0, seconds: APPROACH, elapsed: 0.0 };
        let note = StoppedNote { pitch, tone: plucked(pitch, force, 1.7), slide, quivered: None };
        if let Some(mut earlier) = self.stopped.replace(note) {
            earlier.tone.damping = MUTED;
            self.ringing.push((earlier.pitch, earlier.tone));
        }
    }
}

/// A move of the left hand, between two multiples of the plucked pitch.
#[derive(Debug)]
struct Slide {
    from: f32,
    to: f32,
    seconds: f32,
    elapsed: f32,
}

#[derive(Debug)]
struct StoppedNote {
    pitch: Pitch,
    tone: Tone,
    slide: Slide,
    /// Seconds of vibrato so far.
    quivered: Option<f32>,
}

impl StoppedNote {
    fn glide(&mut self, pitch: Pitch) {
        let to = pitch.hertz() / self.pitch.hertz();
        self.slide = Slide { from: self.tone.bend, to, seconds: GLIDE, elapsed: 0.0 };
        self.quivered = None;
    }

    fn move_hand(&mut self) {
        let Slide { from, to, seconds, elapsed } = &mut self.slide;
        *elapsed += BLOCK_SECONDS;
        self.tone.bend = *from * (*to / *from).powf(ease(*elapsed / *seconds));
        if let Some(time) = &mut self.quivered {
            *time += BLOCK_SECONDS;
            // The hand rocks widely at first, then ever less until it rests on the note.
            let width = 0.026 * ease(*time / 0.2) * (-*time / 0.9).exp();
            self.tone.bend *= 1.0 + width * (TAU * 4.2 * *time).sin();
        }
    }
}

/// A whole string, whose fundamental falls to 1/e in `life` seconds.
fn plucked(pitch: Pitch, force: f32, life: f32) -> Tone {
    /// Where the nail meets the string, as a fraction of its length.
    const PLUCKED_AT: f32 = 0.118;
    const STIFFNESS: f32 = 2e-5;
    const HIGHEST_HERTZ: f32 = 5000.0;

    let brightness = 900.0 + 1500.0 * force;
    let overtone = |number: u8| {
        let number = f32::from(number);
        let hertz = pitch.hertz() * number * (1.0 + STIFFNESS * number * number);
        let shape = (PI * number * PLUCKED_AT).sin() / (PI * PLUCKED_AT).sin() / number.powf(1.6);
        let amplitude = LEVEL * force * shape * body(hertz) / (1.0 + (hertz / brightness).powi(2));
        // Silk loses its high partials quickly, which leaves a dark, round note.
        Partial { hertz, amplitude, life: life / (1.0 + (hertz / 750.0).powf(1.6)) }
    };
    // The string also swings sideways, a shade out of tune, so that a long note breathes.
    let sideways = |number: u8| {
        let Partial { hertz, amplitude, life } = overtone(number);
        Partial { hertz: hertz * 1.0016, amplitude: amplitude * 0.22, life: life * 1.2 }
    };
    let knock = [(118.0, 0.035), (243.0, 0.025), (517.0, 0.012), (1730.0, 0.005)]
        .map(|(hertz, life)| Partial { hertz, amplitude: 0.12 * LEVEL * force, life });
    let overtones = (1..=24).map(overtone).take_while(|partial| partial.hertz < HIGHEST_HERTZ);
    Tone::new(overtones.chain((1..=4).map(sideways)).chain(knock), 0.005).panned(place(pitch))
}

fn harmonic(pitch: Pitch, force: f32) -> Tone {
    let partials = [
        (1.0, 1.0, 1.5),
        (1.0012, 0.2, 1.9),
        (2.001, 0.3, 0.8),
        (3.004, 0.11, 0.4),
        (4.009, 0.04, 0.2),
        (5.02, 0.02, 0.1),
        // The rest of the string sounds for a moment before the finger stills it.
        (0.5, 0.15, 0.03),
        (1.5, 0.12, 0.02),
    ];
    let partial = |(ratio, amplitude, life): (f32, f32, f32)| Partial {
        hertz: pitch.hertz() * ratio,
        amplitude: LEVEL * force * amplitude,
        life,
    };
    Tone::new(partials.map(partial), 0.004).panned(place(pitch))
}

/// How well the body radiates: poorly in the deep bass, and best at its resonances.
fn body(hertz: f32) -> f32 {
    let resonance = |centre: f32| 1.0 / (1.0 + ((hertz / centre).log2() / 0.3).powi(2));
    (1.0 + 0.4 * resonance(243.0) + 0.5 * resonance(517.0)) / (1.0 + (95.0 / hertz).powi(2))
}

/// Low notes sit a little to the left and high ones to the right.
fn place(pitch: Pitch) -> f32 {
    0.12 * (pitch.hertz() / C4.hertz()).log2()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::music::pitch::{A3, D4};
    use crate::signal::SILENCE;
    use crate::signal::measure::{record, strength};

    fn listen(qin: &mut Qin, seconds: f32) -> Vec<f32> {
        record(seconds, || {
            let mut block = SILENCE;
            qin.add_to(&mut block);
            block
        })
    }

    #[test]
    fn a_glide_carries_the_note_to_its_new_pitch() {
        let mut qin = Qin::default();
        qin.perform(Gesture::Press(A3), 1.0);
        let before = listen(&mut qin, 0.5);
        qin.perform(Gesture::Glide(D4), 1.0);
        listen(&mut qin, GLIDE);
        let after = listen(&mut qin, 0.5);
        assert!(strength(&before, A3.hertz()) > 20.0 * strength(&before, D4.hertz()));
        assert!(strength(&after, D4.hertz()) > 20.0 * strength(&after, A3.hertz()));
    }
}
