//! Names, and the days for which a player is kept.

use pavilion_players::{BadName, Departure, Roster};

use crate::*;

#[test]
fn a_name_is_one_whatever_its_case_and_width() {
    let mei = player("Mei");
    let gone = Player { departure: Some(Departure { time: 0, was_reset: false }), ..player("Bo") };
    let roster = Roster::from_iter([mei.clone(), gone, player(""), player("Mei 2")]);
    assert_eq!(["ＭＥＩ ", "Bo", ""].map(|name| roster.named(name)), [Some(&mei), None, None]);
    assert_eq!(roster.check_name(" MEI", None), Err(BadName::Taken));
    assert_eq!(roster.check_name(" MEI", Some(mei.key)).unwrap(), "MEI");
    assert_eq!(["Mei", "Bo"].map(|name| roster.free_name(name)), ["Mei 3", "Bo"]);
}

#[test]
fn a_name_is_short_and_printable() {
    let check = |name: &str| Roster::default().check_name(name, None).err();
    assert_eq!(check(&"👨‍👩‍👧".repeat(40)), None);
    assert_eq!(check(&"龙".repeat(41)), Some(BadName::TooLong));
    assert_eq!(check(&format!("a{}", "\u{301}".repeat(1000))), Some(BadName::TooLong));
    assert_eq!([check(" "), check("a\nb")], [Some(BadName::Empty), Some(BadName::Unprintable)]);
}

#[test]
fn a_departure_can_be_undone_for_thirty_whole_days() {
    const DAY: i64 = 24 * 60 * 60 * 1000;
    let left = |now| Departure { time: 0, was_reset: true }.days_left(now);
    assert_eq!([-DAY, 0, 30 * DAY - 1, 30 * DAY].map(left), [30, 30, 1, 0]);
}
