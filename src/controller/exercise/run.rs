//! One step of an exercise being worked through. Its session is the open game's.

use std::collections::VecDeque;
use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::session::{Command, Denied, Session};

use super::{Accepted, AfterQueue, Answered, Exercise, Place, Queue, Refuted, Ruling, Step};
use crate::open_game::{OpenGame, Pinned};
use crate::{Advice, Cost, Effect, Explanation, Input, Job, Notice, SteppedHint};

/// The least time between two moves that play by themselves.
const SHORTEST_PAUSE: Duration = Duration::from_millis(450);
const READING: Duration = Duration::from_millis(2500);
/// Work that takes longer than this is mentioned.
const NOTICEABLE: Duration = Duration::from_millis(300);

pub enum Turn<Goal> {
    /// The learner is to move, once the script has run out.
    Waiting(Goal),
    Judging(Goal),
    Wrong(Goal, Mistake),
    /// The step has been done, or is only to be read.
    Done,
}

pub struct Mistake {
    pub why: Explanation,
    /// Several moves follow, to show it failing.
    pub is_played_out: bool,
    /// The number of the position in which it was made.
    pub index: usize,
}

pub struct Run<G: Game, Goal> {
    pub exercise: Exercise<G, Goal>,
    /// Of the step.
    pub index: usize,
    /// What comes after this exercise.
    pub queue: Queue<G, Goal>,
    pub turn: Turn<Goal>,
    /// What was said of the last right move.
    pub remark: Option<String>,
    /// Where the task is to mark points.
    pub marked: Vec<Point>,
    pub was_helped: bool,
    has_slipped: bool,
    pub(crate) hint: Pinned<SteppedHint<G>>,
    /// What is still to play by itself.
    script: VecDeque<G::Action>,
    /// With when it began.
    work: Option<(Job, Duration)>,
    /// Input that came while a move was being judged or answered, each with the board's prompt.
    pub(crate) waiting_input: VecDeque<(Input, bool)>,
}

impl<G: Game, Goal: Clone> Run<G, Goal> {
    /// The step with this index must be the open game's.
    pub(crate) fn begin(
        game: &mut OpenGame<G>,
        exercise: Exercise<G, Goal>,
        index: usize,
        queue: Queue<G, Goal>,
    ) -> Self {
        let step = &exercise.steps[index];
        let run = Self {
            turn: step.task.clone().map_or(Turn::Done, |(goal, _)| Turn::Waiting(goal)),
            script: step.shown.iter().copied().collect(),
            exercise,
            index,
            queue,
            remark: None,
            marked: Vec::new(),
            was_helped: false,
            has_slipped: false,
            hint: Pinned::default(),
            work: None,
            waiting_input: VecDeque::new(),
        };
        run.keep_progress(game, false);
        game.emit(Effect::ExerciseBegan);
        run
    }

