//! The New Game dialog's rows for the two sides: a person, a computer level or another engine.

use std::path::PathBuf;

use pavilion_core::players::{Controller, Player, Players, Seat};
use relm4::adw::{self, prelude::*};
use relm4::gtk;
use tr::tr;

use super::text;
use crate::widgets::OptionsDialog;
use crate::widgets::combo_row;

struct PlayerForm {
    kind: adw::ComboRow,
    name: adw::EntryRow,
    piece: adw::EntryRow,
}

pub struct PlayerForms {
    forms: [PlayerForm; 2],
    levels: u8,
    /// Each outside engine's file and name.
    engines: Vec<(PathBuf, String)>,
}

impl PlayerForms {
    pub fn new(
        dialog: &OptionsDialog,
        titles: [String; 2],
        players: &Players,
        levels: &[String],
        engines: Vec<(PathBuf, String)>,
    ) -> Self {
        let forms = Seat::BOTH.map(|seat| {
            let (index, name) = match &players[seat].controller {
                Controller::Person { name } => (0, name.as_str()),
                Controller::Computer { level } => (usize::from(*level), ""),
                Controller::Engine { path } => (
                    engines
                        .iter()
                        .position(|(known, _)| known == path)
                        .map_or(1, |index| levels.len() + 1 + index),
                    "",
                ),
            };
            let kinds = [tr!("A person")]
                .into_iter()
                .chain(levels.iter().map(|level| text::computer(level)));
            let kinds: gtk::StringList =
                kinds.chain(engines.iter().map(|(_, name)| name.clone())).collect();
            let entry = |title: String, text: &str| {
                adw::EntryRow::builder().title(title).text(text).activates_default(true).build()
            };
            let form = PlayerForm {
                kind: combo_row(&tr!("Played by"), &kinds),
                name: entry(tr!("Name"), name),
                piece: entry(
                    tr!("Character on the pieces"),
                    players[seat].piece.as_deref().unwrap_or_default(),
                ),
            };
            form.kind.set_selected(index as u32);
            let is_person = |_: &glib::Binding, selected: u32| Some(selected == 0);
            form.kind
                .bind_property("selected", &form.name, "visible")
                .transform_to(is_person)
                .sync_create()
                .build();
            let group = dialog.add_group(&titles[seat as usize]);
            group.add(&form.kind);
            group.add(&form.name);
            group.add(&form.piece);
            form
        });
        Self { forms, levels: levels.len() as u8, engines }
    }

    pub fn connect_changed(&self, changed: impl Fn() + Clone + 'static) {
        for form in &self.forms {
            let kind_changed = changed.clone();
            form.kind.connect_selected_notify(move |_| kind_changed());
            for entry in [&form.name, &form.piece] {
                let changed = changed.clone();
                entry.connect_changed(move |_| changed());
            }
        }
    }

    /// Renames the hardest level, which depends on the set-up.
    pub fn name_top_level(&self, level: &str) {
        let (name, place) = (text::computer(level), u32::from(self.levels));
        for PlayerForm { kind, .. } in &self.forms {
            let stale =
                |kinds: &gtk::StringList| kinds.string(place).is_some_and(|old| old != name);
            if let Some(kinds) = kind.model().and_downcast().filter(stale) {
                let selected = kind.selected();
                kinds.splice(place, 1, &[&name]);
                kind.set_selected(selected);
            }
        }
    }

    /// The players as chosen, or what is wrong with them.
    pub fn players(&self) -> Result<Players, String> {
        let two_people = self.forms.iter().all(|form| form.kind.selected() == 0);
        let players = Players(Seat::BOTH.map(|seat| {
            let form = &self.forms[seat as usize];
            let (name, index) = (form.name.text().trim().to_owned(), form.kind.selected() as usize);
            let engine = index
                .checked_sub(usize::from(self.levels) + 1)
                .and_then(|index| self.engines.get(index));
            let controller = match engine {
                Some((path, _)) => Controller::Engine { path: path.clone() },
                None if index > 0 => Controller::Computer { level: index as u8 },
                // Given for good, so that name and tally follow the person when sides are swapped.
                None if name.is_empty() && two_people => {
                    Controller::Person { name: text::default_name(seat) }
                }
                None => Controller::Person { name },
            };
            Player {
                controller,
                piece: Some(form.piece.text().trim().to_owned()).filter(|piece| !piece.is_empty()),
            }
        }));
        players.check(self.levels).map_err(text::bad_players)?;
        Ok(players)
    }
}
