//! Showing the controller's view in the panel and on the board.

use std::cell::RefCell;
use std::time::Duration;

use pavilion_controller::{Redraw, SteppedHint, has_reward};
use pavilion_core::session::Mode;
use relm4::gtk::prelude::*;
use tr::tr;

use super::question::QuestionText;
use super::{GamePanel, status};
use crate::page::board::BoardView;
use crate::page::learn::path;
use crate::page::{Controls, Overlay, PageState, Playable, ViewState, review};
use crate::storage::key;
use crate::time::{clock_text, now};
use crate::widgets::Count;

impl<G: Playable> GamePanel<G> {
    pub fn show(
        &mut self,
        view: &ViewState<G>,
        board: &RefCell<BoardView<G::Board>>,
        redraw: Redraw,
    ) {
        if redraw == Redraw::All {
            let state = PageState {
                session: view.session,
                coached: view.is_coached,
                solving: view.is_solving,
                thinking: view.is_thinking,
                reviewing: view.review.is_some(),
                has_tools: self.is_for_books || self.services.preferences().has_tools(),
            };
            self.overlay = overlay(view);
            self.guidance = self.controls.refresh(&state, &mut self.overlay);
            self.review.show(view, state.has_tools);
            self.show_panel(view, state.has_tools);
            let is_waiting = self.is_for_books && view.session.book().is_none();
            self.layout.root.set_sensitive(!is_waiting);
            self.layout.panel.set_sensitive(!is_waiting);
            self.guidance = is_waiting.then(|| tr!("Opening the book…")).or(self.guidance.take());
        }
        if redraw != Redraw::Board {
            self.show_counts(view);
        }
        if redraw != Redraw::Stopwatch {
            self.show_board(view, board);
        }
    }

    fn show_panel(&mut self, view: &ViewState<G>, has_tools: bool) {
        let (session, mode, current) = (view.session, view.session.mode(), view.current_node());
        let news = self.question.show(QuestionText::of(view).as_ref());
        if let Some(news) = news.filter(|_| self.layout.root.is_mapped()) {
            self.services.announcer.say(news.trim_end());
        }
        let before = self.shown.replace((session.id().clone(), mode, current));
        if before.as_ref().is_none_or(|(_, shown, _)| *shown != mode) {
            self.report_mode(session);
            self.moves.scroll_to_selection();
        }
        self.show_mode(session, has_tools, view.review.is_some());
        let has_learnt = || !self.services.storage.profile.ticks(G::ID).is_empty();
        self.is_first_visit = self.is_first_visit && !session.is_worth_keeping() && !has_learnt();
        self.welcome
            .set_visible(self.is_first_visit && mode == Mode::Play && session.link().is_none());
        if mode != Mode::SetUp {
            let review = view.review.as_ref().map(|open| open.review).or(session.review());
            self.moves.show(session, review.cloned(), current);
        }
        if mode == Mode::Study {
            self.notes.show(session, current, view.marking.pen, before != self.shown);
        }
        self.toolbar.show(view, has_tools);
        self.next.set_visible(view.awaits_enter);
        self.paused.set_visible(session.is_paused());
        self.assisted.set_visible(session.contest().shows_assistance());
        self.assisted.set_label(&match G::table(session.contest_options()) {
            Some(_) => tr!("Assisted: not for the top ten"),
            None if has_reward(session) => tr!("Assisted: does not count as solved"),
            None => tr!("Assisted"),
        });
        let outcome =
            session.contest().outcome().filter(|_| mode == Mode::Play && view.question.is_none());
        if outcome.is_some() != self.end_card.root.get_visible() {
            self.end_card.root.set_visible(outcome.is_some());
            self.moves.scroll_to_selection();
        }
        let is_local = outcome.is_none() && session.remote_seat().is_none();
        self.actions.set_visible(is_local && has_tools);
        self.restart.set_visible(is_local && !has_tools && session.contest().has_begun());
        if outcome.is_some() {
            let (options, profile) = (session.contest_options(), &self.services.storage.profile);
            let has_star = path::is_challenge::<G>(options).then(|| G::has_met(profile, options));
            self.end_card.show(session, self.controls.ending(session), has_star);
        }
    }

    fn show_counts(&mut self, view: &ViewState<G>) {
        let (contest, mut counts) = (view.session.contest(), self.controls.counts(view.session));
        if self.services.preferences().flag(key::SHOW_CLOCK) && !contest.clocks().is_timed() {
            counts.push(Count::new(tr!("Time"), clock_text(contest.elapsed(now()))));
        }
        self.counts.show(counts);
    }

    /// All that pointing can change.
    fn show_board(&self, view: &ViewState<G>, board: &RefCell<BoardView<G::Board>>) {
        board.borrow_mut().set_overlay(&self.overlay);
        let (session, layout, board) = (view.session, &self.layout, board.borrow());
        let (status, tone) = status::line(view, &board.board, self.guidance.as_deref());
        layout.set_status(&status, tone);
        layout.set_status_brief(status::comment_in_brief(session).is_some_and(|it| it == status));
        self.review.sentence.set_label(&status);
        let question = QuestionText::of(view).map(|it| it.spoken());
        self.speaker.set_text(question.as_ref().unwrap_or(&status));
        self.speaker.root.set_visible(view.hint.is_some());
        layout.canvas.area.set_opacity(if session.is_paused() { 0.0 } else { 1.0 });
        let (news, description) = status::narration(view, &board.board, &self.overlay, &status);
        layout.narrate(&self.services.announcer, &news, description);
        layout.canvas.animate_until(if session.is_in_sight() {
            board.moves_until()
        } else {
            Duration::ZERO
        });
    }
}

/// All but what the game's controls add.
fn overlay<G: Playable>(view: &ViewState<G>) -> Overlay<G> {
    let (session, tree) = (view.session, view.session.tree());
    let mut overlay = Overlay {
        hint: view.hint.and_then(SteppedHint::action),
        highlights: view.hint.map(|hint| hint.step().highlights.clone()).unwrap_or_default(),
        coached: view.is_coached,
        proposed: view.proposal,
        marking: view.marking.cursor,
        arrow_start: view.marking.arrow_start,
        ..Overlay::default()
    };
    if !review::add_to_overlay(view, &mut overlay) && session.mode() == Mode::Study {
        overlay.next =
            session.next_actions().map(|(node, it)| (it, tree.notes(node).judgement)).collect();
        overlay.marks = tree.notes(session.node()).marks.clone();
    }
    overlay
}
