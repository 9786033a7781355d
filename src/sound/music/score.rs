//! The piece, written as a guqin player's gestures.
//!
//! One motif runs through it: A, up to C and D, and back to C. Harmonics announce it, stopped
//! notes sing it as a question and an answer, the middle section lifts it into the mode on D, and
//! it comes home to F. Phrases that ask end on G, A or C; phrases that answer end on an octave.

use Gesture::{Fall, Glide, Harmonic, Open, Press, Quiver, Rest, Rise};

use super::pitch::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// An open string, left to ring.
    Open(Pitch),
    /// A string touched at a node, left to ring.
    Harmonic(Pitch),
    /// A stopped note, which ends the stopped note before it.
    Press(Pitch),
    /// A stopped note, slid into from below.
    Rise(Pitch),
    /// A stopped note, slid into from above.
    Fall(Pitch),
    /// The stopped note slides on, with no new pluck.
    Glide(Pitch),
    /// Vibrato on the stopped note.
    Quiver,
    /// The hands wait while the strings die away.
    Rest,
}

#[derive(Debug)]
pub struct Phrase {
    /// Beats a minute.
    pub tempo: f32,
    /// From 0 to 1.
    pub force: f32,
    /// Each gesture, and the beats until the next.
    pub steps: &'static [(Gesture, f32)],
}

/// The length of a note that is plucked together with the next.
const WITH: f32 = 0.04;

