//! A game's board, and what every board has drawn over it.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::session::{Command, Motion, Session};
use pavilion_sound::Effect as Sound;

use super::overlay::{Annotations, Overlay, Places};
use super::text::game_over;
use crate::paint::motion::{Span, shake};
use crate::paint::{Cache, Drawn, PaintContext, Picture, Rect, Sprite, celebration, isolated};
use crate::storage::Preferences;
use crate::widgets::Input;

/// What the player meant by some input.
#[derive(Debug)]
pub enum Intent<G: Game> {
    Command(Command<G>),
    /// Choose this point, as a click on it would.
    Choose(Point),
    /// Add these actions to the tree, and show the first.
    AddLine(Vec<G::Action>),
    /// It cannot be done, for this reason.
    Refuse(String),
    /// Put this in the status line.
    Tell(String),
    Start(G::Options),
    Restart,
    /// Play on from the position on show, between the players of these options.
    PlayOn(G::Options),
    /// Play the rest automatically, or stop doing so.
    Solve,
    /// Review the game, and show the move that lost it.
    FindLoss,
    GoToSidebar,
}

impl<G: Game> Intent<G> {
    pub fn game_over() -> Self {
        Self::Refuse(game_over())
    }
}

/// Where and when some input or change takes place.
pub struct InputContext<'a, G: Game> {
    pub session: &'a Session<G>,
    pub area: Rect,
    /// The time that a move starting now may take.
    pub span: Span,
}

/// A board's geometry, selection and picture. It changes the game only through intents.
pub trait Board: Picture + 'static {
    type Game: Game;
    /// The sound of a piece landing.
    const SOUND: Sound;
    const IS_SQUARE: bool = true;
    /// The settings that [`Board::configure`] reads.
    const SETTINGS: &[&str] = &[];

    fn new(position: &<Self::Game as Game>::Position) -> Self;
    fn configure(&mut self, _preferences: &Preferences) {}
    /// Shows the session's position, finishing any animation.
    fn show(&mut self, context: &InputContext<Self::Game>, motion: &Motion<Self::Game>);
    /// Takes the parts of the overlay that it draws in its own way.
    fn set_overlay(&mut self, overlay: &Overlay<Self::Game>);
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
    fn footprint(&self, action: <Self::Game as Game>::Action) -> Option<(Point, Option<Point>)>;
    /// The action that a click would make now, if that is one.
    fn pointed_action(&self) -> Option<<Self::Game as Game>::Action> {
        None
    }
    /// A point and what is on it, for a screen reader.
    fn describe_point(&self, point: Point) -> String;
    /// When the piece last moved arrives.
    fn lands_at(&self) -> Duration;
    /// When the whole picture comes to rest.
    fn moves_until(&self) -> Duration {
        self.lands_at()
    }
    /// What to do next, in the middle of a move.
    fn prompt(&self) -> Option<String> {
        None
    }
    /// The cursor's place and what is there, for a screen reader.
    fn describe(&self) -> String;
    /// The part of the description that is spoken whenever it changes.
    fn at_cursor(&self) -> String {
        self.describe()
    }
}

/// The board with its annotations, and the animations that all games share.
pub struct BoardView<B> {
    pub board: B,
    pub shake: Span,
    pub celebration: Span,
    annotations: Annotations,
    annotated: Cache<(PaintContext, Places, Annotations)>,
}

impl<B: Board> BoardView<B> {
    pub fn new(board: B) -> Self {
        Self {
            board,
            shake: Span::default(),
            celebration: Span::default(),
            annotations: Annotations::default(),
            annotated: Cache::default(),
        }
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
