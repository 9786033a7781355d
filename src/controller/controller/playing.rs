//! Events in Play, Study and a set-up.

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::session::{self, Command, Offer};
use pavilion_core::tree::NodeId;
use pavilion_lan::game::Change;

use super::{Controller, Mode};
use crate::help::Need;
use crate::study::{self, Study};
use crate::{
    Aim, Answer, Direction, Effect, Event, Finished, Input, Intent, Job, Key, Notice, Places,
    ReviewAction, StudyAction, Undo, network,
};

impl<G: Game, Goal: Clone + PartialEq> Controller<G, Goal> {
    pub(super) fn handle_in_game(&mut self, event: Event<G, Goal>) {
        let (game, parts) = (&mut self.game, &mut self.parts);
        match event {
            Event::Input { input, places, has_prompt } => self.read(input, &places, has_prompt),
            Event::Intent(intent) | Event::BoardRead(Some(intent)) => self.handle_intent(intent),
            Event::Hint => parts.help.hint_further(game),
            Event::HintMove => parts.help.ask(game, Need::Hint(usize::MAX)),
            Event::ToggleCoach => parts.help.toggle_coach(game),
            Event::TogglePause => {
                let pauses = !game.session().is_paused() && game.session().outcome().is_none();
                self.handle_command(Command::SetPaused(pauses));
            }
            Event::PlayNext => parts.autoplay.play_next(game, game.context.speed.move_time()),
            Event::Wake => parts.autoplay.play_if_due(game),
            Event::Study(action) => self.perform(action),
            Event::Undo(Undo::Deletion) => self.perform(StudyAction::Restore),
            Event::Review(action) => self.handle_review(action),
            Event::Row(node) => self.choose_row(node),
            Event::Graph(index) => self.visit(self.game.session().contest().line().node(index)),
            Event::Comment(text) => {
                if let Mode::Study(study) = &self.mode {
                    study.annotate(game, |notes| notes.comment = text);
                }
            }
            Event::Label(point, text) => {
                if let Mode::Study(study) = &self.mode {
                    study.write_label(game, point, &text);
                }
            }
            Event::Answer(answer @ (Answer::Accept | Answer::Decline)) => {
                let change = parts.draw.answer(game, answer == Answer::Accept);
                self.make_change(change);
            }
            Event::Exported(id, copy) if id == *game.session().id() => {
                game.apply(Command::NoteCopy(copy));
            }
            Event::Finished(job, result) => self.take_result(job, result),
            event => self.handle_switching(event),
        }
        // A hint takes the place of a solution or a replay.
        if self.parts.help.asked(&self.game).is_some() {
            self.parts.autoplay.stop_playback();
        }
    }

    fn take_result(&mut self, job: Job, result: Finished<G, Goal>) {
        let (game, parts) = (&mut self.game, &mut self.parts);
        match (job, result, &mut self.mode) {
            (Job::Reply(ticket), Finished::Reply(reply), _) => {
                let reply =
                    reply.map_err(Notice::Text).and_then(|it| it.ok_or(Notice::NoMoveFound));
                parts.autoplay.take_reply(game, ticket, reply);
            }
            (Job::Reply(ticket), _, _) => {
                parts.autoplay.take_reply(game, ticket, Err(Notice::NoMoveFound))
            }
            (Job::Advice(_), Finished::Advice(advice), _) => {
                if let Some(line) = parts.help.take_advice(game, advice.map_err(Notice::Text)) {
                    parts.autoplay.play_solution(game, line);
                }
            }
            (Job::Advice(_), _, _) => drop(parts.help.take_advice(game, Err(Notice::NoHint))),
            (Job::Review(_), result, Mode::Study(Study { review, .. })) => match (result, review) {
                (Finished::Review(found), Some(review)) => review.take(game, found),
                (_, review) => *review = None,
            },
            (Job::Draw(_), result, _) => {
                drop(parts.draw.answer(game, matches!(result, Finished::Draw(true))))
            }
            (_, Finished::Network(event), _) => self.handle_network_event(event),
            _ => {}
        }
    }

