//! The engine's best moves in Study, which keep improving for as long as a position is on show.

mod chooser;
mod row;
mod search;

use std::rc::Rc;

use pavilion_core::gomoku::Gomoku;
use pavilion_core::session::Mode;
use pavilion_engine::protocol::{Analyst, Fault};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

pub use self::chooser::ChooseEngine;
use self::row::{Entry, Row};
use self::search::{News, Outside, Question, Search};
use super::engines::{self, Running};
use crate::page::{self, Intent, Overlay, PageSender, PageState, Services, Slots};
use crate::storage::key;
use crate::widgets::{Accessible, Control, PageLayout, Spec, switch, wrapping_label};

const MOST_SHOWN: usize = 5;
const SETTINGS: &[&str] =
    &[key::ANALYSIS, key::CANDIDATES, key::ENGINES, key::ANALYSIS_ENGINE, key::ENGINE_TIME];

#[derive(Clone, Copy, Debug)]
pub struct BestMoves;

impl Control for BestMoves {
    fn spec(self) -> Spec {
        Spec { label: tr!("Best Moves"), icon: "", keys: &["<Alt>e"] }
    }
}

#[derive(Debug)]
pub enum Message {
    Toggle,
    /// The row with this rank is pointed at, or has the keyboard.
    Preview(usize, bool),
    Add(usize),
    Improved(Box<(Question, News)>),
    SettingsChanged,
}

pub struct Analysis {
    sender: PageSender<Gomoku>,
    services: Rc<Services>,
    search: Option<Search>,
    analyst: Option<Running<Analyst>>,
    previewed: Option<usize>,
    root: gtk::Box,
    title: gtk::Label,
    spinner: gtk::Spinner,
    fault: gtk::Label,
    rows: [Row; MOST_SHOWN],
}

impl Analysis {
    pub fn new(slots: &Slots<Gomoku>) -> Self {
        let (sender, services) = (slots.sender.clone(), slots.services.clone());
        let preferences = slots.services.preferences();
        let (spec, switch) = (BestMoves.spec(), switch(BestMoves));
        relm4::view! {
            heading = PageLayout::row() -> gtk::Box {
                append: &switch,
                #[name = "title"]
                gtk::Label { set_label: &spec.label, add_css_class: "heading" },
                #[name = "spinner"]
                gtk::Spinner { set_hexpand: true, set_halign: gtk::Align::Start },
                #[name = "count"]
                gtk::SpinButton::with_range(1.0, MOST_SHOWN as f64, 1.0) {
                    set_accessible_name: &tr!("How many moves to show"),
                    set_tooltip_text: Some(&tr!("How many moves to show")),
                    set_focus_on_click: false,
                    set_width_chars: 1,
                    add_css_class: "compact",
                },
            }
        }
        preferences.settings.bind(key::ANALYSIS, &switch, "active").build();
        preferences.settings.bind(key::ANALYSIS, &count, "sensitive").get_only().build();
        preferences.settings.bind(key::CANDIDATES, &count.adjustment(), "value").build();
        let watcher = sender.clone();
        preferences.watch(SETTINGS, move || watcher.send(Message::SettingsChanged));
        let root = gtk::Box::builder().orientation(gtk::Orientation::Vertical).hexpand(false);
        let root = root.css_classes(["candidates"]).build();
        let fault = wrapping_label(&["error"]);
        root.append(&heading);
        // The keyboard goes back to the board.
        let press = sender.press::<Message>();
        root.append(&chooser::row(&services, move || press(Message::SettingsChanged)));
        root.append(&fault);
        let columns = [(); 3].map(|()| gtk::SizeGroup::new(gtk::SizeGroupMode::Horizontal));
        let rows = std::array::from_fn(|rank| Row::new(rank, &sender, &columns));
        for row in &rows {
            root.append(&row.button);
        }
        slots.study.append(&root);
        let (search, analyst, previewed) = (None, None, None);
        Self { sender, services, search, analyst, previewed, root, title, spinner, fault, rows }
    }

    pub fn update(&mut self, message: Message) -> Option<Intent<Gomoku>> {
        let preferences = self.services.preferences();
        match message {
            Message::Toggle => preferences.set(key::ANALYSIS, !preferences.flag(key::ANALYSIS)),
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
                    chooser::choose(preferences, None);
                }
                if let Some(trouble) = self.trouble() {
                    self.services.announcer.say(&trouble);
                }
            }
            Message::SettingsChanged => {}
        }
        None
    }

    pub fn refresh(&mut self, state: &PageState<Gomoku>, overlay: &mut Overlay<Gomoku>) {
        let (session, position) = (state.session, state.session.position());
        let preferences = self.services.preferences();
        let is_on = preferences.flag(key::ANALYSIS) && session.mode() == Mode::Study;
        let wanted = if is_on { preferences.settings.int(key::CANDIDATES) as usize } else { 0 };
        let is_at_work = is_on && session.is_in_sight() && !state.reviewing;
        let outside = is_at_work.then(|| chooser::chosen(preferences)).flatten();
        let outside =
            outside.map(|(path, name)| Outside { path, name, time: engines::time(preferences) });
        self.analyst.take_if(|_| outside.is_none());
        let is_open = position.ending().is_none() && !position.is_in_opening();
        self.ask((is_at_work && is_open).then(|| Question {
            position: position.clone(),
            wanted,
            outside,
        }));

        let best = self.search.as_ref().map_or(&[][..], |search| &search.best);
        self.spinner.set_spinning(self.search.as_ref().is_some_and(Search::is_running));
        self.root.set_visible(!state.reviewing);
        self.title.set_label(&if is_on && is_open {
            tr!("Best for {colour}", colour = super::text::colour(position.to_move()))
        } else {
            BestMoves.spec().label
        });
        let trouble = self.trouble();
        self.fault.set_label(trouble.as_deref().unwrap_or_default());
        self.fault.set_visible(trouble.is_some());
        for (rank, row) in self.rows.iter().enumerate() {
            row.button.set_visible(rank < wanted && trouble.is_none());
            // It keeps its room, so that the buttons under it stay where they are.
            row.button.set_opacity(if is_open { 1.0 } else { 0.0 });
            row.show(best.get(rank));
        }
        let on_board =
            |it: &Entry| page::Candidate { label: it.sign.clone(), line: it.line.clone() };
        overlay.candidates = best.iter().map(on_board).collect();
        if let Some(previewed) = self.previewed.and_then(|rank| best.get(rank)) {
            overlay.line = previewed.line.clone();
        }
    }

    /// Starts a search, unless the one under way is for the same question.
    fn ask(&mut self, question: Option<Question>) {
        self.search.take_if(|search| Some(&search.question) != question.as_ref());
        if let Some(question) = question.filter(|_| self.search.is_none()) {
            let sender = self.sender.clone();
            self.search = Some(Search::start(question, &mut self.analyst, &self.services, sender));
        }
    }

    /// Why the outside engine has no moves to show.
    fn trouble(&self) -> Option<String> {
        let search = self.search.as_ref()?;
        Some(engines::fault(&search.question.outside.as_ref()?.name, search.fault.as_ref()?))
    }
}
