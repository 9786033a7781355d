//! The dialog for the number of disks and the start and goal pegs.

use pavilion_core::hanoi::{Options, Peg};
use relm4::adw::{self, prelude::*};
use relm4::gtk;
use tr::tr;

use crate::shell::OptionsDialog;

pub fn ask(
    parent: &adw::ApplicationWindow,
    current: Options,
    most_disks: u8,
    start: impl Fn(Options) + 'static,
) {
    let dialog = OptionsDialog::new(parent, 400);
    let letters = Peg::ALL.map(|peg| peg.to_string());
    let (disks_row, disks) =
        OptionsDialog::number_row(&tr!("Disks"), (1, most_disks), current.disks);
    let (from_row, from) =
        OptionsDialog::choice_row(&tr!("Start peg"), &letters, current.from.index());
    let (to_row, to) = OptionsDialog::choice_row(&tr!("Goal peg"), &letters, current.to.index());
    disks_row.set_subtitle(&tr!("From 1 to {most}", most = most_disks));
    keep_apart(&from, &to);
    keep_apart(&to, &from);
    let group = dialog.add_group("");
    [disks_row, from_row, to_row].iter().for_each(|row| group.add(row));
    dialog.present(move || {
        disks.update();
        let [from, to] = [&from, &to].map(|buttons| Peg::ALL[OptionsDialog::chosen(buttons)]);
        start(Options { disks: disks.value_as_int() as u8, from, to });
    });
}

/// Moves the other choice along when this one lands on it.
fn keep_apart(own: &[gtk::ToggleButton], other: &[gtk::ToggleButton]) {
    for (index, button) in own.iter().enumerate() {
        let (same, next) = (other[index].downgrade(), other[(index + 1) % other.len()].downgrade());
        button.connect_toggled(move |button| {
            if button.is_active() && same.upgrade().is_some_and(|same| same.is_active()) {
                next.upgrade().inspect(|next| next.set_active(true));
            }
        });
    }
}
