//! Reading two players' hands: one pointer, and a cursor and set of keys each.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::play::{Command, Motion, Play};
use pavilion_core::players::Seat;
use pavilion_sound::Effect;
use tr::tr;

use super::{Duel, Grid, Piece, text};
use crate::page::{Board, Finding, GameText, InputContext, Intent};
use crate::paint::marks::Judgement;
use crate::paint::motion::Span;
use crate::paint::{Drawn, PaintContext, Picture, Rect, marks};
use crate::widgets::{Input, Key};

/// A finger cannot be sure of a cell smaller than this.
const FINGER: f64 = 36.0;

pub trait DuelPicture: 'static {
    type Game: Duel;

    fn grid(area: Rect, size: u8) -> Grid;
    fn show(&mut self, play: &Play<Self::Game>, motion: &Motion<Self::Game>, span: Span);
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
    pub picture: P,
    /// The point that is being typed.
    pub typed: Option<Point>,
    /// On a small board, a click only proposes a point, as a touch always does.
    pub confirms_clicks: bool,
    /// Replaces the usual status line.
    pub guidance: Option<String>,
    position: Position<P>,
    /// The seat that may move, if it is a person's.
    mover: Option<Seat>,
    /// The cursor of the player at the keyboard. Each returns to where its owner last played.
    cursor: Point,
    /// The cursor's pulse, while the keys are in use.
    pulse: Option<Span>,
    hovered: Option<Point>,
    proposed: Option<Point>,
    touching: bool,
    hint: Option<Point>,
    /// The mistake that is being explained, and the forced line that follows.
    finding: Option<(Option<Point>, Vec<Point>)>,
    last_move: String,
}

impl<P: DuelPicture> DuelBoard<P> {
    pub fn new(picture: P, position: Position<P>) -> Self {
        Self {
            picture,
            typed: None,
            confirms_clicks: false,
            guidance: None,
            position,
            mover: None,
            cursor: Point::new(0, 0),
            pulse: None,
            hovered: None,
            proposed: None,
            touching: false,
            hint: None,
            finding: None,
            last_move: String::new(),
        }
    }

    pub fn place(&mut self, point: Point) -> Intent<P::Game> {
        match self.mover.and_then(|_| self.picture.objection(point)) {
            Some(objection) => Intent::Refuse(objection),
            None => Intent::Command(Command::Act(P::Game::place(point))),
        }
    }

