//! The FILE argument.

use std::fs::File;
use std::io;
use std::path::Path;

use pavilion_core::formats::{self, Document};

use super::{Failure, complain};

/// Gives `read` the file's bytes and its name, and puts that name before any failure.
pub fn with_file<T>(
    file: &Path,
    read: impl FnOnce(&[u8], &str) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let name = file.display().to_string().replace(char::is_control, " ");
    let bytes = match file.as_os_str() == "-" {
        true => formats::load(io::stdin()),
        false => File::open(file).and_then(formats::load),
    };
    let result = bytes.map_err(Failure::from).and_then(|bytes| read(&bytes, &name));
    result.map_err(|failure| format!("{name}: {failure}").into())
}

pub fn tell_of_other_games(document: &Document, name: &str) {
    if document.games().nth(1).is_some() {
        complain(&format!("{name}: there are several games; this is the first"));
    }
}
