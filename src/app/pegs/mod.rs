//! Peg solitaire.

mod art;
mod board;
mod coaching;
mod geometry;
mod judge;
mod keys;
mod kit;
mod options;
mod picture;
mod thumbnail;
mod words;

use crate::shell::Listing;

pub const LISTING: Listing = Listing::of::<kit::PegsKit>();
