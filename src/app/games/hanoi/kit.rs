//! Play's own controls, and its solver.

use std::rc::Rc;

use pavilion_core::hanoi::{Hanoi, Options, Position};
use pavilion_core::play::Play;
use relm4::gtk::{self, prelude::*};
use tr::tr;

use super::bar::{Bar, Choice, Mode, Resize, View};
use super::board::HanoiBoard;
use super::{options, watch};
use crate::page::Services;
use crate::page::{Activity, Advice, InputContext, Intent, Kit, PageSender, Slots};
use crate::time::{Job, Task};
use crate::widgets::{Control, Count, KeyHelp, Spec, pressed_toggle};

#[derive(Clone, Copy, Debug)]
pub struct Finish;

impl Control for Finish {
    fn spec(self) -> Spec {
        Spec { label: tr!("Finish for Me"), icon: "", keys: &["<Ctrl>f"] }
    }
}

#[derive(Debug, derive_more::From)]
pub enum Message {
    Resize(Resize),
    Finish(Finish),
    ViewChanged,
    ParFound,
}

pub struct HanoiKit {
    services: Rc<Services>,
    sender: PageSender<Self>,
    bar: Bar,
    finish: gtk::ToggleButton,
    /// The search for the par of this start position.
    par_search: Option<(Position, Job)>,
}

pub fn resized(play: &Play<Hanoi>, resize: Resize) -> Intent<Hanoi> {
    resize.apply(*play.options(), Mode::Play).map_or_else(Intent::Refuse, Intent::Start)
}

/// `None` for the moment in which a four-peg scramble is still being searched.
pub fn best_possible(play: &Play<Hanoi>) -> Option<u128> {
    Some(play.history().position(0).known_solution()?.length())
}

impl HanoiKit {
    fn seek_par(&mut self, play: &Play<Hanoi>) {
        let start = *play.history().position(0);
        self.par_search.take_if(|(searched, _)| *searched != start);
        if self.par_search.is_none() && best_possible(play).is_none() {
            let sender = self.sender.clone();
            let search: Task<_> = Box::new(move |stop| start.solve(stop));
            let job = Job::start(search, move |_| sender.send(Message::ParFound));
            self.par_search = Some((start, job));
        }
    }
}

impl Kit for HanoiKit {
    type Game = Hanoi;
    type Board = HanoiBoard;
    type Message = Message;

    fn new(slots: &Slots<Self>, play: &Play<Hanoi>) -> (Self, HanoiBoard) {
        let (preferences, sender) = (slots.services.preferences(), slots.sender.clone());
        let bar = Bar::new(slots.bar, preferences, sender.press());
        let finish = pressed_toggle(Finish, sender.press());
        slots.tools.append(&finish);
        slots.bind_keys(&[Finish]);
        let watcher = sender.clone();
        preferences.watch(View::KEY, move || watcher.send(Message::ViewChanged));
        let board = HanoiBoard::new(play.position(), View::stored(preferences));
        (Self { services: slots.services.clone(), sender, bar, finish, par_search: None }, board)
    }

    fn board_keys() -> Vec<KeyHelp> {
        vec![
            KeyHelp::new("a b c", tr!("Type two pegs")),
            KeyHelp::new("Left Right", tr!("Choose a peg")),
            KeyHelp::new("space", tr!("Lift or drop")),
            KeyHelp::new("plus minus", tr!("More or fewer disks")),
        ]
    }

    fn keys() -> Vec<KeyHelp> {
        let mut keys = Self::board_keys();
        keys.extend([KeyHelp::new("Escape", tr!("Put the disk back")), KeyHelp::of(Finish)]);
        keys.extend([Mode::Play, Mode::Watch].map(KeyHelp::of));
        keys.extend([View::Picture, View::Both, View::Inside].map(KeyHelp::of));
        keys.extend(watch::Tool::ALL.map(KeyHelp::of));
        keys
    }

    fn update(
        &mut self,
        message: Message,
        context: &InputContext<Hanoi>,
        board: &mut HanoiBoard,
    ) -> Option<Intent<Hanoi>> {
        match message {
            Message::Resize(resize) => Some(resized(context.play, resize)),
            Message::Finish(Finish) => Some(Intent::Solve),
            Message::ViewChanged => {
                board.tower_view.view = View::stored(self.services.preferences());
                None
            }
            Message::ParFound => None,
        }
    }

    fn refresh(&mut self, play: &Play<Hanoi>, _: &mut HanoiBoard, activity: Activity) {
        self.seek_par(play);
        self.bar.show(*play.options(), Mode::Play);
        self.finish.set_active(activity.solving);
    }

    fn counts(&self, play: &Play<Hanoi>) -> Vec<Count> {
        let best = best_possible(play).map_or_else(|| "…".into(), |best| best.to_string());
        vec![Count::new(tr!("Steps"), play.steps()), Count::new(tr!("Best possible"), best)]
    }

    fn ask_options(&self, current: &Options) {
        let sender = self.sender.clone();
        let start = move |options| sender.intend(Intent::Start(options));
        options::ask(&self.services.window, *current, Mode::Play, start);
    }

    fn advise(&self, play: &Play<Hanoi>) -> Task<Advice<Hanoi>> {
        let position = *play.position();
        Box::new(move |stop| match position.solve(stop) {
            Ok(solution) => Ok(solution.moves().map(|(_, step)| step).collect()),
            Err(_) => Err(tr!("The search was stopped.")),
        })
    }
}
