//! The widgets that every page is made of.

mod adaptive;
mod announcer;
mod canvas;
mod control;
mod counts;
mod desktop;
mod dialog;
mod family;
mod files;
mod flow;
mod fold;
mod gallery;
mod input;
mod key_help;
mod known_width;
mod latin_keys;
mod latin_shortcuts;
mod length_limit;
mod lists;
mod numbered_list;
mod options_dialog;
mod page_layout;
mod page_stack;
mod popover;
mod portrait;
mod spoken;
mod text_rows;
mod tiled_area;
mod toasts;
mod tool_menu;

pub use adaptive::{
    NARROW, WITH_PANEL, dock, follow_narrow, move_to, set_shape, show_when_narrow, show_with_panel,
};
pub use announcer::Announcer;
pub use canvas::{Canvas, motion_span};
pub use control::{
    Accessible, Control, Spec, apply_control, bind_key, bind_keys, bind_own_key, button, in_pairs,
    linked, pressed_toggle, radio_buttons, relabel, switch, text_button, toggle,
};
pub use counts::{Count, Counts};
pub use dialog::{Dialog, paragraph};
pub use family::children;
pub use files::{DROP_ACTIONS, accept_files, choose_file, choose_files};
pub use flow::{add_to_flow, flow_box};
pub use fold::Fold;
pub use gallery::{Gallery, Tile};
pub use key_help::KeyHelp;
pub use known_width::KnownWidth;
pub use latin_keys::type_latin_letters;
pub use latin_shortcuts::enable_latin_shortcuts;
pub use length_limit::limit_length;
pub use lists::{after_layout, hide_while, scroll_list};
pub use numbered_list::{NumberedList, NumberedRow};
pub use options_dialog::OptionsDialog;
pub use page_layout::PageLayout;
pub use page_stack::PageStack;
pub use pavilion_controller::{Direction, Input, Key, Tone};
pub use popover::popover;
pub use portrait::{animal_name, character_name, face, portrait};
pub use spoken::{
    combo_row, dialog_window, drop_down, present_dialog, titled_group, untitled_group,
};
pub use text_rows::{allow_short_text, short_label, text_rows, wrapping_label};
pub use toasts::Toasts;
pub use tool_menu::ToolMenu;
