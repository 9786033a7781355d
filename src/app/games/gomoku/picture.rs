//! The board with its stones, the last move and the winning line.

use std::time::Duration;

use cairo::Context;
use pavilion_core::game::Game;
use pavilion_core::gomoku::{
    Action, Colour, Ending, Forbidden, Gomoku, Position, Refusal, Stone, Threats,
};
use pavilion_core::grid::Point;
use pavilion_core::session::{Motion, Session};
use tr::tr;

use super::art::{self, SHELLS, STONE};
use super::{opening, text, threats};
use crate::games::duel::{self, Characters, DuelPicture, Frame, Grid};
use crate::page::Overlay;
use crate::paint::motion::{Span, between, ease};
use crate::paint::shapes::circle;
use crate::paint::{Cache, Drawn, PaintContext, Picture, Sprite};
use crate::storage::{Preferences, key};

/// With more stones, a win may run far from where they lie.
const MOST_IN_CLOSE_UP: usize = 14;

/// All that decides how the board looks once nothing is moving.
#[derive(Clone, PartialEq)]
struct Still {
    position: Position,
    frame: Frame,
    characters: Characters,
    numbers: bool,
    threats: Option<Threats>,
    forbidden: Vec<Forbidden>,
    hides_forbidden: bool,
    /// The points on which the overlay draws something.
    covered: Vec<Point>,
}

pub struct GomokuPicture {
    still: Still,
    is_close_up: bool,
    /// The part of the board that a close-up would show now.
    close_up: Option<Frame>,
    /// The first try at a forbidden point only explains it.
    explains_fouls: bool,
    explained: Option<Forbidden>,
    /// An offer that was refused, and the one that it is symmetric to.
    twins: Option<[Point; 2]>,
    dropping: Span,
    board: Cache<(PaintContext, u8, Frame)>,
    stones: Cache<(PaintContext, u8, Characters), Stones>,
    at_rest: Cache<(PaintContext, Still, bool)>,
}

struct Stones {
    shadow: Sprite,
    black: Sprite,
    /// Black, with its face left free for a letter.
    offer: Sprite,
    white: Vec<Sprite>,
}

impl Stones {
    fn new(
        context: &PaintContext,
        grid: &Grid,
        [black, white]: &Characters,
    ) -> Result<Self, cairo::Error> {
        let radius = STONE * grid.cell;
        let shells = (0..SHELLS)
            .map(|shell| art::stone(context, radius, Colour::White, shell, white.as_deref()));
        Ok(Self {
            shadow: art::shadow(context, radius)?,
            black: art::stone(context, radius, Colour::Black, 0, black.as_deref())?,
            offer: art::stone(context, radius, Colour::Black, 0, None)?,
            white: shells.collect::<Result<_, _>>()?,
        })
    }

    fn of(&self, colour: Colour, point: Point) -> &Sprite {
        match colour {
            Colour::Black => &self.black,
            Colour::White => &self.white[usize::from(point.column * 3 + point.row * 2) % SHELLS],
        }
    }
}

impl GomokuPicture {
    fn set_position(&mut self, position: &Position) {
        let restricted = position.rule().restricts(Colour::Black)
            && position.ending().is_none()
            && !self.still.hides_forbidden;
        self.still.forbidden =
            if restricted { position.board().forbidden_points() } else { Vec::new() };
        self.still.threats = self.still.threats.as_ref().map(|_| position.threats());
        (self.still.position, self.explained, self.twins) = (position.clone(), None, None);
    }

    /// The offer that one on `point` would be symmetric to.
    fn twin_of(&self, point: Point) -> Option<Point> {
        let position = Some(&self.still.position).filter(|it| !it.offers().is_empty())?;
        let Err(Refusal::Symmetric { twin }) = position.play(Action::Offer(point)) else {
            return None;
        };
        Some(twin)
    }
}

/// Around the stones that an exercise began with, for as long as no row of stones reaches its border.
fn close_up(session: &Session<Gomoku>) -> Option<Frame> {
    let (start, now) = (session.line().position(0), session.position());
    let frame = Frame::around(start.stones().iter().map(|it| it.point), start.size());
    let has_room = |stone: &Stone| {
        let leads_out = |(across, up): (i8, i8)| {
            let [ahead, behind] =
                [1, -1].map(|way| stone.point.offset((way * across, way * up), now.size()));
            ahead.is_some_and(|it| !frame.contains(it))
                && now
                    .stones()
                    .iter()
                    .any(|it| (Some(it.point), it.colour) == (behind, stone.colour))
        };
        let mut ways = (-1..=1).flat_map(|across| (-1..=1).map(move |up| (across, up)));
        frame.contains(stone.point) && (now.ending().is_some() || !ways.any(leads_out))
    };
    (start.stones().len() <= MOST_IN_CLOSE_UP && now.stones().iter().all(has_room)).then_some(frame)
}

