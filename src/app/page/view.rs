//! The page's widgets, and keeping them in step with the game.

use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use pavilion_core::play::Play;
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use super::effects::paused_text;
use super::move_list::MoveList;
use super::review::Strip;
use super::{Activity, Board, GameText, Kit, Message, Page, PageSender, Slots};
use crate::page::Action;
use crate::page::Request;
use crate::page::Services;
use crate::paint::motion::{Span, shake};
use crate::paint::{Drawn, PaintContext, Rect, celebration, isolated};
use crate::storage::key;
use crate::time::{clock_text, now};
use crate::widgets::{
    Canvas, Count, Counts, PageLayout, Tone, button, linked, show_when_narrow, text_button,
};

/// The board, with the flourishes that all games share.
pub struct BoardView<B> {
    pub board: B,
    pub shake: Span,
    pub celebration: Span,
}

impl<B: Board> BoardView<B> {
    fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, now: Duration) -> Drawn {
        isolated(cr, || {
            cr.translate(shake(self.shake.progress(now)), 0.0);
            self.board.paint(cr, context, now)
        })?;
        celebration::paint(cr, context.area, self.celebration.progress(now))
    }

    fn moving_columns(&self, area: Rect, now: Duration) -> Option<Range<f64>> {
        let is_calm = self.shake.is_over(now) && self.celebration.is_over(now);
        self.board.moving_columns(area, now).filter(|_| is_calm)
    }

    fn moves_until(&self) -> Duration {
        self.board.moves_until().max(self.shake.end()).max(self.celebration.end())
    }
}

pub struct View<G: GameText> {
    pub layout: PageLayout,
    undo: gtk::Button,
    redo: gtk::Button,
    /// The right of the toolbar while the game goes on, and once it has ended.
    tools: gtk::Box,
    endings: gtk::Box,
    paused: gtk::Box,
    assisted: gtk::Label,
    counts: Counts,
    moves: MoveList<G>,
    review: Strip,
}

type Shared<K> = Rc<RefCell<BoardView<<K as Kit>::Board>>>;

impl<G: GameText> View<G> {
    pub fn build<K: Kit<Game = G>>(
        services: &Rc<Services>,
        sender: &relm4::Sender<Message<G, K::Message>>,
        play: &Play<G>,
    ) -> (Self, K, Shared<K>) {
        // The board is made by the kit, which first needs the stage that the canvas is on.
        let slot: Rc<OnceCell<Shared<K>>> = Rc::default();
        let (painted, reporter) = (slot.clone(), sender.clone());
        let canvas =
            Canvas::of_board(&tr!("{game} board", game = G::title()), move |cr, context, now| {
                painted.get().map_or(Ok(()), |all| all.borrow_mut().paint(cr, context, now))
            });
        let tracked = slot.clone();
        canvas.track(move |area, now| tracked.get()?.borrow().moving_columns(area, now));
        canvas.listen(move |input| reporter.emit(Message::Input(input)));
        let layout = PageLayout::new(canvas, &K::board_keys());
        if K::Board::IS_SQUARE {
            layout.square_canvas();
        }
        let (tools, endings, counts) = (PageLayout::row(), PageLayout::row(), Counts::new(2));
        let assisted =
            gtk::Label::builder().label(tr!("Assisted: this game sets no record")).wrap(true);
        let assisted = assisted.css_classes(["caption", "dim-label"]).build();
        layout.sections.append(&counts.root);
        layout.sections.append(&assisted);
        let (kit, board) = K::new(
            &Slots {
                services,
                bar: &layout.bar,
                banner: &layout.banner,
                tools: &tools,
                endings: &endings,
                panel: &layout.sections,
                sender: PageSender(sender.clone()),
            },
            play,
        );
        let display = BoardView { board, shake: Span::default(), celebration: Span::default() };
        let display = slot.get_or_init(|| Rc::new(RefCell::new(display))).clone();

        let (browser, focuser, actor) = (sender.clone(), sender.clone(), sender.clone());
        let moves = MoveList::new(
            move |index| browser.emit(Message::Row(index)),
            move || focuser.emit(Request::FocusBoard.into()),
        );
        layout.sections.append(&PageLayout::section(&tr!("Moves"), &moves.root));
        let (grapher, user) = (sender.clone(), sender.clone());
        let review = Strip::new::<G>(
            move |row| grapher.emit(Message::Row(row)),
            move |tool| user.emit(Message::Review(tool)),
        );
        layout.root.insert_child_after(&review.root, layout.toolbar.prev_sibling().as_ref());
        let handle_action = move |action: Action| {
            actor.emit(Request::FocusBoard.into());
            actor.emit(Request::Perform(action).into());
        };
        let [undo, redo] = fill_toolbar(&layout, &tools, &endings, &handle_action);
        let paused = pause_screen(&layout, handle_action);
        (
            Self { layout, undo, redo, tools, endings, paused, assisted, counts, moves, review },
            kit,
            display,
        )
    }
}

