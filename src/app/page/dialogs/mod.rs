//! The dialogs and settings rows that a page or a game opens.

mod export;
pub mod naming;
mod new_record;
mod record_table;
mod settings;
mod signing;

pub use export::{Contents, ContentsFor, Document, export, save_as, save_then};
pub use new_record::new_record;
pub use record_table::record_table;
pub use settings::{setting_row, speed_chooser, speed_slider};
