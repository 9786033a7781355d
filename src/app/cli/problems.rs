//! `pavilion problems`: a game's own problems or a file's, as one JSON object a line.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::PossibleValuesParser;
use pavilion_core::game::Game;
use pavilion_core::gomoku::{Gomoku, Rule};
use pavilion_core::hanoi::Hanoi;
use pavilion_core::pegs::Pegs;
use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::TicTacToe;
use pavilion_problems::{Problem, Problems, Written};
use pavilion_sets::book::{self, LeftOut, OtherTask};
use pavilion_sets::file::{BadFile, Kind};
use pavilion_sets::{Set, Solver, check};
use serde::Serialize;

use super::input::{ReadingFlags, guess_in_words, shown, with_file};
use super::{Failure, Output, complain, gomoku};

type Print = fn(Option<&Set>, bool, &mut Output) -> Result<(), Failure>;

const GAMES: [(&str, Print); 4] = [
    (Hanoi::ID, print_all::<Hanoi>),
    (Pegs::ID, print_all::<Pegs>),
    (Gomoku::ID, print_all::<Gomoku>),
    (TicTacToe::ID, print_all::<TicTacToe>),
];

#[derive(Debug, Args)]
pub struct Arguments {
    /// A book of Gomoku problems or a set, or - for standard input
    #[arg(required_unless_present = "game", conflicts_with = "game", value_hint = clap::ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// List this game's own problems
    #[arg(long, value_parser = PossibleValuesParser::new(GAMES.map(|(id, _)| id)))]
    game: Option<String>,
    /// Prove each, and add whether it is sound
    #[arg(long)]
    check: bool,
    /// The rule of a book that names none [default: renju]
    #[arg(long, conflicts_with = "game", value_parser = gomoku::rule_parser())]
    rule: Option<Rule>,
    #[command(flatten)]
    reading: ReadingFlags,
}

#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    game: &'static str,
    title: Option<&'a str>,
    grade: Option<u8>,
    task: &'static str,
    position: String,
    to_move: Option<&'static str>,
    theme: Option<&'static str>,
    moves: Option<u8>,
    rating: Option<u16>,
    arguments: Vec<String>,
    #[serde(skip_serializing_if = "str::is_empty")]
    remark: &'a str,
    /// Present after a check, and then null if it is undecided.
    #[serde(skip_serializing_if = "Option::is_none")]
    sound: Option<Option<bool>>,
}

pub fn print(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let set = arguments.file.as_deref().map(|file| read(file, arguments)).transpose()?;
    let game = set.as_ref().map(|set| &set.game).or(arguments.game.as_ref());
    let (_, print) =
        GAMES.iter().find(|(id, _)| game.is_some_and(|it| it == id)).ok_or(BadFile::Newer)?;
    print(set.as_ref(), arguments.check, output).map_err(|failure| {
        match (&arguments.file, failure.is::<BadFile>()) {
            (Some(file), true) => format!("{}: {failure}", shown(file)).into(),
            _ => failure,
        }
    })
}

fn read(file: &Path, Arguments { rule, reading, .. }: &Arguments) -> Result<Set, Failure> {
    with_file(file, |bytes, name| {
        match Kind::of(bytes, name) {
            Some(Kind::Set) => return Ok(Set::from_file(bytes)?),
            Some(Kind::Answers) => {
                return Err("this is a pupil's answers, and holds no problems".into());
            }
            None => {}
        }
        let book = book::read(bytes, reading.reading(), rule.unwrap_or(book::USUAL_RULE), true)?;
        let guessed = book.legacy_encoding.filter(|_| reading.reading().encoding.is_none());
        let rule = (book.lacks_rule && rule.is_none())
            .then(|| "it names no rule; read as Renju, unless --rule is given".to_owned());
        let left_out = book.left_out.iter().map(|(&reason, numbers)| left_out(reason, numbers));
        let notices = guessed.map(guess_in_words).into_iter().chain(rule).chain(left_out);
        if book.set.problems.is_empty() && book.left_out.keys().any(|it| *it >= LeftOut::NoPosition)
        {
            return Err(
                format!("no problem was found ({})", Vec::from_iter(notices).join("; ")).into()
            );
        }
        for notice in notices {
            complain(&format!("{name}: {notice}"));
        }
        Ok(book.set)
    })
}

fn left_out(reason: LeftOut, numbers: &[usize]) -> String {
    let reason = match reason {
        LeftOut::OtherTask(task) => format!(
            "another task ({})",
            match task {
                OtherTask::FreePlay => "free play",
                OtherTask::Quiz => "a quiz of the book's own",
                OtherTask::Shapes => "finding threes or fours",
                OtherTask::TrapDefences => "finding the defences against a trap",
                OtherTask::Threats => "finding threats",
                OtherTask::CounterDefences => "finding double or striking defences",
                OtherTask::Unknown => "unknown",
            }
        ),
        LeftOut::SmallBoard(size) => {
            format!("a board of {size}x{size}, which is smaller than is played here")
        }
        LeftOut::NoPosition => "no stones set up".into(),
        LeftOut::Unreadable => "no position that can be read and played from".into(),
    };
    let entries = Vec::from_iter(numbers.iter().map(ToString::to_string)).join(", ");
    format!(
        "{} left out for {reason}: {}",
        numbers.len(),
        pavilion_core::text::shortened(&entries, 200)
    )
}

fn print_all<G: Problems + Solver>(
    set: Option<&Set>,
    checks: bool,
    output: &mut Output,
) -> Result<(), Failure> {
    let mut write = |row: Row| -> Result<(), Failure> {
        writeln!(output, "{}", serde_json::to_string(&row)?)?;
        Ok(if checks { output.flush() } else { Ok(()) }?)
    };
    let Some(set) = set else {
        return G::problems().iter().try_for_each(|own| write(own_row(own, checks)));
    };
    set.validate::<G>()?;
    for problem in &set.problems {
        let (options, played) = problem.start.read::<G>().ok_or(BadFile::Damaged)?;
        let Written { position, arguments, to_move } =
            G::written(&options, &played).ok_or(BadFile::Damaged)?;
        let own = problem.own::<G>();
        write(Row {
            id: &problem.id,
            game: G::ID,
            title: Some(&*problem.title).filter(|title| !title.is_empty()),
            grade: problem.grade,
            task: problem.task.key(),
            position,
            to_move,
            theme: own.as_ref().map(|own| own.theme.key()),
            moves: problem.task.moves().or(own.map(|own| own.moves)),
            rating: None,
            arguments,
            remark: &problem.remark,
            sound: checks.then(|| check::<G>(problem, false, &Stop::default()).is_sound()),
        })?;
    }
    Ok(())
}

fn own_row<G: Problems>(problem: &Problem<G>, checks: bool) -> Row<'_> {
    let Written { position, arguments, to_move } =
        G::written(&problem.options, &problem.played).unwrap_or_default();
    Row {
        id: &problem.id,
        game: G::ID,
        title: None,
        grade: Some(problem.grade()),
        task: problem.theme.task(),
        position,
        to_move,
        theme: Some(problem.theme.key()),
        moves: Some(problem.moves),
        rating: Some(problem.rating()),
        arguments,
        remark: "",
        sound: checks.then(|| Some(G::is_sound(problem))),
    }
}
