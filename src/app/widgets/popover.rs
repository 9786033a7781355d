//! The popover of a menu button.

use relm4::gtk;
use relm4::gtk::prelude::*;

pub fn popover(content: &impl IsA<gtk::Widget>) -> gtk::Popover {
    let popover = gtk::Popover::builder().child(content).build();
    // A page that changes behind it can take the focus away, and Enter then makes GTK log a critical.
    popover.connect_activate_default(|popover| {
        if popover.root().and_then(|window| window.focus()).is_none() {
            popover.stop_signal_emission_by_name("activate-default");
            popover.child_focus(gtk::DirectionType::TabForward);
        }
    });
    popover
}
