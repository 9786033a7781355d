//! The controller hands each event to the part that it is for, and holds those parts together.

mod learning;
mod playing;
mod quizzing;
mod switching;
mod viewing;

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::session::{self, Command, GameId, Session};

use crate::autoplay::Autoplay;
use crate::clocks::ClockWatch;
use crate::help::Help;
use crate::offers::DrawOffer;
use crate::open_game::{OpenGame, Saving};
use crate::quiz::{Quiz, QuizPlan};
use crate::study::{Marker, Study};
use crate::{Aim, Connection, Context, Effect, Event, Input, Intent, Queue, Redraw, Run};

/// `Goal` is the game's own type for the task of an exercise.
pub struct Controller<G: Game, Goal> {
    game: OpenGame<G>,
    mode: Mode<G, Goal>,
    parts: Parts<G>,
    connection: Option<Connection>,
    visibility: Visibility,
    previous: Option<Previous<G>>,
}

/// A mode owns its state, and leaving it drops that state.
enum Mode<G: Game, Goal> {
    Play,
    Study(Study<G>),
    SetUp(Marker),
    /// A controller that has this mode never has another.
    Exercise(Box<Run<G, Goal>>),
    /// Nor has one with this.
    Quiz(Box<Quiz<G>>),
}

/// What belongs to one game, in all its modes.
struct Parts<G: Game> {
    help: Help<G>,
    autoplay: Autoplay<G>,
    clocks: ClockWatch,
    draw: DrawOffer,
}

impl<G: Game> Default for Parts<G> {
    fn default() -> Self {
        let (help, autoplay, clocks, draw) = Default::default();
        Self { help, autoplay, clocks, draw }
    }
}

#[derive(Clone, Copy, Default)]
struct Visibility {
    is_on_show: bool,
    is_behind_dialog: bool,
}

/// The game that a toast's Undo brings back to the board.
enum Previous<G: Game> {
    /// It is read from its save again, since it may have been opened and changed meanwhile.
    Saved(GameId),
    /// It holds nothing, and so has no save.
    Empty(Box<Session<G>>),
}

impl<G: Game, Goal: Clone + PartialEq> Controller<G, Goal> {
    /// For Play and Study. `seed` is all the chance that it has.
    pub fn of_game(session: Session<G>, seed: u64, context: Context) -> Self {
        Self::of(OpenGame::new(session, Saving::Saved, seed, context), Mode::Play)
    }

    /// For a book, which stays on its board. A game that begins from it is handed over.
    pub fn of_book(session: Session<G>, seed: u64, context: Context) -> Self {
        Self::of(OpenGame::new(session, Saving::Never, seed, context), Mode::Play)
    }

    /// `None` unless the plan has a line that can be played.
    pub fn of_quiz(plan: QuizPlan<G>, seed: u64, context: Context) -> Option<Self> {
        let game = OpenGame::new(plan.session(0, GameId::new(0, 0))?, Saving::Never, seed, context);
        Some(Self::of(game, Mode::Quiz(Quiz::new(plan).into())))
    }

    /// For Learn. `None` unless the queue begins with an exercise that can be played.
    pub fn of_exercises(mut queue: Queue<G, Goal>, seed: u64, context: Context) -> Option<Self> {
        let exercise = queue.exercises.pop_front()?;
        let session = exercise.steps.first()?.session(GameId::new(0, 0))?;
        let mut game = OpenGame::new(session, Saving::Never, seed, context);
        let run = Run::begin(&mut game, exercise, 0, queue);
        game.emit(Effect::FindPlace);
        Some(Self::of(game, Mode::Exercise(run.into())))
    }

    fn of(game: OpenGame<G>, mode: Mode<G, Goal>) -> Self {
        let (parts, connection, visibility, previous) = Default::default();
        let mut controller = Self { game, mode, parts, connection, visibility, previous };
        controller.follow_session();
        controller
    }

