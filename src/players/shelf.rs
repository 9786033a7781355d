//! The names under which items are stored. They never change.

/// A player's three letters, and the problem in their peg workshop.
pub const SINGLES: &str = "singles";
pub const INITIALS: &str = "initials";
pub const PEGS_DRAFT: &str = "pegs-draft";
/// Boards from the workshop that cannot be played yet, each named by its diagram. Release 0.2 kept
/// all its problems here.
pub const PEGS_PROBLEMS: &str = "pegs-problems";
/// By game, the ID of the exercise that was last on the board.
pub const LAST_EXERCISES: &str = "last-exercises";

/// By game, the index of the stop on its path where the player last worked.
pub const STOPS: &str = "stops";
/// By game, the stars that the garden last showed.
pub const STARS_SEEN: &str = "stars-seen";

/// What is known of each set without reading it, and its text, under one name.
pub const SET_LABELS: &str = "set-labels";
pub const SETS: &str = "sets";
/// Under the same name, what Check Set has found.
pub const SET_CHECKS: &str = "set-checks";
/// By game, the name of the set that was last on show.
pub const LAST_SETS: &str = "last-sets";
/// By the ID of a game, the caption that its diagrams were last given.
pub const CAPTIONS: &str = "captions";
/// The books that the player has opened, by ID, each with the moves that were last on show.
pub const BOOKS: &str = "books";
/// Among the singles: the ID of the book that they last opened, and whose games Library Moves counts.
pub const LAST_BOOK: &str = "last-book";
pub const SCOPE: &str = "scope";
/// Among the singles: `on` if they have everything read to them.
pub const READ_ALOUD: &str = "read-aloud";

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

/// Release 0.2's worksheets, named by their hashes, until they become sets.
pub fn worksheets(game: &str) -> String {
    format!("worksheets/{game}")
}

/// A player's attempts at the set with this ID, by the problems' IDs.
pub fn attempts(set: &str) -> String {
    format!("attempts/{set}")
}

/// The answers to the set with this ID that a teacher has taken in, by pupil.
pub fn answers(set: &str) -> String {
    format!("answers/{set}")
}
