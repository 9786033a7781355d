//! Choosing the lines of a drill. Each position in which it is the player's move is a card.

use rand::Rng;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashSet;

use super::Book;
use crate::game::Game;
use crate::progress::{Schedule, Standing};
use crate::quiz::{QuizLine, QuizMove};
use crate::symmetry::Symmetry;
use crate::tree::{Illegal, Judgement, positions};

/// A drill should take a few minutes.
const MOST_LINES: usize = 10;
/// A branch may have millions of cards, of which the first few are enough.
const MOST_CONSIDERED: usize = 2000;

fn is_bad(judgement: Option<Judgement>) -> bool {
    matches!(judgement, Some(Judgement::Bad | Judgement::VeryBad))
}

impl<G: Game> Book<G> {
    /// Lines on from `line` for the side 0 or 1, each in a random orientation. They lead through the
    /// cards that are due, then through new ones from the start, and then through any.
    pub fn drill(
        &self,
        (start, line): (&G::Position, &[G::Action]),
        side: u8,
        (schedule, now): (&Schedule<u64>, i64),
        random: &mut impl Rng,
    ) -> Vec<QuizLine<G>> {
        let mut tree = self.branch(line);
        let (first, mut cards, mut refuted_at) = (tree.add_line(line), Vec::new(), None);
        for step in positions(
            &tree,
            first,
            self.hashes(line),
            line.iter().filter_map(|&it| G::point_of(it)),
        ) {
            refuted_at.take_if(|depth| step.depth <= *depth);
            let Some((before, _)) = step.before.filter(|it| it.0.to_move() == side) else {
                continue;
            };
            if refuted_at.is_none() && is_bad(tree.notes(step.node).judgement) {
                refuted_at = Some(step.depth);
            } else if refuted_at.is_none() {
                let order = match schedule.standing(&before.key(), now) {
                    Standing::Due(since) => (0, since),
                    Standing::New => (1, step.depth.into()),
                    Standing::Known => (2, random.random()),
                };
                cards.push((order, step.node, before.key()));
            }
            if cards.len() == 2 * MOST_CONSIDERED {
                cards.sort_unstable();
                cards.truncate(MOST_CONSIDERED);
            }
        }
        cards.sort_unstable();
        let has_work = cards.first().is_some_and(|(order, ..)| order.0 < 2);
        let (mut lines, mut covered) = (Vec::new(), FxHashSet::default());
        for (order, node, card) in cards {
            if lines.len() == MOST_LINES || has_work && order.0 == 2 {
                break;
            } else if covered.contains(&card) {
                continue;
            }
            let mut next =
                self.line_through(start.clone(), tree.actions_until(node), line.len(), side);
            if next.moves.iter().any(|it| it.card == Some(card)) {
                covered.extend(next.moves.iter().filter_map(|it| it.card));
                next.turn(0, Symmetry::ALL.choose(random).copied().unwrap_or_default(), self.size);
                lines.push(next);
            }
        }
        lines
    }

    /// `line` and the main moves after it, as far as they are legal and up to the side's last.
    fn line_through(
        &self,
        mut position: G::Position,
        mut line: Vec<G::Action>,
        start: usize,
        side: u8,
    ) -> QuizLine<G> {
        let mut moves: Vec<QuizMove<G>> = Vec::new();
        for index in 0.. {
            let (hashes, next) = (self.hashes(&line[..index]), line.get(index).copied());
            let (entry, is_own) = (self.entry(&line[..index], next), hashes.to_move() == side);
            if let Some((last, entry)) = moves.last_mut().zip(entry.as_ref()) {
                last.comment.clone_from(&entry.notes.comment);
            }
            let replies = entry.into_iter().flat_map(|entry| entry.replies);
            let good = Vec::from_iter(replies.filter(|it| !is_own || !is_bad(it.1)).map(|it| it.0));
            let Some(action) = next.or(good.first().copied()) else { break };
            let Ok(after) = Illegal::<G>::check(&position, action) else { break };
            line.extend(next.is_none().then_some(action));
            let is_asked = is_own && index >= start && G::point_of(action).is_some();
            let images =
                |&reply| hashes.turns_to(&hashes).map(move |it| it.action::<G>(reply, self.size));
            let also = good.iter().filter(|_| is_asked).flat_map(images).collect();
            let card = is_asked.then(|| hashes.key());
            moves.push(QuizMove { action, comment: String::new(), is_asked, card, also });
            position = after;
        }
        moves.truncate(moves.iter().rposition(|it| it.is_asked).map_or(0, |last| last + 1));
        QuizLine { start, moves }
    }
}
