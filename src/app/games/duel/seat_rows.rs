//! The New Game dialog's rows for a game between two people, each a player or a guest.

use pavilion_core::players::{Controller, Players, Seat};
use pavilion_core::text::characters;
use pavilion_players::{LONGEST_NAME, Player};
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use super::text;
use crate::storage::Profile;
use crate::widgets::{combo_row, portrait, short_label};

pub struct SeatRows {
    /// Those that have names. Where there are none, the rows only ask for two names.
    players: Vec<Player>,
    /// Each lists the players, and then Guest.
    pub choices: [adw::ComboRow; 2],
    pub names: [adw::EntryRow; 2],
}

pub fn name_row(title: String, name: &str) -> adw::EntryRow {
    let name: String = characters(name).take(LONGEST_NAME).collect();
    adw::EntryRow::builder().title(title).text(name).activates_default(true).build()
}

pub fn typed_person(row: &adw::EntryRow, unnamed: String) -> Result<Controller, String> {
    let name = row.text().trim().to_owned();
    if characters(&name).nth(LONGEST_NAME).is_some() {
        return Err(tr!("A name can have at most {limit} characters.", limit = LONGEST_NAME));
    }
    Ok(Controller::Person { name: if name.is_empty() { unnamed } else { name } })
}

impl SeatRows {
    pub fn new(profile: &Profile, last: &Players) -> Self {
        let (roster, own) = (profile.roster(), profile.player());
        let players = Vec::from_iter(roster.present().filter(|it| !it.name.is_empty()).cloned());
        let typed = Seat::BOTH.map(|seat| match &last[seat].controller {
            Controller::Person { name } => name.as_str(),
            _ => "",
        });
        let other = players.iter().find(|it| it.key != own.key).map_or("", |it| &it.name);
        let wanted =
            if last.pair().is_some() || players.is_empty() { typed } else { [&own.name, other] };
        let names = players.iter().map(|player| player.name.clone()).chain([tr!("Guest")]);
        let names: gtk::StringList = names.collect();
        let rows = |seat: Seat, title: String, name_title: String| {
            let (choice, name) = (combo_row(&title, &names), wanted[seat as usize]);
            let known = roster.named(name).and_then(|it| players.iter().position(|own| own == it));
            choice.set_factory(Some(&with_portraits(players.clone())));
            choice.set_selected(known.unwrap_or(players.len()) as u32);
            (choice, name_row(name_title, if known.is_some() { "" } else { name }))
        };
        let first = rows(Seat::First, tr!("Who starts"), tr!("Name of the player who starts"));
        let second = rows(Seat::Second, tr!("Against"), tr!("Name of the other player"));
        Self { choices: [first.0, second.0], names: [first.1, second.1], players }
    }

    /// The rows are on show while `tab` is pressed in.
    pub fn fill(&self, group: &adw::PreferencesGroup, tab: &gtk::ToggleButton) {
        let guest = self.players.len() as u32;
        for (choice, name) in self.choices.iter().zip(&self.names) {
            group.add(choice);
            group.add(name);
            let show = glib::clone!(
                #[weak]
                tab,
                #[weak]
                choice,
                #[weak]
                name,
                move || {
                    choice.set_visible(tab.is_active() && guest > 0);
                    name.set_visible(tab.is_active() && choice.selected() == guest);
                }
            );
            show();
            let changed = show.clone();
            tab.connect_toggled(move |_| changed());
            choice.connect_selected_notify(move |_| show());
        }
    }

    /// A guest's name is given for good, so that it and the tally follow them when sides are swapped.
    pub fn person(&self, seat: Seat) -> Result<Controller, String> {
        let chosen = |seat: Seat| self.players.get(self.choices[seat as usize].selected() as usize);
        if let Some(Player { name, .. }) = chosen(seat) {
            return if chosen(seat) == chosen(seat.other()) {
                Err(tr!("Choose two different people."))
            } else {
                Ok(Controller::Person { name: name.clone() })
            };
        }
        let unnamed = match chosen(seat.other()) {
            _ if self.players.is_empty() => text::default_name(seat),
            Some(_) => tr!("Guest"),
            None => tr!("Guest {number}", number = seat as u8 + 1),
        };
        typed_person(&self.names[seat as usize], unnamed)
    }
}

fn with_portraits(players: Vec<Player>) -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(move |_, item| {
        if let Some(item) = item.downcast_ref::<gtk::ListItem>()
            && let Some(name) = item.item().and_downcast::<gtk::StringObject>()
        {
            let (row, label) = (gtk::Box::new(gtk::Orientation::Horizontal, 8), short_label(&[]));
            if let Some(player) = players.iter().find(|player| player.name == name.string()) {
                row.append(&portrait(&player.picture, 28));
            }
            label.set_label(&name.string());
            label.set_max_width_chars(20);
            row.append(&label);
            item.set_child(Some(&row));
        }
    });
    factory
}
