//! Choosing points on any board, to draw marks on them or to set a position up.

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::tree::{Mark, NodeId};

use crate::open_game::{OpenGame, Pinned};
use crate::{Input, Key, Places};

/// What a click on the board draws, in place of making a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Letter,
    Triangle,
    Circle,
    Arrow,
    /// The player is asked what to write.
    Text,
}

/// How the choosing stands, for the view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marking {
    pub pen: Option<Pen>,
    /// The keyboard's point, once a key has been used.
    pub cursor: Option<Point>,
    pub arrow_start: Option<Point>,
}

#[derive(Default)]
pub struct Marker {
    pub pen: Option<Pen>,
    cursor: Option<Point>,
    arrow_start: Pinned<Point>,
}

impl Marker {
    pub fn view<G: Game>(&self, game: &OpenGame<G>) -> Marking {
        Marking {
            pen: self.pen,
            cursor: self.cursor,
            arrow_start: self.arrow_start.get(game).copied(),
        }
    }

    /// Takes up a pen, or puts it down if it is the one in use.
    pub fn toggle_pen(&mut self, pen: Pen) {
        let pen = Some(pen).filter(|&pen| self.pen != Some(pen));
        *self = Self { pen, cursor: pen.and(self.cursor), arrow_start: Pinned::default() };
    }

    /// The point that `input` chooses, if it chooses one.
    pub fn read<G: Game>(
        &mut self,
        game: &OpenGame<G>,
        input: Input,
        places: &Places,
    ) -> Option<Point> {
        let cursor = self.cursor.or(places.middle());
        match input {
            Input::Press(at) => {
                self.cursor = None;
                return places.point_at(at);
            }
            // The end of a drag. After a plain click, the arrow waits for a second one.
            Input::Release(at) => {
                let start = self.arrow_start.get(game)?;
                return places.point_at(at).filter(|point| point != start);
            }
            Input::Key(Key::Escape) | Input::RightClick => *self = Self::default(),
            Input::Key(Key::Space | Key::Enter) => {
                self.cursor = cursor;
                return cursor;
            }
            Input::Key(key) | Input::Repeat(key) => {
                let moved =
                    cursor.zip(key.direction()).and_then(|(at, way)| places.beside(at, way));
                self.cursor = moved.or(cursor);
            }
            _ => {}
        }
        None
    }

    /// The mark that the pen makes at `point` in the notes of `node`. An arrow takes two points.
    pub fn mark_at<G: Game>(
        &mut self,
        game: &OpenGame<G>,
        node: NodeId,
        point: Point,
    ) -> Option<Mark> {
        Some(match self.pen? {
            Pen::Letter => {
                let letter = game.session().tree().notes(node).free_letter();
                Mark::Label(point, letter.as_deref().unwrap_or("?").into())
            }
            Pen::Text => return None,
            Pen::Triangle => Mark::Triangle(point),
            Pen::Circle => Mark::Circle(point),
            Pen::Arrow => match self.arrow_start.take(game) {
                Some(start) => Mark::Arrow(Some(start).filter(|&it| it != point)?, point),
                None => {
                    self.arrow_start = game.pin(point);
                    return None;
                }
            },
        })
    }
}
