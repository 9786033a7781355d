//! Wins, losses and draws by player, in a form that two stores can merge without counting twice.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    fn combined(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        Self {
            wins: combine(self.wins, other.wins),
            losses: combine(self.losses, other.losses),
            draws: combine(self.draws, other.draws),
        }
    }
}

/// One game's tallies. Each store adds only to counts under its own name, so of two copies of a
/// count the larger is the later.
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

    pub fn merge(&mut self, other: Self) {
        if other.since > self.since {
            *self = other;
        } else if other.since == self.since {
            for (key, theirs) in other.counts {
                let ours = self.counts.entry(key).or_default();
                *ours = ours.combined(theirs, u32::max);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIN: Tally = Tally { wins: 1, losses: 0, draws: 0 };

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
