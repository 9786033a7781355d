//! What was played in a position, and how those games ended.

use std::cmp::Reverse;
use std::collections::HashSet;

use pavilion_core::gomoku::{Action, Gomoku, Position};
use pavilion_core::tree::{GameTree, NodeId};

use crate::batch::PLACE_BITS;
use crate::index::{Entry, Part, bucket, decode, encode, walk};
use crate::{Library, Result, Scope, versions};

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
    /// The books that have the position, and the games that have it only in a variation.
    pub books: u32,
    /// As the asked position lies, the most played first. Moves that are alike count as one.
    pub moves: Vec<NextMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextMove {
    pub action: Action,
    pub results: Results,
    /// A book or a variation has it.
    pub is_in_book: bool,
}

impl Library {
    /// Of a game's versions, only the latest counts.
    pub fn explore(&self, position: &Position, scope: &Scope) -> Result<Exploration> {
        let within = self.ids_within(scope)?;
        let is_within = |id: i64| within.as_ref().is_none_or(|ids| ids.binary_search(&id).is_ok());
        let (hashes, earlier) = (position.hashes(), versions::earlier(&self.connection)?);
        let mut by_move = vec![([0; 4], false); usize::from(encode(&hashes, None)) + 1];
        let (mut all, mut holders) = ([0; 4], Holders::default());
        self.visit(hashes.key(), |id, Entry { next, part, .. }| {
            let counts = by_move.get_mut(usize::from(next));
            let Some((counts, is_in_book)) =
                counts.filter(|_| earlier.binary_search(&id).is_err() && is_within(id))
            else {
                return;
            };
            holders.add(id, part);
            match part {
                Part::Book => *is_in_book = true,
                Part::Game { result } => {
                    all[usize::from(result)] += 1;
                    counts[usize::from(result)] += 1;
                }
            }
        })?;
        let known = (0..).zip(by_move).filter(|&(_, known)| known != ([0; 4], false));
        let next_move = |(code, (counts, is_in_book))| {
            Some(NextMove {
                action: decode(&hashes, code)?,
                results: Results::of(counts),
                is_in_book,
            })
        };
        let mut moves: Vec<_> = known.filter_map(next_move).collect();
        moves.sort_by_key(|it| (Reverse(it.results.games()), it.action.point()));
        Ok(Exploration { all: Results::of(all), books: holders.only_books().len() as u32, moves })
    }

    /// Calls `found` with the ID and each entry of the games that have the position with `key`.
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

/// The IDs of the records that have a position.
#[derive(Default)]
pub(crate) struct Holders {
    pub games: Vec<i64>,
    books: HashSet<i64>,
}

impl Holders {
    pub fn add(&mut self, id: i64, part: Part) {
        match part {
            Part::Book => self.books.extend([id]),
            Part::Game { .. } => self.games.push(id),
        }
    }

    /// Those in which it was not played.
    pub fn only_books(&self) -> Vec<i64> {
        let mut books = self.books.clone();
        for game in self.games.iter().filter(|_| !self.books.is_empty()) {
            books.remove(game);
        }
        Vec::from_iter(books)
    }
}

/// Whether the two moves are mirror images of each other in a symmetric position, or the same.
pub fn are_alike(position: &Position, [one, other]: [Action; 2]) -> bool {
    let hashes = position.hashes();
    encode(&hashes, Some(one)) == encode(&hashes, Some(other))
}

/// The first node that has the position `wanted`, in any rotation, reflection or order of moves.
pub fn find_position(
    start: &Position,
    tree: &GameTree<Gomoku>,
    wanted: &Position,
) -> Option<NodeId> {
    let key = wanted.hashes().key();
    walk(start, tree).find(|step| step.after.key() == key).map(|step| step.node)
}
