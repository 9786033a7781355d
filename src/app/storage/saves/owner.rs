//! Which saves are one player's.

use std::fmt::Display;
use std::sync::Arc;

use pavilion_players::{Key, Roster, Store, shelf};

/// Any thread may ask it.
#[derive(Clone)]
pub struct Owner {
    store: Arc<Store>,
    key: Key,
    /// They are the earliest player, and so have each save that is in nobody's History: one from
    /// before there were players, or one that was copied into the folder.
    pub takes_unclaimed: bool,
}

impl Owner {
    pub fn new(store: Arc<Store>, roster: &Roster, key: Key) -> Self {
        let takes_unclaimed = roster.present().next().is_some_and(|first| first.key == key);
        Self { store, key, takes_unclaimed }
    }

    /// Those of `ids` that are theirs.
    pub fn own<Id: Display>(&self, game: &str, mut ids: Vec<Id>) -> Vec<Id> {
        let only = match &ids[..] {
            [] => return ids,
            [id] => Some(id.to_string()),
            _ => None,
        };
        let holders = self.store.holders(&shelf::games(game), only.as_deref()).by_name;
        ids.retain(|id| {
            let keys = holders.get(&id.to_string());
            keys.map_or(self.takes_unclaimed, |keys| keys.contains_key(&self.key))
        });
        ids
    }
}
