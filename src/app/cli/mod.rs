//! The command line: opening the window, or answering without one.

mod convert;
mod generate;
mod gomoku;
mod hanoi;
mod input;
mod library;
mod merge;
mod pegs;
mod positions;
mod problems;
mod progress;
mod review;
mod tictactoe;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::os::fd::AsFd;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand};
use pavilion_players::{BadName, Roster};

use crate::games::GAMES;

#[derive(Debug, Parser)]
#[command(name = "pavilion", version, about, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(flatten)]
    pub launch: Launch,
    #[command(subcommand)]
    task: Option<Task>,
}

/// What the window is asked to show. A second launch passes this on to the first.
#[derive(Debug, Args)]
pub struct Launch {
    /// Open the window on this game
    #[arg(long, value_parser = PossibleValuesParser::new(GAMES.iter().map(|game| game.id)))]
    pub game: Option<String>,
    /// Play as this player, who is added if new
    #[arg(long, value_name = "NAME", value_parser = player_name)]
    pub player: Option<String>,
    /// Open this Gomoku record or book, set, file of answers or player's file
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pub file: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
enum Task {
    /// Solve a position, without a window
    #[command(subcommand)]
    Solve(Solve),
    /// Print a Gomoku record in another format, or as a diagram
    Convert(convert::Arguments),
    /// Print RenLib libraries or Gomoku records as one book
    Merge(merge::Arguments),
    /// Print the mistakes of a Gomoku record, or of any saved game
    Review(review::Arguments),
    /// Keep collections of Gomoku games, and search them by position
    #[command(subcommand)]
    Library(library::Task),
    /// List the problems of a book, a set or a game, as JSON
    Problems(problems::Arguments),
    /// Print each lesson finished, problem tried and game counted, as CSV
    Progress(progress::Arguments),
}

#[derive(Debug, Subcommand)]
enum Solve {
    /// Print the shortest solution of a Tower of Hanoi
    Hanoi(hanoi::Arguments),
    /// Print a shortest solution of a peg solitaire
    Pegs(pegs::Arguments),
    /// Print the value and best line of a Gomoku position
    Gomoku(gomoku::Arguments),
    /// Print the value and best line of a three-in-a-row position
    Tictactoe(tictactoe::Arguments),
}

/// Any reason to stop. Its text is one line that names the cause.
type Failure = Box<dyn std::error::Error>;
type Output = BufWriter<File>;

/// Shows the window until it is closed.
type ShowWindow = fn(Launch) -> Result<(), String>;

fn player_name(typed: &str) -> Result<String, BadName> {
    Roster::default().check_name(typed, None)
}

pub fn run(show_window: ShowWindow) -> ExitCode {
    let result = match Arguments::try_parse() {
        Ok(Arguments { task: Some(task), .. }) => run_task(task),
        Ok(Arguments { task: None, launch }) => open_window(launch, show_window),
        Err(error) if is_mistake(&error) => match generate::Request::try_parse() {
            Ok(request) => generate::print(&request),
            Err(_) => {
                complain(&first_paragraph(&error));
                return ExitCode::from(2);
            }
        },
        Err(help) => help.exit(),
    };
    let closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match result {
        Err(failure) if !failure.downcast_ref().is_some_and(closed_pipe) => {
            complain(&failure.to_string());
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn open_window(launch: Launch, show_window: ShowWindow) -> Result<(), Failure> {
    // A mistyped command is taken for a file, and should get an error rather than a window.
    if let Some((file, Err(error))) = launch.file.as_ref().map(|file| (file, file.metadata())) {
        return Err(
            format!("{}: {error}", pavilion_core::text::excerpt(&file.to_string_lossy())).into()
        );
    }
    Ok(show_window(launch)?)
}

fn run_task(task: Task) -> Result<(), Failure> {
    // Not `Stdout`, whose line buffering would split every large block in two.
    let mut output = BufWriter::new(File::from(io::stdout().as_fd().try_clone_to_owned()?));
    match task {
        Task::Convert(arguments) => convert::convert(&arguments, &mut output)?,
        Task::Library(task) => library::run(task, &mut output)?,
        Task::Merge(arguments) => merge::merge(&arguments, &mut output)?,
        Task::Problems(arguments) => problems::print(&arguments, &mut output)?,
        Task::Progress(arguments) => progress::print(&arguments, &mut output)?,
        Task::Review(arguments) => review::review(&arguments, &mut output)?,
        Task::Solve(Solve::Hanoi(arguments)) => hanoi::solve(&arguments, &mut output)?,
        Task::Solve(Solve::Pegs(arguments)) => pegs::solve(&arguments, &mut output)?,
        Task::Solve(Solve::Gomoku(arguments)) => gomoku::solve(&arguments, &mut output)?,
        Task::Solve(Solve::Tictactoe(arguments)) => tictactoe::solve(&arguments, &mut output)?,
    }
    Ok(output.flush()?)
}

fn is_mistake(error: &clap::Error) -> bool {
    error.use_stderr()
        && error.kind() != clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
}

/// Clap's own words for the cause, without the usage that follows them.
fn first_paragraph(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines: Vec<&str> =
        text.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
    lines.join(" ").trim_start_matches("error: ").to_owned()
}

fn complain(message: &str) {
    writeln!(io::stderr(), "pavilion: {message}").ok();
}
