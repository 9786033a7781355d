//! The page that runs any game, given its parts.

mod action;
mod any_page;
mod assistance;
mod audio;
mod autoplay;
mod board;
mod clocks;
mod controls;
pub mod diagram;
mod dialogs;
mod effects;
mod evaluator;
mod game_info;
mod input;
pub mod learn;
mod network;
mod offers;
mod overlay;
mod playable;
mod progress;
mod question;
mod review;
mod services;
mod status;
mod study;
mod switching;
pub mod text;
mod tool;
mod view;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

pub use action::Action;
pub use any_page::{AnyPage, PageComponent, Purpose, Request};
use autoplay::{Activity, Computer, Pace};
use board::BoardView;
pub use board::{Board, InputContext, Intent};
use controls::ControlsMessage;
pub use controls::{Controls, Ending, PageSender, PageState, Slots};
pub use dialogs::{
    Contents, ContentsFor, Document, export, record_table, setting_row, speed_chooser, speed_slider,
};
pub use evaluator::{Evaluator, Explanation, Scale, better_move};
pub use game_info::{GameInfo, Kind, Standing, Status, Summary, WatchInfo};
pub use network::ask_for_code;
pub use overlay::{Candidate, Highlight, Overlay, Places};
use pavilion_core::coach::{Hint, Review};
use pavilion_core::hash::Fingerprint;
use pavilion_core::session::{Command, GameId, Link, Motion, Session, Ticket};
use pavilion_core::tree::NodeId;
pub use playable::{Advice, Export, NewGame, Playable, Scoring, Solver};
pub use question::Answer;
use relm4::gtk::prelude::*;
use relm4::{ComponentParts, ComponentSender, SimpleComponent, adw};
pub use review::{Note, Tool as ReviewTool, notes};
pub use services::{Report, Services};
pub use status::Refusal;
use status::Remark;
use study::Marking;
pub use study::Tool as StudyTool;
pub use text::{GameText, Rules};
pub use tool::{ShowMe, Tool};
use view::View;

use crate::storage::key;
use crate::time::{Alarm, Job};
use crate::widgets::{Input, PageLayout};

#[derive(Debug)]
pub enum Message<G: Playable> {
    Input(Input),
    Request(Request),
    Intent(Intent<G>),
    Controls(ControlsMessage<G>),
    Tool(Tool),
    Study(StudyTool),
    Review(ReviewTool),
    /// A row of the move list was chosen.
    Row(NodeId),
    /// The position with this number was chosen on the review's graph.
    Graph(usize),
    /// The comment field now holds this.
    Comment(String),
    /// The solver's answer for a position.
    Advised(G::Position, Result<Hint<G>, String>),
    Replied(Ticket, Advice<G>),
    /// The review has got this far with the line that ends on this node.
    Reviewed(NodeId, Review<G>),
    /// It may be time for the next automatic action.
    Due,
    /// The clock's display has changed.
    Tick,
    /// It is time to look at the clocks of a timed game.
    Heartbeat,
    Answer(Answer),
    /// Whether the computer takes the draw.
    DrawWeighed(bool),
    /// An event of the connection with this ID.
    Network(u64, pavilion_lan::net::Event),
    /// Wait again for the other computer of this game.
    Relink(GameId, Box<Link>),
    /// This game has been written to a file, as this.
    Exported(GameId, Fingerprint),
    RefusalFaded,
    SettingsChanged,
    /// Bring back the game that the last new one displaced.
    Restore,
}

impl<G: Playable> From<Request> for Message<G> {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}

pub struct Page<G: Playable> {
    services: Rc<Services>,
    sender: relm4::Sender<Message<G>>,
    session: Session<G>,
    displaced: Option<switching::Displaced<G>>,
    unsaved: bool,
    /// This game has never been played here, and so offers its first lesson.
    is_first_visit: bool,
    /// As the window last said.
    is_on_show: bool,
    controls: G::Controls,
    solver: G::Solver,
    board_view: Rc<RefCell<BoardView<G::Board>>>,
    view: View<G>,
    overlay: Overlay<G>,
    /// The status line that the controls ask for.
    guidance: Option<String>,
    remark: Option<Remark>,
    help: assistance::Help<G>,
    activity: Activity<G>,
    computer: Computer<G>,
    pace: Pace,
    marking: Marking,
    review: Option<review::Reviewing<G>>,
    exporting: Option<Job>,
    tick: Alarm,
    clock_watch: clocks::ClockWatch,
    draw_offer: Option<offers::DrawOffer>,
    network: Option<network::Network>,
}

