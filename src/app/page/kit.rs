//! What a game supplies to the shared page: its words, its board and its own controls.

use std::fmt::Debug;
use std::rc::Rc;
use std::time::Duration;

use pavilion_core::game::{Game, Outcome};
use pavilion_core::play::{Command, Motion, Play};
use pavilion_sound::Effect as Sound;
use relm4::{adw, gtk};

use super::{Evaluator, Finding, Message};
use crate::page::Document;
use crate::page::Request;
use crate::page::Services;
use crate::paint::motion::Span;
use crate::paint::{Picture, Rect};
use crate::storage::Preferences;
use crate::time::Task;
use crate::widgets::{Control, Count, Input, KeyHelp, bind_keys};

pub struct Rules {
    pub picture: Box<dyn Picture>,
    pub caption: String,
    /// Headings with their text.
    pub sections: Vec<(String, String)>,
}

/// A game in translated words.
pub trait GameText: Evaluator {
    fn title() -> String;
    fn tagline() -> String;
    fn rules() -> Rules;
    /// Names a set-up, as above its record table.
    fn setup(options: &Self::Options) -> String;
    fn score_heading() -> String;
    /// The score shown in a table's empty places, which a record must beat.
    fn unclaimed_score(_table: &str) -> Option<u32> {
        None
    }
    /// A few words for the sidebar on a game that has begun.
    fn progress(play: &Play<Self>) -> String;
    /// Whose turn it is, what to do next, or how it ended.
    fn status(play: &Play<Self>) -> String;
    fn refusal(refusal: &Self::Refusal) -> String;
    /// The action at `index` of the history, for the move list.
    fn entry(play: &Play<Self>, index: usize) -> String;
    fn hint(position: &Self::Position, action: Self::Action) -> String;
}

/// What the player meant by some input.
#[derive(Debug)]
pub enum Intent<G: Game> {
    Command(Command<G>),
    /// It cannot be done, for this reason.
    Refuse(String),
    Start(G::Options),
    Restart,
    /// Play the rest automatically, or stop doing so.
    Solve,
    GoToSidebar,
}

impl<G: GameText> Intent<G> {
    pub fn game_over() -> Self {
        Self::Refuse(super::game_over())
    }
}

/// Where and when some input or change takes place.
pub struct InputContext<'a, G: Game> {
    pub play: &'a Play<G>,
    pub area: Rect,
    /// The time that a move starting now may take.
    pub span: Span,
}

/// A board's geometry, selection and picture. It changes the game only through intents.
pub trait Board: Picture + 'static {
    type Game: Game;
    /// The sound of a piece landing.
    const SOUND: Sound;
    const IS_SQUARE: bool = true;

    /// Shows the game's position, finishing any animation and dropping any hint.
    fn show(&mut self, context: &InputContext<Self::Game>, motion: &Motion<Self::Game>);
    fn read(
        &mut self,
        context: &InputContext<Self::Game>,
        input: Input,
    ) -> Option<Intent<Self::Game>>;
    /// The action that was last asked for did not take place.
    fn retract(&mut self, _scene: &InputContext<Self::Game>) {}
    fn mark_hint(&mut self, action: <Self::Game as Game>::Action);
    /// Shows what should have been played in the position on show, in place of `played`.
    fn mark_finding(
        &mut self,
        _played: <Self::Game as Game>::Action,
        finding: &Finding<Self::Game>,
    ) {
        self.mark_hint(finding.better);
    }
    /// When the piece last moved arrives.
    fn lands_at(&self) -> Duration;
    /// When the whole picture comes to rest.
    fn moves_until(&self) -> Duration {
        self.lands_at()
    }
    /// What to do next, in the middle of a move.
    fn prompt(&self) -> Option<String> {
        None
    }
    /// The cursor's place and what is there, for a screen reader.
    fn describe(&self) -> String;

    /// The part of the description that is spoken whenever it changes.
    fn at_cursor(&self) -> String {
        self.describe()
    }
}

