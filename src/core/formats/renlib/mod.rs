//! RenLib's `.lib`: a header, and then a tree's nodes, each before its children.

mod read;
mod write;

pub use read::{has_header, read, read_headless, read_tree, sample};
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

/// Goes by the longer texts. Real libraries have scraps of broken characters, and one of those would
/// rule the right encoding out.
fn guess_encoding(texts: &[impl AsRef<[u8]>]) -> &'static super::Encoding {
    let texts = texts.iter().map(AsRef::as_ref);
    let longest = texts.clone().map(<[u8]>::len).max().unwrap_or(0);
    let longer: Vec<&[u8]> = texts.filter(|text| 2 * text.len() > longest).collect();
    super::document::guess_encoding(&longer.join(&b'\n'))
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