    pub fn update(&mut self, event: Event<G, Goal>, context: Context) -> Vec<Effect<G>> {
        let (remark, clocks_due) = (self.game.remark.clone(), self.parts.clocks.due_at(&self.game));
        let is_wake_due = self.wake_at().is_some_and(|at| at <= context.now);
        self.game.context = context;
        if let Some(due_at) = clocks_due {
            self.parts.clocks.check(&mut self.game, due_at);
        }
        self.game.remark.take_if(|remark| remark.fades_at.is_some_and(|at| at <= context.now));
        let usual = match &event {
            Event::Input { input: Input::Hover(_) | Input::Leave, .. } if !is_wake_due => {
                Redraw::Board
            }
            Event::BoardRead(None) => Redraw::Board,
            Event::Wake if !matches!(self.mode, Mode::Exercise(_) | Mode::Quiz(_)) => {
                Redraw::Stopwatch
            }
            _ => Redraw::All,
        };
        self.handle(event);
        self.follow_session();
        let mut effects = self.game.take_effects();
        let is_quiet = |effect: &Effect<G>| {
            matches!(effect, Effect::PassToBoard(_) | Effect::Save(_) | Effect::Send(_))
        };
        let is_usual = self.game.remark == remark && effects.iter().all(is_quiet);
        effects.push(Effect::Redraw(if is_usual { usual } else { Redraw::All }));
        effects
    }

    fn handle(&mut self, event: Event<G, Goal>) {
        if matches!(&event, Event::Input { input: Input::Press(at), places, .. } if places.point_at(*at).is_none())
        {
            self.game.proposal.clear();
        }
        match event {
            Event::OnShow(is_on_show) => {
                self.visibility.is_on_show = is_on_show;
                if !is_on_show {
                    self.game.remark = None;
                    self.parts.help.stop_asking();
                }
            }
            Event::BehindDialog(is_behind) => self.visibility.is_behind_dialog = is_behind,
            Event::Refresh => {}
            Event::Finished(job, _) if !self.jobs().contains(&job) => {}
            Event::Intent(Intent::GoHome) | Event::BoardRead(Some(Intent::GoHome)) => {
                self.game.emit(Effect::GoHome)
            }
            event if matches!(self.mode, Mode::Exercise(_)) => self.handle_in_exercise(event),
            event if matches!(self.mode, Mode::Quiz(_)) => self.handle_in_quiz(event),
            event => self.handle_in_game(event),
        }
    }

    /// Tells whether the board is asked to play `point`. If it may not be meant, it is only proposed.
    fn choose_on_board(&mut self, point: Point, aim: Aim) -> bool {
        let game = &mut self.game;
        let is_unsure =
            aim == Aim::SmallTouch || aim == Aim::SmallClick && game.context.confirms_clicks;
        let is_confirmed = game.proposal.get(game) == Some(&point) || !is_unsure;
        game.proposal = if is_confirmed { Default::default() } else { game.pin(point) };
        if is_confirmed {
            game.emit(Effect::ChooseOnBoard(point));
        }
        is_confirmed
    }

    /// The mode is whichever the session is in, and a command may have changed that.
    fn follow_mode(&mut self) {
        match (&self.mode, self.game.session().mode()) {
            (Mode::Exercise(_) | Mode::Quiz(_), _)
            | (Mode::Study(_), session::Mode::Study)
            | (Mode::SetUp(_), session::Mode::SetUp) => {}
            (_, session::Mode::Play) => self.mode = Mode::Play,
            (_, session::Mode::Study) => self.mode = Mode::Study(Study::default()),
            (_, session::Mode::SetUp) => self.mode = Mode::SetUp(Marker::default()),
        }
    }

    /// All that follows from the session, whichever event has changed it.
    fn follow_session(&mut self) {
        let (Visibility { is_on_show, is_behind_dialog }, session) =
            (self.visibility, self.game.session());
        // Without a clock, play goes on behind a dialog, so that a new speed can be seen at once.
        let is_clocked =
            session.contest().clocks().is_timed() && session.contest().outcome().is_none();
        let in_sight = is_on_show && !(is_behind_dialog && is_clocked);
        if in_sight != session.is_in_sight() {
            self.game.apply(Command::SetInSight(in_sight));
        }
        self.follow_mode();
        match &mut self.mode {
            Mode::Study(study) => study.follow_contest(&mut self.game),
            Mode::Exercise(run) => run.follow_race(&mut self.game),
            Mode::Play | Mode::SetUp(_) | Mode::Quiz(_) => {}
        }
        Connection::follow_link(&mut self.connection, &mut self.game);
    }
}
