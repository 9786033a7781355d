//! Writes a game down, and says what the format has no place for.

use super::opening::Choices;
use super::record::tidy;
use super::{
    CannotWrite, Format, GameRecord, GameResult, Move, Reading, Victory, moves, psq, renlib, sgf,
};
use crate::game::{Game, Outcome};
use crate::gomoku::{Action, BadPosition, Colour, Ending, Gomoku, Options, Position};
use crate::players::{Controller, Player};
use crate::session::Termination;
use crate::tree::{GameTree, Line, NodeId, Notes};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub bytes: Vec<u8>,
    /// What reading the file would not bring back. The main line is always all there.
    pub left_out: Vec<Detail>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Size,
    Rule,
    Names,
    Date,
    /// Who won, or that it was a draw.
    Result,
    /// That it was won by resignation, on time or by forfeit.
    Ending,
    /// Any opening rule, with its choices and offers. Names go with the colours they ended with.
    Opening,
    Variations,
    /// Comments, judgements and marks.
    Notes,
    /// Arrows, judgements, and shapes that are not on the stone just played.
    SomeMarks,
    /// The event, the place, and any other property that an SGF file brought with it.
    Information,
}

/// Where a game that is being written came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source<'a> {
    /// A record, which has its own date and result or none.
    Opened,
    /// It was played here, on a date such as `2026-12-25`.
    PlayedOn(&'a str),
    /// The same, and it ended in a way that its actions do not show.
    Terminated(&'a str, Termination),
}

/// Writes a game that is open here. `played` is its line in `tree`.
pub fn write(
    format: Format,
    options: &Options,
    tree: &GameTree<Gomoku>,
    played: &[Action],
    source: Source,
) -> Result<Written, CannotWrite> {
    let mut main_line = Line::new(Position::start(options)?);
    main_line.extend(tree);
    let main_line: Vec<Action> = main_line.actions(usize::MAX).collect();
    let mut tree = tree.clone();
    if source != Source::Opened {
        // They are of the record that it was continued from.
        tree.change_notes(NodeId::ROOT, |notes| {
            notes.properties.retain(|it| !sgf::is_game_information(it))
        });
    }
    let information = tree.notes(NodeId::ROOT);
    let stated_result = sgf::stated_result(information);
    // An SGF file's result is read as that of its main line. A record without one may be added to.
    let is_open_ended = source == Source::Opened && stated_result.is_none();
    let follows_tree = format == Format::Sgf && (is_open_ended || !main_line.starts_with(played));
    let mut record = match source {
        _ if follows_tree => record_of(options, &main_line, None)?,
        Source::Terminated(_, termination) => record_of(options, played, Some(termination))?,
        _ => record_of(options, played, None)?,
    };
    match source {
        Source::PlayedOn(date) | Source::Terminated(date, _) => record.date = Some(tidy(date)),
        Source::Opened => {
            record.date = sgf::stated(information, "DT");
            record.result = record.result.or(stated_result);
        }
    }
    record.write(format, &tree)
}

/// Writes a book, or a branch of one.
pub fn write_book(
    format: Format,
    options: &Options,
    tree: &GameTree<Gomoku>,
) -> Result<Written, CannotWrite> {
    let mut line = Line::new(Position::start(options)?);
    line.extend(tree);
    let record = record_of(options, &Vec::from_iter(line.actions(usize::MAX)), None)?;
    // A main line that ends in five is no result, or the file would be read back as a game.
    GameRecord { result: None, names: Default::default(), ..record }.write(format, tree)
}

impl GameRecord {
    /// Writes the record as it stands, naming no rule if it has none. See [`GameRecord::check`] for
    /// checking it first.
    pub fn write(&self, format: Format, tree: &GameTree<Gomoku>) -> Result<Written, CannotWrite> {
        let bytes: Vec<u8> = match format {
            Format::Sgf => {
                return Ok(Written { bytes: sgf::write(self, tree).into(), left_out: Vec::new() });
            }
            _ if self.set_up.is_some() => return Err(CannotWrite::SetUp),
            Format::Psq => psq::write(self)?.into(),
            Format::Moves => moves::write(self)?.into(),
            Format::RenLib => return renlib::write(self, tree),
        };
        let back = super::read(
            &bytes,
            Reading { encoding: Some(encoding_rs::UTF_8), ..Reading::default() },
        );
        let back = back.and_then(|it| it.first_game()).unwrap_or_default();
        let moves =
            tree.nodes().filter_map(|node| tree.action(node)).filter(|&it| Gomoku::is_move(it));
        let none = |has: fn(&Notes) -> bool| !tree.nodes().any(|node| has(tree.notes(node)));
        let kept = [
            (
                Detail::Variations,
                moves.count() <= self.moves.len() && none(|it| !it.unread.is_empty()),
            ),
            (
                Detail::Notes,
                none(|it| !it.comment.is_empty() || it.judgement.is_some() || !it.marks.is_empty()),
            ),
            (Detail::Information, none(|it| sgf::other_properties(it).next().is_some())),
        ];
        Ok(Written { bytes, left_out: self.left_out(&back, kept) })
    }

    /// What the record has and `back` lacks, with whichever of the `others` are not kept.
    pub(super) fn left_out(
        &self,
        back: &Self,
        others: impl IntoIterator<Item = (Detail, bool)>,
    ) -> Vec<Detail> {
        let result = back.result.or_else(|| self.result_on_board());
        let has_winner =
            self.result.is_none_or(|own| result.map(GameResult::winner) == Some(own.winner()));
        let is_plain = !matches!(self.result, Some(GameResult::Won(_, by)) if by != Victory::Plain);
        let kept = [
            (Detail::Size, back.size == self.size),
            (Detail::Rule, back.rule == self.rule),
            (Detail::Names, back.names == self.names),
            (Detail::Date, back.date == self.date),
            (Detail::Result, has_winner),
            (Detail::Ending, !has_winner || is_plain || result == self.result),
            (Detail::Opening, back.opening == self.opening),
        ];
        kept.into_iter()
            .chain(others)
            .filter_map(|(detail, kept)| (!kept).then_some(detail))
            .collect()
    }
}

fn terminated(last: &Position, termination: Termination) -> GameResult {
    let Termination::OutOfTime(loser) = termination else { return GameResult::Draw };
    let winner = if last.seat_of(Colour::Black) == loser { Colour::White } else { Colour::Black };
    GameResult::Won(winner, Victory::Time)
}

/// The record of a game that was played here.
pub fn record_of(
    options: &Options,
    actions: &[Action],
    termination: Option<Termination>,
) -> Result<GameRecord, BadPosition> {
    let mut position = Position::start(options)?;
    let (mut moves, mut choices) = (Vec::new(), Choices::default());
    for (&action, number) in actions.iter().zip(1..) {
        let played = |point| Move { colour: position.to_move(), point, line: 0 };
        match action {
            Action::Place(point) => moves.push(played(Some(point))),
            Action::Pass => moves.push(played(None)),
            Action::Resign(_) => {}
            _ => choices.push(moves.len(), action),
        }
        position.apply(action).map_err(|cause| BadPosition::Move { number, action, cause })?;
    }
    let black = position.seat_of(Colour::Black);
    let resigned = matches!(position.ending(), Some(Ending::Resigned(_)));
    let result = position.outcome().map(|outcome| match outcome {
        Outcome::Won(seat) => GameResult::Won(
            if seat == black { Colour::Black } else { Colour::White },
            if resigned { Victory::Resignation } else { Victory::Plain },
        ),
        _ => GameResult::Draw,
    });
    let result = result.or(termination.map(|it| terminated(&position, it)));
    let is_usual_start = position.stones().iter().all(|stone| stone.number.is_some());
    Ok(GameRecord {
        size: options.size,
        rule: Some(options.rule),
        names: [black, black.other()].map(|seat| name(&options.players[seat])),
        result,
        set_up: options.set_up.clone().filter(|it| !is_usual_start || it.to_move == Colour::White),
        moves,
        opening: options.opening,
        choices,
        ..GameRecord::default()
    })
}

fn name(player: &Player) -> String {
    match &player.controller {
        Controller::Person { name } | Controller::Remote { name } => tidy(name),
        Controller::Computer { level } => format!("Pavilion {level}"),
        Controller::Adaptive | Controller::Gentle => "Pavilion".into(),
        Controller::Engine { path } => {
            tidy(&path.file_name().unwrap_or_default().to_string_lossy())
        }
    }
}
