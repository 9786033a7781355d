//! Reviews a game from its end. Each position gets a quick search. Where a move seems to change
//! the result, both it and the better move get a long one. Then hidden losses are looked for,
//! also after the last loss's better move, and last the choices of an opening rule.

use std::collections::HashMap;

use pavilion_core::coach::{Finding, GraphPoint, Kind, Review, Reviewer};
use pavilion_core::gomoku::{Action, Colour, Ending, Gomoku, Reason};
use pavilion_core::stop::Stop;
use pavilion_core::tree::Line;

use super::assessment::{Assessment, EXACT_WIN, Effort, Known};
use super::reasons::{attack, threat};
use crate::{Analysis, Limit, Verdict, WinKind};

/// How much of an unproved line is kept.
pub const EXPECTED_PLIES: usize = 5;

/// What each finding was made from, so that it is made again only if that has changed.
type Grounds = HashMap<usize, (Kind, Verdict, Option<Action>, Verdict)>;

pub fn review(mut reviewer: Reviewer<Gomoku>, effort: Effort) -> Review<Gomoku> {
    let (line, stop) = (reviewer.line, reviewer.stop);
    let (mut work, mut grounds) = (Assessment::new(line, effort, stop), Grounds::new());
    let mut settle = |work: &mut Assessment, reviewer: &mut Reviewer<Gomoku>, first: usize| loop {
        work.publish(reviewer, first, &mut grounds);
        if !work.check_next(|index| reviewer.judges(index)) {
            break;
        }
    };
    for index in (0..=line.end()).rev().take_while(|_| !stop.is_raised()) {
        work.search(index, effort.quick);
        settle(&mut work, &mut reviewer, index);
    }
    let last_node = work.spent + effort.spare;
    while work.spent < last_node && work.seek_hidden_loss(|index| reviewer.judges(index)) {
        settle(&mut work, &mut reviewer, 0);
    }
    let last_node = work.spent + effort.spare;
    while work.spent < last_node && work.doubt_better_move(|index| reviewer.judges(index)) {
        settle(&mut work, &mut reviewer, 0);
    }
    if let Some(end) = work.end_of_opening()
        && work.underdog(end).is_some_and(|seat| reviewer.judges_seat(seat))
    {
        work.search(end, effort.decisive);
        settle(&mut work, &mut reviewer, 0);
        if let Some(seat) = work.underdog(end).filter(|&seat| reviewer.judges_seat(seat)) {
            for (index, finding) in work.poor_choices(end, seat) {
                // The stones alone do not show what has been offered.
                if let Reason::Choice { chances: None, .. } = finding.reason {
                    reviewer.review.graph[index + 1..end].fill(work.graph_point(end));
                }
                reviewer.review.findings.insert(index, finding);
            }
        }
    }
    reviewer.finish()
}

pub fn percent(verdict: Verdict) -> u8 {
    (100.0 * verdict.chance()).round().clamp(1.0, 99.0) as u8
}

/// The index of the last move that lost the game for `loser`, without the rest of a review.
pub fn losing_move(line: &Line<Gomoku>, loser: Colour, effort: Effort) -> Option<usize> {
    let stop = Stop::default();
    let mut work = Assessment::new(line, effort, &stop);
    let is_losers = |index: usize| line.position(index).to_move() == loser;
    (0..=line.end()).rev().find_map(|index| {
        work.search(index, effort.quick);
        while work.check_next(is_losers) {}
        (index..line.end()).rfind(|&it| is_losers(it) && work.kind(it) == Some(Kind::Loses))
    })
}

