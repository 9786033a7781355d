//! The library's file. All of this blocks, so in the window it belongs on a worker thread.

use pavilion_core::formats::{CheckedGame, record_of};
use pavilion_core::game::Game;
use pavilion_core::gomoku::{Action, Gomoku};
use pavilion_core::session::{GameId, Origin, Session};
use pavilion_core::stop::Stop;
use pavilion_library::{Error, GameKey, Library, OwnGame, Result, Stored};
use tr::tr;

use crate::games::gomoku::export::{day_begun, with_names};
use crate::storage::{Owner, library};

pub fn open() -> Result<Library> {
    Library::open(&library::file())
}

/// First brings the player's own games up to date with their saves, if the disk allows it.
pub fn open_with_own_games(owner: &Owner, stop: &Stop) -> Result<Library> {
    // Players without a name are listed in the present language.
    let (mut library, saves) =
        (open()?, library::revisions(owner, Gomoku::ID, &tr!("Computer")).into_iter());
    let saves = saves.map(|(id, revision)| OwnGame { id, revision }).collect();
    match library.follow_saves(saves, own_game, stop) {
        Ok(()) | Err(Error::CannotWrite) => Ok(library),
        Err(error) => Err(error),
    }
}

/// `None` for a record that was only opened here, a game from a set-up or from the middle of
/// another, or a game that has not begun.
fn own_game(id: &GameId) -> Option<CheckedGame> {
    let session =
        Session::<Gomoku>::summary_from_json(&library::read_save(Gomoku::ID, id)?).ok()?;
    let (options, played): (_, Vec<Action>) =
        (session.options(), session.contest().actions().collect());
    if session.contest().origin() != Origin::Played || options.set_up.is_some() || played.is_empty()
    {
        return None;
    }
    let termination = session.contest().termination();
    let mut record = record_of(&with_names(options, false), &played, termination).ok()?;
    record.date = day_begun(id);
    record.check(None).ok()
}

/// The game that a search has listed.
pub enum Fetched {
    Imported(CheckedGame),
    Own(GameId, CheckedGame),
}

impl Fetched {
    /// `None` if it has gone since.
    pub fn new(key: GameKey) -> Result<Option<Self>> {
        Ok(open()?.record(key)?.and_then(|stored| match stored {
            Stored::Save(id) => own_game(&id).map(|game| Self::Own(id, game)),
            Stored::Imported(record) => record.game().ok().map(Self::Imported),
        }))
    }

    pub fn game(&self) -> &CheckedGame {
        let (Self::Imported(game) | Self::Own(_, game)) = self;
        game
    }
}
