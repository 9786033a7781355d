//! The Records window, which shows any table of any game.

use std::collections::BTreeSet;
use std::rc::Rc;

use pavilion_core::tallies::Tally;
use pavilion_core::text::shortened;
use pavilion_players::LONGEST_NAME;
use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use crate::page::text::remote_name;
use crate::page::{GameInfo, Services, record_table};
use crate::storage::Profile;
use crate::widgets::{Dialog, NARROW, drop_down, paragraph, portrait, text_rows, titled_group};

pub fn records(services: &Rc<Services>, first: &'static GameInfo) -> adw::Window {
    let dialog = Dialog::new(&services.window, &tr!("Records"), 520);
    let games = chooser(&tr!("Game"), services.games.iter().map(|game| (game.title)()));
    games.set_selected(
        services.games.iter().position(|game| game.id == first.id).unwrap_or(0) as u32
    );
    let tables = adw::Bin::builder().child(&scores_of(services, first)).build();
    dialog.body.set_spacing(6);
    dialog.body.append(&games);
    dialog.body.append(&tables);
    let services = services.clone();
    games.connect_selected_notify(move |games| {
        let game = services.games.get(games.selected() as usize);
        tables.set_child(game.map(|game| scores_of(&services, game)).as_ref());
    });
    dialog.present()
}

fn scores_of(services: &Rc<Services>, game: &'static GameInfo) -> gtk::Box {
    let root = tables_of(services, game);
    if let Some(scores) = scores_against(&services.storage.profile, game) {
        root.prepend(&scores);
    }
    root
}

/// The player's score against each person whom they have played.
fn scores_against(profile: &Profile, game: &GameInfo) -> Option<adw::PreferencesGroup> {
    let (progress, roster, own) = (profile.progress(), profile.roster(), profile.player());
    let (scores, group) =
        (progress.scores_against(game.id), titled_group(&tr!("Against Each Other")));
    let name = if own.name.is_empty() { tr!("You") } else { own.name };
    for (opponent, Tally { wins, losses, draws }) in &scores {
        let player = opponent.player.and_then(|id| roster.with_id(id));
        let other =
            shortened(&remote_name(player.map_or(&opponent.name, |it| &it.name)), LONGEST_NAME);
        let score = tr!("{name} {wins} – {losses} {other}", name, wins, losses, other);
        let row = adw::ActionRow::builder().title(glib::markup_escape_text(&score)).build();
        if *draws > 0 {
            row.set_subtitle(&tr!("{n} draw" | "{n} draws" % *draws));
        }
        row.add_prefix(&portrait(&own.picture, 32));
        if let Some(player) = player {
            row.add_suffix(&portrait(&player.picture, 32));
        }
        group.add(&row);
    }
    group.set_margin_top(6);
    (!scores.is_empty()).then_some(group)
}

/// Every table of `game` that has an entry, and the one being played for.
fn tables_of(services: &Rc<Services>, game: &'static GameInfo) -> gtk::Box {
    let current = (game.current_table)(&services.storage);
    let mut keys: BTreeSet<String> =
        services.storage.scores.records().keys().map(String::from).collect();
    keys.extend(current.clone());
    let (keys, titles): (Vec<String>, Vec<String>) = keys
        .into_iter()
        .filter_map(|key| (game.table_title)(&key).map(|title| (key, title)))
        .unzip();
    let root = gtk::Box::new(gtk::Orientation::Vertical, 12);
    if keys.is_empty() {
        root.append(&paragraph(
            &tr!("No records yet. One is set by beating the computer, or by solving a puzzle from a standard start, without help."),
            &["dim-label"],
        ));
        return root;
    }
    let between = if services.window.has_css_class(NARROW) { "\n" } else { " · " };
    let titles = titles.iter().map(|title| title.replace(" · ", between));
    let (setups, table) = (chooser(&tr!("Set-up"), titles), adw::Bin::new());
    root.append(&setups);
    root.append(&table);
    setups.set_selected(keys.iter().position(|key| Some(key) == current.as_ref()).unwrap_or(0) as u32);
    let services = services.clone();
    let show = move |setups: &gtk::DropDown| {
        let key = keys.get(setups.selected() as usize);
        table.set_child(key.map(|key| record_table(&services, game, key, None)).as_ref());
    };
    show(&setups);
    setups.connect_selected_notify(show);
    root
}

fn chooser(name: &str, choices: impl IntoIterator<Item = String>) -> gtk::DropDown {
    let choices: gtk::StringList = choices.into_iter().collect();
    let chooser = drop_down(name, &choices);
    chooser.set_factory(Some(&text_rows()));
    chooser
}