impl Assessment<'_> {
    /// Brings the review up to date from position `first` on, and reports it.
    fn publish(&mut self, reviewer: &mut Reviewer<Gomoku>, first: usize, grounds: &mut Grounds) {
        for index in (first..=self.line.end()).rev() {
            reviewer.review.graph[index] = self.graph_point(index);
            let Known { verdict, best, .. } = self.known[index];
            let kind = self.kind(index).filter(|_| reviewer.judges(index));
            let Some((kind, (_, now))) = kind.zip(self.played(index)) else {
                grounds.remove(&index);
                reviewer.review.findings.remove(&index);
                continue;
            };
            let ground = (kind, verdict, best, now);
            if self.unchecked(index).is_none() && grounds.insert(index, ground) != Some(ground) {
                reviewer.review.findings.remove(&index);
                reviewer.review.findings.extend(self.finding(index).map(|it| (index, it)));
            }
        }
        reviewer.reach(first);
    }

    fn graph_point(&self, index: usize) -> GraphPoint {
        if self.line.position(index).unclaimed_foul().is_some() {
            return GraphPoint::Proved(0.0);
        }
        let (verdict, to_move) = (self.known[index].verdict, self.line.position(index).to_move());
        let value = if to_move == Colour::Black { verdict } else { verdict.before_move() }.chance();
        if verdict.is_proved() { GraphPoint::Proved(value) } else { GraphPoint::Estimate(value) }
    }

    /// The side to move's proved win, played out.
    fn win(&mut self, index: usize) -> Option<Analysis> {
        let Known { verdict: Verdict::Win { plies: 1.. }, .. } = self.known[index] else {
            return None;
        };
        let (position, limit) = (self.line.position(index), Limit::Nodes(self.effort.doubtful));
        let analysis = self.engine.analyse(position, limit, self.stop);
        if matches!(analysis.verdict, Verdict::Win { .. }) {
            return Some(analysis);
        }
        // It was proved only by the move that was played, or by the search of the better one.
        let Known { best, verdict, .. } = self.known[index];
        let rest = self.engine.analyse(&position.play(best?).ok()?, limit, self.stop);
        Some(match rest.verdict {
            Verdict::Loss { .. } => {
                let line = [vec![best?], rest.line].concat();
                Analysis { verdict: rest.verdict.before_move(), line, ..analysis }
            }
            _ => Analysis { verdict, line: vec![best?], ..analysis },
        })
    }

    fn finding(&mut self, index: usize) -> Option<Finding<Gomoku>> {
        let (kind, (played, now), was) =
            (self.kind(index)?, self.played(index)?, self.known[index]);
        let (before, stop) = (self.line.position(index), self.stop);
        let after = &before.play(played).ok()?;
        let own_win = self.win(index);
        let their_win = self.win(index + 1).filter(|_| after.ending().is_none());
        let better = own_win.as_ref().map_or(vec![was.best?], |win| win.line.clone());
        let allowed = their_win.as_ref().and_then(|win| attack(after, win, stop));
        let wrong_end = || before.three_between(played.point()?, better[0].point()?);
        let reason = match (after.ending(), allowed) {
            (Some(Ending::Forbidden(foul)), _) => Reason::Foul(foul.clone()),
            (_, None) if own_win.is_some() => {
                Reason::Wins(attack(before, own_win.as_ref()?, stop)?)
            }
            (_, attack) if wrong_end().is_some() => {
                Reason::WrongEnd { three: wrong_end()?, attack }
            }
            (_, Some(attack)) => match threat(before, WinKind::Fours, stop) {
                Some((standing, _))
                    if standing.shape == attack.shape && standing.point == attack.point =>
                {
                    Reason::Threat { attack, defences: Vec::from_iter(better[0].point()) }
                }
                _ => Reason::Allows(attack),
            },
            (_, None) => Reason::Chances { was: percent(was.verdict), now: percent(now) },
        };
        let refutation = match (their_win, &reason) {
            (Some(win), _) => win.line,
            (None, Reason::Chances { .. } | Reason::WrongEnd { .. }) => {
                let expected = self.engine.analyse(after, Limit::Nodes(self.effort.quick), stop);
                expected.line.into_iter().take(EXPECTED_PLIES).collect()
            }
            (None, _) => Vec::new(),
        };
        let is_exact = kind != Kind::Slower || better.len() <= usize::from(EXACT_WIN);
        // Playing the win out may show that the move played begins it.
        (better[0] != played).then(|| Finding {
            kind,
            proved: was.verdict.is_proved() && now.is_proved() && is_exact,
            better,
            refutation,
            reason,
        })
    }
}