impl<G: Playable> SimpleComponent for Page<G> {
    type Init = Rc<Services>;
    type Input = Message<G>;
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
        let (session, is_first_visit) = switching::resume(&services);
        let mut board = G::Board::new(session.position());
        board.configure(services.preferences());
        let board_view = BoardView::shared(board);
        let (view, controls) = View::build(&services, &PageSender(sender.clone()), &board_view);
        for watched in [&[key::SPEED, key::FIT_TO_MINUTE, key::SHOW_CLOCK], G::Board::SETTINGS] {
            let changed = sender.clone();
            services.preferences().watch(watched, move || changed.emit(Message::SettingsChanged));
        }
        let mut page = Self {
            solver: G::Solver::new(&services),
            services,
            sender,
            session,
            displaced: None,
            unsaved: false,
            is_first_visit,
            is_on_show: false,
            controls,
            board_view,
            view,
            overlay: Overlay::default(),
            guidance: None,
            remark: None,
            help: Default::default(),
            activity: Activity::Idle,
            computer: Computer::Idle,
            pace: Pace::default(),
            marking: Marking::default(),
            review: None,
            exporting: None,
            tick: Alarm::default(),
            clock_watch: Default::default(),
            draw_offer: None,
            network: None,
        };
        page.show(&Motion::Leap, Duration::ZERO);
        page.keep_in_touch();
        page.refresh();
        ComponentParts { model: page, widgets: () }
    }

    fn update(&mut self, message: Self::Input, _: ComponentSender<Self>) {
        let is_clock_news = self.check_clocks();
        match message {
            Message::Heartbeat if !is_clock_news => return self.watch_clocks(),
            Message::Input(input @ (Input::Hover(_) | Input::Leave)) if !is_clock_news => {
                self.read(input);
                return self.refresh_board();
            }
            Message::Tick if !is_clock_news => return self.refresh_counts(),
            Message::Tick | Message::Heartbeat => {}
            Message::Answer(answer) => self.answer(answer),
            Message::DrawWeighed(accepts) => self.take_draw_answer(accepts),
            Message::Network(id, event) => self.hear(id, event),
            Message::Relink(game, link) if game == *self.session.id() => {
                match self.session.contest().is_assisted() {
                    true => {
                        self.refuse(tr::tr!("The game has had help since, so it cannot go on."))
                    }
                    false => [Command::Play, Command::SetLink(Some(link))]
                        .into_iter()
                        .for_each(|it| self.apply(it)),
                }
            }
            Message::Exported(game, copy) if game == *self.session.id() => {
                self.apply(Command::NoteCopy(copy))
            }
            Message::Relink(..) | Message::Exported(..) => {}
            Message::Input(input) => self.read(input),
            Message::Request(request) => self.handle_request(request),
            Message::Intent(intent) => self.handle_intent(intent),
            Message::Controls(message) => {
                if let Some(intent) = self.controls.update(message, &self.session) {
                    self.handle_intent(intent);
                }
            }
            Message::Tool(tool) => self.use_tool(tool),
            Message::Study(tool) => self.use_study_tool(tool),
            Message::Review(tool) => self.use_review_tool(tool),
            Message::Row(node) => self.choose_row(node),
            Message::Graph(index) => self.visit(self.session.contest().line().node(index)),
            Message::Comment(text) => self.annotate(|notes| notes.comment = text),
            Message::Advised(position, advice) => self.take_advice(&position, advice),
            Message::Replied(ticket, reply) => self.take_reply(ticket, reply),
            Message::Reviewed(end, review) => self.take_review(end, review),
            Message::Due => self.play_what_is_due(),
            Message::RefusalFaded => {
                _ = self.remark.take_if(|remark| matches!(remark, Remark::Refusal(_)))
            }
            Message::SettingsChanged => {
                self.board_view.borrow_mut().board.configure(self.services.preferences());
            }
            Message::Restore => self.restore(),
        }
        self.schedule();
        self.continue_review();
        self.solver.release(&self.session);
        self.save_if_changed();
        self.keep_in_touch();
        self.watch_clocks();
        self.refresh();
    }
}

impl<G: Playable> PageComponent for Page<G> {
    fn layout(&self) -> &PageLayout {
        &self.view.layout
    }
}

impl<G: Playable> Page<G> {
    fn move_time(&self) -> Duration {
        self.services.preferences().speed().move_time()
    }

    fn handle_request(&mut self, request: Request) {
        match request {
            Request::Perform(action) => self.handle_action(action),
            Request::InSight(in_sight) => {
                if !in_sight {
                    self.remark = None;
                    self.stop_advising();
                }
                self.is_on_show = in_sight;
                self.apply(Command::SetInSight(in_sight));
            }
            Request::BehindDialog(is_behind) => self.stop_clocks_behind_dialog(is_behind),
            Request::FocusBoard => _ = self.view.layout.canvas.area.grab_focus(),
            Request::Open(id, purpose) => self.open(&id, purpose),
            Request::Challenge => {
                if let Some((_, options)) = G::challenge(&self.services.storage.scores) {
                    self.start_unless_begun(options);
                }
            }
            Request::Learn(_) | Request::Present(_) | Request::Find(_) => {}
            Request::Join(joining) => self.join(*joining),
            Request::Deleted(id) => self.forget(&id),
            Request::Take { session, news } => match session.downcast::<Session<G>>() {
                Ok(session) => self.displace_with(*session, &news),
                Err(_) => self.services.toasts.notify(&tr::tr!("The game could not be opened.")),
            },
        }
    }
}
