//! The page with a board, for Play, Study, Learn, a book and a quiz. It passes events to its controller, carries
//! out the effects, and shows the view.

mod effects;
mod jobs;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use jobs::Jobs;
use pavilion_controller::{
    Context, Controller, Effect, LearnAction, Redraw, ReviewAction, StudyAction,
};
use pavilion_core::session::{Command, Session};
use pavilion_sets::{Problem, Style};
use relm4::gtk::prelude::*;
use relm4::{ComponentParts, ComponentSender, SimpleComponent, adw};
use tr::tr;

use super::board::BoardView;
use super::game_panel::GamePanel;
use super::learn::{self, Demand, LearnPanel};
use super::quiz::QuizPanel;
use super::sets::{adding, presenter};
use super::{
    Action, Board, Event, Handover, Intent, Message, PageComponent, PageSender, Playable, Report,
    Request, Services, Status, diagram, export,
};
use crate::storage::{key, new_id};
use crate::time::now;
use crate::widgets::{Canvas, PageLayout};

pub struct BoardPage<G: Playable> {
    services: Rc<Services>,
    handover: Rc<Handover<G>>,
    sender: PageSender<G>,
    controller: Controller<G, Demand<G>>,
    board_view: Rc<RefCell<BoardView<G::Board>>>,
    panel: Panel<G>,
    jobs: Jobs<G>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PanelKind {
    /// Only one page of a game may have this, since it writes the saves.
    Game,
    Book,
    Learn,
    Quiz,
}

/// The widgets around the board.
enum Panel<G: Playable> {
    Game(Box<GamePanel<G>>),
    Learn(Box<LearnPanel<G>>),
    Quiz(Box<QuizPanel>),
}

impl<G: Playable> SimpleComponent for BoardPage<G> {
    type Init = (Rc<Handover<G>>, PanelKind);
    type Input = Message<G>;
    type Output = ();
    type Root = adw::Bin;
    type Widgets = ();

    fn init_root() -> adw::Bin {
        adw::Bin::new()
    }

    fn init(
        (handover, kind): Self::Init,
        _: adw::Bin,
        sender: ComponentSender<Self>,
    ) -> ComponentParts<Self> {
        let (services, sender) =
            (handover.services.clone(), PageSender(sender.input_sender().clone()));
        let (controller, is_first_visit) = controller(&services, kind);
        let board_view = BoardView::shared(G::Board::new(controller.view().session.position()));
        if kind == PanelKind::Learn {
            board_view.borrow_mut().board.show_close_up();
        }
        let reporter = sender.0.clone();
        let canvas = BoardView::canvas(&board_view, move |it| reporter.emit(Message::Input(it)));
        let layout = PageLayout::new(canvas);
        if G::Board::IS_SQUARE {
            layout.square_canvas();
        }
        let panel = match kind {
            PanelKind::Learn => Panel::Learn(LearnPanel::new(layout, &handover, &sender).into()),
            PanelKind::Quiz => Panel::Quiz(QuizPanel::new(layout, &services, &sender).into()),
            PanelKind::Game | PanelKind::Book => {
                let mut panel = GamePanel::new(layout, &handover, &sender, kind == PanelKind::Book);
                panel.welcome_player(is_first_visit);
                Panel::Game(panel.into())
            }
        };
        for watched in
            [&[key::SPEED, key::FIT_TO_MINUTE, key::SHOW_CLOCK, key::TOOLS], G::Board::SETTINGS]
        {
            let changed = sender.0.clone();
            services.preferences().watch(watched, move || changed.emit(Message::SettingsChanged));
        }
        let jobs = Jobs::new(&services, &sender);
        let mut page = Self { services, handover, sender, controller, board_view, panel, jobs };
        page.handle(Message::SettingsChanged);
        ComponentParts { model: page, widgets: () }
    }

