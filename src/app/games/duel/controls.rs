//! The controls of any two-player game: player cards, typed coordinates, taking back, resigning.

use std::rc::Rc;

use pavilion_core::game::Outcome;
use pavilion_core::grid::Point;
use pavilion_core::play::{Command, Play};
use pavilion_core::players::Seat;
use relm4::gtk::{self, prelude::*};
use tr::tr;

use super::player_card::PlayerCard;
use super::tally_table::{self, TallyTable};
use super::{Duel, DuelBoard, DuelPicture, text};
use crate::page::Services;
use crate::page::{Activity, Intent, Kit, Slots};
use crate::widgets::{Accessible, Control, KeyHelp, Spec, ToolMenu, bind_key, bind_keys, button};

#[derive(Clone, Copy, Debug)]
pub enum Tool {
    TakeBack,
    Resign,
    SwapSides,
    TypePoint,
    ResetTallies,
}

impl Tool {
    pub const ALL: [Self; 5] =
        [Self::TakeBack, Self::Resign, Self::SwapSides, Self::TypePoint, Self::ResetTallies];
}

impl Control for Tool {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::TakeBack => (tr!("Take Back"), &["<Ctrl>b"]),
            Self::Resign => (tr!("Resign"), &["<Shift><Ctrl>r"]),
            Self::SwapSides => (tr!("Swap Sides"), &["<Shift><Ctrl>n"]),
            Self::TypePoint => (tr!("Type a Point"), &["<Ctrl>l"]),
            Self::ResetTallies => (tr!("Reset Tallies"), &["<Shift><Ctrl>Delete"]),
        };
        Spec {
            label,
            icon: if matches!(self, Self::ResetTallies) { "edit-clear" } else { "" },
            keys,
        }
    }
}

#[derive(Debug)]
pub enum Message {
    Tool(Tool),
    /// The coordinate field now holds this.
    Typing(String),
    Typed(String),
    TalliesRestored,
}

fn hand_keys() -> [KeyHelp; 2] {
    [
        KeyHelp::new("w a s d space", tr!("First")),
        KeyHelp::new("Up Left Down Right Return", tr!("Second")),
    ]
}

pub fn board_keys() -> Vec<KeyHelp> {
    hand_keys().into_iter().chain([Tool::TypePoint, Tool::TakeBack].map(KeyHelp::of)).collect()
}

pub fn keys() -> Vec<KeyHelp> {
    hand_keys().into_iter().chain(Tool::ALL.map(KeyHelp::of)).collect()
}

pub struct Controls {
    /// The less common tools, to which a game may add its own.
    pub menu: ToolMenu,
    pub swap: gtk::Button,
    services: Rc<Services>,
    send: Rc<dyn Fn(Message)>,
    cards: [PlayerCard; 2],
    field: gtk::Entry,
    tallies: TallyTable,
}

impl Controls {
    pub fn new<K: Kit<Game: Duel, Message: From<Message>>>(slots: &Slots<K>) -> Self {
        let (remote, press) = (slots.sender.clone(), slots.sender.press());
        let send: Rc<dyn Fn(Message)> = Rc::new(move |message| remote.send(message.into()));
        let use_tool = move |tool: Tool| press(Message::Tool(tool));
        bind_keys(slots.bar, &Tool::ALL, use_tool.clone());

        let cards = [(); 2].map(|()| PlayerCard::new::<K::Game>());
        let field = coordinate_field(&send);
        let leave = slots.sender.press();
        leave_on_escape(&field, move || leave(Message::Typing(String::new())));
        slots.bar.set_start_widget(Some(&cards[0].root));
        slots.bar.set_center_widget(Some(&field));
        slots.bar.set_end_widget(Some(&cards[1].root));

        let [take_back, swap, reset] = [Tool::TakeBack, Tool::SwapSides, Tool::ResetTallies]
            .map(|tool| button(tool, use_tool.clone()));
        let (menu, tallies) = (ToolMenu::new(), TallyTable::new(&reset));
        menu.add(Tool::Resign, use_tool.clone());
        menu.add(Tool::SwapSides, use_tool);
        slots.tools.append(&menu.root);
        slots.tools.append(&take_back);
        slots.endings.append(&swap);
        slots.panel.append(&tallies.root);
        Self { menu, swap, services: slots.services.clone(), send, cards, field, tallies }
    }

