//! Working the view out from the parts. Nothing here is stored.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::session;
use pavilion_lan::game as lan;
use pavilion_lan::net::End;

use super::{Controller, Mode};
use crate::clocks::next_stopwatch_second;
use crate::network::awaited_link;
use crate::quiz::Quiz;
use crate::study::Study;
use crate::{Answer, Cost, Job, Marking, Question, Run, SteppedHint, ViewState, Waiting};

impl<G: Game, Goal: Clone + PartialEq> Controller<G, Goal> {
    pub fn view(&self) -> ViewState<'_, G, Goal> {
        let (game, session, parts) = (&self.game, self.game.session(), &self.parts);
        let awaits_enter = self.awaits_enter();
        let hint = self.run().map_or(&parts.help.hint, |run| &run.hint).get(game);
        let cost = self.run().map_or_else(|| Cost::in_game(session), Run::cost_of_help);
        ViewState {
            session,
            current: self.current(),
            remark: game.remark.as_ref(),
            waiting: self.waiting(),
            question: self.question(),
            proposal: game.proposal.get(game).copied(),
            hint,
            hint_cost: cost.filter(|_| hint.is_some_and(SteppedHint::is_next_step_help)),
            is_coached: parts.help.is_coached
                && session.allows_help()
                && !matches!(self.mode, Mode::SetUp(_)),
            is_solving: self.is_solving(),
            is_thinking: parts.autoplay.is_thinking(game) && !awaits_enter,
            awaits_enter,
            marking: match &self.mode {
                Mode::Study(Study { marker, .. }) | Mode::SetUp(marker) => marker.view(game),
                Mode::Play | Mode::Exercise(_) | Mode::Quiz(_) => Marking::default(),
            },
            review: self.study().and_then(|study| Some(study.review.as_ref()?.view(game))),
            exercise: self.run(),
            quiz: self.quiz(),
            connection: self.connection.as_ref(),
            jobs: self.jobs(),
            wake_at: self.wake_at(),
        }
    }

    fn study(&self) -> Option<&Study<G>> {
        if let Mode::Study(study) = &self.mode { Some(study) } else { None }
    }

    fn run(&self) -> Option<&Run<G, Goal>> {
        if let Mode::Exercise(run) = &self.mode { Some(run) } else { None }
    }

    fn quiz(&self) -> Option<&Quiz<G>> {
        if let Mode::Quiz(quiz) = &self.mode { Some(quiz) } else { None }
    }

    fn awaits_enter(&self) -> bool {
        self.parts.autoplay.awaits_enter(&self.game)
    }

    pub(super) fn current(&self) -> usize {
        self.study().map_or(self.game.session().viewed(), |study| study.current(&self.game))
    }

    pub(super) fn jobs(&self) -> Vec<Job> {
        let (game, parts) = (&self.game, &self.parts);
        let all = [
            parts.autoplay.job(game),
            parts.help.asked(game).map(|(job, _)| job),
            parts.draw.job(game.session()),
            self.study().and_then(|study| study.review.as_ref()?.job),
            self.run().and_then(Run::job),
            self.quiz().and_then(Quiz::job),
            self.connection.as_ref().map(|connection| connection.job),
        ];
        all.into_iter().flatten().collect()
    }

    pub(super) fn wake_at(&self) -> Option<Duration> {
        let game = &self.game;
        let all = [
            game.remark.as_ref().and_then(|remark| remark.fades_at),
            self.parts.autoplay.due_at(game),
            self.parts.clocks.due_at(game),
            next_stopwatch_second(game),
            self.run().and_then(|run| run.script_due_at(game)),
            self.run().and_then(|run| run.race_due_at(game)),
            self.quiz().and_then(|quiz| quiz.due_at(game)),
            self.run().and_then(Run::slow_at).filter(|&at| at > game.now()),
        ];
        all.into_iter().flatten().min()
    }

    fn end(&self) -> Option<End> {
        self.connection.as_ref()?.end
    }

    fn waiting(&self) -> Option<Waiting<'_, G>> {
        let (game, parts) = (&self.game, &self.parts);
        let is_slow = self.run().and_then(Run::slow_at).is_some_and(|at| at <= game.now());
        self.waiting_for_friend()
            .or(game.session().is_paused().then_some(Waiting::Paused))
            .or(parts.autoplay.stall(game).map(Waiting::Stalled))
            .or(parts.help.asked(game).map(|_| Waiting::Advice))
            .or(self.awaits_enter().then_some(Waiting::Enter))
            .or(parts.autoplay.is_solving(game).then_some(Waiting::Solution))
            .or(is_slow.then_some(Waiting::SlowWork))
    }

    fn waiting_for_friend(&self) -> Option<Waiting<'_, G>> {
        let session = self.game.session();
        session
            .remote_seat()
            .filter(|_| session.mode() == session::Mode::Play && session.is_at_head())?;
        let is_over = session.contest().outcome().is_some();
        match awaited_link(session) {
            None if session.link().is_none() && !is_over => Some(Waiting::Abandoned),
            None => lan::own_offer(session).map(Waiting::Answer),
            Some(_) if is_over && !self.end().is_some_and(End::is_final) => None,
            Some(link) => Some(Waiting::Friend(link)),
        }
    }

    fn question(&self) -> Option<Question<'_>> {
        let session = self.game.session();
        match awaited_link(session) {
            Some(link) if link.token.is_none() => Some(Question::Invitation(link)),
            Some(link) if link.is_host => {
                Some(Question::Disconnected { link, retry: Some(Answer::NewCode) })
            }
            Some(link) => {
                let retry = self.end().is_some_and(End::is_final).then_some(Answer::TryAgain);
                Some(Question::Disconnected { link, retry })
            }
            None if self.parts.draw.is_asked(session) => Some(Question::Draw),
            None => lan::open_offer(session).map(Question::FriendOffers),
        }
    }
}
