//! How far a game has got, for the sidebar, Home and History.

use pavilion_core::game::Game;
use pavilion_core::session::Session;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The player has never had a game of this kind.
    NoGameYet,
    /// An empty board, after other games.
    NewGame,
    /// It has no moves of its own, but a set-up, branches or notes.
    Position,
    UnderWay,
    /// It has a result, or no move is left.
    Over,
}

impl Progress {
    /// `has_other_games` is asked only if it matters.
    pub fn of<G: Game>(
        session: Option<&Session<G>>,
        has_other_games: impl FnOnce() -> bool,
    ) -> Self {
        match session
            .filter(|it| it.is_worth_keeping() || it.contest().has_begun())
            .map(Session::contest)
        {
            Some(contest) if !contest.has_begun() => Self::Position,
            Some(contest) if contest.outcome().is_some() => Self::Over,
            Some(_) => Self::UnderWay,
            None if has_other_games() => Self::NewGame,
            None => Self::NoGameYet,
        }
    }

    pub fn can_be_continued(self) -> bool {
        matches!(self, Self::Position | Self::UnderWay)
    }
}
