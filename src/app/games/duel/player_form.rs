//! The New Game dialog's rows for who plays: against the computer, two people, two computers, or
//! a friend over the network.

use std::rc::Rc;

use pavilion_core::players::{Controller, Player, Players, Seat};
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use super::clock_form::ClockForm;
use super::computer_rows::{Computer, ComputerRows};
use super::piece_button::PieceButton;
use super::seat_rows::{SeatRows, name_row, typed_person};
use super::text;
use crate::page::Action;
use crate::storage::Profile;
use crate::widgets::{Control, OptionsDialog};

/// In the order of the dialog's tabs.
#[derive(Clone, Copy)]
enum Pairing {
    AgainstComputer,
    TwoPeople,
    Watch,
    Network,
}

pub struct PlayerForms {
    dialog: Rc<OptionsDialog>,
    pairings: Vec<gtk::ToggleButton>,
    pub computers: Rc<ComputerRows>,
    /// The person's seat against the computer.
    seats: Vec<gtk::ToggleButton>,
    /// And against a friend.
    network_seats: Vec<gtk::ToggleButton>,
    own_name: adw::EntryRow,
    /// The player has a name, so none is asked for against the computer.
    is_named: bool,
    pair: SeatRows,
    pieces: [PieceButton; 2],
    clocks: ClockForm,
}

impl PlayerForms {
    /// `sides` names the plain pieces of each seat, and `others` the computers that are no level.
    pub fn new(
        dialog: &OptionsDialog,
        profile: &Profile,
        sides: [String; 2],
        players: &Players,
        levels: &[String],
        others: Vec<Computer>,
    ) -> Self {
        let pairing = match players.people() {
            _ if players.remote().is_some() => Pairing::Network,
            0 => Pairing::Watch,
            1 => Pairing::AgainstComputer,
            _ => Pairing::TwoPeople,
        };
        let titles =
            [tr!("Against the Computer"), tr!("Two Players"), tr!("Watch"), tr!("Network")];
        let own_seat = players.lone_person().unwrap_or(Seat::First);
        let starters = [tr!("You"), tr!("Computer")];
        let (seat_row, seats) =
            OptionsDialog::choice_row(&tr!("Who starts"), &starters, own_seat as usize);
        let starters = [tr!("You"), tr!("Friend")];
        let (network_seat_row, network_seats) =
            OptionsDialog::choice_row(&tr!("Who starts"), &starters, own_seat as usize);
        let (name, typed) = (
            profile.player().name,
            match &players[own_seat].controller {
                Controller::Person { name } => name.as_str(),
                _ => "",
            },
        );
        let form = Self {
            dialog: Rc::new(dialog.clone()),
            pairings: dialog.add_tabs(&titles, pairing as usize),
            seats,
            network_seats,
            own_name: name_row(tr!("Your name"), if name.is_empty() { typed } else { &name }),
            is_named: !name.is_empty(),
            pair: SeatRows::new(profile, players),
            pieces: Seat::BOTH.map(|seat| {
                let chosen = players[seat].piece.as_deref().unwrap_or_default();
                PieceButton::new(sides[seat as usize].clone(), chosen)
            }),
            clocks: ClockForm::new(players),
            computers: ComputerRows::new(players, levels, others),
        };
        // Four tabs wrap, and GTK centres wrapped labels by the width that they would have had.
        for tab in &form.pairings {
            tab.set_hexpand(true);
            if let Some(tabs) = tab.parent() {
                tabs.set_halign(gtk::Align::Fill);
            }
        }
        form.offer_joining(dialog);
        form.fill(&dialog.add_untitled_group(), [&seat_row, &network_seat_row]);
        form
    }

