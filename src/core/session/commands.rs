//! Everything that can happen to a session, and what follows from it.

use std::sync::Arc;
use std::time::Duration;

use super::{Counted, Link, Mode, Origin, Session, State, Termination, Update};
use crate::coach::Review;
use crate::game::{Game, Outcome};
use crate::hash::Fingerprint;
use crate::hash::hash_bytes;
use crate::tree::{Illegal, Mark, NodeId, Notes};

/// Names one request to think. A reply with any other ticket is stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u64);

/// What a finished game offers to its record table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub table: String,
    /// Steps in a puzzle, or the winner's moves. Fewer is better.
    pub value: u32,
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command<G: Game> {
    /// A person acts in the position on show.
    Act(G::Action),
    /// The computer answers [`Session::awaited_reply`]. The action is played at the contest's head.
    Reply(Ticket, G::Action),
    /// The computer has its answer, or has failed, so its clock stops.
    Thought(Ticket),
    /// Asks the computer again, after it failed to answer.
    AskAgain,
    /// In Play, one action back or, against the computer, back to the person's last turn. In
    /// Study it steps back, unless a deletion is the latest change, and in a set-up the last change.
    Undo,
    /// Back to just before the last action of the person whose turn it is.
    TakeBack,
    /// Undoes everything after the given position.
    UndoTo(usize),
    Redo,
    /// Shows another position of the line, at no cost.
    Browse(usize),
    /// Shows any node of the tree. One that is not on the contest's line is shown in Study.
    Visit(NodeId),
    /// In Study, shows the position after these actions. A book gains nothing by it.
    Reach(Vec<G::Action>),
    Play,
    Study,
    /// Begins a set-up with this draft, or changes the draft.
    SetUp(G::Options),
    /// Makes the way to a node the main line.
    Promote(NodeId),
    /// Deletes a node with all that follows it.
    Delete(NodeId),
    /// Puts back what was last deleted.
    Restore,
    Annotate(NodeId, Box<Notes>),
    /// Puts each mark on the position after its actions.
    PutMarks(Vec<(Vec<G::Action>, Mark)>),
    /// Keeps the review of the contest's line, and adds its wins to the tree as branches.
    KeepReview(Arc<Review<G>>),
    MarkAssisted,
    SetPaused(bool),
    SetInSight(bool),
    AgreeDraw,
    /// Ends the game if a clock has run out, as any other command would.
    CheckClocks,
    /// The program has stood still for this long, which no clock is charged for.
    Overslept(Duration),
    /// Takes in what happened at the other computer.
    Follow(Update<G>),
    SetConnected(bool),
    SetLink(Option<Box<Link>>),
    /// Gives the players other names. The options must have the same start.
    Reseat(G::Options),
    /// Reads an opened record under other rules, which must allow the game as it was played.
    ChangeRules(G::Options),
    /// A file holds the game as this.
    NoteCopy(Fingerprint),
}