    fn update(&mut self, message: Message<G>, _: ComponentSender<Self>) {
        self.handle(message);
    }
}

impl<G: Playable> PageComponent for BoardPage<G> {
    fn layout(&self) -> &PageLayout {
        match &self.panel {
            Panel::Game(panel) => &panel.layout,
            Panel::Learn(panel) => panel.layout(),
            Panel::Quiz(panel) => &panel.layout,
        }
    }

    fn leave_player(&mut self) {
        self.handle(Request::OnShow(false).into());
    }

    fn show_player(&mut self) {
        let (controller, is_first_visit) = controller(&self.services, self.kind());
        if let Panel::Game(panel) = &mut self.panel {
            panel.welcome_player(is_first_visit);
        }
        self.controller = controller;
        self.handle(Message::SettingsChanged);
        // What the last player's game reported as it was saved has yet to reach the window.
        if self.kind() == PanelKind::Game {
            self.report_progress();
        }
    }

    fn is_in_network_game(&self) -> bool {
        let session = self.controller.view().session;
        session.link().is_some() && session.contest().outcome().is_none()
    }
}

/// Where the player left off, and whether they have never had this game.
fn controller<G: Playable>(
    services: &Services,
    kind: PanelKind,
) -> (Controller<G, Demand<G>>, bool) {
    let (seed, context) = (rand::random(), Context { now: now(), ..Context::default() });
    if kind == PanelKind::Learn {
        let queue = learn::places::first_queue::<G>(&services.storage.profile);
        let controller = Controller::of_exercises(queue, seed, context);
        return (controller.expect("the tests play every lesson"), false);
    } else if kind != PanelKind::Game {
        // It only holds the place until the page receives something.
        let empty = Session::opened(new_id(), Default::default(), Default::default(), &[]);
        return (
            Controller::of_book(empty.expect("the default options are a game"), seed, context),
            false,
        );
    }
    let saved = services.storage.saves.resume();
    let is_first_visit = saved.is_none();
    let session = saved.unwrap_or_else(|| first_game(services));
    (Controller::of_game(session, seed, context), is_first_visit)
}

fn first_game<G: Playable>(services: &Services) -> Session<G> {
    let preferences = services.preferences();
    let is_new = !preferences.has_tools()
        && !preferences.has_options::<G>()
        && !services.storage.saves.has_others(G::ID, None);
    let options = if is_new { G::first_options() } else { preferences.last_options::<G>() };
    let options = pavilion_controller::local_options::<G>(options);
    Session::new(new_id(), options).expect("the last options were checked")
}

impl<G: Playable> BoardPage<G> {
    fn kind(&self) -> PanelKind {
        match &self.panel {
            Panel::Game(panel) if panel.is_for_books => PanelKind::Book,
            Panel::Game(_) => PanelKind::Game,
            Panel::Learn(_) => PanelKind::Learn,
            Panel::Quiz(_) => PanelKind::Quiz,
        }
    }

    /// Takes what the handover holds for this page.
    fn receive(&mut self) -> Option<Event<G>> {
        let (seed, context, kind) = (rand::random(), self.context(), self.kind());
        let received = match kind {
            PanelKind::Book => {
                self.handover.take_book()?.map(|it| Controller::of_book(*it, seed, context))
            }
            PanelKind::Quiz => Controller::of_quiz(self.handover.take_quiz()?, seed, context),
            PanelKind::Game | PanelKind::Learn => {
                let (session, news) = self.handover.take_game()?;
                return Some(Event::<G>::OpenUnsaved(session, news));
            }
        };
        let is_on_show = self.controller.view().session.is_in_sight();
        self.controller = received.unwrap_or_else(|| controller(&self.services, kind).0);
        self.sender.focus_board();
        Some(Event::<G>::OnShow(is_on_show))
    }

    fn report_progress(&self) {
        let status = Status::of(Some(self.controller.view().session), &self.services.storage.saves);
        self.services.report(Report::Progress(G::ID, status));
    }

