//! Best Moves by an outside engine, which thinks until it is stopped. Its results are kept under its name.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use pavilion_core::gomoku::{Action, Analysis, Gomoku, Memory, Position};
use pavilion_core::stop::Stop;
use pavilion_engine::protocol::{Analyst, Fault, OutsideLine};
use pavilion_engine::{Points, Verdict, Wish};
use pavilion_library::Kept;

/// For an engine that tells its lines as it goes.
const ENDLESS: Duration = Duration::from_secs(24 * 60 * 60);
/// Any other is given this long, and then twice as long each time.
const FIRST_TIME: Duration = Duration::from_millis(500);
/// Rapfi has no more.
const MOST_LINES: usize = 32;

pub struct Asking<'a> {
    pub position: &'a Position,
    pub wish: &'a Wish,
    pub kept: Kept,
    /// The deepest that is known of each move.
    pub lines: Vec<OutsideLine>,
}

impl Asking<'_> {
    /// Ends when the engine has nothing more to find.
    pub fn run(
        &mut self,
        analyst: &mut Analyst,
        stop: &Stop,
        show: &dyn Fn(Vec<OutsideLine>),
    ) -> Result<(), Fault> {
        self.recall();
        show(self.best());
        let (position, wish) = (self.position, self.wish);
        let is_endless =
            analyst.reports_lines(position, stop)? && !matches!(wish.points, Points::Only(_));
        let mut time = if is_endless { ENDLESS } else { FIRST_TIME };
        loop {
            let began = Instant::now();
            if let Points::Only(points) = &wish.points {
                for action in points.iter().map(|&point| Action::Place(point)) {
                    let Some(after) = position.play(action).ok().filter(|it| it.ending().is_none())
                    else {
                        continue;
                    };
                    let replies = analyst.analyse(&after, 1, time, stop, |_| {})?;
                    self.take(
                        replies.into_iter().map(|reply| before(action, reply)).collect(),
                        false,
                    );
                    show(self.best());
                }
            } else {
                let left_out =
                    if let Points::Except(points) = &wish.points { points.len() } else { 0 };
                let wanted = (wish.count + left_out).min(MOST_LINES);
                let lines = analyst.analyse(position, wanted, time, stop, |lines| {
                    self.take(lines, true);
                    show(self.best());
                })?;
                self.take(lines, true);
                show(self.best());
            }
            if is_endless || began.elapsed() < time / 4 {
                return Ok(());
            }
            time *= 2;
        }
    }

    fn recall(&mut self) {
        for action in self.position.board().vacancies().map(Action::Place) {
            let reply = self.position.play(action).ok().and_then(|after| self.kept.recall(&after));
            self.lines.extend(reply.map(|Analysis { verdict, line, depth, .. }| {
                before(
                    action,
                    OutsideLine { line, verdict: Some(verdict), score: None, depth: Some(depth) },
                )
            }));
        }
        // A move that the engine dropped early may have been overrated.
        let deepest = self.lines.iter().filter_map(|it| it.depth).max().unwrap_or(0);
        self.lines.reverse();
        self.lines.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        self.lines.sort_by_key(|it| it.depth.unwrap_or(0).saturating_add(1) < deepest);
    }

    /// If they are the `whole` list, it takes the place of one that is no deeper.
    fn take(&mut self, lines: Vec<OutsideLine>, is_whole: bool) {
        for OutsideLine { line, verdict, depth, .. } in &lines {
            if let (Some(verdict), Ok(after)) = (verdict, self.position.play(line[0])) {
                let (verdict, depth) = (verdict.after_move(), depth.unwrap_or(0).saturating_sub(1));
                self.kept
                    .keep(&after, &Analysis { verdict, line: line[1..].into(), depth, nodes: 0 });
            }
        }
        let depth = |lines: &[OutsideLine]| lines.first().and_then(|it| it.depth);
        let is_proof = |it: &OutsideLine| it.verdict.is_some_and(Verdict::is_proved);
        if !is_whole {
            for new in lines {
                self.lines.retain(|old| old.line[0] != new.line[0] || old.depth > new.depth);
                self.lines.push(new);
            }
            self.lines.sort_by(|a, b| merit(b).total_cmp(&merit(a)).then(b.score.cmp(&a.score)));
        } else if depth(&lines) >= depth(&self.lines) || lines.first().is_some_and(is_proof) {
            self.lines = lines;
        }
    }

    /// Mirror images count once.
    fn best(&self) -> Vec<OutsideLine> {
        let (hashes, mut seen) = (self.position.hashes(), HashSet::new());
        let allowed = self.lines.iter().filter(|it| self.wish.points.allow(it.line[0]));
        let unlike = allowed.filter(|it| seen.insert(hashes.after::<Gomoku>(it.line[0]).key()));
        unlike.take(self.wish.count).cloned().collect()
    }
}

fn merit(line: &OutsideLine) -> f32 {
    line.verdict.unwrap_or(Verdict::Draw).merit()
}

/// `reply` is about the position after `action`.
fn before(action: Action, reply: OutsideLine) -> OutsideLine {
    OutsideLine {
        line: [vec![action], reply.line].concat(),
        verdict: reply.verdict.map(Verdict::before_move),
        score: reply.score.map(i32::saturating_neg),
        depth: reply.depth.map(|depth| depth.saturating_add(1)),
    }
}
