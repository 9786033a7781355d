//! Plays a record through the rules, to make a game of it.

use super::{BadRecord, Cause, GameRecord, GameResult, Victory, sgf};
use crate::game::Game;
use crate::gomoku::{Action, Colour, Gomoku, Options, Position, Rule};
use crate::players::{Player, Players, Seat};
use crate::tree::{GameTree, NodeId};

impl GameRecord {
    /// A game between two people, under the record's own rule or else `fallback`.
    pub fn game(&self, fallback: Rule) -> Result<(Options, Vec<Action>), BadRecord> {
        let options = self.options(self.rule.unwrap_or(fallback));
        let (end, mut actions) = self.replay(&options)?;
        if let (None, Some(GameResult::Won(winner, Victory::Resignation))) =
            (end.ending(), self.result)
        {
            let loser = Seat::BOTH.into_iter().find(|&seat| end.colour_of(seat) != Some(winner));
            actions.extend(loser.map(Action::Resign));
        }
        Ok((options, actions))
    }

    /// All that the record holds, given the `actions` of [`GameRecord::game`] as its main line.
    pub fn tree(&self, actions: &[Action]) -> GameTree<Gomoku> {
        let mut tree = GameTree::default();
        match &self.sgf {
            Some(text) => {
                let moves = actions.iter().filter(|&&action| Gomoku::is_move(action)).count();
                sgf::read_tree(text, self, moves, &mut tree);
            }
            None => tree.set_notes(NodeId::ROOT, sgf::information(self)),
        }
        let end = actions.iter().fold(NodeId::ROOT, |node, &action| tree.add(node, action));
        tree.promote(end);
        tree
    }

    /// The record's own rule, or else the first under which its moves are legal, or else freestyle.
    pub fn likely_rule(&self) -> Rule {
        let fits = |&rule: &Rule| self.replay(&self.options(rule)).is_ok();
        self.rule.or_else(|| Rule::ALL.into_iter().find(fits)).unwrap_or_default()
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
            set_up: self.set_up.clone(),
            ..Options::new(self.size, rule)
        }
    }

    pub(super) fn replay(&self, options: &Options) -> Result<(Position, Vec<Action>), BadRecord> {
        let mut position = Position::start(options).map_err(Cause::SetUp)?;
        let mut actions = Vec::new();
        for (played, number) in self.moves.iter().zip(1..) {
            let refuse = |cause: Cause| Err(cause.at_move(played.line, number));
            let action = played.point.map_or(Action::Pass, Action::Place);
            position = match (position.ending(), played.point, position.play(action)) {
                // Go programs close every game with passes.
                (Some(_), None, _) => continue,
                (Some(ending), ..) => return refuse(Cause::AfterTheEnd(ending.clone())),
                _ if played.colour != position.to_move() => {
                    return refuse(Cause::MovesTwice(played.colour));
                }
                (.., Ok(next)) => next,
                (_, Some(point), _) if point.is_within(self.size) => {
                    return refuse(Cause::Occupied(point));
                }
                _ => return refuse(Cause::OffBoard(format!("'{action}'"))),
            };
            actions.push(action);
        }
        Ok((position, actions))
    }
}
