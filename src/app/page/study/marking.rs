//! Choosing points on any board, to draw marks on them or to set a position up.

use std::time::Duration;

use pavilion_core::grid::Point;
use pavilion_core::session::{Command, Mode, Motion};
use pavilion_core::tree::Mark;
use tr::tr;

use super::Pen;
use crate::page::{Board, Controls, Page, Playable};
use crate::widgets::{Input, Key};

#[derive(Default)]
pub struct Marking {
    pub pen: Option<Pen>,
    /// The keyboard's point, once a key has been used.
    pub cursor: Option<Point>,
    pub arrow_start: Option<Point>,
}

impl Marking {
    pub fn prompt(&self) -> Option<String> {
        Some(match (self.pen?, self.arrow_start) {
            (Pen::Arrow, None) => {
                tr!("Drag an arrow, or choose its start. Escape returns to making moves.")
            }
            (Pen::Arrow, Some(_)) => tr!("Choose where the arrow ends."),
            _ => {
                tr!("Choose a point to mark, or a mark to remove. Escape returns to making moves.")
            }
        })
    }
}

impl<G: Playable> Page<G> {
    pub(in crate::page) fn is_choosing_points(&self) -> bool {
        self.marking.pen.is_some() || self.session.mode() == Mode::SetUp
    }

    /// Takes up a pen, or puts it down if it is the one in use.
    pub(super) fn choose_pen(&mut self, pen: Pen) {
        let pen = Some(pen).filter(|&pen| self.marking.pen != Some(pen));
        self.marking = Marking { pen, cursor: pen.and(self.marking.cursor), arrow_start: None };
        // Marks go on the position that they belong to, and a piece in hand is put back.
        self.apply(Command::Visit(self.current_node()));
        self.show(&Motion::Leap, Duration::ZERO);
    }

    pub(in crate::page) fn read_in_set_up(&mut self, input: Input) -> bool {
        self.read_point(input)
    }

    /// Tells whether the input has been used.
    pub(super) fn read_point(&mut self, input: Input) -> bool {
        let places = self.board_view.borrow().board.places(self.view.layout.canvas.bounds());
        let cursor = self.marking.cursor.or(places.middle());
        let chosen = match input {
            Input::Leave | Input::Focus(_) => return false,
            Input::Press(at) => {
                self.marking.cursor = None;
                places.point_at(at)
            }
            // The end of a drag. After a plain click, the arrow waits for a second one.
            Input::Release(at) => places
                .point_at(at)
                .filter(|&point| self.marking.arrow_start.is_some_and(|start| start != point)),
            Input::Key(Key::Escape) | Input::RightClick => {
                self.marking = Marking::default();
                None
            }
            Input::Key(Key::Space | Key::Enter) => {
                self.marking.cursor = cursor;
                cursor
            }
            Input::Key(key) | Input::Repeat(key) => {
                let moved =
                    cursor.zip(key.direction()).and_then(|(at, way)| places.beside(at, way));
                self.marking.cursor = moved.or(cursor);
                None
            }
            _ => None,
        };
        if let Some(point) = chosen {
            self.use_point(point);
        }
        true
    }

    pub(in crate::page) fn use_point(&mut self, point: Point) {
        let mark = match self.marking.pen {
            None => {
                if let Some(draft) = self.controls.edit(&self.session, point) {
                    self.apply(Command::SetUp(draft));
                }
                return;
            }
            Some(Pen::Letter) => {
                let notes = self.session.tree().notes(self.current_node());
                Mark::Label(point, notes.free_letter().unwrap_or_else(|| "?".into()))
            }
            Some(Pen::Triangle) => Mark::Triangle(point),
            Some(Pen::Circle) => Mark::Circle(point),
            Some(Pen::Arrow) => match self.marking.arrow_start.take() {
                Some(start) if start == point => return,
                Some(start) => Mark::Arrow(start, point),
                None => return self.marking.arrow_start = Some(point),
            },
        };
        self.annotate(|notes| notes.toggle(mark));
    }
}