    pub fn update<P: DuelPicture>(
        &self,
        message: Message,
        play: &Play<P::Game>,
        board: &mut DuelBoard<P>,
    ) -> Option<Intent<P::Game>> {
        let size = P::Game::size(play.position());
        match message {
            Message::Tool(tool) => return self.use_tool(tool, play),
            Message::Typing(text) => board.typed = Point::typed(&text, size).ok(),
            Message::Typed(text) => {
                return Some(Point::typed(&text, size).map_or_else(
                    |bad| Intent::Refuse(text::bad_point(bad)),
                    |point| board.place(point),
                ));
            }
            Message::TalliesRestored => {}
        }
        None
    }

    fn use_tool<G: Duel>(&self, tool: Tool, play: &Play<G>) -> Option<Intent<G>> {
        let players = G::seated(play.options());
        match tool {
            Tool::TakeBack => return Some(Intent::Command(Command::TakeBack)),
            Tool::Resign => {
                let seat = players.lone_person().unwrap_or_else(|| G::turn(play.position()));
                return Some(Intent::Command(Command::Act(G::resign(seat))));
            }
            Tool::SwapSides => {
                return Some(Intent::Start(G::with_players(play.options(), players.swapped())));
            }
            Tool::TypePoint => _ = self.field.grab_focus(),
            Tool::ResetTallies => {
                let (services, send) = (self.services.clone(), self.send.clone());
                let before = services.storage.scores.tallies(G::ID);
                services.storage.scores.replace_tallies(G::ID, Default::default());
                self.services.toasts.offer_undo(&tr!("Tallies reset"), move || {
                    services.storage.scores.replace_tallies(G::ID, before.clone());
                    send(Message::TalliesRestored);
                });
            }
        }
        None
    }

    pub fn refresh<G: Duel>(&self, play: &Play<G>, activity: Activity) {
        let (options, position, ended) =
            (play.options(), play.position(), play.outcome().is_some());
        for (seat, tally) in
            Seat::BOTH.into_iter().zip(tally_table::of::<G>(&self.services.storage.scores, options))
        {
            let (card, name) = (&self.cards[seat as usize], text::name::<G>(options, seat));
            let side = text::side::<G>(position, seat).unwrap_or_else(|| tr!("No colour yet"));
            let piece = (G::piece_of(position, seat), G::seated(options)[seat].piece.clone());
            card.show(&name, &if ended { text::tally(tally) } else { side }, piece);
            card.show_turn((!ended).then(|| G::turn(position) == seat), activity.thinking);
            self.tallies.show(seat, name, tally);
        }
        // At the end, the tallies need its room.
        self.field.set_visible(!ended && G::seated(options).people() > 0);
        let middle = G::size(position) / 2;
        self.field.set_placeholder_text(Some(&Point::new(middle, middle).to_string()));
    }

    pub fn count<G: Duel>(&self, play: &Play<G>, outcome: Outcome) {
        tally_table::count::<G>(&self.services.storage.scores, play.options(), outcome);
    }
}

fn coordinate_field(send: &Rc<dyn Fn(Message)>) -> gtk::Entry {
    let field = gtk::Entry::builder()
        .input_purpose(gtk::InputPurpose::Terminal)
        .input_hints(gtk::InputHints::LOWERCASE | gtk::InputHints::NO_SPELLCHECK);
    let field = field
        .width_chars(4)
        .max_width_chars(5)
        .max_length(16)
        .xalign(0.5)
        .valign(gtk::Align::Center)
        .build();
    // The hints ask for Latin letters, but libpinyin ignores them, so input methods are bypassed too.
    // GTK prints criticals for that on a compositor that has no input devices.
    if field.display().default_seat().is_some() {
        field.set_im_module(Some("gtk-im-context-simple"));
    }
    field.set_accessible_name(&Tool::TypePoint.spec().label);
    field.set_tooltip_text(Some(&Tool::TypePoint.spec().tooltip()));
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

/// Makes Escape clear the field and call `leave`.
fn leave_on_escape(field: &gtk::Entry, leave: impl Fn() + 'static) {
    let cleared = field.downgrade();
    bind_key(field, "Escape", move || {
        cleared.upgrade().inspect(|field| field.set_text(""));
        leave();
    });
}
