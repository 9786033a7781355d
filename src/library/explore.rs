//! What was played in a position, and how those games ended.

use std::cmp::Reverse;

use pavilion_core::gomoku::{Action, Position};

use crate::batch::PLACE_BITS;
use crate::index::{Entry, Hashes, bucket};
use crate::{Library, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub black_wins: u32,
    pub draws: u32,
    pub white_wins: u32,
    /// Games without a result.
    pub others: u32,
}

impl Results {
    pub fn games(&self) -> u32 {
        self.black_wins + self.draws + self.white_wins + self.others
    }

    pub(crate) fn of([others, black_wins, draws, white_wins]: [u32; 4]) -> Self {
        Self { black_wins, draws, white_wins, others }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exploration {
    /// Of every game that reached the position, with those that ended there.
    pub all: Results,
    /// As the asked position lies, the most played first. Moves that are alike count as one.
    pub moves: Vec<(Action, Results)>,
}

impl Library {
    pub fn explore(&self, position: &Position) -> Result<Exploration> {
        let hashes = Hashes::of(position);
        let (mut all, mut by_move) = ([0; 4], vec![[0; 4]; usize::from(hashes.encode(None))]);
        self.visit(hashes.key(), |_, Entry { next, result, .. }| {
            all[usize::from(result)] += 1;
            if let Some(counts) = by_move.get_mut(usize::from(next)) {
                counts[usize::from(result)] += 1;
            }
        })?;
        let played = (0..).zip(by_move).filter(|&(_, counts)| counts != [0; 4]);
        let mut moves: Vec<_> = played
            .filter_map(|(code, counts)| Some((hashes.decode(code)?, Results::of(counts))))
            .collect();
        moves.sort_by_key(|(action, results)| (Reverse(results.games()), action.point()));
        Ok(Exploration { all: Results::of(all), moves })
    }

    /// Calls `found` with the ID and the entry of each game that reached the position with `key`.
    pub(crate) fn visit(&self, key: u64, mut found: impl FnMut(i64, Entry)) -> Result<()> {
        let mut statement = self.connection.prepare(
            "SELECT batches.id, entries FROM batches
             CROSS JOIN positions ON positions.id = (batches.id << ?1 | ?2)",
        )?;
        let mut rows = statement.query([i64::from(PLACE_BITS), bucket(key)])?;
        while let Some(row) = rows.next()? {
            let batch: i64 = row.get(0)?;
            let bytes = row.get_ref(1)?.as_blob().map_err(|_| crate::Error::Damaged)?;
            for entry in
                bytes.as_chunks().0.iter().map(Entry::read).filter(|entry| entry.key == key)
            {
                found(batch << PLACE_BITS | i64::from(entry.game), entry);
            }
        }
        Ok(())
    }
}

/// Whether the two moves are mirror images of each other in a symmetric position, or the same.
pub fn are_alike(position: &Position, [one, other]: [Action; 2]) -> bool {
    let hashes = Hashes::of(position);
    hashes.encode(Some(one)) == hashes.encode(Some(other))
}

/// How many of `actions` lead from `start` to `wanted`, in any rotation or reflection.
pub fn moves_until(start: &Position, actions: &[Action], wanted: &Position) -> Option<usize> {
    let (key, mut position) = (Hashes::of(wanted).key(), start.clone());
    (0..=actions.len()).find(|&count| {
        let is_legal = count == 0 || position.apply(actions[count - 1]).is_ok();
        is_legal && Hashes::of(&position).key() == key
    })
}
