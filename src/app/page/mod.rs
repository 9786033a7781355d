//! The page that shows any game's controller, and the parts that a game supplies to it.

mod action;
mod any_page;
mod audio;
mod board;
mod board_page;
mod coach;
mod controls;
pub mod diagram;
mod dialogs;
mod game_info;
mod game_panel;
mod handover;
pub mod learn;
mod message;
mod network;
mod notices;
mod overlay;
mod playable;
mod quiz;
mod read_aloud;
mod results;
mod review;
mod services;
pub mod sets;
pub mod study;
pub mod text;

pub use action::Action;
pub use any_page::{AnyPage, PageComponent, Request};
pub use board::{Board, InputContext};
pub use coach::{Coach, Scale, better_move, explain_finding};
pub use controls::{Controls, Ending, PageState, Slots};
pub use dialogs::naming::{any_title, ask_name};
pub use dialogs::{
    Contents, ContentsFor, Document, export, record_table, setting_row, speed_chooser, speed_slider,
};
pub use game_info::{GameInfo, GamePages, Kind, PageKind, Standing, Status, Summary, WatchInfo};
pub use game_panel::{ANSWERS, PlayAction, ShowMe};
pub use handover::Handover;
pub use message::PageSender;
use message::{Event, Message, ViewState};
pub use network::ask_for_code;
pub use overlay::{Candidate, Overlay, Worth};
pub use pavilion_controller::{Aim, Explanation, Highlight, Intent, Places, Purpose};
pub use playable::{Arrived, Import, OpenLibrary, Opponent, Playable, Reply};
pub use read_aloud::ReadAloud;
pub use results::player_in;
pub use review::{Note, REVIEW_ACTIONS, notes};
pub use services::{Report, Services};
pub use text::{Rules, Words};
