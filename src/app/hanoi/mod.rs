//! The Tower of Hanoi: a page to play it on, and one to watch it solve itself.

mod art;
mod bar;
mod board;
mod flight;
mod geometry;
mod inside;
mod judge;
mod kit;
mod options;
mod picture;
mod watch;
mod ways;
mod words;

use std::cell::{Cell, LazyCell};
use std::rc::Rc;

use bar::{Choice, Mode};
use kit::HanoiKit;
use relm4::gtk;
use watch::Watch;

use crate::shell::page::Page;
use crate::shell::widgets::Deck;
use crate::shell::{Action, Listing, Request, Screen, Services, Staged};
use crate::storage::{Preferences, key};

pub const LISTING: Listing = Listing { build, ..Listing::of::<HanoiKit>() };

type Lazy = LazyCell<Rc<dyn Screen>, Box<dyn FnOnce() -> Rc<dyn Screen>>>;

/// Shows whichever of the two pages the mode setting names.
struct Modes {
    preferences: Preferences,
    play: Lazy,
    watch: Lazy,
    mode: Cell<Mode>,
    in_sight: Cell<bool>,
    stages: Deck,
    panels: Deck,
}

fn build(services: &Rc<Services>) -> Rc<dyn Screen> {
    let lazy = |build: fn(&Rc<Services>) -> Rc<dyn Screen>| -> Lazy {
        let services = services.clone();
        LazyCell::new(Box::new(move || build(&services)))
    };
    let modes = Rc::new(Modes {
        preferences: services.preferences().clone(),
        play: lazy(Page::<HanoiKit>::screen),
        watch: lazy(Watch::screen),
        mode: Cell::new(Mode::stored(services.preferences())),
        in_sight: Cell::new(false),
        stages: Deck::new(),
        panels: Deck::new(),
    });
    modes.follow_setting();
    let following = modes.clone();
    services.preferences().watch(&[key::HANOI_MODE], move || following.follow_setting());
    modes
}

impl Modes {
    fn current(&self) -> &dyn Screen {
        match self.mode.get() {
            Mode::Play => self.play.as_ref(),
            Mode::Watch => self.watch.as_ref(),
        }
    }

    fn follow_setting(&self) {
        self.current().request(Request::InSight(false));
        self.mode.set(Mode::stored(&self.preferences));
        self.stages.show(&self.current().stage());
        self.panels.show(&self.current().panel());
        if self.in_sight.get() {
            self.current().request(Request::InSight(true));
            self.current().request(Request::FocusBoard);
        }
    }
}

impl Screen for Modes {
    fn stage(&self) -> gtk::Widget {
        self.stages.root.clone().into()
    }

    fn panel(&self) -> gtk::Widget {
        self.panels.root.clone().into()
    }

    fn request(&self, request: Request) {
        match request {
            Request::InSight(in_sight) => self.in_sight.set(in_sight),
            // Saved games belong to Play.
            Request::Open(..) | Request::Deleted(_) | Request::Perform(Action::Review) => {
                Mode::Play.store(&self.preferences);
                return self.play.request(request);
            }
            _ => {}
        }
        self.current().request(request);
    }
}