    fn canvas(&self) -> &Canvas {
        &self.layout().canvas
    }

    fn context(&self) -> Context {
        let preferences = self.services.preferences();
        Context {
            now: now(),
            unix_milliseconds: glib::real_time() / 1000,
            frame: self.canvas().frame_interval(),
            speed: preferences.speed(),
            confirms_clicks: preferences.flag(key::CONFIRM_CLICKS),
            shows_stopwatch: preferences.flag(key::SHOW_CLOCK),
        }
    }

    /// An effect may be answered with a further event, which is dealt with before anything is drawn.
    fn handle(&mut self, message: Message<G>) {
        let mut events = VecDeque::from([self.event_for(message).unwrap_or(Event::<G>::Refresh)]);
        let (mut redraw, mut has_saved) = (Redraw::Stopwatch, false);
        while let Some(event) = events.pop_front() {
            for effect in self.controller.update(event, self.context()) {
                has_saved |= matches!(effect, Effect::Save(_) | Effect::MakeCurrent(_));
                events.extend(self.carry_out(effect, &mut redraw));
            }
        }
        if has_saved {
            self.report_progress();
        }
        let view = self.controller.view();
        self.jobs.run(&view);
        match &mut self.panel {
            Panel::Game(panel) => panel.show(&view, &self.board_view, redraw),
            Panel::Learn(panel) => panel.show(&view, &self.board_view, redraw),
            Panel::Quiz(panel) => panel.show(&view, &self.board_view),
        }
    }

    fn event_for(&mut self, message: Message<G>) -> Option<Event<G>> {
        let session = self.controller.view().session;
        match (message, &mut self.panel) {
            (Message::Event(event), _) => Some(event),
            (Message::Request(request), _) => self.event_for_request(request),
            (Message::AddDiagram(title, style), _) => self.add_to_set(title, Some(style)),
            (Message::Input(input), panel) => {
                if let Panel::Game(panel) = panel {
                    panel.note_input(input);
                }
                let board = &self.board_view.borrow().board;
                let (places, has_prompt) =
                    (board.places(self.canvas().bounds()), board.prompt().is_some());
                Some(Event::<G>::Input { input, places, has_prompt })
            }
            // A lesson's board looks the same whatever the preferences.
            (Message::SettingsChanged, Panel::Game(_) | Panel::Quiz(_)) => {
                self.board_view.borrow_mut().board.configure(self.services.preferences());
                None
            }
            (message, Panel::Game(panel)) => panel.event_for(message, session),
            (_, Panel::Quiz(_)) => None,
            (message, Panel::Learn(panel)) => panel.event_for(message, &self.controller.view()),
        }
    }

    fn event_for_request(&mut self, request: Request) -> Option<Event<G>> {
        Some(match request {
            Request::Perform(action) => return self.event_for_action(action),
            Request::Learn(button) => return self.event_for(Message::Learn(button)),
            Request::OnShow(is_on_show) => Event::<G>::OnShow(is_on_show),
            Request::BehindDialog(is_behind) => Event::<G>::BehindDialog(is_behind),
            Request::Open(id, purpose) => Event::<G>::Open(id, purpose),
            Request::Deleted(id) => Event::<G>::Deleted(id),
            Request::Join(joining) => Event::<G>::Join(joining),
            Request::Challenge(stop) => {
                Event::<G>::Challenge(G::path().into_iter().nth(stop)?.challenge.options)
            }
            Request::Receive => return self.receive(),
            Request::FocusBoard => {
                self.canvas().area.grab_focus();
                return None;
            }
            Request::SolveSet(name, index) => {
                let Panel::Learn(panel) = &mut self.panel else { return None };
                return panel.solve(name, index);
            }
            Request::Present(_) | Request::Sets(_) => return None,
        })
    }

