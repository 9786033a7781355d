//! A stand-in for the page, with its saves in memory and a clock that moves only when told to.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use pavilion_controller::Place;
use pavilion_core::session::{GameId, Score};
use pavilion_lan::Code;
use pavilion_lan::message::State;

use crate::*;

/// A goal is the number of right moves that are still to be made.
pub type Goal = u8;

pub struct Page<G: Game> {
    pub controller: Controller<G, Goal>,
    pub context: Context,
    pub saves: BTreeMap<GameId, String>,
    pub current: Option<GameId>,
    pub toast: Option<Toast<G>>,
    pub counted: Vec<(Session<G>, Outcome, Option<Outcome>)>,
    pub scores: Vec<(GameId, Score)>,
    /// What has yet to reach the other computer.
    pub sent: Vec<State>,
    pub alerts: usize,
    pub edits: usize,
    pub handed_over: Option<Session<G>>,
    pub cards: Vec<(u64, bool)>,
    pub ticks: Vec<String>,
    /// Whether each solved its puzzle.
    pub answers: Vec<Answered>,
    pub attempts: Vec<bool>,
    /// By the exercise's ID.
    pub places: BTreeMap<String, Place<G, Goal>>,
}

impl<G: Tested> Page<G> {
    /// With a new game on show.
    pub fn new(options: G::Options) -> Self {
        Self::of_session(Session::new(GameId::new(0, 0), options).unwrap())
    }

    pub fn of_session(session: Session<G>) -> Self {
        Self::of(Controller::of_game(session, 1, Context::default()))
    }

    pub fn of(controller: Controller<G, Goal>) -> Self {
        let (context, saves, current, toast, counted, scores, sent, alerts, ticks, attempts) =
            Default::default();
        let mut page = Self {
            controller,
            context,
            saves,
            current,
            toast,
            counted,
            scores,
            sent,
            alerts,
            ticks,
            attempts,
            answers: Vec::new(),
            edits: 0,
            handed_over: None,
            cards: Vec::new(),
            places: BTreeMap::new(),
        };
        page.send(Event::OnShow(true));
        page
    }

