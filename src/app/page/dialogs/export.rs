//! Taking a game out of Pavilion: as a picture, a game record or text.

use std::cell::Cell;
use std::rc::Rc;

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk::{self, gio};
use tr::tr;

use crate::page::Services;
use crate::paint::export::Format;
use crate::widgets::{Canvas, Dialog, choose_file, untitled_group};

/// A file that a game can be written as.
pub struct Document {
    pub title: String,
    pub extension: &'static str,
    /// Its contents, or why this game does not fit the format.
    pub contents: Result<Vec<u8>, String>,
    /// A sentence on what the format has no place for, or nothing.
    pub left_out: String,
}

pub fn export(
    services: &Rc<Services>,
    name: &'static str,
    canvas: &Canvas,
    records: Vec<Document>,
) {
    let dialog = Dialog::new(&services.window, &tr!("Export"), 380);
    let group = untitled_group(&tr!("Export"));
    let add_row = |title: &str,
                   extension: &'static str,
                   contents: Box<dyn Fn() -> Result<Vec<u8>, String>>| {
        let row = adw::ActionRow::builder()
            .title(title)
            .subtitle(format!(".{extension}"))
            .activatable(true)
            .build();
        let services = services.clone();
        row.connect_activated(move |row| {
            let contents = contents();
            save_as(&services, row, &format!("{name}.{extension}"), move || contents);
        });
        group.add(&row);
        row
    };
    for Document { title, extension, contents, left_out } in records {
        let (fits, remark) =
            (contents.is_ok(), contents.as_ref().err().cloned().unwrap_or(left_out));
        let row = add_row(&title, extension, Box::new(move || contents.clone()));
        row.set_sensitive(fits);
        if !remark.is_empty() {
            row.set_subtitle(&glib::markup_escape_text(&remark));
        }
    }
    for (title, extension, format) in [
        (tr!("file" => "Picture"), "png", Format::Png),
        (tr!("Scalable Picture"), "svg", Format::Svg),
    ] {
        let canvas = canvas.clone();
        add_row(&title, extension, Box::new(move || canvas.export(format)));
    }
    dialog.body.append(&group);
    dialog.body.child_focus(gtk::DirectionType::TabForward);
    dialog.present();
}

/// Closes the dialog that `within` is in, asks for a file, and fills it on a worker thread.
pub fn save_as(
    services: &Rc<Services>,
    within: &impl IsA<gtk::Widget>,
    suggested: &str,
    contents: impl FnOnce() -> Result<Vec<u8>, String> + Send + 'static,
) {
    within.activate_action("window.close", None).ok();
    let (own, contents) = (services.clone(), Cell::new(Some(contents)));
    choose_file(&services.window, &tr!("Save As"), Some(suggested), move |path| {
        let (Some(contents), services) = (contents.take(), own.clone()) else { return };
        let file = path.file_name().unwrap_or_default().display().to_string();
        let write = move || {
            // Unlike a rename, this follows a link, keeps the file's mode and respects it.
            let (file, flags) = (gio::File::for_path(path), gio::FileCreateFlags::NONE);
            let written =
                file.replace_contents(&contents()?, None, false, flags, gio::Cancellable::NONE);
            written.map(drop).map_err(|error| error.to_string())
        };
        glib::spawn_future_local(async move {
            match gio::spawn_blocking(write).await.unwrap_or_else(|_| Err(tr!("an internal error")))
            {
                Ok(()) => services.toasts.tell(&tr!("Saved {file}", file)),
                Err(reason) => {
                    services.toasts.notify(&tr!("Cannot write {file}: {reason}", file, reason))
                }
            }
        });
    });
}
