//! Gomoku's own controls: threats, passing, the choices of Swap2, puzzles and analysis.

use std::rc::Rc;

use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{Action, Colour, Gomoku, LEVELS, Options, Swap2};
use pavilion_core::play::{Command, GameId, Play};
use pavilion_core::players::{Controller, Seat};
use relm4::gtk::{self, prelude::*};
use relm4::{Component, adw};
use tr::tr;

use super::analysis::Analysis;
use super::picture::GomokuPicture;
use super::puzzles::{self, Referee};
use super::thinking::{self, SeatedEngine};
use super::{export, options, preferences, text};
use crate::games::duel::{self, DuelBoard};
use crate::page::Document;
use crate::page::Services;
use crate::page::{Activity, Advice, InputContext, Intent, Kit, PageSender, Slots};
use crate::storage::{Preferences, key};
use crate::time::Task;
use crate::widgets::{Control, Count, KeyHelp, Spec, button, pressed_toggle};

type Board = DuelBoard<GomokuPicture>;

#[derive(Clone, Copy, Debug)]
pub enum Tool {
    Threats,
    Numbers,
    Pass,
    Puzzles,
    NextPuzzle,
    Analysis,
    Take(Colour),
    AddTwo,
}

impl Tool {
    const CHOICES: [Self; 3] = [Self::Take(Colour::Black), Self::Take(Colour::White), Self::AddTwo];
    const OTHERS: [Self; 6] =
        [Self::Threats, Self::Numbers, Self::Pass, Self::Puzzles, Self::NextPuzzle, Self::Analysis];
}

impl Control for Tool {
    fn spec(self) -> Spec {
        let (label, icon, keys): (_, _, &[_]) = match self {
            Self::Threats => (tr!("Show Threats"), "pavilion-coach", &["<Ctrl>k"]),
            Self::Numbers => (tr!("Move Numbers"), "", &["<Ctrl>e"]),
            Self::Pass => (tr!("Pass"), "", &["<Shift><Ctrl>p"]),
            Self::Puzzles => (tr!("Puzzles…"), "", &["<Ctrl>u"]),
            Self::NextPuzzle => (tr!("Next Puzzle"), "", &["<Ctrl>j"]),
            Self::Analysis => (tr!("Analysis…"), "", &["<Shift><Ctrl>a"]),
            Self::Take(Colour::Black) => (tr!("Take Black"), "", &["<Alt>b"]),
            Self::Take(Colour::White) => (tr!("Take White"), "", &["<Alt>w"]),
            Self::AddTwo => (tr!("Add Two"), "", &["<Alt>a"]),
        };
        Spec { label, icon, keys }
    }
}

#[derive(Debug, derive_more::From)]
pub enum Message {
    Duel(duel::Message),
    Tool(Tool),
    SettingsChanged,
}

pub struct GomokuKit {
    services: Rc<Services>,
    sender: PageSender<Self>,
    controls: duel::Controls,
    engines: [SeatedEngine; 2],
    /// The game that threats are shown in. Each new game begins without them.
    overlaid: Option<GameId>,
    threats: gtk::ToggleButton,
    choices: gtk::Box,
    add_two: gtk::Button,
    next_puzzle: gtk::Button,
    referee: Referee,
    analysis: Option<relm4::Controller<Analysis>>,
}

impl GomokuKit {
    fn use_tool(&mut self, tool: Tool, play: &Play<Gomoku>) -> Option<Intent<Gomoku>> {
        let preferences = self.services.preferences();
        Some(Intent::Command(match tool {
            Tool::Threats if self.overlaid.take().is_some() => return None,
            Tool::Threats => {
                self.overlaid = Some(play.id().clone());
                Command::MarkAssisted
            }
            Tool::Numbers => {
                preferences.set(key::MOVE_NUMBERS, !preferences.flag(key::MOVE_NUMBERS));
                return None;
            }
            Tool::Puzzles => {
                let sender = self.sender.clone();
                puzzles::ask(&self.services, move |options| sender.intend(Intent::Start(options)));
                return None;
            }
            Tool::NextPuzzle => return puzzles::following(play.options()).map(Intent::Start),
            Tool::Analysis => {
                let (sender, init) = (
                    self.sender.clone(),
                    (self.services.window.clone(), play.options().clone(), play.position().clone()),
                );
                self.analysis = Some(
                    Analysis::builder()
                        .launch(init)
                        .connect_receiver(move |_, options| sender.intend(Intent::Start(options))),
                );
                // It shows the best moves, which is help in a game that can still go on.
                play.history()
                    .position(play.cursor())
                    .ending()
                    .is_none()
                    .then_some(Command::MarkAssisted)
                    .filter(|_| play.has_begun() || play.options().set_up.is_some())?
            }
            Tool::Pass => Command::Act(Action::Pass),
            Tool::Take(colour) => Command::Act(Action::Take(colour)),
            Tool::AddTwo => Command::Act(Action::AddTwo),
        }))
    }
}

impl Kit for GomokuKit {
    type Game = Gomoku;
    type Board = Board;
    type Message = Message;

