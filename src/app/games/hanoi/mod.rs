//! The Tower of Hanoi: a page to play it on, and one to watch it solve itself.

mod art;
mod bar;
mod board;
mod evaluator;
mod flight;
mod geometry;
mod inside;
mod kit;
mod options;
mod picture;
mod text;
mod watch;
mod ways;

use std::cell::{Cell, LazyCell};
use std::rc::Rc;

use bar::{Choice, Mode};
use kit::HanoiKit;
use relm4::gtk;
use watch::Watch;

use crate::page::Action;
use crate::page::AnyPage;
use crate::page::GameInfo;
use crate::page::Page;
use crate::page::PageComponent;
use crate::page::Request;
use crate::page::Services;
use crate::storage::{Preferences, key};
use crate::widgets::PageStack;

pub const INFO: GameInfo = GameInfo { build, ..GameInfo::of::<HanoiKit>() };

type Lazy = LazyCell<Rc<dyn AnyPage>, Box<dyn FnOnce() -> Rc<dyn AnyPage>>>;

/// Shows whichever of the two pages the mode setting names.
struct Modes {
    preferences: Preferences,
    play: Lazy,
    watch: Lazy,
    mode: Cell<Mode>,
    in_sight: Cell<bool>,
    layouts: PageStack,
    panels: PageStack,
}

fn build(services: &Rc<Services>) -> Rc<dyn AnyPage> {
    let lazy = |build: fn(&Rc<Services>) -> Rc<dyn AnyPage>| -> Lazy {
        let services = services.clone();
        LazyCell::new(Box::new(move || build(&services)))
    };
    let modes = Rc::new(Modes {
        preferences: services.preferences().clone(),
        play: lazy(Page::<HanoiKit>::page),
        watch: lazy(Watch::page),
        mode: Cell::new(Mode::stored(services.preferences())),
        in_sight: Cell::new(false),
        layouts: PageStack::new(),
        panels: PageStack::new(),
    });
    modes.follow_setting();
    let following = modes.clone();
    services.preferences().watch(&[key::HANOI_MODE], move || following.follow_setting());
    modes
}

impl Modes {
    fn current(&self) -> &dyn AnyPage {
        match self.mode.get() {
            Mode::Play => self.play.as_ref(),
            Mode::Watch => self.watch.as_ref(),
        }
    }

    fn follow_setting(&self) {
        self.current().request(Request::InSight(false));
        self.mode.set(Mode::stored(&self.preferences));
        self.layouts.show(&self.current().layout());
        self.panels.show(&self.current().panel());
        if self.in_sight.get() {
            self.current().request(Request::InSight(true));
            self.current().request(Request::FocusBoard);
        }
    }
}

impl AnyPage for Modes {
    fn layout(&self) -> gtk::Widget {
        self.layouts.root.clone().into()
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
