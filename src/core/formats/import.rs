//! Plays a record through the rules, to make a game of it.

use super::record::TreeSource;
use super::{BadRecord, Cause, GameRecord, GameResult, Victory, renlib, sgf};
use crate::book::Book;
use crate::game::Game;
use crate::gomoku::{Action, Colour, Ending, Foul, Gomoku, Opening, Options, Position, Rule};
use crate::players::{Player, Players, Seat};
use crate::tree::{GameTree, NodeId, Property};

/// A record whose main line is legal, as a game between two people.
#[derive(Clone, Debug)]
pub struct CheckedGame {
    pub record: GameRecord,
    pub options: Options,
    pub actions: Vec<Action>,
    /// After the last move.
    pub end: Position,
    pub remarks: Vec<Remark>,
}

/// What the player should know of a record that opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The last move breaks the rules, and is left out.
    IllegalEnd(BadRecord),
    /// The move with this number is forbidden, and the game went on.
    UnclaimedFoul(usize, Foul),
    /// A library ends where it promised more moves.
    Unclosed,
}

/// A main line, as far as it is legal.
pub(super) struct Replay {
    pub end: Position,
    actions: Vec<Action>,
    unclaimed_fouls: Vec<(usize, Foul)>,
    pub fault: Option<BadRecord>,
}

impl GameRecord {
    /// Checks the game under its own rule, or else `fallback`, or else the likeliest.
    pub fn check(mut self, fallback: Option<Rule>) -> Result<CheckedGame, BadRecord> {
        let mut options =
            self.options(self.rule.or(fallback).unwrap_or_else(|| self.likely_rule()));
        let mut replay = self.replay(&options)?;
        while self.goes_on_after_foul(&replay) {
            let played = replay.actions.iter().filter_map(|action| action.point());
            options.unclaimed = played.collect();
            replay = self.replay(&options)?;
        }
        let Replay { end, mut actions, unclaimed_fouls, fault } = replay;
        if let Some(fault) = fault {
            let is_last = fault.move_number == Some(self.moves.len()) && self.illegal_end.is_none();
            // A library of openings has no game of its own, so its first line may stop anywhere.
            let is_library = self.is_library();
            if actions.is_empty() || !is_last && !is_library {
                return Err(fault);
            }
            self.moves.truncate(actions.iter().filter(|&&it| Gomoku::is_move(it)).count());
            self.illegal_end = Some(fault).filter(|_| !is_library);
        }
        if let (None, Some(GameResult::Won(winner, Victory::Resignation))) =
            (end.ending(), self.result)
        {
            actions.push(Action::Resign(end.seat_of(winner.other())));
        }
        // A record's names go with the colours that the players ended with.
        if self.opening != Opening::Free && end.seat_of(Colour::Black) == Seat::Second {
            options.players = options.players.swapped();
        }
        let fouls =
            unclaimed_fouls.into_iter().map(|(number, foul)| Remark::UnclaimedFoul(number, foul));
        let mut remarks: Vec<Remark> = fouls.collect();
        remarks.extend(self.illegal_end.clone().map(Remark::IllegalEnd));
        if matches!(self.tree, Some(TreeSource::RenLib { is_unclosed: true, .. })) {
            remarks.push(Remark::Unclosed);
        }
        Ok(CheckedGame { record: self, options, actions, end, remarks })
    }

    /// Over the board, Black loses by a forbidden move only if White claims it. A library shows such
    /// moves in order to lose by them.
    fn goes_on_after_foul(&self, replay: &Replay) -> bool {
        let is_whites_win = |result| matches!(result, GameResult::Won(Colour::White, _));
        matches!(replay.end.ending(), Some(Ending::Forbidden(_)))
            && (replay.fault.is_some() || self.result.is_some_and(|it| !is_whites_win(it)))
            && !self.is_library()
    }

    /// Checks the game under `rule`, if one is given, whatever the record says.
    pub fn check_under(self, rule: Option<Rule>) -> Result<CheckedGame, BadRecord> {
        Self { rule: rule.or(self.rule), ..self }.check(None)
    }

    /// The record's own rule, or else the one under which most of its moves are legal.
    pub fn likely_rule(&self) -> Rule {
        if let Some(rule) = self.rule {
            return rule;
        } else if self.is_library() {
            return Rule::Renju;
        }
        let mut best = (0, Rule::default());
        for rule in Rule::ALL {
            match self.replay(&self.options(rule)) {
                Ok(Replay { fault: None, .. }) => return rule,
                Ok(Replay { actions, .. }) if actions.len() > best.0 => {
                    best = (actions.len(), rule)
                }
                _ => {}
            }
        }
        best.1
    }

    /// The colour that has made five, under the record's own rule or else freestyle.
    pub(super) fn winner_by_five(&self) -> Option<Colour> {
        match self.replay(&self.options(self.rule.unwrap_or_default())).ok()? {
            Replay { end, fault: None, .. } => match end.ending()? {
                &Ending::Five { colour, .. } => Some(colour),
                _ => None,
            },
            _ => None,
        }
    }

