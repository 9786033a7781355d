//! Keeping the page's widgets in step with the session.

use std::time::Duration;

use pavilion_core::session::Mode;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::page::assistance::SteppedHint;
use crate::page::autoplay::Computer;
use crate::page::{Controls, Message, Overlay, Page, PageState, Playable, Report};
use crate::storage::key;
use crate::time::{clock_text, now};
use crate::widgets::Count;

impl<G: Playable> Page<G> {
    pub(in crate::page) fn refresh(&mut self) {
        let state = PageState {
            session: &self.session,
            coached: self.help.coached
                && self.session.allows_help()
                && self.session.mode() != Mode::SetUp,
            solving: self.activity.is_solving(),
            thinking: matches!(self.computer, Computer::Thinking { .. } | Computer::Ready(..))
                && !self.is_stepped_by_enter(),
            reviewing: self.review.is_some(),
        };
        let mut overlay = self.own_overlay(state.coached);
        self.guidance = self.controls.refresh(&state, &mut overlay);
        self.overlay = overlay;
        self.refresh_counts();
        self.refresh_review();
        self.refresh_panel();
        self.refresh_board();
    }

    /// The overlay, less what the game's controls add.
    fn own_overlay(&self, coached: bool) -> Overlay<G> {
        let (session, tree) = (&self.session, self.session.tree());
        let hint = self.help.hint.as_ref();
        let mut overlay = Overlay {
            hint: hint.and_then(SteppedHint::action),
            highlights: hint.map(|hint| hint.step().highlights.clone()).unwrap_or_default(),
            coached,
            marking: self.marking.cursor,
            arrow_start: self.marking.arrow_start,
            ..Overlay::default()
        };
        if !self.overlay_review(&mut overlay) && session.mode() == Mode::Study {
            let next = session.next_actions();
            overlay.next =
                next.map(|(node, action)| (action, tree.notes(node).judgement)).collect();
            overlay.marks = tree.notes(session.node()).marks.clone();
        }
        overlay
    }

    fn refresh_panel(&mut self) {
        let (current, review) = (self.current_node(), self.known_review().cloned());
        let (has_reward, is_stepped) = (self.has_reward(), self.is_stepped_by_enter());
        let question = self.question();
        let news = self.view.question.show(question.as_ref());
        if let Some(news) = news.filter(|_| self.view.layout.root.is_mapped()) {
            self.services.announcer.say(news.trim_end());
        }
        let (session, view, mode) = (&self.session, &mut self.view, self.session.mode());
        let before = view.shown.replace((session.id().clone(), mode, current));
        if before.as_ref().is_none_or(|(_, shown, _)| *shown != mode) {
            self.services.report(Report::Mode(G::ID, mode));
            view.moves.scroll_to_selection();
        }
        view.show_mode(mode);
        let has_learnt = || !self.services.storage.scores.ticks(G::ID).is_empty();
        self.is_first_visit = self.is_first_visit && !session.is_worth_keeping() && !has_learnt();
        view.welcome
            .set_visible(self.is_first_visit && mode == Mode::Play && session.link().is_none());
        if mode != Mode::SetUp {
            view.moves.show(session, review, current);
        }
        if mode == Mode::Study {
            view.notes.show(session, current, self.marking.pen, before != view.shown);
        }
        let index = session.line().index_of(current).unwrap_or(0);
        view.toolbar.show(session, index, self.help.coached);
        view.next.set_visible(is_stepped);
        view.paused.set_visible(session.is_paused());
        view.assisted.set_visible(session.contest().shows_assistance());
        view.assisted.set_label(&match G::table(session.contest_options()) {
            Some(_) => tr!("Assisted: this game sets no record"),
            None if has_reward => tr!("Assisted: this puzzle earns no tick"),
            None => tr!("Assisted"),
        });
        let outcome =
            session.contest().outcome().filter(|_| mode == Mode::Play && question.is_none());
        if outcome.is_some() != view.end_card.root.get_visible() {
            view.end_card.root.set_visible(outcome.is_some());
            view.moves.scroll_to_selection();
        }
        view.actions.set_visible(outcome.is_none() && session.remote_seat().is_none());
        if let Some(outcome) = outcome {
            view.end_card.show(outcome, &G::progress(session), self.controls.ending(session));
        }
    }

    /// All that pointing can change.
    pub(in crate::page) fn refresh_board(&self) {
        self.board_view.borrow_mut().set_overlay(&self.overlay);
        let ((status, tone), layout) = (self.status(), &self.view.layout);
        layout.set_status(&status, tone);
        layout.canvas.area.set_opacity(if self.session.is_paused() { 0.0 } else { 1.0 });
        self.narrate(&status);
        layout.canvas.animate_until(match self.session.is_in_sight() {
            true => self.board_view.borrow().moves_until(),
            false => Duration::ZERO,
        });
    }

    pub(in crate::page) fn refresh_counts(&mut self) {
        let contest = self.session.contest();
        let (mut counts, elapsed) = (self.controls.counts(&self.session), contest.elapsed(now()));
        let show_clock =
            self.services.preferences().flag(key::SHOW_CLOCK) && !contest.clocks().is_timed();
        counts.extend(show_clock.then(|| Count::new(tr!("Time"), clock_text(elapsed))));
        self.view.counts.show(counts);
        if show_clock && contest.is_clock_running() {
            let (sender, next) = (self.sender.clone(), Duration::from_secs(elapsed.as_secs() + 1));
            self.tick.set(next - elapsed, move || sender.emit(Message::Tick));
        } else {
            self.tick.clear();
        }
    }
}
