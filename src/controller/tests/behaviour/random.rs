//! Seeded random events in every game and mode, with kills in between.

use std::collections::{BTreeMap, HashMap, HashSet};

use pavilion_core::grid::Point;
use pavilion_core::session::GameId;
use pavilion_core::tree::{GameTree, Judgement};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::network::Pair;
use crate::page::Goal;
use crate::*;

const EVENTS_A_RUN: u64 = 500;

/// What a game holds of the player's.
#[derive(Clone, Debug, Default, PartialEq)]
struct Work {
    /// Each node's comment, by the actions that lead to it.
    comments: BTreeMap<String, String>,
    is_assisted: bool,
    result: Option<Outcome>,
}

impl Work {
    fn is_empty(&self) -> bool {
        self.comments.len() == 1
            && self.comments.values().all(String::is_empty)
            && self.result.is_none()
    }

    fn of<G: Game>(session: &Session<G>) -> Self {
        let (tree, contest) = (session.tree(), session.contest());
        let entry =
            |node| (format!("{:?}", tree.actions_until(node)), tree.notes(node).comment.clone());
        Self {
            comments: tree.nodes().map(entry).collect(),
            is_assisted: contest.is_assisted(),
            result: contest.result(),
        }
    }
}

/// What one computer has been seen to do.
#[derive(Default)]
struct Model {
    works: HashMap<GameId, Work>,
    staged: HashSet<GameId>,
    is_hidden: bool,
    is_behind_dialog: bool,
}

/// What the last event may take away.
#[derive(Clone, Copy, PartialEq)]
enum Licence {
    Nothing,
    OneComment,
    Branches,
}

impl Model {
    fn before<G: Tested>(&mut self, page: &mut Page<G>, event: &Event<G, Goal>) -> Licence {
        match event {
            Event::OnShow(is_on_show) => self.is_hidden = !is_on_show,
            Event::BehindDialog(is_behind) => self.is_behind_dialog = *is_behind,
            Event::Deleted(id) => {
                page.saves.remove(id);
                self.works.remove(id);
            }
            Event::Comment(_) => return Licence::OneComment,
            Event::Study(StudyAction::Delete) => return Licence::Branches,
            _ => {}
        }
        Licence::Nothing
    }

    fn check<G: Tested>(&mut self, page: &mut Page<G>, licence: Licence) {
        let (view, id) = (page.view(), page.id());
        let (session, contest) = (view.session, view.session.contest());
        let work = Work::of(session);
        if self.works.get(&id) != Some(&work) {
            assert!(work.is_empty() || Work::of(&page.saved(&id).unwrap()) == work, "not saved");
            let old = self.works.insert(id.clone(), work.clone()).unwrap_or_default();
            let lost =
                old.comments.iter().filter(|&(path, comment)| match work.comments.get(path) {
                    None => licence != Licence::Branches,
                    Some(now) => now != comment && !comment.is_empty(),
                });
            assert!(
                lost.count() <= usize::from(licence == Licence::OneComment),
                "{old:?} became {work:?}"
            );
            assert!(work.is_assisted || !old.is_assisted, "help is forgotten");
        }
        self.works.retain(|kept, work| *kept == id || !work.is_empty());
        let is_saved =
            |(id, work): (&GameId, &Work)| work.is_empty() || page.saves.contains_key(id);
        assert!(self.works.iter().all(is_saved), "a game is lost");

        let has_help = view.hint.is_some_and(SteppedHint::is_help) || view.is_solving;
        let could_count = contest.result().is_none() && contest.origin() == Origin::Played;
        assert!(!has_help || !could_count || contest.is_assisted(), "help is not noted");
        if contest.origin() != Origin::Played || !G::is_ordinary(session.contest_options()) {
            self.staged.insert(id);
        }
        if !session.is_connected() {
            let is_in_sight =
                !self.is_hidden && !session.is_paused() && session.mode() == Mode::Play;
            assert!(is_in_sight || !contest.is_clock_running(), "the stopwatch runs");
            assert!(
                is_in_sight && !self.is_behind_dialog || contest.clocks().running().is_none(),
                "a clock runs"
            );
        }
        assert!(page.counted.drain(..).all(|(game, ..)| !self.staged.contains(game.id())));
        for (id, _) in page.scores.drain(..) {
            assert!(!self.staged.contains(&id) && !self.works[&id].is_assisted);
        }
    }

