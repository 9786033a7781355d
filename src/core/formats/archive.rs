//! Unpacking gzip and zip. The limit on a file's size holds for all that comes out of it.

use std::io::{Cursor, Read};

use flate2::read::MultiGzDecoder;
use zip::ZipArchive;

use super::{Cause, LARGEST_FILE};
use crate::text::excerpt;

/// Enough for a zip of gzip files.
const DEEPEST: usize = 2;

pub struct Member {
    /// `None` in gzip, which holds one file.
    pub name: Option<String>,
    pub bytes: Result<Vec<u8>, Cause>,
}

fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x1f\x8b\x08")
}

pub fn is_archive(bytes: &[u8]) -> bool {
    is_gzip(bytes) || bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// The files of an archive in its order, less folders and hidden files.
pub fn unpack(bytes: &[u8]) -> Result<Vec<Member>, Cause> {
    let mut unpacking = Unpacking { members: Vec::new(), room: LARGEST_FILE as u64 };
    unpacking.add_archive(bytes, None, 1)?;
    Ok(unpacking.members)
}

struct Unpacking {
    members: Vec<Member>,
    /// The bytes that may still come out.
    room: u64,
}

impl Unpacking {
    fn add_archive(&mut self, bytes: &[u8], name: Option<&str>, depth: usize) -> Result<(), Cause> {
        if is_gzip(bytes) {
            return self.add_file(MultiGzDecoder::new(bytes), name, depth);
        }
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        if zip.decompressed_size().is_some_and(|size| size > self.room.into()) {
            return Err(Cause::TooLarge);
        }
        for index in 0..zip.len() {
            let name =
                zip.name_for_index(index).and_then(Result::ok).unwrap_or_default().to_string();
            let file_name = name.rsplit('/').next().unwrap_or_default();
            if file_name.is_empty() || file_name.starts_with('.') {
                continue;
            }
            let file = zip.by_index(index).map_err(unreadable);
            match file.and_then(|file| self.add_file(file, Some(&name), depth)) {
                Ok(()) => {}
                Err(Cause::TooLarge) => return Err(Cause::TooLarge),
                Err(cause) => self.members.push(Member { name: Some(name), bytes: Err(cause) }),
            }
        }
        Ok(())
    }

    fn add_file(&mut self, file: impl Read, name: Option<&str>, depth: usize) -> Result<(), Cause> {
        let mut bytes = Vec::new();
        let read = file.take(self.room + 1).read_to_end(&mut bytes);
        self.room = self.room.checked_sub(bytes.len() as u64).ok_or(Cause::TooLarge)?;
        read.map_err(unreadable)?;
        if depth < DEEPEST && is_archive(&bytes) {
            return self.add_archive(&bytes, name, depth + 1);
        }
        self.members.push(Member { name: name.map(String::from), bytes: Ok(bytes) });
        Ok(())
    }
}

fn unreadable(error: impl ToString) -> Cause {
    Cause::Archive(excerpt(&error.to_string()))
}
