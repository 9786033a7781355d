//! Developer tools that measure and tune the engine. See `docs/internals/engine.md`.

mod adapt;
mod bench;
mod choices;
mod line_judge;
mod margins;
mod matches;
mod puzzles;
mod results;
mod reviews;
mod shown_lines;
mod tune;
mod wins;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use pavilion_core::gomoku::{Position, Rule, read_position};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// Measures and tunes Pavilion's Gomoku engine.
#[derive(Parser)]
enum Tool {
    /// Search fixed positions for fixed nodes; print the speed, and a signature of the behaviour
    Bench(bench::Bench),
    /// Play two Gomocup engines against each other, each opening with both colours
    Match(matches::Match),
    /// Play each level against the one below
    Ladder(matches::Ladder),
    /// Count the forced wins found, and play them out against another engine
    Wins(wins::Wins),
    /// Review games between the levels, and check their findings and the lines that they show
    Reviews(reviews::Reviews),
    /// Play the fixed levels against the one that adapts
    Adapt(adapt::Adapt),
    /// Play an opening rule against the same engine choosing at random
    Choices(choices::Choices),
    /// Play an opening rule for both sides, and judge how even each game starts
    Balance(choices::Balance),
    /// Print new puzzles, found in the engine's games against itself
    MakePuzzles(puzzles::Make),
    /// Prove every puzzle of the collection
    ProvePuzzles(puzzles::Prove),
    /// Print random, roughly even openings
    Openings(tune::Openings),
    /// Print games of the engine against itself, to learn from
    SelfPlay(tune::SelfPlay),
    /// Print new weights, fitted to self-play games
    Fit(tune::Fit),
    /// Write a new network, trained on self-play games
    Train(tune::Train),
    /// Print new search margins, tuned by quick games
    TuneMargins(margins::Tune),
    /// Play other search margins against the built-in ones
    TryMargins(margins::Try),
}

fn main() -> ExitCode {
    let result = match Tool::parse() {
        Tool::Bench(tool) => tool.run(),
        Tool::Match(tool) => tool.run(),
        Tool::Ladder(tool) => tool.run(),
        Tool::Wins(tool) => tool.run(),
        Tool::Reviews(tool) => tool.run(),
        Tool::Adapt(tool) => tool.run(),
        Tool::Choices(tool) => tool.run(),
        Tool::Balance(tool) => tool.run(),
        Tool::MakePuzzles(tool) => tool.run(),
        Tool::ProvePuzzles(tool) => tool.run(),
        Tool::Openings(tool) => tool.run(),
        Tool::SelfPlay(tool) => tool.run(),
        Tool::Fit(tool) => tool.run(),

        Tool::Train(tool) => tool.run(),
        Tool::TuneMargins(tool) => tool.run(),
        Tool::TryMargins(tool) => tool.run(),
    };
    result.map_or_else(
        |error| {
            eprintln!("engine-lab: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn parse_rule(key: &str) -> Result<Rule, &'static str> {
    Rule::from_key(key).ok_or("expected freestyle, standard or renju")
}

/// Reads each line of a file that is not blank. An error names the file and the line.
fn read_lines<T, E: Error>(path: &Path, read: impl Fn(&str) -> Result<T, E>) -> Fallible<Vec<T>> {
    let name = path.display();
    let text = fs::read_to_string(path).map_err(|cause| format!("{name}: {cause}"))?;
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let items =
        lines.map(|(line, number)| read(line).map_err(|it| format!("{name}:{number}: {it}")));
    let items: Vec<T> = items.collect::<Result<_, _>>()?;
    if items.is_empty() { Err(format!("{name} is empty").into()) } else { Ok(items) }
}

/// Reads the list of moves that starts each line, up to any `;`.
fn read_positions(path: &Path, size: u8, rule: Rule) -> Fallible<Vec<Position>> {
    read_lines(path, |line| read_position(line.split(';').next().unwrap_or(line), size, rule))
}
