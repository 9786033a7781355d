//! The review's widgets under the board: the graph and its buttons.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use relm4::gtk::{self, prelude::*};
use tr::tr;

use super::graph::Graph;
use super::{Evaluator, Review};
use crate::paint::Picture;
use crate::widgets::{
    Canvas, Control, Direction, Input, Key, PageLayout, Spec, bind_keys, button, linked,
};

#[derive(Clone, Copy, Debug)]
pub enum Tool {
    Previous,
    Next,
    TryAgain,
    Close,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Previous, Self::Next, Self::TryAgain, Self::Close];
}

impl Control for Tool {
    fn spec(self) -> Spec {
        let (label, icon, keys): (_, _, &[_]) = match self {
            Self::Previous => (tr!("Previous Mistake"), "go-previous", &["<Shift>Page_Up"]),
            Self::Next => (tr!("Next Mistake"), "go-next", &["<Shift>Page_Down"]),
            Self::TryAgain => (tr!("Try Again from Here"), "", &["<Ctrl>Return"]),
            Self::Close => (tr!("Close Review"), "window-close", &["<Ctrl>Escape"]),
        };
        Spec { label, icon, keys }
    }
}

pub struct Strip {
    pub root: gtk::Box,
    graph: Rc<RefCell<Graph>>,
    canvas: Canvas,
    summary: gtk::Label,
    progress: gtk::ProgressBar,
}

impl Strip {
    /// `chosen` gets the row of the move list that was picked on the graph.
    pub fn new<G: Evaluator>(
        chosen: impl Fn(usize) + 'static,
        used: impl Fn(Tool) + Clone + 'static,
    ) -> Self {
        let graph = Graph {
            scale: G::SCALE,
            title: G::graph_title(),
            moves: 0,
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
                Direction::Right | Direction::Down => chosen(graph.current + 1),
            },
            _ => {}
        });
        canvas.area.set_vexpand(false);
        canvas.area.add_css_class("graph");

        let [previous, next, try_again, close] = Tool::ALL.map(|tool| button(tool, used.clone()));
        close.add_css_class("flat");
        let (row, summary) = (PageLayout::row(), PageLayout::title());
        summary.set_hexpand(true);
        summary.set_xalign(0.0);
        row.append(&linked([previous, next]));
        row.append(&summary);
        row.append(&try_again);
        row.append(&close);
        let progress = gtk::ProgressBar::builder().css_classes(["osd"]).build();
        let root = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .spacing(4)
            .css_classes(["stage-bar", "track"])
            .build();
        root.append(&canvas.area);
        root.append(&progress);
        root.append(&row);
        bind_keys(&root, &Tool::ALL, used);
        Self { root, graph, canvas, summary, progress }
    }

    pub fn show<G: Evaluator>(&self, review: Option<&Review<G>>, row: usize) {
        self.root.set_visible(review.is_some());
        let Some(review) = review else { return };
        let graph = Graph {
            moves: review.actions.len(),
            points: Graph::points_of(&review.readings),
            mistakes: review
                .findings
                .iter()
                .map(|(index, finding)| (index + 1, finding.proved))
                .collect(),
            current: row,
            ..self.graph.borrow().clone()
        };
        if self.graph.replace(graph.clone()) != graph {
            self.canvas.animate_until(Duration::ZERO);
        }
        self.canvas.describe(review.status(row).map(|(status, _)| status).unwrap_or_default());
        let (done, mistakes) = (review.progress(), review.findings.len());
        self.progress.set_fraction(done);
        self.progress.set_opacity(if done < 1.0 { 1.0 } else { 0.0 });
        self.summary.set_label(&match mistakes {
            _ if done < 1.0 => tr!("Reviewing… {percent}%", percent = (100.0 * done) as u8),
            0 => tr!("No mistakes found"),
            _ => tr!("{n} mistake" | "{n} mistakes" % mistakes),
        });
    }
}
