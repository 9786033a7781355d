//! The engine's best moves in Study, which keep improving for as long as a position is on show.

use pavilion_core::gomoku::{Action, Gomoku, Position};
use pavilion_core::session::Mode;
use pavilion_engine::{Candidate, Candidates, Verdict};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::solver::with_engine;
use crate::page::{self, Intent, Overlay, PageSender, PageState, Slots};
use crate::storage::{Preferences, key};
use crate::time::Job;
use crate::widgets::{Accessible, Control, PageLayout, Spec, short_label};

const MOST_SHOWN: usize = 5;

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
    /// A round of the search of this position has ended.
    Improved(Box<(Position, Candidates)>),
    SettingsChanged,
}

/// The search of one position.
struct Search {
    position: Position,
    wanted: usize,
    best: Vec<Candidate>,
    round: Option<Job>,
}

struct Row {
    button: gtk::Button,
    /// The move, its value, its depth and its line.
    labels: [gtk::Label; 4],
}

pub struct Analysis {
    sender: PageSender<Gomoku>,
    preferences: Preferences,
    search: Option<Search>,
    previewed: Option<usize>,
    root: gtk::Box,
    title: gtk::Label,
    spinner: gtk::Spinner,
    rows: [Row; MOST_SHOWN],
}

impl Analysis {
    pub fn new(slots: &Slots<Gomoku>) -> Self {
        let (sender, preferences) = (slots.sender.clone(), slots.services.preferences().clone());
        let spec = BestMoves.spec();
        relm4::view! {
            heading = PageLayout::row() -> gtk::Box {
                #[name = "switch"]
                gtk::Switch {
                    set_valign: gtk::Align::Center,
                    set_focus_on_click: false,
                    set_accessible_name: &spec.label,
                    set_tooltip_text: Some(&spec.tooltip()),
                },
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
        preferences.watch(&[key::ANALYSIS, key::CANDIDATES], move || {
            watcher.send(Message::SettingsChanged)
        });
        let root = gtk::Box::builder().orientation(gtk::Orientation::Vertical).hexpand(false);
        let root = root.css_classes(["candidates"]).build();
        root.append(&heading);
        let columns = [(); 3].map(|()| gtk::SizeGroup::new(gtk::SizeGroupMode::Horizontal));
        let rows = std::array::from_fn(|rank| Row::new(rank, &sender, &columns));
        for row in &rows {
            root.append(&row.button);
        }
        slots.study.append(&root);
        Self { sender, preferences, search: None, previewed: None, root, title, spinner, rows }
    }

    pub fn update(&mut self, message: Message) -> Option<Intent<Gomoku>> {
        match message {
            Message::Toggle => {
                self.preferences.set(key::ANALYSIS, !self.preferences.flag(key::ANALYSIS))
            }
            Message::Preview(rank, true) => self.previewed = Some(rank),
            Message::Preview(rank, false) => _ = self.previewed.take_if(|shown| *shown == rank),
            Message::Add(rank) => {
                self.previewed = None;
                return Some(Intent::AddLine(self.search.as_ref()?.best.get(rank)?.line.clone()));
            }
            Message::Improved(found) => {
                let (position, candidates) = *found;
                let wanted = self.search.as_ref().filter(|it| it.position == position)?.wanted;
                self.search = Some(self.next_round(position, wanted, candidates));
            }
            Message::SettingsChanged => {}
        }
        None
    }

    /// Keeps what has been found, and starts the next round.
    fn next_round(&self, position: Position, wanted: usize, mut candidates: Candidates) -> Search {
        let (best, searched, sender) =
            (candidates.best().to_vec(), position.clone(), self.sender.clone());
        let round = (!candidates.is_settled()).then(|| {
            let round = Box::new(move |stop: &_| {
                with_engine(|engine| candidates.improve(engine, stop));
                Message::Improved(Box::new((searched, candidates)))
            });
            Job::start(round, move |improved| sender.send(improved))
        });
        Search { position, wanted, best, round }
    }

    pub fn refresh(&mut self, state: &PageState<Gomoku>, overlay: &mut Overlay<Gomoku>) {
        let (session, position) = (state.session, state.session.position());
        let is_on = self.preferences.flag(key::ANALYSIS) && session.mode() == Mode::Study;
        let wanted =
            if is_on { self.preferences.settings.int(key::CANDIDATES) as usize } else { 0 };
        let may_think =
            is_on && session.is_in_sight() && !state.reviewing && position.swap2().is_none();
        self.search.take_if(|it| !may_think || it.position != *position || it.wanted != wanted);
        if may_think && self.search.is_none() {
            let candidates = Candidates::new(position.clone(), wanted);
            self.search = Some(self.next_round(position.clone(), wanted, candidates));
        }
        let best = self.search.as_ref().map_or(&[][..], |search| &search.best);
        self.spinner
            .set_spinning(self.search.as_ref().is_some_and(|search| search.round.is_some()));
        self.root.set_visible(!state.reviewing);
        let is_open = position.ending().is_none() && position.swap2().is_none();
        self.title.set_label(&match is_on && is_open {
            true => tr!("Best for {colour}", colour = super::text::colour(position.to_move())),
            false => BestMoves.spec().label,
        });
        for (rank, row) in self.rows.iter().enumerate() {
            row.button.set_visible(rank < wanted);
            // It keeps its room, so that the buttons under it stay where they are.
            row.button.set_opacity(if is_open { 1.0 } else { 0.0 });
            row.show(best.get(rank));
        }
        let on_board = |it: &Candidate| page::Candidate { label: sign(it), line: it.line.clone() };
        overlay.candidates = best.iter().map(on_board).collect();
        if let Some(previewed) = self.previewed.and_then(|rank| best.get(rank)) {
            overlay.line = previewed.line.clone();
        }
    }
}

impl Row {
    fn new(rank: usize, sender: &PageSender<Gomoku>, columns: &[gtk::SizeGroup; 3]) -> Self {
        let classes: [&[&str]; 4] =
            [&["heading"], &["numeric"], &["caption", "dim-label"], &["caption"]];
        let (labels, cells) =
            (classes.map(short_label), gtk::Box::new(gtk::Orientation::Horizontal, 8));
        for (label, column) in labels.iter().zip(columns) {
            label.set_ellipsize(gtk::pango::EllipsizeMode::None);
            column.add_widget(label);
        }
        labels[3].set_max_width_chars(1);
        labels[3].set_hexpand(true);
        for label in &labels {
            cells.append(label);
        }
        let button = gtk::Button::builder()
            .child(&cells)
            .css_classes(["flat"])
            .focus_on_click(false)
            .build();
        button.set_tooltip_text(Some(&tr!("Add this line to the moves")));
        let (press, focused, hovered) = (sender.press::<Message>(), sender.clone(), sender.clone());
        button.connect_clicked(move |_| press(Message::Add(rank)));
        button.connect_has_focus_notify(move |row| {
            focused.send(Message::Preview(rank, row.has_focus()))
        });
        let motion = gtk::EventControllerMotion::new();
        motion.connect_contains_pointer_notify(move |motion| {
            hovered.send(Message::Preview(rank, motion.contains_pointer()));
        });
        button.add_controller(motion);
        Self { button, labels }
    }

    fn show(&self, candidate: Option<&Candidate>) {
        let texts = candidate.map_or_else(
            || ["–", "", "", ""].map(String::from),
            |it| {
                let moves: Vec<String> = it.line.iter().map(Action::to_string).collect();
                let depth = match it.verdict {
                    Verdict::Estimate { .. } => tr!("depth {depth}", depth = it.depth),
                    _ => tr!("proved"),
                };
                [moves[0].clone(), value(it), depth, moves[1..].join(" ")]
            },
        );
        if self.labels.iter().zip(&texts).any(|(label, text)| label.label() != *text) {
            self.labels.iter().zip(&texts).for_each(|(label, text)| label.set_label(text));
            self.button.set_accessible_name(&texts.join(", "));
        }
    }
}

/// A length is given only with a line that is just as long.
fn value(candidate: &Candidate) -> String {
    match (candidate.verdict, candidate.length()) {
        (Verdict::Win { .. }, Some(moves)) => tr!("win in {moves}", moves),
        (Verdict::Loss { .. }, Some(moves)) => tr!("loss in {moves}", moves),
        (Verdict::Win { .. }, None) => tr!("verdict" => "win"),
        (Verdict::Loss { .. }, None) => tr!("verdict" => "loss"),
        (Verdict::Draw, _) => tr!("draw"),
        (Verdict::Estimate { .. }, _) => sign(candidate),
    }
}

/// Short enough to fit on a point.
fn sign(candidate: &Candidate) -> String {
    match candidate.verdict {
        Verdict::Win { .. } => candidate.length().map_or("✓".into(), |moves| format!("✓{moves}")),
        Verdict::Loss { .. } => "✕".into(),
        Verdict::Draw => "=".into(),
        Verdict::Estimate { chance } => format!("{}%", (100.0 * chance).round().clamp(1.0, 99.0)),
    }
}
