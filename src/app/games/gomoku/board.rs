//! The two-player board, on which a point means an offer while fifth moves are being offered.

use std::time::Duration;

use pavilion_core::gomoku::{Action, Gomoku, Position};
use pavilion_core::grid::Point;
use pavilion_core::session::{Command, Motion};

use super::opening::text;
use crate::games::duel::DuelBoard;
use crate::games::gomoku::picture::GomokuPicture;
use crate::page::text::sentences;
use crate::page::{Board, InputContext, Intent, Overlay, Places};
use crate::paint::{Drawn, PaintContext, Picture, Rect};
use crate::storage::Preferences;
use crate::widgets::Input;

type Plain = DuelBoard<GomokuPicture>;

pub struct GomokuBoard {
    plain: Plain,
    position: Position,
}

impl GomokuBoard {
    fn as_meant(&self, intent: Intent<Gomoku>) -> Intent<Gomoku> {
        match intent {
            Intent::Command(Command::Act(Action::Place(point))) => {
                Intent::Command(Command::Act(self.position.action_at(point)))
            }
            other => other,
        }
    }

    /// Adds the letter of an offer to what is said of the point that the text begins with.
    fn with_offer(&self, said: String) -> String {
        let is_about = |point: &&Point| said.starts_with(&self.plain.describe_point(**point));
        let point = self.position.offers().iter().find(is_about);
        match point.and_then(|&point| text::offer_at(&self.position, point)) {
            Some(offer) => sentences(&offer, &said),
            None => said,
        }
    }
}

/// An offer is pointed out as a stone would be.
fn as_stone(action: Action) -> Action {
    if let Action::Offer(point) = action { Action::Place(point) } else { action }
}

impl Picture for GomokuBoard {
    fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, now: Duration) -> Drawn {
        self.plain.paint(cr, context, now)
    }

    fn moving_area(&self, area: Rect, now: Duration) -> Option<Rect> {
        self.plain.moving_area(area, now)
    }
}

impl Board for GomokuBoard {
    type Game = Gomoku;
    const SETTINGS: &[&str] = Plain::SETTINGS;

    fn new(position: &Position) -> Self {
        Self { plain: Plain::new(position), position: position.clone() }
    }

    fn configure(&mut self, preferences: &Preferences) {
        self.plain.configure(preferences);
    }

    fn show_close_up(&mut self) {
        self.plain.show_close_up();
    }

    fn show(&mut self, context: &InputContext<Gomoku>, motion: &Motion<Gomoku>) {
        self.position = context.session.position().clone();
        self.plain.show(context, motion);
    }

    fn set_overlay(&mut self, overlay: &Overlay<Gomoku>) {
        if !self.position.is_in_opening() {
            return self.plain.set_overlay(overlay);
        }
        // The ghosts of a line take the colour of the player, which here need not be the stone's.
        let hint = overlay.hint.map(as_stone);
        let mistake = overlay.mistake.map(|(played, kind)| (as_stone(played), kind));
        self.plain.set_overlay(&Overlay { hint, mistake, line: Vec::new(), ..overlay.clone() });
    }

    fn read(&mut self, context: &InputContext<Gomoku>, input: Input) -> Option<Intent<Gomoku>> {
        self.plain.read(context, input).map(|intent| self.as_meant(intent))
    }

    fn choose_point(&mut self, point: Point) -> Option<Intent<Gomoku>> {
        self.plain.choose_point(point).map(|intent| self.as_meant(intent))
    }

    fn places(&self, area: Rect) -> Places {
        self.plain.places(area)
    }

    fn footprint(&self, action: Action) -> Option<(Point, Option<Point>)> {
        self.plain.footprint(as_stone(action))
    }

    fn pointed_action(&self) -> Option<Action> {
        Some(self.position.action_at(self.plain.pointed_action()?.point()?))
    }

    fn describe_point(&self, point: Point) -> String {
        self.with_offer(self.plain.describe_point(point))
    }

    fn lands_at(&self) -> Duration {
        self.plain.lands_at()
    }

    fn moves_until(&self) -> Duration {
        self.plain.moves_until()
    }

    fn prompt(&self) -> Option<String> {
        self.plain.prompt()
    }

    fn describe(&self) -> String {
        self.with_offer(self.plain.describe())
    }

    fn at_cursor(&self) -> String {
        self.with_offer(self.plain.at_cursor())
    }
}
