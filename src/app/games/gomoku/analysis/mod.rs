//! The engine's best moves in Study, which keep improving for as long as a position is on show, and
//! the proofs that have been kept.

mod actions;
mod chooser;
mod defences;
mod outside;
mod proofs;
mod row;
mod search;

use std::rc::Rc;

use pavilion_core::gomoku::{Action, Gomoku, Position, Step, Verdict};
use pavilion_core::grid::Point;
use pavilion_core::session::{Command, GameId, Mode, Session};
use pavilion_core::tree::Mark;
use pavilion_engine::protocol::{Analyst, Fault};
use pavilion_engine::{Defences, Points, Wish};
use pavilion_library::Kept;
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

pub use self::actions::AnalysisAction;
use self::actions::Marks;
pub use self::chooser::ChooseEngine;
use self::defences::DefenceSearch;
use self::proofs::Proved;
use self::row::{Entry, Row};
use self::search::{News, Question, Search};
use super::engines::{self, Running};
use crate::page::text::{game_over, not_here};
use crate::page::{Candidate, Intent, Overlay, PageSender, PageState, Services, Slots, Worth};
use crate::storage::{key, library};
use crate::time::Job;
use crate::widgets::{Accessible, Control, PageLayout, switch, wrapping_label};

const MOST_SHOWN: usize = 10;
const SETTINGS: &[&str] = &[key::ANALYSIS, key::CANDIDATES, key::ENGINES, key::ANALYSIS_ENGINE];

/// The results of the engine in this file or, with none, of Pavilion's own.
pub fn kept(engine: &str) -> Kept {
    Kept::open(&library::analysis_file(), engine)
}

#[derive(Debug)]
pub enum Message {
    /// The row with this rank is pointed at, or has the keyboard.
    Preview(usize, bool),
    Add(usize),
    Improved(Box<(Question, News)>),
    Proved(Box<(Position, Proved)>),
    Defended(Box<(Position, Defences<Point>)>),
    Labelled(GameId, Vec<(Vec<Action>, Mark)>),
    SettingsChanged,
}

/// A position with its number of next moves, and the number of proofs that its search has found.
type ProofsFor = (Position, usize, usize);

pub struct Analysis {
    sender: PageSender<Gomoku>,
    services: Rc<Services>,
    by_balance: bool,
    marks: Option<Marks>,
    search: Option<Search>,
    analyst: Option<Running<Analyst>>,
    proofs: Option<(ProofsFor, Proved, Job)>,
    defences: Option<DefenceSearch>,
    /// With the game that it is for.
    labelling: Option<(GameId, Job)>,
    previewed: Option<usize>,
    widgets: Widgets,
}

struct Widgets {
    root: gtk::Box,
    title: gtk::Label,
    menu: gtk::MenuButton,
    checks: [gtk::CheckButton; 3],
    note: gtk::Label,
    rows: [Row; MOST_SHOWN],
}

impl Widgets {
    fn new(slots: &Slots<Gomoku>) -> Self {
        let (preferences, (menu, checks)) = (slots.services.preferences(), actions::menu(slots));
        let switch = switch(AnalysisAction::Toggle);
        relm4::view! {
            heading = PageLayout::row() -> gtk::Box {
                append: &switch,
                #[name = "title"]
                gtk::Label { add_css_class: "heading", set_wrap: true, set_xalign: 0.0, set_hexpand: true },
                #[name = "count"]
                gtk::SpinButton::with_range(1.0, MOST_SHOWN as f64, 1.0) {
                    set_accessible_name: &tr!("How many moves to show"),
                    set_tooltip_text: Some(&tr!("How many moves to show")),
                    set_focus_on_click: false,
                    set_valign: gtk::Align::Center,
                    set_width_chars: 2,
                    add_css_class: "compact",
                },
                append: &menu,
            }
        }
        preferences.settings.bind(key::ANALYSIS, &switch, "active").build();
        preferences.settings.bind(key::ANALYSIS, &count, "sensitive").get_only().build();
        preferences.settings.bind(key::CANDIDATES, &count.adjustment(), "value").build();
        let root = gtk::Box::builder().orientation(gtk::Orientation::Vertical).hexpand(false);
        let (root, note) = (root.css_classes(["candidates"]).build(), wrapping_label(&[]));
        root.append(&heading);
        // The keyboard goes back to the board.
        let press = slots.sender.press::<Message>();
        root.append(&chooser::row(slots.services, move || press(Message::SettingsChanged)));
        root.append(&note);
        let columns = [(); 3].map(|()| gtk::SizeGroup::new(gtk::SizeGroupMode::Horizontal));
        let rows = std::array::from_fn(|rank| Row::new(rank, &slots.sender, &columns));
        for row in &rows {
            root.append(&row.button);
        }
        slots.study.append(&root);
        Self { root, title, menu, checks, note, rows }
    }
}

