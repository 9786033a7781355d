//! Keeping exactly the jobs that the view lists running, and waking the controller on time.

use std::rc::Rc;

use pavilion_controller::{Advice, Finished, Job, QuizTurn, judged_seat, own_name};
use pavilion_core::coach::Reviewer;
use pavilion_core::session::Session;
use pavilion_core::stop::Stop;
use pavilion_lan::Scope;
use pavilion_lan::game as lan;
use pavilion_lan::net::Connection;

use crate::page::learn::{Demand, judging};
use crate::page::{Event, Message, Opponent, PageSender, Playable, Services, ViewState, export};
use crate::time::{self, Alarm, Task, now};
use crate::widgets::Canvas;

pub struct Jobs<G: Playable> {
    services: Rc<Services>,
    sender: PageSender<G>,
    opponent: G::Opponent,
    /// Dropping one stops it.
    running: Vec<(Job, Running)>,
    exporting: Option<time::Job>,
    alarm: Alarm,
}

enum Running {
    Task { _thread: time::Job },
    Connection(Connection),
}

impl<G: Playable> Jobs<G> {
    pub fn new(services: &Rc<Services>, sender: &PageSender<G>) -> Self {
        Self {
            services: services.clone(),
            sender: sender.clone(),
            opponent: G::Opponent::new(services),
            running: Vec::new(),
            exporting: None,
            alarm: Alarm::default(),
        }
    }

    pub fn run(&mut self, view: &ViewState<G>) {
        self.running.retain(|(job, _)| view.jobs.contains(job));
        for &job in &view.jobs {
            if self.running.iter().all(|(running, _)| *running != job) {
                let started = self.start(job, view);
                self.running.extend(started.map(|running| (job, running)));
            }
        }
        if let Some((connection, link)) = self.connection().zip(view.session.link()) {
            connection.set_wanted(lan::is_under_way(link));
        }
        self.opponent.release(view.session);
        let sender = self.sender.clone();
        match view.wake_at {
            Some(at) => {
                self.alarm.set(at.saturating_sub(now()), move || sender.emit(Event::<G>::Wake))
            }
            None => self.alarm.clear(),
        }
    }

    pub fn connection(&self) -> Option<&Connection> {
        self.running.iter().find_map(|(_, running)| match running {
            Running::Connection(connection) => Some(connection),
            Running::Task { .. } => None,
        })
    }

    /// Opens the Export dialog once the game has been written out in each format.
    pub fn export(&mut self, session: &Session<G>, canvas: &Canvas) {
        let (services, sender) = (self.services.clone(), self.sender.clone());
        let (session, id, canvas) = (session.clone(), session.id().clone(), canvas.clone());
        let note_copy = move |copy| sender.emit(Event::<G>::Exported(id.clone(), copy));
        let ask = move |documents| export(&services, G::ID, &canvas, documents, note_copy);
        self.exporting = Some(time::Job::start(Box::new(move |_| G::documents(&session)), ask));
    }

    fn start(&mut self, job: Job, view: &ViewState<G>) -> Option<Running> {
        let session = view.session;
        Some(match (job, view.exercise) {
            (Job::Reply(_), _) => {
                let task = self.opponent.reply(session);
                self.spawn(job, task, Finished::Reply)
            }
            (Job::Draw(_), _) => {
                let seat = G::players(session.contest_options())?.lone_person()?.other();
                self.spawn(job, self.opponent.weigh_draw(session, seat), Finished::Draw)
            }
            (Job::Advice(_), Some(run)) => {
                self.spawn(job, judging::advice(run, session)?, Finished::Advice)
            }
            (Job::Advice(_), None) => self.spawn(job, advice(session), Finished::Advice),
            (Job::Ruling(_), run) => self.spawn(job, judging::ruling(run?, session)?, |ruling| {
                ruling.map_or_else(Finished::NoRuling, Finished::Ruling)
            }),
            (Job::Guess(_), _) => {
                let quiz = view.quiz?;
                let QuizTurn::Weighing(guess, _) = quiz.turn else { return None };
                let task = self.opponent.weigh_guess(
                    session.position(),
                    quiz.next(session)?.action,
                    guess,
                );
                self.spawn(job, task, Finished::Guess)
            }
            (Job::Review(_), _) => {
                let (line, seat) = (session.contest().line().clone(), judged_seat(session));
                self.spawn_reporting(job, move |stop, report| {
                    let report = |review: &_| report(Finished::Review(Clone::clone(review)));
                    Finished::Review(G::review(Reviewer::new(&line, seat, stop, &report)))
                })
            }
            (Job::Connection(_), _) => Running::Connection(self.connect(job, view)?),
        })
    }

    fn spawn<T: 'static>(
        &self,
        job: Job,
        task: Task<T>,
        result: fn(T) -> Finished<G, Demand<G>>,
    ) -> Running {
        self.spawn_reporting(job, move |stop, _| result(task(stop)))
    }

    fn spawn_reporting(
        &self,
        job: Job,
        task: impl FnOnce(&Stop, &dyn Fn(Finished<G, Demand<G>>)) -> Finished<G, Demand<G>>
        + Send
        + 'static,
    ) -> Running {
        let (sender, on_failure) = (self.sender.clone(), self.sender.clone());
        let thread =
            time::Job::reporting(task, move |it| sender.emit(Event::<G>::Finished(job, it)))
                .on_failure(move || on_failure.emit(Event::<G>::Finished(job, Finished::Failed)));
        Running::Task { _thread: thread }
    }

    fn connect(&self, job: Job, view: &ViewState<G>) -> Option<Connection> {
        let (session, code) = (view.session, view.connection?.code);
        let (link, scope, (reports, events)) =
            (session.link()?, Scope::from_environment(), relm4::channel());
        let message =
            move |event| Message::Event(Event::<G>::Finished(job, Finished::Network(event)));
        relm4::spawn_local(events.forward(self.sender.0.clone(), message));
        let report = move |event| _ = reports.send(event);
        Some(if link.is_host {
            Connection::host(code, scope, lan::terms(session)?, link.token.clone(), report)
        } else {
            Connection::join(code, scope, link.token.clone()?, own_name(session).into(), report)
        })
    }
}

fn advice<G: Playable>(session: &Session<G>) -> Task<Result<Advice<G>, String>> {
    let (position, find_hint) = (session.position().clone(), G::hint(session));
    Box::new(move |stop| {
        let hint = find_hint(stop)?;
        Ok(Advice { steps: G::hint_steps(&position, &hint), line: hint.line })
    })
}
