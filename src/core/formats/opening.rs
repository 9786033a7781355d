//! A record's opening rule, and the choices that stand among its first moves.

use super::GameRecord;
use crate::gomoku::{Action, Opening, Options, Position};

/// No opening has this many, so a file with more is read as a plain game.
const MOST_CHOICES: usize = 40;

/// Each choice, with the number of moves made before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices(Vec<(usize, Action)>);

impl Choices {
    pub fn push(&mut self, moves_before: usize, choice: Action) {
        if self.0.len() < MOST_CHOICES {
            self.0.push((moves_before, choice));
        }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Those made after just this many moves.
    pub fn after(&self, moves: usize) -> impl Iterator<Item = Action> {
        self.0.iter().filter(move |(before, _)| *before == moves).map(|&(_, choice)| choice)
    }
}

impl GameRecord {
    /// Takes the opening on if the moves obey it. Otherwise the record stays a plain game, as it
    /// must once another program has changed the moves and left the choices.
    pub(super) fn adopt_opening(&mut self, opening: Opening, choices: Choices) {
        if self.obeys(opening, &choices).is_some() {
            (self.opening, self.choices) = (opening, choices);
        }
    }

    fn obeys(&self, opening: Opening, choices: &Choices) -> Option<()> {
        let options = Options::new(self.size, self.rule.unwrap_or_default());
        let options = Options { opening, set_up: self.set_up.clone(), ..options };
        let (mut position, mut made) = (Position::start(&options).ok()?, 0);
        for index in 0.. {
            for choice in choices.after(index) {
                position.apply(Some(choice).filter(|it| it.is_choice())?).ok()?;
                made += 1;
            }
            match self.moves.get(index).filter(|_| position.is_in_opening()) {
                Some(played) => position.apply(Action::Place(played.point?)).ok()?,
                None => break,
            }
        }
        (made == choices.count()).then_some(())
    }
}
