//! An import in the background: its progress, its questions and its report.

use std::collections::VecDeque;
use std::rc::Rc;

use pavilion_core::formats::Doubt;
use pavilion_core::stop::Stop;
use pavilion_library::{News, Plan, Source, Totals};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::view::LibraryAction;
use super::{Message, store, text};
use crate::games::gomoku::import::doubts::DoubtRows;
use crate::page::Services;
use crate::page::text::{list, sentences};
use crate::storage::key;
use crate::time::Job;
use crate::widgets::{
    Accessible, Dialog, OptionsDialog, PageLayout, bind_keys, button, paragraph, wrapping_label,
};

const LONGEST_REPORT: usize = 200;

#[derive(Debug)]
pub enum Step {
    Progress(f64, usize),
    Ended(Summary),
}

#[derive(Debug, Default)]
pub struct Summary {
    totals: Totals,
    failure: Option<String>,
    remarks: Vec<String>,
    /// Files that were left until the player has been asked.
    doubtful: Vec<(Source, Doubt)>,
}

pub struct Importing {
    pub root: gtk::Box,
    services: Rc<Services>,
    sender: relm4::Sender<Message>,
    /// With a flag of its own, since a cancelled import still has its totals to tell.
    running: Option<(Stop, Job)>,
    waiting: VecDeque<Plan>,
    /// Of all the parts of the latest import.
    totals: Totals,
    remarks: Vec<String>,
    news: gtk::Label,
    bar: gtk::ProgressBar,
    cancel: gtk::Button,
    report: gtk::Button,
}

impl Importing {
    pub fn new(services: &Rc<Services>, sender: &relm4::Sender<Message>) -> Self {
        let (root, row, news, bar) =
            (PageLayout::card(), PageLayout::row(), wrapping_label(&[]), gtk::ProgressBar::new());
        let [cancel, report] =
            [LibraryAction::CancelImport, LibraryAction::ShowReport].map(|tool| {
                let sender = sender.clone();
                let press = move |tool: LibraryAction| sender.emit(Message::Pressed(tool));
                let button = button(tool, press.clone());
                bind_keys(&button, &[tool], press);
                row.append(&button);
                button
            });
        news.set_hexpand(true);
        bar.set_accessible_name(&tr!("Import"));
        row.prepend(&news);
        root.append(&row);
        root.append(&bar);
        root.add_css_class("importing");
        let (services, sender, running, waiting, remarks) =
            (services.clone(), sender.clone(), None, VecDeque::new(), Vec::new());
        Self {
            root,
            services,
            sender,
            running,
            waiting,
            totals: Totals::default(),
            remarks,
            news,
            bar,
            cancel,
            report,
        }
    }

    pub fn start(&mut self, plan: Plan) {
        if self.running.is_none() {
            (self.totals, self.remarks) = Default::default();
        }
        self.go_on(plan);
    }

    pub fn go_on(&mut self, plan: Plan) {
        if self.running.is_some() {
            return self.waiting.push_back(plan);
        }
        let (stop, sender) = (Stop::default(), self.sender.clone());
        let (cancelled, ender) = (stop.clone(), sender.clone());
        let failed = Summary { failure: Some(Job::failure()), ..Summary::default() };
        let job = Job::reporting(
            move |_, report| Step::Ended(import(&plan, &cancelled, report)),
            move |step| sender.emit(Message::Imported(step)),
        )
        .on_failure(move || ender.emit(Message::Imported(Step::Ended(failed))));
        self.running = Some((stop, job));
        self.take(Step::Progress(0.0, 0));
    }

    pub fn cancel(&mut self) {
        self.waiting.clear();
        if let Some((stop, _)) = &self.running {
            stop.raise();
        }
    }

    pub fn take(&mut self, step: Step) {
        match step {
            Step::Progress(share, games) => {
                self.news.set_label(&tr!("Importing… {games}", games = text::games(games as u32)));
                self.bar.set_fraction(share);
            }
            Step::Ended(summary) => self.finish(summary),
        }
        self.root.set_visible(true);
        self.bar.set_visible(self.running.is_some());
        self.cancel.set_visible(self.running.is_some());
        self.report.set_visible(self.running.is_none() && !self.remarks.is_empty());
    }

