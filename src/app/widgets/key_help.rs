//! Keys and what they do, as shown beside the board and in the shortcuts window.

use relm4::gtk;
use relm4::gtk::prelude::*;

use super::Control;

pub struct KeyHelp {
    /// What is printed on each key cap.
    caps: Vec<String>,
    pub meaning: String,
}

impl KeyHelp {
    /// `keys` holds accelerators, separated by spaces.
    pub fn new(keys: &str, meaning: String) -> Self {
        Self { caps: keys.split(' ').map(key_label).collect(), meaning }
    }

    pub fn of(control: impl Control) -> Self {
        let spec = control.spec();
        Self::new(&spec.keys.join(" "), spec.label.trim_end_matches('…').to_owned())
    }

    pub fn spoken_keys(&self) -> String {
        self.caps.join(", ")
    }

    pub fn caps(&self) -> gtk::Box {
        let row = gtk::Box::builder().spacing(3).valign(gtk::Align::Center).build();
        for cap in &self.caps {
            row.append(&gtk::Label::builder().label(cap).css_classes(["cap"]).build());
        }
        row
    }

    /// A compact list for the side panel.
    pub fn list(keys: &[Self]) -> gtk::Box {
        let list = gtk::Box::new(gtk::Orientation::Vertical, 5);
        for key in keys {
            relm4::view! {
                row = gtk::Box {
                    set_spacing: 8,
                    gtk::Label {
                        set_label: &key.meaning,
                        set_wrap: true,
                        set_max_width_chars: 1,
                        set_xalign: 0.0,
                        set_hexpand: true,
                        add_css_class: "caption",
                    },
                    append: &key.caps(),
                }
            }
            list.append(&row);
        }
        list
    }
}

pub(super) fn key_label(accelerator: &str) -> String {
    match (accelerator, gtk::accelerator_parse(accelerator)) {
        ("Left", _) => "←".into(),
        ("Right", _) => "→".into(),
        ("Up", _) => "↑".into(),
        ("Down", _) => "↓".into(),
        ("Return", _) => tr::tr!("Enter"),
        ("BackSpace", _) => tr::tr!("Backspace"),
        (_, Some((key, modifiers))) => {
            // GTK has the name "Return", which is on few keyboards.
            gtk::accelerator_get_label(key, modifiers).replace("Return", &key_label("Return"))
        }
        (_, None) => accelerator.into(),
    }
}
