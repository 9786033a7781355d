//! The names under which items are stored. They never change.

/// A player's three letters, and the problem in their peg workshop.
pub const SINGLES: &str = "singles";
pub const INITIALS: &str = "initials";
pub const PEGS_DRAFT: &str = "pegs-draft";
/// Each is named by its diagram.
pub const PEGS_PROBLEMS: &str = "pegs-problems";
/// By game, the ID of the exercise that was last on the board.
pub const LAST_EXERCISES: &str = "last-exercises";

/// By game, the index of the stop on its path where the player last worked.
pub const STOPS: &str = "stops";
/// By game, the stars that the garden last showed.
pub const STARS_SEEN: &str = "stars-seen";

/// The computer's: among its singles, the key of the player who was here last.
pub const LAST_PLAYER: &str = "last-player";
/// The computer's: new records and tallies, until a later launch has found them in GSettings.
pub const NEW_SCORES: &str = "new-scores";
/// The computer's: the hashes of the old settings that have been moved here.
pub const MOVED_SETTINGS: &str = "moved-settings";

/// A player's History, by the IDs of the saves. The text is the name of their seat, if it has one.
pub fn games(game: &str) -> String {
    format!("games/{game}")
}

/// Whether `shelf` is one of [`games`].
pub fn is_of_games(shelf: &str) -> bool {
    shelf.starts_with("games/")
}

/// Finished lessons and solved puzzles, by ID.
pub fn ticks(game: &str) -> String {
    format!("ticks/{game}")
}

/// How far each unfinished exercise has got, by ID.
pub fn places(game: &str) -> String {
    format!("places/{game}")
}

/// The copies of a worksheet, named by their hashes. There are several only until the next edit.
pub fn worksheets(game: &str) -> String {
    format!("worksheets/{game}")
}
