//! Adding, renaming, resetting and removing players, in all the places that know of them.

use std::sync::Arc;

use pavilion_players::{Belongings, Change, Departure, Key, Player, Roster, Store, shelf};
use relm4::gtk::gio;
use tr::tr;

use super::{Owner, Storage, Trouble, open_players, person, unix_milliseconds, upgrade};

/// What someone is called until they give a name.
pub fn unnamed(number: usize) -> String {
    tr!("Player {number}", number)
}

pub fn name_of(player: &Player) -> String {
    if player.name.is_empty() { unnamed(1) } else { player.name.clone() }
}

/// The earliest of those present, who is added if there is nobody.
pub(super) fn first_player(store: &Store) -> (Roster, Player) {
    let roster = store.roster();
    let earliest = roster.present().next().cloned();
    if let Some(first) = earliest {
        return (roster, first);
    }
    let first = Player::new(String::new(), String::new(), unix_milliseconds());
    let first = Player { is_first: roster.all().is_empty(), ..first };
    store.queue(Change::Player(first.clone()));
    (roster.all().iter().cloned().chain([first.clone()]).collect(), first)
}

pub(super) fn last_player(store: &Store) -> (Roster, Player) {
    let (roster, first) = first_player(store);
    let singles = store.holders(shelf::SINGLES, Some(shelf::LAST_PLAYER)).by_name;
    let key = singles.values().find_map(|texts| texts.get(&Key::COMPUTER));
    let last = roster.present().find(|player| key == Some(&player.key.to_string())).cloned();
    (roster, last.unwrap_or(first))
}

/// For the command line: the player who was last at the window.
pub fn last_owner() -> Owner {
    let store = open_players(|_| {});
    let (roster, player) = last_player(&store);
    Owner::new(store, &roster, player.key)
}

/// For the command line: everyone as the window would find them. Nothing is moved.
pub fn read_players(
    schema: &gio::SettingsSchema,
    troubles: &relm4::Sender<Trouble>,
) -> (Roster, Arc<Store>) {
    let told = troubles.clone();
    let store = open_players(move |error| told.emit(error.into()));
    upgrade::queue_old_settings(&store, schema, troubles);
    (first_player(&store).0, store)
}

/// The name under which the tallies of a player who was removed or reset wait.
pub(super) fn departed(key: Key) -> String {
    format!("departed:{key}")
}

impl Storage {
    /// The pages must have let go of the player before, and must read their games again after.
    pub fn switch_to(&self, key: Key) {
        let roster = self.profile.roster().clone();
        let wanted = roster.present().find(|player| player.key == key);
        if let Some(player) = wanted.or(roster.present().next()) {
            self.profile.switch_to(player.clone());
            self.saves.forget_boards();
        }
    }

    /// For the next launch.
    pub fn remember_player(&self) {
        let key = self.profile.key().to_string();
        self.profile.put_for(Key::COMPUTER, shelf::SINGLES, shelf::LAST_PLAYER, &key);
    }

    pub fn add_player(&self, name: String, picture: String) -> Key {
        let player = Player::new(name, picture, self.next_arrival());
        self.profile.store_player(player.clone());
        self.name_everyone();
        player.key
    }

    /// After everyone else's, even if the clock has been put back.
    pub(super) fn next_arrival(&self) -> i64 {
        let latest = self.profile.roster().all().last().map_or(0, |player| player.added);
        unix_milliseconds().max(latest.saturating_add(1))
    }

    pub fn edit_player(&self, old: &Player, name: String, picture: String) {
        if name != old.name {
            self.scores.hand_over_tallies(&person(&old.name), Some(&person(&name)));
            self.preferences.rename_in_options(&old.name, &name);
        }
        self.profile.store_player(Player { name, picture, ..old.clone() });
    }

    /// Only someone who plays alone can do without a name.
    pub(super) fn name_everyone(&self) {
        let roster = self.profile.roster().clone();
        let nameless = roster.present().filter(|it| it.name.is_empty() && roster.has_several());
        // The earliest comes first, and so gets the tallies that were counted without a name.
        for player in nameless {
            let name = (1..).map(unnamed).find(|it| self.profile.roster().named(it).is_none());
            self.edit_player(player, name.unwrap_or_default(), player.picture.clone());
        }
    }

    /// Gives the key under which they go on. `games` are the IDs of all the games.
    pub fn reset_player(&self, player: &Player, games: &[&str]) -> Key {
        let fresh = player.afresh();
        self.depart(player, games, true);
        self.profile.store_player(fresh.clone());
        fresh.key
    }

    /// Somebody else must be left.
    pub fn remove_player(&self, player: &Player, games: &[&str]) {
        self.depart(player, games, false);
    }

    fn depart(&self, player: &Player, games: &[&str], was_reset: bool) {
        for game in games {
            self.saves.claim_all(player.key, game);
        }
        self.scores.hand_over_tallies(&person(&player.name), Some(&departed(player.key)));
        let departure = Some(Departure { time: unix_milliseconds(), was_reset });
        self.profile.store_player(Player { departure, ..player.clone() });
    }

    /// Undoes a removal or a reset. Whatever the player has done since is kept too.
    pub fn restore_player(&self, old: &Player) {
        let successor = self.profile.roster().with_id(old.id).cloned();
        let (name, picture) = match successor {
            Some(since) => {
                let belongings: Belongings = self.profile.store.belongings(since.key);
                self.profile.queue(Change::Add(old.key, belongings));
                self.profile.erase(since.key);
                (since.name, since.picture)
            }
            None => (self.profile.roster().free_name(&old.name), old.picture.clone()),
        };
        self.scores.hand_over_tallies(&departed(old.key), Some(&person(&name)));
        self.profile.store_player(Player { name, picture, departure: None, ..old.clone() });
        self.name_everyone();
    }

    /// Deletes what can no longer be restored.
    pub fn erase_expired(&self, games: &[&str]) {
        let roster = self.profile.roster().clone();
        let expired = roster.departed().filter(|(_, it)| it.days_left(unix_milliseconds()) == 0);
        for (player, _) in expired {
            // The saves go first, since one that nobody has would fall to the first player.
            if games.iter().all(|game| self.saves.erase_all(player, game)) {
                self.preferences.forget_options(player, games);
                self.scores.hand_over_tallies(&departed(player.key), None);
                self.profile.erase(player.key);
            }
        }
    }
}
