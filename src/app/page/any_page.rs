//! A game's widgets, as the window sees them.

use std::rc::Rc;

use pavilion_controller::{Joining, Purpose};
use pavilion_core::session::GameId;
use relm4::adw::prelude::*;
use relm4::{Component, ComponentController, Controller, adw, gtk};

use super::sets::SetsRequest;
use super::{Action, learn};
use crate::time::BEFORE_INPUT;
use crate::widgets::PageLayout;

/// Built when it is first shown.
pub trait AnyPage {
    /// The board with its status line.
    fn content(&self) -> gtk::Widget;
    fn panel(&self) -> gtk::Widget;
    /// Where toasts go while the panel stands beside the board.
    fn toast_place(&self) -> gtk::Box;
    fn request(&self, request: Request);
    /// See [`PageComponent`]. Unlike a request, these take effect at once.
    fn leave_player(&self) {}
    fn show_player(&self) {}
    fn is_in_network_game(&self) -> bool {
        false
    }
}

#[derive(Debug)]
pub enum Request {
    Perform(Action),
    /// The page is the one on show, in a window that can be seen.
    OnShow(bool),
    /// Some dialog is open over the window, or none is.
    BehindDialog(bool),
    /// Watch fills the screen, or no longer does.
    Present(bool),
    FocusBoard,
    /// Put a game from the history on the board.
    Open(GameId, Purpose),
    Deleted(GameId),
    Join(Box<Joining>),
    /// Start the challenge of the stop with this index.
    Challenge(usize),
    Learn(learn::LearnButton),
    /// Start the problem with this index in the set with this name.
    SolveSet(String, usize),
    Sets(SetsRequest),
    /// Take what the game's [`Handover`](super::Handover) holds for this page.
    Receive,
}

/// A component that is one [`PageLayout`].
pub trait PageComponent: Component<Root = adw::Bin, Input: From<Request>> {
    fn layout(&self) -> &PageLayout;

    /// Saves whatever is the player's, since another is about to come.
    fn leave_player(&mut self) {}
    /// Reads everything afresh, for the player who is here now.
    fn show_player(&mut self) {}
    /// Whether a friend on another computer would be left waiting.
    fn is_in_network_game(&self) -> bool {
        false
    }

    fn build(init: Self::Init) -> Rc<dyn AnyPage> {
        let controller = Self::builder().priority(BEFORE_INPUT).launch(init).detach();
        controller.widget().set_child(Some(&controller.model().layout().root));
        Rc::new(controller)
    }
}

impl<C: PageComponent> AnyPage for Controller<C> {
    fn content(&self) -> gtk::Widget {
        self.widget().clone().upcast()
    }

    fn panel(&self) -> gtk::Widget {
        self.model().layout().panel.clone().upcast()
    }

    fn toast_place(&self) -> gtk::Box {
        self.model().layout().toast_place.clone()
    }

    fn request(&self, request: Request) {
        self.emit(request.into());
    }

    fn leave_player(&self) {
        self.state().get_mut().model.leave_player();
    }

    fn show_player(&self) {
        self.state().get_mut().model.show_player();
    }

    fn is_in_network_game(&self) -> bool {
        self.model().is_in_network_game()
    }
}
