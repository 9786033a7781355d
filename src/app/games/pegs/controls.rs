//! Peg solitaire's own controls: the coach, Show Me and the next puzzle.

use pavilion_core::game::{Game, Outcome};
use pavilion_core::pegs::{
    self, Answer, Figure, LastWinnable, Moves, Options, Pegs, Position, Start,
};
use pavilion_core::session::{Command, Mode, Session};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::coaching::{CoachReply, Coaching};
use super::solver::{self, Subject, ask, subject};
use crate::page::text::game_over;
use crate::page::{
    Controls, Ending, Explanation, Intent, Overlay, PageSender, PageState, ShowMe, Slots, Words,
    text,
};
use crate::time::Job;
use crate::widgets::{Control, Count, KeyHelp, PageLayout, Spec, button};

#[derive(Clone, Copy, Debug)]
pub enum PegsAction {
    BackToWinnable,
    Next,
    FullBoard,
}

impl PegsAction {
    const ALL: [Self; 3] = [Self::BackToWinnable, Self::Next, Self::FullBoard];
}

impl Control for PegsAction {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::BackToWinnable => (tr!("Back to Last Winnable"), &["<Ctrl>b"]),
            Self::FullBoard => (tr!("Play the Full Board"), &["<Alt>u"]),
            Self::Next => (tr!("Next Puzzle"), &["<Shift><Ctrl>n"]),
        };
        Spec { label, icon: "", keys }
    }
}

#[derive(Debug, derive_more::From)]
pub enum Message {
    #[from]
    Pressed(PegsAction),
    #[from]
    ShowMe(ShowMe),
    Found(Subject, CoachReply),
    Par(Position, Answer),
    /// Where to go back to from this position.
    Winnable(Position, Option<LastWinnable>),
}

pub struct PegsControls {
    sender: PageSender<Pegs>,
    coaching: Option<Coaching>,
    /// A start position, its par once known, and the search for that.
    par: Option<(Position, Option<Moves>, Option<Job>)>,
    going_back: Option<Job>,
    title: gtk::Label,
    full_board: gtk::Button,
    has_tools: bool,
    show_me: gtk::ToggleButton,
    coach_section: gtk::Box,
    legend: gtk::Label,
    spinner: gtk::Spinner,
    back: gtk::Button,
}

/// The next figure, or another random puzzle like this one.
fn next_puzzle(options: &Options) -> Option<Options> {
    match &options.start {
        Start::Vacancy(_) | Start::Composed(_) => None,
        Start::Figure(figure) => {
            Figure::ALL.into_iter().find(|next| next > figure).map(Options::figure)
        }
        Start::Pegs(pegs) | Start::Dealt { pegs, .. } => {
            super::options::deal_again(options, pegs.len())
        }
    }
}

impl PegsControls {
    fn use_tool(&mut self, tool: PegsAction, session: &Session<Pegs>) -> Option<Intent<Pegs>> {
        match tool {
            PegsAction::Next => return next_puzzle(session.options()).map(Intent::Start),
            PegsAction::FullBoard => return Some(Intent::Start(Options::default())),
            _ if session.outcome() == Some(Outcome::Solved) => {
                return Some(Intent::Refuse(game_over()));
            }
            PegsAction::BackToWinnable => {
                let game: Vec<Position> =
                    (0..=session.viewed()).map(|index| *session.line().position(index)).collect();
                let (sender, from) = (self.sender.clone(), *session.position());
                let task = ask(move |coach, budget| coach.last_winnable(&game, budget));
                self.going_back = Some(Job::start_or(task, None, move |found| {
                    sender.send(Message::Winnable(from, found))
                }));
            }
        }
        Some(Intent::Command(Command::MarkAssisted))
    }

    fn follow_par(&mut self, session: &Session<Pegs>) {
        let (start, sender) = (*session.line().position(0), self.sender.clone());
        if self.par.as_ref().is_none_or(|(known, ..)| *known != start) {
            let par = pegs::par(session.options());
            let search = || {
                let task = ask(move |coach, budget| coach.solve(&start, None, budget));
                Job::start(task, move |answer| sender.send(Message::Par(start, answer)))
            };
            self.par = Some((start, par, par.is_none().then(search)));
        }
    }

    fn par(&self) -> Option<Moves> {
        self.par.as_ref()?.1
    }

    fn follow_position(&mut self, session: &Session<Pegs>, coached: bool) {
        let wanted = coached && session.is_in_sight() && session.outcome().is_none();
        self.coaching.take_if(|coaching| !wanted || coaching.subject != subject(session));
        if wanted && self.coaching.is_none() {
            let sender = self.sender.clone();
            let report = move |subject, reply| sender.send(Message::Found(subject, reply));
            self.coaching = Some(Coaching::start(subject(session), report));
        }
    }
}

impl Controls<Pegs> for PegsControls {
    type Message = Message;