/// Actions to play, best first, or the reason that there are none.
pub type Advice<G> = Result<Vec<<G as Game>::Action>, String>;

/// Where a kit puts its widgets, and how they reach it.
pub struct Slots<'a, K: Kit> {
    pub services: &'a Rc<Services>,
    pub bar: &'a gtk::CenterBox,
    /// Between the bar and the board, for a question that the player must answer.
    pub banner: &'a adw::Bin,
    /// Beside Hint, while the game goes on.
    pub tools: &'a gtk::Box,
    /// Beside Play Again, once it has ended.
    pub endings: &'a gtk::Box,
    pub panel: &'a gtk::Box,
    pub sender: PageSender<K>,
}

/// Sends to a page from its kit's widgets.
pub struct PageSender<K: Kit>(pub(super) relm4::Sender<Message<K::Game, K::Message>>);

impl<K: Kit> Clone for PageSender<K> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<K: Kit> PageSender<K> {
    pub fn send(&self, message: K::Message) {
        self.0.emit(Message::Kit(message));
    }

    pub fn intend(&self, intent: Intent<K::Game>) {
        self.0.emit(Message::Intent(intent));
    }

    /// A callback that sends a control, and gives the keyboard back to the board.
    pub fn press<C: Into<K::Message>>(&self) -> impl Fn(C) + Clone + use<K, C> {
        let sender = self.0.clone();
        move |control| {
            sender.emit(Request::FocusBoard.into());
            sender.emit(Message::Kit(control.into()));
        }
    }
}

impl<K: Kit> Slots<'_, K> {
    pub fn bind_keys<C: Control + Into<K::Message>>(&self, controls: &[C]) {
        bind_keys(self.bar, controls, self.sender.press());
    }
}

/// What the page is doing besides showing the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Activity {
    pub in_sight: bool,
    pub solving: bool,
    /// The computer is choosing its move.
    pub thinking: bool,
}

/// A game's own controls, and its solver.
pub trait Kit: Sized + 'static {
    type Game: GameText;
    type Board: Board<Game = Self::Game>;
    type Message: Debug + 'static;

    fn new(slots: &Slots<Self>, play: &Play<Self::Game>) -> (Self, Self::Board);
    /// The keys to list beside the board.
    fn board_keys() -> Vec<KeyHelp>;
    /// Every key of this game, for the shortcuts window.
    fn keys() -> Vec<KeyHelp>;
    /// Its own groups for the Preferences window.
    fn preferences(_preferences: &Preferences) -> Vec<adw::PreferencesGroup> {
        Vec::new()
    }
    fn update(
        &mut self,
        message: Self::Message,
        context: &InputContext<Self::Game>,
        board: &mut Self::Board,
    ) -> Option<Intent<Self::Game>>;
    /// Brings the kit's widgets up to date. Called after everything that happens.
    fn refresh(&mut self, play: &Play<Self::Game>, board: &mut Self::Board, activity: Activity);
    fn counts(&self, play: &Play<Self::Game>) -> Vec<Count>;
    /// Whether the New Game dialog could have given these options, and so should remember them.
    fn is_ordinary(_options: &<Self::Game as Game>::Options) -> bool {
        true
    }
    /// Opens the New Game dialog.
    fn ask_options(&self, current: &<Self::Game as Game>::Options);
    /// The best way on from the position on show: its first action is the hint.
    fn advise(&self, play: &Play<Self::Game>) -> Task<Advice<Self::Game>>;
    /// The computer's action in the position on show.
    fn reply(&mut self, play: &Play<Self::Game>) -> Task<Advice<Self::Game>> {
        self.advise(play)
    }
    /// The game as each kind of record file.
    fn records(&self, _play: &Play<Self::Game>) -> Vec<Document> {
        Vec::new()
    }
    /// The game has its result. Called once in its life.
    fn count(&mut self, _play: &Play<Self::Game>, _outcome: Outcome) {}
}
