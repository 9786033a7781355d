//! Peg solitaire's own controls: the coach, Show Me and the ladder.

use std::rc::Rc;

use pavilion_core::game::Outcome;
use pavilion_core::pegs::{
    self, Answer, Figure, LastWinnable, Moves, Options, Pegs, Position, Start,
};
use pavilion_core::play::{Command, GameId, Play};
use relm4::gtk::{self, prelude::*};
use tr::tr;

use super::board::PegsBoard;
use super::coaching::{self, CoachReply, Coaching, Subject, ask, subject};
use super::options;
use crate::page::Action;
use crate::page::Services;
use crate::page::{Activity, Advice, GameText, InputContext, Intent, Kit, PageSender, Slots};
use crate::time::{Job, Task};
use crate::widgets::{
    Control, Count, KeyHelp, PageLayout, Spec, button, pressed_toggle, text_button,
};

#[derive(Clone, Copy, Debug)]
pub enum Tool {
    Coach,
    ShowMe,
    BackToWinnable,
    Next,
}

impl Tool {
    const ALL: [Self; 4] = [Self::Coach, Self::ShowMe, Self::BackToWinnable, Self::Next];
}

impl Control for Tool {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::Coach => (tr!("Coach"), &["<Ctrl>k"]),
            Self::ShowMe => (tr!("Show Me"), &["<Ctrl>f"]),
            Self::BackToWinnable => (tr!("Back to Last Winnable"), &["<Ctrl>b"]),
            Self::Next => (tr!("Next Puzzle"), &["<Shift><Ctrl>n"]),
        };
        Spec { label, icon: "", keys }
    }
}

#[derive(Debug, derive_more::From)]
pub enum Message {
    #[from]
    Tool(Tool),
    Found(Subject, CoachReply),
    Par(Position, Answer),
    /// Where to go back to from this position.
    Winnable(Position, Option<LastWinnable>),
}

pub struct PegsKit {
    services: Rc<Services>,
    sender: PageSender<Self>,
    /// The game that the coach was switched on for. Each new game begins without it.
    coached: Option<GameId>,
    coaching: Option<Coaching>,
    /// A start position, its par once known, and the search for that.
    par: Option<(Position, Option<Moves>, Option<Job>)>,
    going_back: Option<Job>,
    title: gtk::Label,
    coach: gtk::ToggleButton,
    show_me: gtk::ToggleButton,
    coach_section: gtk::Box,
    spinner: gtk::Spinner,
    back: gtk::Button,
    undo: gtk::Button,
    next: gtk::Button,
}

/// The next rung of the ladder, or another random puzzle like this one.
fn next_puzzle(options: &Options) -> Option<Options> {
    match &options.start {
        Start::Vacancy(_) => None,
        Start::Figure(figure) => {
            Figure::ALL.into_iter().find(|next| next > figure).map(Options::figure)
        }
        Start::Pegs(pegs) => {
            Options::random(options.board, pegs.len(), options.finish, rand::random()).ok()
        }
    }
}

impl PegsKit {
    fn use_tool(&mut self, tool: Tool, play: &Play<Pegs>) -> Option<Intent<Pegs>> {
        match tool {
            Tool::ShowMe => return Some(Intent::Solve),
            Tool::Next => return next_puzzle(play.options()).map(Intent::Start),
            Tool::Coach if self.coached.take().is_some() => return None,
            _ if play.outcome() == Some(Outcome::Solved) => return Some(Intent::game_over()),
            Tool::Coach => self.coached = Some(play.id().clone()),
            Tool::BackToWinnable => {
                let game: Vec<Position> =
                    (0..=play.viewed()).map(|index| *play.history().position(index)).collect();
                let (sender, from) = (self.sender.clone(), *play.position());
                let task = ask(move |coach, budget| coach.last_winnable(&game, budget));
                self.going_back = Some(Job::start(task, move |found| {
                    sender.send(Message::Winnable(from, found))
                }));
            }
        }
        Some(Intent::Command(Command::MarkAssisted))
    }

    fn follow_par(&mut self, play: &Play<Pegs>) {
        let (start, sender) = (*play.history().position(0), self.sender.clone());
        if self.par.as_ref().is_none_or(|(known, ..)| *known != start) {
            let par = pegs::par(play.options());
            let search = || {
                let task = ask(move |coach, budget| coach.solve(&start, None, budget));
                Job::start(task, move |answer| sender.send(Message::Par(start, answer)))
            };
            self.par = Some((start, par, par.is_none().then(search)));
        }
    }

    fn follow_position(&mut self, play: &Play<Pegs>, in_sight: bool) {
        self.coached.take_if(|game| game != play.id());
        let wanted = self.coached.is_some() && in_sight && play.outcome().is_none();
        self.coaching.take_if(|coaching| !wanted || coaching.subject != subject(play));
        if wanted && self.coaching.is_none() {
            let sender = self.sender.clone();
            let report = move |subject, reply| sender.send(Message::Found(subject, reply));
            self.coaching = Some(Coaching::start(subject(play), report));
        }
    }
}

impl Kit for PegsKit {
    type Game = Pegs;
    type Board = PegsBoard;
    type Message = Message;

