//! A drill or a game to guess. The player is asked for one side's moves, and the rest play by themselves.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::quiz::{QuizLine, QuizMove};
use pavilion_core::session::{Command, Denied, GameId, Session};
use pavilion_core::tree::{GameTree, Illegal};

use crate::open_game::OpenGame;
use crate::{Effect, Job};

/// The least time before a move that plays by itself.
const SHORTEST_PAUSE: Duration = Duration::from_millis(450);

#[derive(Clone, Debug)]
pub struct QuizPlan<G: Game> {
    pub title: String,
    pub options: G::Options,
    pub lines: Vec<QuizLine<G>>,
    /// A wrong move is one that the book lacks. Otherwise the computer weighs it.
    pub is_drill: bool,
    /// The size of the board, if the lines begin on an empty one and so can be mirrored.
    pub size: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QuizScore {
    pub same: u32,
    /// Another move of the book, or one that the computer finds no worse.
    pub as_good: u32,
    pub missed: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum QuizTurn<G: Game> {
    /// The next move is asked for, or plays by itself.
    Going {
        was_right: bool,
    },
    Weighing(G::Action, Job),
    /// The line's move is pointed out. Without a guess, the player asked for it.
    Shown {
        guess: Option<G::Action>,
        is_as_good: bool,
    },
}

pub struct Quiz<G: Game> {
    pub plan: QuizPlan<G>,
    /// The index of the line on the board.
    pub index: usize,
    pub turn: QuizTurn<G>,
    pub score: QuizScore,
    /// A line of a drill with a miss is played once more, after this many.
    first_lines: usize,
    has_missed: bool,
}

impl<G: Game> QuizPlan<G> {
    pub(crate) fn session(&self, index: usize, id: GameId) -> Option<Session<G>> {
        let line = self.lines.get(index)?;
        Session::opened(id, self.options.clone(), GameTree::default(), &line.actions(line.start))
            .ok()
    }
}

impl<G: Game> Quiz<G> {
    pub(crate) fn new(plan: QuizPlan<G>) -> Self {
        let (first_lines, turn) = (plan.lines.len(), QuizTurn::Going { was_right: false });
        Self { plan, index: 0, turn, score: QuizScore::default(), first_lines, has_missed: false }
    }

    pub fn line(&self) -> &QuizLine<G> {
        &self.plan.lines[self.index]
    }

    /// `None` at the end of the line.
    pub fn next(&self, session: &Session<G>) -> Option<&QuizMove<G>> {
        self.line().moves.get(session.viewed())
    }

    pub fn is_asking(&self, session: &Session<G>) -> bool {
        matches!(self.turn, QuizTurn::Going { .. })
            && self.next(session).is_some_and(|it| it.is_asked)
    }

    pub fn is_finished(&self, session: &Session<G>) -> bool {
        self.next(session).is_none() && self.index + 1 == self.plan.lines.len()
    }

    pub(crate) fn job(&self) -> Option<Job> {
        if let QuizTurn::Weighing(_, job) = self.turn { Some(job) } else { None }
    }

    pub(crate) fn due_at(&self, game: &OpenGame<G>) -> Option<Duration> {
        self.next(game.session()).filter(|it| !it.is_asked && game.session().is_in_sight())?;
        Some(game.moved_at + game.context.speed.move_time().max(SHORTEST_PAUSE))
    }

    pub(crate) fn play_if_due(&mut self, game: &mut OpenGame<G>) {
        if self.due_at(game).is_some_and(|due| due <= game.now()) {
            self.play_next(game);
        }
    }

    fn play_next(&mut self, game: &mut OpenGame<G>) {
        let (viewed, next) = (game.session().viewed(), self.next(game.session()));
        if next.is_some_and(|next| !game.apply(Command::Act(next.action))) {
            self.plan.lines[self.index].moves.truncate(viewed);
        }
    }

    pub(crate) fn guess(&mut self, game: &mut OpenGame<G>, guess: G::Action) {
        // A quick player need not wait for the reply.
        while self.next(game.session()).is_some_and(|it| !it.is_asked) {
            self.play_next(game);
        }
        let session = game.session();
        let Some(next) = self.next(session).cloned() else { return };
        if matches!(self.turn, QuizTurn::Shown { .. }) && guess == next.action {
            return self.proceed(game);
        } else if !self.is_asking(session) {
            return game.emit(Effect::Shake);
        } else if let Err(illegal) = Illegal::<G>::check(session.position(), guess) {
            return game.deny(Denied::from(illegal));
        }
        if let Some(size) = self.plan.size {
            self.plan.lines[self.index].follow_mirror_image(session.viewed(), guess, size);
        }
        if self.next(session).is_some_and(|it| it.action == guess) {
            (self.score.same, self.turn) =
                (self.score.same + 1, QuizTurn::Going { was_right: true });
            self.note_card(game, true);
            self.play_next(game);
        } else if self.plan.is_drill {
            self.show(game, Some(guess), next.also.contains(&guess));
        } else {
            self.turn = QuizTurn::Weighing(guess, Job::Guess(game.new_number()));
        }
    }

    pub(crate) fn take_weight(&mut self, game: &mut OpenGame<G>, is_as_good: bool) {
        if let QuizTurn::Weighing(guess, _) = self.turn {
            self.show(game, Some(guess), is_as_good);
        }
    }

    pub(crate) fn give_up(&mut self, game: &mut OpenGame<G>) {
        if self.is_asking(game.session()) {
            self.show(game, None, false);
        }
    }

    fn show(&mut self, game: &mut OpenGame<G>, guess: Option<G::Action>, is_as_good: bool) {
        self.turn = QuizTurn::Shown { guess, is_as_good };
        self.note_card(game, is_as_good);
        if is_as_good {
            return self.score.as_good += 1;
        }
        self.score.missed += 1;
        if self.plan.is_drill && self.index < self.first_lines && !self.has_missed {
            self.plan.lines.push(self.line().clone());
        }
        self.has_missed = true;
        if guess.is_some() {
            game.emit(Effect::Alert);
        }
    }

    fn note_card(&self, game: &mut OpenGame<G>, solved: bool) {
        if let Some(card) = self.next(game.session()).and_then(|next| next.card) {
            game.emit(Effect::Drilled { card, solved });
        }
    }

    /// Plays the move that is pointed out, or goes on to the next line.
    pub(crate) fn proceed(&mut self, game: &mut OpenGame<G>) {
        if matches!(self.turn, QuizTurn::Shown { .. }) {
            self.turn = QuizTurn::Going { was_right: false };
            self.play_next(game);
        } else if self.next(game.session()).is_none() {
            let Some(session) = self.plan.session(self.index + 1, game.new_id()) else {
                return game.emit(Effect::QuizEnded);
            };
            game.replace(session, true);
            (self.index, self.has_missed) = (self.index + 1, false);
            self.turn = QuizTurn::Going { was_right: false };
        }
    }
}
