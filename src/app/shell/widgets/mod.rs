//! The widgets that every game's screen is made of.

mod canvas;
mod control;
mod counts;
mod deck;
mod fold;
mod gallery;
mod input;
mod key_help;
mod spoken;
mod stage;
mod strip_area;
mod text_rows;
mod toasts;
mod tool_menu;
mod voice;

pub use canvas::{Canvas, motion_span};
pub use control::{
    Accessible, Control, Spec, bind_key, bind_keys, button, dress, linked, pressed_toggle,
    text_button, toggle,
};
pub use counts::{Count, Counts};
pub use deck::Deck;
pub use fold::Fold;
pub use gallery::{Gallery, Tile};
pub use input::{Direction, Input, Key};
pub use key_help::KeyHelp;
pub use spoken::{combo_row, dialog_window, drop_down, present_dialog, untitled_group};
pub use stage::{Stage, Tone, show_when_narrow};
pub use text_rows::{short_label, text_rows};
pub use toasts::Toasts;
pub use tool_menu::ToolMenu;
pub use voice::Voice;
