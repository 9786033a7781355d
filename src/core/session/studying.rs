//! Commands in Study and in a set-up, which leave the contest's moves alone.

use super::{Command, Contest, Deletion, Denied, Mode, Origin, Session, State};
use crate::game::Game;
use crate::tree::{Line, NodeId};

impl<G: Game> Session<G> {
    pub(super) fn begin_study(&mut self) {
        if self.mode() == Mode::Study {
            return;
        } else if self.mode() == Mode::SetUp {
            self.viewed = self.contest.head;
        }
        let mut line = self.contest.line.clone();
        line.extend(&self.tree);
        (self.state, self.paused) = (State::Study { line, deleted: Vec::new() }, false);
        if self.contest.has_begun() {
            self.mark_assisted();
        }
    }

    /// Returns to where a save was being studied. This is no change to it.
    pub(crate) fn resume_study(&mut self, node: NodeId) {
        let mut line = self.contest.line.clone();
        if let Ok(index) = line.lead_to(&self.tree, node) {
            line.extend(&self.tree);
            (self.state, self.viewed) = (State::Study { line, deleted: Vec::new() }, index);
        }
    }

    pub(super) fn change_in_study(&mut self, command: Command<G>) -> Result<(), Denied<G>> {
        let Self { state: State::Study { line, deleted }, tree, contest, viewed, .. } = self else {
            return Err(Denied::WrongMode);
        };
        match command {
            Command::Act(action) => {
                line.play(tree, *viewed, action)?;
                line.extend(tree);
                *viewed += 1;
                self.mark_assisted();
            }
            Command::Visit(node) if tree.contains(node) => *viewed = line.lead_to(tree, node)?,
            Command::Reach(actions) => {
                *viewed = line.reach(tree, &actions);
                line.extend(tree);
            }
            Command::PutMarks(all) => {
                for (actions, mark) in all {
                    let Some(node) = tree.node_after(&actions) else { continue };
                    tree.change_notes(node, |notes| notes.put_mark(mark));
                }
            }
            Command::Promote(node) if tree.contains(node) => {
                tree.promote(node);
                self.follow_main_line();
            }
            Command::Delete(node) if tree.contains(node) => {
                let played = contest.line.index_of(node);
                if contest.origin != Origin::Opened && played.is_some_and(|it| it <= contest.head) {
                    return Err(Denied::PartOfContest);
                }
                let mut deletion = Deletion::make(tree, node).ok_or(Denied::PartOfContest)?;
                deletion.played_until = played.map(|_| contest.line.node(contest.line.end()));
                deleted.push(deletion);
                if let Some(index) = line.index_of(node) {
                    line.truncate(index - 1);
                    line.extend(tree);
                    *viewed = (*viewed).min(index - 1);
                }
                if let Some(index) = played {
                    contest.truncate(index - 1);
                    self.follow_main_line();
                }
            }
            Command::KeepReview(review) if review.fits(&contest.line) => {
                for (&index, finding) in &review.findings {
                    let branches = [(index + 1, &finding.refutation), (index, &finding.better)];
                    for (start, actions) in branches.into_iter().filter(|it| it.1.len() > 1) {
                        actions
                            .iter()
                            .fold(contest.line.node(start), |node, &it| tree.add(node, it));
                    }
                }
                self.keep_review(review);
            }
            Command::Undo
                if deleted.last().is_some_and(|it| !it.is_older_than(line.node(*viewed))) =>
            {
                self.change_in_study(Command::Restore)?
            }
            Command::Restore => {
                let deletion = deleted.pop().ok_or(Denied::NothingToUndo)?;
                let played_until = deletion.played_until;
                let node = deletion.undo(tree);
                // Both lines may pass through nodes that the branch has taken in.
                *line = Line::new(line.position(0).clone());
                *viewed = line.lead_to(tree, node).unwrap_or(0);
                if contest.origin == Origin::Opened {
                    let played = match played_until {
                        Some(end) => tree.actions_until(end),
                        None => contest.line.actions(usize::MAX).collect(),
                    };
                    self.replay_record(self.options.clone(), &played)?;
                }
            }
            Command::ChangeRules(options) if contest.origin == Origin::Opened => {
                let played: Vec<_> = contest.line.actions(usize::MAX).collect();
                self.replay_record(options, &played)?;
                self.review = None;
            }
            Command::Undo | Command::TakeBack => {
                *viewed = viewed.checked_sub(1).ok_or(Denied::NothingToUndo)?;
            }
            Command::UndoTo(index) => *viewed = index.min(*viewed),
            Command::Redo if *viewed < line.end() => *viewed += 1,
            Command::Redo => return Err(Denied::NothingToRedo),
            _ => return Err(Denied::WrongMode),
        }
        Ok(())
    }

    /// Makes `played` the game of an opened record, under `options`. What is on show stays, as far as
    /// it is legal.
    fn replay_record(
        &mut self,
        options: G::Options,
        played: &[G::Action],
    ) -> Result<(), Denied<G>> {
        let start = Line::new(G::start(&options).map_err(|_| Denied::BadSetUp)?);
        let (mut game, shown) = (start.clone(), self.tree.actions_until(self.node()));
        for &action in played {
            game.play(&mut self.tree, game.end(), action).map_err(|_| Denied::BadSetUp)?;
        }
        if let State::Study { line, .. } = &mut self.state {
            *line = start;
            self.viewed = line.reach(&mut self.tree, &shown);
            line.extend(&self.tree);
        }
        self.contest =
            Contest { clock: self.contest.clock, ..Contest::along(game, Origin::Opened) };
        self.options = options;
        Ok(())
    }

    /// After a change to its main line, the game of an opened record is that line.
    fn follow_main_line(&mut self) {
        if self.contest.origin == Origin::Opened && self.book.is_none() {
            let mut line = Line::new(self.contest.line.position(0).clone());
            line.extend(&self.tree);
            self.contest =
                Contest { clock: self.contest.clock, ..Contest::along(line, Origin::Opened) };
        }
    }

    pub(crate) fn set_up(&mut self, draft: G::Options) -> Result<(), Denied<G>> {
        let line = Line::new(G::start(&draft).map_err(|_| Denied::BadSetUp)?);
        let earlier = match std::mem::replace(&mut self.state, State::Play) {
            State::SetUp { draft: last, mut earlier, .. } => {
                earlier.extend((last != draft).then_some(last));
                earlier
            }
            _ => Vec::new(),
        };
        (self.state, self.viewed, self.paused) = (State::SetUp { line, draft, earlier }, 0, false);
        Ok(())
    }

    pub(super) fn undo_draft(&mut self) -> Result<(), Denied<G>> {
        if let State::SetUp { line, draft, earlier } = &mut self.state {
            *draft = earlier.pop().ok_or(Denied::NothingToUndo)?;
            *line = Line::new(G::start(draft).map_err(|_| Denied::BadSetUp)?);
        }
        Ok(())
    }
}
