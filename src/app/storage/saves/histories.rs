//! Whose History each save is in. A game between two players is one save in two Histories.

use std::fs;

use pavilion_core::game::Game;
use pavilion_core::session::{GameId, Session};
use pavilion_players::{Key, Player, shelf};

use super::{Archive, Owner, Saves};
use crate::storage::is_absence;

impl Saves {
    pub(in crate::storage) fn owner(&self, key: Key) -> Owner {
        Owner::new(self.profile.store.clone(), &self.profile.roster(), key)
    }

    pub fn own(&self) -> Owner {
        self.owner(self.profile.key())
    }

    pub fn archive(&self, game: &str) -> Archive {
        self.archive_of(self.own(), game)
    }

    pub(in crate::storage) fn archive_of(&self, owner: Owner, game: &str) -> Archive {
        Archive { folder: self.folder(game), game: game.into(), owner }
    }

    /// Without a look at the file, where the profile can tell.
    pub(super) fn holds(&self, key: Key, game: &str, id: &GameId) -> bool {
        key == self.profile.key() && self.is_claimed(game, id)
            || !self.owner(key).own(game, vec![id]).is_empty()
    }

    fn is_claimed(&self, game: &str, id: &GameId) -> bool {
        self.profile.text(&shelf::games(game), &id.to_string()).is_some()
    }

    /// Whether their History has any game but `current`.
    pub fn has_others(&self, game: &str, current: Option<&GameId>) -> bool {
        let (current, owner) = (current.map(GameId::to_string), self.own());
        let others = |mut ids: Vec<String>| {
            ids.retain(|id| Some(id) != current.as_ref());
            ids
        };
        let listed = || self.folder(game).ids().iter().map(GameId::to_string).collect();
        !others(self.profile.names(&shelf::games(game))).is_empty()
            || owner.takes_unclaimed && !owner.own(game, others(listed())).is_empty()
    }

    pub(super) fn claim(&self, game: &str, id: &GameId) {
        if !self.is_claimed(game, id) {
            self.profile.put(&shelf::games(game), &id.to_string(), "");
        }
    }

    /// Those too that are the player's only because they are nobody else's.
    pub(in crate::storage) fn claim_all(&self, key: Key, game: &str) {
        let shelf = shelf::games(game);
        let holders = self.profile.store.holders(&shelf, None);
        if holders.is_complete && self.owner(key).takes_unclaimed {
            let ids = self.folder(game).ids().into_iter().map(|id| id.to_string());
            for id in ids.filter(|id| !holders.by_name.contains_key(id)) {
                self.profile.put_for(key, &shelf, &id, "");
            }
        }
    }

    /// A seat is a player's if it has their name. Any other is a guest's.
    pub(super) fn share(&self, game: &str, id: &GameId, seats: [&str; 2]) {
        if self.shared.borrow_mut().insert(id.clone()) {
            for seat in seats {
                if let Some(player) = self.profile.roster().named(seat) {
                    self.profile.put_for(player.key, &shelf::games(game), &id.to_string(), seat);
                }
            }
        }
    }

    /// Gives each seat the name that its player has now.
    pub(super) fn follow_renaming<G: Game>(&self, session: &mut Session<G>) {
        let Some(seats) = G::players(session.contest_options()).and_then(|it| it.pair()) else {
            return;
        };
        let id = session.id().to_string();
        let holders = self.profile.store.holders(&shelf::games(G::ID), Some(&id)).by_name;
        let roster = self.profile.roster();
        let name_now = |seat: &str| {
            let mut seated =
                holders.values().flatten().filter(|(_, it)| *it == seat && !seat.is_empty());
            let player = seated.find_map(|(&key, _)| roster.with_id(roster.with_key(key)?.id));
            player.map_or(seat, |player| &player.name).to_owned()
        };
        session.rename_pair(seats.map(name_now));
    }

    /// Takes a game out of their History, and gives its contents in case it is wanted back. The save
    /// stays while anyone else has it.
    pub fn delete(&self, game: &str, id: &GameId) -> Option<Vec<u8>> {
        let (contents, shelf, name) =
            (self.archive(game).read(id), shelf::games(game), id.to_string());
        let holders = self.profile.store.holders(&shelf, Some(&name));
        let mut keys = holders.by_name.values().flat_map(|keys| keys.keys());
        if contents.is_some() && holders.is_complete && keys.all(|&key| key == self.profile.key()) {
            self.root.writer.remove(self.path(game, id));
        }
        self.profile.remove(&shelf, &name);
        contents
    }

    pub fn put_back(&self, game: &str, id: &GameId, contents: Vec<u8>) {
        self.claim(game, id);
        self.write(game, id, contents);
    }

    /// Deletes the saves that only `player` has, at once, and tells whether they have gone.
    pub(in crate::storage) fn erase_all(&self, player: &Player, game: &str) -> bool {
        let holders = self.profile.store.holders(&shelf::games(game), None);
        let own = holders.by_name.into_iter().filter(|(_, keys)| keys.keys().eq([&player.key]));
        let saves = own.filter_map(|(id, _)| Some(self.path(game, &id.try_into().ok()?)));
        let remove = |path| fs::remove_file(path).err().is_none_or(|error| is_absence(&error));
        holders.is_complete && saves.chain([self.pointer(player, game)]).all(remove)
    }
}
