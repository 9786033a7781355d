//! A game in translated words, and the words that all games share.

use std::path::Path;

use pavilion_controller::Progress;
use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::players::TimeControl;
use pavilion_core::session::{Denied, Session};
use pavilion_core::tree::{Judgement, Ply};
use tr::tr;

use crate::paint::Picture;
use crate::time::clock_text;

pub struct Rules {
    pub picture: Box<dyn Picture>,
    pub caption: String,
    /// Headings with their text.
    pub sections: Vec<(String, String)>,
}

pub trait Words: Game {
    fn title() -> String;
    fn tagline() -> String;
    fn rules() -> Rules;
    /// Whose turn it is in the position on show, what to do next, or how it ended.
    fn status(session: &Session<Self>) -> String;
    fn refusal(refusal: &Self::Refusal) -> String;
    /// The rules, in one line.
    fn aim() -> String {
        Self::tagline()
    }
    /// Names a set-up, as above its record table.
    fn setup(_options: &Self::Options) -> String {
        Self::title()
    }
    /// A few words on how far the contest has got, whatever is on show.
    fn progress(session: &Session<Self>) -> String {
        tr!("{n} move" | "{n} moves" % session.contest().steps())
    }
    /// What a diagram's caption begins as: who played, and the result.
    fn caption(session: &Session<Self>) -> String {
        let result = session.contest().outcome().map(|_| Self::progress(session));
        let setup = Self::setup(session.contest_options());
        result.map_or(setup.clone(), |value| tr!("{name}: {value}", name = setup, value))
    }

    /// A row of the move list. Its action may be illegal.
    fn entry(_options: &Self::Options, ply: &Ply<Self>) -> String {
        ply.action.to_string()
    }
    /// What a game record said about the game, such as its date and event.
    fn information(_session: &Session<Self>) -> Vec<String> {
        Vec::new()
    }
}

pub fn progress<G: Words>(progress: Progress, session: Option<&Session<G>>) -> String {
    match progress {
        Progress::NoGameYet => tr!("No game yet"),
        Progress::NewGame => tr!("Ready for a new game"),
        Progress::Position => tr!("A position to study"),
        Progress::UnderWay | Progress::Over => session.map(G::progress).unwrap_or_default(),
    }
}

pub fn game_over() -> String {
    tr!("The game is over. Undo, or play again.")
}

pub fn confirm(point: Point) -> String {
    tr!("Tap {point} again to play there.", point)
}

pub fn find_loss() -> String {
    tr!("Show the Move That Lost")
}

pub fn against_par(moves: u32, par: u128) -> String {
    match u128::from(moves).saturating_sub(par) {
        0 => tr!("Nobody can do it in fewer moves."),
        _ => tr!("It can be done in {n} move." | "It can be done in {n} moves." % par),
    }
}

pub fn adaptive_level() -> String {
    tr!("level" => "Adaptive")
}

pub fn gentle_level() -> String {
    tr!("level" => "Gentle")
}

pub fn not_here() -> String {
    tr!("That cannot be done here.")
}

pub fn working() -> String {
    tr!("Working it out…")
}

pub fn stopped() -> String {
    tr!("The search was stopped.")
}

pub fn paused() -> String {
    tr!("The game is paused.")
}

pub fn denial<G: Words>(denied: &Denied<G>) -> String {
    match denied {
        Denied::Rules(refusal) => G::refusal(refusal),
        Denied::GameOver => game_over(),
        Denied::NotYourTurn => tr!("It is the computer’s turn."),
        Denied::Paused => paused(),
        Denied::NothingToUndo => tr!("There is nothing to take back."),
        Denied::NothingToRedo => tr!("There is nothing to redo."),
        Denied::PartOfContest => {
            tr!("The game as it was played stays. Only branches can be deleted.")
        }
        Denied::BadSetUp => tr!("No game can be played with that set-up."),
        Denied::WrongMode => not_here(),
        Denied::NoHelp => tr!("Hints, the coach and Study are off until this game ends."),
        Denied::NotAlone => tr!("That cannot be done in a game over the network."),
        Denied::NotConnected => tr!("The other computer is not connected."),
        Denied::OpponentsTurn => tr!("It is your friend’s turn."),
        Denied::LookingBack => tr!("Go forward to the last move first."),
    }
}

/// The player at another computer, who may have given no name.
pub fn remote_name(name: &str) -> String {
    if name.is_empty() { tr!("Friend") } else { name.to_owned() }
}

pub fn time_left(milliseconds: u64) -> String {
    clock_text(std::time::Duration::from_secs(milliseconds.div_ceil(1000)))
}

/// Such as `5 min + 2 s`.
pub fn time_control(control: TimeControl) -> String {
    let (seconds, increment) = (control.initial().as_secs(), control.increment().as_secs_f64());
    match (seconds / 60, seconds % 60) {
        (minutes, 0) => tr!("{minutes} min + {increment} s", minutes, increment),
        _ => tr!("{seconds} s + {increment} s", seconds, increment),
    }
}

pub fn judgement(judgement: Judgement) -> String {
    match judgement {
        Judgement::VeryGood => tr!("Very good move"),
        Judgement::Good => tr!("Good move"),
        Judgement::Interesting => tr!("Interesting move"),
        Judgement::Doubtful => tr!("Doubtful move"),
        Judgement::Bad => tr!("Bad move"),
        Judgement::VeryBad => tr!("Very bad move"),
    }
}

/// Two whole sentences, one after the other.
pub fn sentences(first: &str, second: &str) -> String {
    tr!("two sentences" => "{first} {second}", first, second)
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let join = |first: String, second: String| tr!("list" => "{first}, {second}", first, second);
    items.into_iter().reduce(join).unwrap_or_default()
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}