    fn new(slots: &Slots<Self>, play: &Play<Gomoku>) -> (Self, Board) {
        let (services, sender, controls) =
            (slots.services.clone(), slots.sender.clone(), duel::Controls::new(slots));
        let threats = pressed_toggle(Tool::Threats, sender.press());
        slots.tools.append(&threats);
        for tool in [Tool::Pass, Tool::Numbers, Tool::Puzzles, Tool::Analysis] {
            controls.menu.add(tool, sender.press());
        }
        let studies = gtk::Box::builder().spacing(6).homogeneous(true).build();
        [Tool::Puzzles, Tool::Analysis]
            .into_iter()
            .for_each(|tool| studies.append(&button(tool, sender.press())));
        slots.panel.append(&studies);
        let next_puzzle = button(Tool::NextPuzzle, sender.press());
        slots.endings.append(&next_puzzle);
        let choices = gtk::Box::builder()
            .css_classes(["stage-bar", "controls", "choices"])
            .halign(gtk::Align::Center)
            .build();
        let buttons = Tool::CHOICES.map(|choice| button(choice, sender.press()));
        for button in &buttons {
            button.add_css_class("suggested-action");
            choices.append(button);
        }
        adw::prelude::BinExt::set_child(slots.banner, Some(&choices));
        slots.bind_keys(&[&Tool::OTHERS[..], &Tool::CHOICES].concat());
        let (watcher, [.., add_two]) = (sender.clone(), buttons);
        let watched = &[key::MOVE_NUMBERS, key::EXPLAIN_FORBIDDEN, key::CONFIRM_CLICKS];
        services.preferences().watch(watched, move || watcher.send(Message::SettingsChanged));
        let board = DuelBoard::new(GomokuPicture::new(play.position()), play.position().clone());
        (
            Self {
                services,
                sender,
                controls,
                engines: Default::default(),
                overlaid: None,
                threats,
                choices,
                add_two,
                next_puzzle,
                referee: Referee::default(),
                analysis: None,
            },
            board,
        )
    }

    fn board_keys() -> Vec<KeyHelp> {
        duel::board_keys()
    }

    fn keys() -> Vec<KeyHelp> {
        duel::keys()
            .into_iter()
            .chain([&Tool::OTHERS[..], &Tool::CHOICES].concat().into_iter().map(KeyHelp::of))
            .collect()
    }

    fn preferences(preferences: &Preferences) -> Vec<adw::PreferencesGroup> {
        preferences::groups(preferences)
    }

    fn update(
        &mut self,
        message: Message,
        context: &InputContext<Gomoku>,
        board: &mut Board,
    ) -> Option<Intent<Gomoku>> {
        match message {
            Message::Duel(message) => self.controls.update(message, context.play, board),
            Message::Tool(tool) => self.use_tool(tool, context.play),
            Message::SettingsChanged => None,
        }
    }

    fn refresh(&mut self, play: &Play<Gomoku>, board: &mut Board, activity: Activity) {
        let (preferences, step) = (self.services.preferences(), play.position().swap2());
        self.controls.refresh(play, activity);
        self.overlaid.take_if(|game| game != play.id());
        self.threats.set_active(self.overlaid.is_some());
        board.picture.show_threats(self.overlaid.is_some());
        board.picture.show_numbers(preferences.flag(key::MOVE_NUMBERS));
        board.picture.explains_fouls = preferences.flag(key::EXPLAIN_FORBIDDEN);
        board.confirms_clicks = preferences.flag(key::CONFIRM_CLICKS);
        board.guidance = self.referee.comment(play);
        self.controls.swap.set_visible(puzzles::find(play.options()).is_none());
        self.next_puzzle.set_visible(puzzles::following(play.options()).is_some());
        let choosing = matches!(step, Some(Swap2::ChooseOrAdd | Swap2::Choose));
        self.choices.set_visible(choosing && play.awaits_person() && !play.is_paused());
        self.add_two.set_visible(step == Some(Swap2::ChooseOrAdd));
        for (seat, engine) in Seat::BOTH.into_iter().zip(&mut self.engines) {
            if !activity.in_sight
                || !matches!(play.options().players[seat].controller, Controller::Engine { .. })
            {
                engine.dismiss();
            }
        }
    }

    fn counts(&self, play: &Play<Gomoku>) -> Vec<Count> {
        vec![Count::new(
            text::rule(play.options().rule),
            tr!("{size}×{size}", size = play.options().size),
        )]
    }

    fn is_ordinary(options: &Options) -> bool {
        options.set_up.is_none()
    }

    fn ask_options(&self, current: &Options) {
        let sender = self.sender.clone();
        options::ask(&self.services, current, move |options| sender.intend(Intent::Start(options)));
    }

    fn advise(&self, play: &Play<Gomoku>) -> Task<Advice<Gomoku>> {
        let advisor =
            if puzzles::find(play.options()).is_some() { puzzles::hint } else { thinking::best };
        advisor(play.position().clone())
    }

    fn reply(&mut self, play: &Play<Gomoku>) -> Task<Advice<Gomoku>> {
        let (position, seat) = (play.position().clone(), play.position().turn());
        match play.controller() {
            _ if puzzles::find(play.options()).is_some() => self.referee.defend(position),
            Some(Controller::Engine { path }) => {
                self.engines[seat as usize].choose(self.services.preferences(), path, position)
            }
            Some(&Controller::Computer { level }) => thinking::choose(position, level),
            _ => thinking::choose(position, LEVELS),
        }
    }

    fn count(&mut self, play: &Play<Gomoku>, outcome: Outcome) {
        match puzzles::find(play.options()) {
            None => self.controls.count(play, outcome),
            Some((_, puzzle)) if outcome == Outcome::Won(Seat::First) && !play.is_assisted() => {
                self.services.storage.scores.tick(&puzzles::solved_id(puzzle))
            }
            Some(_) => {}
        }
    }

    fn records(&self, play: &Play<Gomoku>) -> Vec<Document> {
        export::documents(play)
    }
}
