//! Passing commands to the game, and carrying out the effects that come back.

use std::time::Duration;

use pavilion_core::game::{Game, Outcome};
use pavilion_core::play::{Command, Denied, Effect, Motion, Score};
use pavilion_sound::Effect as Sound;
use relm4::gtk::prelude::*;
use tr::tr;

use super::{Board, GameText, Kit, Message, Page, context};
use crate::page::dialogs;
use crate::paint::celebration;
use crate::paint::motion::Span;
use crate::time::{Job, now};
use crate::widgets::{Tone, motion_span};

const SHAKE: Duration = Duration::from_millis(360);
/// How long the finished board is left alone before a record asks for its name.
const ADMIRING: Duration = Duration::from_millis(900);

pub fn game_over() -> String {
    tr!("The game is over. Undo, or play again.")
}

pub fn paused_text() -> String {
    tr!("The game is paused.")
}

impl<K: Kit> Page<K> {
    pub(super) fn apply(&mut self, command: Command<K::Game>) {
        self.apply_within(command, self.move_time());
    }

    /// Obeys `command`, giving any move `move_time` to be shown in.
    pub(super) fn apply_within(&mut self, command: Command<K::Game>, move_time: Duration) {
        let is_undo = matches!(command, Command::Undo | Command::TakeBack);
        let effects = match self.play.apply(command, now()) {
            Ok(effects) => effects,
            Err(denied) => return self.refuse(denial::<K::Game>(&denied)),
        };
        if is_undo {
            self.services.announcer.remark(&tr!("Taken back."));
        }
        for effect in effects {
            match effect {
                Effect::Show(motion) => self.show(&motion, move_time),
                Effect::StopThinking => {
                    (self.thinking, self.stalled) = (None, None);
                    self.autoplay.clear();
                }
                Effect::Think(ticket) => {
                    let sender = self.sender.clone();
                    let replied = move |reply| sender.emit(Message::Replied(ticket, reply));
                    self.thinking = Some(Job::start(self.kit.reply(&self.play), replied));
                }
                Effect::Count(outcome, score) => {
                    self.kit.count(&self.play, outcome);
                    score.into_iter().for_each(|score| self.offer_record(score));
                }
                Effect::End(outcome) => {
                    // The control that had the keyboard may be about to go.
                    self.view.layout.canvas.area.grab_focus();
                    if self.is_cause_to_celebrate(outcome) {
                        self.celebrate();
                    }
                }
                Effect::Save => self.unsaved = true,
            }
        }
    }

    pub(super) fn show(&mut self, motion: &Motion<K::Game>, move_time: Duration) {
        self.remark = None;
        self.advising = None;
        self.autoplay.moved_at = now();
        let mut display = self.display.borrow_mut();
        display.celebration = Span::default();
        display.board.show(&context(&self.play, &self.view, move_time), motion);
        if !matches!(motion, Motion::Leap) && !move_time.is_zero() {
            self.services.audio.play_at(K::Board::SOUND, display.board.lands_at());
        }
    }

    pub(super) fn refuse(&mut self, reason: String) {
        // Said here, because the same refusal again changes nothing in the status line.
        self.services.announcer.remark(&reason);
        self.remark = Some((reason, Tone::Refusal));
        self.services.audio.play(Sound::Refusal);
        let mut display = self.display.borrow_mut();
        display.shake = motion_span(SHAKE);
        display.board.retract(&context(&self.play, &self.view, self.move_time()));
    }

    fn is_cause_to_celebrate(&self, outcome: Outcome) -> bool {
        match (outcome, K::Game::players(self.play.options())) {
            (Outcome::Won(seat), Some(players)) => players[seat].is_person(),
            _ => outcome == Outcome::Solved,
        }
    }

    /// How long it is until the last move has landed.
    fn until_landing(&self) -> Duration {
        self.display.borrow().board.lands_at().saturating_sub(now())
    }

    fn celebrate(&mut self) {
        let span = motion_span(celebration::LENGTH);
        let start = span.start + self.until_landing();
        self.services.audio.play_at(Sound::Win, start);
        self.display.borrow_mut().celebration = Span { start, ..span };
    }

    fn offer_record(&self, score: Score) {
        let (services, id) = (self.services.clone(), self.play.id().clone());
        if K::Game::unclaimed_score(&score.table).is_none_or(|bar| score.value < bar)
            && let Some(place) = services.storage.scores.enter(&id, &score)
            && let Some(game) = services.game(K::Game::ID)
        {
            glib::timeout_add_local_once(
                self.until_landing().min(ADMIRING) + ADMIRING,
                move || {
                    dialogs::new_record(&services, game, score.table, id, place);
                },
            );
        }
    }
}

pub(super) fn denial<G: GameText>(denied: &Denied<G>) -> String {
    match denied {
        Denied::Rules(refusal) => G::refusal(refusal),
        Denied::GameOver => game_over(),
        Denied::NotYourTurn => tr!("It is the computer’s turn."),
        Denied::Paused => paused_text(),
        Denied::NothingToUndo => tr!("There is nothing to take back."),
        Denied::NothingToRedo => tr!("There is nothing to redo."),
    }
}
