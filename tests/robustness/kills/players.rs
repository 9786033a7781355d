//! Kills while an old home is being moved to its first player, and while players take turns.

use rand::Rng;

use super::*;

fn progress(desktop: &Desktop) -> Vec<String> {
    output_of(&mut desktop.pavilion(&["progress"])).lines().skip(1).map(String::from).collect()
}

#[test]
fn an_old_home_is_moved_whole_and_once_wherever_the_kill_comes() {
    const EACH: usize = 1000;
    let attempts = |from: usize| {
        let attempt = |n| {
            format!(
                r#"'{{"time":{n},"game":"gomoku","kind":"attempt","puzzle":"{n}","rating":900,"solved":true}}'"#
            )
        };
        format!("[{}]", Vec::from_iter((from..from + EACH).map(attempt)).join(","))
    };
    let (mut random, kills, mut moved_early) = (random(), kills(1), 0);
    for kill in 0..kills {
        let desktop = desktop();
        // The two copies share half their entries, as a stand-in and its journal may.
        desktop.prefer("progress", &attempts(1));
        let entry = format!(
            "[settings]\nprogress={}\nsolved=['hanoi/lesson/legend']",
            attempts(1 + EACH / 2)
        );
        desktop.write(".local/share/pavilion/journal/1.ini", entry);
        desktop.write(
            ".config/dconf/user",
            fs::read(fixtures::folder("0.1-home").join("dconf-user")).unwrap(),
        );
        let expected = progress(&desktop);
        assert!(expected.len() > EACH * 3 / 2 + 1, "dconf has a tick too");
        let mut child = desktop.pavilion(&[]).spawn().unwrap();
        // The lock is taken just before the move.
        let lock = desktop.path(".local/share/pavilion/instances/0");
        let began = Instant::now();
        while !lock.exists() {
            assert!(began.elapsed().as_secs() < 90);
            pause(1);
        }
        pause(random.random_range(0..120));
        child.kill().unwrap();
        child.wait().unwrap();
        moved_early += usize::from(!desktop.path(SETTINGS).exists());
        assert_eq!(progress(&desktop), expected, "kill {kill}");
        desktop.launch(&mut desktop.pavilion(&[])).quit();
        assert_eq!(progress(&desktop), expected, "kill {kill}");
        assert!(
            !desktop.path(SETTINGS).exists()
                && desktop.files(".local/share/pavilion/journal", ".ini").is_empty()
        );
        fs::remove_file(desktop.path(".local/share/pavilion/players.sqlite")).unwrap();
        assert_eq!(progress(&desktop), [""; 0], "dconf was cleared");
    }
    println!("{kills} kills in an upgrade: {moved_early} came after it");
}

#[test]
fn no_kill_gives_a_game_to_another_player() {
    let (desktop, mut random, kills) = (desktop(), random(), kills(1));
    let (listener, names) = (desktop.listen(), ["Mei", "Bo"]);
    let launch =
        |name| desktop.launch(&mut desktop.pavilion(&["--game", "hanoi", "--player", name]));
    for (name, keys) in names.into_iter().zip(["a b", "a c"]) {
        let app = launch(name);
        app.wait_for_board();
        app.keys(keys);
        app.sees("1 move so far");
        app.quit();
    }
    let store =
        pavilion_players::Store::new(desktop.path(".local/share/pavilion/players.sqlite"), |_| {});
    for kill in 0..kills {
        // Each begins every game with a move of their own.
        let (app, keys) = (launch(names[kill % 2]), ["ctrl+r a b", "ctrl+r a c"][kill % 2]);
        app.wait_for_board();
        type_and_kill((&desktop, &listener), &[keys; 3].join(" "), app, random.random());
    }
    let app = launch("Mei");
    assert!(!app.text().contains("amaged"));
    let (roster, holders) = (store.roster(), store.holders("games/hanoi", None).by_name);
    let saves = desktop.files(&format!("{SAVES}/hanoi"), ".json");
    let saves = Vec::from_iter(saves.iter().filter(|it| it.extension().unwrap() == "json"));
    assert!(saves.len() >= 2 && roster.all().len() == 2);
    for file in &saves {
        let save: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
        if let Some(first) = moves_in(&save).first() {
            let owner = roster.named(names[usize::from(first == "AC")]).unwrap().key;
            assert_eq!(Vec::from_iter(holders[save["id"].as_str().unwrap()].keys()), [&owner]);
        }
    }
    println!("{kills} kills between two players: {} games, each with its own", saves.len());
}
