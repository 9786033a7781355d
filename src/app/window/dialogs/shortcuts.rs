//! The list of every key. Not `GtkShortcutsWindow`, which is too wide for a narrow screen.

use relm4::adw;
use relm4::adw::prelude::*;
use tr::tr;

use crate::page::learn::LearnButton;
use crate::page::learn::path::Part;
use crate::page::sets::SetAction;
use crate::page::sets::presenter::PresentAction;
use crate::page::{Action, GameInfo, PlayAction, REVIEW_ACTIONS, ReadAloud, Services, study};
use crate::widgets::{Accessible, Control, Dialog, KeyHelp, titled_group};

pub fn shortcuts(services: &Services, current: &GameInfo) -> adw::Window {
    let dialog = Dialog::new(&services.window, &tr!("Keyboard Shortcuts"), 520);
    let add = |title: String, keys: Vec<KeyHelp>| {
        let group = titled_group(&title);
        for key in keys {
            let row = adw::ActionRow::builder().title(&key.meaning).use_markup(false).build();
            row.add_suffix(&key.caps());
            row.set_accessible_description(&key.spoken_keys());
            group.add(&row);
        }
        dialog.body.append(&group);
    };
    let keys_of = |actions: &[Action]| {
        actions
            .iter()
            .copied()
            .filter(|action| !action.spec().keys.is_empty())
            .map(KeyHelp::of)
            .collect::<Vec<_>>()
    };
    add((current.title)(), (current.keys)());
    add(
        tr!("Every Game"),
        keys_of(Action::OF_GAME)
            .into_iter()
            .chain(PlayAction::LISTED.map(KeyHelp::of))
            .chain([KeyHelp::of(ReadAloud)])
            .collect(),
    );
    add(tr!("mode" => "Learn"), {
        let buttons = LearnButton::OF_EXERCISE.into_iter().chain(LearnButton::OF_PATH);
        buttons.map(KeyHelp::of).chain(Part::ALL.map(KeyHelp::of)).collect()
    });
    add(tr!("Sets"), SetAction::BOUND.map(KeyHelp::of).into());
    add(tr!("Present"), PresentAction::ALL.map(KeyHelp::of).into());
    add(tr!("mode" => "Study"), study::all().into_iter().map(KeyHelp::of).collect());
    add(tr!("Review"), REVIEW_ACTIONS.map(KeyHelp::of).into());
    let mut general: Vec<KeyHelp> = (1..)
        .zip(services.games)
        .map(|(n, game)| KeyHelp::new(&format!("<Ctrl>{n}"), (game.title)()))
        .collect();
    general.push(KeyHelp::new("F10", tr!("Main Menu")));
    general.extend(keys_of(Action::OF_WINDOW));
    add(tr!("Window"), general);
    for game in services.games.iter().filter(|game| game.id != current.id) {
        add((game.title)(), (game.keys)());
    }
    dialog.present_for_reading()
}
