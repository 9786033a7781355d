//! Asking the coach whether the problem can be solved.

use std::rc::Rc;

use pavilion_core::pegs::{Answer, Position};
use relm4::RelmWidgetExt;

use super::{Workshop, words};
use crate::games::pegs::solver;
use crate::time::Job;

impl Workshop {
    pub(super) fn judge(self: &Rc<Self>) {
        self.search.take();
        match words::playable(self.problem()) {
            Ok(start) => {
                self.give_verdict(words::verdict(&Answer::Unknown, false));
                self.search_from(start, false);
            }
            Err(reason) => self.give_verdict(Err(reason)),
        }
    }

    /// Any solution is found far sooner than the shortest.
    fn search_from(self: &Rc<Self>, start: Position, for_shortest: bool) {
        let task = solver::ask(move |coach, budget| {
            if for_shortest {
                coach.solve(&start, None, budget)
            } else {
                coach.hint(&start, None, budget)
            }
        });
        let weak = Rc::downgrade(self);
        let done = move |answer: Answer| {
            let Some(workshop) = weak.upgrade() else { return };
            let is_final = for_shortest || answer.is_settled() || answer == Answer::Unknown;
            workshop.give_verdict(words::verdict(&answer, is_final));
            if is_final {
                workshop.announcer.remark(&workshop.verdict.label())
            } else {
                workshop.search_from(start, true)
            }
        };
        self.search.replace(Some(Job::start_or(task, Answer::Unknown, done)));
    }

    fn give_verdict(&self, verdict: Result<String, String>) {
        self.dialog.allow_start(verdict.is_ok());
        self.verdict.set_class_active("warning", verdict.is_err());
        self.verdict.set_label(&verdict.unwrap_or_else(|reason| reason));
    }
}