    pub fn step(&self) -> &Step<G, Goal> {
        &self.exercise.steps[self.index]
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.turn, Turn::Done) && self.index + 1 == self.exercise.steps.len()
    }

    pub fn earns_tick(&self) -> bool {
        self.is_finished() && (self.exercise.is_lesson || self.is_clean())
    }

    pub fn has_second_try(&self) -> bool {
        !matches!(self.queue.after, AfterQueue::Placing | AfterQueue::Race(_))
    }

    fn is_clean(&self) -> bool {
        !self.has_slipped && !self.was_helped
    }

    pub(crate) fn cost_of_help(&self) -> Option<Cost> {
        (!self.exercise.is_lesson && self.is_clean()).then_some(Cost::Tick)
    }

    /// The goal, while the learner may move.
    pub fn goal(&self) -> Option<&Goal> {
        match &self.turn {
            Turn::Waiting(goal) if self.script.is_empty() => Some(goal),
            _ => None,
        }
    }

    /// A move is being judged or answered.
    pub(crate) fn is_busy(&self) -> bool {
        matches!(self.turn, Turn::Judging(_) | Turn::Waiting(_)) && self.goal().is_none()
    }

    pub fn is_at_start(&self, session: &Session<G>) -> bool {
        session.viewed() == self.step().played.len()
    }

    /// `None` if there is nothing to resume: it has not begun, or is finished.
    pub fn place(&self, session: &Session<G>) -> Option<Place<G, Goal>> {
        let (step, mut actions) = (self.step(), session.current_actions());
        actions.extend(&self.script);
        let goal = match &self.turn {
            Turn::Waiting(goal) | Turn::Judging(goal) => Some(goal.clone()),
            Turn::Wrong(goal, mistake) => {
                actions.truncate(mistake.index);
                Some(goal.clone())
            }
            Turn::Done => None,
        };
        let actions = actions.split_off(step.played.len());
        let has_begun =
            self.index > 0 || actions != step.shown || !self.marked.is_empty() || !self.is_clean();
        (has_begun && !self.is_finished() && self.has_second_try()).then_some(Place {
            step: self.index,
            actions,
            goal,
            marked: self.marked.clone(),
            is_unjudged: matches!(self.turn, Turn::Judging(_)),
            was_helped: self.was_helped,
            has_slipped: self.has_slipped,
        })
    }

    /// The run must have just begun the step of `place`. If the exercise has changed since, so that
    /// the moves no longer fit, it stays at the step's start.
    pub(crate) fn resume(&mut self, game: &mut OpenGame<G>, place: Place<G, Goal>) {
        (self.was_helped, self.has_slipped) = (place.was_helped, place.has_slipped);
        self.marked = place.marked;
        if let Some(goal) =
            self.goal().cloned().filter(|_| place.is_unjudged && self.step().is_marking)
        {
            return self.judge(game, goal);
        }
        let start = game.session().position().clone();
        let fits = place.actions.iter().try_fold(start, |it, &action| G::play(&it, action)).is_ok();
        if !fits || self.step().task.is_none() || place.actions == self.step().shown {
            return;
        }
        self.script.clear();
        for &action in &place.actions {
            game.apply(Command::Act(action));
        }
        game.show_afresh();
        self.turn = place.goal.map_or(Turn::Done, Turn::Waiting);
        if let Some(goal) = self.goal().cloned().filter(|_| place.is_unjudged) {
            self.judge(game, goal);
        }
    }

    pub(crate) fn job(&self) -> Option<Job> {
        self.work.map(|(job, _)| job)
    }

    pub(crate) fn slow_at(&self) -> Option<Duration> {
        self.work.map(|(_, began)| began + NOTICEABLE)
    }

    /// When the script's next move is played. There may be text to read before its first.
    pub(crate) fn script_due_at(&self, game: &OpenGame<G>) -> Option<Duration> {
        self.script.front()?;
        let awaits_reading = match &self.turn {
            Turn::Wrong(_, it) => it.is_played_out && self.answered_at(game.session()) == it.index,
            _ => self.is_at_start(game.session()),
        };
        let pause = game.context.speed.move_time().max(SHORTEST_PAUSE);
        Some(game.moved_at + if awaits_reading { READING } else { pause })
    }

    pub(crate) fn play_if_due(&mut self, game: &mut OpenGame<G>) {
        if self.script_due_at(game).is_some_and(|due| due <= game.now())
            && let Some(action) = self.script.pop_front()
            && !game.apply(Command::Act(action))
        {
            self.script.clear();
        }
    }

    pub(crate) fn act(&mut self, game: &mut OpenGame<G>, action: G::Action) {
        let Some(goal) = self.goal().cloned() else { return game.deny(Denied::WrongMode) };
        let is_legal = || G::play(game.session().position(), action).is_ok();
        match G::point_of(action) {
            Some(point) if self.step().is_marking && is_legal() => self.toggle_mark(point),
            None if self.step().is_marking => game.deny(Denied::WrongMode),
            _ if game.apply(Command::Act(action)) => self.judge(game, goal),
            _ => {}
        }
    }

    fn toggle_mark(&mut self, point: Point) {
        self.hint.clear();
        match self.marked.binary_search(&point) {
            Ok(index) => _ = self.marked.remove(index),
            Err(index) => self.marked.insert(index, point),
        }
    }

    pub(crate) fn check_marks(&mut self, game: &mut OpenGame<G>) {
        if let Some(goal) = self.goal().cloned().filter(|_| self.step().is_marking) {
            self.judge(game, goal);
        }
    }

    /// The number of the position in which the learner gave the answer that is being judged.
    fn answered_at(&self, session: &Session<G>) -> usize {
        session.viewed() - usize::from(!self.step().is_marking)
    }

    fn answer(&self, session: &Session<G>) -> String {
        let moves = session.current_actions().into_iter().skip(self.step().played.len());
        let points = self.marked.iter().map(Point::to_string);
        Vec::from_iter(moves.map(G::write_action).chain(points)).join(" ")
    }

    fn judge(&mut self, game: &mut OpenGame<G>, goal: Goal) {
        (self.turn, self.remark) = (Turn::Judging(goal), None);
        self.work = Some((Job::Ruling(game.new_number()), game.now()));
    }

    pub(crate) fn take_ruling(&mut self, game: &mut OpenGame<G>, ruling: Ruling<G, Goal>) {
        let Turn::Judging(goal) = &self.turn else { return };
        let (goal, was_clean) = (goal.clone(), self.is_clean());
        (self.work, game.moved_at) = (None, game.now());
        match ruling {
            Ok(Accepted { reply, rest, remark }) => {
                (self.script, self.remark) = (reply.into_iter().collect(), remark);
                self.turn = rest.map_or(Turn::Done, Turn::Waiting);
                if self.earns_tick() {
                    game.emit(Effect::Celebrate);
                }
                if self.is_finished() {
                    game.emit(Effect::Answered(Answered::Solved(self.answer(game.session()))));
                    self.keep_progress(game, was_clean);
                }
            }
            Err(Refuted { why, mut follows }) => {
                // A run has no time to play it out.
                follows.retain(|_| self.race().is_none());
                let (is_played_out, index) = (follows.len() > 1, self.answered_at(game.session()));
                game.emit(Effect::Answered(Answered::Wrong(self.answer(game.session()))));
                self.turn = Turn::Wrong(goal, Mistake { why, is_played_out, index });
                (self.script, self.has_slipped) = (follows.into(), true);
                self.waiting_input.clear();
                game.emit(Effect::Alert);
                self.keep_progress(game, was_clean);
            }
        }
        self.score_race();
    }

    /// Ends it unsolved.
    pub(super) fn give_up(&mut self) {
        (self.turn, self.work, self.has_slipped) = (Turn::Done, None, true);
        self.script.clear();
        self.waiting_input.clear();
    }

    /// The problem is at fault, so the learner has done what they can.
    pub(crate) fn take_no_ruling(&mut self, game: &mut OpenGame<G>, reason: String) {
        if let Turn::Judging(_) = self.turn {
            game.emit(Effect::Answered(Answered::Unjudged(self.answer(game.session()))));
        }
        self.abandon_work(game);
        game.refuse(Notice::Text(reason));
    }

    /// A move that could not be judged is taken back, at no cost to the learner.
    pub(crate) fn abandon_work(&mut self, game: &mut OpenGame<G>) {
        self.work = None;
        self.waiting_input.clear();
        if let Turn::Judging(goal) = &self.turn {
            self.turn = Turn::Waiting(goal.clone());
            game.apply(Command::Browse(self.answered_at(game.session())));
        }
    }

    /// Takes a wrong move back.
    pub(crate) fn try_again(&mut self, game: &mut OpenGame<G>) {
        if let Turn::Wrong(goal, mistake) = &self.turn {
            game.apply(Command::Browse(mistake.index));
            (self.turn, self.script) = (Turn::Waiting(goal.clone()), VecDeque::new());
        }
    }

    pub(crate) fn hint_further(&mut self, game: &mut OpenGame<G>) {
        game.remark = None;
        if let Some(hint) = self.hint.get_mut(game) {
            hint.advance();
            if hint.is_help() {
                self.mark_helped(game);
            }
        } else if self.goal().is_some() && self.work.is_none() {
            self.work = Some((Job::Advice(game.new_number()), game.now()));
        }
    }

    pub(crate) fn take_advice(&mut self, game: &mut OpenGame<G>, advice: Option<Advice<G>>) {
        self.work = None;
        match advice.and_then(|advice| SteppedHint::new(advice, 0)) {
            Some(hint) => {
                if hint.is_help() {
                    self.mark_helped(game);
                }
                self.hint = game.pin(hint);
            }
            None => game.refuse(Notice::NoHint),
        }
    }

    pub(crate) fn mark_helped(&mut self, game: &mut OpenGame<G>) {
        let was_clean = self.is_clean();
        self.was_helped = true;
        game.emit(Effect::Answered(Answered::TookHelp));
        self.keep_progress(game, was_clean);
    }

    /// Stores the tick if it is earned. A puzzle's attempt is stored once: at its first wrong
    /// move, help or solution, before which it `was_clean`.
    fn keep_progress(&self, game: &mut OpenGame<G>, was_clean: bool) {
        if self.race().is_some() {
            return;
        }
        let (id, solved) = (&self.exercise.id, self.earns_tick());
        if was_clean && !self.exercise.is_lesson {
            game.emit(Effect::Attempt { puzzle: id.clone(), rating: self.exercise.rating, solved });
        }
        if solved {
            game.emit(Effect::Tick(id.clone()));
        }
    }
}
