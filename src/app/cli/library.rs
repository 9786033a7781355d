//! `pavilion library`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use pavilion_core::gomoku::Colour;
use pavilion_core::gomoku::{Rule, read_position};
use pavilion_core::stop::Stop;
use pavilion_core::text::excerpt;
use pavilion_core::text::fold;
use pavilion_library::{
    Change, Collection, Library, News, NextMove, Plan, Results, Scope, Source, Totals,
};

use super::gomoku::{colour_parser, rule_parser};
use super::input::{ReadingFlags, doubt_in_words, guess_in_words, remark_in_words, shown};
use super::{Failure, Output, complain};
use crate::games::library::{open, open_with_own_games};
use crate::storage::last_owner;

const OWN_GAMES: &str = "My games";

#[derive(Debug, Subcommand)]
pub enum Task {
    /// Import games. Each file or folder makes a collection
    Add {
        /// A game record, a folder of them, or - for standard input
        #[arg(required = true, value_name = "FILE", value_hint = clap::ValueHint::AnyPath)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        flags: ReadingFlags,
    },
    /// Print each collection's name and number of games
    List,
    /// Print the moves played in a position, each with its games and their results, and books' moves
    Find {
        /// Moves such as h8 i9, in any rotation, reflection or order. None is the empty board
        moves: Vec<String>,
        /// The number of lines each way
        #[arg(long, default_value_t = 15)]
        size: u8,
        /// Count only this player's games. Part of a name will do, if only one has it
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
        /// And only those in which they had this colour
        #[arg(long = "as", value_name = "COLOUR", requires = "player", value_parser = colour_parser())]
        colour: Option<Colour>,
        /// Count only games under this rule
        #[arg(long, value_parser = rule_parser())]
        rule: Option<Rule>,
    },
    /// Remove a collection. Games that another one holds stay
    Remove {
        /// Its name as listed, or the path that was added
        name: PathBuf,
    },
}

pub fn run(task: Task, output: &mut Output) -> Result<(), Failure> {
    match task {
        Task::Add { files, flags } => add(files, &flags, output)?,
        Task::List => {
            for Collection { name, games, .. } in
                open_with_own_games(&last_owner(), &Stop::default())?.collections()?
            {
                writeln!(output, "{}\t{games}", if name.is_empty() { OWN_GAMES } else { &name })?;
            }
        }
        Task::Find { moves, size, player, colour, rule } => {
            // Under Standard no legal game of another rule has ended early.
            let position = read_position(&moves.join(" "), size, Rule::Standard)?;
            let library = open_with_own_games(&last_owner(), &Stop::default())?;
            let player = player.map(|name| whole_name(&library, &name)).transpose()?;
            let found =
                library.explore(&position, &Scope { player, colour, rule, ..Scope::default() })?;
            writeln!(output, "total\t{}", columns(found.all))?;
            for NextMove { action, results, is_in_book } in found.moves {
                let mark = if is_in_book { "\tbook" } else { "" };
                writeln!(output, "{action}\t{}{mark}", columns(results))?;
            }
        }
        Task::Remove { name } => remove(&name)?,
    }
    Ok(())
}

fn whole_name(library: &Library, words: &str) -> Result<String, Failure> {
    const MOST_NAMED: usize = 5;
    let names = Vec::from_iter(library.players(words)?.into_iter().map(|(name, _)| name));
    match &names[..] {
        [] => Err(format!("there is no player {}", excerpt(words)).into()),
        [name, others @ ..] if others.is_empty() || fold(name) == fold(words.trim()) => {
            Ok(name.clone())
        }
        _ => {
            let named = Vec::from_iter(names.iter().take(MOST_NAMED).map(|name| excerpt(name)))
                .join(" or ");
            Err(format!("{} could mean {} players, such as {named}", excerpt(words), names.len())
                .into())
        }
    }
}

fn columns(results: Results) -> String {
    let Results { black_wins, draws, white_wins, .. } = results;
    format!("{}\t{black_wins}\t{draws}\t{white_wins}", results.games())
}

fn add(files: Vec<PathBuf>, flags: &ReadingFlags, output: &mut Output) -> Result<(), Failure> {
    let sources = files.into_iter().map(Source::from).collect();
    let plan = Plan { sources, reading: flags.reading(), leaves_doubtful: false };
    let mut missed = 0;
    let mut tell = |news: News| {
        missed += usize::from(matches!(news, News::Unreadable(..)));
        let (file, text) = match news {
            News::Progress(..) => return,
            News::Unreadable(file, error) => (file, error.to_string()),
            News::Skipped(file, number, bad) => (file, format!("game {number} is skipped: {bad}")),
            News::Remark(file, number, remark) => {
                (file, format!("game {number}: {}", remark_in_words(&remark)))
            }
            News::Changed(file, number, changes) => {
                let changes = changes_in_words(&changes);
                (
                    file,
                    format!(
                        "game {number} has changed ({changes}); both versions are kept, and this one counts"
                    ),
                )
            }
            News::Doubt(source, doubt) => (source.path, doubt_in_words(doubt).into()),
            News::Guessed(file, encoding) => (file, guess_in_words(encoding)),
        };
        complain(&format!("{}: {text}", shown(&file)));
    };
    let Totals { added, known, skipped, .. } =
        open()?.import(&plan, &Stop::default(), &mut tell)?;
    writeln!(output, "{added} added, {known} already there, {skipped} skipped")?;
    match missed {
        0 if added + known > 0 => Ok(()),
        0 => Err("no game was found".into()),
        _ => Err("not every file could be read".into()),
    }
}

fn changes_in_words(changes: &[Change]) -> String {
    let words = changes.iter().map(|change| match change {
        Change::Result => "the result",
        Change::Rule => "the rule",
        Change::Variations => "variations",
        Change::Notes => "comments and marks",
        Change::Information => "other game information",
    });
    words.collect::<Vec<_>>().join(", ")
}

fn remove(name: &Path) -> Result<(), Failure> {
    let (mut library, quoted) = (open()?, excerpt(&name.to_string_lossy()));
    match &library.collections_called(name)?[..] {
        [collection] => Ok(library.remove(collection.key)?),
        [] if name == OWN_GAMES => {
            Err("your own games follow their saves; delete them in History".into())
        }
        [] => Err(format!("there is no collection {quoted}").into()),
        several => {
            let names: Vec<&str> = several.iter().map(|it| &*it.name).collect();
            Err(format!("{quoted} could mean {}; name one of them", names.join(" or ")).into())
        }
    }
}