    pub fn view(&self) -> ViewState<'_, G, Goal> {
        self.controller.view()
    }

    pub fn session(&self) -> &Session<G> {
        self.view().session
    }

    pub fn id(&self) -> GameId {
        self.session().id().clone()
    }

    pub fn remark(&self) -> Option<Notice<G>> {
        self.view().remark.map(|remark| remark.notice.clone())
    }

    pub fn saved(&self, id: &GameId) -> Option<Session<G>> {
        Some(Session::from_json(self.saves.get(id)?.as_bytes()).unwrap())
    }

    /// As the sidebar would have it after a launch.
    pub fn progress(&self) -> Progress {
        let saved = self.current.as_ref().and_then(|id| self.saves.get(id));
        let saved = saved.map(|json| Session::<G>::summary_from_json(json.as_bytes()).unwrap());
        Progress::of(saved.as_ref(), || {
            self.saves.keys().any(|id| Some(id) != self.current.as_ref())
        })
    }

    pub fn send(&mut self, event: Event<G, Goal>) {
        let effects = self.controller.update(event, self.context);
        let answers: Vec<_> =
            effects.into_iter().filter_map(|effect| self.carry_out(effect)).collect();
        for answer in answers {
            self.send(answer);
        }
    }

    fn carry_out(&mut self, effect: Effect<G>) -> Option<Event<G, Goal>> {
        let command = |command| Some(Intent::Command(command));
        match effect {
            Effect::PassToBoard(_) => return Some(Event::BoardRead(None)),
            Effect::ChooseOnBoard(point) => {
                let action = G::read_action(&point.to_string());
                return Some(Event::BoardRead(action.and_then(|it| command(Command::Act(it)))));
            }
            Effect::EditSetUp(point) => {
                let draft = G::draft(self.session().options(), point);
                return Some(Event::BoardRead(draft.and_then(|it| command(Command::SetUp(it)))));
            }
            Effect::Load(asked, loading) => {
                return Some(Event::Loaded { session: self.saved(&asked)?.into(), asked, loading });
            }
            Effect::FindCode(_, options) => {
                return Some(Event::FoundCode(Code::generate(Ipv4Addr::LOCALHOST), options));
            }
            Effect::Save(snapshot) => {
                self.current = Some(snapshot.id().clone());
                self.saves.insert(snapshot.id().clone(), snapshot.into_json().unwrap());
            }
            Effect::MakeCurrent(id) => self.current = Some(id),
            Effect::Discard(id) | Effect::Delete(id) => drop(self.saves.remove(&id)),
            Effect::Toast(toast) => self.toast = Some(toast),
            Effect::WithdrawToast => self.toast = None,
            Effect::Count { session, outcome, replaces } => {
                self.counted.push((*session, outcome, replaces))
            }
            Effect::Score(id, score) => self.scores.push((id, score)),
            Effect::Send(state) => self.sent.push(state),
            Effect::FindPlace => {
                let id = &self.view().exercise?.exercise.id;
                return self.places.get(id).cloned().map(Event::Resume);
            }
            Effect::KeepPlace => {
                let run = self.view().exercise?;
                let (id, place) = (run.exercise.id.clone(), run.place(self.session()));
                self.places.remove(&id);
                self.places.extend(place.map(|place| (id, place)));
            }
            Effect::KeepBook(edits) => self.edits += edits.len(),
            Effect::HandOver(session) => self.handed_over = Some(*session),
            Effect::Drilled { card, solved } => self.cards.push((card, solved)),
            Effect::Alert => self.alerts += 1,
            Effect::Answered(answered) => self.answers.push(answered),
            Effect::Tick(id) => self.ticks.push(id),
            Effect::Attempt { solved, .. } => self.attempts.push(solved),
            _ => {}
        }
        None
    }

    pub fn intend(&mut self, intent: Intent<G>) {
        self.send(Event::Intent(intent));
    }

    pub fn command(&mut self, command: Command<G>) {
        self.intend(Intent::Command(command));
    }

    pub fn play(&mut self, actions: &str) {
        for action in actions.split_whitespace() {
            self.command(Command::Act(G::read_action(action).unwrap()));
        }
    }

    pub fn press(&mut self, key: Key) {
        self.send(Event::Input {
            input: Input::Key(key),
            places: Places::default(),
            has_prompt: false,
        });
    }

    pub fn undo_from_toast(&mut self) {
        let undo = self.toast.take().unwrap().undo.unwrap();
        self.send(Event::Undo(undo));
    }

    /// Of the only job that is running.
    pub fn finish(&mut self, result: Finished<G, Goal>) {
        let [job] = self.view().jobs[..] else { panic!("{:?}", self.view().jobs) };
        self.send(Event::Finished(job, result));
    }

    /// The time passes with the program frozen.
    pub fn skip(&mut self, time: Duration) {
        self.context.now += time;
        self.context.unix_milliseconds += time.as_millis() as i64;
    }

    pub fn wait(&mut self, time: Duration) {
        let end = self.context.now + time;
        while let Some(at) = self.view().wake_at.filter(|&at| at <= end) {
            // As a real timer is, it is a little late.
            self.skip(at.saturating_sub(self.context.now) + Duration::from_millis(1));
            self.send(Event::Wake);
        }
        self.skip(end.saturating_sub(self.context.now));
    }

    /// The program is killed, and started again.
    pub fn relaunch(&mut self) {
        self.skip(SECOND);
        let new = || {
            Session::new(GameId::new(self.context.unix_milliseconds, 0), Default::default())
                .unwrap()
        };
        let session = self.current.as_ref().and_then(|id| self.saved(id)).unwrap_or_else(new);
        self.controller =
            Controller::of_game(session, self.context.now.as_micros() as u64, self.context);
        (self.toast, self.sent) = (None, Vec::new());
        self.send(Event::OnShow(true));
    }

    pub fn time_left(&self, seat: Seat) -> u64 {
        let left = self.session().contest().clocks().left(seat, self.context.now).unwrap();
        left.as_secs_f64().round() as u64
    }
}
