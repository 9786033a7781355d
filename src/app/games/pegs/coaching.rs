//! Asking the coach about the position on show, one question after another, quickest first.

use std::rc::Rc;

use pavilion_core::pegs::{Answer, Budget, Coach, Jump, Loss, Moves, Verdict};
use tr::tr;

use super::coach;
use super::solver::{Subject, ask, not_sure};
use super::text::lost;
use crate::page::Explanation;
use crate::paint::marks;
use crate::time::Job;

#[derive(Debug)]
pub enum CoachReply {
    Winnable(Answer),
    Jumps(Vec<(Jump, Verdict)>),
    Fewest(Answer),
    WhyLost(Loss),
    Failed,
}

/// What is known of one subject so far. Dropping it cancels the search.
pub struct Coaching {
    pub subject: Subject,
    verdicts: Vec<(Jump, Verdict)>,
    answer: Option<Answer>,
    loss: Option<Loss>,
    job: Option<Job>,
    report: Rc<dyn Fn(Subject, CoachReply)>,
}

impl Coaching {
    pub fn start(subject: Subject, report: impl Fn(Subject, CoachReply) + 'static) -> Self {
        let mut coaching = Self {
            subject,
            verdicts: Vec::new(),
            answer: None,
            loss: None,
            job: None,
            report: Rc::new(report),
        };
        coaching.start_search(|coach, (position, open), budget| {
            CoachReply::Winnable(coach.hint(&position, open, budget))
        });
        coaching
    }

    fn start_search(&mut self, question: fn(&Coach, Subject, &Budget) -> CoachReply) {
        let (subject, report) = (self.subject, self.report.clone());
        let task = ask(move |coach, budget| question(coach, subject, budget));
        self.job =
            Some(Job::start_or(task, CoachReply::Failed, move |reply| report(subject, reply)));
    }

    pub fn learn(&mut self, reply: CoachReply) {
        match reply {
            CoachReply::Winnable(answer) => {
                self.answer = Some(answer);
                self.start_search(|coach, (position, _), budget| {
                    CoachReply::Jumps(coach.judge_jumps(&position, budget))
                });
            }
            CoachReply::Jumps(verdicts) => {
                self.verdicts = verdicts;
                self.start_search(|coach, (position, open), budget| {
                    match coach.solve(&position, open, budget) {
                        Answer::Unsolvable => {
                            CoachReply::WhyLost(coach.why_lost(&position, budget))
                        }
                        answer => CoachReply::Fewest(answer),
                    }
                });
            }
            CoachReply::Fewest(answer) => (self.answer, self.job) = (Some(answer), None),
            CoachReply::Failed => self.job = None,
            CoachReply::WhyLost(loss) => {
                (self.answer, self.loss, self.job) = (Some(Answer::Unsolvable), Some(loss), None);
            }
        }
    }

    pub fn verdicts(&self) -> Vec<(Jump, marks::Verdict)> {
        let mark = |verdict: Verdict| match verdict {
            Verdict::Winnable => marks::Verdict::Wins,
            Verdict::Lost => marks::Verdict::Loses,
            Verdict::NotSure => marks::Verdict::NotSure,
        };
        self.verdicts.iter().map(|&(jump, verdict)| (jump, mark(verdict))).collect()
    }

    pub fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_winnable(&self) -> bool {
        matches!(self.answer, Some(Answer::Solved(_)))
    }

    pub fn explanation(&self) -> Explanation {
        self.loss.as_ref().map_or_else(|| self.words().into(), |why| coach::loss(&lost(), why))
    }

    fn words(&self) -> String {
        match &self.answer {
            None | Some(Answer::Unknown) => not_sure(),
            Some(Answer::Unsolvable) => lost(),
            Some(Answer::Solved(solution)) => match solution.moves {
                Moves::Exact(0) => {
                    tr!("Still winnable: this peg can finish it without another move.")
                }
                Moves::Exact(n) => tr!("Still winnable, in {n} more move at best."
                    | "Still winnable, in {n} more moves at best." % n),
                Moves::BestKnown(_) if self.is_searching() => {
                    tr!("Still winnable. Counting the moves…")
                }
                Moves::BestKnown(n) => tr!("Still winnable. The best known is {n} more move."
                    | "Still winnable. The best known is {n} more moves." % n),
            },
        }
    }
}
