//! The review's widgets in the panel: the graph and its buttons.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use pavilion_core::coach::{Evaluator, Review};
use pavilion_core::tree::Line;
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::graph::Graph;
use crate::page::{Action, Message, PageSender, Playable};
use crate::paint::Picture;
use crate::widgets::{
    Canvas, Control, Direction, Input, Key, PageLayout, Spec, bind_keys, button, linked,
    pressed_toggle, relabel, short_label,
};

#[derive(Clone, Copy, Debug)]
pub enum Tool {
    Previous,
    Next,
    Close,
}

impl Tool {
    pub const ALL: [Self; 3] = [Self::Previous, Self::Next, Self::Close];
}

impl Control for Tool {
    fn spec(self) -> Spec {
        let (label, icon, keys): (_, _, &[_]) = match self {
            Self::Previous => (tr!("Previous Mistake"), "go-previous", &["<Shift>Page_Up"]),
            Self::Next => (tr!("Next Mistake"), "go-next", &["<Shift>Page_Down"]),
            Self::Close => (tr!("Close Review"), "window-close", &["<Ctrl>Escape"]),
        };
        Spec { label, icon, keys }
    }
}

pub struct ReviewPanel {
    pub root: gtk::Box,
    /// Opens and closes the review.
    pub toggle: gtk::ToggleButton,
    graph: Rc<RefCell<Graph>>,
    canvas: Canvas,
    summary: gtk::Label,
    progress: gtk::ProgressBar,
}

impl ReviewPanel {
    pub fn new<G: Playable>(sender: &PageSender<G>, layout: &PageLayout) -> Self {
        let (used, chooser) = (sender.press_as(Message::Review), sender.0.clone());
        let chosen = move |index: usize| chooser.emit(Message::Graph(index));
        let graph = Graph {
            scale: G::Evaluator::SCALE,
            title: G::Evaluator::graph_title(),
            moves: 0,
            points: Vec::new(),
            mistakes: Vec::new(),
            current: 0,
        };
        let graph = Rc::new(RefCell::new(graph));
        let (painted, read) = (graph.clone(), graph.clone());
        let canvas = Canvas::of_board(&G::Evaluator::graph_title(), move |cr, context, now| {
            painted.borrow_mut().paint(cr, context, now)
        });
        let bounds = canvas.clone();
        canvas.listen(move |input| match (input, &*read.borrow()) {
            (Input::Press((x, _)), graph) => chosen(graph.move_at(bounds.bounds(), x)),
            (Input::Key(Key::Arrow(way)) | Input::Repeat(Key::Arrow(way)), graph) => match way {
                Direction::Left | Direction::Up => chosen(graph.current.saturating_sub(1)),
                Direction::Right | Direction::Down => chosen(graph.moves.min(graph.current + 1)),
            },
            _ => {}
        });
        canvas.area.set_vexpand(false);
        canvas.area.add_css_class("graph");

        let [previous, next] = [Tool::Previous, Tool::Next].map(|tool| button(tool, used.clone()));
        let (row, summary) = (PageLayout::row(), short_label(&["heading"]));
        summary.set_hexpand(true);
        row.append(&summary);
        row.append(&linked([previous, next]));
        let progress = gtk::ProgressBar::builder().css_classes(["osd"]).build();
        let root =
            gtk::Box::builder().orientation(gtk::Orientation::Vertical).hexpand(false).build();
        root.append(&canvas.area);
        root.append(&progress);
        root.append(&row);
        bind_keys(&layout.root, &Tool::ALL, used);
        let act = sender.act();
        let toggle = pressed_toggle(Action::Review, act);
        relabel(toggle.upcast_ref(), &Spec { icon: "", ..Action::Review.spec() });
        Self { root, toggle, graph, canvas, summary, progress }
    }

    /// `row` is the number of the position that the graph points at, and `words` what it says.
    pub fn show<E: Evaluator>(
        &self,
        review: Option<&Review<E>>,
        line: &Line<E::Game>,
        index: usize,
        words: Option<String>,
    ) {
        self.root.set_visible(review.is_some());
        self.toggle.set_active(review.is_some());
        let Some(review) = review else { return };
        let graph = Graph {
            moves: line.end(),
            points: Graph::points_of(review.graph()),
            mistakes: review
                .findings()
                .iter()
                .map(|(index, finding)| (index + 1, finding.proved))
                .collect(),
            current: index,
            ..self.graph.borrow().clone()
        };
        if self.graph.replace(graph.clone()) != graph {
            self.canvas.animate_until(Duration::ZERO);
        }
        self.canvas.describe(words.unwrap_or_default());
        let (done, mistakes) = (review.progress(line), review.findings().len());
        self.progress.set_fraction(done);
        self.progress.set_opacity(if done < 1.0 { 1.0 } else { 0.0 });
        self.summary.set_label(&match mistakes {
            _ if done < 1.0 => tr!("Reviewing… {percent}%", percent = (100.0 * done) as u8),
            0 => tr!("No mistakes found"),
            _ => tr!("{n} mistake" | "{n} mistakes" % mistakes),
        });
    }
}