#[rustfmt::skip]
pub const PIECE: &[Phrase] = &[
    // Prelude: the motif in harmonics, and its mirror image.
    Phrase { tempo: 56.0, force: 0.7, steps: &[
        (Harmonic(A4), 1.0), (Harmonic(C5), 0.5), (Harmonic(D5), 1.5), (Harmonic(C5), 2.0),
        (Harmonic(A4), 0.5), (Harmonic(G4), 0.5), (Harmonic(F4), 1.0), (Harmonic(G4), 2.0),
        (Rest, 0.5),
    ] },
    Phrase { tempo: 56.0, force: 0.65, steps: &[
        (Harmonic(A4), 1.0), (Harmonic(G4), 0.5), (Harmonic(F4), 1.5), (Harmonic(G4), 1.0),
        (Harmonic(D4), 1.0), (Harmonic(C4), 0.5), (Harmonic(D4), 0.5), (Harmonic(F4), 2.0),
        (Open(F2), 2.0), (Rest, 1.0),
    ] },
    // The theme: a question and its answer.
    Phrase { tempo: 58.0, force: 0.8, steps: &[
        (Rise(A3), 1.0), (Press(C4), 0.5), (Glide(D4), 0.5), (Quiver, 1.0), (Fall(C4), 1.0),
        (Open(C3), 1.0), (Press(A3), 0.5), (Glide(G3), 0.5), (Press(F3), 1.0),
        (Rise(G3), 0.5), (Quiver, 1.5), (Open(G2), 1.5), (Rest, 0.5),
    ] },
    Phrase { tempo: 58.0, force: 0.8, steps: &[
        (Rise(A3), 1.0), (Press(C4), 0.5), (Glide(D4), 0.5), (Glide(C4), 1.0), (Press(A3), 0.5),
        (Quiver, 0.5), (Press(G3), 0.5), (Glide(A3), 0.5), (Fall(G3), 1.0), (Open(D3), 0.5),
        (Open(C3), 0.5), (Open(D3), 1.0), (Open(F2), WITH), (Rise(F3), 0.5), (Quiver, 2.0),
        (Rest, 1.0),
    ] },
    // The open strings take the motif, and stopped notes reply.
    Phrase { tempo: 62.0, force: 0.75, steps: &[
        (Open(A2), 1.0), (Open(C3), 0.5), (Open(D3), 1.5), (Open(C3), 1.0),
        (Rise(C4), 0.5), (Quiver, 1.0), (Press(D4), 0.5), (Glide(F4), 0.5), (Glide(D4), 0.5),
        (Press(C4), 1.0), (Open(A2), WITH), (Rise(A3), 0.5), (Quiver, 2.0), (Rest, 0.5),
    ] },
    Phrase { tempo: 62.0, force: 0.75, steps: &[
        (Open(G2), 1.0), (Open(A2), 0.5), (Open(C3), 1.5), (Open(A2), 1.0),
        (Rise(A3), 0.5), (Quiver, 1.0), (Press(C4), 0.5), (Glide(A3), 0.5), (Press(G3), 0.5),
        (Press(F3), 0.5), (Glide(G3), 0.5), (Fall(F3), 1.0), (Open(D2), WITH), (Press(D3), 0.5),
        (Quiver, 2.0), (Rest, 1.0),
    ] },
    // The middle section, on D: the motif a fourth higher, then higher still.
    Phrase { tempo: 68.0, force: 0.85, steps: &[
        (Open(D3), WITH), (Rise(D4), 1.0), (Press(F4), 0.5), (Glide(G4), 0.5), (Quiver, 1.0),
        (Fall(F4), 1.0), (Press(D4), 0.5), (Press(D4), 0.5), (Press(C4), 0.5), (Glide(D4), 0.5),
        (Press(C4), 0.5), (Glide(A3), 0.5), (Quiver, 1.0), (Open(A2), 1.0), (Harmonic(A4), 1.5),
    ] },
    Phrase { tempo: 72.0, force: 0.95, steps: &[
        (Open(D3), 0.5), (Press(D4), 0.5), (Press(F4), 0.5), (Press(G4), 0.5), (Open(A2), WITH),
        (Rise(A4), 0.5), (Quiver, 1.0), (Press(A4), 0.5), (Glide(C5), 0.75), (Glide(A4), 0.75),
        (Press(G4), 0.5), (Open(G2), WITH), (Rise(G4), 0.5), (Quiver, 1.0), (Press(F4), 0.5),
        (Glide(G4), 0.5), (Glide(F4), 0.5), (Open(D3), WITH), (Press(D4), 0.5), (Quiver, 1.5),
        (Rest, 0.5),
    ] },
    // One figure steps down three times, and a sweep of the strings ends the section.
    Phrase { tempo: 68.0, force: 0.85, steps: &[
        (Press(F4), 0.5), (Glide(G4), 0.5), (Press(F4), 0.5), (Press(D4), 1.0), (Open(D3), 0.5),
        (Press(D4), 0.5), (Glide(F4), 0.5), (Press(D4), 0.5), (Press(C4), 1.0), (Open(C3), 0.5),
        (Press(C4), 0.5), (Glide(D4), 0.5), (Press(C4), 0.5), (Press(A3), 0.5), (Quiver, 1.5),
    ] },
    Phrase { tempo: 58.0, force: 0.6, steps: &[
        (Open(D3), 0.2), (Open(C3), 0.2), (Open(A2), 0.2), (Open(G2), 0.25), (Open(F2), 0.35),
        (Open(D2), 1.8), (Rise(G3), 1.0), (Glide(A3), 0.5), (Glide(G3), 0.5), (Quiver, 1.0),
        (Open(C2), WITH), (Open(C3), 2.0), (Harmonic(G4), 1.0), (Harmonic(C5), 2.0), (Rest, 1.0),
    ] },
    // The theme returns, ornamented, and reaches a step further before it settles.
    Phrase { tempo: 58.0, force: 0.8, steps: &[
        (Open(F2), WITH), (Rise(A3), 1.0), (Press(C4), 0.5), (Glide(D4), 0.5), (Quiver, 1.0),
        (Press(D4), 0.25), (Press(C4), 0.75), (Harmonic(C5), 1.0), (Press(A3), 0.5),
        (Glide(C4), 0.5), (Glide(A3), 0.5), (Press(F3), 0.5), (Rise(G3), 0.5), (Quiver, 1.5),
        (Open(G2), 1.0), (Harmonic(G4), 1.5),
    ] },
    Phrase { tempo: 54.0, force: 0.75, steps: &[
        (Rise(A3), 1.0), (Press(C4), 0.5), (Press(D4), 0.5), (Glide(F4), 0.5), (Quiver, 1.0),
        (Fall(D4), 0.5), (Press(C4), 0.5), (Glide(A3), 1.0), (Press(G3), 0.5), (Glide(A3), 0.5),
        (Glide(G3), 0.5), (Open(D3), 0.5), (Open(C3), 1.0), (Open(F2), WITH), (Rise(F3), 0.5),
        (Quiver, 2.0), (Rest, 1.0),
    ] },
    // Coda: the motif in harmonics, slowly, and this time it resolves.
    Phrase { tempo: 48.0, force: 0.6, steps: &[
        (Harmonic(A4), 1.0), (Harmonic(C5), 0.5), (Harmonic(D5), 1.5), (Harmonic(F5), 1.0),
        (Harmonic(C5), 1.5), (Harmonic(A4), 0.5), (Harmonic(G4), 1.5), (Harmonic(F4), 1.5),
        (Open(F2), WITH), (Harmonic(C4), WITH), (Harmonic(F4), 2.0), (Rest, 1.5),
    ] },
];
