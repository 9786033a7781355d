//! Input for two players: one pointer, and a cursor and set of keys each.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::players::Seat;
use pavilion_core::session::{Command, Mode, Motion, Session};

use super::{Duel, Frame, Grid, Piece, text};
use crate::page::text::confirm;
use crate::page::{Aim, Board, InputContext, Intent, Overlay, Places, Words};
use crate::paint::motion::Span;
use crate::paint::{Cache, Drawn, PaintContext, Picture, Rect, Sprite, marks};
use crate::storage::{Preferences, key};
use crate::widgets::{Input, Key};

/// A finger cannot be sure of a cell smaller than this.
const FINGER: f64 = 36.0;

pub trait DuelPicture: Sized + 'static {
    type Game: Duel + Words;
    /// Row 1 is at the bottom.
    const ROWS_UP: bool;
    /// The share of the slab's width, on each side, that is left for the coordinates.
    const BORDER: f64;

    fn new(position: &Position<Self>) -> Self;
    fn position(&self) -> &Position<Self>;
    fn configure(&mut self, _preferences: &Preferences) {}
    fn set_overlay(&mut self, overlay: &Overlay<Self::Game>);
    fn show_close_up(&mut self) {}
    fn frame(&self) -> Frame {
        Frame::whole(Self::Game::size(self.position()))
    }
    fn grid(&self, area: Rect) -> Grid {
        let size = Self::Game::size(self.position());
        Grid::new(area, size, self.frame(), Self::ROWS_UP, Self::BORDER)
    }
    fn show(&mut self, session: &Session<Self::Game>, motion: &Motion<Self::Game>, span: Span);
    /// `ghost` is where a click, a key or the typed coordinates would place a piece.
    fn paint(
        &mut self,
        cr: &cairo::Context,
        context: &PaintContext,
        ghost: Option<Point>,
        now: Duration,
    ) -> Drawn;
    fn lands_at(&self) -> Duration;
    fn moves_until(&self) -> Duration;
    /// A reason to think again before playing on `point`, given once.
    fn objection(&mut self, _point: Point) -> Option<String> {
        None
    }
    /// What the marks on `point` mean.
    fn remark(&self, point: Point) -> Option<String>;
}

type Position<P> = <<P as DuelPicture>::Game as Game>::Position;

pub struct DuelBoard<P: DuelPicture> {
    picture: P,
    overlay: Overlay<P::Game>,
    ghosts: Cache<(PaintContext, Position<P>, Frame, Vec<Point>)>,
    /// The seat that may move, if it is a person's.
    mover: Option<Seat>,
    /// The cursor of the player at the keyboard. Each returns to where its owner last played.
    cursor: Point,
    /// The cursor's pulse, while the keys are in use.
    pulse: Option<Span>,
    hovered: Option<Point>,
    touching: bool,
    last_move: String,
}

impl<P: DuelPicture> DuelBoard<P> {
    fn place(&mut self, point: Point) -> Intent<P::Game> {
        let is_move = self.mover.is_some() && !self.overlay.asks_for_points;
        match is_move.then(|| self.picture.objection(point)).flatten() {
            Some(objection) => Intent::Refuse(objection),
            None => Intent::Command(Command::Act(P::Game::place(point))),
        }
    }

    /// A lone person keeps their cursor while the computer thinks.
    fn keyboard_seat(session: &Session<P::Game>) -> Seat {
        let person = P::Game::seated(session.options()).lone_person();
        person
            .filter(|_| session.mode() == Mode::Play)
            .unwrap_or_else(|| P::Game::turn(session.position()))
    }

    fn read_key(
        &mut self,
        context: &InputContext<P::Game>,
        grid: &Grid,
        key: Key,
        repeated: bool,
    ) -> Option<Intent<P::Game>> {
        let owner = match key {
            Key::Arrow(_) | Key::Enter => Seat::Second,
            _ if key == Key::Space || key.direction().is_some() => Seat::First,
            _ => return None,
        };
        let (session, seat) = (context.session, Self::keyboard_seat(context.session));
        if P::Game::seated(session.options()).people() == 2
            && owner != seat
            && session.mode() == Mode::Play
            && session.outcome().is_none()
        {
            return (!repeated).then(|| Intent::Refuse(text::wrong_keys(session)));
        }
        (self.pulse, self.hovered) = (Some(context.span.lasting(marks::PULSE)), None);
        match key.direction() {
            Some(direction) => self.cursor = grid.beside(self.cursor, direction)?,
            None if repeated => {}
            None => return Some(self.place(self.cursor)),
        }
        None
    }

