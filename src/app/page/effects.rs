//! Passing commands to the session, and handling the effects that come back.

use std::time::Duration;

use pavilion_core::game::Outcome;
use pavilion_core::session::{Command, Effect, Mode, Motion, Score};
use relm4::gtk::prelude::*;
use tr::tr;

use super::autoplay::Computer;
use super::input::context;
use super::status::{Refusal, Remark};
use super::text::denial;
use super::{Board, Message, Page, Playable, Solver, dialogs, progress};
use crate::time::{Job, now};

/// How long the finished board is left alone before a record asks for its name.
const RECORD_DELAY: Duration = Duration::from_millis(900);

impl<G: Playable> Page<G> {
    pub(super) fn apply(&mut self, command: Command<G>) {
        self.apply_within(command, self.move_time());
    }

    /// Applies `command`, giving any move `move_time` to be shown in.
    pub(super) fn apply_within(&mut self, command: Command<G>, move_time: Duration) {
        let mode = self.session.mode();
        let is_undo = matches!(command, Command::Undo | Command::TakeBack) && mode != Mode::Study;
        let is_act = matches!(command, Command::Act(_));
        let effects = match self.session.apply(command, now()) {
            Ok(effects) => effects,
            Err(denied) => return self.refuse(denial::<G>(&denied)),
        };
        if is_undo {
            self.services.announcer.remark(&tr!("Taken back."));
        }
        if self.session.mode() != mode {
            self.leave_mode(mode);
            if is_act {
                self.services
                    .toasts
                    .tell(&tr!("The game stays as it was. This move is a branch of it."));
            }
        }
        if is_act && self.session.mode() == Mode::Play {
            self.decline_by_moving();
        }
        for effect in effects {
            match effect {
                Effect::Show(motion) => self.show(&motion, move_time),
                Effect::StopThinking => self.computer = Computer::Idle,
                Effect::Think(ticket) => {
                    let sender = self.sender.clone();
                    let replied = move |reply| sender.emit(Message::Replied(ticket, reply));
                    let _search = Job::start_or(
                        self.solver.reply(&self.session),
                        Err(Job::failure()),
                        replied,
                    );
                    self.computer = Computer::Thinking { _search };
                }
                Effect::Count { outcome, replaces } => {
                    G::count(&self.services.storage.scores, &self.session, outcome, replaces);
                    progress::log_result(&self.services.storage.scores, &self.session, outcome);
                }
                Effect::Score(score) => self.offer_record(score),
                Effect::End(_) if !self.session.is_in_sight() => {}
                Effect::End(outcome) => {
                    // The control that had the keyboard may be about to go.
                    self.view.layout.canvas.area.grab_focus();
                    if self.is_cause_to_celebrate(outcome) {
                        self.board_view.borrow_mut().celebrate(&self.services.audio);
                    }
                }
                Effect::Save => self.unsaved = true,
            }
        }
    }

    pub(super) fn show(&mut self, motion: &Motion<G>, move_time: Duration) {
        (self.remark, self.help.hint, self.marking.arrow_start) = (None, None, None);
        if let Some(review) = &mut self.review {
            review.focus = None;
        }
        self.stop_advising();
        self.pace.moved_at = now();
        let context = context(&self.session, &self.view.layout.canvas, move_time);
        self.board_view.borrow_mut().show(&context, motion, &self.services.audio);
    }

    pub(super) fn refuse(&mut self, reason: String) {
        // Said here, because the same refusal again changes nothing in the status line.
        self.services.announcer.remark(&reason);
        let sender = self.sender.clone();
        self.remark =
            Some(Remark::Refusal(Refusal::new(reason, move || sender.emit(Message::RefusalFaded))));
        let context = context(&self.session, &self.view.layout.canvas, self.move_time());
        self.board_view.borrow_mut().refuse(&context, &self.services.audio);
    }

    fn is_cause_to_celebrate(&self, outcome: Outcome) -> bool {
        match (outcome, G::players(self.session.options())) {
            (Outcome::Won(seat), Some(players)) => players[seat].is_person(),
            _ => outcome == Outcome::Solved,
        }
    }

    /// How long it is until the last move has landed.
    fn until_landing(&self) -> Duration {
        self.board_view.borrow().board.lands_at().saturating_sub(now())
    }

    fn offer_record(&self, score: Score) {
        let (services, id) = (self.services.clone(), self.session.id().clone());
        if G::unclaimed_score(&score.table).is_none_or(|bar| score.value < bar)
            && services.storage.scores.enter(&id, &score).is_some()
            && let Some(game) = services.game(G::ID)
        {
            let delay = self.until_landing().min(RECORD_DELAY) + RECORD_DELAY;
            glib::timeout_add_local_once(delay, move || {
                dialogs::new_record(&services, game, score.table, &id);
            });
        }
    }
}
