//! The panel of a drill, or of a game to guess.

use std::cell::RefCell;
use std::rc::Rc;

use pavilion_controller::{Effect, LearnAction, Quiz, QuizScore, QuizTurn};
use pavilion_core::coach::Kind;
use pavilion_core::progress::{self, Standing};
use pavilion_core::session::Session;
use pavilion_core::text::shortened;
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::board::BoardView;
use super::message::{Event, Message, ViewState};
use super::text::{confirm, sentences, working};
use super::{Action, Board, Overlay, PageSender, Playable, Report, Request, Services, notices};
use crate::storage::unix_milliseconds;
use crate::widgets::{
    Control, PageLayout, Spec, Tone, bind_keys, button, relabel, show_with_panel, wrapping_label,
};

/// In characters. The book has the rest.
const LONGEST_COMMENT: usize = 400;

#[derive(Clone, Copy, Debug)]
enum QuizAction {
    Reveal,
    Proceed,
}

impl Control for QuizAction {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::Reveal => (tr!("Show Me"), &["<Ctrl>h"]),
            Self::Proceed => (tr!("Continue"), &["<Alt>n"]),
        };
        Spec { label, icon: "", keys }
    }
}

pub struct QuizPanel {
    pub layout: PageLayout,
    services: Rc<Services>,
    /// The title, the line's number, the score, what is said of the last answer, and the comment.
    labels: [gtk::Label; 5],
    buttons: [gtk::Button; 2],
}

impl QuizPanel {
    pub fn new<G: Playable>(
        layout: PageLayout,
        services: &Rc<Services>,
        sender: &PageSender<G>,
    ) -> Self {
        layout.toolbar.set_visible(false);
        show_with_panel(&layout.status_row);
        let press = sender.press_as(|action| {
            Message::Event(Event::<G>::Learn(match action {
                QuizAction::Reveal => LearnAction::Hint,
                QuizAction::Proceed => LearnAction::Proceed,
            }))
        });
        let actions = [QuizAction::Reveal, QuizAction::Proceed];
        bind_keys(&layout.root, &actions, press.clone());
        let buttons = actions.map(|action| button(action, press.clone()));
        let classes = [&["heading"][..], &["caption", "dim-label"], &["numeric"], &[], &[]];
        let labels @ [title, place, score, answer, comment] = &classes.map(wrapping_label);
        let (card, heading, ways) =
            (PageLayout::card(), PageLayout::row(), PageLayout::button_row());
        title.set_hexpand(true);
        place.set_wrap(false);
        place.set_max_width_chars(-1);
        heading.set_hexpand(false);
        heading.append(title);
        heading.append(place);
        buttons[1].add_css_class("suggested-action");
        for button in &buttons {
            ways.append(button);
        }
        ways.set_vexpand(true);
        ways.set_valign(gtk::Align::End);
        card.append(&heading);
        card.append(score);
        card.append(answer);
        card.append(&ways);
        card.set_vexpand(false);
        card.add_css_class("quiz");
        card.set_visible(true);
        layout.cards.append(&card);
        layout.sections.append(comment);
        let back = button(Action::Study, sender.act());
        relabel(&back, &Spec { label: tr!("Back to Study"), ..Action::Study.spec() });
        back.set_margin_bottom(8);
        layout.foot.append(&back);
        Self { layout, services: services.clone(), labels: labels.clone(), buttons }
    }

    /// Back to the book or the game that it came from.
    pub fn leave<G: Playable>(&self, view: &ViewState<G>) {
        self.services.report(match view.quiz.filter(|quiz| quiz.plan.is_drill) {
            Some(_) => Report::ShowBook(G::ID),
            None => Report::Tell(G::ID, Request::Perform(Action::Study)),
        });
    }

    pub fn carry_out<G: Playable>(&self, effect: Effect<G>, view: &ViewState<G>) {
        let profile = &self.services.storage.profile;
        match effect {
            Effect::Drilled { card, solved } => {
                let standing =
                    profile.progress().drills(G::ID).standing(&card, unix_milliseconds());
                if !solved || standing != Standing::Known {
                    profile
                        .log(G::ID, progress::Event::Drilled { card: format!("{card:x}"), solved });
                }
            }
            Effect::QuizEnded => self.leave(view),
            _ => {}
        }
    }

