//! What the window can be asked to do in any game, with the keys that ask for it.

use relm4::gtk::prelude::*;
use relm4::gtk::{self, gio};
use tr::tr;

use crate::widgets::{Control, Spec, bind_keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NewGame,
    Play,
    Learn,
    Study,
    Watch,
    Library,
    Restart,
    Undo,
    Redo,
    Hint,
    Pause,
    LookBack,
    LookForward,
    Review,
    Save,
    Export,
    Diagram,
    Sets,
    AddToSet,
    Present,
    Worksheet,
    CopyMoves,
    Home,
    SwitchPlayer,
    Players,
    History,
    Join,
    Open,
    Paste,
    Records,
    Rules,
    Preferences,
    Shortcuts,
    Help,
    About,
    Music,
    Tools,
    Sidebar,
    Panel,
    FullScreen,
    Quit,
}

impl Action {
    /// Passed on to the game on show.
    pub const OF_GAME: &[Self] = &[
        Self::NewGame,
        Self::Play,
        Self::Learn,
        Self::Study,
        Self::Watch,
        Self::Restart,
        Self::Undo,
        Self::Redo,
        Self::Hint,
        Self::Pause,
        Self::LookBack,
        Self::LookForward,
        Self::Review,
        Self::Save,
        Self::Export,
        Self::Diagram,
        Self::Sets,
        Self::AddToSet,
        Self::Present,
        Self::Worksheet,
        Self::CopyMoves,
    ];

    pub const OF_WINDOW: &[Self] = &[
        Self::Home,
        Self::SwitchPlayer,
        Self::Players,
        Self::History,
        Self::Library,
        Self::Join,
        Self::Open,
        Self::Paste,
        Self::Records,
        Self::Rules,
        Self::Preferences,
        Self::Shortcuts,
        Self::Help,
        Self::About,
        Self::Music,
        Self::Tools,
        Self::Sidebar,
        Self::Panel,
        Self::FullScreen,
        Self::Quit,
    ];

    /// Its name on the session bus, which scripts may rely on.
    fn name(self) -> &'static str {
        match self {
            Self::NewGame => "new-game",
            Self::Play => "play",
            Self::Learn => "learn",
            Self::Home => "home",
            Self::SwitchPlayer => "switch-player",
            Self::Players => "players",
            Self::Study => "study",
            Self::Watch => "watch",
            Self::Restart => "restart",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Hint => "hint",
            Self::Pause => "pause",
            Self::LookBack => "look-back",
            Self::LookForward => "look-forward",
            Self::Review => "review",
            Self::Save => "save",
            Self::Export => "export",
            Self::Diagram => "diagram",
            Self::Sets => "sets",
            Self::AddToSet => "add-to-set",
            Self::Present => "present",
            Self::Worksheet => "worksheet",
            Self::Library => "library",
            Self::CopyMoves => "copy-moves",
            Self::History => "history",
            Self::Join => "join",
            Self::Open => "open",
            Self::Paste => "paste",
            Self::Records => "records",
            Self::Rules => "rules",
            Self::Preferences => "preferences",
            Self::Shortcuts => "shortcuts",
            Self::Help => "help",
            Self::About => "about",
            Self::Music => "music",
            Self::Tools => "tools",
            Self::Sidebar => "sidebar",
            Self::Panel => "panel",
            Self::FullScreen => "full-screen",
            Self::Quit => "quit",
        }
    }

    pub fn detailed_name(self) -> String {
        format!("win.{}", self.name())
    }

    pub fn menu_item(self) -> gio::MenuItem {
        let Spec { label, keys, .. } = self.spec();
        let item = gio::MenuItem::new(Some(&label), Some(&self.detailed_name()));
        item.set_attribute_value("accel", keys.first().map(ToVariant::to_variant).as_ref());
        item
    }

    /// Gives the window every action and its keys. The keys reach a focused text field first.
    pub fn install(
        window: &gtk::ApplicationWindow,
        handle_action: impl Fn(Self) + Clone + 'static,
    ) {
        let all = [Self::OF_GAME, Self::OF_WINDOW].concat();
        for &action in &all {
            let (entry, handle_action) =
                (gio::SimpleAction::new(action.name(), None), handle_action.clone());
            entry.connect_activate(move |_, _| handle_action(action));
            window.add_action(&entry);
        }
        bind_keys(window, &all, handle_action);
    }
}

