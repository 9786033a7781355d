//! Going from one step or exercise to another.

use std::collections::VecDeque;
use std::time::Duration;

use pavilion_core::session::Motion;
use tr::tr;

use super::run::{Run, State};
use super::{Exercise, Learn, Message, Tool, catalogue, gallery};
use crate::page::{Action, Playable, Report, Request};
use crate::time::Day;

/// What comes after the exercise on the board.
pub enum Queue<G: Playable> {
    /// It is the lesson with this index.
    Lessons(usize),
    Practice,
    Puzzles(VecDeque<Exercise<G>>),
}

impl<G: Playable> Learn<G> {
    pub(super) fn use_tool(&mut self, tool: Tool) {
        let scores = &self.services.storage.scores;
        match tool {
            Tool::Proceed => self.proceed(),
            Tool::Back => self.go_to_step(self.run.index.saturating_sub(1)),
            Tool::Hint => self.hint_further(),
            Tool::StartAgain => self.go_to_step(self.run.index),
            Tool::StudyPosition => {
                if let Some(session) = self.run.step().session() {
                    if !self.run.is_finished() {
                        self.mark_helped();
                    }
                    self.services.open_game(session, tr!("Position opened"));
                }
            }
            Tool::NextLesson => {
                let next = catalogue::next_lesson(&self.lessons, &scores.ticks(G::ID));
                self.start_lesson(next.unwrap_or(0));
            }
            Tool::Daily => self.start_puzzles(catalogue::daily(Day::today()).into_iter().collect()),
            Tool::Practice => self.start(catalogue::practice(scores), Queue::Practice),
            Tool::Puzzles => {
                let sender = self.sender.clone();
                gallery::ask(&self.services, catalogue::collections(scores), move |puzzles| {
                    sender.emit(Message::Puzzles(puzzles));
                });
            }
        }
    }

    fn proceed(&mut self) {
        match (&self.run.state, &mut self.queue) {
            (State::Waiting(_) | State::Judging(_), _) => {}
            (State::Wrong(..), _) => {
                if let Some(motion) = self.run.try_again() {
                    self.show(&motion, self.move_time());
                }
            }
            _ if !self.run.is_finished() => self.go_to_step(self.run.index + 1),
            (_, &mut Queue::Lessons(index)) if index + 1 < self.lessons.len() => {
                self.start_lesson(index + 1);
            }
            (_, Queue::Lessons(_)) => {
                self.services.report(Report::Tell(G::ID, Request::Perform(Action::Play)));
            }
            (_, Queue::Practice) => self.use_tool(Tool::Practice),
            (_, Queue::Puzzles(rest)) if rest.is_empty() => self.use_tool(Tool::Puzzles),
            (_, Queue::Puzzles(rest)) => {
                let rest = std::mem::take(rest);
                self.start_puzzles(rest);
            }
        }
    }

    pub(super) fn start_lesson(&mut self, index: usize) {
        self.start(self.lessons.get(index).cloned(), Queue::Lessons(index));
    }

    pub(super) fn start_puzzles(&mut self, mut puzzles: VecDeque<Exercise<G>>) {
        self.start(puzzles.pop_front(), Queue::Puzzles(puzzles));
    }

    fn start(&mut self, exercise: Option<Exercise<G>>, queue: Queue<G>) {
        if let Some(run) = exercise.and_then(|exercise| Run::new(exercise, 0)) {
            self.queue = queue;
            self.begin(run);
            self.services.report(Report::ShowBoard);
        }
    }

    fn go_to_step(&mut self, index: usize) {
        if let Some(run) = Run::new(self.run.exercise.clone(), index) {
            self.begin(run);
        }
    }

    pub(super) fn begin(&mut self, run: Run<G>) {
        (self.run, self.is_warned) = (run, false);
        self.waiting_input.clear();
        self.stop_work();
        self.show(&Motion::Leap, Duration::ZERO);
        self.keep_progress(false);
        self.ratings[0] = self.ratings[1];
    }
}