impl Analysis {
    pub fn new(slots: &Slots<Gomoku>) -> Self {
        let watcher = slots.sender.clone();
        slots
            .services
            .preferences()
            .watch(SETTINGS, move || watcher.send(Message::SettingsChanged));
        let (by_balance, marks, search, analyst, proofs, defences, labelling, previewed) =
            Default::default();
        let (sender, services, widgets) =
            (slots.sender.clone(), slots.services.clone(), Widgets::new(slots));
        Self {
            sender,
            services,
            by_balance,
            marks,
            search,
            analyst,
            proofs,
            defences,
            labelling,
            previewed,
            widgets,
        }
    }

    pub fn perform(
        &mut self,
        action: AnalysisAction,
        session: &Session<Gomoku>,
    ) -> Option<Intent<Gomoku>> {
        let (preferences, sender) = (self.services.preferences(), self.sender.clone());
        match action {
            AnalysisAction::Toggle => {
                preferences.set(key::ANALYSIS, !preferences.flag(key::ANALYSIS))
            }
            _ if session.mode() != Mode::Study => return Some(Intent::Refuse(not_here())),
            AnalysisAction::Balance => self.by_balance = !self.by_balance,
            AnalysisAction::Marks(marks) => {
                self.marks = Some(marks).filter(|&it| self.marks != Some(it))
            }
            AnalysisAction::Defences(_) if session.outcome().is_some() => {
                return Some(Intent::Refuse(game_over()));
            }
            AnalysisAction::Defences(_) if session.position().is_in_opening() => {
                return Some(Intent::Refuse(not_here()));
            }
            AnalysisAction::Defences(by) => {
                self.defences = Some(DefenceSearch::start(session.position().clone(), by, sender));
                return Some(Intent::Command(Command::MarkAssisted));
            }
            AnalysisAction::WriteProofs => {
                let id = session.id().clone();
                let done = move |labels| sender.send(Message::Labelled(id, labels));
                self.labelling =
                    Some((session.id().clone(), Job::start(proofs::labels(session), done)));
            }
        }
        if AnalysisAction::SWITCHES.contains(&action) {
            preferences.set(key::ANALYSIS, true);
        }
        None
    }

    pub fn update(&mut self, message: Message) -> Option<Intent<Gomoku>> {
        match message {
            Message::Preview(rank, true) => self.previewed = Some(rank),
            Message::Preview(rank, false) => _ = self.previewed.take_if(|shown| *shown == rank),
            Message::Add(rank) => {
                self.previewed = None;
                return Some(Intent::AddLine(self.search.as_ref()?.best.get(rank)?.line.clone()));
            }
            Message::Improved(found) => {
                let (question, news) = *found;
                let search = self.search.as_mut().filter(|search| search.question == question)?;
                search.take(news);
                if search.fault == Some(Fault::Cancelled) {
                    // Or the next position would start it again.
                    chooser::choose(self.services.preferences(), None);
                }
                self.services.announcer.say(&self.trouble()?);
            }
            Message::Proved(found) => {
                self.proofs.as_mut().filter(|it| it.0.0 == found.0)?.1 = found.1
            }
            Message::Defended(found) => {
                self.defences.as_mut().filter(|it| it.position == found.0)?.found = Some(found.1)
            }
            Message::Labelled(id, labels) => {
                self.labelling.take_if(|(wanted, _)| *wanted == id)?;
                self.services.toasts.tell(&match labels.len() {
                    0 => tr!("No move has a new proof. Best Moves finds them."),
                    count => tr!("{n} proof was written on the board."
                        | "{n} proofs were written on the board." % count),
                });
                return Some(Intent::Command(Command::PutMarks(labels)));
            }
            Message::SettingsChanged => {}
        }
        None
    }

