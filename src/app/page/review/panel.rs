//! The review's widgets in the panel: the graph and its buttons.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use pavilion_controller::{ReviewAction, ReviewView, Way};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::graph::Graph;
use super::text::{Summary, summary};
use crate::page::{Action, Event, Message, PageSender, Playable, Scale, ViewState};
use crate::paint::Picture;
use crate::widgets::{
    Canvas, Control, Direction, Input, Key, PageLayout, Spec, bind_keys, button, linked,
    pressed_toggle, relabel, wrapping_label,
};

pub const REVIEW_ACTIONS: [ReviewAction; 5] = [
    ReviewAction::PreviousMistake,
    ReviewAction::NextMistake,
    ReviewAction::Show(Way::Why),
    ReviewAction::Show(Way::Better),
    ReviewAction::Close,
];

impl Control for ReviewAction {
    fn spec(self) -> Spec {
        let (label, icon, keys): (_, _, &[_]) = match self {
            Self::Toggle => return Action::Review.spec(),
            Self::PreviousMistake => (tr!("Previous Mistake"), "go-previous", &["<Shift>Page_Up"]),
            Self::NextMistake => (tr!("Next Mistake"), "go-next", &["<Shift>Page_Down"]),
            Self::Show(Way::Why) => (tr!("Show Why"), "", &["<Alt>y"]),
            Self::Show(Way::Better) => (tr!("Show Better"), "", &["<Alt>i"]),
            Self::Close => (tr!("Close Review"), "window-close", &["<Ctrl>Escape"]),
        };
        Spec { label, icon, keys }
    }
}

pub struct ReviewPanel {
    pub root: gtk::Box,
    /// Opens and closes the review.
    pub toggle: gtk::ToggleButton,
    /// The status line, at the head of a review that has the panel to itself.
    pub sentence: gtk::Label,
    graph: Rc<RefCell<Graph>>,
    canvas: Canvas,
    summary: gtk::Label,
    remark: gtk::Label,
    progress: gtk::ProgressBar,
    mistakes: gtk::Box,
    why: gtk::Button,
    better: gtk::Button,
    add: gtk::Button,
}

impl ReviewPanel {
    pub fn new<G: Playable>(sender: &PageSender<G>, layout: &PageLayout) -> Self {
        let (used, chooser) =
            (sender.press_as(|it| Message::Event(Event::<G>::Review(it))), sender.clone());
        let chosen = move |index: usize| chooser.emit(Event::<G>::Graph(index));
        let graph = Graph {
            scale: G::SCALE,
            title: G::graph_title(),
            points: Vec::new(),
            mistakes: Vec::new(),
            current: 0,
        };
        let graph = Rc::new(RefCell::new(graph));
        let (painted, read) = (graph.clone(), graph.clone());
        let canvas = Canvas::of_board(&G::graph_title(), move |cr, context, now| {
            painted.borrow_mut().paint(cr, context, now)
        });
        let bounds = canvas.clone();
        canvas.listen(move |input| match (input, &*read.borrow()) {
            (Input::Press((x, _)), graph) => chosen(graph.move_at(bounds.bounds(), x)),
            (Input::Key(Key::Arrow(way)) | Input::Repeat(Key::Arrow(way)), graph) => match way {
                Direction::Left | Direction::Up => chosen(graph.current.saturating_sub(1)),
                Direction::Right | Direction::Down => chosen(graph.moves().min(graph.current + 1)),
            },
            _ => {}
        });
        canvas.area.set_vexpand(false);
        canvas.area.add_css_class("graph");

        let [previous, next] = [ReviewAction::PreviousMistake, ReviewAction::NextMistake]
            .map(|tool| button(tool, used.clone()));
        let (row, summary) = (PageLayout::row(), wrapping_label(&["heading"]));
        summary.set_hexpand(true);
        row.append(&summary);
        let mistakes = linked([previous, next]);
        row.append(&mistakes);
        let progress = gtk::ProgressBar::builder().css_classes(["osd"]).build();
        let root =
            gtk::Box::builder().orientation(gtk::Orientation::Vertical).hexpand(false).build();
        let sentence = wrapping_label(&["card", "review-sentence"]);
        root.append(&sentence);
        root.append(&canvas.area);
        root.append(&progress);
        root.append(&row);
        let remark = wrapping_label(&[]);
        remark.set_margin_top(6);
        root.append(&remark);
        let [why, better] =
            [Way::Why, Way::Better].map(|way| button(ReviewAction::Show(way), used.clone()));
        let ways = PageLayout::button_row();
        ways.set_margin_top(6);
        ways.append(&why);
        ways.append(&better);
        root.append(&ways);
        bind_keys(&layout.root, &REVIEW_ACTIONS, used);
        let (act, add) = (sender.act(), button(Action::AddToSet, sender.act()));
        add.set_margin_top(6);
        add.add_css_class("flat");
        root.append(&add);
        let toggle = pressed_toggle(Action::Review, act);
        relabel(toggle.upcast_ref(), &Spec { icon: "", ..Action::Review.spec() });
        Self {
            root,
            toggle,
            sentence,
            graph,
            canvas,
            summary,
            remark,
            progress,
            mistakes,
            why,
            better,
            add,
        }
    }

    pub fn show<G: Playable>(&self, view: &ViewState<G>, has_tools: bool) {
        self.sentence.set_visible(!has_tools);
        self.root.set_visible(view.review.is_some());
        self.toggle.set_active(view.review.is_some());
        let Some(ReviewView { review, finding, place: current, .. }) = view.review else { return };
        let finding = finding.map(|(_, finding)| finding);
        let Summary { heading, remark } = summary(view.session, review);
        self.summary.set_label(&heading);
        self.remark.set_label(remark.as_deref().unwrap_or_default());
        self.remark.set_visible(remark.is_some());
        let mistakes = review.findings.iter().map(|(index, finding)| (index + 1, finding.kind));
        let graph = Graph {
            scale: G::SCALE,
            title: G::graph_title(),
            points: review.graph.clone(),
            mistakes: mistakes.collect(),
            current,
        };
        if *self.graph.borrow() != graph {
            self.graph.replace(graph);
            self.canvas.animate_until(Duration::ZERO);
        }
        self.canvas.describe(super::status(view).unwrap_or_default());
        self.progress.set_fraction(1.0 - review.remaining as f64 / review.graph.len() as f64);
        self.progress.set_opacity(if review.is_done() { 0.0 } else { 1.0 });
        // Where no move is answered, as in a puzzle, it would never be of use.
        self.why.set_sensitive(finding.is_some_and(|it| !it.refutation.is_empty()));
        self.better.set_sensitive(finding.is_some_and(|it| !it.better.is_empty()));
        self.why.set_visible(G::SCALE == Scale::Balance && (has_tools || self.why.get_sensitive()));
        self.better.set_visible(has_tools || self.better.get_sensitive());
        self.add.set_visible(has_tools && finding.is_some());
        let others = review.findings.len() - usize::from(finding.is_some());
        self.mistakes.set_visible(has_tools || others > 0);
    }
}