fn fill_toolbar(
    layout: &PageLayout,
    tools: &gtk::Box,
    endings: &gtk::Box,
    handle_action: &(impl Fn(Action) + Clone + 'static),
) -> [gtk::Button; 2] {
    let make = |action: Action| button(action, handle_action.clone());
    let (start, end, history) =
        (PageLayout::row(), gtk::Box::default(), [Action::Undo, Action::Redo].map(make));
    start.append(&linked(history.clone()));
    start.append(&make(Action::Restart));
    tools.append(&make(Action::Hint));
    tools.append(&make(Action::Pause));
    let (worded, compact) =
        (text_button(Action::Review, handle_action.clone()), make(Action::Review));
    show_when_narrow(&compact, true);
    show_when_narrow(&worded, false);
    endings.append(&worded);
    endings.append(&compact);
    endings
        .append(&renamed(text_button(Action::Restart, handle_action.clone()), &tr!("Play Again")));
    end.append(tools);
    end.append(endings);
    layout.toolbar.set_start_widget(Some(&start));
    layout.toolbar.set_end_widget(Some(&end));
    history
}

/// The button for the obvious next thing to do, in its own words.
fn renamed(button: gtk::Button, label: &str) -> gtk::Button {
    button.set_label(label);
    crate::widgets::Accessible::set_accessible_name(&button, label);
    button.add_css_class("suggested-action");
    button
}

/// Hides the board, so that a pause is no time to think in.
fn pause_screen(layout: &PageLayout, handle_action: impl Fn(Action) + 'static) -> gtk::Box {
    let resume = renamed(text_button(Action::Pause, handle_action), &tr!("Resume"));
    resume.add_css_class("pill");
    relm4::view! {
        page = gtk::Box {
            set_orientation: gtk::Orientation::Vertical,
            set_spacing: 18,
            set_halign: gtk::Align::Center,
            set_valign: gtk::Align::Center,
            gtk::Label { set_label: &tr!("Paused"), add_css_class: "title-1" },
            append: &resume,
        }
    }
    layout.overlay.add_overlay(&page);
    page
}

impl<K: Kit> Page<K> {
    pub(super) fn refresh(&mut self) {
        let thinking = self.play.awaited_reply().is_some()
            && self.stalled.is_none()
            && !self.is_stepped_by_enter();
        let activity = Activity {
            in_sight: self.in_sight,
            solving: self.is_solving() && !self.autoplay.is_replaying(),
            thinking,
        };
        self.kit.refresh(&self.play, &mut self.display.borrow_mut().board, activity);
        self.refresh_counts();
        let marks = self
            .review
            .iter()
            .flat_map(|review| &review.findings)
            .map(|(&index, finding)| (index, finding.proved));
        self.view.moves.show(&self.play, marks.collect(), self.row());
        self.view.review.show(self.review.as_ref(), self.row());

        let (view, play, display) = (&self.view, &self.play, self.display.borrow());
        view.undo.set_sensitive(play.viewed() > 0);
        view.redo.set_sensitive(play.can_redo());
        view.tools.set_visible(play.outcome().is_none());
        view.endings.set_visible(play.outcome().is_some());
        view.paused.set_visible(play.is_paused());
        view.assisted.set_visible(play.is_assisted());
        let (status, tone) = self.status(&display.board);
        view.layout.set_status(&status, tone);
        view.layout.canvas.area.set_opacity(if play.is_paused() { 0.0 } else { 1.0 });
        let last = play.viewed().checked_sub(1).map(|last| K::Game::entry(play, last));
        let last = last.filter(|last| !status.contains(last));
        view.layout.narrate(
            &self.services.announcer,
            &format!("{}\n{status}\n{}", last.unwrap_or_default(), display.board.at_cursor()),
            format!("{status}\n{}", display.board.describe()),
        );
        view.layout.canvas.animate_until(if self.in_sight {
            display.moves_until()
        } else {
            Duration::ZERO
        });
    }

    pub(super) fn refresh_counts(&mut self) {
        let (mut counts, elapsed) = (self.kit.counts(&self.play), self.play.elapsed(now()));
        let show_clock = self.services.preferences().flag(key::SHOW_CLOCK);
        counts.extend(show_clock.then(|| Count::new(tr!("Time"), clock_text(elapsed))));
        self.view.counts.show(counts);
        if show_clock && self.play.is_clock_running() {
            let (sender, next) = (self.sender.clone(), Duration::from_secs(elapsed.as_secs() + 1));
            self.tick.set(next - elapsed, move || sender.emit(Message::Tick));
        } else {
            self.tick.clear();
        }
    }

    fn status(&self, board: &K::Board) -> (String, Tone) {
        let play = &self.play;
        let text = if let Some(remark) = &self.remark {
            return remark.clone();
        } else if play.is_paused() {
            paused_text()
        } else if let Some(reason) = &self.stalled {
            return (tr!("{reason} Press Enter to ask it again.", reason), Tone::Refusal);
        } else if self.advising.is_some() {
            tr!("Working it out… Escape stops it.")
        } else if self.is_stepped_by_enter() {
            tr!("Press Enter for the next move.")
        } else if self.is_solving() && !self.autoplay.is_replaying() {
            tr!("Showing the way to finish. Any key stops it.")
        } else if let Some(status) =
            self.review.as_ref().and_then(|review| review.status(play.viewed()))
        {
            return status;
        } else if let Some(prompt) = board.prompt() {
            prompt
        } else if play.is_browsing() {
            let (number, total) = (play.viewed(), play.history().entries().len());
            tr!("Looking at move {number} of {total}.", number, total)
        } else {
            let tone = if play.outcome().is_some() { Tone::Result } else { Tone::Plain };
            return (K::Game::status(play), tone);
        };
        (text, Tone::Plain)
    }
}