    fn new(slots: &Slots<Pegs>) -> Self {
        let (title, legend) = (
            PageLayout::caption(""),
            PageLayout::caption(&tr!("✓ keeps the win, ✕ loses it, and ? is not sure yet.")),
        );
        title.set_css_classes(&["heading"]);
        title.set_xalign(0.5);
        slots.play.append(&title);
        let full_board = button(PegsAction::FullBoard, slots.sender.press());
        slots.coach.append(&full_board);
        let (back, spinner) =
            (button(PegsAction::BackToWinnable, slots.sender.press()), gtk::Spinner::new());
        let (coach_section, row) = (PageLayout::column(), gtk::Overlay::new());
        spinner.set_halign(gtk::Align::End);
        spinner.set_margin_end(12);
        spinner.set_can_target(false);
        row.set_child(Some(&back));
        row.add_overlay(&spinner);
        coach_section.set_hexpand(false);
        coach_section.append(&legend);
        coach_section.append(&row);
        slots.coach.append(&coach_section);
        slots.play_menu.add(PegsAction::BackToWinnable, slots.sender.press());
        slots.bind_keys(&PegsAction::ALL);
        let (sender, show_me) = (slots.sender.clone(), slots.add_show_me());
        Self {
            sender,
            coaching: None,
            par: None,
            going_back: None,
            title,
            full_board,
            has_tools: false,
            show_me,
            coach_section,
            legend,
            spinner,
            back,
        }
    }

    fn board_keys() -> Vec<KeyHelp> {
        vec![
            KeyHelp::new("w a s d", tr!("Move or jump")),
            KeyHelp::new("Up Left Down Right", tr!("Move or jump")),
            KeyHelp::new("q e z c", tr!("Move or jump on a slant, where the board allows it")),
            KeyHelp::new("space", tr!("Select or put down")),
            KeyHelp::new("BackSpace", tr!("Undo")),
            KeyHelp::new("Return", tr!("Restart")),
            KeyHelp::new("m", tr!("Home")),
        ]
    }

    fn keys() -> Vec<KeyHelp> {
        Self::board_keys()
            .into_iter()
            .chain(PegsAction::ALL.map(KeyHelp::of))
            .chain([KeyHelp::of(ShowMe)])
            .collect()
    }

    fn update(&mut self, message: Message, session: &Session<Pegs>) -> Option<Intent<Pegs>> {
        match message {
            Message::Pressed(tool) => return self.use_tool(tool, session),
            Message::ShowMe(ShowMe) => return Some(Intent::Solve),
            Message::Found(subject, reply) => {
                self.coaching.as_mut().filter(|c| c.subject == subject)?.learn(reply)
            }
            Message::Par(start, Answer::Solved(solution)) => {
                self.par = Some((start, Some(solution.moves), None))
            }
            Message::Par(..) => {}
            Message::Winnable(from, found) => {
                self.going_back.take().filter(|_| from == *session.position())?;
                return Some(match found {
                    Some(found) if found.index < session.viewed() => {
                        if !found.is_certain {
                            self.sender.intend(Intent::Tell(tr!(
                                "This position can be won. The coach is not sure whether a later one could be too."
                            )));
                        }
                        Intent::Command(Command::UndoTo(found.index))
                    }
                    Some(_) => Intent::Refuse(tr!("This position can still be won.")),
                    None => Intent::Refuse(solver::not_sure()),
                });
            }
        }
        None
    }

    fn refresh(&mut self, state: &PageState<Pegs>, overlay: &mut Overlay<Pegs>) -> Option<String> {
        let session = state.session;
        self.follow_par(session);
        self.follow_position(session, state.coached);
        let coaching = self.coaching.as_ref();
        let (is_figure, is_play) =
            (Pegs::is_puzzle(session.options()), session.mode() == Mode::Play);
        self.has_tools = state.has_tools;
        self.title.set_label(&Pegs::setup(session.options()));
        self.title.set_visible(state.has_tools || is_figure);
        self.full_board.set_visible(
            is_figure && is_play && !state.has_tools && session.outcome() != Some(Outcome::Stuck),
        );
        self.coach_section.set_visible(state.coached || session.outcome() == Some(Outcome::Stuck));
        self.legend.set_visible(state.coached);
        self.spinner.set_spinning(
            self.going_back.is_some() || coaching.is_some_and(Coaching::is_searching),
        );
        let is_won = session.outcome() == Some(Outcome::Solved);
        self.back.set_sensitive(!is_won && !coaching.is_some_and(Coaching::is_winnable));
        self.show_me.set_active(state.solving);
        overlay.verdicts = coaching?.verdicts();
        let Explanation { text, highlights } = coaching?.explanation();
        if overlay.highlights.is_empty() {
            overlay.highlights = highlights;
        }
        Some(text)
    }

    fn counts(&self, session: &Session<Pegs>) -> Vec<Count> {
        let par = match self.par() {
            Some(Moves::Exact(par)) => par.to_string(),
            Some(Moves::BestKnown(par)) => format!("≤ {par}"),
            None => "…".into(),
        };
        let counts = [
            Some(Count::new(tr!("count" => "Moves"), session.contest().steps())),
            self.has_tools.then(|| Count::new(tr!("Par"), par)),
            Some(Count::new(tr!("Pegs left"), session.position().pegs_left())),
        ];
        counts.into_iter().flatten().collect()
    }

    fn ending(&self, session: &Session<Pegs>) -> Ending<Pegs> {
        let contest = session.contest();
        if contest.result().is_none() {
            return Ending { score: Vec::new(), next: Some((text::find_loss(), Intent::FindLoss)) };
        }
        let score = self.par().map(|par| match par {
            Moves::Exact(par) => text::against_par(contest.steps(), par.into()),
            Moves::BestKnown(par) => {
                tr!("It can be done in {n} move." | "It can be done in {n} moves." % par)
            }
        });
        let next = next_puzzle(session.options()).map(|options| {
            let label = match options.start {
                Start::Figure(figure) => {
                    tr!("Next Figure: {name}", name = super::text::figure(figure))
                }
                _ => PegsAction::Next.spec().label,
            };
            (label, Intent::Start(options))
        });
        Ending { score: Vec::from_iter(score), next }
    }
}
