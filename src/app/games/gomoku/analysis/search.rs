//! The search of one position, by Pavilion's engine or an outside one.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use pavilion_core::gomoku::{Gomoku, Position};
use pavilion_core::stop::Stop;
use pavilion_engine::Candidates;
use pavilion_engine::protocol::{Analyst, Fault, OutsideLine};

use super::Message;
use super::row::Entry;
use crate::games::gomoku::engines::{self, Running};
use crate::games::gomoku::own_engine::with_engine;
use crate::page::{PageSender, Services};
use crate::time::Job;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub position: Position,
    pub wanted: usize,
    pub outside: Option<Outside>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outside {
    pub path: PathBuf,
    pub name: String,
    pub time: Duration,
}

#[derive(Debug)]
pub enum News {
    /// A round of Pavilion's own search has ended.
    Round(Candidates),
    Lines(Vec<OutsideLine>),
    Finished(Result<Vec<OutsideLine>, Fault>),
}

pub struct Search {
    pub question: Question,
    pub best: Vec<Entry>,
    pub fault: Option<Fault>,
    sender: PageSender<Gomoku>,
    job: Option<Job>,
}

impl Search {
    pub fn start(
        question: Question,
        analyst: &mut Option<Running<Analyst>>,
        services: &Rc<Services>,
        sender: PageSender<Gomoku>,
    ) -> Self {
        let Question { position, wanted, outside } = question.clone();
        let mut search = Self { question, best: Vec::new(), fault: None, sender, job: None };
        let Some(Outside { path, name, time }) = outside else {
            search.take(News::Round(Candidates::new(position, wanted)));
            return search;
        };
        let analyst = Running::lend(analyst, &path, || {
            Analyst::new(&path, engines::watcher(services, &name))
        });
        let analyse = move |stop: &Stop, report: &dyn Fn(News)| {
            let show = |lines| report(News::Lines(lines));
            let lines = analyst.with(|it| it.analyse(&position, wanted, time, stop, show));
            News::Finished(lines.unwrap_or(Err(Fault::Stopped)))
        };
        search.job = Some(search.run(analyse));
        search
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Keeps what has been found, and starts any next round.
    pub fn take(&mut self, news: News) {
        match news {
            News::Round(mut candidates) => {
                self.best = candidates.best().iter().map(Entry::from).collect();
                self.job = (!candidates.is_settled()).then(|| {
                    self.run(move |stop, _| {
                        with_engine(|engine| candidates.improve(engine, stop));
                        News::Round(candidates)
                    })
                });
            }
            News::Lines(lines) => self.best = lines.into_iter().map(Entry::from).collect(),
            News::Finished(lines) => {
                (self.job, self.fault) = (None, lines.as_ref().err().cloned());
                self.take(News::Lines(lines.unwrap_or_default()));
            }
        }
    }

    fn run(&self, work: impl FnOnce(&Stop, &dyn Fn(News)) -> News + Send + 'static) -> Job {
        let end = self.messenger();
        Job::reporting(work, self.messenger())
            .on_failure(move || end(News::Finished(Ok(Vec::new()))))
    }

    fn messenger(&self) -> impl Fn(News) + use<> {
        let (question, sender) = (self.question.clone(), self.sender.clone());
        move |news| sender.send(Message::Improved(Box::new((question.clone(), news))))
    }
}
