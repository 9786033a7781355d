//! The panel of Learn: choosing exercises, keeping their progress, and showing the one on the board.

use std::cell::RefCell;
use std::rc::Rc;

use pavilion_controller::{AfterQueue, Effect, LearnAction, Queue, Redraw, Tone, Waiting};
use pavilion_core::progress::{self, FIRST_RATING};
use tr::tr;

use super::widgets::Widgets;
use super::{Exercise, LearnButton, Run, card, catalogue, gallery, places};
use crate::page::board::BoardView;
use crate::page::{
    Action, Board, Event, Handover, Message, PageSender, Playable, Report, Request, ViewState, text,
};
use crate::storage::new_id;
use crate::time::Day;
use crate::widgets::PageLayout;

pub struct LearnPanel<G: Playable> {
    handover: Rc<Handover<G>>,
    sender: PageSender<G>,
    widgets: Widgets,
    lessons: Vec<Exercise<G>>,
    /// The player's, when the puzzle began and now.
    ratings: [f64; 2],
}

impl<G: Playable> LearnPanel<G> {
    pub fn new(layout: PageLayout, handover: &Rc<Handover<G>>, sender: &PageSender<G>) -> Self {
        let lessons = G::lessons();
        let widgets = Widgets::new(layout, &lessons, sender);
        Self {
            handover: handover.clone(),
            sender: sender.clone(),
            widgets,
            lessons,
            ratings: [FIRST_RATING; 2],
        }
    }

    pub fn layout(&self) -> &PageLayout {
        &self.widgets.layout
    }

    pub fn event_for(&self, message: Message<G>, view: &ViewState<G>) -> Option<Event<G>> {
        match message {
            Message::Learn(button) => self.press(button, view.exercise?),
            Message::Lesson(index) => {
                self.start(self.lessons.get(index..)?.to_vec(), AfterQueue::PlayGame)
            }
            Message::Puzzles(puzzles) => {
                self.handover.services.report(Report::ShowLearn(G::ID));
                self.start(puzzles, AfterQueue::ChoosePuzzles)
            }
            _ => None,
        }
    }

    fn press(&self, button: LearnButton, run: &Run<G>) -> Option<Event<G>> {
        let (services, sender) = (&self.handover.services, self.sender.0.clone());
        let profile = &services.storage.profile;
        let action = match button {
            LearnButton::Proceed => LearnAction::Proceed,
            LearnButton::Back => LearnAction::Back,
            LearnButton::Hint => LearnAction::Hint,
            LearnButton::StartAgain => LearnAction::StartAgain,
            LearnButton::StudyPosition => {
                self.handover.open_game(run.step().session(new_id())?, tr!("Position opened"));
                LearnAction::StudyPosition
            }
            LearnButton::NextLesson => {
                let Queue { exercises, after } =
                    catalogue::next_lessons::<G>(self.lessons.clone(), profile);
                return self.start(exercises.into(), after);
            }
            LearnButton::Daily => {
                return self
                    .start(vec![catalogue::daily::<G>(Day::today())?], AfterQueue::ChoosePuzzles);
            }
            LearnButton::Practice => {
                return self.start(vec![catalogue::practice::<G>(profile)?], AfterQueue::Practice);
            }
            LearnButton::Puzzles => {
                let start = move |puzzles| sender.emit(Message::Puzzles(puzzles));
                gallery::ask::<G>(services, catalogue::collections(profile), start);
                return None;
            }
        };
        Some(Event::<G>::Learn(action))
    }

    fn start(&self, exercises: Vec<Exercise<G>>, after: AfterQueue) -> Option<Event<G>> {
        self.handover.services.report(Report::ShowBoard);
        Some(Event::<G>::StartExercises(Queue { exercises: exercises.into(), after }))
    }

    /// Those effects that only an exercise has.
    pub fn carry_out(&mut self, effect: Effect<G>, view: &ViewState<G>) -> Option<Event<G>> {
        let (services, run) = (&self.handover.services, view.exercise?);
        let profile = &services.storage.profile;
        let rating = || profile.progress().practice(G::ID).rating();
        match effect {
            Effect::ExerciseBegan if run.exercise.rating.is_some() => self.ratings = [rating(); 2],
            Effect::Attempt { puzzle, rating: difficulty, solved } => {
                profile.log(G::ID, progress::Event::Attempt { puzzle, rating: difficulty, solved });
                self.ratings[1] = rating();
            }
            Effect::FindPlace => {
                return places::visit::<G>(profile, &run.exercise.id).map(Event::<G>::Resume);
            }
            Effect::KeepPlace => {
                places::keep(profile, run, view.session);
                return None;
            }
            Effect::Tick(id) => profile.tick(G::ID, &id),
            Effect::QueueEnded(AfterQueue::PlayGame) => {
                services.report(Report::Tell(G::ID, Request::Perform(Action::Play)))
            }
            Effect::QueueEnded(AfterQueue::Practice) => {
                return self.press(LearnButton::Practice, run);
            }
            Effect::QueueEnded(AfterQueue::ChoosePuzzles) => {
                return self.press(LearnButton::Puzzles, run);
            }
            _ => {}
        }
        self.widgets.show_lessons::<G>(&self.lessons, &run.exercise.id, &profile.ticks(G::ID));
        None
    }

    pub fn show(&self, view: &ViewState<G>, board: &RefCell<BoardView<G::Board>>, redraw: Redraw) {
        let Some(run) = view.exercise else { return };
        if redraw == Redraw::All {
            self.widgets.show(card::card(view, run, self.ratings));
        }
        board.borrow_mut().set_overlay(&card::overlay(view, run));
        let (session, layout, board) = (view.session, self.layout(), board.borrow());
        let status = match run.goal() {
            _ if view.waiting == Some(Waiting::SlowWork) => text::working(),
            // The card asks for the second click.
            Some(_) if view.proposal.is_some() => String::new(),
            Some(_) => board.board.prompt().unwrap_or_else(|| tr!("Your move.")),
            None => String::new(),
        };
        layout.set_status(&status, Tone::Plain);
        let last =
            session.line().ply_before(session.viewed()).filter(|_| !run.is_at_start(session));
        let last = last.map(|ply| G::entry(session.options(), ply)).unwrap_or_default();
        let answer = card::answer(view, run).map(|(words, _)| words).unwrap_or_default();
        let start = G::describe(session.line().position(run.step().played.len()));
        let enter =
            card::continuation::<G>(run).map(|way| tr!("Enter: {way}", way)).unwrap_or_default();
        let lesson = format!("{}\n{}", run.exercise.title, run.step().text);
        let news = format!("{last}\n{answer}\n{status}\n{enter}");
        layout.narrate(
            &self.handover.services.announcer,
            &format!("{lesson}\n{start}\n{news}\n{}", board.board.at_cursor()),
            format!(
                "{lesson}\n{news}\n{}\n{}",
                G::describe(session.position()),
                board.board.describe()
            ),
        );
        layout.canvas.animate_until(board.moves_until());
    }
}
