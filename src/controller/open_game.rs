//! The session on the board, with what is being said of it. Every part of the controller acts
//! through this, and sees no other part.

use std::time::Duration;

use pavilion_core::game::{Game, Outcome};
use pavilion_core::grid::Point;
use pavilion_core::save::Snapshot;
use pavilion_core::session::{self, Command, Denied, GameId, Mode, Motion, Session};
use pavilion_lan::game as lan;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Context, Effect, Notice, Remark, Toast, Tone, Undo, local_options};

pub struct OpenGame<G: Game> {
    session: Session<G>,
    /// Of the event that is being dealt with.
    pub context: Context,
    pub remark: Option<Remark<G>>,
    /// A point that waits for a second click.
    pub proposal: Pinned<Point>,
    /// When the last move began to be shown.
    pub moved_at: Duration,
    /// How often the board has been given a position.
    showings: u64,
    saving: Saving,
    /// A command has been applied to a book since the effects were taken.
    is_book_touched: bool,
    effects: Vec<Effect<G>>,
    dice: ChaCha8Rng,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    /// An exercise, a quiz and a book have no save.
    Never,
    Saved,
    Unsaved,
}

/// Something that holds only until the board is next given a position.
#[derive(Clone, Copy)]
pub struct Pinned<T>(Option<(u64, T)>);

impl<T> Default for Pinned<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Pinned<T> {
    pub fn get<G: Game>(&self, game: &OpenGame<G>) -> Option<&T> {
        self.0.as_ref().filter(|(showing, _)| *showing == game.showings).map(|(_, value)| value)
    }

    pub fn get_mut<G: Game>(&mut self, game: &OpenGame<G>) -> Option<&mut T> {
        self.0.as_mut().filter(|(showing, _)| *showing == game.showings).map(|(_, value)| value)
    }

    pub fn take<G: Game>(&mut self, game: &OpenGame<G>) -> Option<T> {
        self.0.take().filter(|(showing, _)| *showing == game.showings).map(|(_, value)| value)
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }
}

impl<G: Game> OpenGame<G> {
    pub fn new(session: Session<G>, saving: Saving, seed: u64, context: Context) -> Self {
        let mut game = Self {
            session,
            context,
            remark: None,
            proposal: Pinned::default(),
            moved_at: context.now,
            showings: 0,
            saving,
            is_book_touched: false,
            effects: Vec::new(),
            dice: ChaCha8Rng::seed_from_u64(seed),
        };
        game.show_afresh();
        game
    }

    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    pub fn now(&self) -> Duration {
        self.context.now
    }

    pub fn pin<T>(&self, value: T) -> Pinned<T> {
        Pinned(Some((self.showings, value)))
    }

    /// For a [`Job`](crate::Job).
    pub fn new_number(&mut self) -> u64 {
        self.dice.random()
    }

    pub fn new_id(&mut self) -> GameId {
        GameId::new(self.context.unix_milliseconds, self.dice.random())
    }

    pub fn emit(&mut self, effect: Effect<G>) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect<G>> {
        self.save_if_changed();
        if std::mem::take(&mut self.is_book_touched) {
            let edits = self.session.take_edits();
            self.emit(Effect::KeepBook(edits));
        }
        std::mem::take(&mut self.effects)
    }

    /// Tells whether the session took it. If not, the player is told why.
    pub fn apply(&mut self, command: Command<G>) -> bool {
        self.apply_within(command, self.context.speed.move_time())
    }

    /// The same, giving any move `move_time` to be shown in.
    pub fn apply_within(&mut self, command: Command<G>, move_time: Duration) -> bool {
        if matches!(command, Command::Play) && self.session.is_set_up_changed() {
            self.save_draft();
        }
        let (mode, was_empty) = (self.session.mode(), !self.session.is_worth_keeping());
        let is_undo = matches!(command, Command::Undo | Command::TakeBack) && mode != Mode::Study;
        let is_act = matches!(command, Command::Act(_));
        let effects = match self.session.apply(command, self.now()) {
            Ok(effects) => effects,
            Err(denied) => {
                self.deny(denied);
                return false;
            }
        };
        self.is_book_touched = self.session.book().is_some();
        // A game is dated by its ID, and begins when there is first something to keep.
        let old_id = (was_empty && self.session.is_worth_keeping()).then(|| {
            let id = self.new_id();
            self.session.replace_id(id)
        });
        if is_undo {
            self.emit(Effect::Announce(Notice::TakenBack));
        }
        if self.session.mode() != mode && mode == Mode::Study {
            self.emit(Effect::WithdrawToast);
        } else if self.session.mode() != mode && is_act {
            self.toast(Notice::BranchMade);
        }
        for effect in effects {
            self.follow(effect, move_time);
        }
        if let Some(old_id) = old_id {
            self.save();
            self.save_if_changed();
            self.emit(Effect::Discard(old_id));
        }
        // A move declines whatever was offered.
        let is_move = is_act && self.session.mode() == Mode::Play;
        if let Some(declining) = lan::decline(&self.session).filter(|_| is_move) {
            self.apply(declining);
        }
        true
    }