    /// A lone person keeps their cursor while the computer thinks.
    fn keyboard_seat(play: &Play<P::Game>) -> Seat {
        P::Game::seated(play.options())
            .lone_person()
            .unwrap_or_else(|| P::Game::turn(play.position()))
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
        let (play, seat) = (context.play, Self::keyboard_seat(context.play));
        if P::Game::seated(play.options()).people() == 2
            && owner != seat
            && play.outcome().is_none()
        {
            return (!repeated).then(|| Intent::Refuse(text::wrong_keys(play)));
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
        let cautious =
            (touched || self.confirms_clicks) && grid.cell < FINGER && self.mover.is_some();
        let proposal = point.filter(|&point| cautious && self.is_vacant(point));
        let proposed = std::mem::replace(&mut self.proposed, proposal);
        self.pulse = None;
        (self.proposed.is_none() || proposed == point)
            .then_some(point)
            .flatten()
            .map(|point| self.place(point))
    }

    fn is_vacant(&self, point: Point) -> bool {
        P::Game::piece_at(&self.position, point).is_none()
    }

    fn pointed_at(&self) -> Option<Point> {
        self.typed.or(self.proposed).or(self.hovered).or(self.pulse.map(|_| self.cursor))
    }
}

impl<P: DuelPicture> Picture for DuelBoard<P> {
    fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, now: Duration) -> Drawn {
        let ghost =
            self.pointed_at().filter(|&point| self.mover.is_some() && self.is_vacant(point));
        self.picture.paint(cr, context, ghost, now)?;
        let grid = P::grid(context.area, P::Game::size(&self.position));
        if let Some((played, line)) = &self.finding {
            let first = P::Game::piece_of(&self.position, P::Game::turn(&self.position))
                .unwrap_or(Piece::Leading);
            grid.paint_line::<P::Game>(cr, context, first, line)?;
            if let Some((x, y)) = played.map(|point| grid.locate(point)) {
                let corner = (x + 0.3 * grid.cell, y - 0.3 * grid.cell);
                marks::badge(
                    cr,
                    context,
                    if line.first() == played.as_ref() { corner } else { (x, y) },
                    (0.24 * grid.cell).min(20.0),
                    Judgement::Loses,
                )?;
            }
        }
        if let Some(point) = self.hint {
            marks::ring(
                cr,
                grid.locate(point),
                (0.5 * grid.cell).min(0.3 * grid.cell + 8.0),
                context.palette.good,
            )?;
        }
        let framed = self.typed.or(self.proposed).or(self.pulse.map(|_| self.cursor));
        framed.map_or(Ok(()), |point| {
            let colour = if self.mover == Some(Seat::Second) {
                context.palette.rival
            } else {
                context.palette.accent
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
}

impl<P: DuelPicture> Board for DuelBoard<P> {
    type Game = P::Game;
    const SOUND: Effect = Effect::Stone;

    fn show(&mut self, context: &InputContext<P::Game>, motion: &Motion<P::Game>) {
        let (play, history) = (context.play, context.play.history());
        let (seat, middle) = (Self::keyboard_seat(play), P::Game::size(play.position()) / 2);
        // Their move that was just undone, or else the last that they made.
        let own = |&index: &usize| history.actor(index) == seat;
        let undone = (play.viewed()..history.entries().len())
            .find(own)
            .filter(|_| !matches!(motion, Motion::Forward(_)));
        let latest = undone.or_else(|| (0..play.viewed()).rfind(own));
        let is_reply = matches!(motion, Motion::Forward(_)) && self.mover.is_none();
        if !is_reply {
            self.cursor = latest
                .and_then(|index| P::Game::placed(history.entries()[index].action))
                .unwrap_or(Point::new(middle, middle));
        }
        self.picture.show(play, motion, context.span);
        self.position = play.position().clone();
        self.mover = play.awaits_person().then(|| P::Game::turn(play.position()));
        self.last_move =
            play.viewed().checked_sub(1).map(|last| P::Game::entry(play, last)).unwrap_or_default();
        let size = P::Game::size(&self.position);
        (self.hint, self.finding, self.proposed) = (None, None, None);
        self.hovered.take_if(|point| !point.is_within(size));
        self.typed.take_if(|point| !point.is_within(size));
    }

    fn read(&mut self, context: &InputContext<P::Game>, input: Input) -> Option<Intent<P::Game>> {
        let grid = P::grid(context.area, P::Game::size(&self.position));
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

    fn mark_hint(&mut self, action: <P::Game as Game>::Action) {
        self.hint = P::Game::placed(action);
    }

    fn mark_finding(&mut self, played: <P::Game as Game>::Action, finding: &Finding<P::Game>) {
        self.mark_hint(finding.better);
        self.finding = Some((
            P::Game::placed(played),
            finding.line.iter().copied().map_while(P::Game::placed).collect(),
        ));
    }

    fn lands_at(&self) -> Duration {
        self.picture.lands_at()
    }

    fn moves_until(&self) -> Duration {
        self.picture.moves_until().max(self.pulse.unwrap_or_default().end())
    }

    fn prompt(&self) -> Option<String> {
        let proposal = self.proposed.map(|point| tr!("Tap {point} again to play there.", point));
        let remark = || self.picture.remark(self.pointed_at().filter(|_| self.mover.is_some())?);
        proposal.or_else(remark).or_else(|| self.guidance.clone())
    }

    fn describe(&self) -> String {
        format!("{}\n{}", self.at_cursor(), self.last_move)
    }

    fn at_cursor(&self) -> String {
        text::content::<P::Game>(&self.position, self.cursor)
    }
}
