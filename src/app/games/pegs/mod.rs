//! Peg solitaire.

mod art;
mod board;
mod coaching;
mod evaluator;
mod geometry;
mod keys;
mod kit;
mod options;
mod picture;
mod text;
mod thumbnail;

use crate::page::GameInfo;

pub const INFO: GameInfo = GameInfo::of::<kit::PegsKit>();