/// How the position on show came about.
#[derive(Clone, Debug, PartialEq)]
pub enum Motion<G: Game> {
    Forward(G::Action),
    Backward(G::Action),
    /// More than one action away, or in another mode or game.
    Leap,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect<G: Game> {
    Show(Motion<G>),
    /// The game has a result for the tallies. If it had another, this one `replaces` it.
    Count {
        outcome: Outcome,
        replaces: Option<Outcome>,
    },
    /// The game has a score for the records. It comes at most once in a game's life.
    Score(Score),
    /// Play has just reached the end.
    End(Outcome),
    Save,
}

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Denied<G: Game> {
    Rules(G::Refusal),
    GameOver,
    NotYourTurn,
    Paused,
    NothingToUndo,
    NothingToRedo,
    /// A move that was played in the contest cannot be deleted.
    PartOfContest,
    /// The draft of a set-up is no position, or other rules do not allow the game.
    BadSetUp,
    /// The command means nothing in this mode.
    WrongMode,
    /// The rest are for a game against another computer.
    NoHelp,
    /// One player cannot decide this.
    NotAlone,
    NotConnected,
    OpponentsTurn,
    /// A move can be made only in the latest position.
    LookingBack,
}

impl<G: Game> From<Illegal<G>> for Denied<G> {
    fn from(illegal: Illegal<G>) -> Self {
        match illegal {
            Illegal::GameOver => Self::GameOver,
            Illegal::Refused(refusal) => Self::Rules(refusal),
        }
    }
}

impl<G: Game> Session<G> {
    /// `now` is a reading of any clock that never goes back.
    pub fn apply(
        &mut self,
        command: Command<G>,
        now: Duration,
    ) -> Result<Vec<Effect<G>>, Denied<G>> {
        let (node, mode) = (self.node(), self.mode());
        let draft = (mode == Mode::SetUp).then(|| self.options().clone());
        let (reached, kept) = (self.reached(), (self.tree.revision(), self.contest.assisted));
        let clock_was_running = self.contest.clock.is_running();
        let is_asked_again = matches!(command, Command::AskAgain);
        let is_reviewed = matches!(command, Command::KeepReview(_));
        let is_leaving = matches!(command, Command::SetInSight(false)) && self.in_sight;
        let is_new_rule = matches!(command, Command::ChangeRules(_));
        let is_for_save =
            matches!(command, Command::SetLink(_) | Command::Reseat(_) | Command::NoteCopy(_));
        let (is_news, awaited) = (matches!(command, Command::Follow(_)), self.awaits_person());
        if let Command::Overslept(gap) = command {
            self.contest.clocks.skip(gap, now);
        }
        // A move that comes too late is dropped, and the loss on time is all that happens.
        let is_too_late = self.end_on_time(now);
        let changed = self.check_remote(&command).and_then(|()| match self.book {
            Some(_) => self.change_in_book(command, now),
            None => self.change(command, now),
        });
        if !is_too_late {
            changed?;
        }

        let mut effects = Vec::new();
        let redrafted = is_new_rule || draft.is_some_and(|draft| draft != *self.options());
        let played = self.reached() != reached;
        let is_turn_changed =
            self.awaits_person() != awaited || self.contest.termination != reached.2;
        if self.node() != node || self.mode() != mode || redrafted || is_turn_changed {
            effects.push(Effect::Show(self.motion_from(node)));
        }
        // The other player does not wait for this one to look at the board.
        let is_attended = if self.remote_seat().is_some() { self.connected } else { self.in_sight };
        let live = self.mode() == Mode::Play
            && is_attended
            && !self.paused
            && self.contest.outcome().is_none();
        self.arrange_thinking(live, played || is_asked_again);
        self.run_clocks(live, now);
        if let Some(outcome) =
            self.contest.outcome().filter(|_| played && (mode == Mode::Play || is_news))
        {
            self.count(now, &mut effects);
            effects.push(Effect::End(outcome));
        }
        let changed = played
            || redrafted
            || is_reviewed
            || is_for_save
            || kept != (self.tree.revision(), self.contest.assisted);
        self.untouched &= !changed;
        // The clock, the mode and the place in Study are saved only along with something else.
        let moved_on = clock_was_running && !self.contest.clock.is_running()
            || self.mode() != mode
            || is_leaving && (mode == Mode::Study || clock_was_running);
        self.untouched &= self.contest.clocks.running().is_none();
        if changed || moved_on && !self.untouched {
            effects.push(Effect::Save);
        }
        Ok(effects)
    }

