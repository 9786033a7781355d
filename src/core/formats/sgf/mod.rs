//! The Smart Game Format. `aa` is the top left point.

mod go;
mod notes;
mod properties;
mod set_ups;
mod syntax;
mod tree;
mod write;

pub use notes::{
    ENCODING, is_game_information, other_properties, stated, stated_encoding, stated_in_full,
    stated_result,
};
pub use syntax::{find_game, games, places};
pub use tree::read_tree;
pub use write::{PREAMBLE, information, write};