    pub fn show<G: Playable>(&self, view: &ViewState<G>, board: &RefCell<BoardView<G::Board>>) {
        let (Some(quiz), session) = (view.quiz, view.session) else { return };
        let ([title, place, score, answer, comment], [reveal, proceed]) =
            (&self.labels, &self.buttons);
        let (next, count) = (quiz.next(session), quiz.plan.lines.len());
        title.set_label(&quiz.plan.title);
        place.set_visible(count > 1);
        place.set_label(&tr!("Line {number} of {count}", number = quiz.index + 1, count));
        score.set_label(&score_text(quiz.score, quiz.plan.is_drill));
        let (words, class) = match (view.remark, view.proposal) {
            (Some(remark), _) => (notices::words(&remark.notice, view), "wrong"),
            (_, Some(point)) => (confirm(point), "hint"),
            _ => verdict(quiz, session),
        };
        answer.set_label(&words);
        answer.set_css_classes(&["answer", class]);
        // The comment on a position may name the move that is asked for, so it comes with the answer.
        let is_shown = matches!(quiz.turn, QuizTurn::Shown { .. });
        let moves = quiz.line().moves.get(quiz.line().start..session.viewed()).unwrap_or_default();
        let told =
            moves.iter().rev().skip(usize::from(!is_shown && next.is_some_and(|it| it.is_asked)));
        let told =
            Vec::from_iter(told.take(2).map(|it| shortened(it.comment.trim(), LONGEST_COMMENT)));
        comment.set_label(told.iter().find(|it| !it.is_empty()).map_or("", |it| it));
        reveal.set_visible(!is_shown && next.is_some());
        reveal.set_sensitive(quiz.is_asking(session));
        proceed.set_visible(is_shown || next.is_none());
        let label = match next {
            None if quiz.is_finished(session) => tr!("Finish"),
            None => tr!("Next Line"),
            Some(_) => tr!("Continue"),
        };
        relabel(proceed, &Spec { label, ..QuizAction::Proceed.spec() });

        let mut overlay = Overlay { proposed: view.proposal, ..Overlay::default() };
        if let QuizTurn::Shown { guess, is_as_good } = quiz.turn {
            overlay.hint = next.map(|next| next.action);
            overlay.mistake = guess.filter(|_| !is_as_good).map(|guess| (guess, Kind::Loses));
        }
        board.borrow_mut().set_overlay(&overlay);
        let board = board.borrow();
        let status = quiz
            .is_asking(session)
            .then(|| board.board.prompt().unwrap_or_else(|| G::status(session)));
        let last =
            session.line().ply_before(session.viewed()).map(|ply| G::entry(session.options(), ply));
        let news = format!("{}\n{words}\n{}", last.unwrap_or_default(), comment.label());
        self.layout.set_status(&status.unwrap_or_default(), Tone::Plain);
        self.layout.narrate(
            &self.services.announcer,
            &format!("{news}\n{}", board.board.at_cursor()),
            format!(
                "{}\n{}\n{news}\n{}",
                title.label(),
                score.label(),
                G::describe(session.position())
            ),
        );
        self.layout.canvas.animate_until(board.moves_until());
    }
}

fn score_text(QuizScore { same, as_good, missed }: QuizScore, is_drill: bool) -> String {
    let all = same + as_good + missed;
    if all == 0 {
        return String::new();
    } else if is_drill {
        return tr!("Right: {right} of {all}", right = same + as_good, all);
    }
    let guessed = tr!("You guessed {same} of {all}.", same, all);
    match as_good {
        0 => guessed,
        _ => sentences(
            &guessed,
            &tr!("{n} other move was as good." | "{n} other moves were as good." % as_good),
        ),
    }
}

/// With its style class.
fn verdict<G: Playable>(quiz: &Quiz<G>, session: &Session<G>) -> (String, &'static str) {
    let (is_drill, ask) = (quiz.plan.is_drill, tr!("Your move."));
    let Some(action) = quiz.next(session).map(|next| next.action) else {
        return match (quiz.is_finished(session), is_drill) {
            (false, _) => (tr!("That is the end of this line."), "right"),
            (true, true) if quiz.score.missed > 0 => {
                (tr!("The drill is over. What you missed comes back tomorrow."), "right")
            }
            (true, true) => (tr!("The drill is over, and you missed nothing."), "right"),
            (true, false) => (tr!("That is the end of the game."), "right"),
        };
    };
    match quiz.turn {
        QuizTurn::Going { was_right: true } if quiz.is_asking(session) => {
            (format!("✓ {}", sentences(&tr!("Right."), &ask)), "right")
        }
        QuizTurn::Going { was_right: true } => (format!("✓ {}", tr!("Right.")), "right"),
        QuizTurn::Going { .. } if quiz.is_asking(session) => (ask, "hint"),
        QuizTurn::Going { .. } => (tr!("Watch the reply."), "hint"),
        QuizTurn::Weighing(..) => (working(), "hint"),
        QuizTurn::Shown { guess: None, .. } if is_drill => {
            (tr!("This line goes on with {action}.", action), "hint")
        }
        QuizTurn::Shown { guess: None, .. } => {
            (tr!("The game went on with {action}.", action), "hint")
        }
        QuizTurn::Shown { guess: Some(guess), is_as_good } => match (is_drill, is_as_good) {
            (true, true) => (
                tr!("The book has {guess} too. This line goes on with {action}.", guess, action),
                "right",
            ),
            (true, false) => (
                tr!(
                    "The book does not have {guess}. This line goes on with {action}.",
                    action,
                    guess
                ),
                "wrong",
            ),
            (false, true) => (
                tr!("The game went on with {action}, but {guess} seems as good.", action, guess),
                "right",
            ),
            (false, false) => (
                tr!(
                    "The game went on with {action}, which seems better than {guess}.",
                    action,
                    guess
                ),
                "wrong",
            ),
        },
    }
}
