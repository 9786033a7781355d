//! Everything that can happen to a controller.

use pavilion_core::coach::Review;
use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::hash::Fingerprint;
use pavilion_core::session::{Command, GameId, Link, Offer, Session};
use pavilion_core::tree::NodeId;
use pavilion_lan::{Code, net};

use crate::{
    Advice, Input, Job, Joining, LearnAction, Place, Places, Queue, ReviewAction, Ruling,
    StudyAction,
};

/// `Goal` is the game's own type for the task of an exercise.
#[derive(Debug)]
pub enum Event<G: Game, Goal> {
    /// `has_prompt` tells that the board is in the middle of a move, as with a disk in hand.
    Input {
        input: Input,
        places: Places,
        has_prompt: bool,
    },
    /// The answer to [`Effect::PassToBoard`](crate::Effect::PassToBoard).
    BoardRead(Option<Intent<G>>),
    Intent(Intent<G>),
    /// The next step of a hint.
    Hint,
    /// The whole hint at once.
    HintMove,
    ToggleCoach,
    TogglePause,
    /// At speed 0, plays the next automatic move.
    PlayNext,
    Study(StudyAction),
    Review(ReviewAction),
    Learn(LearnAction),
    Answer(Answer),
    /// A row of the move list was chosen.
    Row(NodeId),
    /// The position with this number was chosen on the review's graph.
    Graph(usize),
    /// The comment field now holds this.
    Comment(String),
    /// The text for a point. With none, its label goes.
    Label(Point, String),

    /// Starts a game with these options, unless one is under way.
    Challenge(G::Options),
    Open(GameId, Purpose),
    /// The answer to [`Effect::Load`](crate::Effect::Load). It has another ID than was asked for if
    /// it is a copy.
    Loaded {
        session: Box<Session<G>>,
        asked: GameId,
        loading: Loading,
    },
    /// Puts a game that has no save yet on the board, and tells the player this.
    OpenUnsaved(Box<Session<G>>, String),
    /// This game has been deleted from the history.
    Deleted(GameId),
    /// This game has been written to a file, as this.
    Exported(GameId, Fingerprint),
    /// A toast's button was pressed.
    Undo(Undo),
    Join(Box<Joining>),
    /// The answer to [`Effect::FindCode`](crate::Effect::FindCode).
    FoundCode(Option<Code>, Option<G::Options>),
    StartExercises(Queue<G, Goal>),
    /// The answer to [`Effect::FindPlace`](crate::Effect::FindPlace).
    Resume(Place<G, Goal>),

    /// A job has a result or news. If it is no longer among the view's jobs, nothing happens.
    Finished(Job, Finished<G, Goal>),
    /// The page is the one on show, in a window that can be seen.
    OnShow(bool),
    /// Some dialog is open over the window, or none is.
    BehindDialog(bool),
    /// The time in [`ViewState::wake_at`](crate::ViewState::wake_at) has come.
    Wake,
    /// Something outside has changed, such as a preference.
    Refresh,
}

/// What the player meant by some input on a board, or by one of a game's own controls.
#[derive(Debug)]
pub enum Intent<G: Game> {
    Command(Command<G>),
    /// Choose this point.
    Choose(Point, Aim),
    /// Add these actions to the tree, and show the first.
    AddLine(Vec<G::Action>),
    /// It cannot be done, for this reason.
    Refuse(String),
    /// Put this in the status line.
    Tell(String),
    Start(G::Options),
    Restart,
    Offer(Offer),
    /// Play on from the position on show, between the players of these options.
    PlayOn(G::Options),
    /// Play the rest automatically, or stop doing so.
    Solve,
    /// Review the game, and show the move that lost it.
    FindLoss,
    GoHome,
}

/// How surely a point was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Sure,
    /// On a cell that is smaller than a finger.
    SmallClick,
    SmallTouch,
}

#[derive(Debug)]
pub enum Finished<G: Game, Goal> {
    /// The computer's action, if it found one, or why it could not move.
    Reply(Result<Option<G::Action>, String>),
    /// Or why there is none.
    Advice(Result<Advice<G>, String>),
    /// As far as it has got.
    Review(Review<G>),
    /// Whether the computer takes the draw.
    Draw(bool),
    /// Whether the guess is as good as the move that was played.
    Guess(bool),
    Ruling(Ruling<G, Goal>),
    /// The learner's action cannot be judged, for this reason, and costs nothing.
    NoRuling(String),
    Network(net::Event),
    /// The job ended with no result, and the player has been told.
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Resume,
    Replay,
    Review,
}

/// Why a save is being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loading {
    Open(Purpose),
    /// It is the game that was on the board before.
    Previous,
}

/// What a toast offers to take back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Undo {
    NewGame,
    Deletion,
    /// Wait again for the other computer of this game.
    StopWaiting(GameId, Box<Link>),
}

/// A button of the card that asks a [`Question`](crate::Question).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Decline,
    Accept,
    CopyCode,
    NewCode,
    TryAgain,
    Withdraw,
    StopWaiting,
}
