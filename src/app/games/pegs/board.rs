//! Input: dragging, two clicks, or the cursor and Space.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::pegs::{Jump, Pegs, Position, Refusal};
use pavilion_core::session::{Command, GameId, Mode, Motion};
use pavilion_sound::Effect;
use tr::tr;

use super::geometry::Geometry;
use super::keys;
use super::picture::{JUMP_SHARE, Leap, Marbles, PegsPicture};
use crate::page::text::game_over;
use crate::page::{Board, InputContext, Intent, Overlay, Places, Words};
use crate::paint::motion::Span;
use crate::paint::{Drawn, PaintContext, Picture, Rect, marks};
use crate::widgets::{Input, Key};

pub struct PegsBoard {
    picture: PegsPicture,
    /// The coach has the status line.
    coached: bool,
    game: Option<GameId>,
    cursor: Point,
    /// The button is down: where it went down, and whether the peg was selected before that.
    press: Option<((f64, f64), bool)>,
    /// The jump last asked for came from the keyboard, whose peg stays selected.
    by_keyboard: bool,
    /// The selected peg has stayed so after a jump or a refusal, so a click on it means to pick it up.
    is_kept: bool,
}

fn refuse(refusal: Refusal) -> Option<Intent<Pegs>> {
    Some(Intent::Refuse(Pegs::refusal(&refusal)))
}

fn jump(from: Point, to: Point) -> Option<Intent<Pegs>> {
    Some(Intent::Command(Command::Act(Jump { from, to })))
}

impl PegsBoard {
    fn move_cursor(&mut self, hole: Point) {
        self.cursor = hole;
        self.picture.cursor.iter_mut().for_each(|(shown, _)| *shown = hole);
    }

    fn select(&mut self, context: &InputContext<Pegs>, hole: Point) -> Option<Intent<Pegs>> {
        if context.session.outcome().is_some() {
            return Some(Intent::Refuse(game_over()));
        } else if !self.picture.position.has_peg(hole) {
            return refuse(Refusal::NoPeg);
        }
        self.picture.selected = Some(hole);
        None
    }

    fn read_key(
        &mut self,
        context: &InputContext<Pegs>,
        key: Key,
        repeated: bool,
    ) -> Option<Intent<Pegs>> {
        let position = self.picture.position;
        let ways = keys::ways(position.board(), key);
        self.picture.cursor = Some((self.cursor, context.span.lasting(marks::PULSE)));
        (self.by_keyboard, self.picture.hovered) = (true, None);
        match (key, self.picture.selected) {
            (_, None) if !ways.is_empty() => {
                self.move_cursor(keys::step(position.board(), self.cursor, key)?)
            }
            _ if repeated => {}
            (_, Some(from)) if !ways.is_empty() => {
                let landings: Vec<Point> =
                    ways.iter().filter_map(|&way| position.board().along(from, way, 2)).collect();
                let legal = |&&to: &&Point| Pegs::play(&position, Jump { from, to }).is_ok();
                return match landings.iter().filter(legal).collect::<Vec<_>>()[..] {
                    [&to] => jump(from, to),
                    [] => landings
                        .first()
                        .map_or_else(|| refuse(Refusal::OffBoard), |&to| jump(from, to)),
                    _ => Some(Intent::Refuse(tr!(
                        "It can jump both ways. Use Q or E to go up, Z or C to go down."
                    ))),
                };
            }
            (Key::Space, None) => return self.select(context, self.cursor),
            (Key::Space | Key::Escape, _) => self.picture.selected = None,
            (Key::Enter, _) if context.session.mode() == Mode::Play => {
                return Some(Intent::Restart);
            }
            (Key::Character('m'), _) => return Some(Intent::GoHome),
            _ => {}
        }
        None
    }

    fn press(
        &mut self,
        context: &InputContext<Pegs>,
        at: (f64, f64),
        hole: Option<Point>,
    ) -> Option<Intent<Pegs>> {
        (self.by_keyboard, self.picture.cursor) = (false, None);
        match (hole, self.picture.selected) {
            (None, _) => self.picture.selected = None,
            (Some(to), Some(from)) if !self.picture.position.has_peg(to) => return jump(from, to),
            (Some(hole), selected) => {
                let refusal = self.select(context, hole);
                let was_selected = !std::mem::take(&mut self.is_kept) && selected == Some(hole);
                self.press = refusal.is_none().then_some((at, was_selected));
                self.move_cursor(hole);
                return refusal;
            }
        }
        None
    }

    fn release(&mut self, hole: Option<Point>) -> Option<Intent<Pegs>> {
        let ((_, was_selected), from) = self.press.take().zip(self.picture.selected)?;
        if let Some(to) = hole.filter(|&to| to != from) {
            return jump(from, to);
        }
        // A second click, or a drop off the holes, puts it down.
        self.picture.selected.take_if(|_| was_selected || hole.is_none());
        self.picture.carried_to = None;
        None
    }
}

impl Picture for PegsBoard {
    fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, now: Duration) -> Drawn {
        self.picture.paint(cr, context, now)
    }

    fn moving_area(&self, area: Rect, now: Duration) -> Option<Rect> {
        self.picture.moving_area(area, now)
    }
}

impl Board for PegsBoard {
    type Game = Pegs;
    const SOUND: Effect = Effect::Marble;

    fn new(position: &Position) -> Self {
        let (picture, cursor) = (PegsPicture::new(*position), position.board().centre());
        Self {
            picture,
            coached: false,
            game: None,
            cursor,
            press: None,
            by_keyboard: false,
            is_kept: false,
        }
    }

