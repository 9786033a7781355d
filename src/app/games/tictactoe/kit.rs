//! Three in a row's coach and computer.

use std::rc::Rc;

use pavilion_core::game::Outcome;
use pavilion_core::grid::Point;
use pavilion_core::play::{Command, GameId, Play};
use pavilion_core::players::Controller;
use pavilion_core::tictactoe::{self, Action, Budget, Level, Options, Position, TicTacToe, Value};
use relm4::gtk::{self, prelude::*};
use tr::tr;

use super::options;
use super::picture::TicTacToePicture;
use crate::games::duel::{self, DuelBoard};
use crate::page::Services;
use crate::page::{Activity, Advice, InputContext, Intent, Kit, PageSender, Slots};
use crate::time::{Job, Task};
use crate::widgets::{Control, Count, KeyHelp, PageLayout, Spec, pressed_toggle};

const COACH_SECONDS: u32 = 5;

type Board = DuelBoard<TicTacToePicture>;
type Verdicts = Vec<(Point, Option<Value>)>;

#[derive(Clone, Copy, Debug)]
pub struct Coach;

impl Control for Coach {
    fn spec(self) -> Spec {
        Spec { label: tr!("Coach"), icon: "pavilion-coach", keys: &["<Ctrl>k"] }
    }
}

#[derive(Debug, derive_more::From)]
pub enum Message {
    Duel(duel::Message),
    Coach(Coach),
    Judged(Position, Verdicts),
}

pub struct TicTacToeKit {
    services: Rc<Services>,
    sender: PageSender<Self>,
    controls: duel::Controls,
    /// The game that the coach was switched on for. Each new game begins without it.
    coached: Option<GameId>,
    /// The position that the board's verdicts are for, and the search that is finding them.
    judging: Option<(Position, Option<Job>)>,
    coach: gtk::ToggleButton,
    legend: gtk::Box,
}

fn choose(play: &Play<TicTacToe>, level: Level) -> Task<Advice<TicTacToe>> {
    let position = play.position().clone();
    Box::new(move |stop| {
        Ok(tictactoe::choose(&position, level, rand::random(), stop)
            .map(Action::Place)
            .into_iter()
            .collect())
    })
}

impl Kit for TicTacToeKit {
    type Game = TicTacToe;
    type Board = Board;
    type Message = Message;

    fn new(slots: &Slots<Self>, play: &Play<TicTacToe>) -> (Self, Board) {
        let (controls, coach) =
            (duel::Controls::new(slots), pressed_toggle(Coach, slots.sender.press()));
        let legend = PageLayout::caption(&tr!(
            "With best play, ✓ wins, = draws and ✕ loses. ? could not be proved."
        ));
        let legend = PageLayout::section(&tr!("Coach"), &legend);
        slots.tools.append(&coach);
        slots.panel.append(&legend);
        slots.bind_keys(&[Coach]);
        let (services, sender) = (slots.services.clone(), slots.sender.clone());
        let board =
            DuelBoard::new(TicTacToePicture::new(play.position().clone()), play.position().clone());
        (Self { services, sender, controls, coached: None, judging: None, coach, legend }, board)
    }

    fn board_keys() -> Vec<KeyHelp> {
        duel::board_keys()
    }

    fn keys() -> Vec<KeyHelp> {
        duel::keys().into_iter().chain([KeyHelp::of(Coach)]).collect()
    }

    fn update(
        &mut self,
        message: Message,
        context: &InputContext<TicTacToe>,
        board: &mut Board,
    ) -> Option<Intent<TicTacToe>> {
        match message {
            Message::Duel(message) => return self.controls.update(message, context.play, board),
            Message::Coach(Coach) if self.coached.take().is_some() => {}
            Message::Coach(Coach) => {
                self.coached = Some(context.play.id().clone());
                return Some(Intent::Command(Command::MarkAssisted));
            }
            Message::Judged(position, verdicts) => {
                self.judging.as_mut().filter(|(judged, _)| *judged == position)?.1 = None;
                board.picture.verdicts = verdicts;
            }
        }
        None
    }

    fn refresh(&mut self, play: &Play<TicTacToe>, board: &mut Board, activity: Activity) {
        self.controls.refresh(play, activity);
        self.coached.take_if(|game| game != play.id());
        let wanted = self.coached.is_some() && activity.in_sight && play.awaits_person();
        if self.judging.take_if(|(judged, _)| !wanted || judged != play.position()).is_some() {
            board.picture.verdicts.clear();
        }
        if wanted && self.judging.is_none() {
            let (position, sender) = (play.position().clone(), self.sender.clone());
            let task: Task<Message> = Box::new(move |stop| {
                let verdicts = tictactoe::coach(&position, Budget::seconds(COACH_SECONDS), stop);
                Message::Judged(position, verdicts)
            });
            self.judging = Some((
                play.position().clone(),
                Some(Job::start(task, move |judged| sender.send(judged))),
            ));
        }
        board.guidance = matches!(self.judging, Some((_, Some(_)))).then(|| tr!("Working it out…"));
        self.coach.set_active(self.coached.is_some());
        self.legend.set_visible(self.coached.is_some());
    }

    fn counts(&self, play: &Play<TicTacToe>) -> Vec<Count> {
        vec![Count::new(tr!("In a row to win"), play.options().line)]
    }

    fn ask_options(&self, current: &Options) {
        let sender = self.sender.clone();
        options::ask(&self.services.window, current, move |options| {
            sender.intend(Intent::Start(options))
        });
    }

    fn advise(&self, play: &Play<TicTacToe>) -> Task<Advice<TicTacToe>> {
        choose(play, Level::Top)
    }

    fn reply(&mut self, play: &Play<TicTacToe>) -> Task<Advice<TicTacToe>> {
        let level = if let Some(&Controller::Computer { level }) = play.controller() {
            Level::from_number(level)
        } else {
            None
        };
        choose(play, level.unwrap_or(Level::Top))
    }

    fn count(&mut self, play: &Play<TicTacToe>, outcome: Outcome) {
        self.controls.count(play, outcome);
    }
}