    fn check_saves<G: Tested>(&self, page: &Page<G>) {
        for (id, work) in self.works.iter().filter(|(_, work)| !work.is_empty()) {
            // The event that put a game away may also have marked it, or ended it on time.
            let saved = Work::of(&page.saved(id).unwrap());
            assert_eq!(saved.comments, work.comments);
            assert!(saved.is_assisted >= work.is_assisted);
            assert!(work.result.is_none() || saved.result == work.result);
        }
    }
}

fn pick<T: Clone>(random: &mut ChaCha8Rng, choices: &[T]) -> T {
    choices.choose(random).unwrap().clone()
}

fn action<G: Tested>(random: &mut ChaCha8Rng, position: &G::Position) -> Option<G::Action> {
    G::actions(position).choose(random).copied()
}

fn result<G: Tested>(random: &mut ChaCha8Rng, page: &Page<G>, job: Job) -> Finished<G, Goal> {
    let session = page.session();
    let next = action::<G>(random, session.position());
    match job {
        _ if random.random_ratio(1, 20) => Finished::Failed,
        Job::Reply(_) => Finished::Reply(Ok(action::<G>(random, session.contest().position()))),
        Job::Advice(_) => Finished::Advice(Ok(Advice {
            line: Vec::from_iter(next),
            steps: vec![Explanation::default(); 2],
        })),
        Job::Review(_) => Finished::Review(G::review(session.contest().line())),
        Job::Guess(_) => Finished::Guess(true),
        Job::Draw(_) => Finished::Draw(random.random()),
        Job::Ruling(_) if random.random_ratio(1, 4) => exercises::wrong(),
        Job::Ruling(_) if random.random_ratio(1, 8) => Finished::NoRuling(String::new()),
        Job::Ruling(_) => {
            Finished::Ruling(Ok(Accepted::new(next, random.random::<bool>().then_some(1))))
        }
        Job::Connection(_) => Finished::Network(pavilion_lan::net::Event::Looked),
    }
}

fn event<G: Tested>(random: &mut ChaCha8Rng, page: &Page<G>) -> Option<Event<G, Goal>> {
    use StudyAction::*;
    let (session, command) = (page.session(), |it| Event::Intent(Intent::Command(it)));
    let point = Point::new(random.random_range(0..3), random.random_range(0..3));
    Some(match random.random_range(0..64) {
        0..20 => command(Command::Act(action::<G>(random, session.position())?)),
        20..28 => {
            let job = *page.view().jobs.choose(random)?;
            Event::Finished(job, result(random, page, job))
        }
        28..32 => command(pick(random, &[Command::Undo, Command::Redo, Command::TakeBack])),
        32..36 => command(pick(random, &[Command::Play, Command::Play, Command::Study])),
        36..42 => {
            let edits =
                [Promote, Delete, Restore, Judge(Judgement::Good), Draw(Pen::Arrow), PlayFromHere];
            let steps = [Start, Back, Forward, End, NextBranch, FinishSetUp, CancelSetUp];
            Event::Study(pick(random, &[&edits[..], &steps].concat()))
        }
        42 | 43 => Event::Comment(random.random::<u32>().to_string()),
        44 => Event::Row(session.tree().nodes().choose(random)?),
        45 => {
            let actions =
                [ReviewAction::Toggle, ReviewAction::NextMistake, ReviewAction::Show(Way::Why)];
            Event::Review(pick(random, &actions))
        }
        46 => [Event::Hint, Event::HintMove, Event::ToggleCoach, Event::Intent(Intent::Solve)]
            .into_iter()
            .choose(random)?,
        47 => Event::Intent(Intent::Choose(point, pick(random, &[Aim::Sure, Aim::SmallTouch]))),
        48 => command(Command::SetUp(G::draft(session.options(), point)?)),
        49 => Event::Intent(Intent::Start(pick(random, &G::kinds()))),
        50 => [Event::Intent(Intent::Restart), Event::Challenge(G::kinds().remove(0))]
            .into_iter()
            .choose(random)?,
        51 => {
            let purpose = pick(random, &[Purpose::Resume, Purpose::Replay, Purpose::Review]);
            Event::Open(page.saves.keys().choose(random)?.clone(), purpose)
        }
        52 if random.random_ratio(1, 4) => {
            Event::Deleted(page.saves.keys().choose(random)?.clone())
        }
        52 => {
            let (id, options) = (GameId::new(1, random.random()), G::kinds().remove(0));
            let played = Vec::from_iter(action::<G>(random, &G::start(&options).ok()?));
            Event::OpenUnsaved(
                Session::opened(id, options, GameTree::default(), &played).ok()?.into(),
                String::new(),
            )
        }
        53 | 54 => Event::Undo(page.toast.clone()?.undo?),
        55 => Event::Intent(Intent::Offer(Offer::Draw)),
        56 | 57 => Event::Answer(pick(random, &page.view().question?.answers())),
        58 => Event::OnShow(random.random_ratio(3, 4)),
        59 => Event::BehindDialog(random.random_ratio(1, 4)),
        60 if random.random_ratio(1, 3) => Event::TogglePause,
        61 => Event::Learn(pick(
            random,
            &[LearnAction::Proceed, LearnAction::StartAgain, LearnAction::Hint],
        )),
        _ => {
            let key = pick(random, &[Key::Enter, Key::Escape, Key::Arrow(Direction::Left)]);
            Event::Input { input: Input::Key(key), places: Places::default(), has_prompt: false }
        }
    })
}

