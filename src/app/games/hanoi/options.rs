//! The New Game dialog: the variant, the disks, the start and goal pegs, and scrambling.

use std::rc::Rc;

use pavilion_core::hanoi::{Options, Peg, Variant};
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use super::text;
use super::view::Mode;
use crate::widgets::{Accessible, OptionsDialog};

struct Form {
    mode: Mode,
    variants: Vec<gtk::CheckButton>,
    disks_row: adw::ActionRow,
    disks: gtk::SpinButton,
    from: Vec<gtk::ToggleButton>,
    to: Vec<gtk::ToggleButton>,
    scrambled: gtk::Switch,
}

pub fn ask(
    parent: &adw::ApplicationWindow,
    current: Options,
    mode: Mode,
    start: impl Fn(Options) + 'static,
) {
    let dialog = OptionsDialog::new(parent, 440);
    let form = Rc::new(Form::new(&dialog, current, mode));
    form.fit();
    let weak = Rc::downgrade(&form);
    let fit = move |chosen: bool| {
        if chosen && let Some(form) = weak.upgrade() {
            form.fit();
        }
    };
    keep_apart(&form.from, &form.to);
    keep_apart(&form.to, &form.from);
    for button in &form.variants {
        let fit = fit.clone();
        button.connect_toggled(move |button| fit(button.is_active()));
    }
    for button in form.from.iter().chain(&form.to) {
        let fit = fit.clone();
        button.connect_toggled(move |button| fit(button.is_active()));
    }
    dialog.present(move || {
        form.disks.update();
        let (options, scrambled) = (form.options(), form.scrambled.is_active());
        start(if scrambled { options.scrambled(&mut rand::rng()) } else { options });
    });
}

impl Form {
    fn new(dialog: &OptionsDialog, current: Options, mode: Mode) -> Self {
        let letters = Peg::ALL.map(|peg| peg.to_string());
        let range = (1, mode.most_disks(current));
        let (disks_row, disks) = OptionsDialog::number_row(&tr!("Disks"), range, current.disks);
        let (from_row, from) =
            OptionsDialog::choice_row(&tr!("Start peg"), &letters, current.from.index());
        let (to_row, to) =
            OptionsDialog::choice_row(&tr!("Goal peg"), &letters, current.to.index());
        let tower = dialog.add_untitled_group();
        for row in [&disks_row, &from_row, &to_row] {
            tower.add(row);
        }

        let (scrambled_row, scrambled) = OptionsDialog::switch_row(&tr!("Scrambled start"));
        scrambled_row.set_subtitle(&tr!("The disks start on random pegs. Sets no record."));
        scrambled.set_active(current.scramble.is_some());
        if mode == Mode::Play {
            tower.add(&scrambled_row);
        }

        let (group, mut variants) = (dialog.add_untitled_group(), Vec::<gtk::CheckButton>::new());
        for variant in Variant::ALL {
            let (row, button) = variant_row(variant);
            button.set_group(variants.first());
            button.set_active(variant == current.variant);
            group.add(&row);
            variants.push(button);
        }
        Self { mode, variants, disks_row, disks, from, to, scrambled }
    }

    fn options(&self) -> Options {
        let variant = self.variants.iter().position(gtk::CheckButton::is_active).unwrap_or(0);
        let [from, to] = [&self.from, &self.to].map(|row| Peg::ALL[OptionsDialog::chosen(row)]);
        let disks = self.disks.value_as_int() as u8;
        Options { disks, from, to, variant: Variant::ALL[variant], scramble: None }
    }

    /// Offers only the pegs and the numbers of disks that go with the other choices.
    fn fit(&self) {
        let pegs = self.options().variant.pegs().len();
        for (own, other) in [(&self.from, &self.to), (&self.to, &self.from)] {
            own.iter().enumerate().for_each(|(index, button)| button.set_visible(index < pegs));
            if OptionsDialog::chosen(own) >= pegs {
                let free = own.iter().zip(other).take(pegs).rfind(|(_, other)| !other.is_active());
                if let Some((button, _)) = free {
                    button.set_active(true);
                }
            }
        }
        let most = self.mode.most_disks(self.options());
        self.disks.set_range(1.0, most.into());
        self.disks_row.set_subtitle(&tr!("From 1 to {most}", most));
    }
}

fn variant_row(variant: Variant) -> (adw::ActionRow, gtk::CheckButton) {
    let (name, summary) = (text::name(variant), text::summary(variant));
    let button = gtk::CheckButton::builder().valign(gtk::Align::Center).build();
    button.set_accessible_name(&name);
    let row = adw::ActionRow::builder().title(name).subtitle(summary).focusable(false).build();
    row.set_activatable_widget(Some(&button));
    row.add_prefix(&button);
    (row, button)
}

/// Moves the other choice along, to the next peg on offer, when this one lands on it.
fn keep_apart(own: &[gtk::ToggleButton], other: &[gtk::ToggleButton]) {
    for (index, button) in own.iter().enumerate() {
        let mut other: Vec<_> = other.iter().map(ObjectExt::downgrade).collect();
        other.rotate_left(index);
        button.connect_toggled(move |button| {
            let mut onwards = other.iter().filter_map(|button| button.upgrade());
            if button.is_active()
                && onwards.next().is_some_and(|same| same.is_active())
                && let Some(next) = onwards.find(WidgetExt::get_visible)
            {
                next.set_active(true);
            }
        });
    }
}
