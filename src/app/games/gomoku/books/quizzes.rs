//! Starting a drill of a book, or Guess the Move in a game.

use std::rc::Rc;

use pavilion_controller::QuizPlan;
use pavilion_core::game::Game;
use pavilion_core::gomoku::{Colour, Gomoku, Opening, Position};
use pavilion_core::quiz::QuizLine;
use pavilion_core::session::Session;
use relm4::adw::prelude::*;
use relm4::gtk::gio;
use tr::tr;

use crate::games::duel::text::name;
use crate::games::gomoku::text;
use crate::page::{Handover, Services};
use crate::storage::unix_milliseconds;
use crate::widgets::{OptionsDialog, paragraph};

fn ask_colour(
    services: &Services,
    [title, words]: [String; 2],
    usual: Colour,
    start: impl Fn(Colour) + 'static,
) {
    let dialog = OptionsDialog::new(&services.window, 420);
    dialog.set_title(&title);
    dialog.add(&paragraph(&words, &[]));
    let (row, colours) = OptionsDialog::choice_row(
        &tr!("Your colour"),
        &Colour::BOTH.map(text::colour),
        usual as usize,
    );
    dialog.add_untitled_group().add(&row);
    dialog.present(move || start(Colour::BOTH[OptionsDialog::chosen(&colours)]));
}

pub fn ask_drill(handover: &Rc<Handover<Gomoku>>, session: &Session<Gomoku>, title: String) {
    let words = tr!(
        "From this position, turned at random, Pavilion plays the book’s replies and checks your moves. What you miss comes back sooner."
    );
    let (services, handover, session) =
        (handover.services.clone(), handover.clone(), session.clone());
    ask_colour(&services, [tr!("Drill"), words], session.position().to_move(), move |colour| {
        let (handover, session, title) = (handover.clone(), session.clone(), title.clone());
        let schedule = handover.services.storage.profile.progress().drills(Gomoku::ID);
        let options = session.options().clone();
        let plan = move || {
            let branch = (session.line().position(0), &session.current_actions()[..]);
            Some(session.book()?.drill(
                branch,
                colour as u8,
                (&schedule, unix_milliseconds()),
                &mut rand::rng(),
            ))
        };
        glib::spawn_future_local(async move {
            match gio::spawn_blocking(plan).await.ok().flatten().filter(|lines| !lines.is_empty()) {
                Some(lines) => {
                    let (size, title) = (Some(options.size), tr!("Drill: {title}", title));
                    handover.start_quiz(QuizPlan { title, options, lines, is_drill: true, size })
                }
                None => {
                    let colour = text::colour(colour);
                    handover
                        .services
                        .toasts
                        .tell(&tr!("The book has no move for {colour} from here.", colour))
                }
            }
        });
    });
}

/// From the position on show or, at the end of the game, from its start.
pub fn ask_guess(handover: &Rc<Handover<Gomoku>>, session: &Session<Gomoku>) {
    let (services, handover, session) =
        (handover.services.clone(), handover.clone(), session.clone());
    let line = session.line();
    let is_at_end = line.plies()[session.viewed()..].iter().all(|ply| ply.action.point().is_none());
    let (start, words) = if is_at_end {
        (0, tr!("The game is played again from its start, and you guess one side’s moves."))
    } else {
        (session.viewed(), tr!("The game is played on from here, and you guess one side’s moves."))
    };
    ask_colour(
        &services,
        [tr!("Guess the Move"), words],
        line.position(start).to_move(),
        move |colour| {
            let is_asked = |position: &Position| {
                position.to_move() == colour
                    && !position.is_in_opening()
                    && !position.stones().is_empty()
            };
            let names = Colour::BOTH.map(|it| session.line().position(start).seat_of(it));
            let names = names.map(|seat| name::<Gomoku>(session.options(), seat)).join(" – ");
            let (options, title) =
                (session.options().clone(), format!("{}\n{names}", tr!("Guess the Move")));
            let line = QuizLine::of_game(session.line().plies(), session.tree(), start, is_asked);
            if !line.moves[start..].iter().any(|it| it.is_asked) {
                let colour = text::colour(colour);
                return handover
                    .services
                    .toasts
                    .tell(&tr!("{colour} has no move left to guess.", colour));
            }
            let is_plain = options.set_up.is_none()
                && options.opening == Opening::Free
                && options.unclaimed.is_empty();
            let size = is_plain.then_some(options.size);
            handover.start_quiz(QuizPlan {
                title,
                options,
                lines: vec![line],
                is_drill: false,
                size,
            });
        },
    );
}