impl Still {
    /// Paints it all, but for the last stone while that is `dropping`.
    fn paint(
        &self,
        cr: &Context,
        context: &PaintContext,
        grid: &Grid,
        sprites: &Stones,
        dropping: bool,
    ) -> Drawn {
        opening::marks::zone(cr, context, grid, &self.position)?;
        let stones = self.position.stones();
        let stones = &stones[..stones.len() - usize::from(dropping)];
        stones
            .iter()
            .try_for_each(|stone| sprites.shadow.paint_at(cr, grid.locate(stone.point), 1.0))?;
        for &Stone { point, colour, number } in stones {
            let at = grid.locate(point);
            sprites.of(colour, point).paint_at(cr, at, 1.0)?;
            if let Some(number) = number.filter(|_| self.numbers && !self.covered.contains(&point))
            {
                let size = grid.cell * if number < 100 { 0.46 } else { 0.38 };
                context.text(&number.to_string(), size).bold(true).centred(
                    cr,
                    at,
                    art::body(colour).contrasting(),
                )?;
            }
        }
        if let Some(last) = stones.last().filter(|last| last.number.is_some() && !dropping) {
            let (at, colour) = (grid.locate(last.point), context.palette.bad.lit(0.1));
            if self.has_signs_on(last) {
                circle(cr, at, STONE * grid.cell);
                colour.stroke(cr, (0.07 * grid.cell).max(2.0))?;
            } else {
                circle(cr, at, (0.12 * grid.cell).max(2.5));
                colour.fill(cr)?;
            }
        }
        opening::marks::offers(cr, context, grid, &self.position, &sprites.offer)?;
        let threats = self.threats.as_ref().filter(|_| self.position.ending().is_none());
        let covered = [&self.covered, self.position.offers()].concat();
        let board = (self.position.board(), &covered[..]);
        threats::paint(cr, context, grid, board, &self.forbidden, threats)
    }

    /// Whether the stone's face shows a number, a character or a mark.
    fn has_signs_on(&self, stone: &Stone) -> bool {
        self.numbers
            || self.characters[stone.colour as usize].is_some()
            || self.covered.contains(&stone.point)
    }
}

impl DuelPicture for GomokuPicture {
    type Game = Gomoku;

    const ROWS_UP: bool = true;
    const BORDER: f64 = 0.038;

    fn new(position: &Position) -> Self {
        let still = Still {
            position: position.clone(),
            frame: Frame::whole(position.size()),
            characters: Characters::default(),
            numbers: false,
            threats: None,
            forbidden: Vec::new(),
            hides_forbidden: false,
            covered: Vec::new(),
        };
        let mut picture = Self {
            still,
            is_close_up: false,
            close_up: None,
            explains_fouls: true,
            explained: None,
            twins: None,
            dropping: Span::default(),
            board: Cache::default(),
            stones: Cache::default(),
            at_rest: Cache::default(),
        };
        picture.set_position(position);
        picture
    }

    fn position(&self) -> &Position {
        &self.still.position
    }

    fn show_close_up(&mut self) {
        self.is_close_up = true;
    }

    fn frame(&self) -> Frame {
        self.still.frame
    }

    fn configure(&mut self, preferences: &Preferences) {
        self.still.numbers = preferences.flag(key::MOVE_NUMBERS);
        self.explains_fouls = preferences.flag(key::EXPLAIN_FORBIDDEN);
    }

    fn set_overlay(&mut self, overlay: &Overlay<Gomoku>) {
        if std::mem::replace(&mut self.still.hides_forbidden, overlay.hides_forbidden)
            != overlay.hides_forbidden
        {
            self.set_position(&self.still.position.clone());
        }
        let still = &mut self.still;
        let close_up = self.close_up.filter(|_| !overlay.needs_whole_board);
        still.frame =
            close_up.unwrap_or(Frame { turn: overlay.turn, ..Frame::whole(still.position.size()) });
        if overlay.coached != still.threats.is_some() {
            still.threats = overlay.coached.then(|| still.position.threats());
        }
        still.covered =
            overlay.actions().filter_map(Gomoku::point_of).chain(overlay.marked_points()).collect();
    }

    fn show(&mut self, session: &Session<Gomoku>, motion: &Motion<Gomoku>, span: Span) {
        self.set_position(session.position());
        let whole = Frame::whole(session.position().size());
        self.close_up = self.is_close_up.then(|| close_up(session)).flatten();
        self.still.frame = self.close_up.unwrap_or(Frame { turn: self.still.frame.turn, ..whole });
        self.still.characters = duel::characters(session);
        self.dropping = if matches!(motion, Motion::Forward(Action::Place(_))) {
            span.scaled(0.28)
        } else {
            Span::default()
        };
    }

