//! Learn: the page that runs any game's lessons and puzzles. It leaves the game in Play alone.

mod card;
pub mod catalogue;
mod choosing;
mod exercise;
mod gallery;
#[cfg(test)]
pub mod proof;
mod run;
mod teacher;
mod tool;
mod view;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

pub use catalogue::Overview;
use choosing::Queue;
pub use exercise::{Collection, Exercise, Step};
pub use gallery::choose_puzzles;
use pavilion_core::progress::{Event, FIRST_RATING};
use pavilion_core::session::{Command, Motion};
use pavilion_sound::Effect as Sound;
use relm4::gtk::prelude::*;
use relm4::{ComponentParts, ComponentSender, SimpleComponent, adw};
use run::{Guidance, Ruling, Run, State};
pub use teacher::{Accepted, Course, Refuted, Teacher};
pub use tool::Tool;
use view::View;

use super::assistance::{SteppedHint, no_hint};
use super::board::BoardView;
use super::input::context;
use super::{
    Action, Board, Intent, PageComponent, Playable, Refusal, Report, Request, Services, export,
    text,
};
use crate::time::{Alarm, Job, Task};
use crate::widgets::{Input, Key, PageLayout};

/// The least time between two moves that play by themselves.
const SHORTEST_PAUSE: Duration = Duration::from_millis(450);
const READING: Duration = Duration::from_millis(2500);
/// Work that takes longer than this is mentioned.
const NOTICEABLE: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub enum Message<G: Playable> {
    Input(Input),
    Request(Request),
    Tool(Tool),
    Lesson(usize),
    /// A puzzle, and those to follow it.
    Puzzles(Vec<Exercise<G>>),
    Judged(Ruling<G>),
    Guided(Guidance<G>),
    WorkFailed,
    /// It is time for the script's next move.
    Due,
    Slow,
    RefusalFaded,
}

impl<G: Playable> From<Request> for Message<G> {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}

pub struct Learn<G: Playable> {
    services: Rc<Services>,
    sender: relm4::Sender<Message<G>>,
    board_view: Rc<RefCell<BoardView<G::Board>>>,
    view: View,
    lessons: Vec<Exercise<G>>,
    run: Run<G>,
    queue: Queue<G>,
    /// Input that came while a move was being judged or answered.
    waiting_input: VecDeque<Input>,
    hint: Option<SteppedHint<G>>,
    /// The player has been told what a hint costs in this puzzle.
    is_warned: bool,
    refusal: Option<Refusal>,
    /// The player's, when the puzzle began and now.
    ratings: [f64; 2],
    work: Option<(Job, Alarm)>,
    is_slow: bool,
    pace: Alarm,
}

impl<G: Playable> SimpleComponent for Learn<G> {
    type Init = Rc<Services>;
    type Input = Message<G>;
    type Output = ();
    type Root = adw::Bin;
    type Widgets = ();

    fn init_root() -> adw::Bin {
        adw::Bin::new()
    }

    fn init(
        services: Rc<Services>,
        _: adw::Bin,
        sender: ComponentSender<Self>,
    ) -> ComponentParts<Self> {
        let (sender, lessons) = (sender.input_sender().clone(), G::lessons());
        let run = Run::new(lessons[0].clone(), 0).expect("the tests play every lesson");
        let board_view = BoardView::shared(G::Board::new(run.session.position()));
        let reporter = sender.clone();
        let canvas = BoardView::canvas(&board_view, move |it| reporter.emit(Message::Input(it)));
        let mut page = Self {
            view: View::new(canvas, &lessons, &sender),
            services,
            sender,
            board_view,
            lessons,
            run,
            queue: Queue::Lessons(0),
            waiting_input: VecDeque::new(),
            hint: None,
            is_warned: false,
            refusal: None,
            ratings: [FIRST_RATING; 2],
            work: None,
            is_slow: false,
            pace: Alarm::default(),
        };
        page.use_tool(Tool::NextLesson);
        page.refresh();
        ComponentParts { model: page, widgets: () }
    }