impl Control for Action {
    fn spec(self) -> Spec {
        let (label, icon, keys): (_, _, &[_]) = match self {
            Self::NewGame => (tr!("New Game…"), "", &["<Ctrl>n"]),
            Self::Play => (tr!("mode" => "Play"), "", &["F2"]),
            Self::Learn => (tr!("mode" => "Learn"), "", &["F12"]),
            Self::Home => (tr!("Home"), "", &["<Ctrl>0", "<Alt>Home"]),
            Self::SwitchPlayer => (tr!("Switch Player…"), "", &["<Alt>p"]),
            Self::Players => (tr!("Players…"), "", &["<Shift><Alt>p"]),
            Self::Study => (tr!("mode" => "Study"), "", &["F4"]),
            Self::Watch => (tr!("mode" => "Watch"), "", &["F3"]),
            Self::Restart => (tr!("Restart"), "view-refresh", &["<Ctrl>r"]),
            Self::Undo => (tr!("Undo"), "edit-undo", &["<Ctrl>z", "BackSpace"]),
            Self::Redo => (tr!("Redo"), "edit-redo", &["<Shift><Ctrl>z"]),
            // The key belongs to the page's own Hint, which gives the idea first.
            Self::Hint => (tr!("Hint"), "", &[]),
            Self::Pause => (tr!("Pause"), "media-playback-pause", &["<Ctrl>p", "Pause"]),
            Self::LookBack => (tr!("Previous Move"), "go-previous", &["Page_Up"]),
            Self::LookForward => (tr!("Next Move"), "go-next", &["Page_Down"]),
            Self::Review => (tr!("Review"), "", &["<Ctrl>i"]),
            // It writes a book to its file, and exports anything else.
            Self::Save => (tr!("Save"), "", &["<Ctrl>s"]),
            Self::Export => (tr!("Export…"), "", &["<Shift><Alt>e"]),
            Self::Diagram => (tr!("Diagram…"), "", &["<Shift><Ctrl>s"]),
            Self::Sets => (tr!("Sets"), "", &["<Alt>h"]),
            Self::AddToSet => (tr!("Add to Set…"), "", &["<Shift><Ctrl>a"]),
            // A clicker sends either.
            Self::Present => (tr!("Present"), "", &["F5", "<Shift>F5"]),
            Self::Worksheet => (tr!("Print…"), "", &["<Shift><Ctrl>k"]),
            Self::Library => (tr!("mode" => "Library"), "", &["<Shift><Ctrl>l"]),
            Self::CopyMoves => (tr!("Copy Moves"), "", &["<Ctrl>c"]),
            Self::History => (tr!("History"), "", &["<Shift><Ctrl>h"]),
            Self::Join => (tr!("Join a Game…"), "", &["<Shift><Ctrl>j"]),
            Self::Open => (tr!("Open…"), "", &["<Ctrl>o"]),
            Self::Paste => (tr!("Paste Game Record"), "", &["<Ctrl>v"]),
            Self::Records => (tr!("Records"), "", &["<Ctrl>t"]),
            Self::Rules => (tr!("Rules"), "", &["F1"]),
            Self::Preferences => (tr!("Preferences"), "", &["<Ctrl>comma"]),
            Self::Shortcuts => (tr!("Keyboard Shortcuts"), "", &["<Ctrl>question"]),
            Self::Help => (tr!("Help"), "", &["<Ctrl>F1"]),
            Self::About => (tr!("About Pavilion"), "", &["<Shift>F1"]),
            Self::Music => (tr!("Music"), "pavilion-music", &["<Ctrl>m"]),
            Self::Tools => (tr!("More Tools"), "", &["<Shift><Ctrl>t"]),
            Self::Sidebar => (tr!("Games Sidebar"), "sidebar-show", &["F9"]),
            Self::Panel => (tr!("Side Panel"), "sidebar-show-right", &["<Shift>F9"]),
            Self::FullScreen => (tr!("Full Screen"), "", &["F11"]),
            Self::Quit => (tr!("Quit"), "", &["<Ctrl>q", "<Ctrl>w"]),
        };
        Spec { label, icon, keys }
    }
}