    fn event_for_action(&mut self, action: Action) -> Option<Event<G>> {
        let command = |command| Some(Event::<G>::Intent(Intent::Command(command)));
        let (services, session, kind) =
            (&self.services, self.controller.view().session, self.kind());
        match (action, &mut self.panel) {
            (Action::Study, Panel::Quiz(panel)) => panel.leave(&self.controller.view()),
            (Action::Play, _) => return command(Command::Play),
            (Action::Study, Panel::Game(panel)) => {
                // The header's switch has moved already, and Study may be refused.
                panel.report_mode(session);
                return command(Command::Study);
            }
            (Action::Undo, _) => return command(Command::Undo),
            (Action::Redo, _) => return command(Command::Redo),
            (Action::Restart, _) => return Some(Event::<G>::Intent(Intent::Restart)),
            // Scripts expect the move itself.
            (Action::Hint, _) => return Some(Event::<G>::HintMove),
            (Action::Pause, _) => return Some(Event::<G>::TogglePause),
            (Action::LookBack, _) => return Some(Event::<G>::Study(StudyAction::Back)),
            (Action::LookForward, _) => return Some(Event::<G>::Study(StudyAction::Forward)),
            (Action::Review, _) => return Some(Event::<G>::Review(ReviewAction::Toggle)),
            (Action::NewGame, _) if kind != PanelKind::Game => {
                services.report(Report::Tell(G::ID, Request::Perform(action)))
            }
            (Action::NewGame, _) => {
                let (sender, last) =
                    (self.sender.clone(), services.preferences().last_options::<G>());
                G::ask_options(services, &last, move |options| {
                    sender.intend(Intent::Start(options))
                });
            }
            (Action::Save, Panel::Game(panel)) if kind == PanelKind::Book => {
                panel.save_book(session)
            }
            (Action::Save | Action::Export, Panel::Game(panel)) => {
                self.jobs.export(session, &panel.layout.canvas)
            }
            (Action::Save | Action::Export, _) => {
                export(services, G::ID, self.canvas(), Vec::new(), |_| {})
            }
            (Action::Diagram, _) => {
                let sender = self.sender.0.clone();
                diagram::ask(services, session, move |title, style| {
                    sender.emit(Message::AddDiagram(title, style))
                });
            }
            (Action::AddToSet, _) => return self.add_to_set(String::new(), None),
            (Action::Present, _) if !session.allows_help() => return Some(self.help_taken()),
            (Action::Present, _) => {
                let (sender, is_exercise) =
                    (self.sender.clone(), self.controller.view().exercise.is_some());
                presenter::present_line(services, &self.controller.view(), move || {
                    sender.emit(help_taken(is_exercise))
                });
            }
            (Action::CopyMoves, _) => copy_moves(services, session),
            _ => {}
        }
        None
    }

    fn help_taken(&self) -> Event<G> {
        help_taken(self.controller.view().exercise.is_some())
    }

    /// The solver proposes its task, which is help.
    fn add_to_set(&self, title: String, style: Option<Style>) -> Option<Event<G>> {
        let view = self.controller.view();
        if view.session.allows_help() {
            let (problem, is_known) = adding::problem_on_show(&view);
            adding::ask::<G>(&self.services, Problem { title, style, ..problem }, is_known);
        }
        Some(self.help_taken())
    }
}

/// Where no help is allowed, it is refused with the reason.
fn help_taken<G: Playable>(is_exercise: bool) -> Event<G> {
    if is_exercise {
        Event::<G>::Learn(LearnAction::StudyPosition)
    } else {
        Event::<G>::Intent(Intent::Command(Command::MarkAssisted))
    }
}

fn copy_moves<G: Playable>(services: &Services, session: &Session<G>) {
    let (text, news) = match G::position_text(session) {
        Some(position) => (position, tr!("Position copied")),
        None => {
            let moves = session.current_actions().into_iter().map(G::write_action);
            (moves.collect::<Vec<_>>().join(" "), tr!("Moves copied"))
        }
    };
    services.window.clipboard().set_text(&text);
    services.toasts.tell(&news);
}
