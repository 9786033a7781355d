//! The panel of Learn: choosing exercises, keeping their progress, and showing the one on the board.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use pavilion_controller::{AfterQueue, Effect, LearnAction, Queue, Race, Redraw, Tone, Waiting};
use pavilion_core::progress::{self, FIRST_RATING};
use pavilion_core::records::run_table;
use pavilion_core::session::Score;
use tr::tr;

use super::widgets::Widgets;
use super::{
    Collection, Exercise, LearnButton, Run, card, catalogue, gallery, path, places, problems,
};
use crate::page::board::BoardView;
use crate::page::{
    Board, Event, Handover, Message, PageSender, Playable, Report, ViewState, results, text,
};
use crate::storage::new_id;
use crate::time::Day;
use crate::widgets::PageLayout;

pub struct LearnPanel<G: Playable> {
    handover: Rc<Handover<G>>,
    sender: PageSender<G>,
    widgets: Widgets,
    /// The player's, when the puzzle began and now.
    ratings: [f64; 2],
    /// The exercise on the board has just earned one.
    has_new_star: bool,
}

impl<G: Playable> LearnPanel<G> {
    pub fn new(layout: PageLayout, handover: &Rc<Handover<G>>, sender: &PageSender<G>) -> Self {
        let widgets = Widgets::new(layout, sender);
        Self {
            handover: handover.clone(),
            sender: sender.clone(),
            widgets,
            ratings: [FIRST_RATING; 2],
            has_new_star: false,
        }
    }

    pub fn layout(&self) -> &PageLayout {
        &self.widgets.layout
    }

    pub fn event_for(&self, message: Message<G>, view: &ViewState<G>) -> Option<Event<G>> {
        match message {
            Message::Learn(button) => self.press(button, view.exercise?),
            Message::Puzzles(puzzles) => {
                self.handover.services.report(Report::ShowLearn(G::ID));
                let is_lesson = puzzles.first()?.is_lesson;
                self.start(
                    puzzles,
                    if is_lesson { AfterQueue::Path } else { AfterQueue::ChoosePuzzles },
                )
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
                    catalogue::next_lessons::<G>(G::lessons(), profile);
                return self.start(exercises.into(), after);
            }
            LearnButton::Daily => {
                let daily = problems::daily::<G>(&profile.progress().practice(G::ID), Day::today());
                return self.start(vec![daily?], AfterQueue::Path);
            }
            LearnButton::Practice => {
                return self.start(vec![problems::practice::<G>(profile)?], AfterQueue::Practice);
            }
            LearnButton::Puzzles | LearnButton::Lessons => {
                let (title, collections) = if button == LearnButton::Lessons {
                    let groups = vec![(String::new(), G::lessons())];
                    (tr!("Lessons"), vec![Collection { title: String::new(), groups }])
                } else {
                    (tr!("Puzzles"), catalogue::collections(profile))
                };
                let start = move |puzzles| sender.emit(Message::Puzzles(puzzles));
                gallery::ask::<G>(services, &title, collections, start);
                return None;
            }
            LearnButton::Race => {
                return self.start(problems::run::<G>(), AfterQueue::Race(Race::default()));
            }
            LearnButton::Placement => return self.test_for(0),
            LearnButton::Part(stop, part) => {
                let Queue { exercises, after } = path::queue::<G>(profile, stop, part)?;
                return self.start(exercises.into(), after);
            }
            LearnButton::Path => {
                services.report(Report::ShowPath(G::ID));
                return None;
            }
        };
        Some(Event::<G>::Learn(action))
    }

    fn start(&self, exercises: Vec<Exercise<G>>, after: AfterQueue) -> Option<Event<G>> {
        self.handover.services.report(Report::ShowBoard);
        Some(Event::<G>::StartExercises(Queue { exercises: exercises.into(), after }))
    }

    /// Places the player at a stop, and gives them the problem that would take them past it.
    fn test_for(&self, stop: usize) -> Option<Event<G>> {
        let problem = path::placing_problem::<G>(stop)?;
        path::move_to(&self.handover.services.storage.profile, G::ID, stop);
        let title = tr!("Finding your place");
        self.start(vec![Exercise::<G> { title, ..problem }], AfterQueue::Placing)
    }

    /// Those effects that only an exercise has.
    pub fn carry_out(&mut self, effect: Effect<G>, view: &ViewState<G>) -> Option<Event<G>> {
        let (services, run) = (&self.handover.services, view.exercise?);
        let profile = &services.storage.profile;
        let rating = || profile.progress().practice(G::ID).rating();
        match effect {
            Effect::ExerciseBegan => {
                self.has_new_star = false;
                if run.exercise.rating.is_some() {
                    self.ratings = [rating(); 2];
                }
            }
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
            Effect::Tick(id) => {
                let before = path::star_count::<G>(profile);
                profile.tick(G::ID, &id);
                self.has_new_star = path::star_count::<G>(profile) > before;
            }
            Effect::Raced(Race { solved: value @ 1.., solved_by: time, .. }) => {
                let score = Score { table: run_table(G::ID), value, time };
                results::offer_record::<G>(services, new_id(), score, Duration::ZERO);
            }
            Effect::QueueEnded(AfterQueue::Path) => return self.press(LearnButton::Path, run),
            Effect::QueueEnded(AfterQueue::Stop(stop)) => {
                let is_done = run.earns_tick() && path::has_solved_a_set::<G>(profile, stop);
                let next = LearnButton::Part(stop, path::Part::Problems);
                return self.press(if is_done { LearnButton::Path } else { next }, run);
            }
            Effect::QueueEnded(AfterQueue::Race(_)) => return self.press(LearnButton::Race, run),
            Effect::QueueEnded(AfterQueue::Placing) => {
                let passed = path::stop_of::<G>(&run.exercise.id).filter(|_| run.earns_tick());
                let next = passed.and_then(|stop| self.test_for(stop + 1));
                return next.or_else(|| {
                    let standings = path::standings::<G>(profile);
                    let stop = path::whereabouts(profile, G::ID, &standings) + 1;
                    let (news, services) =
                        (tr!("Your place on the path is stop {stop}.", stop), services.clone());
                    // Later, since a change of page takes a toast away.
                    glib::idle_add_local_once(move || services.toasts.tell(&news));
                    self.press(LearnButton::Path, run)
                });
            }
            Effect::QueueEnded(AfterQueue::Practice) => {
                return self.press(LearnButton::Practice, run);
            }
            Effect::QueueEnded(AfterQueue::ChoosePuzzles) => {
                return self.press(LearnButton::Puzzles, run);
            }
            _ => {}
        }
        None
    }

    pub fn show(&self, view: &ViewState<G>, board: &RefCell<BoardView<G::Board>>, redraw: Redraw) {
        let Some(run) = view.exercise else { return };
        if redraw == Redraw::All {
            self.widgets.show(card::card(view, run, self.ratings, self.has_new_star));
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