    fn new(slots: &Slots<Self>, play: &Play<Pegs>) -> (Self, PegsBoard) {
        let (sender, undoer) = (slots.sender.clone(), slots.sender.clone());
        let [coach, show_me] =
            [Tool::Coach, Tool::ShowMe].map(|tool| pressed_toggle(tool, sender.press()));
        let [back, next] =
            [Tool::BackToWinnable, Tool::Next].map(|tool| button(tool, sender.press()));
        let undo =
            text_button(Action::Undo, move |_| undoer.intend(Intent::Command(Command::Undo)));
        let (title, spinner, end) = (PageLayout::title(), gtk::Spinner::new(), PageLayout::row());
        end.append(&spinner);
        end.append(&coach);
        slots.bar.set_start_widget(Some(&title));
        slots.bar.set_end_widget(Some(&end));
        slots.tools.append(&show_me);
        slots.endings.append(&undo);
        slots.endings.append(&next);
        let coach_section = PageLayout::section(
            &tr!("Coach"),
            &PageLayout::caption(&tr!("✓ keeps the win, ✕ loses it, and ? is not sure yet.")),
        );
        coach_section.append(&back);
        slots.panel.append(&coach_section);
        slots.bind_keys(&Tool::ALL);
        let services = slots.services.clone();
        let kit = Self {
            services,
            sender,
            coached: None,
            coaching: None,
            par: None,
            going_back: None,
            title,
            coach,
            show_me,
            coach_section,
            spinner,
            back,
            undo,
            next,
        };
        (kit, PegsBoard::new(*play.position()))
    }

    fn board_keys() -> Vec<KeyHelp> {
        vec![
            KeyHelp::new("w a s d", tr!("Move or jump")),
            KeyHelp::new("Up Left Down Right", tr!("The same")),
            KeyHelp::new("q e z c", tr!("Triangle’s slants")),
            KeyHelp::new("space", tr!("Select or put down")),
            KeyHelp::new("BackSpace", tr!("Undo")),
            KeyHelp::new("Return", tr!("Restart")),
            KeyHelp::new("m", tr!("Games Sidebar")),
        ]
    }

    fn keys() -> Vec<KeyHelp> {
        Self::board_keys().into_iter().chain(Tool::ALL.map(KeyHelp::of)).collect()
    }

    fn update(
        &mut self,
        message: Message,
        context: &InputContext<Pegs>,
        _: &mut PegsBoard,
    ) -> Option<Intent<Pegs>> {
        match message {
            Message::Tool(tool) => return self.use_tool(tool, context.play),
            Message::Found(subject, reply) => {
                self.coaching.as_mut().filter(|c| c.subject == subject)?.learn(reply)
            }
            Message::Par(start, Answer::Solved(solution)) => {
                self.par = Some((start, Some(solution.moves), None))
            }
            Message::Par(..) => {}
            Message::Winnable(from, found) => {
                self.going_back.take().filter(|_| from == *context.play.position())?;
                return Some(match found {
                    Some(found) if found.index < context.play.viewed() => {
                        Intent::Command(Command::UndoTo(found.index))
                    }
                    Some(_) => Intent::Refuse(tr!("This position can still be won.")),
                    None => Intent::Refuse(coaching::not_sure()),
                });
            }
        }
        None
    }

    fn refresh(&mut self, play: &Play<Pegs>, board: &mut PegsBoard, activity: Activity) {
        self.follow_par(play);
        self.follow_position(play, activity.in_sight);
        let coaching = self.coaching.as_ref();
        board.coach_says = coaching.map(Coaching::words);
        board.picture.verdicts =
            coaching.map(|coaching| coaching.verdicts.clone()).unwrap_or_default();
        self.title.set_label(&Pegs::setup(play.options()));
        self.coach.set_active(self.coached.is_some());
        self.coach_section
            .set_visible(self.coached.is_some() || play.outcome() == Some(Outcome::Stuck));
        self.spinner.set_spinning(
            self.going_back.is_some() || coaching.is_some_and(Coaching::is_searching),
        );
        self.back.set_sensitive(!coaching.is_some_and(Coaching::is_winnable));
        self.show_me.set_active(activity.solving);
        self.undo.set_visible(play.outcome() == Some(Outcome::Stuck));
        self.next.set_visible(
            play.outcome() == Some(Outcome::Solved) && next_puzzle(play.options()).is_some(),
        );
    }

    fn counts(&self, play: &Play<Pegs>) -> Vec<Count> {
        let par = match self.par.as_ref().and_then(|(_, par, _)| *par) {
            Some(Moves::Exact(par)) => Count::new(tr!("Par"), par),
            Some(Moves::BestKnown(par)) => Count::new(tr!("Par, best known"), par),
            None => Count::new(tr!("Par"), "…"),
        };
        vec![
            Count::new(tr!("Steps"), play.steps()),
            par,
            Count::new(tr!("Pegs left"), play.position().pegs_left()),
        ]
    }

    fn ask_options(&self, current: &Options) {
        let sender = self.sender.clone();
        options::ask(&self.services, current, move |options| sender.intend(Intent::Start(options)));
    }

    fn advise(&self, play: &Play<Pegs>) -> Task<Advice<Pegs>> {
        let (position, open) = subject(play);
        ask(move |coach, budget| match coach.solve(&position, open, budget) {
            Answer::Solved(solution) => Ok(solution.jumps),
            Answer::Unsolvable => Err(coaching::lost()),
            Answer::Unknown => Err(coaching::not_sure()),
        })
    }

    fn count(&mut self, play: &Play<Pegs>, _: Outcome) {
        if let (Start::Figure(figure), false) = (&play.options().start, play.is_assisted()) {
            self.services.storage.scores.tick(&options::figure_id(*figure));
        }
    }
}
