//! A search in ever longer rounds, so that a board can show how it is going.

use std::thread;
use std::time::{Duration, Instant};

use pavilion_core::gomoku::{Action, Position};
use pavilion_core::stop::Stop;

use crate::board::{Board, Threat};
use crate::{Candidate, Candidates, Engine, Limit, Wish};

/// Short, so that a small `max_depth` is not far overshot.
const FIRST_ROUND: Duration = Duration::from_millis(1);
const MOST_LINES: usize = 32;
const POLL: Duration = Duration::from_millis(2);

pub struct Rounds<'a> {
    pub position: &'a Position,
    pub limit: Limit,
    /// No round begins once this depth is reached.
    pub depth: Option<u8>,
    pub stop: &'a Stop,
}

impl Rounds<'_> {
    /// The best action, or `None` once the game is over. `show` gets each round's lines, best first.
    pub fn search(
        &self,
        engine: &mut Engine,
        lines: usize,
        mut show: impl FnMut(&[Candidate]),
    ) -> Option<Action> {
        let started = Instant::now();
        if self.position.ending().is_some() {
            return None;
        }
        let several = (lines > 1).then(|| self.several(engine, lines, started, &mut show));
        several.flatten().or_else(|| self.one(engine, started, &mut show))
    }

    fn one(
        &self,
        engine: &mut Engine,
        started: Instant,
        show: &mut impl FnMut(&[Candidate]),
    ) -> Option<Action> {
        let ((mut nodes, time), mut round) = (self.limit.bounds(), FIRST_ROUND);
        let board = Board::new(self.position);
        let is_forced = board.tally(board.to_move().other()).has(Threat::Five);
        let mut best: Option<Candidate> = None;
        loop {
            let left = time.saturating_sub(started.elapsed());
            // A last round shorter than the one before it would find nothing new.
            let limit = Limit::Both { nodes, time: if left / 3 < round { left } else { round } };
            let found = engine.assess(self.position, limit, false, self.stop);
            let is_settled = found.verdict.is_proved() || found.nodes == 0 || is_forced;
            if found.verdict.is_proved()
                || best.as_ref().is_none_or(|best| found.depth >= best.depth)
            {
                let line =
                    Candidate { verdict: found.verdict, line: found.line, depth: found.depth };
                show(std::slice::from_ref(best.insert(line)));
            }
            (nodes, round) = (nodes.saturating_sub(found.nodes), 2 * round);
            let is_spent = nodes == 0 || started.elapsed() >= time || self.stop.is_raised();
            if is_settled || is_spent || self.is_deep_enough(found.depth) {
                return best?.line.first().copied();
            }
        }
    }

    /// `None` if not even the first round is finished.
    fn several(
        &self,
        engine: &mut Engine,
        lines: usize,
        started: Instant,
        show: &mut impl FnMut(&[Candidate]),
    ) -> Option<Action> {
        let (nodes, time) = self.limit.bounds();
        let wish = Wish { count: lines.min(MOST_LINES), ..Wish::default() };
        let mut candidates = Candidates::new(self.position.clone(), wish);
        let (over, mut chosen) = (Stop::default(), None);
        thread::scope(|scope| {
            // These rounds know nothing of the clock.
            let watch = || {
                while !over.is_raised() && !self.stop.is_raised() && started.elapsed() < time {
                    thread::sleep(POLL);
                }
                over.raise();
            };
            thread::Builder::new().spawn_scoped(scope, watch).ok()?;
            while !candidates.is_settled() {
                let found =
                    candidates.improve(engine, &mut (), &over, |_| {}).map(|()| candidates.best());
                let Some(found @ [best, ..]) = found.as_deref() else { break };
                show(found);
                chosen = best.line.first().copied();
                // Nor do they count their nodes, so the time taken stands for those.
                if Limit::Time(started.elapsed()).nodes() >= nodes
                    || self.is_deep_enough(best.depth)
                {
                    break;
                }
            }
            over.raise();
            chosen
        })
    }

    fn is_deep_enough(&self, depth: u8) -> bool {
        self.depth.is_some_and(|most| depth >= most)
    }
}