    fn wish(&self, session: &Session<Gomoku>) -> Wish {
        let marks = session.tree().notes(session.node()).marks.iter();
        let shapes = marks.filter(|it| !matches!(it, Mark::Label(..) | Mark::Arrow(..)));
        let marked =
            shapes.map(|it| it.place().0).filter(|&it| session.position().board().is_vacant(it));
        let points = match (self.marks, Vec::from_iter(marked)) {
            (Some(Marks::Only), points) if !points.is_empty() => Points::Only(points),
            (Some(Marks::Except), points) if !points.is_empty() => Points::Except(points),
            _ => Points::Any,
        };
        let count = self.services.preferences().settings.int(key::CANDIDATES) as usize;
        Wish { count, by_balance: self.by_balance, points }
    }

    /// It may give a status line.
    pub fn refresh(
        &mut self,
        state: &PageState<Gomoku>,
        overlay: &mut Overlay<Gomoku>,
    ) -> Option<String> {
        let (session, position, preferences) =
            (state.session, state.session.position(), self.services.preferences());
        let is_at_work = session.mode() == Mode::Study && session.is_in_sight() && !state.reviewing;
        let is_on = preferences.flag(key::ANALYSIS) && session.mode() == Mode::Study;
        let (chosen, wish) =
            (chooser::chosen(preferences).filter(|_| is_on && is_at_work), self.wish(session));
        self.analyst.take_if(|_| chosen.is_none());
        let outside = chosen.clone().filter(|_| !position.is_in_opening() && !wish.by_balance);
        let note = match self.marks {
            Some(_) if wish.points == Points::Any => {
                Some(tr!("Mark points with triangles or circles."))
            }
            _ if chosen != outside => Some(tr!("The built-in engine does this.")),
            _ => None,
        };
        let (is_open, rows) = (position.ending().is_none(), if is_on { wish.count } else { 0 });
        self.ask((is_on && is_at_work && is_open).then(|| Question {
            position: position.clone(),
            wish,
            outside,
        }));
        self.follow_proofs(session, is_at_work && state.has_tools);
        self.defences.take_if(|it| it.position != *position || session.mode() != Mode::Study);
        self.labelling.take_if(|(id, _)| id != session.id());
        self.show(state, rows, note.filter(|_| is_on));

        let best = self.search.as_ref().map_or(&[][..], |search| &search.best);
        let disc = |(rank, it): (usize, &Entry)| Candidate {
            label: it.sign.clone(),
            line: it.line.clone(),
            worth: worth(it.verdict, rank),
        };
        overlay.candidates = best.iter().enumerate().map(disc).collect();
        for &(action, verdict) in self.proofs.iter().flat_map(|(_, proved, _)| proved) {
            let label = if matches!(verdict, Verdict::Win { .. }) { "✓" } else { "✕" }.into();
            let is_new = best.iter().all(|it| it.line[0] != action);
            overlay.candidates.extend(is_new.then(|| Candidate {
                label,
                line: vec![action],
                worth: worth(Some(verdict), 1),
            }));
        }
        if let Some(previewed) = self.previewed.and_then(|rank| best.get(rank)) {
            overlay.line = previewed.line.clone();
        }
        let defences = self.defences.as_ref()?;
        let lost = overlay.candidates.iter().filter(|it| it.worth == Worth::Lost);
        let lost = Vec::from_iter(lost.filter_map(|it| it.line[0].point()));
        if matches!(defences.found, Some(Defences::Moves { .. })) {
            overlay.candidates = defences.discs(&lost);
        }
        Some(defences.status(&lost))
    }

