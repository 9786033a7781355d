//! The shared play layer: one page that runs any game, given its [`Kit`].

mod action;
mod any_page;
mod assistance;
mod audio;
mod autoplay;
mod dialogs;
mod effects;
mod game_info;
mod kit;
mod move_list;
mod review;
mod services;
mod switching;
mod view;

use std::cell::RefCell;
use std::fmt::Debug;
use std::rc::Rc;
use std::time::Duration;

use assistance::Need;
use autoplay::Autoplay;
pub use effects::game_over;
pub use kit::{
    Activity, Advice, Board, GameText, InputContext, Intent, Kit, PageSender, Rules, Slots,
};
use pavilion_core::game::Game;
use pavilion_core::play::{Command, Motion, Play, Ticket};
use relm4::gtk::prelude::*;
use relm4::{ComponentParts, ComponentSender, SimpleComponent, adw};
pub use review::{Evaluator, Finding, GraphPoint, Scale, Tool as ReviewTool};
pub use switching::progress;
use view::{BoardView, View};

use crate::storage::key;
use crate::time::{Alarm, Job};
use crate::widgets::{Input, Key, PageLayout, Tone, motion_span};
pub use action::Action;
pub use any_page::{AnyPage, PageComponent, Purpose, Request};
pub use dialogs::{Document, export, record_table, setting_row, speed_chooser, speed_slider};
pub use game_info::GameInfo;
pub use services::{Report, Services};

#[derive(Debug)]
pub enum Message<G: Evaluator, KitMessage> {
    Input(Input),
    Request(Request),
    Intent(Intent<G>),
    Kit(KitMessage),
    /// The solver's answer for a position.
    Advised(Need, G::Position, Advice<G>),
    Replied(Ticket, Advice<G>),
    /// A row of the move list was chosen.
    Row(usize),
    Review(ReviewTool),
    Assessed(review::Batch<G>),
    /// It may be time for the next automatic action.
    Due,
    /// The clock's display has changed.
    Tick,
    /// Bring back the game that the last new one displaced.
    Restore,
}

impl<G: Evaluator, KitMessage> From<Request> for Message<G, KitMessage> {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}

pub struct Page<K: Kit> {
    services: Rc<Services>,
    sender: relm4::Sender<Message<K::Game, K::Message>>,
    play: Play<K::Game>,
    displaced: Option<Play<K::Game>>,
    unsaved: bool,
    in_sight: bool,
    kit: K,
    display: Rc<RefCell<BoardView<K::Board>>>,
    view: View<K::Game>,
    /// Takes the status line's place until the player next does something.
    remark: Option<(String, Tone)>,
    advising: Option<(Need, Job)>,
    thinking: Option<Job>,
    /// Why the computer could not move.
    stalled: Option<String>,
    autoplay: Autoplay<K::Game>,
    review: Option<review::Review<K::Game>>,
    tick: Alarm,
}

impl<K: Kit> SimpleComponent for Page<K> {
    type Init = Rc<Services>;
    type Input = Message<K::Game, K::Message>;
    type Output = ();
    type Root = adw::Bin;
    type Widgets = ();

    fn init_root() -> adw::Bin {
        adw::Bin::new()
    }

    fn init(
        services: Rc<Services>,
        _: adw::Bin,
        sender: ComponentSender<Self>,
    ) -> ComponentParts<Self> {
        let sender = sender.input_sender().clone();
        let play = switching::resume(&services);
        let (view, kit, display) = View::build::<K>(&services, &sender, &play);
        let changed = sender.clone();
        let watched = &[key::SPEED, key::FIT_TO_MINUTE, key::SHOW_CLOCK];
        services.preferences().watch(watched, move || changed.emit(Message::Due));
        let mut page = Self {
            services,
            sender,
            play,
            displaced: None,
            unsaved: false,
            in_sight: false,
            kit,
            display,
            view,
            remark: None,
            advising: None,
            thinking: None,
            stalled: None,
            autoplay: Autoplay::default(),
            review: None,
            tick: Alarm::default(),
        };
        page.show(&Motion::Leap, Duration::ZERO);
        page.refresh();
        ComponentParts { model: page, widgets: () }
    }