/// Gives the modes that it came through. Most events go to the first computer.
fn run_games<G: Tested>(random: &mut ChaCha8Rng) -> HashSet<&'static str> {
    let (mut pair, mut models) = (Pair::<G>::new(), <[Model; 2]>::default());
    let (mut sent, mut seen) = (0, HashSet::new());
    while sent < EVENTS_A_RUN {
        let joining = pair.joining().filter(|it| !it.terms.is_taken && random.random());
        let is_linked = pair.pages[1].session().is_connected();
        let side = usize::from(joining.is_some() || is_linked && random.random());
        let (page, model) = (&mut pair.pages[side], &mut models[side]);
        let Some(event) = joining.map(|it| Event::Join(it.into())).or_else(|| event(random, page))
        else {
            continue;
        };
        let licence = model.before(page, &event);
        page.send(event);
        model.check(page, licence);
        sent += 1;
        seen.insert(if is_linked {
            "network"
        } else {
            ["play", "study", "set-up"][page.session().mode() as usize]
        });
        if random.random_ratio(1, 60) {
            page.relaunch();
            (model.is_hidden, model.is_behind_dialog) = (false, false);
        }
        let pause = Duration::from_millis(pick(random, &[0, 0, 30, 700, 4000]));
        for (page, model) in pair.pages.iter_mut().zip(&mut models) {
            page.wait(pause);
            model.check(page, Licence::Nothing);
        }
        pair.deliver();
        for (page, model) in pair.pages.iter_mut().zip(&mut models) {
            model.check(page, Licence::Nothing);
        }
    }
    for (page, model) in pair.pages.iter().zip(&models) {
        model.check_saves(page);
    }
    seen
}

/// Tells whether a puzzle was ticked.
fn run_exercises<G: Tested>(random: &mut ChaCha8Rng) -> bool {
    let (mut page, mut sent, mut has_ticked) = (exercises::page::<G>(), 0, false);
    while sent < EVENTS_A_RUN {
        let Some(event) = event(random, &page) else { continue };
        page.send(event);
        page.wait(Duration::from_millis(pick(random, &[0, 700])));
        sent += 1;
        let is_clean = !page.view().exercise.unwrap().was_helped && page.attempts != [false];
        assert!(page.ticks.is_empty() || is_clean && page.attempts == [true]);
        assert!(page.attempts.len() <= 1 && page.saves.is_empty() && page.counted.is_empty());
        has_ticked |= !page.ticks.is_empty();
        page.ticks.clear();
        page.attempts.clear();
    }
    has_ticked
}

/// One run in five is of exercises.
fn send<G: Tested>(events: u64, modes: &[&str]) {
    let (mut seen, mut has_ticked) = (HashSet::new(), false);
    for seed in 0..events / EVENTS_A_RUN {
        // A failure is shown with what was printed before it.
        println!("{} seed {seed}", G::ID);
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        if seed % 5 == 4 {
            has_ticked |= run_exercises::<G>(random);
        } else {
            seen.extend(run_games::<G>(random));
        }
    }
    assert!(has_ticked && modes.iter().all(|mode| seen.contains(mode)), "{seen:?}");
}

fn send_to_all(events: u64) {
    send::<Hanoi>(events / 4, &["play", "study"]);
    send::<Pegs>(events / 4, &["play", "study"]);
    send::<Gomoku>(events / 4, &["play", "study", "set-up", "network"]);
    send::<TicTacToe>(events / 4, &["play", "study", "network"]);
}

#[test]
fn random_events_lose_nothing_and_count_nothing_staged() {
    send_to_all(40_000);
}

#[test]
#[ignore = "the long form"]
fn a_million_random_events() {
    send_to_all(1_000_000);
}
