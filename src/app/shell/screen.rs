//! A game's widgets, as the window sees them.

use std::rc::Rc;

use pavilion_core::play::GameId;
use relm4::gtk::{self, prelude::*};
use relm4::{Component, ComponentController, Controller, adw};

use super::widgets::Stage;
use super::{Action, Services};

/// Built when its game is first shown.
pub trait Screen {
    /// The board with its controls.
    fn stage(&self) -> gtk::Widget;
    /// The contents of the side panel.
    fn panel(&self) -> gtk::Widget;
    fn request(&self, request: Request);
}

#[derive(Clone, Debug)]
pub enum Request {
    Perform(Action),
    InSight(bool),
    FocusBoard,
    /// Put a game from the history on the board.
    Open(GameId, Purpose),
    Deleted(GameId),
    /// Put the game with this save on the board, and tell the player this.
    Take {
        save: String,
        news: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Resume,
    Replay,
    Review,
}

/// A component that is one [`Stage`].
pub trait Staged: Component<Init = Rc<Services>, Root = adw::Bin, Input: From<Request>> {
    fn stage(&self) -> &Stage;

    fn screen(services: &Rc<Services>) -> Rc<dyn Screen> {
        let controller = Self::builder().launch(services.clone()).detach();
        adw::prelude::BinExt::set_child(
            controller.widget(),
            Some(&controller.model().stage().root),
        );
        Rc::new(controller)
    }
}

impl<C: Staged> Screen for Controller<C> {
    fn stage(&self) -> gtk::Widget {
        self.widget().clone().upcast()
    }

    fn panel(&self) -> gtk::Widget {
        self.model().stage().panel.clone().upcast()
    }

    fn request(&self, request: Request) {
        self.emit(request.into());
    }
}
