//! A game's widgets, as the window sees them.

use std::rc::Rc;

use pavilion_core::play::GameId;
use relm4::gtk::{self, prelude::*};
use relm4::{Component, ComponentController, Controller, adw};

use super::{Action, Services};
use crate::widgets::PageLayout;

/// Built when its game is first shown.
pub trait AnyPage {
    /// The board with its controls.
    fn layout(&self) -> gtk::Widget;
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

/// A component that is one [`PageLayout`].
pub trait PageComponent:
    Component<Init = Rc<Services>, Root = adw::Bin, Input: From<Request>>
{
    fn layout(&self) -> &PageLayout;

    fn page(services: &Rc<Services>) -> Rc<dyn AnyPage> {
        let controller = Self::builder().launch(services.clone()).detach();
        adw::prelude::BinExt::set_child(
            controller.widget(),
            Some(&controller.model().layout().root),
        );
        Rc::new(controller)
    }
}

impl<C: PageComponent> AnyPage for Controller<C> {
    fn layout(&self) -> gtk::Widget {
        self.widget().clone().upcast()
    }

    fn panel(&self) -> gtk::Widget {
        self.model().layout().panel.clone().upcast()
    }

    fn request(&self, request: Request) {
        self.emit(request.into());
    }
}
