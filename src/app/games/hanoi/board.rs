//! Input: dragging, two clicks, arrows and Space, or two typed pegs.

use std::time::Duration;

use pavilion_core::grid::Point;
use pavilion_core::hanoi::{Disk, Hanoi, Move, Peg, Position, Refusal, Variant};
use pavilion_core::session::{Command, Motion};
use pavilion_sound::Effect;
use tr::tr;

use super::bar::Resize;
use super::flight::Spot;
use super::geometry::Geometry;
use super::inside::{Choice, LOG_LENGTH, TowerView, has_graph};
use super::picture::TowerPicture;
use super::view::Mode;
use super::{controls, text};
use crate::page::text::game_over;
use crate::page::{Board, Highlight, InputContext, Intent, Overlay, Places, Words};
use crate::paint::motion::Span;
use crate::paint::{Drawn, PaintContext, Picture, Rect};
use crate::storage::Preferences;
use crate::widgets::{Direction, Input, Key};

/// A disk in hand answers at once, whatever the speed: this is the time of a whole move for it.
const IN_HAND: Duration = Duration::from_millis(300);

/// The state graph shows so many of the latest moves.
const LONGEST_PATH: usize = 2000;

pub struct HanoiBoard {
    tower_view: TowerView,
    /// The peg whose top disk is in the player's hand.
    held: Option<Peg>,
    /// The button that picked it up is still down, and whether the disk has left its peg since.
    drag: Option<bool>,
    cursor: Peg,
}

impl HanoiBoard {
    /// Picks a disk up from `peg`, or puts the one in hand down on it.
    fn choose(&mut self, context: &InputContext<Hanoi>, peg: Peg) -> Option<Intent<Hanoi>> {
        self.cursor = peg;
        match self.held {
            Some(from) if from == peg => self.retract(context),
            Some(from) => return Some(Intent::Command(Command::Act(Move { from, to: peg }))),
            None if context.session.outcome().is_some() => {
                return Some(Intent::Refuse(game_over()));
            }
            None if self.tower_view.picture.tower.top(peg).is_none() => {
                return Some(Intent::Refuse(Hanoi::refusal(&Refusal::EmptyPeg(peg))));
            }
            None => {
                self.held = Some(peg);
                self.carry(peg.index() as f64, context.span.lasting(IN_HAND));
            }
        }
        None
    }

    fn carry(&mut self, place: f64, span: Span) {
        if let Some(peg) = self.held {
            self.tower_view.picture.send(peg, Spot::aloft(place), span);
        }
    }

    fn point_at(&mut self, peg: Peg) {
        self.cursor = peg;
        self.tower_view.picture.pointed_at = Some(peg);
    }

    fn read_key(&mut self, context: &InputContext<Hanoi>, key: Key) -> Option<Intent<Hanoi>> {
        let variant = self.tower_view.picture.variant;
        let pegs = variant.pegs();
        let step = |by| pegs[self.cursor.index().saturating_add_signed(by).min(pegs.len() - 1)];
        match (key, self.held) {
            (Key::Arrow(side @ (Direction::Left | Direction::Right)), _) => {
                self.point_at(step(if side == Direction::Left { -1 } else { 1 }));
                self.carry(self.cursor.index() as f64, context.span.lasting(IN_HAND));
            }
            (Key::Space | Key::Enter, _)
            | (Key::Arrow(Direction::Up), None)
            | (Key::Arrow(Direction::Down), Some(_)) => {
                self.point_at(self.cursor);
                return self.choose(context, self.cursor);
            }
            (Key::Arrow(_), _) => {}
            (Key::Escape, _) => self.retract(context),
            (Key::Character(character), _) => {
                self.tower_view.picture.pointed_at = None;
                let peg = Peg::named(character).filter(|peg| pegs.contains(peg));
                return match (peg, Resize::typed(character)) {
                    (Some(peg), _) => self.choose(context, peg),
                    (_, Some(resize)) => Some(controls::resized(context.session, resize)),
                    _ => Some(Intent::Refuse(no_such_peg(variant, character))),
                };
            }
        }
        None
    }