    fn finish(&mut self, Summary { totals, failure, remarks, doubtful }: Summary) {
        let was_cancelled = self.running.take().is_some_and(|(stop, _)| stop.is_raised());
        self.totals.added += totals.added;
        self.totals.changed += totals.changed;
        self.totals.known += totals.known;
        self.totals.skipped += totals.skipped;
        let news = failure.unwrap_or_else(|| {
            if was_cancelled {
                sentences(&text::totals(self.totals), &tr!("Import again to add the rest."))
            } else {
                text::totals(self.totals)
            }
        });
        self.news.set_label(&news);
        self.services.announcer.say(&news);
        self.remarks.extend(remarks);
        self.remarks.truncate(LONGEST_REPORT);
        if totals.added > 0 {
            self.services.preferences().set(key::EXPLORER, true);
        }
        self.sender.emit(Message::Reload);
        if !doubtful.is_empty() && !was_cancelled {
            self.ask(doubtful);
        }
        if let Some(next) = self.waiting.pop_front() {
            self.go_on(next);
        }
    }

    /// Files with the same doubts get the same answers.
    fn ask(&self, doubtful: Vec<(Source, Doubt)>) {
        let mut kinds: Vec<(Vec<Doubt>, Vec<Source>)> = Vec::new();
        for of_file in doubtful.chunk_by(|a, b| a.0 == b.0) {
            let (doubts, source): (Vec<_>, _) =
                (of_file.iter().map(|it| it.1).collect(), of_file[0].0.clone());
            match kinds.iter_mut().find(|(own, _)| *own == doubts) {
                Some((_, sources)) => sources.push(source),
                None => kinds.push((doubts, vec![source])),
            }
        }
        let dialog = OptionsDialog::new(&self.services.window, 480);
        dialog.set_title(&tr!("Import"));
        dialog.set_action(&tr!("_Import"));
        let ask = |(doubts, sources): (Vec<Doubt>, Vec<Source>)| {
            let names =
                sources.iter().take(5).map(|source| crate::page::text::file_name(&source.path));
            let files = list(names.chain((sources.len() > 5).then(|| "…".into())));
            let label = wrapping_label(&[]);
            label.set_label(&tr!("This can be read in two ways: {files}", files));
            dialog.add(&label);
            (DoubtRows::new(&dialog.add_untitled_group(), &doubts), sources)
        };
        let (questions, sender): (Vec<_>, _) =
            (kinds.into_iter().map(ask).collect(), self.sender.clone());
        dialog.present(move || {
            for (rows, sources) in &questions {
                sender.emit(Message::Answered(Plan {
                    sources: sources.clone(),
                    reading: rows.reading(),
                    leaves_doubtful: true,
                }));
            }
        });
    }

    pub fn show_report(&self) {
        let dialog = Dialog::new(&self.services.window, &tr!("Import Report"), 560);
        let more = (self.remarks.len() == LONGEST_REPORT)
            .then(|| tr!("Only the first {count} are listed.", count = LONGEST_REPORT));
        for remark in self.remarks.iter().chain(&more) {
            let line = paragraph(remark, &[]);
            line.set_wrap_mode(gtk::pango::WrapMode::WordChar);
            dialog.body.append(&line);
        }
        dialog.body.set_spacing(6);
        dialog.present_for_reading();
    }
}

fn import(plan: &Plan, stop: &Stop, report: &dyn Fn(Step)) -> Summary {
    let mut summary = Summary::default();
    let mut tell = |news: News| match news {
        News::Progress(share, games) => report(Step::Progress(share, games)),
        News::Doubt(source, doubt) => summary.doubtful.push((source, doubt)),
        news if summary.remarks.len() < LONGEST_REPORT => {
            summary.remarks.extend(text::remark(&news))
        }
        _ => {}
    };
    match store::open().and_then(|mut library| library.import(plan, stop, &mut tell)) {
        Ok(totals) => Summary { totals, ..summary },
        Err(error) => Summary { failure: Some(text::error(&error)), ..summary },
    }
}
