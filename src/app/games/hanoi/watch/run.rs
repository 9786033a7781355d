//! How far the solution has got, and where it should be at any time while it plays.

use std::time::Duration;

use pavilion_core::hanoi::{Move, Options, Position, Recursion, Transfer};
use pavilion_core::save::{self, BadSave};
use serde::{Deserialize, Serialize};

use crate::games::hanoi::inside::{Inside, LOG_LENGTH, has_graph};
use crate::storage::Speed;

const FORMAT_VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Save {
    version: u64,
    options: Options,
    /// In a string, because many readers of JSON round large numbers.
    moves_made: String,
}

/// A step is a move or, when going by call, a call, a move or a return.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub recursion: Recursion,
    pub by_call: bool,
}

impl Run {
    pub fn new(options: Options) -> Option<Self> {
        Some(Self { recursion: Recursion::at_move(options.transfer().ok()?, 0), by_call: false })
    }

    pub fn from_json(json: &[u8]) -> Result<Self, BadSave> {
        save::version(json, FORMAT_VERSION)?;
        let save: Save = save::parse(json)?;
        (Self::new(save.options).zip(save.moves_made.parse().ok()))
            .filter(|(run, moves)| *moves <= run.length())
            .map(|(run, moves)| run.at_move(moves))
            .ok_or_else(|| BadSave::Damaged("there is no such tower or move".into()))
    }

    pub fn to_save(self) -> Save {
        Save {
            version: FORMAT_VERSION,
            options: self.options(),
            moves_made: self.recursion.moves_made().to_string(),
        }
    }

    pub fn options(self) -> Options {
        self.recursion.transfer().into()
    }

    pub fn position(self) -> Position {
        let Transfer { variant, to: goal, .. } = self.recursion.transfer();
        Position { variant, tower: self.recursion.tower(), goal }
    }

    /// The number of moves in all.
    pub fn length(self) -> u128 {
        self.recursion.transfer().length()
    }

    pub fn at_move(self, number: u128) -> Self {
        Self { recursion: Recursion::at_move(self.recursion.transfer(), number), ..self }
    }

    pub fn step(self) -> u128 {
        if self.by_call { self.recursion.events() } else { self.recursion.moves_made() }
    }

    pub fn at_step(self, step: u128) -> Self {
        if self.by_call {
            Self { recursion: Recursion::at_event(self.recursion.transfer(), step), ..self }
        } else {
            self.at_move(step)
        }
    }

    pub fn steps_left(self) -> u128 {
        self.at_step(u128::MAX).step() - self.step()
    }

    pub fn seconds_a_step(self, speed: Speed) -> f64 {
        speed.seconds_a_move(self.at_step(u128::MAX).step())
    }

    /// Where playing on from here has got to after `elapsed`, and how long until the next step.
    pub fn after(self, elapsed: Duration, speed: Speed) -> (Self, Duration) {
        let seconds = self.seconds_a_step(speed);
        let steps = elapsed.as_secs_f64() / seconds;
        let run = self.at_step(self.step().saturating_add(steps as u128));
        (run, Duration::from_secs_f64((1.0 - steps.fract()) * seconds))
    }

    /// The one move that leads from here to `other`, if they are neighbours.
    pub fn move_to(self, other: Self) -> Option<Move> {
        let transfer = self.recursion.transfer();
        let (here, there) = (self.recursion.moves_made(), other.recursion.moves_made());
        let neighbours = transfer == other.recursion.transfer() && here.abs_diff(there) == 1;
        let (_, step) = transfer.nth(here.max(there)).filter(|_| neighbours)?;
        Some(if there > here { step } else { step.reversed() })
    }

    pub fn inside(self) -> Inside {
        let (transfer, made) = (self.recursion.transfer(), self.recursion.moves_made());
        let step = |number: u128| transfer.nth(number).map(|(disk, step)| (number, disk, step));
        let is_over = self.steps_left() == 0;
        Inside {
            log: (made.saturating_sub(LOG_LENGTH as u128)..=made).filter_map(step).collect(),
            path: if has_graph(&self.position()) {
                (0..=made).map(|moves| transfer.tower_after(moves)).collect()
            } else {
                Vec::new()
            },
            transfer: Some(transfer),
            calls: if is_over { Vec::new() } else { self.recursion.call_stack() },
            is_over,
        }
    }
}

#[cfg(test)]
mod tests {
    use pavilion_core::hanoi::Variant;

    use super::*;

    #[test]
    fn fitted_to_a_minute_every_tower_ends_within_one() {
        let towers = Variant::ALL.into_iter().flat_map(|it| (1..=64).map(move |disks| (it, disks)));
        for ((variant, disks), by_call) in towers.flat_map(|it| [(it, false), (it, true)]) {
            let options = Options { disks, variant, ..Options::default() };
            let run = Run { by_call, ..Run::new(options).unwrap() };
            let after =
                |millis| run.after(Duration::from_millis(millis), Speed { level: 1, fit: true }).0;
            assert_eq!(after(60_001).steps_left(), 0);
            assert_eq!(after(59_000).steps_left() > 0, run.steps_left() > 32, "{disks}");
        }
    }

    #[test]
    fn the_last_move_of_the_tallest_tower_is_saved_exactly() {
        let options = Options { disks: 64, variant: Variant::Adjacent, ..Options::default() };
        let run = Run::new(options).unwrap();
        let run = run.at_move(run.length() - 1);
        assert_eq!(Run::from_json(&serde_json::to_vec(&run.to_save()).unwrap()), Ok(run));
    }
}
