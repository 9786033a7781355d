//! Taking a game out of Pavilion: as a picture, a game record or text.

use std::path::PathBuf;
use std::rc::Rc;

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk::gio;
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
        let (services, contents) = (services.clone(), Rc::new(contents));
        row.connect_activated(move |row| {
            row.activate_action("window.close", None).ok();
            let (writer, contents) = (services.clone(), contents.clone());
            let suggested = format!("{name}.{extension}");
            choose_file(&services.window, &tr!("Save As"), Some(&suggested), move |path| {
                write(&writer, path, contents())
            });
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
        add_row(
            &title,
            extension,
            Box::new(move || canvas.export(format).map_err(|error| error.to_string())),
        );
    }
    dialog.body.append(&group);
    dialog.body.child_focus(relm4::gtk::DirectionType::TabForward);
    dialog.present();
}

fn write(services: &Rc<Services>, path: PathBuf, contents: Result<Vec<u8>, String>) {
    let (services, file) =
        (services.clone(), path.file_name().unwrap_or_default().display().to_string());
    glib::spawn_future_local(async move {
        let write =
            move || glib::file_set_contents(path, &contents?).map_err(|error| error.to_string());
        match gio::spawn_blocking(write).await {
            Ok(Err(reason)) => {
                services.toasts.notify(&tr!("Cannot write {file}: {reason}", file, reason))
            }
            _ => services.toasts.tell(&tr!("Saved {file}", file)),
        }
    });
}
