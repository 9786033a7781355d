//! Saving a player to a file, and taking one in.

use std::collections::{HashMap, HashSet};

use pavilion_core::hash::hash_bytes;
use pavilion_core::session::GameId;
use pavilion_players::file::{BadFile, Count, PlayerFile, Save};
use pavilion_players::{Change, Key, Player, shelf};

use super::players::departed;
use super::{Archive, Storage, person, score_keys, unix_milliseconds};

/// What is to be done about a game that is both here and in a file.
pub enum Copies {
    KeepOurs,
    TakeTheirs,
    /// Each has something of its own. This is theirs, under the ID that it was offered.
    KeepBoth(String),
}

/// Given our save, theirs, and an ID to spare.
type Compare = fn(&[u8], &[u8], GameId) -> Copies;

/// A file that has been checked, and compared with the saves that are here.
#[derive(Debug)]
pub struct Arrival {
    file: PlayerFile,
    /// The saves that are to be written.
    new: HashSet<GameId>,
}

/// What came of it.
pub struct Taken {
    pub player: Player,
    pub is_new_player: bool,
    /// How many were added to their History, or brought up to date.
    pub games: usize,
    pub has_news: bool,
}

impl Arrival {
    /// It blocks. `games` has each game's folder, and its way of comparing saves.
    pub fn check(
        mut file: PlayerFile,
        games: &HashMap<&str, (Archive, Compare)>,
    ) -> Result<Self, BadFile> {
        let mut new = HashSet::new();
        for save in &mut file.saves {
            let (archive, compare) = games.get(&*save.game).ok_or(BadFile::Newer)?;
            // The same each time, so that opening the file again adds no third copy.
            let hash = hash_bytes(0, save.json.as_bytes()) as u32;
            let spare = GameId::new(save.id.unix_time().unwrap_or(0).saturating_mul(1000), hash);
            let ours = archive.read(&save.id);
            match ours.map(|ours| compare(&ours, save.json.as_bytes(), spare.clone())) {
                Some(Copies::KeepOurs) => {}
                Some(Copies::TakeTheirs) | None => _ = new.insert(save.id.clone()),
                Some(Copies::KeepBoth(json)) => {
                    new.extend(archive.read(&spare).is_none().then(|| spare.clone()));
                    (save.id, save.json, save.is_current) = (spare, json, false);
                }
            }
        }
        // Only the file's own saves may enter the player's History.
        file.belongings.shelves.retain(|name, _| !shelf::is_of_games(name));
        Ok(Self { file, new })
    }
}

