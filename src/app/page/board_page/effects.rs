//! Carrying out what the controller asks for.

use std::time::Duration;

use pavilion_controller::{Effect, Notice, Redraw, Toast};
use pavilion_core::session::Command;
use pavilion_sound::Effect as Sound;
use relm4::gtk::prelude::*;
use tr::tr;

use super::{BoardPage, Panel};
use crate::page::learn::catalogue::keep_lost_position;
use crate::page::{
    Board, Event, InputContext, Intent, Playable, Report, network, notices, results, study,
};
use crate::time::now;
use crate::widgets::motion_span;

impl<G: Playable> BoardPage<G> {
    /// Gives the event that answers `effect`, if it asks something.
    pub(super) fn carry_out(&mut self, effect: Effect<G>, redraw: &mut Redraw) -> Option<Event<G>> {
        let (services, view) = (&self.services, self.controller.view());
        let (saves, profile, session) =
            (&services.storage.saves, &services.storage.profile, view.session);
        let (canvas, board_view) = (self.canvas(), &self.board_view);
        let within = |move_time: Duration| InputContext {
            session,
            area: canvas.bounds(),
            move_time,
            span: motion_span(move_time),
        };
        let context = || within(services.preferences().speed().move_time());
        match effect {
            Effect::Redraw(extent) => *redraw = extent.max(*redraw),
            Effect::Show(motion, time) => {
                board_view.borrow_mut().show(&within(time), &motion, &services.audio)
            }
            Effect::Shake => board_view.borrow_mut().refuse(&context(), &services.audio),
            Effect::Alert => services.audio.play(Sound::Refusal),
            Effect::Celebrate => board_view.borrow_mut().celebrate(&services.audio),
            Effect::Announce(notice) => services.announcer.remark(&notices::words(&notice, &view)),
            Effect::Toast(toast) => self.show_toast(toast),
            Effect::WithdrawToast => services.toasts.withdraw(),
            Effect::CopyCode(code) => {
                services.window.clipboard().set_text(&code);
                services.toasts.tell(&tr!("Code copied"));
            }
            Effect::FocusBoard => self.sender.focus_board(),
            Effect::Escape => services.report(Report::Escape),
            Effect::GoHome => services.report(Report::Home),

            Effect::PassToBoard(input) => {
                return Some(Event::<G>::BoardRead(
                    board_view.borrow_mut().board.read(&context(), input),
                ));
            }
            Effect::ChooseOnBoard(point) => {
                return Some(Event::<G>::BoardRead(
                    board_view.borrow_mut().board.choose_point(point),
                ));
            }
            Effect::Load(asked, loading) => {
                return Some(Event::<G>::Loaded {
                    session: saves.open(&asked)?.into(),
                    asked,
                    loading,
                });
            }
            Effect::FindCode(after, options) => {
                return Some(Event::<G>::FoundCode(network::new_code(after), options));
            }

            Effect::Save(snapshot) => saves.save(*snapshot),
            Effect::MakeCurrent(id) => saves.make_current::<G>(&id),
            Effect::Discard(id) => saves.discard::<G>(&id),
            Effect::Delete(id) => _ = saves.delete(G::ID, &id),
            Effect::KeepBook(edits) => services.storage.books.keep(session, &edits),
            Effect::HandOver(game) => self
                .handover
                .open_game(*game, tr!("Playing from here. The book is in the Library.")),
            Effect::AskLabel(point, text) => {
                let sender = self.sender.clone();
                study::ask_label(services, point, &text, move |text| {
                    sender.emit(Event::<G>::Label(point, text))
                });
            }
            Effect::Remember(options) => services.preferences().remember_options::<G>(&options),
            Effect::Count { session, outcome, replaces } => {
                results::count(&services.storage, &session, outcome, replaces)
            }
            Effect::Score(id, score) => {
                let until_landing = board_view.borrow().board.lands_at().saturating_sub(now());
                results::offer_record::<G>(services, id, score, until_landing);
            }
            Effect::Reviewed => {
                if keep_lost_position(profile, session) {
                    services
                        .toasts
                        .tell(&tr!("This position is now one of your puzzles, in Learn."));
                }
            }
            Effect::Send(state) => self.jobs.connection()?.send(state),
            Effect::RefusePeer(fault) => self.jobs.connection()?.refuse(fault),

            effect => match (effect, &mut self.panel) {
                (Effect::FocusComment, Panel::Game(panel)) => panel.focus_comment(),
                (Effect::EditSetUp(point), Panel::Game(panel)) => {
                    let draft = panel.edit_set_up(session, point);
                    return Some(Event::<G>::BoardRead(
                        draft.map(|it| Intent::Command(Command::SetUp(it))),
                    ));
                }
                (effect, Panel::Learn(panel)) => return panel.carry_out(effect, &view),
                (effect, Panel::Quiz(panel)) => panel.carry_out(effect, &view),
                (_, Panel::Game(_)) => {}
            },
        }
        None
    }

    fn show_toast(&self, toast: Toast<G>) {
        let (toasts, text) =
            (&self.services.toasts, notices::toast(&toast, &self.controller.view()));
        let sender = self.sender.clone();
        match toast.undo {
            Some(undo) => {
                toasts.offer_undo(&text, move || sender.emit(Event::<G>::Undo(undo.clone())))
            }
            None if toast.notice == Notice::SeatTaken => toasts.notify(&text),
            None => toasts.tell(&text),
        }
    }
}