    /// On the Network tab, the dialog's own button invites, and this row leads to the other way in.
    fn offer_joining(&self, dialog: &OptionsDialog) {
        let join = gtk::Button::builder()
            .label(tr!("_Join…"))
            .use_underline(true)
            .valign(gtk::Align::Center)
            .build();
        join.set_tooltip_text(Some(&Action::Join.spec().tooltip()));
        join.connect_clicked(|join| {
            let parent =
                join.root().and_downcast::<gtk::Window>().and_then(|it| it.transient_for());
            join.activate_action("window.close", None).ok();
            if let Some(parent) = parent {
                parent.activate_action(&Action::Join.detailed_name(), None).ok();
            }
        });
        let row = adw::ActionRow::builder().title(tr!("Have a code?")).activatable_widget(&join);
        let row = row
            .subtitle(tr!(
                "If not, set the game up below, and Invite gives you one for your friend."
            ))
            .build();
        row.add_suffix(&join);
        let (group, tab) = (dialog.add_untitled_group(), &self.pairings[Pairing::Network as usize]);
        group.add(&row);
        tab.bind_property("active", &group, "visible").sync_create().build();
        // Weakly, since the dialog owns the tab.
        let dialog = Rc::downgrade(&self.dialog);
        let rename = move |tab: &gtk::ToggleButton| {
            if let Some(dialog) = dialog.upgrade() {
                dialog.set_action(&if tab.is_active() { tr!("_Invite") } else { tr!("_Start") });
            }
        };
        rename(tab);
        tab.connect_toggled(rename);
    }

    fn fill(
        &self,
        group: &adw::PreferencesGroup,
        [seat_row, network_seat_row]: [&adw::ActionRow; 2],
    ) {
        let rows: [(Pairing, &gtk::Widget); 5] = [
            (Pairing::AgainstComputer, self.computers.opponent.upcast_ref()),
            (Pairing::AgainstComputer, seat_row.upcast_ref()),
            (Pairing::Network, network_seat_row.upcast_ref()),
            (Pairing::Watch, self.computers.watched[0].upcast_ref()),
            (Pairing::Watch, self.computers.watched[1].upcast_ref()),
        ];
        for (pairing, row) in rows {
            self.pairings[pairing as usize]
                .bind_property("active", row, "visible")
                .sync_create()
                .build();
            group.add(row);
        }
        self.pair.fill(group, &self.pairings[Pairing::TwoPeople as usize]);
        group.add(&self.own_name);
        for (tab, is_shown) in self.pairings.iter().zip([!self.is_named, false, false, true]) {
            let name = self.own_name.clone();
            let show = move |tab: &gtk::ToggleButton| {
                if tab.is_active() {
                    name.set_visible(is_shown);
                }
            };
            show(tab);
            tab.connect_toggled(show);
        }
        let pieces =
            adw::ActionRow::builder().title(tr!("Decorate pieces")).focusable(false).build();
        for piece in &self.pieces {
            pieces.add_suffix(&piece.button);
        }
        group.add(&pieces);
        self.clocks.fill(group);
    }

    pub fn connect_changed(&self, changed: impl Fn() + Clone + 'static) {
        for pairing in &self.pairings {
            let changed = changed.clone();
            pairing.connect_toggled(move |_| changed());
        }
        for row in self.computers.rows().chain(&self.pair.choices) {
            let changed = changed.clone();
            row.connect_selected_notify(move |_| changed());
        }
        let names =
            self.pair.names.iter().chain([&self.own_name]).map(Cast::upcast_ref::<gtk::Editable>);
        for entry in names.chain(self.pieces.iter().map(|piece| piece.entry.upcast_ref())) {
            let changed = changed.clone();
            entry.connect_changed(move |_| changed());
        }
    }

    /// The players as chosen, or what is wrong with them.
    pub fn players(&self) -> Result<Players, String> {
        let player = |seat: Seat| -> Result<Player, String> {
            Ok(Player {
                controller: self.controller(seat)?,
                piece: self.pieces[seat as usize].piece(),
                time: self.clocks.time(seat),
            })
        };
        let players = Players([player(Seat::First)?, player(Seat::Second)?]);
        players.check(self.computers.top_level).map_err(text::bad_players)?;
        Ok(players)
    }

    fn controller(&self, seat: Seat) -> Result<Controller, String> {
        let is_chosen = |pairing: Pairing| self.pairings[pairing as usize].is_active();
        let computer = |row| Ok(self.computers.chosen(row));
        if is_chosen(Pairing::Watch) {
            computer(&self.computers.watched[seat as usize])
        } else if is_chosen(Pairing::TwoPeople) {
            self.pair.person(seat)
        } else if is_chosen(Pairing::Network) {
            if self.network_seats[seat as usize].is_active() {
                typed_person(&self.own_name, String::new())
            } else {
                Ok(Controller::Remote { name: String::new() })
            }
        } else if self.seats[seat as usize].is_active() && self.is_named {
            Ok(Controller::Person { name: String::new() })
        } else if self.seats[seat as usize].is_active() {
            typed_person(&self.own_name, String::new())
        } else {
            computer(&self.computers.opponent)
        }
    }
}
