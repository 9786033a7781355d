//! Events in an exercise.

use pavilion_core::game::Game;
use pavilion_core::session::{Command, Denied};

use super::{Controller, Mode};
use crate::{
    Effect, Event, Exercise, Finished, Input, Intent, Key, LearnAction, Notice, Place, Queue, Run,
    StudyAction, Turn,
};

impl<G: Game, Goal: Clone + PartialEq> Controller<G, Goal> {
    pub(super) fn handle_in_exercise(&mut self, event: Event<G, Goal>) {
        let before = self.place();
        self.pass_to_exercise(event);
        // An exercise that is left for another keeps its place.
        if before.zip(self.place()).is_some_and(|(old, new)| old.0 == new.0 && old.1 != new.1) {
            self.game.emit(Effect::KeepPlace);
        }
    }

    /// With the exercise's ID.
    fn place(&self) -> Option<(String, Option<Place<G, Goal>>)> {
        let Mode::Exercise(run) = &self.mode else { return None };
        Some((run.exercise.id.clone(), run.place(self.game.session())))
    }

    fn pass_to_exercise(&mut self, event: Event<G, Goal>) {
        let (Mode::Exercise(run), game) = (&mut self.mode, &mut self.game) else { return };
        let is_wrong = matches!(run.turn, Turn::Wrong(..));
        let is_next_due = run.next_problem_at(game).is_some_and(|at| at <= game.now());
        match event {
            Event::Learn(LearnAction::Proceed) => self.proceed(),
            // A run has no help, and no second try.
            Event::Learn(_)
            | Event::Hint
            | Event::HintMove
            | Event::Study(_)
            | Event::Intent(Intent::Restart | Intent::Command(Command::Undo))
                if run.race().is_some() =>
            {
                game.deny(Denied::WrongMode)
            }
            Event::Resume(_) if !run.has_second_try() => {}
            Event::Wake if is_next_due => self.proceed(),
            Event::Input { input: input @ (Input::Hover(_) | Input::Leave), .. } => {
                // A ghost piece would invite a move when none is wanted.
                return game.emit(Effect::PassToBoard(run.goal().map_or(Input::Leave, |_| input)));
            }
            Event::Input { input, has_prompt, .. } => {
                run.waiting_input.push_back((input, has_prompt))
            }
            Event::BoardRead(Some(intent))
            | Event::Intent(
                intent
                @ (Intent::Command(Command::Act(_)) | Intent::Refuse(_) | Intent::Choose(..)),
            ) => {
                match intent {
                    Intent::Command(Command::Act(action)) => run.act(game, action),
                    Intent::Refuse(reason) => game.refuse(Notice::Text(reason)),
                    // A mark is taken back as easily as it is made, so it needs no second click.
                    Intent::Choose(point, _) if run.step().is_marking => {
                        return game.emit(Effect::ChooseOnBoard(point));
                    }
                    // The board has yet to say what the point means.
                    Intent::Choose(point, aim) if self.choose_on_board(point, aim) => return,
                    _ => {}
                }
            }
            Event::BoardRead(None) => {}
            Event::Learn(action) => self.perform_in_exercise(action),
            Event::Intent(Intent::Restart) => self.perform_in_exercise(LearnAction::StartAgain),
            Event::Hint | Event::HintMove => run.hint_further(game),
            Event::Study(StudyAction::Back) => self.perform_in_exercise(LearnAction::Back),
            Event::Study(StudyAction::Forward) => self.proceed(),
            Event::Intent(Intent::Command(Command::Undo)) if is_wrong => run.try_again(game),
            Event::StartExercises(queue) => self.start_queue(queue),
            Event::Resume(place) => self.resume(place),
            Event::Finished(_, Finished::Ruling(ruling)) => run.take_ruling(game, ruling),
            Event::Finished(_, Finished::Advice(advice)) => run.take_advice(game, advice.ok()),
            Event::Finished(_, Finished::NoRuling(reason)) => run.take_no_ruling(game, reason),
            Event::Finished(..) => run.abandon_work(game),
            Event::Wake => run.play_if_due(game),
            _ => game.deny(Denied::WrongMode),
        }
        self.read_waiting_input();
    }

