//! Writing a game record over a file that may hold other games.

use std::fs::File;
use std::path::Path;

use pavilion_core::formats::{self, CannotPutBack, Encoding, Format, Placed, Saving, put_back};
use pavilion_core::hash::Fingerprint;
use tr::tr;

use crate::page::Contents;

pub struct Record {
    pub format: Format,
    pub bytes: Vec<u8>,
    pub copies: Vec<Fingerprint>,
    pub encoding: Option<&'static Encoding>,
}

impl Record {
    /// Reads the file, so it belongs on a worker thread.
    pub fn contents_for(&self, path: &Path) -> Result<Contents, String> {
        let old = path.is_file().then(|| File::open(path).and_then(formats::load)).transpose();
        let old = old.map_err(|error| error.to_string())?.unwrap_or_default();
        let (format, encoding, bytes, copies) =
            (self.format, self.encoding, &self.bytes, &self.copies);
        let (contents, placed) =
            put_back(&old, &Saving { format, bytes, copies, encoding }).map_err(refusal)?;
        let remark = match placed {
            Placed::Alone => None,
            Placed::InItsPlace { number, games } => Some(tr!(
                "This is game {number} of {games}. The others are unchanged.",
                number,
                games
            )),
            Placed::Added { games } => {
                Some(tr!("This game is added as number {games}. The others are unchanged.", games))
            }
        };
        // A library is always a file of its own.
        let copy = (format != Format::RenLib).then(|| Fingerprint::of_file(bytes)).flatten();
        Ok(Contents { bytes: contents, remark, copy })
    }
}

fn refusal(cause: CannotPutBack) -> String {
    match cause {
        CannotPutBack::OtherFormat => {
            tr!(
                "It holds several games in another format, which would be lost. Choose another name."
            )
        }
        CannotPutBack::Encoding(encoding) => tr!(
            "It holds several games in {encoding}, which does not have all of this text. Choose another name.",
            encoding = encoding.name()
        ),
    }
}
