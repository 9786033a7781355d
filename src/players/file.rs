//! One player with all their games, as a file: a line with the version, and then JSON in gzip,
//! whose checksum shows any damage.

use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use pavilion_core::session::GameId;
use serde::{Deserialize, Serialize};

use crate::{BadName, Belongings, Roster};

pub const EXTENSION: &str = "pavilion-player";
const SIGNATURE: &[u8] = b"Pavilion player ";
const VERSION: u32 = 1;
/// In bytes, unpacked.
pub const LARGEST: usize = 512 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerFile {
    /// In milliseconds since 1970.
    pub saved: i64,
    pub id: i64,
    pub name: String,
    pub picture: String,
    pub belongings: Belongings,
    pub saves: Vec<Save>,
    pub records: Vec<Record>,
    pub tallies: Vec<Count>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub game: String,
    pub id: GameId,
    /// The name of the player's seat, in a game between two people.
    pub seat: String,
    /// It is the one on their board.
    pub is_current: bool,
    pub json: String,
}

/// Table, game, name (empty if unsigned), score, milliseconds and date.
pub type Record = (String, String, String, u32, u64, i64);

/// What one store of settings has counted in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub game: String,
    pub store: String,
    /// A guest or a computer. `None` for the player.
    pub other: Option<String>,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum BadFile {
    #[error("it is not a player's file")]
    Foreign,
    #[error("it was saved by a newer Pavilion")]
    Newer,
    #[error("it is damaged or cut short")]
    Damaged,
    #[error("it holds more than {} MB", LARGEST >> 20)]
    TooLarge,
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

pub fn is_player_file(start: &[u8]) -> bool {
    start.starts_with(SIGNATURE)
}

impl PlayerFile {
    pub fn to_bytes(&self) -> Result<Vec<u8>, BadFile> {
        let json = serde_json::to_vec(self).map_err(io::Error::from)?;
        if json.len() > LARGEST {
            return Err(BadFile::TooLarge);
        }
        let header = [SIGNATURE, format!("{VERSION}\n").as_bytes()].concat();
        let mut packer = GzEncoder::new(header, Compression::default());
        packer.write_all(&json)?;
        Ok(packer.finish()?)
    }

    pub fn read(source: impl Read + Seek) -> Result<Self, BadFile> {
        let (mut source, mut line) = (BufReader::new(source), Vec::new());
        source.by_ref().take(64).read_until(b'\n', &mut line)?;
        let version = line.strip_prefix(SIGNATURE).ok_or(BadFile::Foreign)?;
        match String::from_utf8_lossy(version).trim().parse::<u32>() {
            Ok(VERSION) => {}
            Ok(version) if version > VERSION => return Err(BadFile::Newer),
            _ => return Err(BadFile::Damaged),
        }
        // Measured before it is kept, so that one that is too large takes no memory.
        let mut unpacker = GzDecoder::new(&mut source).take(LARGEST as u64 + 1);
        let size = io::copy(&mut unpacker, &mut io::sink()).map_err(|_| BadFile::Damaged)?;
        if size > LARGEST as u64 {
            return Err(BadFile::TooLarge);
        }
        source.seek(SeekFrom::Start(line.len() as u64))?;
        let mut json = Vec::with_capacity(size as usize);
        GzDecoder::new(source).take(size).read_to_end(&mut json)?;
        let file: Self = serde_json::from_slice(&json).map_err(|_| BadFile::Damaged)?;
        match Roster::default().check_name(&file.name, None) {
            Ok(name) => Ok(Self { name, ..file }),
            Err(BadName::Empty) => Ok(Self { name: String::new(), ..file }),
            Err(_) => Err(BadFile::Damaged),
        }
    }
}
