//! The controls of any two-player game: player cards, typed coordinates, taking back, resigning.

use std::cell::Cell;
use std::rc::Rc;

use pavilion_core::grid::Point;
use pavilion_core::players::{Players, Seat};
use pavilion_core::session::{Command, Mode, Offer, Session};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::character_card::CharacterCard;
use super::clock_bar::ClockBar;
use super::player_card::PlayerCard;
use super::{Duel, scoring, text};
use crate::page::{
    ANSWERS, Action, Aim, Controls, Ending, Intent, Overlay, PageState, Playable, Services, Slots,
};
use crate::widgets::{
    Accessible, Control, KeyHelp, OptionsDialog, Spec, bind_keys, bind_own_key, button,
    follow_narrow, paragraph, type_latin_letters,
};

#[derive(Clone, Copy, Debug)]
pub enum DuelAction {
    TakeBack,
    OfferDraw,
    Resign,
    SwapSides,
    TypePoint,
    ResetTallies,
    PlayComputer,
}

impl DuelAction {
    pub const ALL: [Self; 7] = [
        Self::TakeBack,
        Self::OfferDraw,
        Self::Resign,
        Self::SwapSides,
        Self::TypePoint,
        Self::ResetTallies,
        Self::PlayComputer,
    ];
}

impl Control for DuelAction {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::TakeBack => (tr!("Take Back"), &["<Ctrl>b"]),
            Self::OfferDraw => (tr!("Offer a Draw"), &["<Shift><Ctrl>o"]),
            Self::Resign => (tr!("Resign"), &["<Shift><Ctrl>r"]),
            Self::SwapSides => (tr!("Swap Sides"), &["<Shift><Ctrl>n"]),
            Self::TypePoint => (tr!("Type a Point"), &["<Ctrl>l"]),
            Self::ResetTallies => (tr!("Reset Wins and Losses"), &["<Shift><Ctrl>Delete"]),
            Self::PlayComputer => (tr!("Play the Computer from Here"), &["<Shift><Ctrl>Return"]),
        };
        Spec { label, icon: "", keys }
    }
}

#[derive(Debug)]
pub enum Message {
    Pressed(DuelAction),
    /// The coordinate field now holds this.
    Typing(String),
    Typed(String),
    TalliesRestored,
    ResignationConfirmed,
}

/// The first of the pairings that has one person, or else the default, with the person in `seat`.
fn against_computer(pairings: [&Players; 2], seat: Seat) -> Players {
    let players =
        pairings.into_iter().find(|players| players.people() == 1 && players.remote().is_none());
    let players = players.cloned().unwrap_or_default();
    if players.lone_person() == Some(seat) { players } else { players.swapped() }
}

fn resign<G: Duel>(session: &Session<G>) -> Intent<G> {
    let seat = G::seated(session.options()).lone_person();
    Intent::Command(Command::Act(G::resign(seat.unwrap_or_else(|| G::turn(session.position())))))
}

fn hand_keys() -> [KeyHelp; 2] {
    [
        KeyHelp::new("w a s d space", tr!("First player")),
        KeyHelp::new("Up Left Down Right Return", tr!("Second player")),
    ]
}

pub fn board_keys() -> Vec<KeyHelp> {
    hand_keys()
        .into_iter()
        .chain([DuelAction::TypePoint, DuelAction::TakeBack].map(KeyHelp::of))
        .collect()
}

pub fn keys() -> Vec<KeyHelp> {
    let tools = DuelAction::ALL.map(KeyHelp::of).into_iter().chain(ANSWERS.map(KeyHelp::of));
    hand_keys().into_iter().chain(tools).collect()
}

pub struct DuelControls {
    services: Rc<Services>,
    send: Rc<dyn Fn(Message)>,
    character: CharacterCard,
    cards: [PlayerCard; 2],
    clock_bar: ClockBar,
    field: gtk::Entry,
    /// Holds the field, which is on show with the tools, or once it has been asked for.
    field_place: gtk::Box,
    is_field_wanted: Cell<bool>,
    /// What the field holds.
    typed: String,
}

