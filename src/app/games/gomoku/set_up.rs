//! Setting a position up: stones of either colour, the side to move, and the rule.

use pavilion_core::gomoku::{Colour, Gomoku, Opening, Options, Position, Rule, SetUp};
use pavilion_core::grid::Point;
use pavilion_core::players::Seat;
use pavilion_core::session::{Command, Mode, Session};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::text;
use crate::page::study::StudyAction;
use crate::page::{Intent, Slots};
use crate::widgets::{Control, PageLayout, Spec, button, linked, pressed_toggle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetUpAction {
    Begin,
    /// Place this colour, or with none take turns.
    Place(Option<Colour>),
    ToMove(Colour),
    Rule(Rule),
    Clear,
}

impl SetUpAction {
    const PLACING: [Self; 3] =
        [Self::Place(None), Self::Place(Some(Colour::Black)), Self::Place(Some(Colour::White))];

    pub fn all() -> Vec<Self> {
        let choices =
            [&Self::PLACING[..], &Colour::BOTH.map(Self::ToMove), &Rule::ALL.map(Self::Rule)];
        [&[Self::Begin], &choices.concat()[..], &[Self::Clear]].concat()
    }
}

impl Control for SetUpAction {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::Begin => (tr!("Set Up"), &["<Alt>s"]),
            Self::Place(None) => (tr!("In Turn"), &["<Alt>t"]),
            Self::Place(Some(Colour::Black)) => (tr!("Only Black"), &["<Alt>b"]),
            Self::Place(Some(Colour::White)) => (tr!("Only White"), &["<Alt>w"]),
            Self::ToMove(Colour::Black) => (tr!("Black to Move"), &["<Shift><Alt>b"]),
            Self::ToMove(Colour::White) => (tr!("White to Move"), &["<Shift><Alt>w"]),
            Self::Rule(rule @ Rule::Freestyle) => (text::rule(rule), &["<Alt>1"]),
            Self::Rule(rule @ Rule::Standard) => (text::rule(rule), &["<Alt>2"]),
            Self::Rule(rule @ Rule::Renju) => (text::rule(rule), &["<Alt>3"]),
            Self::Clear => (tr!("Clear the Board"), &["<Alt>c"]),
        };
        Spec { label, icon: "", keys }
    }
}

pub struct SetUpPanel {
    placing: Option<Colour>,
    toggles: Vec<(SetUpAction, gtk::ToggleButton)>,
}

impl SetUpPanel {
    pub fn new(slots: &Slots<Gomoku>) -> Self {
        let (press, mut toggles) = (slots.sender.press::<SetUpAction>(), Vec::new());
        if !slots.is_for_books {
            slots.study_actions.append(&button(SetUpAction::Begin, press.clone()));
            slots.study_menu.add(SetUpAction::Begin, press.clone());
        }
        for (title, tools) in [
            (tr!("Stones to Place"), &SetUpAction::PLACING[..]),
            (tr!("Next Move"), &Colour::BOTH.map(SetUpAction::ToMove)),
            (tr!("Rule"), &Rule::ALL.map(SetUpAction::Rule)),
        ] {
            let own: Vec<_> =
                tools.iter().map(|&tool| (tool, pressed_toggle(tool, press.clone()))).collect();
            let row = linked(own.iter().map(|(_, toggle)| toggle.clone()));
            row.set_homogeneous(true);
            row.add_css_class("button-row");
            slots.set_up.append(&PageLayout::section(&title, &row));
            toggles.extend(own);
        }
        slots.set_up.append(&button(SetUpAction::Clear, press.clone()));
        slots.set_up.append(&button(StudyAction::PlayFromHere, slots.sender.study()));
        slots.bind_keys(&[SetUpAction::Begin]);
        slots.bind_set_up_keys(&SetUpAction::all()[1..]);
        Self { placing: None, toggles }
    }

    pub fn use_tool(
        &mut self,
        tool: SetUpAction,
        session: &Session<Gomoku>,
    ) -> Option<Intent<Gomoku>> {
        let options = session.options();
        let draft = match tool {
            SetUpAction::Begin if session.mode() == Mode::Study => {
                draft_of(options, session.position())
            }
            _ if session.mode() != Mode::SetUp => return None,
            SetUpAction::Begin => return None,
            SetUpAction::Place(placing) => {
                self.placing = placing;
                return None;
            }
            SetUpAction::ToMove(colour) => edited(options, |set_up| set_up.to_move = colour),
            SetUpAction::Rule(rule) => Options { rule, ..options.clone() },
            SetUpAction::Clear => edited(options, |set_up| {
                *set_up = SetUp { black: Vec::new(), white: Vec::new(), to_move: Colour::Black };
            }),
        };
        Some(Intent::Command(Command::SetUp(draft)))
    }

    /// Places a stone on an empty point, or takes away the one that is there.
    pub fn edit(&self, session: &Session<Gomoku>, point: Point) -> Options {
        edited(session.options(), |SetUp { black, white, to_move }| {
            if !session.position().board().is_vacant(point) {
                return [black, white]
                    .into_iter()
                    .for_each(|stones| stones.retain(|&it| it != point));
            }
            let colour = self.placing.unwrap_or(*to_move);
            if colour == Colour::Black { black } else { white }.push(point);
            if self.placing.is_none() {
                *to_move = colour.other();
            }
        })
    }

    /// Gives the status line, during a set-up.
    pub fn refresh(&self, session: &Session<Gomoku>) -> Option<String> {
        let position = Some(session.position()).filter(|_| session.mode() == Mode::SetUp)?;
        let chosen = [
            SetUpAction::Place(self.placing),
            SetUpAction::ToMove(position.to_move()),
            SetUpAction::Rule(position.rule()),
        ];
        for (tool, toggle) in &self.toggles {
            toggle.set_active(chosen.contains(tool));
        }
        let colour = text::colour(position.to_move());
        Some(tr!(
            "Choose a point to add a stone, or a stone to remove it. {colour} is to move.",
            colour
        ))
    }
}

/// The options that start from `position`, with each player on the colour that they have there.
fn draft_of(options: &Options, position: &Position) -> Options {
    let stones = |colour: Colour| {
        position
            .stones()
            .iter()
            .filter(|stone| stone.colour == colour)
            .map(|stone| stone.point)
            .collect()
    };
    let (black, white, to_move) =
        (stones(Colour::Black), stones(Colour::White), position.to_move());
    // The first seat of a set-up has the colour to move.
    let is_swapped = position.colour_of(Seat::First).unwrap_or(Colour::Black) != to_move;
    Options {
        opening: Opening::Free,
        players: if is_swapped { options.players.swapped() } else { options.players.clone() },
        set_up: Some(SetUp { black, white, to_move }),
        ..Options::new(options.size, options.rule)
    }
}

/// A draft after `change`, with the players still on their colours.
fn edited(draft: &Options, change: impl FnOnce(&mut SetUp)) -> Options {
    let mut draft = draft.clone();
    if let Some(set_up) = &mut draft.set_up {
        let to_move = set_up.to_move;
        change(set_up);
        if set_up.to_move != to_move {
            draft.players = draft.players.swapped();
        }
    }
    draft
}
