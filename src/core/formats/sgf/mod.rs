//! The Smart Game Format. `aa` is the top left point.

mod go;
mod notes;
mod properties;
mod syntax;
mod tree;
mod write;

pub use notes::{has_other_properties, stated, stated_result};
pub use syntax::{find_game, games};
pub use tree::read_tree;
pub use write::{information, write};