    fn follow_pointer(
        &mut self,
        context: &InputContext<Hanoi>,
        geometry: &Geometry,
        at: (f64, f64),
    ) {
        let (peg, now) = (geometry.peg_at(at), context.span.start);
        let arrived = self.tower_view.picture.pointed_at != Some(peg);
        self.point_at(peg);
        match &mut self.drag {
            Some(strayed) => {
                *strayed |= Some(peg) != self.held;
                // It must be clear of its pole before it can follow.
                if self.tower_view.picture.lands_at() <= now {
                    self.carry(geometry.place_at(at.0), context.span.scaled(0.0));
                }
            }
            None if arrived => self.carry(peg.index() as f64, context.span.lasting(IN_HAND)),
            None => {}
        }
    }
}

fn no_such_peg(variant: Variant, typed: char) -> String {
    let character = typed.to_uppercase();
    match variant {
        Variant::FourPegs => tr!("“{character}” is not a peg. Type A to D, or 1 to 4.", character),
        _ => tr!("“{character}” is not a peg. Type A, B or C, or 1, 2 or 3.", character),
    }
}

impl Picture for HanoiBoard {
    fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, now: Duration) -> Drawn {
        self.tower_view.paint(cr, context, now)
    }

    fn moving_area(&self, area: Rect, now: Duration) -> Option<Rect> {
        self.tower_view.moving_area(area, now)
    }
}

impl Board for HanoiBoard {
    type Game = Hanoi;
    const SOUND: Effect = Effect::Disk;
    const IS_SQUARE: bool = false;
    const SETTINGS: &[&str] = Choice::SETTINGS;

    fn new(position: &Position) -> Self {
        let tower_view = TowerView::new(TowerPicture::new(*position));
        Self { tower_view, held: None, drag: None, cursor: Peg::A }
    }

    fn configure(&mut self, preferences: &Preferences) {
        self.tower_view.configure(preferences, Mode::Play);
    }

    fn show(&mut self, context: &InputContext<Hanoi>, motion: &Motion<Hanoi>) {
        let (session, picture) = (context.session, &mut self.tower_view.picture);
        let step = match *motion {
            Motion::Forward(step) => Some(step),
            Motion::Backward(step) => Some(step.reversed()),
            Motion::Leap => None,
        };
        let Position { variant, tower, .. } = *session.position();
        picture.show(*session.position(), step, context.span);
        if !variant.pegs().contains(&self.cursor) {
            self.cursor = Peg::A;
        }
        picture.last_moved = session.last_action().and_then(|last| tower.top(last.to));
        let latest = session.viewed().saturating_sub(LOG_LENGTH)..session.viewed();
        self.tower_view.inside.log =
            session.line().plies()[latest].iter().map(text::step_of).collect();
        let passed = session.viewed().saturating_sub(LONGEST_PATH)..=session.viewed();
        let path =
            passed.map(|index| session.line().position(index)).take_while(|it| has_graph(it));
        self.tower_view.inside.path = path.map(|position| position.tower).collect();
        (self.held, self.drag) = (None, None);
    }

    fn read(&mut self, context: &InputContext<Hanoi>, input: Input) -> Option<Intent<Hanoi>> {
        let area = self.tower_view.split(context.area).0;
        let geometry = area.map(|area| self.tower_view.picture.geometry(area));
        let reaches =
            |at: (f64, f64)| self.drag.is_some() || area.is_some_and(|area| area.contains(at));
        match (input, geometry) {
            (
                Input::Key(key)
                | Input::Repeat(key @ Key::Arrow(Direction::Left | Direction::Right)),
                _,
            ) => {
                return self.read_key(context, key);
            }
            (Input::Hover(at), Some(geometry)) if reaches(at) => {
                self.follow_pointer(context, &geometry, at)
            }
            (Input::Press(at), Some(geometry)) if reaches(at) => {
                let intent = self.choose(context, geometry.peg_at(at));
                self.drag = (intent.is_none() && self.held.is_some()).then_some(false);
                return intent;
            }
            (Input::Release(at), Some(geometry)) => {
                let (strayed, peg) = (self.drag.take()?, geometry.peg_at(at));
                if strayed || Some(peg) != self.held {
                    return self.choose(context, peg);
                }
                self.carry(peg.index() as f64, context.span.lasting(IN_HAND));
            }
            (Input::Hover(_) | Input::Leave | Input::Focus(false), _) => {
                self.tower_view.picture.pointed_at = None
            }
            (Input::RightClick, _) => self.retract(context),
            _ => {}
        }
        None
    }

