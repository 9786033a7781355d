//! RenLib's `.lib`: a header, and then a tree's nodes, each before its children.

mod read;
mod write;

use encoding_rs::{GBK, UTF_8};

pub use read::{has_header, read, read_headless, read_tree};
pub use write::write;

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_LENGTH: usize = 20;
const SIZE: u8 = 15;
/// The point byte of h8.
const CENTRE: u8 = 0x78;
/// Parts a comment's first line from the rest.
const TITLE_END: char = '\x08';
/// The private SGF property that stands for [`flag::START`].
const START_PROPERTY: &str = "LIBSTART";

/// Most libraries are Chinese. That decides where their text is too short to tell by. RenLib also
/// cuts text in the middle of a character, which alone would rule GBK out.
fn guess_encoding(texts: &[u8]) -> &'static super::Encoding {
    let guess =
        |text: &[u8]| super::document::guess_encoding(text, (text.len() < 20).then_some(b"cn"));
    let guessed = guess(texts);
    let whole_characters = || GBK.decode_without_bom_handling(texts).0.replace('\u{fffd}', "");
    let is_cut_chinese = guessed != UTF_8 && guess(&GBK.encode(&whole_characters()).0) == GBK;
    if is_cut_chinese { GBK } else { guessed }
}

mod flag {
    pub const HAS_SIBLING: u8 = 0x80;
    pub const IS_LEAF: u8 = 0x40;
    pub const OLD_COMMENT: u8 = 0x20;
    pub const MARKED: u8 = 0x10;
    pub const COMMENT: u8 = 0x08;
    /// The position that RenLib opens on.
    pub const START: u8 = 0x04;
    /// The node only carries board text.
    pub const NO_MOVE: u8 = 0x02;
    /// Two more bytes of flags follow, of which the lowest bit means board text.
    pub const EXTENDED: u8 = 0x01;
}
