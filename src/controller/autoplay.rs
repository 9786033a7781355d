//! Pacing the actions that no person makes: a solution, a replay, and the computer's replies.

use std::collections::VecDeque;
use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::session::{Command, Ticket};

use crate::open_game::{OpenGame, Pinned};
use crate::{Job, Notice};

enum Playback<G: Game> {
    /// `length` is the number of actions that it began with.
    Solution { rest: VecDeque<G::Action>, length: usize },
    /// Steps through the game up to the contest's head.
    Replay,
}

type Reply<G> = Result<<G as Game>::Action, Notice<G>>;

pub struct Autoplay<G: Game> {
    /// Any change of position but its own ends it.
    playback: Pinned<Playback<G>>,
    /// The computer's action, which waits for the last move to have been seen, or why it has none.
    reply: Option<(Ticket, Reply<G>)>,
}

impl<G: Game> Default for Autoplay<G> {
    fn default() -> Self {
        Self { playback: Pinned::default(), reply: None }
    }
}

impl<G: Game> Autoplay<G> {
    pub fn play_solution(&mut self, game: &OpenGame<G>, line: Vec<G::Action>) {
        self.playback = game.pin(Playback::Solution { length: line.len(), rest: line.into() });
    }

    pub fn replay(&mut self, game: &mut OpenGame<G>) {
        for command in [Command::Play, Command::SetPaused(false), Command::Browse(0)] {
            game.apply(command);
        }
        self.playback = game.pin(Playback::Replay);
    }

    pub fn stop_playback(&mut self) {
        self.playback.clear();
    }

    pub fn is_playing_back(&self, game: &OpenGame<G>) -> bool {
        self.playback.get(game).is_some()
    }

    pub fn is_solving(&self, game: &OpenGame<G>) -> bool {
        matches!(self.playback.get(game), Some(Playback::Solution { .. }))
    }

    fn reply(&self, game: &OpenGame<G>) -> Option<&Reply<G>> {
        let (ticket, reply) = self.reply.as_ref()?;
        (game.session().awaited_reply() == Some(*ticket)).then_some(reply)
    }

    pub fn job(&self, game: &OpenGame<G>) -> Option<Job> {
        game.session().awaited_reply().filter(|_| self.reply(game).is_none()).map(Job::Reply)
    }

    /// Why the computer could not move.
    pub fn stall(&self, game: &OpenGame<G>) -> Option<&Notice<G>> {
        self.reply(game)?.as_ref().err()
    }

    /// The computer is choosing its move, or has yet to show it.
    pub fn is_thinking(&self, game: &OpenGame<G>) -> bool {
        game.session().awaited_reply().is_some() && self.stall(game).is_none()
    }

    pub fn take_reply(&mut self, game: &mut OpenGame<G>, ticket: Ticket, reply: Reply<G>) {
        self.reply = Some((ticket, reply));
        game.apply(Command::Thought(ticket));
    }

    /// At speed 0, whatever plays by itself waits for Enter. An opponent does not.
    pub fn awaits_enter(&self, game: &OpenGame<G>) -> bool {
        let is_watching = game.session().is_watched() && self.is_thinking(game);
        game.context.speed.waits_for_enter() && (self.is_playing_back(game) || is_watching)
    }

    /// The time from one automatic action to the next, while any plays by itself.
    fn interval(&self, game: &OpenGame<G>) -> Option<Duration> {
        let session = game.session();
        let length = match self.playback.get(game) {
            _ if !session.is_in_sight() || session.is_paused() || self.awaits_enter(game) => None,
            Some(Playback::Solution { length, .. }) => Some(*length),
            Some(Playback::Replay) => Some(session.contest().head().max(1)),
            None => self.reply(game)?.is_ok().then_some(1),
        };
        Some(Duration::from_secs_f64(game.context.speed.seconds_a_move(length? as u128)))
    }

    pub fn due_at(&self, game: &OpenGame<G>) -> Option<Duration> {
        Some(game.moved_at + self.interval(game)?.max(game.context.frame))
    }

    pub fn play_if_due(&mut self, game: &mut OpenGame<G>) {
        let (waited, frame) = (game.now().saturating_sub(game.moved_at), game.context.frame);
        let Some(interval) = self.interval(game).filter(|&interval| waited >= interval) else {
            return;
        };
        // A late timer is made up for, but time spent waiting or paused is not.
        let late = (waited - interval).min(2 * frame);
        let extra = late.div_duration_f64(interval) as u32;
        for _ in 0..=extra {
            self.play_next(game, if interval < frame { Duration::ZERO } else { interval });
        }
        game.moved_at = game.moved_at.saturating_sub(late.saturating_sub(interval * extra));
    }

    pub fn play_next(&mut self, game: &mut OpenGame<G>, move_time: Duration) {
        let (next, head) = (game.session().viewed() + 1, game.session().contest().head());
        let Some(mut playback) = self.playback.take(game) else {
            return self.play_reply(game, move_time);
        };
        let (command, is_last) = match &mut playback {
            Playback::Solution { rest, .. } => {
                (rest.pop_front().map(Command::Act), rest.is_empty())
            }
            Playback::Replay => (Some(Command::Browse(next.min(head))), next >= head),
        };
        if command.is_some_and(|command| game.apply_within(command, move_time)) && !is_last {
            self.playback = game.pin(playback);
        }
    }

    fn play_reply(&mut self, game: &mut OpenGame<G>, move_time: Duration) {
        let ticket = game.session().awaited_reply();
        if let (Some(ticket), Some(&Ok(action))) = (ticket, self.reply(game))
            && !game.apply_within(Command::Reply(ticket, action), move_time)
        {
            self.reply = Some((ticket, Err(Notice::NoMoveFound)));
        }
    }
}
