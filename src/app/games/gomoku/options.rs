//! The New Game dialog: the board, the rule, the opening and the two sides.

use std::rc::Rc;

use pavilion_core::gomoku::{Colour, Gomoku, Opening, Options, Rule, SIZES};
use pavilion_core::players::{Controller, Player};
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use super::opening::{self, OpeningRow};
use super::{engines, text};
use crate::games::duel::{Duel, PlayerForms};
use crate::page::Services;
use crate::page::text::{adaptive_level, gentle_level};
use crate::widgets::{OptionsDialog, combo_row};

struct Form {
    dialog: OptionsDialog,
    size: gtk::SpinButton,
    rule: adw::ComboRow,
    opening: OpeningRow,
    players: PlayerForms,
}

pub fn rule_row(chosen: Rule) -> adw::ComboRow {
    let names: gtk::StringList = Rule::ALL.map(text::rule).into_iter().collect();
    let row = combo_row(&tr!("Rule"), &names);
    row.set_selected(chosen as u32);
    let explain = |row: &adw::ComboRow| row.set_subtitle(&text::rule_in_brief(chosen_rule(row)));
    explain(&row);
    row.connect_selected_notify(explain);
    row
}

pub fn chosen_rule(row: &adw::ComboRow) -> Rule {
    Rule::ALL.get(row.selected() as usize).copied().unwrap_or_default()
}

pub fn ask(services: &Services, current: &Options, start: impl Fn(Options) + 'static) {
    let dialog = OptionsDialog::new(&services.window, 480);
    let sides = [Colour::Black, Colour::White].map(text::colour);
    let engines = engines::list(services.preferences()).into_iter();
    let engines = engines.map(|(path, name)| (Controller::Engine { path }, name));
    let others = [(Controller::Gentle, gentle_level()), (Controller::Adaptive, adaptive_level())];
    let others = others.into_iter().chain(engines).collect();
    let players = PlayerForms::new(
        &dialog,
        &services.storage.profile,
        sides,
        &current.players,
        &Gomoku::levels(current),
        others,
    );
    let (size_row, size) =
        OptionsDialog::number_row(&tr!("Board size"), SIZES.into_inner(), current.size);
    let (rule, opening) = (rule_row(current.rule), OpeningRow::new(current.rule, current.opening));
    let group = dialog.add_untitled_group();
    group.add(&size_row);
    group.add(&rule);
    group.add(&opening.row);
    dialog.add_note();

    let form = Rc::new(Form { dialog: dialog.clone(), size, rule, opening, players });
    form.players.connect_changed(OptionsDialog::callback(&form, Form::check));
    for row in [&form.rule, &form.opening.row] {
        let check = OptionsDialog::callback(&form, Form::check);
        row.connect_selected_notify(move |_| check());
    }
    let (asking, preferences) = (Rc::downgrade(&form), services.preferences().clone());
    form.players.computers.offer_another(&engines::add_label(), move |row| {
        let (form, asked) = (asking.clone(), row.clone());
        engines::add(row, &preferences, move |added| match (form.upgrade(), added) {
            (Some(form), Ok((path, name))) => {
                form.players.computers.add(&asked, (Controller::Engine { path }, name))
            }
            (Some(form), Err(reason)) => form.dialog.remark(Ok(reason)),
            (None, _) => {}
        });
    });
    form.check();
    dialog.present(move || {
        form.size.update();
        if let Ok(options) = form.options() {
            start(options);
        }
    });
}

impl Form {
    fn options(&self) -> Result<Options, String> {
        let (opening, players) = (self.opening.chosen(), self.players.players()?);
        let is_engine = |player: &Player| matches!(player.controller, Controller::Engine { .. });
        // The Gomocup protocol has no other opening rule.
        if !matches!(opening, Opening::Free | Opening::Swap2) && players.0.iter().any(is_engine) {
            return Err(tr!("An outside engine can play only the free opening and Swap2."));
        }
        Ok(Options {
            opening,
            players,
            ..Options::new(self.size.value() as u8, chosen_rule(&self.rule))
        })
    }

    fn check(&self) {
        self.opening.follow(chosen_rule(&self.rule));
        self.dialog.remark(self.options().map(|it| opening::text::in_brief(it.opening)));
    }
}
