//! Playing against another computer: codes, the Join dialog, and the words for it.

mod join_dialog;
pub mod text;

use std::net::Ipv4Addr;

pub use join_dialog::{Invitation, ask_for_code};
use pavilion_lan::{Code, Scope};

/// A code for the address that follows `last`, since this computer may be on several networks.
pub fn new_code(last: Option<Ipv4Addr>) -> Option<Code> {
    let mut addresses = Scope::from_environment().own_addresses();
    let networks = addresses.len() - 1;
    if let Some(place) = addresses[..networks].iter().position(|&address| Some(address) == last) {
        addresses[..networks].rotate_left(place + 1);
    }
    addresses.into_iter().find_map(Code::generate)
}
