//! Earlier releases opened a library as a nameless game, with the player's edits in its save.

use pavilion_core::book::Book;
use pavilion_core::gomoku::Gomoku;
use pavilion_core::players::Player;
use pavilion_core::session::{GameId, Origin, Session};
use pavilion_core::tree::GameTree;

use crate::storage::Archive;

/// The trees in History that are copies of `book`, the newest first, each with its board's size.
/// A copy has most of the book's moves, and most of its own are the book's.
pub fn find(history: &Archive, book: &Book<Gomoku>) -> Vec<(u8, GameTree<Gomoku>)> {
    let may_be_copy = |session: &Session<Gomoku>| {
        let options = session.contest_options();
        (session.contest().origin(), session.source()) == (Origin::Opened, None)
            && (options.size, &options.set_up) == (book.size(), &None)
            && options.players.0.iter().all(|player| *player == Player::person(""))
    };
    let copy = |id: GameId| {
        let json = history.read(&id).filter(|json| json.len() > book.tree().size())?;
        Session::summary_from_json(&json).ok().filter(may_be_copy)?;
        let tree = Session::<Gomoku>::from_json(&json).ok()?.tree().clone();
        let shared = tree.shared_with(book.tree());
        (2 * shared > book.tree().size().max(tree.size())).then(|| (book.size(), tree))
    };
    history.ids().into_iter().filter_map(copy).collect()
}