    fn read(&mut self, input: Input, places: &Places, has_prompt: bool) {
        let (game, parts) = (&mut self.game, &mut self.parts);
        let is_enter = matches!(input, Input::Key(Key::Enter) | Input::Repeat(Key::Enter));
        if game.session().is_paused() && input.is_deliberate() {
            return match input {
                Input::Press(_) | Input::Key(Key::Space | Key::Enter | Key::Escape) => {
                    self.handle_command(Command::SetPaused(false))
                }
                _ => game.deny(session::Denied::Paused),
            };
        } else if is_enter && parts.autoplay.awaits_enter(game) {
            return parts.autoplay.play_next(game, game.context.speed.move_time());
        } else if input == Input::Key(Key::Enter) && parts.autoplay.stall(game).is_some() {
            return self.handle_command(Command::AskAgain);
        } else if input == Input::Key(Key::Escape) {
            self.cancel(has_prompt);
        }
        if input.is_deliberate() {
            self.game.remark = None;
            self.stop_solving();
        }
        let is_study = matches!(self.mode, Mode::Study(_));
        let marker = match &mut self.mode {
            Mode::Study(Study { marker, .. }) if marker.pen.is_some() => Some(marker),
            Mode::SetUp(marker) => Some(marker),
            _ => None,
        };
        match (step_of(input).filter(|_| is_study), marker) {
            (Some(action), marker) if marker.is_none() || matches!(input, Input::Scroll(_)) => {
                self.perform(action)
            }
            (_, Some(marker)) if !matches!(input, Input::Leave | Input::Focus(_)) => {
                if let Some(point) = marker.read(&self.game, input, places) {
                    self.choose(point, Aim::Sure);
                }
            }
            _ => self.game.emit(Effect::PassToBoard(input)),
        }
    }

    /// Escape ends whatever is under way, or else is the window's.
    fn cancel(&mut self, has_prompt: bool) {
        let (game, parts) = (&mut self.game, &mut self.parts);
        let has_pen = matches!(&self.mode, Mode::Study(study) if study.marker.pen.is_some());
        let is_busy = parts.help.asked(game).is_some() || parts.autoplay.is_playing_back(game);
        if !has_prompt && !has_pen && !is_busy && game.proposal.get(game).is_none() {
            game.emit(Effect::Escape);
        }
        parts.help.stop_asking();
        game.proposal.clear();
    }

    pub(super) fn is_solving(&self) -> bool {
        self.parts.autoplay.is_solving(&self.game)
            || matches!(self.parts.help.asked(&self.game), Some((_, Need::Solution)))
    }

    fn stop_solving(&mut self) {
        if self.is_solving() {
            self.parts.help.stop_asking();
        }
        self.parts.autoplay.stop_playback();
    }

    fn handle_intent(&mut self, intent: Intent<G>) {
        let session = self.game.session();
        match intent {
            Intent::Command(command) => self.handle_command(command),
            Intent::Choose(point, aim) => self.choose(point, aim),
            Intent::AddLine(actions) if matches!(self.mode, Mode::Study(_)) => {
                study::add_line(&mut self.game, &actions)
            }
            Intent::Refuse(reason) => self.game.refuse(Notice::Text(reason)),
            Intent::Tell(news) => self.game.tell(Notice::Text(news)),
            Intent::Restart | Intent::Start(_) if session.book().is_some() => {
                self.game.deny(session::Denied::WrongMode)
            }
            Intent::Restart if !session.allows_help() => self.game.refuse(Notice::FinishGameFirst),
            Intent::Restart if session.is_connected() => self.offer(Offer::Rematch),
            Intent::Restart => self.start(self.restart_options()),
            Intent::Start(options) => self.start(options),
            Intent::PlayOn(options) => self.play_on(options),
            Intent::Offer(offer) => self.offer(offer),
            Intent::Solve
                if self.is_solving() || self.parts.autoplay.is_playing_back(&self.game) =>
            {
                self.stop_solving()
            }
            Intent::Solve if self.parts.help.may_help(&mut self.game) => {
                self.parts.help.ask(&mut self.game, Need::Solution)
            }
            Intent::FindLoss => self.open_review(),
            Intent::AddLine(_) | Intent::Solve | Intent::GoHome => {}
        }
    }

    fn handle_command(&mut self, command: Command<G>) {
        if !matches!(command, Command::SetPaused(_) | Command::MarkAssisted) {
            self.stop_solving();
        }
        self.game.remark = None;
        let session = self.game.session();
        match command {
            Command::Undo | Command::TakeBack
                if session.remote_seat().is_some() && matches!(self.mode, Mode::Play) =>
            {
                let change = self.parts.draw.ask_to_take_back(&mut self.game);
                return self.make_change(change);
            }
            Command::Play | Command::Study => return self.enter(command),
            Command::Act(action) => {
                let is_legal = G::play(session.position(), action).is_ok();
                self.game.emit(Effect::WithdrawToast);
                if is_legal {
                    self.continue_record();
                }
            }
            _ => {}
        }
        self.game.apply(command);
    }

