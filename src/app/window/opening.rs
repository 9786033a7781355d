//! The ways that a game record arrives: a chosen or named file, a drop, or the clipboard.

use std::path::PathBuf;
use std::rc::Rc;

use pavilion_core::formats;
use pavilion_players::file;
use relm4::gtk::prelude::*;
use relm4::gtk::{self, gdk, gio};
use tr::tr;

use crate::page::{Report, Services};
use crate::widgets::choose_file;

fn refuse(services: &Services, source: &str, reason: &str) {
    services.toasts.tell(&tr!("Cannot open {source}. {reason}", source, reason));
}

pub fn open_file(services: &Rc<Services>, path: PathBuf) {
    let (services, source) =
        (services.clone(), path.file_name().unwrap_or(path.as_os_str()).display().to_string());
    let name = source.clone();
    let read = move || -> std::io::Result<Report> {
        let is_named_so = path.extension().is_some_and(|it| it == file::EXTENSION);
        let bytes = formats::load(std::fs::File::open(&path)?)?;
        Ok(if is_named_so || file::is_player_file(&bytes) {
            Report::OpenPlayer(path)
        } else {
            Report::Import(name, bytes)
        })
    };
    glib::spawn_future_local(async move {
        match gio::spawn_blocking(read).await {
            Ok(Ok(report)) => services.report(report),
            Ok(Err(reason)) => refuse(&services, &source, &reason.to_string()),
            Err(_) => refuse(&services, &source, &tr!("The game could not be opened.")),
        }
    });
}

pub fn ask_for_file(services: &Rc<Services>) {
    let opener = services.clone();
    choose_file(&services.window, &tr!("Open Game Record"), None, move |path| {
        open_file(&opener, path)
    });
}

/// Takes files, as a file manager offers them, or else text.
fn receive(services: &Rc<Services>, value: &glib::Value) -> bool {
    let file = value.get::<gdk::FileList>().ok().and_then(|files| files.files().first().cloned());
    match (file, value.get::<String>()) {
        (Some(file), _) => match file.path() {
            Some(path) => open_file(services, path),
            None => refuse(services, &file.uri(), &tr!("It is not a file on this computer.")),
        },
        (None, Ok(text)) => services.report(Report::Import(tr!("the text"), text.into_bytes())),
        (None, Err(_)) => return false,
    }
    true
}

pub fn paste(services: &Rc<Services>) {
    let (services, clipboard) = (services.clone(), services.window.clipboard());
    let files = gdk::FileList::static_type();
    let kind = if clipboard.formats().union_deserialize_types().contains_type(files) {
        files
    } else {
        glib::Type::STRING
    };
    glib::spawn_future_local(async move {
        let value = clipboard.read_value_future(kind, glib::Priority::DEFAULT).await;
        if !value.is_ok_and(|value| receive(&services, &value)) {
            services.toasts.tell(&tr!("There is no game record on the clipboard."));
        }
    });
}

pub fn accept_drops(services: &Rc<Services>) {
    // Some file managers offer only to move or link. GTK answers with a copy whenever it may.
    let actions = gdk::DragAction::COPY | gdk::DragAction::MOVE | gdk::DragAction::LINK;
    let (target, receiver) = (gtk::DropTarget::new(glib::Type::INVALID, actions), services.clone());
    target.set_types(&[gdk::FileList::static_type(), glib::Type::STRING]);
    target.connect_drop(move |_, value, _, _| receive(&receiver, value));
    services.window.add_controller(target);
}