    fn retract(&mut self, context: &InputContext<Hanoi>) {
        let picture = &mut self.tower_view.picture;
        if let Some(peg) = self.held.take() {
            picture.send(peg, picture.top_spot(peg), context.span);
        }
        self.drag = None;
    }

    fn set_overlay(&mut self, overlay: &Overlay<Hanoi>) {
        let outline = |highlight: &Highlight| match *highlight {
            Highlight::Outline(at) => Some((*Peg::ALL.get(usize::from(at.column))?, Disk(at.row))),
            Highlight::Row(..) | Highlight::Area(..) => None,
        };
        self.tower_view.picture.hint = overlay.hint;
        self.tower_view.picture.outlines = overlay.highlights.iter().filter_map(outline).collect();
    }

    /// A point for each level of each peg, and one more above the tallest tower.
    fn places(&self, area: Rect) -> Places {
        let (Some(area), picture) = (self.tower_view.split(area).0, &self.tower_view.picture)
        else {
            return Places::default();
        };
        let (geometry, disks) = (picture.geometry(area), picture.tower.disks());
        let place = |peg: Peg, level: u8| {
            let (x, y) = geometry.locate(Spot::resting(peg, level));
            // In the middle of a disk's front edge, or at the top of the pole.
            let front = y + 0.7 * geometry.tilt * geometry.widest() - 0.5 * geometry.thickness;
            let top = geometry.foot(peg).1 - geometry.pole_height - 0.08 * geometry.spacing;
            (Point::new(peg.index() as u8, level), (x, if level < disks { front } else { top }))
        };
        let pegs = picture.variant.pegs().iter();
        let points =
            pegs.flat_map(|&peg| (0..=disks).map(move |level| place(peg, level))).collect();
        let unit = (1.5 * geometry.thickness).max(0.2 * geometry.spacing);
        Places { points, unit, reach: 0.5 * geometry.spacing, arches: true }
    }

    fn footprint(&self, Move { from, to }: Move) -> Option<(Point, Option<Point>)> {
        let above = |peg: Peg| Point::new(peg.index() as u8, self.tower_view.picture.tower.disks());
        Some((above(from), Some(above(to))))
    }

    fn describe_point(&self, point: Point) -> String {
        let peg = Peg::ALL[usize::from(point.column).min(Peg::ALL.len() - 1)];
        match self.tower_view.picture.tower.stack(peg).nth(point.row.into()) {
            Some(disk) => tr!("peg {peg}, disk {disk}.", peg, disk),
            None => tr!("peg {peg}, level {level}.", peg, level = u16::from(point.row) + 1),
        }
    }

    fn lands_at(&self) -> Duration {
        self.tower_view.picture.lands_at()
    }

    fn prompt(&self) -> Option<String> {
        let (peg, disk) =
            self.held.and_then(|peg| Some((peg, self.tower_view.picture.tower.top(peg)?)))?;
        Some(tr!("Holding disk {disk} from {peg}. Choose a peg for it.", disk, peg))
    }

    fn describe(&self) -> String {
        format!("{}\n{}", self.at_cursor(), self.tower_view.describe())
    }

    fn at_cursor(&self) -> String {
        let peg = self.cursor;
        match self.tower_view.picture.tower.top(peg) {
            Some(disk) => tr!("Peg {peg}, disk {disk} on top.", peg, disk),
            None => tr!("Peg {peg}, empty.", peg),
        }
    }
}
