//! Events in a drill, or in a game to guess.

use pavilion_core::game::Game;
use pavilion_core::session::{Command, Denied};

use super::{Controller, Mode};
use crate::{Effect, Event, Finished, Input, Intent, Key, LearnAction, Notice, StudyAction};

impl<G: Game, Goal: Clone + PartialEq> Controller<G, Goal> {
    pub(super) fn handle_in_quiz(&mut self, event: Event<G, Goal>) {
        let (Mode::Quiz(quiz), game) = (&mut self.mode, &mut self.game) else { return };
        match event {
            Event::Input { input: Input::Key(Key::Enter), .. }
                if !quiz.is_asking(game.session()) =>
            {
                quiz.proceed(game)
            }
            Event::Input { input: Input::Key(Key::Escape), .. } => {
                game.proposal.clear();
                game.emit(Effect::Escape);
            }
            Event::Input { input, .. } => game.emit(Effect::PassToBoard(input)),
            Event::BoardRead(Some(intent)) | Event::Intent(intent) => match intent {
                Intent::Command(Command::Act(action)) => quiz.guess(game, action),
                Intent::Choose(point, aim) => _ = self.choose_on_board(point, aim),
                Intent::Refuse(reason) => game.refuse(Notice::Text(reason)),
                _ => game.deny(Denied::WrongMode),
            },
            Event::BoardRead(None) => {}
            Event::Learn(LearnAction::Proceed) | Event::Study(StudyAction::Forward) => {
                quiz.proceed(game)
            }
            Event::Learn(LearnAction::Hint) | Event::Hint | Event::HintMove => quiz.give_up(game),
            Event::Finished(_, result) => {
                quiz.take_weight(game, matches!(result, Finished::Guess(true)))
            }
            Event::Wake => quiz.play_if_due(game),
            _ => game.deny(Denied::WrongMode),
        }
    }
}
