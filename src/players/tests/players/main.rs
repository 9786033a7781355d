//! The store, names, and a player's file.

mod file;
mod names;
mod store;

use pavilion_players::{Belongings, Item, Player};

fn player(name: &str) -> Player {
    Player::new(name.into(), "fox/0".into(), 1)
}

fn item(text: &str, time: i64) -> Item {
    Item { text: text.into(), time }
}

fn entries(count: i64) -> Belongings {
    let entry = |time| (time, format!(r#"{{"time":{time},"game":"hanoi","kind":"solved"}}"#));
    Belongings { entries: (0..count).map(entry).collect(), ..Belongings::default() }
}