    fn show(&self, state: &PageState<Gomoku>, rows: usize, note: Option<String>) {
        let (Widgets { root, title, menu, checks, .. }, position) =
            (&self.widgets, state.session.position());
        let (is_open, trouble) = (position.ending().is_none(), self.trouble());
        root.set_visible(!state.reviewing);
        menu.set_visible(state.has_tools);
        let chosen =
            [self.by_balance, self.marks == Some(Marks::Only), self.marks == Some(Marks::Except)];
        for (check, is_chosen) in checks.iter().zip(chosen) {
            check.set_active(is_chosen);
        }
        let best_for = |colour| tr!("Best for {colour}", colour = super::text::colour(colour));
        title.set_label(&match position.opening_step() {
            _ if rows == 0 || !is_open => AnalysisAction::Toggle.spec().label,
            Some(Step::Choose { .. }) => tr!("Best Choice"),
            Some(Step::Declare { .. }) => tr!("Most Even"),
            _ if self.by_balance => tr!("Most Even"),
            Some(Step::Keep) => best_for(position.to_move().other()),
            _ => best_for(position.to_move()),
        });
        self.widgets.note.set_css_classes(if trouble.is_some() {
            &["error"]
        } else {
            &["caption", "dim-label"]
        });
        self.widgets.note.set_visible(trouble.is_some() || note.is_some());
        self.widgets.note.set_label(trouble.as_deref().or(note.as_deref()).unwrap_or_default());
        for (rank, row) in self.widgets.rows.iter().enumerate() {
            row.button.set_visible(rank < rows && trouble.is_none());
            // It keeps its room, so that the buttons under it stay where they are.
            row.button.set_opacity(if is_open { 1.0 } else { 0.0 });
            row.show(self.search.as_ref().and_then(|search| search.best.get(rank)));
        }
    }

    /// Starts a search, unless the one under way is for the same question.
    fn ask(&mut self, question: Option<Question>) {
        if self.search.take_if(|search| Some(&search.question) != question.as_ref()).is_some() {
            // A row is not told that the pointer has left while its page is insensitive.
            self.previewed = None;
        }
        if let Some(question) = question.filter(|_| self.search.is_none()) {
            let sender = self.sender.clone();
            self.search = Some(Search::start(question, &mut self.analyst, &self.services, sender));
        }
    }

    fn follow_proofs(&mut self, session: &Session<Gomoku>, is_wanted: bool) {
        let (position, found) =
            (session.position(), self.search.as_ref().map_or(0, |it| it.proofs));
        let wanted = (position.clone(), session.tree().children(session.node()).count(), found);
        if !is_wanted {
            self.proofs = None;
        } else if self.proofs.as_ref().is_none_or(|(asked, ..)| *asked != wanted) {
            let known = self.proofs.take().filter(|it| it.0.0 == *position).map(|it| it.1);
            let (sender, position) = (self.sender.clone(), position.clone());
            let last = std::cell::RefCell::new(known.clone().unwrap_or_default());
            // Nearly always there are none, and the page then need not be drawn again.
            let tell = move |proved: Proved| {
                if last.replace(proved.clone()) != proved {
                    sender.send(Message::Proved(Box::new((position.clone(), proved))));
                }
            };
            self.proofs = Some((
                wanted,
                known.unwrap_or_default(),
                Job::reporting(proofs::of_next_moves(session), tell),
            ));
        }
    }

    /// Why the outside engine has no moves to show.
    fn trouble(&self) -> Option<String> {
        let search = self.search.as_ref()?;
        Some(engines::fault(&search.question.outside.as_ref()?.1, search.fault.as_ref()?))
    }
}

fn worth(verdict: Option<Verdict>, rank: usize) -> Worth {
    match verdict {
        Some(Verdict::Loss { .. }) => Worth::Lost,
        Some(Verdict::Win { .. }) => Worth::Good,
        _ if rank == 0 => Worth::Good,
        _ => Worth::Open,
    }
}
