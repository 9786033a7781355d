//! The file and its queue, in good conditions and bad.

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use pavilion_players::{Change, Error, Key, Store};
use rand::{Rng, SeedableRng};

use crate::*;

#[derive(Clone)]
struct Home {
    folder: Arc<tempfile::TempDir>,
    reports: Arc<Mutex<Vec<Error>>>,
}

impl Home {
    fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap().into(), reports: Arc::default() }
    }

    /// Three players with 3,000 entries each.
    fn of_three() -> (Self, [Player; 3]) {
        let (home, players) = (Self::new(), ["Mei", "Bo", "Ana"].map(player));
        let store = home.store();
        for player in &players {
            store.queue(Change::Player(player.clone()));
            store.queue(Change::Add(player.key, entries(3000)));
        }
        store.write().unwrap();
        (home, players)
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join("data/players.sqlite")
    }

    fn store(&self) -> Store {
        let reports = self.reports.clone();
        Store::new(self.file(), move |error| reports.lock().unwrap().push(error))
    }

    fn reports(&self) -> Vec<Error> {
        std::mem::take(&mut self.reports.lock().unwrap())
    }

    fn others(&self) -> Vec<Vec<u8>> {
        let files = fs::read_dir(self.file().parent().unwrap()).unwrap().flatten();
        files.filter(|it| it.path() != self.file()).map(|it| fs::read(it.path()).unwrap()).collect()
    }
}

#[test]
fn any_changes_read_the_same_while_queued_once_written_and_when_made_twice() {
    let mut random = rand::rngs::StdRng::seed_from_u64(1);
    let players = ["Mei", "Bo"].map(player);
    let state = |store: &Store| {
        let belongings = players.each_ref().map(|it| store.belongings(it.key));
        let holders = [None, Some("1")].map(|only| store.holders("shelf", only).by_name);
        (store.roster().all().to_vec(), belongings, holders)
    };
    let home = Home::new();
    let store = home.store();
    for round in 0..40 {
        let changes = Vec::from_iter((0..6).map(|step| {
            let (player, name) =
                (&players[random.random_range(0..2)], random.random_range(0..3).to_string());
            let (key, time) = (player.key, 6 * round + step);
            match random.random_range(0..12) {
                0 => Change::Erase(key),
                1..3 => Change::Player(Player { name, ..player.clone() }),
                3..6 => Change::Remove { key, shelf: "shelf".into(), name },
                6..8 => Change::Add(key, entries(time % 5)),
                _ => Change::Add(
                    key,
                    Belongings::of_item("shelf", &name, item(&time.to_string(), time)),
                ),
            }
        }));
        let mut seen = Vec::new();
        for _ in 0..2 {
            for change in &changes {
                store.queue(change.clone());
            }
            seen.push(state(&store));
            store.write().unwrap();
            seen.push(state(&home.store()));
        }
        assert!(seen.iter().all(|it| *it == seen[0]), "round {round}: {changes:?}");
    }
    assert_eq!(home.reports(), []);
}

#[test]
fn an_older_item_does_not_replace_a_newer_one() {
    let home = Home::new();
    let store = home.store();
    for (text, time) in [("newer", 2), ("older", 1)] {
        store.queue(Change::Add(Key(1), Belongings::of_item("shelf", "name", item(text, time))));
    }
    let queued = store.belongings(Key(1));
    store.write().unwrap();
    for belongings in [queued, store.belongings(Key(1))] {
        assert_eq!(belongings.item("shelf", "name"), Some(&item("newer", 2)));
    }
}

#[test]
fn two_programs_that_make_the_file_at_once_keep_all_that_either_wrote() {
    let home = Home::new();
    let write = |copy: i64| {
        let store = home.store();
        for number in 0..20 {
            let name = format!("{copy}/{number}");
            store.queue(Change::Add(Key(1), Belongings::of_item("shelf", &name, item("", 0))));
            while let Err(error) = store.write() {
                assert_eq!(error, Error::Busy);
            }
        }
    };
    std::thread::scope(|scope| {
        [0, 1].map(|copy| scope.spawn(move || write(copy))).map(|it| it.join().unwrap())
    });
    assert_eq!(home.store().belongings(Key(1)).items("shelf").count(), 40);
    assert_eq!(home.reports(), []);
}

#[test]
fn what_could_not_be_written_is_still_read_and_is_written_later() {
    let home = Home::new();
    let (store, mei, blocked) = (home.store(), player("Mei"), home.folder.path().join("data"));
    fs::write(&blocked, "").unwrap();
    store.queue(Change::Player(mei.clone()));
    assert_eq!(store.write(), Err(Error::Disk));
    assert_eq!(store.roster().named("Mei"), Some(&mei));
    fs::remove_file(blocked).unwrap();
    store.write().unwrap();
    assert_eq!(home.store().roster().all(), [mei]);
}

#[test]
fn a_damaged_file_is_set_aside_and_what_can_be_read_is_kept() {
    type Spoil = fn(&mut Vec<u8>);
    let middle_page: Spoil = |bytes| {
        let start = bytes.len() / 2 / 4096 * 4096;
        bytes[start..start + 4096].fill(0xee);
    };
    // The first page after the schema holds the players' names.
    let names: Spoil = |bytes| bytes[4096..8192].fill(0xee);
    let spoilers: [(Spoil, usize, usize); 4] = [
        (middle_page, 3, 8900),
        (names, 3, 9000),
        (|bytes| bytes.truncate(bytes.len() - 3 * 4096), 3, 3000),
        (|bytes| bytes.fill(0xee), 0, 0),
    ];
    for (number, (spoil, players_kept, least)) in spoilers.into_iter().enumerate() {
        let (home, players) = Home::of_three();
        let mut bytes = fs::read(home.file()).unwrap();
        spoil(&mut bytes);
        fs::write(home.file(), &bytes).unwrap();
        let store = home.store();
        let present = store.roster().present().count();
        let kept: usize = players.iter().map(|it| store.belongings(it.key).entries.len()).sum();
        assert!(
            present == players_kept && kept >= least,
            "{number}: {present} players, {kept} entries"
        );
        assert!(home.reports() == [Error::Damaged] && home.others() == [bytes], "{number}");
        store.queue(Change::Player(player("New")));
        assert_eq!(store.write(), Ok(()));
    }
}

#[test]
fn a_file_from_a_newer_release_is_left_untouched() {
    let (home, _) = Home::of_three();
    rusqlite::Connection::open(home.file())
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    let (store, before) = (home.store(), fs::read(home.file()).unwrap());
    store.queue(Change::Player(player("New")));
    assert_eq!((store.roster().all().len(), store.write()), (1, Err(Error::Newer)));
    assert!(!store.holders("shelf", None).is_complete);
    assert!(home.reports().contains(&Error::Newer) && fs::read(home.file()).unwrap() == before);
}
