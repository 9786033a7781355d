//! The buttons for the choices of an opening rule.

use pavilion_core::gomoku::{Action, Colour, Gomoku, Position, Step};
use pavilion_core::session::{Command, Mode, Session};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::text;
use crate::page::{Intent, Slots};
use crate::widgets::{Control, PageLayout, Spec, bind_keys, button, relabel};

/// As under RIF.
const USUAL_FIFTHS: u8 = 2;

#[derive(Clone, Copy, Debug)]
pub enum ChoiceAction {
    Take(Colour),
    AddTwo,
    OfferTen,
    Fewer,
    Declare,
    More,
}

impl ChoiceAction {
    const COLOURS: [Self; 2] = [Self::Take(Colour::Black), Self::Take(Colour::White)];
    const OTHER_WAYS: [Self; 2] = [Self::AddTwo, Self::OfferTen];
    const NUMBER: [Self; 3] = [Self::Fewer, Self::Declare, Self::More];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::COLOURS.into_iter().chain(Self::OTHER_WAYS).chain(Self::NUMBER)
    }
}

impl Control for ChoiceAction {
    fn spec(self) -> Spec {
        let (label, icon, keys): (_, _, &[_]) = match self {
            Self::Take(Colour::Black) => (tr!("Take Black"), "", &["<Alt>b"]),
            Self::Take(Colour::White) => (tr!("Take White"), "", &["<Alt>w"]),
            Self::AddTwo => (tr!("Add Two"), "", &["<Alt>a"]),
            Self::OfferTen => (tr!("Offer Ten"), "", &["<Alt>0"]),
            Self::Fewer => (tr!("Fewer Fifth Moves"), "list-remove", &["<Alt>minus"]),
            Self::Declare => (tr!("Declare the Number"), "", &["<Alt>Return"]),
            Self::More => (tr!("More Fifth Moves"), "list-add", &["<Alt>plus", "<Alt>equal"]),
        };
        Spec { label, icon, keys }
    }
}

pub struct ChoiceCard {
    root: gtk::Box,
    colour_row: gtk::Box,
    colours: [gtk::Button; 2],
    other_ways: [gtk::Button; 2],
    number_row: gtk::Box,
    number: [gtk::Button; 3],
    /// The number that Declare would give.
    fifths: u8,
}

impl ChoiceCard {
    pub fn new(slots: &Slots<Gomoku>) -> Self {
        let press = slots.sender.press::<ChoiceAction>();
        let make = |tool: ChoiceAction| {
            let button = button(tool, press.clone());
            // On the button, so that the key is free whenever that is hidden.
            bind_keys(&button, &[tool], press.clone());
            if tool.spec().icon.is_empty() {
                button.add_css_class("suggested-action");
                button.set_hexpand(true);
            }
            button
        };
        let card = Self {
            root: PageLayout::card(),
            colour_row: PageLayout::button_row(),
            colours: ChoiceAction::COLOURS.map(make),
            other_ways: ChoiceAction::OTHER_WAYS.map(make),
            number_row: PageLayout::row(),
            number: ChoiceAction::NUMBER.map(make),
            fifths: USUAL_FIFTHS,
        };
        card.colours.iter().for_each(|button| card.colour_row.append(button));
        card.number.iter().for_each(|button| card.number_row.append(button));
        card.root.set_hexpand(false);
        card.root.append(&card.colour_row);
        card.other_ways.iter().for_each(|button| card.root.append(button));
        card.root.append(&card.number_row);
        slots.layout.cards.append(&card.root);
        card
    }

    pub fn use_tool(&mut self, tool: ChoiceAction, position: &Position) -> Option<Intent<Gomoku>> {
        let action = match tool {
            ChoiceAction::Take(colour) => Action::Take(colour),
            ChoiceAction::AddTwo => Action::AddTwo,
            ChoiceAction::OfferTen => Action::OfferTen,
            ChoiceAction::Declare => Action::Declare(self.fifths),
            ChoiceAction::Fewer | ChoiceAction::More => {
                let Some(Step::Declare { most }) = position.opening_step() else { return None };
                let change = if matches!(tool, ChoiceAction::More) { 1 } else { -1 };
                self.fifths = self.fifths.saturating_add_signed(change).clamp(1, most);
                return Some(Intent::Tell(text::declaring(self.fifths)));
            }
        };
        Some(Intent::Command(Command::Act(action)))
    }

    pub fn refresh(&mut self, session: &Session<Gomoku>) {
        let position = session.position();
        let may_act =
            session.awaits_person() && !session.is_paused() && session.mode() != Mode::SetUp;
        let step = position.opening_step().filter(|_| may_act);
        self.root.set_visible(matches!(step, Some(Step::Choose { .. } | Step::Declare { .. })));
        self.colour_row.set_visible(matches!(step, Some(Step::Choose { .. })));
        self.number_row.set_visible(matches!(step, Some(Step::Declare { .. })));
        for (button, action) in self.other_ways.iter().zip([Action::AddTwo, Action::OfferTen]) {
            button.set_visible(step == Some(Step::Choose { or: Some(action) }));
        }
        match step {
            Some(Step::Choose { .. }) => self.name_colours(position.colour_of(position.turn())),
            Some(Step::Declare { most }) => self.show_number(most),
            _ => {}
        }
    }

    fn name_colours(&self, held: Option<Colour>) {
        for (button, colour) in self.colours.iter().zip(Colour::BOTH) {
            let spec = ChoiceAction::Take(colour).spec();
            let label = match (held.map(|held| held == colour), colour) {
                (None, _) => spec.label.clone(),
                (Some(true), Colour::Black) => tr!("Stay Black"),
                (Some(true), Colour::White) => tr!("Stay White"),
                (Some(false), Colour::Black) => tr!("Swap to Black"),
                (Some(false), Colour::White) => tr!("Swap to White"),
            };
            rename(button, Spec { label, ..spec });
        }
    }

    fn show_number(&mut self, most: u8) {
        self.fifths = self.fifths.min(most);
        let [fewer, declare, more] = &self.number;
        fewer.set_sensitive(self.fifths > 1);
        more.set_sensitive(self.fifths < most);
        let label = tr!("Declare {number}", number = self.fifths);
        rename(declare, Spec { label, ..ChoiceAction::Declare.spec() });
    }
}

fn rename(button: &gtk::Button, spec: Spec) {
    if button.label().as_deref() != Some(&spec.label) {
        relabel(button, &spec);
    }
}
