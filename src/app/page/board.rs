//! A game's board, and what every board has drawn over it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use pavilion_controller::{Intent, Places};
use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::session::{Motion, Session};
use pavilion_sound::Effect as Sound;
use tr::tr;

use super::audio::Audio;
use super::overlay::{Annotations, Overlay};
use super::text::Words;
use crate::paint::motion::{Span, shake};
use crate::paint::{Cache, Drawn, PaintContext, Picture, Rect, Sprite, celebration, isolated};
use crate::storage::Preferences;
use crate::widgets::{Canvas, Input, motion_span};

const SHAKE: Duration = Duration::from_millis(360);

/// Where and when some input or change takes place.
pub struct InputContext<'a, G: Game> {
    pub session: &'a Session<G>,
    pub area: Rect,
    /// The time that a move takes at the chosen speed.
    pub move_time: Duration,
    /// The same for its animation, which reduced motion leaves out.
    pub span: Span,
}

/// A board's geometry, selection and picture. It changes the game only through intents.
pub trait Board: Picture + 'static {
    type Game: Game;
    /// The sound of a piece landing.
    const SOUND: Sound = Sound::Stone;
    const IS_SQUARE: bool = true;
    /// The settings that [`Board::configure`] reads.
    const SETTINGS: &[&str] = &[];

    fn new(position: &<Self::Game as Game>::Position) -> Self;
    fn configure(&mut self, _preferences: &Preferences) {}
    /// From now on it shows only as much board as a position needs.
    fn show_close_up(&mut self) {}
    /// Shows the session's position, finishing any animation.
    fn show(&mut self, context: &InputContext<Self::Game>, motion: &Motion<Self::Game>);
    /// Takes the parts of the overlay that it draws in its own way.
    fn set_overlay(&mut self, _overlay: &Overlay<Self::Game>) {}
    /// Pointer and keys alike. [`Intent::Choose`] comes back to [`Board::choose_point`] once it is sure.
    fn read(
        &mut self,
        context: &InputContext<Self::Game>,
        input: Input,
    ) -> Option<Intent<Self::Game>>;
    /// What choosing a point means, where one point can be a whole action.
    fn choose_point(&mut self, _point: Point) -> Option<Intent<Self::Game>> {
        None
    }
    /// The action that was last asked for did not take place.
    fn retract(&mut self, _context: &InputContext<Self::Game>) {}
    /// Every point that can be marked, when the board is drawn in `area`.
    fn places(&self, area: Rect) -> Places;
    /// Where an action would go in the position on show, and where to if it moves a piece.
    fn footprint(&self, action: <Self::Game as Game>::Action) -> Option<(Point, Option<Point>)> {
        Some((Self::Game::point_of(action)?, None))
    }
    /// The action that a click would make now, if that is one.
    fn pointed_action(&self) -> Option<<Self::Game as Game>::Action> {
        None
    }
    /// A point and what is on it, for a screen reader.
    fn describe_point(&self, point: Point) -> String;
    /// When the piece last moved arrives.
    fn lands_at(&self) -> Duration {
        Duration::ZERO
    }
    /// When the whole picture comes to rest.
    fn moves_until(&self) -> Duration {
        self.lands_at()
    }
    /// What to do next, in the middle of a move.
    fn prompt(&self) -> Option<String> {
        None
    }
    /// The cursor's place and what is there, for a screen reader.
    fn describe(&self) -> String {
        String::new()
    }
    /// The part of the description that is spoken whenever it changes.
    fn at_cursor(&self) -> String {
        self.describe()
    }
}

/// The board with its annotations, and the animations that all games share.
pub struct BoardView<B> {
    pub board: B,
    shake: Span,
    celebration: Span,
    annotations: Annotations,
    annotated: Cache<(PaintContext, Places, Annotations)>,
}

impl<B: Board> BoardView<B> {
    /// For a page and its canvas.
    pub fn shared(board: B) -> Rc<RefCell<Self>> {
        Rc::new(RefCell::new(Self {
            board,
            shake: Span::default(),
            celebration: Span::default(),
            annotations: Annotations::default(),
            annotated: Cache::default(),
        }))
    }

    pub fn canvas(view: &Rc<RefCell<Self>>, report: impl Fn(Input) + 'static) -> Canvas
    where
        B::Game: Words,
    {
        let (painted, tracked) = (view.clone(), view.clone());
        let name = tr!("{game} board", game = B::Game::title());
        let canvas = Canvas::of_board(&name, move |cr, context, now| {
            painted.borrow_mut().paint(cr, context, now)
        });
        canvas.track(move |area, now| tracked.borrow().moving_area(area, now));
        canvas.listen(report);
        canvas
    }

    pub fn show(
        &mut self,
        context: &InputContext<B::Game>,
        motion: &Motion<B::Game>,
        audio: &Rc<Audio>,
    ) {
        self.celebration = Span::default();
        self.board.show(context, motion);
        if !matches!(motion, Motion::Leap) && !context.move_time.is_zero() {
            audio.play_at(B::SOUND, self.board.lands_at());
        }
    }

    pub fn refuse(&mut self, context: &InputContext<B::Game>, audio: &Rc<Audio>) {
        audio.play(Sound::Refusal);
        self.shake = motion_span(SHAKE);
        self.board.retract(context);
    }

    /// Once the last move has landed.
    pub fn celebrate(&mut self, audio: &Rc<Audio>) {
        let span = motion_span(celebration::LENGTH);
        self.celebration = Span { start: span.start.max(self.board.lands_at()), ..span };
        audio.play_at(Sound::Win, self.celebration.start);
    }

    pub fn set_overlay(&mut self, overlay: &Overlay<B::Game>) {
        let overlay = overlay.arranged(self.board.pointed_action());
        self.board.set_overlay(&overlay);
        self.annotations = Annotations::of(&overlay, |action| self.board.footprint(action));
    }

    pub fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, now: Duration) -> Drawn {
        isolated(cr, || {
            cr.translate(shake(self.shake.progress(now)), 0.0);
            self.board.paint(cr, context, now)?;
            if self.annotations == Annotations::default() {
                return Ok(());
            }
            let places = self.board.places(context.area);
            let key = (context.clone(), places.clone(), self.annotations.clone());
            let draw = |cr: &cairo::Context| self.annotations.paint(cr, context, &places);
            let bounds = self.annotations.bounds(&places);
            self.annotated.get(key, || Sprite::draw(bounds, context.scale, draw))?.paint(cr)
        })?;
        celebration::paint(cr, context.area, self.celebration.progress(now))
    }

    pub fn moving_area(&self, area: Rect, now: Duration) -> Option<Rect> {
        let is_calm = self.shake.is_over(now) && self.celebration.is_over(now);
        self.board.moving_area(area, now).filter(|_| is_calm)
    }

    pub fn moves_until(&self) -> Duration {
        self.board.moves_until().max(self.shake.end()).max(self.celebration.end())
    }
}