    fn paint(
        &mut self,
        cr: &Context,
        context: &PaintContext,
        ghost: Option<Point>,
        now: Duration,
    ) -> Drawn {
        let (still, position) = (&self.still, &self.still.position);
        let grid = self.grid(context.area);
        let board = self.board.get((context.clone(), grid.size, grid.frame), || {
            Sprite::draw(grid.bounds(), context.scale, |cr| art::board(cr, context, &grid))
        })?;
        // A number needs the whole face of its stone.
        let characters =
            if still.numbers { Characters::default() } else { still.characters.clone() };
        let stones =
            self.stones.get((context.clone(), grid.frame.lines, characters.clone()), || {
                Stones::new(context, &grid, &characters)
            })?;
        let dropping = position.stones().last().filter(|_| !self.dropping.is_over(now));
        let draw_at_rest = |cr: &Context| {
            board.paint(cr)?;
            still.paint(cr, context, &grid, stones, dropping.is_some())
        };
        let key = (context.clone(), still.clone(), dropping.is_some());
        self.at_rest
            .get(key, || Sprite::draw(grid.bounds(), context.scale, draw_at_rest))?
            .paint(cr)?;

        if let Some(&Stone { point, colour, .. }) = dropping {
            let ((x, y), landed) = (grid.locate(point), ease(self.dropping.progress(now)));
            let height = 0.22 * grid.cell * (1.0 - landed);
            stones.shadow.paint_at(cr, (x + height, y + height), landed)?;
            stones.of(colour, point).paint_scaled(
                cr,
                (x, y - height),
                between(1.22, 1.0, landed),
                between(0.5, 1.0, landed),
            )?;
        }
        if let Some(twins) = self.twins {
            opening::marks::twins(cr, context, &grid, position, twins)?;
        }
        let is_allowed = |&point: &Point| {
            !position.is_in_opening() || position.play(position.action_at(point)).is_ok()
        };
        if let Some(point) = ghost.filter(is_allowed) {
            stones.of(position.to_move(), point).paint_at(cr, grid.locate(point), 0.5)?;
        }
        match (position.ending(), &self.explained) {
            (Some(Ending::Five { line, .. }), _)
                if position
                    .stones()
                    .iter()
                    .any(|it| line.contains(&it.point) && still.has_signs_on(it)) =>
            {
                threats::enclose(
                    cr,
                    (&grid, position.board()),
                    line,
                    context.palette.brass.shaded(0.3),
                    0.1,
                )
            }
            (Some(Ending::Five { line, .. }), _) => grid.paint_winning_line(
                cr,
                context,
                line,
                self.dropping.following().scaled(2.5).progress(now),
            ),
            (Some(Ending::Forbidden(foul)), _) | (_, Some(foul)) => {
                threats::foul_lines(cr, context, (&grid, position.board()), foul)
            }
            _ => Ok(()),
        }
    }

    fn lands_at(&self) -> Duration {
        self.dropping.end()
    }

    fn moves_until(&self) -> Duration {
        if self.still.position.ending().is_some() {
            self.dropping.following().scaled(2.5)
        } else {
            self.dropping
        }
        .end()
    }

    fn objection(&mut self, point: Point) -> Option<String> {
        self.twins = self.twin_of(point).map(|twin| [point, twin]);
        if let Some([_, twin]) = self.twins {
            return Some(opening::text::symmetric(&self.still.position, point, twin));
        }
        let forbidden = self.still.position.forbidden(point).filter(|_| self.explains_fouls)?;
        let (foul, already) =
            (text::foul(forbidden.foul), self.explained.as_ref() == Some(&forbidden));
        self.explained = Some(forbidden);
        (!already).then(|| {
            tr!(
                "{point} is forbidden to Black: {foul}. If you choose it again, Black loses.",
                point,
                foul
            )
        })
    }

    fn remark(&self, point: Point) -> Option<String> {
        if let Some(twin) = self.twin_of(point) {
            return Some(opening::text::symmetric(&self.still.position, point, twin));
        }
        if let Some(question) = opening::text::keeping(&self.still.position, point) {
            return Some(question);
        }
        let forbidden = self.still.forbidden.iter().find(|forbidden| forbidden.point == point);
        let threat = || {
            self.still
                .threats
                .iter()
                .flat_map(|all| &all.points)
                .find(|threat| threat.point == point)
        };
        (forbidden.map(|forbidden| {
            tr!("{point} is forbidden to Black: {foul}.", point, foul = text::foul(forbidden.foul))
        }))
        .or_else(|| {
            threat().map(|threat| {
                tr!(
                    "{point} gives {colour} {threat}.",
                    point,
                    colour = text::colour(threat.colour),
                    threat = text::point_kind(threat.kind)
                )
            })
        })
    }
}

impl Picture for GomokuPicture {
    fn paint(&mut self, cr: &Context, context: &PaintContext, now: Duration) -> Drawn {
        DuelPicture::paint(self, cr, context, None, now)
    }
}
