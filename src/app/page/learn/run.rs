//! One exercise being worked through. It has no widgets and starts no work.

use std::collections::VecDeque;

use pavilion_core::game::Game;
use pavilion_core::session::{Command, Denied, Effect, Motion, Session};
use pavilion_core::stop::Stop;
use tr::tr;

use super::{Accepted, Exercise, Refuted, Step, Teacher};
use crate::page::Explanation;
use crate::page::text::sentences;
use crate::time::{Task, now};

pub type Ruling<G> = Result<Accepted<G>, Refuted<G>>;

/// How the learner's action is shown, and the work of judging it.
pub type Acted<G> = (Motion<G>, Task<Ruling<G>>);
pub type Guidance<G> = Option<(<G as Game>::Action, Vec<Explanation>)>;

pub enum State<G: Teacher> {
    /// The learner is to move, once the script has run out.
    Waiting(G::Goal),
    Judging(G::Goal),
    /// A wrong move was made in the position with this number.
    Wrong(G::Goal, Explanation, usize),
    /// The step has been done, or is only to be read.
    Done,
}

pub struct Run<G: Teacher> {
    pub exercise: Exercise<G>,
    pub index: usize,
    pub session: Session<G>,
    pub state: State<G>,
    /// What is still to play by itself.
    pub script: VecDeque<G::Action>,
    /// What was said of the last right move.
    pub remark: Option<String>,
    pub has_slipped: bool,
    pub was_helped: bool,
}

impl<G: Teacher> Run<G> {
    /// At the start of the step with this index.
    pub fn new(exercise: Exercise<G>, index: usize) -> Option<Self> {
        let step = exercise.steps.get(index)?;
        Some(Self {
            session: step.session()?,
            state: step.task.clone().map_or(State::Done, |(goal, _)| State::Waiting(goal)),
            script: step.shown.iter().copied().collect(),
            exercise,
            index,
            remark: None,
            has_slipped: false,
            was_helped: false,
        })
    }

    pub fn step(&self) -> &Step<G> {
        &self.exercise.steps[self.index]
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.state, State::Done) && self.index + 1 == self.exercise.steps.len()
    }

    pub fn earns_tick(&self) -> bool {
        self.is_finished() && (self.exercise.is_lesson || self.is_clean())
    }

    pub fn is_clean(&self) -> bool {
        !self.has_slipped && !self.was_helped
    }

    /// The goal, while the learner may move.
    pub fn goal(&self) -> Option<&G::Goal> {
        match &self.state {
            State::Waiting(goal) if self.script.is_empty() => Some(goal),
            _ => None,
        }
    }

    pub fn is_at_start(&self) -> bool {
        self.session.viewed() == self.step().played.len()
    }

    /// Whether the script has text to be read before it, and has not begun.
    pub fn awaits_reading(&self) -> bool {
        match self.state {
            State::Wrong(_, _, index) => {
                self.script.len() > 1 && self.session.viewed() == index + 1
            }
            _ => self.is_at_start(),
        }
    }

    fn apply(&mut self, command: Command<G>) -> Result<Motion<G>, Denied<G>> {
        let mut effects = self.session.apply(command, now())?.into_iter();
        let motion = |effect| if let Effect::Show(motion) = effect { Some(motion) } else { None };
        Ok(effects.find_map(motion).unwrap_or(Motion::Leap))
    }

    pub fn act(&mut self, action: G::Action) -> Result<Acted<G>, Denied<G>> {
        let goal = self.goal().ok_or(Denied::WrongMode)?.clone();
        let known = self.step().known_loss.clone().filter(|_| self.is_at_start());
        let position = self.session.position().clone();
        let motion = self.apply(Command::Act(action))?;
        (self.state, self.remark) = (State::Judging(goal.clone()), None);
        let ply = self.session.line().ply_before(self.session.viewed()).cloned();
        // The review searched longer than a puzzle can, so its word stands.
        let judge = move |stop: &Stop| match known.zip(ply) {
            Some(((played, finding), ply)) if played == action => {
                Err(Refuted { why: Explanation::of(&ply, &finding), follows: finding.refutation })
            }
            Some(((_, finding), _)) if finding.better.first() == Some(&action) => {
                Ok(Accepted::new(None, None))
            }
            _ => G::accept(&goal, &position, action, stop)
                .ok_or_else(|| G::refute(&goal, &position, action, stop)),
        };
        Ok((motion, Box::new(judge)))
    }

    pub fn take_ruling(&mut self, ruling: Ruling<G>) {
        let State::Judging(goal) = &self.state else { return };
        let goal = goal.clone();
        match ruling {
            Ok(Accepted { reply, rest, remark }) => {
                (self.script, self.remark) = (reply.into_iter().collect(), remark);
                self.state = rest.map_or(State::Done, State::Waiting);
            }
            Err(Refuted { mut why, follows }) => {
                let is_first = self.session.viewed() == self.step().played.len() + 1;
                let watch = (follows.len() > 1).then(|| tr!("Watch what would happen."));
                for more in watch.into_iter().chain(self.step().nudge.clone().filter(|_| is_first))
                {
                    why.text = sentences(&why.text, &more);
                }
                (self.script, self.has_slipped) = (follows.into(), true);
                self.state = State::Wrong(goal, why, self.session.viewed() - 1);
            }
        }
    }

    pub fn play_script(&mut self) -> Option<Motion<G>> {
        let action = self.script.pop_front()?;
        self.apply(Command::Act(action)).inspect_err(|_| self.script.clear()).ok()
    }

    /// Takes back a move that could not be judged, at no cost to the learner.
    pub fn withdraw(&mut self) -> Option<Motion<G>> {
        let State::Judging(goal) = &self.state else { return None };
        self.state = State::Waiting(goal.clone());
        self.apply(Command::Browse(self.session.viewed() - 1)).ok()
    }

    /// Takes a wrong move back.
    pub fn try_again(&mut self) -> Option<Motion<G>> {
        let State::Wrong(goal, _, index) = &self.state else { return None };
        let index = *index;
        (self.state, self.script) = (State::Waiting(goal.clone()), VecDeque::new());
        self.apply(Command::Browse(index)).ok()
    }

    /// The work of finding a hint, while the learner may move.
    pub fn guide(&self) -> Option<Task<Guidance<G>>> {
        let (goal, position) = (self.goal()?.clone(), self.session.position().clone());
        let known = self.step().known_loss.as_ref().filter(|_| self.is_at_start());
        let better = known.and_then(|(_, finding)| finding.better.first().copied());
        Some(Box::new(move |stop| match better {
            Some(better) => Some((better, vec![tr!("Try {better}.", better).into()])),
            None => G::guide(&goal, &position, stop),
        }))
    }
}