    fn press(&mut self, grid: &Grid, at: (f64, f64)) -> Option<Intent<P::Game>> {
        let (point, touched) = (grid.point_at(at), std::mem::take(&mut self.touching));
        self.pulse = None;
        let point = point?;
        let is_small = grid.cell < FINGER && self.mover.is_some() && self.is_vacant(point);
        let unsure = if touched { Aim::SmallTouch } else { Aim::SmallClick };
        Some(Intent::Choose(point, if is_small { unsure } else { Aim::Sure }))
    }

    fn is_vacant(&self, point: Point) -> bool {
        P::Game::piece_at(self.picture.position(), point).is_none()
    }

    fn pulsing_point(&self) -> Option<Point> {
        self.overlay.typed.or(self.overlay.proposed).or(self.pulse.map(|_| self.cursor))
    }

    fn pointed_at(&self) -> Option<Point> {
        self.overlay
            .typed
            .or(self.overlay.proposed)
            .or(self.hovered)
            .or(self.pulse.map(|_| self.cursor))
    }
}

impl<P: DuelPicture> Picture for DuelBoard<P> {
    fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, now: Duration) -> Drawn {
        let (overlay, grid) = (&self.overlay, self.picture.grid(context.area));
        let mut covered =
            overlay.actions().filter_map(P::Game::point_of).chain(overlay.marked_points());
        let pointed =
            self.pointed_at().filter(|&point| self.mover.is_some() && self.is_vacant(point));
        // A point that already shows something is framed, and gets no ghost.
        let is_covered = |point: &Point| {
            overlay.asks_for_points
                || covered.any(|other| other == *point)
                || self.picture.remark(*point).is_some()
        };
        let framed = pointed.filter(is_covered);
        self.picture.paint(cr, context, pointed.filter(|_| framed.is_none()), now)?;
        let position = self.picture.position();
        let line: Vec<Point> = overlay.line.iter().copied().map_while(P::Game::point_of).collect();
        if !line.is_empty() {
            let first =
                P::Game::piece_of(position, P::Game::turn(position)).unwrap_or(Piece::Leading);
            let draw = |cr: &cairo::Context| grid.paint_line::<P::Game>(cr, context, first, &line);
            let key = (context.clone(), position.clone(), grid.frame, line.clone());
            self.ghosts.get(key, || Sprite::draw(grid.cells, context.scale, draw))?.paint(cr)?;
        }
        if let Some((played, kind)) = overlay.mistake
            && let Some(point) = P::Game::point_of(played)
        {
            let (x, y) = grid.locate(point);
            let aside = if line.contains(&point) { 0.36 * grid.cell } else { 0.0 };
            let radius = (0.22 * grid.cell).min(20.0);
            marks::fault(cr, context, (x + aside, y - aside), radius, kind)?;
        }
        if let Some(point) = overlay.hint.and_then(P::Game::point_of) {
            // Small on large cells, where it would be taken for an O.
            let radius = (0.5 * grid.cell).min(0.3 * grid.cell + 8.0).min(22.0);
            marks::ring(cr, grid.locate(point), radius, context.palette.good)?;
        }
        self.pulsing_point().or(framed).map_or(Ok(()), |point| {
            let colour = if self.mover == Some(Seat::Second) {
                context.palette.rival
            } else {
                context.accent
            };
            let reach = (0.55 * grid.cell).min(0.42 * grid.cell + 5.0);
            marks::cursor(
                cr,
                grid.locate(point),
                reach,
                colour,
                self.pulse.unwrap_or_default(),
                now,
            )
        })
    }

    fn moving_area(&self, area: Rect, now: Duration) -> Option<Rect> {
        let (grid, point) = (self.picture.grid(area), self.pulsing_point()?);
        let side = 2.0 * (0.55 * grid.cell + marks::PULSE_ROOM);
        (self.picture.moves_until() <= now).then(|| Rect::around(grid.locate(point), side, side))
    }
}

impl<P: DuelPicture> Board for DuelBoard<P> {
    type Game = P::Game;
    const SETTINGS: &[&str] = &[key::MOVE_NUMBERS, key::EXPLAIN_FORBIDDEN];

