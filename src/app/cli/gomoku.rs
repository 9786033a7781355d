//! `pavilion solve gomoku`.

use std::io::Write;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pavilion_core::gomoku::{Colour, Position, Rule, read_board, read_position, read_set_up};
use pavilion_core::stop::Stop;
use pavilion_engine::{Defences, Engine, Forced, Limit, Verdict, WinKind};

use super::positions::{Positions, spaced};
use super::{Failure, Output};

const USUAL_TIME: u32 = 1000;

#[derive(Debug, Args)]
#[command(
    after_help = "POSITION is a list of moves such as 'h8 i9', or 'black stones ; white stones'."
)]
pub struct Arguments {
    /// The width of the board, from 9 to 20
    #[arg(long, value_name = "N", default_value_t = 15)]
    size: u8,
    /// What wins
    #[arg(long, default_value = "freestyle", value_parser = rule_parser())]
    rule: Rule,
    /// How long to think about each position, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = USUAL_TIME)]
    time: u32,
    /// Who moves next. With it, the stones may be in any numbers
    #[arg(long, value_name = "COLOUR", value_parser = colour_parser())]
    to_move: Option<Colour>,
    /// Look only for the shortest win of this kind, and print `none` if there is none
    #[arg(long, value_name = "KIND", value_parser = by_parser(), conflicts_with = "forbidden")]
    by: Option<WinKind>,
    /// Print every move after which the other side has no win by fours, or of the kind that --by names
    #[arg(long, conflicts_with = "forbidden")]
    defences: bool,
    /// Print Black's forbidden points under Renju instead
    #[arg(long)]
    forbidden: bool,
    #[command(flatten)]
    positions: Positions,
}

pub fn rule_parser() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.map(Rule::key))
        .map(|key| Rule::from_key(&key).unwrap_or_default())
}

pub fn colour_parser() -> impl TypedValueParser<Value = Colour> {
    let colour = |word: String| if word == "black" { Colour::Black } else { Colour::White };
    PossibleValuesParser::new(["black", "white"]).map(colour)
}

fn by_parser() -> impl TypedValueParser<Value = WinKind> {
    let by = |word: String| if word == "fours" { WinKind::Fours } else { WinKind::Threats };
    PossibleValuesParser::new(["fours", "threats"]).map(by)
}

/// By threats, each point has a share of the work that goes with the time.
fn defences(position: &Position, by: WinKind, milliseconds: u32) -> String {
    let share = if by == WinKind::Fours { USUAL_TIME } else { milliseconds };
    let nodes = (by.nodes_a_defence() * u64::from(share) / u64::from(USUAL_TIME)).max(1);
    let Defences::Moves { holding, undecided } =
        Engine::defences(position, by, nodes, &Stop::default())
    else {
        return "no-threat".into();
    };
    let mut all = Vec::from_iter(
        holding.iter().map(|it| (it, "")).chain(undecided.iter().map(|it| (it, "?"))),
    );
    all.sort();
    if all.is_empty() {
        "none".into()
    } else {
        spaced(all.iter().map(|(point, sign)| format!("{point}{sign}")))
    }
}

pub fn solve(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let (limit, mut engine) =
        (Limit::Time(Duration::from_millis(arguments.time.into())), Engine::new());
    arguments.positions.answer_each(output, |position, output| {
        let text = position.unwrap_or_default();
        if arguments.forbidden {
            let points = read_board(text, arguments.size)?.forbidden_points();
            return Ok(writeln!(
                output,
                "{}",
                spaced(points.iter().map(|forbidden| forbidden.point))
            )?);
        }
        let Arguments { size, rule, to_move, by, .. } = *arguments;
        let position = match to_move {
            Some(colour) => read_set_up(text, size, rule, colour)?,
            None => read_position(text, size, rule)?,
        };
        if arguments.defences {
            return Ok(writeln!(
                output,
                "{}",
                defences(&position, by.unwrap_or(WinKind::Fours), arguments.time)
            )?);
        } else if let Some(by) = by {
            let (value, line) = match engine.forced_win(&position, by, limit, &Stop::default()) {
                Forced::Win { line, .. } => ("win", line),
                Forced::None => ("none", Vec::new()),
                Forced::Unknown => ("unknown", Vec::new()),
            };
            return arguments.positions.write_verdict(output, value, &line);
        }
        let analysis = engine.analyse(&position, limit, &Stop::default());
        let value = match analysis.verdict {
            Verdict::Win { .. } => "win",
            Verdict::Loss { .. } => "loss",
            Verdict::Draw => "draw",
            Verdict::Estimate { .. } => "unknown",
        };
        arguments.positions.write_verdict(output, value, &analysis.line)
    })
}
