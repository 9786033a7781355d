//! What Learn says and draws at each moment.

use tr::tr;

use super::run::State;
use super::view::Card;
use super::{Learn, Queue, Tool};
use crate::page::assistance::SteppedHint;
use crate::page::text::{sentences, working};
use crate::page::{Board, Highlight, Overlay, Playable};
use crate::widgets::{Control, Tone};

impl<G: Playable> Learn<G> {
    pub(super) fn refresh(&self) {
        let (run, steps) = (&self.run, self.run.exercise.steps.len());
        let place = match run.exercise.rating {
            Some(_) => {
                let [before, now] = self.ratings.map(f64::round);
                let change =
                    if now == before { String::new() } else { format!(" ({:+})", now - before) };
                tr!("Your rating: {rating}", rating = now) + &change
            }
            None if steps > 1 => format!("{}/{steps}", run.index + 1),
            None => String::new(),
        };
        self.view.show(Card {
            title: run.exercise.title.clone(),
            place,
            text: run.step().text.clone(),
            answer: self.answer(),
            proceed: self.way_on(),
            is_shown: !run.step().shown.is_empty(),
            can_go_back: run.index > 0,
            can_hint: matches!(run.state, State::Waiting(_) | State::Judging(_)),
            can_study: run.is_finished() && !run.exercise.is_lesson,
        });
        self.refresh_board();
    }

    fn answer(&self) -> Option<(String, &'static str)> {
        let run = &self.run;
        if let Some(refusal) = &self.refusal {
            return Some((refusal.reason.clone(), "wrong"));
        }
        match (&run.state, &run.step().task, &self.hint) {
            (State::Wrong(_, why, _), ..) => Some((why.text.clone(), "wrong")),
            (State::Done, Some((_, praise)), _) => {
                let missed = self.missed_tick().map(|why| sentences(praise, &why));
                Some((missed.unwrap_or_else(|| format!("✓ {praise}")), "right"))
            }
            (_, _, Some(hint)) => Some((hint.words(), "hint")),
            _ if self.is_warned && !run.was_helped && run.remark.is_none() => Some((
                tr!("With help, this puzzle earns no tick. Press again to go ahead."),
                "hint",
            )),
            _ => run.remark.as_ref().map(|remark| (remark.clone(), "right")),
        }
    }

    fn missed_tick(&self) -> Option<String> {
        (self.run.is_finished() && !self.run.earns_tick()).then(|| match self.run.was_helped {
            true => tr!("A hint was used, so it earns no tick. Start again to earn one."),
            false => tr!("There was a wrong move, so it earns no tick. Start again to earn one."),
        })
    }

    /// The words for what [`Tool::Proceed`] would do now.
    fn way_on(&self) -> Option<String> {
        Some(match (&self.run.state, &self.queue) {
            (State::Waiting(_) | State::Judging(_), _) => return None,
            (State::Wrong(..), _) => tr!("Try Again"),
            _ if !self.run.is_finished() => Tool::Proceed.spec().label,
            (_, Queue::Lessons(index)) if index + 1 < self.lessons.len() => {
                Tool::NextLesson.spec().label
            }
            (_, Queue::Lessons(_)) => tr!("Play a Game"),
            (_, Queue::Puzzles(rest)) if rest.is_empty() => tr!("More Puzzles…"),
            _ => tr!("Next Puzzle"),
        })
    }

    fn overlay(&self) -> Overlay<G> {
        let (run, step) = (&self.run, self.run.step());
        let highlights = match (&run.state, &self.hint) {
            (State::Wrong(_, why, _), _) => why.highlights.clone(),
            (_, Some(hint)) if !hint.step().highlights.is_empty() => hint.step().highlights.clone(),
            (State::Done, _) if step.task.is_some() => Vec::new(),
            // A row is out of date after a move, but a package or a place to reach is not.
            _ => Vec::from_iter(step.highlights.iter().copied().filter(|highlight| {
                run.is_at_start() || !matches!(highlight, Highlight::Row(from, to) if from != to)
            })),
        };
        let hint = self.hint.as_ref().and_then(SteppedHint::action);
        let marks_aside = step.marks.len() > 1;
        let marks = if marks_aside || run.is_at_start() { step.marks.clone() } else { Vec::new() };
        Overlay { hint, highlights, marks, marks_aside, ..Overlay::default() }
    }

    pub(super) fn refresh_board(&self) {
        let (run, session, layout) = (&self.run, &self.run.session, &self.view.layout);
        self.board_view.borrow_mut().set_overlay(&self.overlay());
        let view = self.board_view.borrow();
        let status = match &run.state {
            _ if self.is_slow => working(),
            State::Waiting(_) if run.script.is_empty() => {
                view.board.prompt().unwrap_or_else(|| tr!("Your move."))
            }
            _ => String::new(),
        };
        layout.set_status(&status, Tone::Plain);
        let last = session.line().ply_before(session.viewed()).filter(|_| !run.is_at_start());
        let last = last.map(|ply| G::entry(session.options(), ply)).unwrap_or_default();
        let answer = self.answer().map(|(words, _)| words).unwrap_or_default();
        let (title, text) = (&run.exercise.title, &run.step().text);
        let start = G::describe(session.line().position(run.step().played.len()));
        let way_on = self.way_on().map(|way| tr!("Enter: {way}", way)).unwrap_or_default();
        let lesson = format!("{title}\n{text}");
        let news = format!("{last}\n{answer}\n{status}\n{way_on}");
        layout.narrate(
            &self.services.announcer,
            &format!("{lesson}\n{start}\n{news}\n{}", view.board.at_cursor()),
            format!(
                "{lesson}\n{news}\n{}\n{}",
                G::describe(session.position()),
                view.board.describe()
            ),
        );
        layout.canvas.animate_until(view.moves_until());
    }
}
