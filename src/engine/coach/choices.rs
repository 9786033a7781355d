//! Finds the steps of an opening rule that left a player with a lost or a poor game.
//!
//! It goes back from the position that the opening led to. At each of that player's steps, other
//! choices are played out by the engine, for both sides, and judged where the opening ends.

use pavilion_core::coach::{Finding, Kind};
use pavilion_core::gomoku::{Action, Gomoku, Position, Reason, Step};
use pavilion_core::players::Seat;

use super::assessment::{Assessment, DOUBTFUL, HOPELESS, POOR};
use super::review::{EXPECTED_PLIES, percent};
use crate::{Engine, Limit, Verdict};

const EVEN: f32 = 0.5;

/// One way from a step to the end of the opening.
struct Way {
    actions: Vec<Action>,
    end: Position,
    /// For the colour to move at the end.
    verdict: Verdict,
}

impl Way {
    fn worth(&self, seat: Seat) -> Verdict {
        match self.verdict {
            verdict if self.end.turn() == seat => verdict,
            verdict => verdict.before_move(),
        }
    }

    fn chance(&self, seat: Seat) -> f32 {
        self.worth(seat).chance()
    }
}

impl Assessment<'_> {
    /// The first position of free play, if the game had an opening rule and got through it.
    pub fn end_of_opening(&self) -> Option<usize> {
        let index = (0..=self.line.end()).find(|&it| !self.line.position(it).is_in_opening())?;
        (index > 0 && self.line.position(index).ending().is_none()).then_some(index)
    }

    /// The player whose chances are poor in a position.
    pub fn underdog(&self, index: usize) -> Option<Seat> {
        let way = self.way_ending_at(index);
        Seat::BOTH.into_iter().find(|&seat| way.chance(seat) < POOR)
    }

    /// The faults of `seat` in an opening that ends at position `end`.
    pub fn poor_choices(&mut self, end: usize, seat: Seat) -> Vec<(usize, Finding<Gomoku>)> {
        // The best that the player could still have made of the game, after the step in hand.
        let (mut best, mut findings) = (self.way_ending_at(end), Vec::new());
        let mut is_forced = true;
        for (index, ply) in self.line.plies()[..end].iter().enumerate().rev() {
            if best.chance(seat) >= POOR || self.stop.is_raised() {
                break;
            }
            // Nothing that is offered after it takes back the offer that is kept.
            let kept = best.actions.iter().find_map(|action| action.point());
            let is_too_late = kept.is_some_and(|kept| ply.before.offers().contains(&kept));
            let has_say = ply.actor() == seat
                && !(is_too_late && ply.before.opening_step() == Some(Step::Offer));
            let other = if has_say { self.best_other_way(index, &best) } else { None };
            match other.filter(|other| other.chance(seat) >= best.chance(seat)) {
                Some(other) => {
                    let finding = self.choice_finding(seat, &best, &other, is_forced);
                    findings.extend(finding.map(|finding| (index, finding)));
                    best = other;
                }
                None => best.actions.insert(0, ply.action),
            }
            is_forced &= !has_say;
        }
        findings
    }

    fn way_ending_at(&self, index: usize) -> Way {
        let (end, verdict) = (self.line.position(index).clone(), self.known[index].verdict);
        Way { actions: Vec::new(), end, verdict }
    }

    /// The best of the other colours and choices on offer, or else what the engine would do.
    fn best_other_way(&mut self, index: usize, played: &Way) -> Option<Way> {
        let ply = &self.line.plies()[index];
        let mut others = match ply.before.opening_step()? {
            Step::Choose { .. } => ply.before.opening_actions(),
            _ => vec![self.opening_step(&mut Engine::new(), &ply.before)?],
        };
        others.retain(|&other| other != ply.action);
        let ways = others.into_iter().filter_map(|it| self.play_out(&ply.before, it, played));
        ways.min_by(|a, b| b.chance(ply.actor()).total_cmp(&a.chance(ply.actor())))
    }

    fn opening_step(&self, engine: &mut Engine, position: &Position) -> Option<Action> {
        engine.best(position, Limit::Nodes(self.effort.doubtful), 0, self.stop)
    }

    /// The rest of the opening from `first` on. It may lead to the stones of a `known` way.
    fn play_out(&mut self, start: &Position, first: Action, known: &Way) -> Option<Way> {
        let (mut actions, mut end) = (vec![first], start.play(first).ok()?);
        let (mut engine, seat) = (Engine::new(), start.turn());
        let mut last_to_choose = seat;
        while let Some(step) = end.opening_step() {
            if matches!(step, Step::Choose { .. }) {
                last_to_choose = end.turn();
            }
            let action = self.opening_step(&mut engine, &end)?;
            end.apply(action).ok()?;
            actions.push(action);
        }
        let verdict = if end.board() == known.end.board() {
            known.verdict
        } else {
            self.assess(&end, self.effort.decisive).verdict
        };
        let mut way = Way { actions, end, verdict };
        // An opponent who picks a colour last cannot be counted on to pick the worse.
        if last_to_choose != seat && way.chance(seat) > EVEN {
            way.verdict = Verdict::Estimate { chance: EVEN };
        }
        Some(way)
    }

    /// `played` begins after the step in question, and `other` in place of it. `is_forced` tells
    /// that the player had no more say in the opening.
    fn choice_finding(
        &mut self,
        seat: Seat,
        played: &Way,
        other: &Way,
        is_forced: bool,
    ) -> Option<Finding<Gomoku>> {
        let (was, now) = (other.worth(seat), played.worth(seat));
        let kind = if now.chance() <= HOPELESS && was.chance() > HOPELESS {
            Kind::Loses
        } else if was.chance() - now.chance() >= DOUBTFUL {
            Kind::Doubtful
        } else {
            return None;
        };
        let is_lost = is_forced && matches!(now, Verdict::Loss { .. });
        let mut rest =
            self.engine.analyse(&played.end, Limit::Nodes(self.effort.doubtful), self.stop);
        if !rest.verdict.is_proved() {
            rest.line.truncate(EXPECTED_PLIES);
        }
        Some(Finding {
            kind,
            proved: is_lost && was.is_proved() && other.actions.len() == 1,
            better: vec![*other.actions.first()?],
            refutation: [played.actions.clone(), rest.line].concat(),
            reason: Reason::Choice {
                opponent: played.end.colour_of(seat.other())?,
                chances: (!is_lost).then(|| (percent(was), percent(now))),
            },
        })
    }
}
