//! Which cards the inside view has, and the menu that chooses them.

use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::listing::Language;
use crate::games::hanoi::view::{Mode, View};
use crate::storage::{Preferences, key};
use crate::widgets::{Accessible, Control, Spec, bind_keys, popover, show_when_narrow};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardKind {
    Stacks,
    Log,
    Algorithm,
    Calls,
    Tree,
    Graph,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    pub cards: Vec<CardKind>,
    pub language: Language,
}

/// Opens the menu.
#[derive(Clone, Copy)]
pub struct ChooseCards;

impl Control for ChooseCards {
    fn spec(self) -> Spec {
        Spec { label: tr!("Cards"), icon: "", keys: &["<Alt>v"] }
    }
}

impl CardKind {
    const ALL: [Self; 6] =
        [Self::Stacks, Self::Log, Self::Algorithm, Self::Calls, Self::Tree, Self::Graph];

    /// Its value in the setting.
    fn key(self) -> &'static str {
        ["stacks", "log", "algorithm", "calls", "tree", "graph"][self as usize]
    }

    pub fn title(self) -> String {
        match self {
            Self::Stacks => tr!("Stacks"),
            Self::Log => tr!("Move Log"),
            Self::Algorithm => tr!("Algorithm"),
            Self::Calls => tr!("Call Stack"),
            Self::Tree => tr!("Recursion Tree"),
            Self::Graph => tr!("State Graph"),
        }
    }

    /// Only Watch has a recursion.
    fn is_in(self, mode: Mode) -> bool {
        mode == Mode::Watch || matches!(self, Self::Stacks | Self::Log | Self::Graph)
    }

    fn is_stored(self, preferences: &Preferences) -> bool {
        preferences.settings.strv(key::HANOI_CARDS).contains(self.key())
    }

    pub fn store(self, preferences: &Preferences, is_wanted: bool) {
        let is_on =
            |kind: &Self| if *kind == self { is_wanted } else { kind.is_stored(preferences) };
        let keys: Vec<&str> = Self::ALL.into_iter().filter(is_on).map(Self::key).collect();
        preferences.set(key::HANOI_CARDS, keys.to_variant());
        if is_wanted && View::stored(preferences) == View::Picture {
            View::Both.store(preferences);
        }
    }
}

impl Choice {
    pub const SETTINGS: &[&str] = &[key::HANOI_VIEW, key::HANOI_CARDS, key::HANOI_LANGUAGE];

    /// With no card chosen, it has the stacks.
    pub fn stored(preferences: &Preferences, mode: Mode) -> Self {
        let wanted =
            CardKind::ALL.into_iter().filter(|it| it.is_in(mode) && it.is_stored(preferences));
        let (mut cards, stored) =
            (Vec::from_iter(wanted), preferences.settings.string(key::HANOI_LANGUAGE));
        cards.extend(cards.is_empty().then_some(CardKind::Stacks));
        Self {
            cards,
            language: Language::ALL.into_iter().find(|it| stored == it.key()).unwrap_or_default(),
        }
    }
}

pub fn card_menu(preferences: &Preferences, mode: Mode) -> gtk::MenuButton {
    let (items, spec) = (gtk::Box::new(gtk::Orientation::Vertical, 0), ChooseCards.spec());
    let add = |label: String| {
        let check = gtk::CheckButton::with_label(&label);
        check.set_accessible_name(&label);
        items.append(&check);
        check
    };
    for kind in CardKind::ALL.into_iter().filter(|kind| kind.is_in(mode)) {
        let (check, stored, read) = (add(kind.title()), preferences.clone(), preferences.clone());
        // The other mode's menu may have changed it.
        check.connect_map(move |check| check.set_active(kind.is_stored(&read)));
        check.connect_toggled(move |check| {
            if check.is_active() != kind.is_stored(&stored) {
                kind.store(&stored, check.is_active());
            }
        });
    }
    if mode == Mode::Watch {
        items.append(&gtk::Separator::builder().margin_top(4).margin_bottom(4).build());
        let checks = Language::ALL.map(|language| add(language.name()));
        for (language, check) in Language::ALL.into_iter().zip(&checks) {
            check.set_group(checks.first().filter(|&first| first != check));
            check.set_active(language == Choice::stored(preferences, mode).language);
            let stored = preferences.clone();
            check.connect_toggled(move |check| {
                if check.is_active() {
                    stored.set(key::HANOI_LANGUAGE, language.key());
                    CardKind::Algorithm.store(&stored, true);
                }
            });
        }
    }
    let button = gtk::MenuButton::builder()
        .label(&spec.label)
        .popover(&popover(&items))
        .focus_on_click(false);
    let button = button.tooltip_text(spec.tooltip()).valign(gtk::Align::Center).build();
    button.set_accessible_name(&spec.label);
    let opened = button.clone();
    bind_keys(&button, &[ChooseCards], move |_| opened.popup());
    show_when_narrow(&button, false);
    button
}
