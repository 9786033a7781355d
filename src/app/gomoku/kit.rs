//! Gomoku's own controls: threats, passing and the choices of Swap2.

use std::rc::Rc;

use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{Action, Colour, Gomoku, LEVELS, Options, Swap2};
use pavilion_core::play::{Command, GameId, Play};
use pavilion_core::players::{Controller, Seat};
use relm4::adw;
use relm4::gtk::{self, prelude::*};
use tr::tr;

use super::picture::GomokuPicture;
use super::thinking::{self, Guest};
use super::{options, preferences, words};
use crate::duel::{self, DuelBoard};
use crate::shell::Services;
use crate::shell::page::{Activity, Advice, Intent, Kit, Remote, Scene, Slots};
use crate::shell::time::Task;
use crate::shell::widgets::{Control, Count, KeyHelp, Spec, button, pressed_toggle};
use crate::storage::{Preferences, key};

type Board = DuelBoard<GomokuPicture>;

#[derive(Clone, Copy, Debug)]
pub enum Tool {
    Threats,
    Numbers,
    Pass,
    Take(Colour),
    AddTwo,
}

impl Tool {
    const CHOICES: [Self; 3] = [Self::Take(Colour::Black), Self::Take(Colour::White), Self::AddTwo];
    const OTHERS: [Self; 3] = [Self::Threats, Self::Numbers, Self::Pass];
}

impl Control for Tool {
    fn spec(self) -> Spec {
        let (label, icon, keys): (_, _, &[_]) = match self {
            Self::Threats => (tr!("Show Threats"), "pavilion-coach", &["<Ctrl>k"]),
            Self::Numbers => (tr!("Move Numbers"), "", &["<Ctrl>e"]),
            Self::Pass => (tr!("Pass"), "", &["<Shift><Ctrl>p"]),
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
    sender: Remote<Self>,
    controls: duel::Controls,
    guests: [Guest; 2],
    /// The game that threats are shown in. Each new game begins without them.
    overlaid: Option<GameId>,
    threats: gtk::ToggleButton,
    choices: gtk::Box,
    add_two: gtk::Button,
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
        controls.menu.add(Tool::Pass, sender.press());
        controls.menu.add(Tool::Numbers, sender.press());
        let choices = gtk::Box::builder()
            .css_classes(["choices"])
            .halign(gtk::Align::Center)
            .valign(gtk::Align::End)
            .build();
        let buttons = Tool::CHOICES.map(|choice| button(choice, sender.press()));
        buttons.iter().for_each(|button| choices.append(button));
        slots.overlay.add_overlay(&choices);
        slots.bind_keys(&[Tool::OTHERS, Tool::CHOICES].concat());
        let (watcher, [.., add_two]) = (sender.clone(), buttons);
        let watched = &[key::MOVE_NUMBERS, key::EXPLAIN_FORBIDDEN, key::CONFIRM_CLICKS];
        services.preferences().watch(watched, move || watcher.send(Message::SettingsChanged));
        let board = DuelBoard::new(GomokuPicture::new(play.position()), play.position().clone());
        (
            Self {
                services,
                sender,
                controls,
                guests: Default::default(),
                overlaid: None,
                threats,
                choices,
                add_two,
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
            .chain([Tool::OTHERS, Tool::CHOICES].concat().into_iter().map(KeyHelp::of))
            .collect()
    }

    fn preferences(preferences: &Preferences) -> Vec<adw::PreferencesGroup> {
        preferences::groups(preferences)
    }

    fn update(
        &mut self,
        message: Message,
        scene: &Scene<Gomoku>,
        board: &mut Board,
    ) -> Option<Intent<Gomoku>> {
        match message {
            Message::Duel(message) => self.controls.update(message, scene.play, board),
            Message::Tool(tool) => self.use_tool(tool, scene.play),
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
        let choosing = matches!(step, Some(Swap2::ChooseOrAdd | Swap2::Choose));
        self.choices.set_visible(choosing && play.awaits_person() && !play.is_paused());
        self.add_two.set_visible(step == Some(Swap2::ChooseOrAdd));
        for (seat, guest) in Seat::BOTH.into_iter().zip(&mut self.guests) {
            if !activity.in_sight
                || !matches!(play.options().players[seat].controller, Controller::Engine { .. })
            {
                guest.dismiss();
            }
        }
    }

    fn counts(&self, play: &Play<Gomoku>) -> Vec<Count> {
        vec![Count::new(
            words::rule(play.options().rule),
            tr!("{size}×{size}", size = play.options().size),
        )]
    }

    fn ask_options(&self, current: &Options) {
        let sender = self.sender.clone();
        options::ask(&self.services, current, move |options| sender.intend(Intent::Start(options)));
    }

    fn advise(&self, play: &Play<Gomoku>) -> Task<Advice<Gomoku>> {
        thinking::best(play.position().clone())
    }

    fn reply(&mut self, play: &Play<Gomoku>) -> Task<Advice<Gomoku>> {
        let (position, seat) = (play.position().clone(), play.position().turn());
        match play.controller() {
            Some(Controller::Engine { path }) => {
                self.guests[seat as usize].choose(self.services.preferences(), path, position)
            }
            Some(&Controller::Computer { level }) => thinking::choose(position, level),
            _ => thinking::choose(position, LEVELS),
        }
    }

    fn count(&mut self, play: &Play<Gomoku>, outcome: Outcome) {
        self.controls.count(play, outcome);
    }
}