impl Storage {
    /// Gives the work of making the file, which blocks.
    pub fn pack_player(
        &self,
        player: &Player,
        games: &[&'static str],
    ) -> impl FnOnce() -> Result<Vec<u8>, BadFile> + Send + use<> {
        let owner = self.saves.owner(player.key);
        let archive = |&game| {
            (game, self.saves.archive_of(owner.clone(), game), self.saves.current_of(player, game))
        };
        let archives = Vec::from_iter(games.iter().map(archive));
        let mut records = score_keys::record_rows(self.scores.records().iter());
        let tallies =
            games.iter().flat_map(|game| self.counts(player, game, owner.takes_unclaimed));
        let (tallies, store, player) =
            (tallies.collect(), self.profile.store.clone(), player.clone());
        move || {
            let (mut belongings, mut saves) = (store.belongings(player.key), Vec::new());
            for (game, archive, current) in archives {
                let seats = belongings.shelves.remove(&shelf::games(game)).unwrap_or_default();
                for id in archive.ids() {
                    let seat =
                        seats.get(&id.to_string()).map(|it| it.text.clone()).unwrap_or_default();
                    let json = archive.read(&id).ok_or(std::io::Error::other(id.to_string()))?;
                    let (json, is_current) =
                        (String::from_utf8_lossy(&json).into(), current.as_ref() == Some(&id));
                    saves.push(Save { game: game.into(), id, seat, is_current, json });
                }
                let ids = records.iter().filter(|row| row.0.split('/').next() == Some(game));
                let ids: HashSet<String> = ids.map(|row| row.1.clone()).collect();
                let own = owner.own(game, ids.iter().cloned().collect());
                records.retain(|row| !ids.contains(&row.1) || own.contains(&row.1));
            }
            let Player { id, name, picture, .. } = player;
            let saved = unix_milliseconds();
            PlayerFile { saved, id, name, picture, belongings, saves, records, tallies }.to_bytes()
        }
    }

    /// The first player's file is also the only backup of the guests' and the computer's.
    fn counts(&self, player: &Player, game: &str, with_others: bool) -> Vec<Count> {
        let roster = self.profile.roster();
        let is_players = |name: &str| {
            roster.all().iter().any(|it| name == person(&it.name) || name == departed(it.key))
        };
        let tallies = self.scores.tallies(game);
        let counts = tallies.iter().filter_map(|(store, name, tally)| {
            let other = (name != person(&player.name)).then(|| name.to_owned());
            (other.is_none() || with_others && !is_players(name)).then(|| Count {
                game: game.into(),
                store: store.into(),
                other,
                wins: tally.wins,
                losses: tally.losses,
                draws: tally.draws,
            })
        });
        counts.collect()
    }

    /// If `is_unused`, nobody has played here yet, and the newcomer takes the only player's place.
    pub fn take_player(&self, Arrival { mut file, new }: Arrival, is_unused: bool) -> Taken {
        let (player, is_new_player) = self.player_for(&file, is_unused);
        let mut belongings = self.profile.store.belongings(player.key);
        let (before, mut games) = (belongings.clone(), 0);
        super::sets::keep_both_sets(&belongings, &mut file.belongings);
        belongings.add(&file.belongings);
        self.profile.queue(Change::Add(player.key, file.belongings));
        let owner = self.saves.owner(player.key);
        let mut histories = HashMap::new();
        for Save { game, id, seat, is_current, json } in file.saves {
            let history: &HashSet<GameId> = histories.entry(game.clone()).or_insert_with(|| {
                self.saves.archive_of(owner.clone(), &game).ids().into_iter().collect()
            });
            games += usize::from(new.contains(&id) || !history.contains(&id));
            self.profile.put_for(player.key, &shelf::games(&game), &id.to_string(), &seat);
            if new.contains(&id) {
                self.saves.write(&game, &id, json.into());
            }
            if is_current
                && (is_new_player || self.saves.current_of(&player, &game).as_ref() < Some(&id))
            {
                self.saves.point_to(&player, &game, &id);
            }
        }
        self.scores.add_records(file.records);
        let counts = file.tallies.into_iter().filter(|count| count.other.is_none() || is_unused);
        self.scores.add_counts(&person(&player.name), counts);
        Taken { player, is_new_player, games, has_news: games > 0 || belongings != before }
    }

    /// And whether they are new here.
    fn player_for(&self, file: &PlayerFile, is_unused: bool) -> (Player, bool) {
        let roster = self.profile.read_roster();
        // A file from before a reset undoes it, or its tallies would count twice once that is undone.
        for (old, departure) in roster.departed().filter(|(old, _)| old.id == file.id) {
            if !departure.was_reset || departure.time >= file.saved {
                self.restore_player(old);
            }
        }
        let (name, picture) = (self.profile.roster().free_name(&file.name), file.picture.clone());
        let known = self.profile.roster().with_id(file.id).cloned();
        let key: Key = match &known {
            Some(known) => known.key,
            None => {
                let place = if is_unused {
                    self.profile.player()
                } else {
                    Player::new(String::new(), String::new(), self.next_arrival())
                };
                self.profile.store_player(Player { id: file.id, name, picture, ..place });
                self.name_everyone();
                place.key
            }
        };
        let player = self.profile.roster().with_key(key).cloned();
        (player.unwrap_or_else(|| self.profile.player()), known.is_none())
    }
}