    /// Goes to Play or Study. A set-up that was changed becomes a game of its own.
    pub(super) fn enter(&mut self, command: Command<G>) {
        let is_study = matches!(command, Command::Study);
        if is_study && self.game.refuses_help() {
            return;
        }
        self.stop_solving();
        if self.game.session().is_set_up_changed() {
            self.continue_as_new_game(self.game.session().options().clone(), Notice::PositionSetUp);
        }
        self.game.apply(command);
        // Study would give a puzzle away even before its first move.
        if is_study && G::is_puzzle(self.game.session().options()) {
            self.game.apply(Command::MarkAssisted);
        }
    }

    fn choose(&mut self, point: Point, aim: Aim) {
        match &mut self.mode {
            Mode::Study(study) if study.marker.pen.is_some() => study.mark(&mut self.game, point),
            Mode::SetUp(_) => self.game.emit(Effect::EditSetUp(point)),
            _ => drop(self.choose_on_board(point, aim)),
        }
    }

    fn offer(&mut self, offer: Offer) {
        self.continue_record();
        let change = self.parts.draw.offer(&mut self.game, offer);
        self.make_change(change);
    }

    fn make_change(&mut self, change: Option<Change<G>>) {
        if let Some(link) = change.and_then(|change| network::apply(&mut self.game, change)) {
            self.begin_rematch(link);
        }
    }

    fn perform(&mut self, action: StudyAction) {
        match (action, action.distance(), &mut self.mode) {
            (StudyAction::PlayFromHere, _, Mode::Study(_) | Mode::SetUp(_)) => {
                self.play_on(self.game.session().options().clone())
            }
            (StudyAction::FinishSetUp, _, Mode::SetUp(_)) => self.enter(Command::Study),
            (StudyAction::CancelSetUp, _, Mode::SetUp(_)) => drop(self.game.apply(Command::Study)),
            (_, Some(distance), Mode::Play | Mode::Study(_)) => {
                let line = self.game.session().line();
                self.visit(
                    line.node(self.current().saturating_add_signed(distance).min(line.end())),
                );
            }
            (_, _, Mode::Study(study)) => study.perform(&mut self.game, action),
            _ => {}
        }
    }

    fn visit(&mut self, node: NodeId) {
        self.stop_solving();
        match &mut self.mode {
            Mode::Study(study) => study.visit(&mut self.game, node),
            _ => drop(self.game.apply(Command::Visit(node))),
        }
    }

    /// A branch is shown in Study, which is help.
    fn choose_row(&mut self, node: NodeId) {
        let is_branch = self.game.session().line().index_of(node).is_none();
        if let Mode::Study(study) = &mut self.mode {
            study.choose_row(&mut self.game, node);
        } else if !is_branch || self.parts.help.may_help(&mut self.game) {
            self.visit(node);
        }
    }

    pub(super) fn open_review(&mut self) {
        if self.game.refuses_help() {
            return;
        } else if self.game.session().contest().line().end() == 0 {
            return self.game.refuse(Notice::NoMovesToReview);
        }
        self.enter(Command::Study);
        self.follow_mode();
        if let Mode::Study(study) = &mut self.mode {
            study.open_review(&mut self.game);
        }
    }

    fn handle_review(&mut self, action: ReviewAction) {
        let Mode::Study(Study { review: slot @ Some(_), .. }) = &mut self.mode else {
            if action != ReviewAction::Close {
                self.open_review();
            }
            return;
        };
        match (action, slot.as_mut()) {
            (ReviewAction::Show(way), Some(review)) => review.show_way(&mut self.game, way),
            (ReviewAction::PreviousMistake, Some(review)) => {
                review.go_to_mistake(&mut self.game, false)
            }
            (ReviewAction::NextMistake, Some(review)) => review.go_to_mistake(&mut self.game, true),
            _ => *slot = None,
        }
    }
}

/// What the wheel and the arrows do in Study.
fn step_of(input: Input) -> Option<StudyAction> {
    Some(match input {
        Input::Scroll(Direction::Up | Direction::Left) => StudyAction::Back,
        Input::Scroll(_) => StudyAction::Forward,
        Input::Key(Key::Arrow(way)) | Input::Repeat(Key::Arrow(way)) => match way {
            Direction::Left => StudyAction::Back,
            Direction::Right => StudyAction::Forward,
            Direction::Up => StudyAction::PreviousBranch,
            Direction::Down => StudyAction::NextBranch,
        },
        _ => return None,
    })
}