    /// Stops at the first that the board must read, since that may be a move.
    fn read_waiting_input(&mut self) {
        while let (Mode::Exercise(run), game) = (&mut self.mode, &mut self.game)
            && !run.is_busy()
            && let Some((input, has_prompt)) = run.waiting_input.pop_front()
        {
            if input.is_deliberate() {
                game.remark = None;
            }
            match (input, &run.turn) {
                (Input::Key(Key::Escape), _) if game.proposal.get(game).is_some() => {
                    game.proposal.clear()
                }
                (Input::Key(Key::Escape), _) if !has_prompt => game.emit(Effect::Escape),
                (Input::Key(Key::Enter), Turn::Wrong(..) | Turn::Done)
                | (Input::Press(_), Turn::Wrong(..)) => self.proceed(),
                (
                    Input::Press(_) | Input::Key(Key::Space | Key::Character(_)),
                    Turn::Wrong(..) | Turn::Done,
                ) => {}
                _ => return game.emit(Effect::PassToBoard(input)),
            }
        }
    }

    fn perform_in_exercise(&mut self, action: LearnAction) {
        let Mode::Exercise(run) = &mut self.mode else { return };
        let index = run.index;
        match action {
            LearnAction::Proceed => self.proceed(),
            LearnAction::Back => self.go_to_step(index.saturating_sub(1)),
            LearnAction::StartAgain => self.go_to_step(index),
            LearnAction::Hint => run.hint_further(&mut self.game),
            LearnAction::StudyPosition if run.is_finished() => {}
            LearnAction::StudyPosition => run.mark_helped(&mut self.game),
        }
    }

    fn proceed(&mut self) {
        let Mode::Exercise(run) = &mut self.mode else { return };
        let next = run.index + 1;
        match run.turn {
            Turn::Waiting(_) => run.check_marks(&mut self.game),
            Turn::Judging(_) => {}
            Turn::Wrong(..) if run.has_second_try() => run.try_again(&mut self.game),
            Turn::Done if !run.is_finished() => self.go_to_step(next),
            Turn::Done | Turn::Wrong(..) if run.queue.exercises.is_empty() => {
                self.game.emit(Effect::QueueEnded(run.queue.after))
            }
            Turn::Done | Turn::Wrong(..) => {
                let queue = run.queue.take();
                self.start_queue(queue);
            }
        }
    }

    fn go_to_step(&mut self, index: usize) {
        if let Mode::Exercise(run) = &mut self.mode {
            let (exercise, queue) = (run.exercise.clone(), run.queue.take());
            self.begin_step(exercise, index, queue);
        }
    }

    fn start_queue(&mut self, mut queue: Queue<G, Goal>) {
        if let Some(exercise) = queue.exercises.pop_front() {
            self.begin_step(exercise, 0, queue);
            self.game.emit(Effect::FindPlace);
        }
    }

    fn resume(&mut self, place: Place<G, Goal>) {
        let Mode::Exercise(run) = &self.mode else { return };
        if place.step < run.exercise.steps.len() {
            self.go_to_step(place.step);
            if let Mode::Exercise(run) = &mut self.mode {
                run.resume(&mut self.game, place);
            }
        }
    }

    fn begin_step(&mut self, exercise: Exercise<G, Goal>, index: usize, queue: Queue<G, Goal>) {
        let id = self.game.new_id();
        if let Some(session) = exercise.steps.get(index).and_then(|step| step.session(id)) {
            self.game.replace(session, true);
            self.mode = Mode::Exercise(Run::begin(&mut self.game, exercise, index, queue).into());
        }
    }
}
