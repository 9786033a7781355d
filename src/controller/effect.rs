//! What a controller asks of the page around it.

use std::net::Ipv4Addr;
use std::time::Duration;

use pavilion_core::book::Edit;
use pavilion_core::game::{Game, Outcome};
use pavilion_core::grid::Point;
use pavilion_core::save::Snapshot;
use pavilion_core::session::{GameId, Motion, Score, Session, Ticket};
use pavilion_lan::message::{Fault, State};

use crate::{AfterQueue, Answered, Input, Loading, Notice, Race, Toast};

/// They are carried out in order, once the controller has dealt with the whole event.
pub enum Effect<G: Game> {
    /// The board shows the view's position, and takes this long over a move.
    Show(Motion<G>, Duration),
    /// The board says no, and puts back any piece in hand.
    Shake,
    /// A sound that calls for attention.
    Alert,
    Celebrate,
    Announce(Notice<G>),
    Toast(Toast<G>),
    WithdrawToast,
    CopyCode(String),
    FocusBoard,
    FocusComment,
    /// Answered with [`Event::Label`](crate::Event::Label), unless the player thinks better of it.
    AskLabel(Point, String),
    /// Escape was pressed, and there was nothing to cancel.
    Escape,
    GoHome,
    /// Always the last.
    Redraw(Redraw),

    /// Answered with [`Event::BoardRead`](crate::Event::BoardRead).
    PassToBoard(Input),
    /// Answered in the same way, with what choosing this point means.
    ChooseOnBoard(Point),
    /// Answered in the same way, with the command that changes a set-up at this point.
    EditSetUp(Point),
    /// Answered with [`Event::Loaded`](crate::Event::Loaded), if the save can be read.
    Load(GameId, Loading),
    /// Answered with [`Event::FoundCode`](crate::Event::FoundCode): a code for the address after
    /// this one, and the options of a new invitation as they were given.
    FindCode(Option<Ipv4Addr>, Option<G::Options>),

    /// Saves a game, as the one in progress.
    Save(Box<Snapshot<G>>),
    /// Names the game in progress, and leaves its save as it is.
    MakeCurrent(GameId),
    /// Removes the save of a game that holds nothing.
    Discard(GameId),
    /// Takes a game out of the player's history.
    Delete(GameId),
    /// The session's book has these edits, or another position on show.
    KeepBook(Vec<Edit<G::Action>>),
    /// A game has begun from a book, and belongs on the board where games are played.
    HandOver(Box<Session<G>>),
    /// The New Game dialog should begin with these.
    Remember(G::Options),
    /// The game has a result for the tallies. If it had another, this one `replaces` it.
    Count {
        session: Box<Session<G>>,
        outcome: Outcome,
        replaces: Option<Outcome>,
    },
    Score(GameId, Score),
    /// The session now has its finished review.
    Reviewed,

    Send(State),
    /// Ends the present connection, and tells the other computer why.
    RefusePeer(Fault),

    ExerciseBegan,
    /// Answered with [`Event::Resume`](crate::Event::Resume), if a place is kept for the view's exercise.
    FindPlace,
    /// The view's exercise has another [place](crate::Run::place), or no longer has one.
    KeepPlace,
    /// The first wrong move, hint or solution in a puzzle.
    Attempt {
        puzzle: String,
        rating: Option<u16>,
        solved: bool,
    },
    /// Each wrong move, help and solution in the view's exercise.
    Answered(Answered),
    /// The exercise with this ID is done.
    Tick(String),
    /// The learner has asked to go on from the last exercise of the queue.
    QueueEnded(AfterQueue),
    /// A Puzzle Run has ended.
    Raced(Race),

    /// The player has given a drill's card a right move, or has not.
    Drilled {
        card: u64,
        solved: bool,
    },
    QuizEnded,
}

/// How much of the page may have changed, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Redraw {
    Stopwatch,
    /// What pointing can change.
    Board,
    All,
}

/// Work for another thread, on the view's session. Each request has a number of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// The computer's action at the contest's head.
    Reply(Ticket),
    /// The way on from the position on show: in an exercise, to its goal.
    Advice(u64),
    /// Of the contest's line.
    Review(u64),
    /// Whether the computer takes a draw.
    Draw(u64),
    /// On the learner's last action.
    Ruling(u64),
    /// Whether the quiz's guess is as good as its move.
    Guess(u64),
    /// To the other computer of the session's link.
    Connection(u64),
}
