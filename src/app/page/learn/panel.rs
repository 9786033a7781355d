//! The panel of Learn: choosing exercises, keeping their progress, and showing the one on the board.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use pavilion_controller::{AfterQueue, Effect, LearnAction, Race, Redraw, Tone, Waiting};
use pavilion_core::progress::{self, FIRST_RATING};
use pavilion_core::records::run_table;
use pavilion_core::session::Score;
use tr::tr;

use super::from_set::{Solving, first_untried};
use super::widgets::Widgets;
use super::{
    Collection, Exercise, LearnButton, Queue, Run, card, catalogue, gallery, path, places, problems,
};
use crate::page::board::BoardView;
use crate::page::sets::SetsRequest;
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
    solving: Option<Solving>,
}

impl<G: Playable> LearnPanel<G> {
    pub fn new(layout: PageLayout, handover: &Rc<Handover<G>>, sender: &PageSender<G>) -> Self {
        let widgets = Widgets::new(layout, &handover.services, sender);
        Self {
            handover: handover.clone(),
            sender: sender.clone(),
            widgets,
            ratings: [FIRST_RATING; 2],
            has_new_star: false,
            solving: None,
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
                let after = if is_lesson { AfterQueue::Path } else { AfterQueue::ChoosePuzzles };
                self.start_each(puzzles, after)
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
                return self.start(catalogue::next_lessons::<G>(G::lessons(), profile));
            }
            LearnButton::Daily => {
                let daily = problems::daily::<G>(&profile.progress().practice(G::ID), Day::today());
                return self.start_each(vec![daily?], AfterQueue::Path);
            }
            LearnButton::Practice => {
                return self
                    .start_each(vec![problems::practice::<G>(profile)?], AfterQueue::Practice);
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
                return self.start_each(problems::run::<G>(), AfterQueue::Race(Race::default()));
            }
            LearnButton::Placement => return self.test_for(0),
            LearnButton::Part(stop, part) => {
                return self.start(path::queue::<G>(profile, stop, part)?);
            }
            LearnButton::Skip => return self.go_on_in_set(run),
            LearnButton::Sets => {
                let solving = self.solving.as_ref()?;
                let place =
                    SetsRequest::At(solving.name.clone(), solving.index_of(&run.exercise.id)?);
                services.report(Report::Sets(G::ID, place));
                return None;
            }
            LearnButton::Path => {
                services.report(Report::ShowPath(G::ID));
                return None;
            }
        };
        Some(Event::<G>::Learn(action))
    }

    fn start(&self, queue: Queue<G>) -> Option<Event<G>> {
        self.handover.services.report(Report::ShowBoard);
        Some(Event::<G>::StartExercises(queue))
    }

    fn start_each(&self, exercises: Vec<Exercise<G>>, after: AfterQueue) -> Option<Event<G>> {
        self.start(Queue { exercises: exercises.into(), after })
    }

    /// Starts the problem with this index in the set that is stored under `name`.
    pub fn solve(&mut self, name: String, index: usize) -> Option<Event<G>> {
        let set = self.handover.services.storage.profile.set(&name)?;
        let queue = self.solving.insert(Solving { name, set }).queue::<G>(index)?;
        self.start(queue)
    }

    /// To the next problem that has no answer yet or, after the last of those, to the set's page.
    fn go_on_in_set(&self, run: &Run<G>) -> Option<Event<G>> {
        let (services, solving) = (&self.handover.services, self.solving.as_ref()?);
        let index = solving.index_of(&run.exercise.id)?;
        match first_untried(&services.storage.profile, &solving.set, index + 1) {
            Some(next) => self.start(solving.queue::<G>(next)?),
            None => {
                services.report(Report::Sets(G::ID, SetsRequest::Open(solving.name.clone())));
                None
            }
        }
    }

    /// Places the player at a stop, and gives them the problem that would take them past it.
    fn test_for(&self, stop: usize) -> Option<Event<G>> {
        let problem = path::placing_problem::<G>(stop)?;
        path::move_to(&self.handover.services.storage.profile, G::ID, stop);
        let title = tr!("Finding your place");
        self.start_each(vec![Exercise::<G> { title, ..problem }], AfterQueue::Placing)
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
            Effect::Answered(answered) => {
                self.solving.as_ref()?.note(profile, &run.exercise.id, answered)
            }
            Effect::QueueEnded(AfterQueue::Set) => return self.go_on_in_set(run),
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
                    services.report(Report::ShowPath(G::ID));
                    services
                        .report(Report::Say(tr!("Your place on the path is stop {stop}.", stop)));
                    None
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
            Some(_) if run.step().is_marking => {
                tr!("Choose a point to mark it, and again to unmark it.")
            }
            Some(_) => board.board.prompt().unwrap_or_else(|| tr!("Your move.")),
            None => String::new(),
        };
        layout.set_status(&status, Tone::Plain);
        let last =
            session.line().ply_before(session.viewed()).filter(|_| !run.is_at_start(session));
        let last = last.map(|ply| G::entry(session.options(), ply)).unwrap_or_default();
        let answer = card::answer(view, run).map(|(words, _)| words).unwrap_or_default();
        let start = G::describe(session.line().position(run.step().played.len()));
        let enter = card::continuation::<G>(run)
            .filter(|_| run.goal().is_none())
            .map(|way| tr!("Enter: {way}", way))
            .unwrap_or_default();
        let marked = text::list(run.marked.iter().map(ToString::to_string));
        let lesson = format!("{}\n{}", run.exercise.title, run.step().text);
        let news = format!("{last}\n{marked}\n{answer}\n{status}\n{enter}");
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