    fn show(&mut self, context: &InputContext<Pegs>, motion: &Motion<Pegs>) {
        let (session, position) = (context.session, *context.session.position());
        let marbles_at = |index: usize| {
            let jumps = session.line().actions(index);
            Marbles::after(session.line().position(0), jumps)
        };
        let (selected, dropped) =
            (self.picture.selected.take(), self.picture.carried_to.take().is_some());
        let leap = |jump: Jump, backwards: bool, before: usize| {
            Some(Leap { jump, span: context.span, backwards, dropped, before: marbles_at(before) })
        };
        self.picture.leap = match *motion {
            Motion::Forward(jump) => {
                let goes_on = self.by_keyboard || position.jumps_from(jump.to).next().is_some();
                let stays = selected == Some(jump.from) && goes_on && session.outcome().is_none();
                (self.picture.selected, self.is_kept) = (stays.then_some(jump.to), stays);
                self.move_cursor(jump.to);
                leap(jump, false, session.viewed() - 1)
            }
            Motion::Backward(jump) => {
                self.move_cursor(jump.from);
                leap(jump, true, session.viewed())
            }
            Motion::Leap => None,
        };
        // The first move gives a game another ID too.
        let has_new_id = self.game.replace(session.id().clone()).as_ref() != Some(session.id());
        if has_new_id && *motion == Motion::Leap {
            self.move_cursor(position.board().centre());
        }
        let picture = &mut self.picture;
        (picture.position, picture.marbles) = (position, marbles_at(session.viewed()));
        (picture.last, picture.hovered, self.press) = (session.last_action(), None, None);
    }

    fn read(&mut self, context: &InputContext<Pegs>, input: Input) -> Option<Intent<Pegs>> {
        let geometry = Geometry::new(context.area, self.picture.position.board());
        match input {
            Input::Key(key) => return self.read_key(context, key, false),
            Input::Repeat(key) => return self.read_key(context, key, true),
            Input::Press(at) => return self.press(context, at, geometry.hole_at(at)),
            Input::Release(at) => return self.release(geometry.hole_at(at)),
            Input::Hover(at) => {
                self.picture.hovered = geometry.hole_at(at);
                let is_drag = |((x, y), _): ((f64, f64), bool)| {
                    (at.0 - x).hypot(at.1 - y) > 0.2 * geometry.unit
                };
                if self.press.is_some_and(is_drag) || self.picture.carried_to.is_some() {
                    self.picture.carried_to = Some(at);
                }
            }
            Input::RightClick => (self.picture.selected, self.picture.carried_to) = (None, None),
            Input::Scroll(_) => {}
            Input::Leave | Input::Touch => self.picture.hovered = None,
            Input::Focus(focused) => {
                let wanted = focused && self.by_keyboard;
                self.picture.cursor = wanted.then_some((self.cursor, Span::default()));
            }
        }
        None
    }

    fn retract(&mut self, _: &InputContext<Pegs>) {
        (self.picture.carried_to, self.press, self.is_kept) = (None, None, true);
    }

    fn set_overlay(&mut self, overlay: &Overlay<Pegs>) {
        (self.picture.hint, self.coached) = (overlay.hint, overlay.coached);
        self.picture.mistake = overlay.mistake;
        self.picture.verdicts = overlay.verdicts.clone();
    }

    fn places(&self, area: Rect) -> Places {
        let geometry = Geometry::new(area, self.picture.position.board());
        let points = geometry.board.holes().map(|hole| (hole, geometry.locate(hole))).collect();
        Places { points, unit: 0.9 * geometry.unit, reach: 0.72 * geometry.unit, arches: false }
    }

    fn footprint(&self, Jump { from, to }: Jump) -> Option<(Point, Option<Point>)> {
        Some((from, Some(to)))
    }

    fn describe_point(&self, hole: Point) -> String {
        match self.picture.position.has_peg(hole) {
            true if self.picture.selected == Some(hole) => tr!("{hole}: peg, selected.", hole),
            true => tr!("{hole}: peg.", hole),
            false => tr!("{hole}: empty.", hole),
        }
    }

    fn lands_at(&self) -> Duration {
        let share = |leap: &Leap| if leap.dropped { 0.0 } else { JUMP_SHARE };
        self.picture
            .leap
            .as_ref()
            .map_or(Duration::ZERO, |leap| leap.span.scaled(share(leap)).end())
    }

    fn moves_until(&self) -> Duration {
        let spans = [
            self.picture.leap.as_ref().map(|leap| leap.span),
            self.picture.cursor.map(|(_, pulse)| pulse),
        ];
        spans.into_iter().flatten().map(Span::end).max().unwrap_or_default()
    }

    fn prompt(&self) -> Option<String> {
        let holding = |hole: Point| match self.picture.position.jumps_from(hole).next() {
            Some(_) => tr!("Peg {hole} is selected. Choose where it lands.", hole),
            None if !self.by_keyboard => tr!("Peg {hole} cannot jump. Choose another.", hole),
            None => tr!("Peg {hole} cannot jump. Space puts it down.", hole),
        };
        self.picture.selected.filter(|_| !self.coached).map(holding)
    }

    fn describe(&self) -> String {
        let (hole, picture) = (self.cursor, &self.picture);
        let mut lines = vec![self.describe_point(hole)];
        let own = picture.verdicts.iter().filter(|(jump, _)| jump.from == hole);
        lines.extend(own.map(|&(jump, verdict)| super::text::verdict(jump, verdict)));
        lines.join("\n")
    }
}
