//! A game's own widgets on the page.

use std::fmt::Debug;
use std::rc::Rc;

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::session::Session;
use relm4::gtk;
use relm4::gtk::prelude::*;

use super::{Handover, Intent, Overlay, PageSender, Playable, Services, ShowMe};
use crate::widgets::{Control, Count, KeyHelp, PageLayout, ToolMenu, bind_keys, pressed_toggle};

pub type ControlsMessage<G> = <<G as Playable>::Controls as Controls<G>>::Message;

/// A game that needs none of its own has `()`.
pub trait Controls<G: Playable>: 'static {
    type Message: Debug + 'static;

    fn new(slots: &Slots<G>) -> Self;
    fn update(&mut self, message: Self::Message, session: &Session<G>) -> Option<Intent<G>>;
    /// The keys to list beside the board.
    fn board_keys() -> Vec<KeyHelp> {
        Vec::new()
    }
    /// Every key of this game, for the shortcuts window.
    fn keys() -> Vec<KeyHelp> {
        Self::board_keys()
    }
    /// Brings the widgets up to date and adds to the overlay. It may give a status line.
    fn refresh(&mut self, _state: &PageState<G>, _overlay: &mut Overlay<G>) -> Option<String> {
        None
    }
    fn counts(&self, _session: &Session<G>) -> Vec<Count> {
        Vec::new()
    }
    /// What the card says once the contest has ended.
    fn ending(&self, _session: &Session<G>) -> Ending<G> {
        Ending { score: Vec::new(), next: None }
    }
    /// Writes the session's book to its file.
    fn save_book(&self, _session: &Session<G>) {}

    /// The draft of a set-up after `point` has been chosen.
    fn edit(&self, _session: &Session<G>, _point: Point) -> Option<G::Options> {
        None
    }
}

impl<G: Playable> Controls<G> for () {
    type Message = ();

    fn new(_: &Slots<G>) {}

    fn update(&mut self, (): (), _: &Session<G>) -> Option<Intent<G>> {
        None
    }
}

/// What the page is doing.
pub struct PageState<'a, G: Game> {
    pub session: &'a Session<G>,
    pub coached: bool,
    pub solving: bool,
    /// The computer is choosing its move.
    pub thinking: bool,
    /// A review is open, and has the board and the top of the panel.
    pub reviewing: bool,
    /// The player has asked for more than the few controls that a game needs.
    pub has_tools: bool,
}

pub struct Ending<G: Game> {
    /// The score against par, or each player's tally.
    pub score: Vec<String>,
    /// The natural next step, with the words for its button.
    pub next: Option<(String, Intent<G>)>,
}

/// Where a game's widgets go.
pub struct Slots<'a, G: Playable> {
    pub services: &'a Rc<Services>,
    pub handover: &'a Rc<Handover<G>>,
    pub sender: PageSender<G>,
    pub layout: &'a PageLayout,
    /// The page shows books, and no games.
    pub is_for_books: bool,
    /// Above all else in Study.
    pub study_top: &'a gtk::Box,
    /// The top of the panel in Play.
    pub play: &'a gtk::Box,
    /// Beside Restart and Pause, while the tools are on show.
    pub actions: &'a gtk::Box,
    /// The top of the panel in Study.
    pub study: &'a gtk::Box,
    /// Beside Review and Play from Here.
    pub study_actions: &'a gtk::Box,
    /// The whole panel in a set-up.
    pub set_up: &'a gtk::Box,
    /// On show exactly during a set-up, even while the panel is folded away.
    pub(super) set_up_toolbar: &'a gtk::Box,
    /// In the panel, above the moves.
    pub coach: &'a gtk::Box,
    pub play_menu: &'a ToolMenu,
    pub study_menu: &'a ToolMenu,
}

impl<G: Playable> Slots<'_, G> {
    /// Makes the controls' keys work in every mode.
    pub fn bind_keys<C: Control + Into<ControlsMessage<G>>>(&self, controls: &[C]) {
        bind_keys(&self.layout.root, controls, self.sender.press());
    }

    /// Makes the controls' keys work during a set-up.
    pub fn bind_set_up_keys<C: Control + Into<ControlsMessage<G>>>(&self, controls: &[C]) {
        bind_keys(self.set_up_toolbar, controls, self.sender.press());
    }

    /// Adds Show Me, in the same places in each puzzle.
    pub fn add_show_me(&self) -> gtk::ToggleButton
    where
        ShowMe: Into<ControlsMessage<G>>,
    {
        let toggle = pressed_toggle(ShowMe, self.sender.press());
        self.actions.append(&toggle);
        self.play_menu.add(ShowMe, self.sender.press());
        self.study_menu.add(ShowMe, self.sender.press());
        self.bind_keys(&[ShowMe]);
        toggle
    }
}