    fn update(&mut self, message: Message<G>, _: ComponentSender<Self>) {
        match message {
            Message::Input(input @ (Input::Hover(_) | Input::Leave)) => {
                // A ghost piece would invite a move when none is wanted.
                self.pass_to_board(if self.run.goal().is_some() { input } else { Input::Leave });
                return self.refresh_board();
            }
            Message::Input(input) => self.waiting_input.push_back(input),
            Message::Request(request) => self.handle_request(request),
            Message::Tool(tool) => self.use_tool(tool),
            Message::Lesson(index) => self.start_lesson(index),
            Message::Puzzles(puzzles) => {
                self.start_puzzles(puzzles.into());
                self.services.report(Report::ShowLearn(G::ID));
            }
            // The step may have been left while the result was on its way.
            Message::Judged(_) | Message::Guided(_) | Message::WorkFailed
                if self.work.is_none() => {}
            Message::Judged(ruling) => self.take_ruling(ruling),
            Message::Guided(guidance) => {
                self.stop_work();
                self.hint = guidance.and_then(|(it, steps)| SteppedHint::new(steps, Some(it)));
                match self.hint {
                    Some(_) => self.mark_helped(),
                    None => self.refuse(no_hint()),
                }
            }
            Message::WorkFailed => {
                self.stop_work();
                self.waiting_input.clear();
                if let Some(motion) = self.run.withdraw() {
                    self.show(&motion, self.move_time());
                }
            }
            Message::Due => {
                if let Some(motion) = self.run.play_script() {
                    self.show(&motion, self.move_time());
                }
            }
            Message::Slow => self.is_slow = self.work.is_some(),
            Message::RefusalFaded => self.refusal = None,
        }
        while let Some(input) = self.next_input() {
            self.read(input);
        }
        self.refresh();
    }
}

impl<G: Playable> PageComponent for Learn<G> {
    fn layout(&self) -> &PageLayout {
        &self.view.layout
    }
}

impl<G: Playable> Learn<G> {
    fn move_time(&self) -> Duration {
        self.services.preferences().speed().move_time()
    }

    fn handle_request(&mut self, request: Request) {
        let tool = match request {
            Request::FocusBoard => {
                self.view.layout.canvas.area.grab_focus();
                return;
            }
            Request::Learn(tool) => tool,
            Request::Perform(Action::Restart) => Tool::StartAgain,
            Request::Perform(Action::Hint) => Tool::Hint,
            Request::Perform(Action::LookBack) => Tool::Back,
            Request::Perform(Action::LookForward) => Tool::Proceed,
            Request::Perform(Action::Undo) if matches!(self.run.state, State::Wrong(..)) => {
                Tool::Proceed
            }
            Request::Perform(Action::Export) => {
                return export(&self.services, G::ID, &self.view.layout.canvas, Vec::new(), |_| {});
            }
            Request::Perform(Action::Diagram) => {
                return super::diagram::ask(&self.services, &self.run.session);
            }
            Request::Perform(Action::NewGame) => {
                return self.services.report(Report::Tell(G::ID, request));
            }
            Request::Perform(_) => return self.refuse(text::not_here()),
            _ => return,
        };
        self.use_tool(tool);
    }

    fn next_input(&mut self) -> Option<Input> {
        let is_busy = matches!(self.run.state, State::Judging(_) | State::Waiting(_))
            && self.run.goal().is_none();
        if is_busy { None } else { self.waiting_input.pop_front() }
    }

    fn read(&mut self, input: Input) {
        if input.is_deliberate() {
            self.refusal = None;
        }
        match (input, &self.run.state) {
            (Input::Key(Key::Escape), _) if self.board_view.borrow().board.prompt().is_none() => {
                self.services.report(Report::Escape);
            }
            (Input::Key(Key::Enter), State::Wrong(..) | State::Done)
            | (Input::Press(_), State::Wrong(..)) => self.use_tool(Tool::Proceed),
            (Input::Press(_) | Input::Key(Key::Space), State::Wrong(..) | State::Done) => {}
            (Input::Key(Key::Character(_)), State::Wrong(..) | State::Done) => {}
            _ => self.pass_to_board(input),
        }
    }

