//! Puts the lines that a game's review, hints and lessons would show before the judge.

use pavilion_core::coach::Review;
use pavilion_core::gomoku::{Action, Gomoku, Position, Reason};
use pavilion_core::stop::Stop;
use pavilion_core::tree::Line;
use pavilion_engine::coach::hint;
use pavilion_engine::{Engine, Limit, puzzles};

use crate::line_judge::{Fault, ends_with_five, first_fault};

const HINT: Limit = Limit::Nodes(100_000);

#[derive(Debug, Default)]
pub struct ShownLines {
    lines: usize,
    plies: usize,
    ignoring_a_threat: usize,
    outlasted: usize,
    illegal: usize,
    /// It is called a win, and stops before the five.
    unfinished: usize,
}

impl ShownLines {
    /// Says what is wrong with each line of `review`, and with the lines that Learn, Find a Win
    /// and a hint for the loser give after the decisive move.
    pub fn check(&mut self, game: &Line<Gomoku>, review: &Review<Gomoku>) -> Vec<String> {
        let (mut faults, stop) = (Vec::new(), Stop::default());
        for (&index, finding) in &review.findings {
            let (before, after) = (game.position(index), game.position(index + 1));
            let mut judge = |what: &str, start: &Position, line: &[Action], is_win: bool| {
                if let Some(fault) = self.judge(start, line, is_win) {
                    let line = Vec::from_iter(line.iter().map(Action::to_string)).join(" ");
                    faults.push(format!("move {}, {what} {line}: {fault}", index + 1));
                }
            };
            let is_lost = matches!(
                finding.reason,
                Reason::Allows(_)
                    | Reason::Threat { .. }
                    | Reason::WrongEnd { attack: Some(_), .. }
            );
            judge("why", after, &finding.refutation, is_lost);
            judge("better", before, &finding.better, finding.better.len() > 1);
            if !is_lost || review.decisive(game) != Some(index) {
                continue;
            }
            judge("lesson", after, &puzzles::refutation(after, &stop).unwrap_or_default(), true);
            if let Some(&attack) = finding.refutation.first()
                && let Ok(lost) = after.play(attack)
                && let Some(hint) = hint(&mut Engine::new(), &lost, HINT, &stop)
                && matches!(hint.reason, Reason::Allows(_))
            {
                judge(&format!("hint after {attack},"), &lost, &hint.line, true);
            }
        }
        faults
    }

    fn judge(&mut self, start: &Position, line: &[Action], is_win: bool) -> Option<String> {
        if line.is_empty() {
            return None;
        }
        self.lines += 1;
        self.plies += line.len();
        let (count, fault) = match first_fault(start, line) {
            Some(Fault::IgnoresThreat { index, block }) => {
                (&mut self.ignoring_a_threat, format!("{} does not block at {block}", line[index]))
            }
            Some(Fault::Outlasted { index, by }) => {
                (&mut self.outlasted, format!("{by} lasts longer than {}", line[index]))
            }
            Some(Fault::Illegal { index }) => {
                (&mut self.illegal, format!("{} is illegal", line[index]))
            }
            None if is_win && !ends_with_five(start, line) => {
                (&mut self.unfinished, "it stops before the five".into())
            }
            None => return None,
        };
        *count += 1;
        Some(fault)
    }
}