    fn update(&mut self, message: Self::Input, _: ComponentSender<Self>) {
        match message {
            Message::Input(input) => self.read(input),
            Message::Request(Request::Perform(action)) => self.handle_action(action),
            Message::Intent(intent) => self.handle_intent(intent),
            Message::Kit(message) => {
                let context = context(&self.play, &self.view, self.move_time());
                let intent =
                    self.kit.update(message, &context, &mut self.display.borrow_mut().board);
                intent.into_iter().for_each(|intent| self.handle_intent(intent));
            }
            Message::Request(Request::InSight(in_sight)) => {
                self.in_sight = in_sight;
                self.advising.take_if(|_| !in_sight);
                self.apply(Command::SetInSight(in_sight));
            }
            Message::Request(Request::FocusBoard) => _ = self.view.layout.canvas.area.grab_focus(),
            Message::Advised(need, position, advice) => self.take_advice(need, &position, advice),
            Message::Replied(ticket, reply) => self.take_reply(ticket, reply),
            Message::Request(Request::Open(id, purpose)) => self.open(&id, purpose),
            Message::Request(Request::Deleted(id)) => self.forget(&id),
            Message::Request(Request::Take { save, news }) => Play::from_json(save.as_bytes())
                .into_iter()
                .for_each(|play| self.displace_with(play, &news)),
            Message::Row(row) => self.show_row(row),
            Message::Review(tool) => self.use_review_tool(tool),
            Message::Assessed(batch) => {
                _ = self.review.as_mut().map(|review| review.learn(&self.play, batch))
            }
            Message::Due => self.play_what_is_due(),
            Message::Tick => return self.refresh_counts(),
            Message::Restore => self.restore(),
        }
        self.schedule();
        self.continue_review();
        self.save_if_changed();
        self.refresh();
    }
}

impl<K: Kit> PageComponent for Page<K> {
    fn layout(&self) -> &PageLayout {
        &self.view.layout
    }
}

fn context<'a, G: GameText>(
    play: &'a Play<G>,
    view: &View<G>,
    move_time: Duration,
) -> InputContext<'a, G> {
    InputContext { play, area: view.layout.canvas.bounds(), span: motion_span(move_time) }
}

impl<K: Kit> Page<K> {
    fn move_time(&self) -> Duration {
        self.services.preferences().speed().move_time()
    }

    fn read(&mut self, input: Input) {
        if self.play.is_paused() && input.is_deliberate() {
            return self.handle_intent(match input {
                Input::Press(_) | Input::Key(Key::Space | Key::Enter | Key::Escape) => {
                    Intent::Command(Command::SetPaused(false))
                }
                _ => Intent::Refuse(effects::paused_text()),
            });
        }
        if matches!(input, Input::Key(Key::Enter) | Input::Repeat(Key::Enter))
            && self.is_stepped_by_enter()
        {
            return self.play_next(self.move_time());
        }
        if input == Input::Key(Key::Escape) {
            self.advising = None;
        }
        if input == Input::Key(Key::Enter) && self.stalled.is_some() {
            // Looking away and back is what asks the computer afresh.
            self.apply(Command::SetInSight(false));
            return self.apply(Command::SetInSight(self.in_sight));
        }
        if input.is_deliberate() {
            self.remark = None;
            self.stop_solving();
        }
        let context = context(&self.play, &self.view, self.move_time());
        let intent = self.display.borrow_mut().board.read(&context, input);
        intent.into_iter().for_each(|intent| self.handle_intent(intent));
    }

    fn handle_action(&mut self, action: Action) {
        self.handle_intent(Intent::Command(match action {
            Action::NewGame => {
                return self
                    .kit
                    .ask_options(&self.services.preferences().last_options::<K::Game>());
            }
            Action::Restart => return self.handle_intent(Intent::Restart),
            Action::Hint => return self.ask_advice(Need::Hint),
            Action::Undo => Command::Undo,
            Action::Redo => Command::Redo,
            Action::Pause => {
                Command::SetPaused(!self.play.is_paused() && self.play.outcome().is_none())
            }
            Action::LookBack => return self.show_row(self.row().saturating_sub(1)),
            Action::LookForward => return self.show_row(self.row() + 1),
            Action::Review => return self.toggle_review(),
            Action::Export => {
                return export(
                    &self.services,
                    K::Game::ID,
                    &self.view.layout.canvas,
                    self.kit.records(&self.play),
                );
            }
            Action::CopyMoves => return self.copy_moves(),
            _ => return,
        }));
    }

    fn copy_moves(&self) {
        let (history, played) = (self.play.history(), 0..self.play.cursor());
        let moves = played.map(|index| {
            K::Game::write_action(history.position(index), history.entries()[index].action)
        });
        self.services.window.clipboard().set_text(&moves.collect::<Vec<_>>().join(" "));
        self.services.toasts.tell(&tr::tr!("Moves copied"));
    }

    fn handle_intent(&mut self, intent: Intent<K::Game>) {
        match intent {
            Intent::Command(command) => {
                if !matches!(command, Command::SetPaused(_) | Command::MarkAssisted) {
                    self.stop_solving();
                }
                if matches!(command, Command::Act(_)) {
                    self.services.toasts.withdraw();
                }
                self.remark = None;
                self.apply(command);
            }
            Intent::Refuse(reason) => self.refuse(reason),
            Intent::Start(options) => self.start(options),
            Intent::Restart => self.start(self.play.options().clone()),
            Intent::Solve if self.is_solving() => self.stop_solving(),
            Intent::Solve => self.ask_advice(Need::Solve),
            Intent::GoToSidebar => self.services.focus_sidebar(),
        }
    }
}
