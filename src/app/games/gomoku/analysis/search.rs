//! The search of one position, by Pavilion's engine or an outside one.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use pavilion_core::gomoku::{Gomoku, Position};
use pavilion_core::stop::Stop;
use pavilion_engine::protocol::{Analyst, Fault};
use pavilion_engine::{Candidates, Engine, Wish};

use super::outside::Asking;
use super::row::Entry;
use super::{Message, kept};
use crate::games::gomoku::engines::{self, Running};
use crate::page::{PageSender, Services};
use crate::time::Job;

/// The rows change no more often than this within a round.
const STEADY: Duration = Duration::from_millis(400);

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub position: Position,
    pub wish: Wish,
    /// An outside engine's file and name.
    pub outside: Option<(PathBuf, String)>,
}

#[derive(Debug)]
pub enum News {
    /// With how many proofs have been stored, if that is known.
    Lines(Vec<Entry>, Option<usize>),
    Finished(Option<Fault>),
}

pub struct Search {
    pub question: Question,
    pub best: Vec<Entry>,
    pub proofs: usize,
    pub fault: Option<Fault>,
    _job: Job,
}

fn think(position: Position, wish: Wish, stop: &Stop, report: &dyn Fn(News)) -> News {
    let (mut candidates, mut engine, mut kept) =
        (Candidates::new(position, wish), Engine::new(), kept(""));
    let lines = |candidates: &Candidates, proofs| {
        News::Lines(candidates.best().iter().map(Entry::from).collect(), proofs)
    };
    while !candidates.is_settled() {
        let mut shown_at = Instant::now();
        let show = |candidates: &Candidates| {
            if shown_at.elapsed() > STEADY {
                shown_at = Instant::now();
                report(lines(candidates, None));
            }
        };
        if candidates.improve(&mut engine, &mut kept, stop, show).is_none() {
            break;
        }
        kept.write().ok();
        report(lines(&candidates, Some(candidates.proofs())));
    }
    News::Finished(None)
}

impl Search {
    pub fn start(
        question: Question,
        analyst: &mut Option<Running<Analyst>>,
        services: &Rc<Services>,
        sender: PageSender<Gomoku>,
    ) -> Self {
        let (Question { position, wish, outside }, asked) = (question.clone(), question.clone());
        let tell = move |news| sender.send(Message::Improved(Box::new((asked.clone(), news))));
        let analyst = outside.map(|(path, name)| {
            let new = || Analyst::new(&path, engines::watcher(services, &name));
            (Running::lend(analyst, &path, new), path.display().to_string())
        });
        let work = move |stop: &Stop, report: &dyn Fn(News)| {
            let Some((analyst, path)) = analyst else { return think(position, wish, stop, report) };
            let mut asking =
                Asking { position: &position, wish: &wish, kept: kept(&path), lines: Vec::new() };
            let show = |lines: Vec<_>| {
                report(News::Lines(lines.into_iter().map(Entry::from).collect(), None))
            };
            News::Finished(
                analyst.with(|it| asking.run(it, stop, &show)).unwrap_or(Err(Fault::Stopped)).err(),
            )
        };
        let job = Job::reporting(work, tell.clone()).on_failure(move || tell(News::Finished(None)));
        Self { question, best: Vec::new(), proofs: 0, fault: None, _job: job }
    }

    pub fn take(&mut self, news: News) {
        match news {
            News::Lines(best, proofs) => {
                (self.best, self.proofs) = (best, proofs.unwrap_or(self.proofs))
            }
            News::Finished(fault) => self.fault = fault,
        }
    }
}
