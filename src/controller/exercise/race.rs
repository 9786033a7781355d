//! The Puzzle Run: as many problems as can be solved in three minutes, with one try at each.

use std::time::Duration;

use pavilion_core::game::Game;

use super::{AfterQueue, Run, Turn};
use crate::Effect;
use crate::open_game::OpenGame;

const SECOND: Duration = Duration::from_secs(1);
/// How long a right answer, and a wrong one, stay on the board.
const PAUSES: [Duration; 2] = [Duration::from_millis(900), Duration::from_millis(1800)];

/// Its clock runs only while the learner can see the board and may move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Race {
    spent: Duration,
    running_since: Option<Duration>,
    pub solved: u32,
    /// The time that was spent by the last of those, which settles a tie.
    pub solved_by: Duration,
    pub is_over: bool,
}

impl Race {
    pub const LENGTH: Duration = Duration::from_secs(180);
    pub const PENALTY: Duration = Duration::from_secs(10);

    pub fn left(self) -> Duration {
        Self::LENGTH.saturating_sub(self.spent)
    }
}

impl<G: Game, Goal: Clone> Run<G, Goal> {
    pub fn race(&self) -> Option<Race> {
        if let AfterQueue::Race(race) = self.queue.after { Some(race) } else { None }
    }

    /// Counts the ruling that has just been taken.
    pub(super) fn score_race(&mut self) {
        let is_solved = self.is_finished();
        let AfterQueue::Race(race) = &mut self.queue.after else { return };
        if is_solved {
            (race.solved, race.solved_by) = (race.solved + 1, race.spent);
        } else if matches!(self.turn, Turn::Wrong(..)) {
            race.spent += Race::PENALTY;
        }
    }

    /// When the next problem comes, if this one has been answered.
    pub(crate) fn next_problem_at(&self, game: &OpenGame<G>) -> Option<Duration> {
        self.race().filter(|race| !race.is_over)?;
        match self.turn {
            Turn::Done => Some(game.moved_at + PAUSES[0]),
            Turn::Wrong(..) => Some(game.moved_at + PAUSES[1]),
            Turn::Waiting(_) | Turn::Judging(_) => None,
        }
    }

    /// Or else when the clock's face next changes.
    pub(crate) fn race_due_at(&self, game: &OpenGame<G>) -> Option<Duration> {
        let race = self.race()?;
        let part = Duration::from_nanos(race.left().subsec_nanos().into());
        let tick =
            race.running_since.map(|since| since + if part.is_zero() { SECOND } else { part });
        self.next_problem_at(game).or(tick)
    }

    pub(crate) fn follow_race(&mut self, game: &mut OpenGame<G>) {
        let runs = self.goal().is_some() && game.session().is_in_sight();
        let is_out = self.queue.exercises.is_empty() && self.next_problem_at(game).is_some();
        let AfterQueue::Race(race @ Race { is_over: false, .. }) = &mut self.queue.after else {
            return;
        };
        race.spent += game.now().saturating_sub(race.running_since.unwrap_or(game.now()));
        race.is_over = race.left().is_zero() || is_out;
        race.running_since = (runs && !race.is_over).then(|| game.now());
        if race.is_over {
            game.emit(Effect::Raced(*race));
            self.queue.exercises.clear();
            self.give_up();
        }
    }
}
