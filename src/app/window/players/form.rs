//! The dialog with a player's picture and name, for adding them or changing them.

use std::cell::Cell;
use std::rc::Rc;

use pavilion_players::{BadName, DAYS_KEPT, Key, LONGEST_NAME, Player, Roster};
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use super::{Act, Launch, PlayerAction, name_of};
use crate::page::Services;
use crate::paint::portrait::{Animal, Portrait};
use crate::widgets::{
    Accessible, OptionsDialog, add_to_flow, animal_name, flow_box, paragraph, portrait,
};

const PICTURE_SIZE: i32 = 52;

struct Form {
    dialog: OptionsDialog,
    roster: Roster,
    /// The one who is being changed.
    player: Option<Player>,
    pictures: Vec<(Portrait, gtk::ToggleButton)>,
    name: gtk::Entry,
}

fn taken_pictures(roster: &Roster, own: Option<Key>) -> Vec<Portrait> {
    let others = roster.present().filter(|player| Some(player.key) != own);
    others.map(|player| Portrait::from_key(&player.picture)).collect()
}

/// Of the animal that the fewest players have.
pub fn free_picture(roster: &Roster) -> Portrait {
    let taken = taken_pictures(roster, None);
    let animals = Animal::ALL.into_iter().map(|(animal, _)| animal);
    let rarest =
        animals.min_by_key(|&animal| taken.iter().filter(|it| it.animal == animal).count());
    Portrait::unlike(rarest.unwrap_or(Animal::Panda), &taken)
}

pub fn ask_to_add(services: &Services, parent: gtk::Window, launch: Option<Launch>, act: Act) {
    let form = Form::new(services, &parent, None);
    form.dialog.set_title(&tr!("Add a Player"));
    form.dialog.set_action(&tr!("_Add"));
    let launch = Cell::new(launch);
    form.present(move |name, picture| {
        act(PlayerAction::Add { name, picture, launch: launch.take() })
    });
}

pub fn ask_to_edit(services: &Services, parent: gtk::Window, player: &Player, act: Act) {
    let (form, key) = (Form::new(services, &parent, Some(player)), player.key);
    form.dialog.set_title(&name_of(player));
    form.dialog.set_action(&tr!("_Save"));
    let buttons = flow_box(3);
    let actions = [
        (tr!("Save to a _File…"), PlayerAction::SaveFile as fn(Key) -> PlayerAction),
        (tr!("R_eset"), PlayerAction::Reset),
        (tr!("Re_move"), PlayerAction::Remove),
    ];
    for (label, action) in actions.into_iter().take(2 + usize::from(form.roster.has_several())) {
        let (button, act, weak) =
            (gtk::Button::with_mnemonic(&label), act.clone(), Rc::downgrade(&form));
        if !matches!(action(key), PlayerAction::SaveFile(_)) {
            button.add_css_class("error");
        }
        button.connect_clicked(move |button| {
            // A name that has just been typed is not lost.
            if let Some(Ok((name, picture))) = weak.upgrade().map(|form| form.choice()) {
                act(PlayerAction::Edit { key, name, picture });
            }
            button.activate_action("window.close", None).ok();
            act(action(key));
        });
        add_to_flow(&buttons, &button);
    }
    form.dialog.add(&buttons);
    let text = tr!(
        "Reset clears this player’s games and progress. You can change your mind for {days} days.",
        days = DAYS_KEPT
    );
    form.dialog.add(&paragraph(&text, &["caption", "dim-label"]));
    form.present(move |name, picture| act(PlayerAction::Edit { key, name, picture }));
}

impl Form {
    fn new(services: &Services, parent: &gtk::Window, player: Option<&Player>) -> Rc<Self> {
        let (dialog, roster) =
            (OptionsDialog::new(&services.window, 470), services.storage.profile.read_roster());
        dialog.stand_over(parent);
        let own =
            player.map_or_else(|| free_picture(&roster), |it| Portrait::from_key(&it.picture));
        let (taken, grid) = (taken_pictures(&roster, player.map(|it| it.key)), flow_box(6));
        grid.set_min_children_per_line(4);
        grid.add_css_class("portraits");
        grid.set_accessible_name(&tr!("Picture"));
        let mut pictures: Vec<(Portrait, gtk::ToggleButton)> = Vec::new();
        for (animal, _) in Animal::ALL {
            let picture = if animal == own.animal { own } else { Portrait::unlike(animal, &taken) };
            let button =
                gtk::ToggleButton::builder().child(&portrait(&picture.key(), PICTURE_SIZE));
            let button = button.css_classes(["flat"]).halign(gtk::Align::Center).build();
            button.set_accessible_name(&animal_name(animal));
            button.set_group(pictures.first().map(|(_, first)| first));
            button.set_active(picture == own);
            add_to_flow(&grid, &button);
            pictures.push((picture, button));
        }
        let name = gtk::Entry::builder().activates_default(true).build();
        name.set_text(player.map_or("", |player| &player.name));
        name.set_accessible_name(&tr!("Name"));
        let row = gtk::Box::new(gtk::Orientation::Horizontal, 12);
        name.set_hexpand(true);
        row.append(&paragraph(&tr!("Name"), &["heading"]));
        row.append(&name);
        dialog.add(&grid);
        dialog.add(&row);
        dialog.add_note();
        let form = Rc::new(Self { dialog, roster, player: player.cloned(), pictures, name });
        let check = OptionsDialog::callback(&form, Self::check);
        for (_, button) in &form.pictures {
            let check = check.clone();
            // A click leaves the keyboard in the name.
            button.set_focus_on_click(false);
            button.connect_toggled(move |_| check());
        }
        form.name.connect_changed(move |_| check());
        form.check();
        form
    }

    fn picture(&self) -> Portrait {
        self.pictures.iter().find(|(_, button)| button.is_active()).unwrap_or(&self.pictures[0]).0
    }

    /// For an empty field, so that a child who cannot write needs only a picture.
    fn suggested_name(&self) -> String {
        match &self.player {
            Some(player) => player.name.clone(),
            None => self.roster.free_name(&animal_name(self.picture().animal)),
        }
    }

    fn choice(&self) -> Result<(String, String), String> {
        let own = self.player.as_ref().map(|player| player.key);
        let name = match self.roster.check_name(&self.name.text(), own) {
            Ok(name) => name,
            Err(BadName::Empty) => self.suggested_name(),
            Err(BadName::Taken) => return Err(tr!("Another player has that name.")),
            Err(BadName::TooLong) => {
                return Err(tr!(
                    "A name can have at most {limit} characters.",
                    limit = LONGEST_NAME
                ));
            }
            Err(BadName::Unprintable) => {
                return Err(tr!("A name cannot hold line breaks or control characters."));
            }
        };
        Ok((name, self.picture().key()))
    }

    fn check(&self) {
        let placeholder = self.player.as_ref().map_or_else(|| self.suggested_name(), name_of);
        self.name.set_placeholder_text(Some(&placeholder));
        self.dialog.remark(self.choice().map(|_| String::new()));
    }

    fn present(self: Rc<Self>, done: impl Fn(String, String) + 'static) {
        let form = self.clone();
        self.dialog.present(move || {
            if let Ok((name, picture)) = form.choice() {
                done(name, picture);
            }
        });
        self.name.grab_focus();
    }
}