    /// The result that the moves alone show.
    pub(super) fn result_on_board(&self) -> Option<GameResult> {
        Self { result: None, ..self.clone() }.check(None).ok()?.result()
    }

    pub(super) fn options(&self, rule: Rule) -> Options {
        let [black, mut white] = self.names.clone();
        if !black.is_empty() && black == white {
            white += " (2)";
        }
        let players = Players([Player::person(&black), Player::person(&white)]);
        let white_begins = self.set_up.as_ref().is_some_and(|it| it.to_move == Colour::White);
        Options {
            players: if white_begins { players.swapped() } else { players },
            opening: self.opening,
            set_up: self.set_up.clone(),
            ..Options::new(self.size, rule)
        }
    }

    pub(super) fn replay(&self, options: &Options) -> Result<Replay, BadRecord> {
        let mut end = Position::start(options).map_err(Cause::SetUp)?;
        let (mut actions, mut unclaimed_fouls) = (Vec::with_capacity(self.moves.len()), Vec::new());
        let choose = |moves: usize, end: &mut Position, actions: &mut Vec<Action>| {
            actions.extend(self.choices.after(moves).filter(|&choice| end.apply(choice).is_ok()));
        };
        for (played, number) in self.moves.iter().zip(1..) {
            choose(number - 1, &mut end, &mut actions);
            let action = played.point.map_or(Action::Pass, Action::Place);
            let cause = match (end.ending().cloned(), played.point) {
                // Go programs close every game with passes.
                (Some(_), None) => continue,
                (Some(ending), _) => Cause::AfterTheEnd(ending),
                _ if played.colour != end.to_move() => Cause::MovesTwice(played.colour),
                _ if end.apply(action).is_ok() => {
                    actions.push(action);
                    unclaimed_fouls.extend(end.unclaimed_foul().map(|foul| (number, foul)));
                    continue;
                }
                (_, Some(point)) if point.is_within(self.size) => Cause::Occupied(point),
                _ => Cause::OffBoard(format!("'{action}'")),
            };
            let fault = Some(cause.at_move(played.line, number));
            return Ok(Replay { end, actions, unclaimed_fouls, fault });
        }
        choose(self.moves.len(), &mut end, &mut actions);
        Ok(Replay { end, actions, unclaimed_fouls, fault: None })
    }
}

impl CheckedGame {
    /// All that the record holds.
    pub fn tree(&self) -> GameTree<Gomoku> {
        let mut tree = GameTree::default();
        match &self.record.tree {
            Some(TreeSource::Sgf(text)) => {
                let moves = self.actions.iter().filter(|&&action| Gomoku::is_move(action)).count();
                sgf::read_tree(text, &self.record, moves, &mut tree);
            }
            Some(TreeSource::RenLib { bytes, .. }) => {
                let encoding = self.record.encoding.unwrap_or(encoding_rs::UTF_8);
                renlib::read_tree(bytes, encoding, &mut tree)
            }
            None => tree.set_notes(NodeId::ROOT, sgf::information(&self.record)),
        }
        let end = tree.add_line(&self.actions);
        tree.promote(end);
        tree.change_notes(end, |notes| notes.marks.extend(self.record.marks.iter().cloned()));
        if let Some(encoding) = self.record.encoding {
            let property =
                Property { name: sgf::ENCODING.into(), values: vec![encoding.name().into()] };
            tree.change_notes(NodeId::ROOT, |notes| notes.properties.push(property));
        }
        tree
    }

    /// It is preparation or a position, with no players and no result, and so no game.
    pub fn is_book(&self, tree: &GameTree<Gomoku>) -> bool {
        let GameRecord { names, result, set_up, .. } = &self.record;
        let is_tree_or_position = tree.size() > self.actions.len() + 1 || set_up.is_some();
        self.record.is_library()
            || is_tree_or_position && result.is_none() && names.iter().all(String::is_empty)
    }

    /// It is a tree of preparation from the empty board, and so opens as a [`Book`].
    pub fn is_document(&self, tree: &GameTree<Gomoku>) -> bool {
        self.is_book(tree) && self.record.set_up.is_none() && self.record.opening == Opening::Free
    }

    /// Its moves and notes as a book. A game loses its players, its result and its opening's choices.
    pub fn book(&self, tree: GameTree<Gomoku>) -> Book<Gomoku> {
        if self.is_document(&tree) {
            Book::new(self.record.size, tree)
        } else {
            Book::new(self.record.size, GameTree::default()).merged([tree])
        }
    }

    /// As the record states it, or else as the board shows it.
    pub fn result(&self) -> Option<GameResult> {
        self.record.result.or(self.end.ending().map(|ending| match ending {
            &Ending::Five { colour, .. } => GameResult::won_by(colour),
            Ending::Forbidden(_) => GameResult::won_by(Colour::White),
            _ => GameResult::Draw,
        }))
    }
}
