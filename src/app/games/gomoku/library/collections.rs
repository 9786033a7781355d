//! The list of collections, and removing one.

use std::rc::Rc;

use pavilion_library::{Collection, CollectionKey};
use relm4::adw::prelude::*;
use relm4::gtk::gio;
use relm4::{RelmRemoveAllExt, adw, gtk};
use tr::tr;

use super::{Message, store, text};
use crate::page::Services;
use crate::widgets::{Accessible, OptionsDialog, allow_short_text, paragraph};

/// The command line can make a collection of each of thousands of files.
const MOST_ROWS: usize = 100;

pub fn fill(list: &gtk::ListBox, collections: &[Collection], sender: &relm4::Sender<Message>) {
    RelmRemoveAllExt::remove_all(list);
    for collection in collections.iter().take(MOST_ROWS).cloned() {
        let title = glib::markup_escape_text(&text::collection(&collection.name));
        let row = adw::ActionRow::builder()
            .title(title)
            .title_lines(1)
            .subtitle(text::holdings(&collection));
        let (row, sender) = (row.focusable(false).build(), sender.clone());
        allow_short_text(&row);
        list.append(&row);
        row.set_tooltip_text(collection.path.as_ref().map(|it| it.to_string_lossy()).as_deref());
        if collection.key != CollectionKey::OWN_GAMES {
            let remove = removal_button(&collection.name);
            remove.connect_clicked(move |_| sender.emit(Message::Remove(collection.clone())));
            row.add_suffix(&remove);
        }
    }
}

pub fn removal_button(name: &str) -> gtk::Button {
    let button = gtk::Button::builder().icon_name("user-trash-symbolic").css_classes(["flat"]);
    let (button, label) = (button.valign(gtk::Align::Center).build(), tr!("Remove {name}", name));
    button.set_accessible_name(&label);
    button.set_tooltip_text(Some(&label));
    button
}

/// It cannot be undone here, so it is asked about.
pub fn confirm_removal(
    services: &Rc<Services>,
    Collection { key, name, .. }: Collection,
    sender: &relm4::Sender<Message>,
) {
    let warning = tr!(
        "The games of “{name}” will leave the Library, unless another collection has them. The files that they came from stay as they are.",
        name
    );
    let (services, sender) = (services.clone(), sender.clone());
    confirm(&services.window.clone(), &tr!("Remove Collection"), &warning, move || {
        let (services, sender) = (services.clone(), sender.clone());
        glib::spawn_future_local(async move {
            if let Ok(Err(error)) = gio::spawn_blocking(move || store::open()?.remove(key)).await {
                services.toasts.notify(&text::error(&error));
            }
            sender.emit(Message::Reload);
        });
    });
}

pub fn confirm(
    window: &adw::ApplicationWindow,
    title: &str,
    warning: &str,
    remove: impl Fn() + 'static,
) {
    let (dialog, warning) = (OptionsDialog::new(window, 420), paragraph(warning, &[]));
    dialog.set_title(title);
    dialog.set_action(&tr!("_Remove"));
    dialog.warn_of_action();
    warning.set_wrap_mode(gtk::pango::WrapMode::WordChar);
    dialog.add(&warning);
    dialog.present(remove);
}
