//! Hints and automatic solving, both of which mark the game as assisted.

use pavilion_core::game::Game;
use pavilion_core::play::{Command, Denied};

use super::effects::denial;
use super::{Advice, Board, GameText, Kit, Message, Page};
use crate::time::Job;
use crate::widgets::Tone;

/// Why the solver was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Hint,
    Solve,
}

impl<K: Kit> Page<K> {
    pub(super) fn ask_advice(&mut self, need: Need) {
        let denied = match self.play.outcome() {
            _ if self.play.is_paused() => Some(Denied::Paused),
            Some(_) => Some(Denied::GameOver),
            None => (!self.play.awaits_person()).then_some(Denied::NotYourTurn),
        };
        if let Some(denied) = denied {
            return self.refuse(denial::<K::Game>(&denied));
        }
        self.stop_solving();
        self.remark = None;
        self.apply(Command::MarkAssisted);
        let (sender, position) = (self.sender.clone(), self.play.position().clone());
        let advised = move |advice| sender.emit(Message::Advised(need, position, advice));
        self.advising = Some((need, Job::start(self.kit.advise(&self.play), advised)));
    }

    pub(super) fn take_advice(
        &mut self,
        need: Need,
        position: &<K::Game as Game>::Position,
        advice: Advice<K::Game>,
    ) {
        let still_wanted = |(asked, _): &mut (Need, Job)| *asked == need;
        if position != self.play.position() || self.advising.take_if(still_wanted).is_none() {
            return;
        }
        match (need, advice) {
            (_, Err(reason)) => self.remark = Some((reason, Tone::Plain)),
            (Need::Solve, Ok(line)) => self.autoplay.play_solution(line),
            (Need::Hint, Ok(line)) => {
                if let Some(&best) = line.first() {
                    self.display.borrow_mut().board.mark_hint(best);
                    self.remark = Some((K::Game::hint(position, best), Tone::Plain));
                }
            }
        }
    }

    pub(super) fn is_solving(&self) -> bool {
        self.autoplay.is_solving() || matches!(self.advising, Some((Need::Solve, _)))
    }

    pub(super) fn stop_solving(&mut self) {
        if self.is_solving() {
            self.advising = None;
            self.autoplay.clear();
        }
    }
}
