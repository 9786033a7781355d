//! The central game as it is taught.

use pavilion_core::game::Game;
use pavilion_core::pegs::{Jump, Options, Pegs, Position};

/// The packages of the central game in order, each with its catalyst and its jumps.
pub const CENTRAL: [(&str, &str, &str); 6] = [
    ("b3 c3 d3", "d2", "d2-d4 b3-d3 d4-d2"),
    ("e3 e4 e5", "f3", "f3-d3 e5-e3 d3-f3"),
    ("c1 c2 d1 d2 e1 e2", "f3", "e1-e3 f3-d3 c1-e1 c2-e2 e1-e3 d3-f3"),
    ("f3 f4 f5 g3 g4 g5", "e6", "g5-e5 e6-e4 g3-g5 f3-f5 g5-e5 e4-e6"),
    ("c6 c7 d6 d7 e6 e7", "d5", "e7-e5 d5-f5 c7-e7 c6-e6 e7-e5 f5-d5"),
    ("a3 a4 a5 b5 c5 d5", "c4", "c4-c6 a5-c5 a3-a5 d5-b5 a5-c5 c6-c4"),
];

/// The next jump of the central game as it is taught, if `position` is on that way.
pub fn taught_jump(position: &Position) -> Option<Jump> {
    let mut reached = Pegs::start(&Options::default()).ok()?;
    for jump in CENTRAL.iter().flat_map(|package| package.2.split(' ')) {
        let jump: Jump = jump.parse().ok()?;
        if reached.pegs().eq(position.pegs()) {
            return Some(jump);
        }
        reached = Pegs::play(&reached, jump).ok()?;
    }
    None
}
