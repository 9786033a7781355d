//! Lines in which a player is asked for one side's moves: a drill of a book, or a game to guess.

use crate::game::Game;
use crate::symmetry::{Hashes, Symmetry};
use crate::tree::{GameTree, Ply};

#[derive(Clone, Debug, PartialEq)]
pub struct QuizLine<G: Game> {
    /// How many of the moves are on the board at its start.
    pub start: usize,
    pub moves: Vec<QuizMove<G>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct QuizMove<G: Game> {
    pub action: G::Action,
    /// On the position after it.
    pub comment: String,
    /// Otherwise it plays by itself.
    pub is_asked: bool,
    /// In a drill, the key of the position in which it is asked.
    pub card: Option<u64>,
    /// Other moves that the book has.
    pub also: Vec<G::Action>,
}

impl<G: Game> QuizLine<G> {
    /// A game from the position with the number `start`, with the moves to guess that `is_asked`.
    pub fn of_game(
        plies: &[Ply<G>],
        tree: &GameTree<G>,
        start: usize,
        is_asked: impl Fn(&G::Position) -> bool,
    ) -> Self {
        let moves = plies.iter().map(|ply| QuizMove {
            action: ply.action,
            comment: tree.notes(ply.node).comment.clone(),
            is_asked: G::point_of(ply.action).is_some() && is_asked(&ply.before),
            card: None,
            also: Vec::new(),
        });
        Self { start, moves: moves.collect() }
    }

    pub fn actions(&self, count: usize) -> Vec<G::Action> {
        self.moves.iter().take(count).map(|it| it.action).collect()
    }

    /// Turns the moves from the one with this index on.
    pub fn turn(&mut self, first: usize, turn: Symmetry, size: u8) {
        for QuizMove { action, comment, also, .. } in &mut self.moves[first..] {
            for action in also.iter_mut().chain([action]) {
                *action = turn.action::<G>(*action, size);
            }
            *comment = turn.text(comment, size);
        }
    }

    /// If `guess` is a mirror image of the move with this index, the line goes on from `guess`.
    /// The line must begin on an empty board of `size` lines.
    pub fn follow_mirror_image(&mut self, index: usize, guess: G::Action, size: u8) {
        let (hashes, action) =
            (Hashes::of_line::<G>(size, &self.actions(index)), self.moves[index].action);
        if let Some(turn) =
            hashes.turns_to(&hashes).find(|it| it.action::<G>(action, size) == guess)
        {
            self.turn(index, turn, size);
        }
    }
}