impl DuelControls {
    pub fn new<G: Duel + Playable<Controls: Controls<G, Message: From<Message>>>>(
        slots: &Slots<G>,
    ) -> Self {
        let (sender, press) = (slots.sender.clone(), slots.sender.press::<Message>());
        let send: Rc<dyn Fn(Message)> = Rc::new(move |message| sender.send(message));
        let leave = press.clone();
        let use_tool = move |tool: DuelAction| press(Message::Pressed(tool));
        bind_keys(&slots.layout.root, &DuelAction::ALL, use_tool.clone());
        for tool in [
            DuelAction::TakeBack,
            DuelAction::OfferDraw,
            DuelAction::Resign,
            DuelAction::SwapSides,
            DuelAction::ResetTallies,
        ] {
            slots.play_menu.add(tool, use_tool.clone());
        }
        slots.study_menu.add(DuelAction::PlayComputer, use_tool.clone());
        slots.set_up.append(&button(DuelAction::PlayComputer, use_tool));
        let cards = [(); 2].map(|()| PlayerCard::new::<G>());
        let players =
            gtk::Box::builder().orientation(gtk::Orientation::Vertical).hexpand(false).build();
        for card in &cards {
            players.append(&card.root);
        }
        let (character, field_place) = (CharacterCard::new(), gtk::Box::default());
        slots.play.append(&character.root);
        slots.play.append(&players);
        let field = coordinate_field(&send);
        add_keys(&field, move || leave(Message::Typing(String::new())));
        field_place.append(&field);
        slots.layout.status_row.append(&field_place);
        let clock_bar = ClockBar::new(slots.layout);
        Self {
            services: slots.services.clone(),
            send,
            character,
            cards,
            clock_bar,
            field,
            field_place,
            is_field_wanted: Cell::default(),
            typed: String::new(),
        }
    }

    pub fn update<G: Duel>(&mut self, message: Message, session: &Session<G>) -> Option<Intent<G>> {
        match message {
            Message::Pressed(tool) => return self.use_tool(tool, session),
            Message::Typing(text) => self.typed = text,
            Message::Typed(text) => {
                let point = Point::typed(&text, G::size(session.position()));
                return Some(point.map_or_else(
                    |bad| Intent::Refuse(text::bad_point(bad)),
                    |point| Intent::Choose(point, Aim::Sure),
                ));
            }
            Message::TalliesRestored => {}
            Message::ResignationConfirmed => return Some(resign(session)),
        }
        None
    }

    fn use_tool<G: Duel>(&self, tool: DuelAction, session: &Session<G>) -> Option<Intent<G>> {
        let players = G::seated(session.options());
        match tool {
            DuelAction::TakeBack => return Some(Intent::Command(Command::TakeBack)),
            DuelAction::Resign | DuelAction::OfferDraw if session.mode() != Mode::Play => {}
            DuelAction::OfferDraw => return Some(Intent::Offer(Offer::Draw)),
            DuelAction::SwapSides if players.remote().is_some() => return Some(Intent::Restart),
            DuelAction::Resign if players.remote().is_some() && session.outcome().is_none() => {
                self.confirm_resignation()
            }
            DuelAction::Resign => return Some(resign(session)),
            DuelAction::SwapSides => {
                let swapped = G::with_players(session.options(), players.swapped());
                return Some(Intent::Start(session.for_new_game(swapped)));
            }
            DuelAction::PlayComputer => {
                let usual = self.services.preferences().last_options::<G>();
                let seated =
                    against_computer([players, G::seated(&usual)], G::turn(session.position()));
                return Some(Intent::PlayOn(G::with_players(session.options(), seated)));
            }
            DuelAction::TypePoint => {
                self.is_field_wanted.set(true);
                self.field_place.set_visible(true);
                self.field.set_visible(true);
                self.field.grab_focus();
            }
            DuelAction::ResetTallies => {
                let (services, send) = (self.services.clone(), self.send.clone());
                let before = services.storage.scores.tallies(G::ID);
                services.storage.scores.reset_tallies(G::ID);
                self.services.toasts.offer_undo(&tr!("Wins and losses reset"), move || {
                    services.storage.scores.replace_tallies(G::ID, before.clone());
                    send(Message::TalliesRestored);
                });
            }
        }
        None
    }

