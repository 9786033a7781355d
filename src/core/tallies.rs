//! Wins, losses and draws by player, in a form that two stores can merge without counting twice.

use std::collections::BTreeMap;

use crate::game::Outcome;
use crate::players::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    const ONE_WIN: Self = Self { wins: 1, losses: 0, draws: 0 };

    /// One game with this outcome, for the player in `seat`.
    pub fn of_game(outcome: Outcome, seat: Seat) -> Self {
        let is = |wanted: Outcome| u32::from(outcome == wanted);
        Self {
            wins: is(Outcome::Won(seat)),
            losses: is(Outcome::Won(seat.other())),
            draws: is(Outcome::Draw),
        }
    }

    fn combined(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        Self {
            wins: combine(self.wins, other.wins),
            losses: combine(self.losses, other.losses),
            draws: combine(self.draws, other.draws),
        }
    }
}

/// Stands in a player's place, for a store whose counts have been corrected. Its wins are the
/// number of corrections.
const CORRECTIONS: &str = "corrections";

/// One game's tallies. Each store adds only to counts under its own name, so of two copies of a
/// count the larger is the later. A correction lowers a count, so a copy with more corrections is
/// later still.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tallies {
    /// When they were last reset.
    pub since: i64,
    /// By store, then player.
    pub counts: BTreeMap<(String, String), Tally>,
}

impl Tallies {
    pub fn of(&self, player: &str) -> Tally {
        let own = self.counts.iter().filter(|((_, name), _)| name == player);
        own.fold(Tally::default(), |sum, (_, &count)| sum.combined(count, u32::saturating_add))
    }

    pub fn add(&mut self, store: &str, player: &str, result: Tally) {
        let count = self.counts.entry((store.to_owned(), player.to_owned())).or_default();
        *count = count.combined(result, u32::saturating_add);
    }

    /// Takes one game's `result` off a player's count, in `store` if it was counted there. After a
    /// reset there may be nothing to take.
    pub fn retract(&mut self, store: &str, player: &str, result: Tally) {
        let holders = self.counts.iter_mut().filter(|((_, name), count)| {
            name == player && count.combined(result, u32::min) == result
        });
        if let Some(((holder, _), count)) = holders.max_by_key(|((holder, _), _)| holder == store) {
            *count = count.combined(result, u32::saturating_sub);
            let holder = holder.clone();
            self.add(&holder, CORRECTIONS, Tally::ONE_WIN);
        }
    }

    /// Gives the counts of `player` to `heir`, or to nobody. Tells whether there were any.
    pub fn hand_over(&mut self, player: &str, heir: Option<&str>) -> bool {
        let own = self.iter().filter(|&(_, name, _)| name == player);
        let taken = Vec::from_iter(own.map(|(store, _, count)| (store.to_owned(), count)));
        self.counts.retain(|(_, name), _| name != player);
        for (store, count) in &taken {
            if let Some(heir) = heir {
                self.add(store, heir, *count);
            }
            self.add(store, CORRECTIONS, Tally::ONE_WIN);
        }
        !taken.is_empty()
    }

    /// Takes in a copy of one count, which adds nothing if it is known already.
    pub fn raise(&mut self, store: &str, player: &str, count: Tally) {
        let own = self.counts.entry((store.to_owned(), player.to_owned())).or_default();
        *own = own.combined(count, u32::max);
    }

    /// Each with its store and player.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str, Tally)> {
        let counts = self.counts.iter().filter(|((_, player), _)| player != CORRECTIONS);
        counts.map(|((store, player), &count)| (&**store, &**player, count))
    }

    pub fn merge(&mut self, mut other: Self) {
        if other.since > self.since {
            *self = other;
        } else if other.since == self.since {
            let ours = self.clone();
            self.drop_outdated(&other);
            other.drop_outdated(&ours);
            for ((store, player), count) in other.counts {
                self.raise(&store, &player, count);
            }
        }
    }

    /// Forgets the counts of each store that `other` has with more corrections.
    fn drop_outdated(&mut self, other: &Self) {
        let corrections = |tallies: &Self, store: &str| {
            tallies.counts.get(&(store.into(), CORRECTIONS.into())).map_or(0, |count| count.wins)
        };
        let before = self.clone();
        self.counts
            .retain(|(store, _), _| corrections(&before, store) >= corrections(other, store));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIN: Tally = Tally::ONE_WIN;

    #[test]
    fn an_older_copy_does_not_bring_a_corrected_result_back() {
        let loss = Tally::of_game(Outcome::Won(Seat::First), Seat::Second);
        let mut home = Tallies::default();
        home.add("home", "Mei", WIN);
        let mut copy = home.clone();
        copy.add("copy", "Mei", WIN);
        home.retract("home", "Mei", WIN);
        home.add("home", "Mei", loss);
        for (mut one, other) in [(home.clone(), copy.clone()), (copy, home)] {
            one.merge(other);
            assert_eq!(one.of("Mei"), Tally { wins: 1, losses: 1, draws: 0 });
        }
    }

    #[test]
    fn an_older_copy_does_not_bring_a_former_name_back() {
        let mut home = Tallies::default();
        home.add("home", "Mei", WIN);
        home.add("home", "May", WIN);
        let copy = home.clone();
        assert!(home.hand_over("Mei", Some("May")));
        home.merge(copy);
        assert_eq!([home.of("Mei").wins, home.of("May").wins], [0, 2]);
    }

    #[test]
    fn merging_copies_counts_each_game_once_and_respects_a_reset() {
        let mut home = Tallies::default();
        home.add("home", "Mei", WIN);
        let mut copy = home.clone();
        copy.add("copy", "Mei", WIN);
        home.add("home", "Mei", WIN);
        home.merge(copy.clone());
        home.merge(copy.clone());
        assert_eq!(home.of("Mei").wins, 3);

        let mut reset = Tallies { since: 5, ..Tallies::default() };
        reset.merge(copy);
        assert_eq!(reset.of("Mei"), Tally::default());
    }
}
