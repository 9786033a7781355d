//! Sets of problems in the window: their page in Learn, homework, printing and presenting.

mod actions;
pub mod adding;
pub mod answer;
mod checking;
mod class;
mod editing;
pub mod files;
mod giving;
mod own_problems;
mod page;
mod panel;
pub mod presenter;
pub mod print;
mod problem_form;
mod still_board;
pub mod upgrade;
mod words;

pub use actions::SetAction;
pub use page::SetsPage;

/// What a game's page of sets is asked to show. Sets are named as they are stored.
#[derive(Clone, Debug)]
pub enum SetsRequest {
    /// The set that it last showed.
    Show,
    Open(String),
    /// Its first problem that has no answer yet, if there is one.
    Solve(String),
    /// Its problem with this index.
    At(String, usize),
    /// How the class did with it, and news of the answers that have just come.
    Class(String, String),
    /// The last set, ready to print.
    Print,
}