    fn pass_to_board(&mut self, input: Input) {
        let context = context(&self.run.session, &self.view.layout.canvas, self.move_time());
        let intent = self.board_view.borrow_mut().board.read(&context, input);
        match intent {
            Some(Intent::Command(Command::Act(action))) => match self.run.act(action) {
                Ok((motion, judge)) => {
                    self.show(&motion, self.move_time());
                    self.start_work(judge, Message::Judged);
                }
                Err(denied) => self.refuse(text::denial::<G>(&denied)),
            },
            Some(Intent::Refuse(reason)) => self.refuse(reason),
            Some(Intent::GoHome) => self.services.report(Report::Home),
            _ => {}
        }
    }

    fn start_work<T: Send + 'static>(&mut self, task: Task<T>, done: fn(T) -> Message<G>) {
        let [for_result, for_failure, for_alarm] = [(); 3].map(|()| self.sender.clone());
        let alarm = Alarm::default();
        alarm.set(NOTICEABLE, move || for_alarm.emit(Message::Slow));
        let job = Job::start(task, move |result| for_result.emit(done(result)))
            .on_failure(move || for_failure.emit(Message::WorkFailed));
        self.work = Some((job, alarm));
    }

    fn stop_work(&mut self) {
        (self.work, self.is_slow) = (None, false);
    }

    fn take_ruling(&mut self, ruling: Ruling<G>) {
        self.stop_work();
        self.is_warned &= self.run.was_helped;
        let was_clean = self.run.is_clean();
        self.run.take_ruling(ruling);
        match self.run.state {
            State::Wrong(..) => {
                self.waiting_input.clear();
                self.services.audio.play(Sound::Refusal);
                self.keep_progress(was_clean);
            }
            State::Done if self.run.is_finished() => {
                self.board_view.borrow_mut().celebrate(&self.services.audio);
                self.keep_progress(was_clean);
            }
            _ => {}
        }
        self.schedule();
    }

    /// Stores the tick if it is earned and, if it `is_first` word on a rated puzzle, the attempt.
    fn keep_progress(&mut self, is_first: bool) {
        let (scores, exercise) = (&self.services.storage.scores, &self.run.exercise);
        if let Some(rating) = exercise.rating {
            if is_first {
                let (puzzle, solved) = (exercise.id.clone(), self.run.earns_tick());
                scores.log(G::ID, Event::Attempt { puzzle, rating, solved });
            }
            self.ratings[1] = scores.progress().practice(G::ID).rating();
        }
        if self.run.earns_tick() {
            scores.tick(G::ID, &exercise.id);
        }
        self.view.show_lessons(&self.lessons, &exercise.id, &scores.ticks(G::ID));
    }

    fn mark_helped(&mut self) {
        let was_clean = self.run.is_clean();
        self.run.was_helped = true;
        self.keep_progress(was_clean);
    }

    fn hint_further(&mut self) {
        self.refusal = None;
        let costs = !self.run.exercise.is_lesson && self.run.is_clean();
        if let Some(hint) = &mut self.hint {
            hint.advance();
        } else if let Some(guide) = self.run.guide().filter(|_| self.work.is_none()) {
            if costs && !std::mem::replace(&mut self.is_warned, true) {
                self.run.remark = None;
                return;
            }
            self.start_work(guide, Message::Guided);
        }
    }

    fn show(&mut self, motion: &Motion<G>, move_time: Duration) {
        (self.hint, self.refusal) = (None, None);
        let context = context(&self.run.session, &self.view.layout.canvas, move_time);
        self.board_view.borrow_mut().show(&context, motion, &self.services.audio);
        self.schedule();
    }

    fn schedule(&self) {
        if self.run.script.is_empty() {
            return self.pace.clear();
        }
        let pause =
            if self.run.awaits_reading() { READING } else { self.move_time().max(SHORTEST_PAUSE) };
        let sender = self.sender.clone();
        self.pace.set(pause, move || sender.emit(Message::Due));
    }

    fn refuse(&mut self, reason: String) {
        let sender = self.sender.clone();
        self.services.announcer.remark(&reason);
        self.refusal = Some(Refusal::new(reason, move || sender.emit(Message::RefusalFaded)));
        let context = context(&self.run.session, &self.view.layout.canvas, self.move_time());
        self.board_view.borrow_mut().refuse(&context, &self.services.audio);
    }
}