    fn new(position: &Position<P>) -> Self {
        Self {
            picture: P::new(position),
            overlay: Overlay::default(),
            ghosts: Cache::default(),
            mover: None,
            cursor: Point::new(0, 0),
            pulse: None,
            hovered: None,
            touching: false,
            last_move: String::new(),
        }
    }

    fn configure(&mut self, preferences: &Preferences) {
        self.picture.configure(preferences);
    }

    fn show_close_up(&mut self) {
        self.picture.show_close_up();
    }

    fn show(&mut self, context: &InputContext<P::Game>, motion: &Motion<P::Game>) {
        let (session, size) = (context.session, P::Game::size(context.session.position()));
        let (played, undone) = session.line().plies().split_at(session.viewed());
        // Their move that was just undone, or else the last that they made.
        let seat = Self::keyboard_seat(session);
        let undone = undone.iter().find(|ply| ply.actor() == seat);
        let latest = undone.filter(|_| !matches!(motion, Motion::Forward(_)));
        let latest = latest.or_else(|| played.iter().rfind(|ply| ply.actor() == seat));
        let is_reply = matches!(motion, Motion::Forward(_)) && self.mover.is_none();
        if session.mode() == Mode::Study {
            self.cursor = session
                .last_action()
                .and_then(P::Game::point_of)
                .unwrap_or(Point::new(size / 2, size / 2));
        } else if !is_reply {
            self.cursor = latest
                .and_then(|ply| P::Game::point_of(ply.action))
                .unwrap_or(Point::new(size / 2, size / 2));
        }
        self.picture.show(session, motion, context.span);
        let frame = self.picture.frame();
        if !frame.contains(self.cursor) {
            self.cursor = frame.on_board(Point::new(frame.lines / 2, frame.lines / 2));
        }
        self.mover = session.awaits_person().then(|| P::Game::turn(session.position()));
        self.last_move =
            played.last().map(|ply| P::Game::entry(session.options(), ply)).unwrap_or_default();
        self.hovered.take_if(|point| !point.is_within(size) || session.mode() != Mode::Play);
        self.pulse
            .take_if(|_| session.mode() != Mode::Play && !matches!(motion, Motion::Forward(_)));
    }

    fn set_overlay(&mut self, overlay: &Overlay<P::Game>) {
        self.picture.set_overlay(overlay);
        self.overlay = overlay.clone();
    }

    fn choose_point(&mut self, point: Point) -> Option<Intent<P::Game>> {
        Some(self.place(point))
    }

    fn places(&self, area: Rect) -> Places {
        let grid = self.picture.grid(area);
        let points = grid.frame.points().map(|point| (point, grid.locate(point))).collect();
        Places {
            points,
            unit: grid.cell.min(0.5 * grid.cell + 30.0),
            reach: 0.72 * grid.cell,
            arches: false,
        }
    }

    fn pointed_action(&self) -> Option<<P::Game as Game>::Action> {
        self.pointed_at().map(P::Game::place)
    }

    fn describe_point(&self, point: Point) -> String {
        text::content::<P::Game>(self.picture.position(), point)
    }

    fn read(&mut self, context: &InputContext<P::Game>, input: Input) -> Option<Intent<P::Game>> {
        let grid = self.picture.grid(context.area);
        match input {
            Input::Key(key) => return self.read_key(context, &grid, key, false),
            Input::Repeat(key) => return self.read_key(context, &grid, key, true),
            Input::Press(at) => return self.press(&grid, at),
            Input::Touch => self.touching = true,
            Input::Hover(at) => self.hovered = grid.point_at(at),
            Input::Leave => self.hovered = None,
            Input::Focus(false) => self.pulse = None,
            _ => {}
        }
        None
    }

    fn lands_at(&self) -> Duration {
        self.picture.lands_at()
    }

    fn moves_until(&self) -> Duration {
        self.picture.moves_until().max(self.pulse.unwrap_or_default().end())
    }

    fn prompt(&self) -> Option<String> {
        let proposal = self.overlay.proposed.map(confirm);
        let remark = || self.picture.remark(self.pointed_at().filter(|_| self.mover.is_some())?);
        proposal.or_else(remark)
    }

    fn describe(&self) -> String {
        format!("{}\n{}", self.at_cursor(), self.last_move)
    }

    fn at_cursor(&self) -> String {
        self.describe_point(self.cursor)
    }
}