    /// Over the network it cannot be undone, so it is asked about.
    fn confirm_resignation(&self) {
        let (dialog, send) = (OptionsDialog::new(&self.services.window, 380), self.send.clone());
        dialog.set_title(&DuelAction::Resign.spec().label);
        dialog.set_action(&tr!("_Resign"));
        dialog.add(&paragraph(&tr!("Your friend wins, and that cannot be undone."), &[]));
        dialog.present(move || send(Message::ResignationConfirmed));
    }

    pub fn refresh<G: Duel + Playable>(&self, state: &PageState<G>, overlay: &mut Overlay<G>) {
        let (session, contest) = (state.session, state.session.contest());
        let (options, position) = (session.contest_options(), contest.position());
        // Once the game has ended, its card has the tallies. Until then, clocks take their place.
        let ended = contest.outcome().is_some();
        let has_room = !ended && !contest.clocks().is_timed();
        let tallies = scoring::tallies(&self.services.storage, session).filter(|_| has_room);
        for (seat, card) in Seat::BOTH.into_iter().zip(&self.cards) {
            let side = text::side::<G>(position, seat).unwrap_or_else(|| tr!("No colour yet"));
            let tally = tallies.filter(|_| scoring::shows_tally::<G>(options, seat));
            let tally = tally.map(|both| format!(" · {}", text::tally(both[seat as usize])));
            let piece = (G::piece_of(position, seat), G::seated(options)[seat].piece.clone());
            let name = text::name::<G>(options, seat);
            card.show(&name, &(side + &tally.unwrap_or_default()), piece);
            card.clock.show(*contest.clocks(), seat, name, session.is_in_sight());
            card.show_turn((!ended).then(|| G::turn(position) == seat), state.thinking);
        }
        self.clock_bar.show(session);
        self.character.show(session);
        self.field_place.set_visible(state.has_tools || self.is_field_wanted.get());
        overlay.typed = Point::typed(&self.typed, G::size(session.position())).ok();
    }

    pub fn ending<G: Duel + Playable>(&self, session: &Session<G>) -> Ending<G> {
        scoring::ending(&self.services.storage, session)
    }
}

fn coordinate_field(send: &Rc<dyn Fn(Message)>) -> gtk::Entry {
    let field = gtk::Entry::builder()
        .input_purpose(gtk::InputPurpose::Terminal)
        .input_hints(gtk::InputHints::LOWERCASE | gtk::InputHints::NO_SPELLCHECK);
    let field = field
        .placeholder_text(DuelAction::TypePoint.spec().label)
        .width_chars(4)
        .max_width_chars(11)
        .max_length(16)
        .css_classes(["point-field"])
        .valign(gtk::Align::Center)
        .build();
    // The hints ask for Latin letters, but libpinyin ignores them, so input methods are bypassed too.
    // GTK prints criticals for that on a compositor that has no input devices.
    if field.display().default_seat().is_some() {
        field.set_im_module(Some("gtk-im-context-simple"));
    }
    type_latin_letters(&field);
    field.set_accessible_name(&DuelAction::TypePoint.spec().label);
    field.set_tooltip_text(Some(&DuelAction::TypePoint.spec().tooltip()));
    // A narrow window has it only once Ctrl+L has asked for it.
    let shown = field.clone();
    follow_narrow(&field, move |narrow| {
        shown.set_visible(!narrow || shown.state_flags().contains(gtk::StateFlags::FOCUS_WITHIN));
    });
    let (typing, typed) = (send.clone(), send.clone());
    field.connect_changed(move |field| typing(Message::Typing(field.text().into())));
    field.connect_activate(move |field| {
        // A held Enter finds the field empty.
        if field.text_length() > 0 {
            let text = field.text();
            field.set_text("");
            typed(Message::Typed(text.into()));
        }
    });
    field
}

/// Escape clears the field and calls `leave`. With nothing typed, copying and undoing are the game's.
fn add_keys(field: &gtk::Entry, leave: impl Fn() + 'static) {
    let own = field.clone();
    bind_own_key(field, "Escape", move || {
        own.set_text("");
        leave();
        true
    });
    for action in [Action::CopyMoves, Action::Undo, Action::Redo] {
        let own = field.clone();
        bind_own_key(field, action.spec().keys[0], move || {
            own.text_length() == 0 && own.activate_action(&action.detailed_name(), None).is_ok()
        });
    }
}