    /// A set-up that is left without being finished or cancelled goes to the history.
    fn save_draft(&mut self) {
        let (id, options) = (self.new_id(), local_options::<G>(self.session.options().clone()));
        let draft = Snapshot::of(&self.session.continued(id, options), self.now());
        self.emit(Effect::Save(draft.into()));
        self.save();
    }

    fn follow(&mut self, effect: session::Effect<G>, move_time: Duration) {
        match effect {
            session::Effect::Show(motion) => self.show(motion, move_time),
            session::Effect::Count { outcome, replaces } => {
                self.emit(Effect::Count { session: self.session.clone().into(), outcome, replaces })
            }
            session::Effect::Score(score) => {
                self.emit(Effect::Score(self.session.id().clone(), score))
            }
            session::Effect::End(_) if !self.session.is_in_sight() => {}
            session::Effect::End(outcome) => {
                // The control that had the keyboard may be about to go.
                self.emit(Effect::FocusBoard);
                let is_won_here = match (outcome, G::players(self.session.options())) {
                    (Outcome::Won(seat), Some(players)) => players[seat].is_person(),
                    _ => outcome == Outcome::Solved,
                };
                if is_won_here {
                    self.emit(Effect::Celebrate);
                }
            }
            session::Effect::Save => self.save(),
        }
    }

    fn show(&mut self, motion: Motion<G>, move_time: Duration) {
        (self.remark, self.moved_at) = (None, self.now());
        self.showings += 1;
        // The board will be given only the last position.
        self.effects.retain(|effect| !matches!(effect, Effect::Show(..) | Effect::Celebrate));
        self.emit(Effect::Show(motion, move_time));
    }

    /// Gives the board the position again, which puts back any piece in hand.
    pub fn show_afresh(&mut self) {
        self.show(Motion::Leap, Duration::ZERO);
    }

    /// Saves the game once the event has been dealt with.
    pub fn save(&mut self) {
        if self.saving == Saving::Saved {
            self.saving = Saving::Unsaved;
        }
    }

    fn save_if_changed(&mut self) {
        if self.saving == Saving::Unsaved {
            self.saving = Saving::Saved;
            self.emit(Effect::Save(Snapshot::of(&self.session, self.now()).into()));
        }
    }

    /// Puts `session` on the board and gives back the old one, which keeps its save if it holds
    /// anything.
    pub fn replace(&mut self, session: Session<G>, is_saved: bool) -> Session<G> {
        let in_sight = self.session.is_in_sight();
        self.apply(Command::SetConnected(false));
        self.apply(Command::SetInSight(false));
        self.save_if_changed();
        let old = std::mem::replace(&mut self.session, session);
        self.show_afresh();
        self.apply(Command::SetInSight(in_sight));
        if self.saving != Saving::Never {
            if !is_saved {
                self.save();
            }
            self.save_if_changed();
            self.emit(Effect::MakeCurrent(self.session.id().clone()));
            if !old.is_worth_keeping() {
                self.emit(Effect::Discard(old.id().clone()));
            }
        }
        old
    }

    pub fn tell(&mut self, notice: Notice<G>) {
        self.remark = Some(Remark { notice, tone: Tone::Plain, fades_at: None });
    }

    pub fn warn(&mut self, notice: Notice<G>) {
        self.remark = Some(Remark { notice, tone: Tone::Result, fades_at: None });
    }

    pub fn refuse(&mut self, notice: Notice<G>) {
        // The same refusal again changes nothing in the status line.
        self.emit(Effect::Announce(notice.clone()));
        self.emit(Effect::Shake);
        let fades_at = Some(self.now() + notice.reading_time());
        self.remark = Some(Remark { notice, tone: Tone::Refusal, fades_at });
    }

    pub fn deny(&mut self, denied: Denied<G>) {
        self.refuse(Notice::Denied(denied));
    }

    /// Tells the player so, if help is off.
    pub fn refuses_help(&mut self) -> bool {
        let is_off = !self.session.allows_help();
        if is_off {
            self.deny(Denied::NoHelp);
        }
        is_off
    }

    pub fn toast(&mut self, notice: Notice<G>) {
        self.emit(Effect::Toast(Toast { notice, put_aside: None, undo: None }));
    }

    pub fn offer_undo(&mut self, notice: Notice<G>, undo: Undo) {
        self.emit(Effect::Toast(Toast { notice, put_aside: None, undo: Some(undo) }));
    }
}
