//! Remakes the book of pars, for the boards named or for all.
//!
//! `cargo run --release -p pavilion-core --example pegs_book -- [BOARD...]`

use std::error::Error;
use std::{env, fs};

use pavilion_core::pegs::{Board, remake_book};

fn main() -> Result<(), Box<dyn Error>> {
    let named = env::args().skip(1).map(|name| name.parse()).collect::<Result<Vec<Board>, _>>()?;
    let book = remake_book(if named.is_empty() { &Board::ALL } else { &named });
    Ok(fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/pegs/book.txt"), book)?)
}