    pub(super) fn change(&mut self, command: Command<G>, now: Duration) -> Result<(), Denied<G>> {
        match command {
            Command::SetPaused(paused) => self.paused = paused && self.mode() == Mode::Play,
            Command::SetInSight(in_sight) => self.in_sight = in_sight,
            Command::MarkAssisted => self.mark_assisted(),
            Command::AskAgain | Command::CheckClocks | Command::Overslept(_) => {}
            Command::Thought(ticket) => self.has_thought |= self.thinking == Some(ticket),
            Command::Follow(update) => self.follow(update, now)?,
            Command::SetConnected(connected) => self.connected = connected,
            Command::SetLink(link) => self.link = link.map(|link| *link),
            Command::Reseat(options) => self.reseat(options)?,
            Command::NoteCopy(copy) => {
                self.copies.retain(|&earlier| earlier != copy);
                self.copies.push(copy);
            }
            Command::Reply(ticket, _) if self.thinking != Some(ticket) => {}
            Command::Reply(_, action) => self.take_reply(action, now)?,
            Command::Play if self.mode() == Mode::Play => {}
            Command::Play => (self.state, self.viewed) = (State::Play, self.contest.head),
            Command::Study => self.begin_study(),
            Command::SetUp(draft) => self.set_up(draft)?,
            Command::Annotate(node, notes) if self.tree.contains(node) => {
                if *self.tree.notes(node) != *notes {
                    self.tree.set_notes(node, *notes);
                }
            }
            _ if self.paused => return Err(Denied::Paused),
            Command::Browse(index) => self.viewed = index.min(self.line().end()),
            command => match self.mode() {
                Mode::Play => self.change_in_play(command, now)?,
                Mode::Study => self.change_in_study(command)?,
                Mode::SetUp if matches!(command, Command::Undo) => self.undo_draft()?,
                Mode::SetUp => return Err(Denied::WrongMode),
            },
        }
        Ok(())
    }

    /// Help with a game that has its result changes nothing about it.
    pub(super) fn mark_assisted(&mut self) {
        let Self { contest, .. } = self;
        contest.assisted |= contest.result().is_none() && contest.origin != Origin::Opened;
    }

    /// Changes whenever the contest is played on or undone.
    fn reached(&self) -> (NodeId, u32, Option<Termination>) {
        (self.contest.line.node(self.contest.head), self.contest.steps, self.contest.termination)
    }

    fn arrange_thinking(&mut self, live: bool, afresh: bool) {
        // Two computers wait while the player looks back.
        let is_wanted = live
            && self.is_computer(G::turn(self.contest.position()))
            && (self.is_at_head() || !self.is_watched());
        if afresh || !is_wanted {
            self.thinking = None;
        }
        if is_wanted && self.thinking.is_none() {
            // With the ID, so that a late reply matches in no other game either.
            self.tickets += 1;
            let ticket = Ticket(hash_bytes(self.tickets, self.id.to_string().as_bytes()));
            (self.thinking, self.has_thought) = (Some(ticket), false);
        }
    }

    fn count(&mut self, now: Duration, effects: &mut Vec<Effect<G>>) {
        let Some(outcome) = self.contest.result() else { return };
        let replaces = match self.contest.counted {
            _ if self.contest.origin != Origin::Played => return,
            Counted::No => None,
            Counted::As(earlier) if earlier != outcome => Some(earlier),
            Counted::As(_) | Counted::Unknown => return,
        };
        // Restart makes a played game from a set-up, and its start is still staged.
        if G::is_ordinary(&self.options) {
            effects.push(Effect::Count { outcome, replaces });
        }
        effects.extend(self.score(outcome, now).map(Effect::Score));
        self.contest.counted = Counted::As(outcome);
    }

    fn score(&self, outcome: Outcome, now: Duration) -> Option<Score> {
        let value = match outcome {
            _ if !self.contest.may_score() => return None,
            Outcome::Solved => self.contest.steps,
            Outcome::Won(seat) if self.lone_person() == Some(seat) => self.contest.moves_of(seat),
            _ => return None,
        };
        Some(Score { table: G::table(&self.options)?, value, time: self.contest.elapsed(now) })
    }

    fn motion_from(&self, before: NodeId) -> Motion<G> {
        let action_between = |parent: NodeId, child: NodeId| {
            let is_step = self.mode() != Mode::SetUp && self.tree.parent(child) == Some(parent);
            self.tree.action(child).filter(|_| is_step)
        };
        (action_between(before, self.node()).map(Motion::Forward))
            .or_else(|| action_between(self.node(), before).map(Motion::Backward))
            .unwrap_or(Motion::Leap)
    }
}
