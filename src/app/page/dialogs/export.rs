//! Taking a game out of Pavilion: as a picture, a game record or text.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use pavilion_core::hash::Fingerprint;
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
    /// Or why this game does not fit the format.
    pub contents: Result<ContentsFor, String>,
    /// A sentence on what the format has no place for, or nothing.
    pub left_out: String,
}

/// What the file at a path must hold, which may depend on what it holds now.
pub type ContentsFor = Arc<dyn Fn(&Path) -> Result<Contents, String> + Send + Sync>;

#[derive(Default)]
pub struct Contents {
    pub bytes: Vec<u8>,
    /// For the player, once they are written.
    pub remark: Option<String>,
    /// What the game will be known by in the file.
    pub copy: Option<Fingerprint>,
}

pub fn export(
    services: &Rc<Services>,
    name: &'static str,
    canvas: &Canvas,
    records: Vec<Document>,
    note_copy: impl Fn(Fingerprint) + Clone + 'static,
) {
    let dialog = Dialog::new(&services.window, &tr!("Export"), 380);
    let group = untitled_group(&tr!("Export"));
    let add_row = |title: &str, extension: &'static str| {
        let row = adw::ActionRow::builder().title(title).subtitle(format!(".{extension}"));
        let row = row.activatable(true).build();
        group.add(&row);
        (row, services.clone(), format!("{name}.{extension}"))
    };
    for Document { title, extension, contents, left_out } in records {
        let (row, services, suggested) = add_row(&title, extension);
        row.set_sensitive(contents.is_ok());
        let remark = contents.as_ref().err().unwrap_or(&left_out);
        if !remark.is_empty() {
            row.set_subtitle(&glib::markup_escape_text(remark));
        }
        let note_copy = note_copy.clone();
        row.connect_activated(move |row| {
            if let Ok(contents) = contents.clone() {
                let note_copy = note_copy.clone();
                let written = move |copy: Option<_>| _ = copy.map(&note_copy);
                save(
                    &services,
                    Some(row.upcast_ref()),
                    &suggested,
                    move |path| contents(path),
                    written,
                );
            }
        });
    }
    for (title, extension, format) in [
        (tr!("file" => "Picture"), "png", Format::Png),
        (tr!("Scalable Picture"), "svg", Format::Svg),
    ] {
        let ((row, services, suggested), canvas) = (add_row(&title, extension), canvas.clone());
        row.connect_activated(move |row| {
            let picture = canvas.export(format);
            save_as(&services, Some(row.upcast_ref()), &suggested, move || picture);
        });
    }
    dialog.body.append(&group);
    dialog.body.child_focus(gtk::DirectionType::TabForward);
    dialog.present();
}

/// Closes the dialog that `within` is in, asks for a file, and fills it on a worker thread.
pub fn save_as(
    services: &Rc<Services>,
    within: Option<&gtk::Widget>,
    suggested: &str,
    contents: impl FnOnce() -> Result<Vec<u8>, String> + Send + 'static,
) {
    let contents = move |_: &Path| Ok(Contents { bytes: contents()?, ..Contents::default() });
    save(services, within, suggested, contents, |_| {});
}

/// Asks for a file, and calls `written` once it holds `bytes`.
pub fn save_then(
    services: &Rc<Services>,
    suggested: &str,
    bytes: Vec<u8>,
    written: impl Fn() + 'static,
) {
    save(
        services,
        None,
        suggested,
        |_| Ok(Contents { bytes, ..Contents::default() }),
        move |_| written(),
    );
}

fn save(
    services: &Rc<Services>,
    within: Option<&gtk::Widget>,
    suggested: &str,
    contents: impl FnOnce(&Path) -> Result<Contents, String> + Send + 'static,
    written: impl Fn(Option<Fingerprint>) + 'static,
) {
    if let Some(within) = within {
        within.activate_action("window.close", None).ok();
    }
    let once = Cell::new(Some((services.clone(), contents, written)));
    choose_file(&services.window, &tr!("Save As"), Some(suggested), move |path| {
        let Some((services, contents, done)) = once.take() else { return };
        let file = crate::page::text::file_name(&path);
        let write = move || {
            let Contents { bytes, remark, copy } = contents(&path)?;
            // Unlike a rename, this follows a link, keeps the file's mode and respects it.
            let (file, flags) = (gio::File::for_path(path), gio::FileCreateFlags::NONE);
            let written = file.replace_contents(&bytes, None, false, flags, gio::Cancellable::NONE);
            written.map(|_| (remark, copy)).map_err(|error| error.to_string())
        };
        glib::spawn_future_local(async move {
            match gio::spawn_blocking(write).await.unwrap_or_else(|_| Err(tr!("an internal error")))
            {
                Ok((remark, copy)) => {
                    done(copy);
                    services.toasts.tell(&match remark {
                        Some(remark) => tr!("Saved {file}. {remark}", file, remark),
                        None => tr!("Saved {file}", file),
                    });
                }
                Err(reason) => {
                    services.toasts.notify(&tr!("Cannot write {file}: {reason}", file, reason))
                }
            }
        });
    });
}
