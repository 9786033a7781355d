//! Watching the clocks of a timed game: the warning, the loss on time, saving them as they run,
//! and a program that slept.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::session::Command;

use crate::open_game::OpenGame;
use crate::{Effect, Notice};

/// The most that killing the program can give back to a running clock.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);
/// How often the other computer's clock is looked at during its grace.
const GRACE_STEP: Duration = Duration::from_millis(250);
/// Waking this late means that the program was frozen, as in a paused virtual machine. An ordinary
/// suspend needs no such care, since the clock stands still during one.
const OVERSLEPT: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct ClockWatch {
    save_at: Duration,
    is_warned: [bool; 2],
}

impl ClockWatch {
    /// When the clocks must next be looked at.
    pub fn due_at<G: Game>(&self, game: &OpenGame<G>) -> Option<Duration> {
        let (clocks, now) = (game.session().contest().clocks(), game.now());
        let seat = clocks.running()?;
        let (left, low) = (clocks.left(seat, now)?, clocks.control(seat)?.low());
        let next = [left.saturating_sub(low), left].into_iter().find(|wait| !wait.is_zero());
        Some((now + next.unwrap_or(GRACE_STEP)).min(self.save_at.max(now)))
    }

    /// `due_at` is what [`ClockWatch::due_at`] gave after the last event.
    pub fn check<G: Game>(&mut self, game: &mut OpenGame<G>, due_at: Duration) {
        let (now, late) = (game.now(), game.now().saturating_sub(due_at));
        if late > OVERSLEPT {
            game.apply(Command::Overslept(late));
        }
        let clocks = *game.session().contest().clocks();
        let Some(seat) = clocks.running() else { return };
        let Some((left, control)) = clocks.left(seat, now).zip(clocks.control(seat)) else {
            return;
        };
        if now >= self.save_at {
            self.save_at = now + SAVE_INTERVAL;
            game.save();
        }
        if left.is_zero() {
            game.apply(Command::CheckClocks);
            return;
        }
        // Once, unless increments have since filled the clock well up again.
        let is_person =
            G::players(game.session().contest_options()).is_some_and(|it| it[seat].is_person());
        let is_warned = &mut self.is_warned[seat as usize];
        *is_warned &= left < 2 * control.low();
        if is_person && left <= control.low() && !std::mem::replace(is_warned, true) {
            game.emit(Effect::Alert);
            game.warn(Notice::TimeRunningOut);
        }
    }
}

/// When the stopwatch of an untimed game next shows another second.
pub fn next_stopwatch_second<G: Game>(game: &OpenGame<G>) -> Option<Duration> {
    let contest = game.session().contest();
    let is_running =
        game.context.shows_stopwatch && !contest.clocks().is_timed() && contest.is_clock_running();
    let elapsed = is_running.then(|| contest.elapsed(game.now()))?;
    Some(game.now() + Duration::from_secs(elapsed.as_secs() + 1) - elapsed)
}
