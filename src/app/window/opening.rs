//! The ways that a file or a record arrives: chosen or named, dropped, or from the clipboard.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use pavilion_core::formats;
use pavilion_players::file;
use pavilion_sets::file::Kind;
use pavilion_sets::{Answers, Set};
use relm4::gtk::prelude::*;
use relm4::gtk::{self, gdk, gio};
use tr::tr;

use crate::page::sets::files;
use crate::page::{Arrived, GameInfo, Report, Services};
use crate::widgets::{DROP_ACTIONS, choose_files};

/// What a file turns out to be.
enum Opened {
    Set(Set),
    Answers(Answers),
    /// A player's file or a record, of which only one is opened at a time.
    Other(Report),
    Further,
}

fn refusal(source: &str, reason: &str) -> String {
    tr!("Cannot open {source}. {reason}", source, reason)
}

fn read(games: &[GameInfo], path: &Path, name: &str, has_other: bool) -> Result<Opened, String> {
    let bytes =
        std::fs::File::open(path).and_then(formats::load).map_err(|error| error.to_string())?;
    let is_named_player = path.extension().is_some_and(|it| it == file::EXTENSION);
    match Kind::of(&bytes, name) {
        Some(Kind::Set) => files::read_set(games, &bytes).map(Opened::Set),
        Some(Kind::Answers) => Answers::from_file(&bytes).map(Opened::Answers),
        None if has_other => Ok(Opened::Further),
        None if is_named_player || file::is_player_file(&bytes) => {
            Ok(Opened::Other(Report::OpenPlayer(path.into())))
        }
        None => Ok(Opened::Other(Report::Import(Arrived {
            source: name.into(),
            path: Some(path.into()),
            bytes: bytes.into(),
        }))),
    }
    .map_err(|bad| files::cause(&bad))
}

pub fn open_files(services: &Rc<Services>, paths: Vec<PathBuf>) {
    let (services, games, is_alone) = (services.clone(), services.games, paths.len() == 1);
    let read_all = move || {
        let mut has_other = false;
        Vec::from_iter(paths.iter().map(|path| {
            let name = crate::page::text::file_name(path);
            let opened = read(games, path, &name, has_other);
            has_other |= matches!(opened, Ok(Opened::Other(_)));
            opened.map_err(|reason| refusal(&name, &reason))
        }))
    };
    glib::spawn_future_local(async move {
        let all = gio::spawn_blocking(read_all).await;
        let (mut answers, mut refusals, mut further) = (Vec::new(), Vec::new(), 0);
        for opened in all.unwrap_or_else(|_| vec![Err(tr!("The game could not be opened."))]) {
            match opened {
                Ok(Opened::Set(set)) => files::receive_set(&services, set),
                Ok(Opened::Answers(own)) => answers.push(own),
                Ok(Opened::Other(report)) => services.report(report),
                Ok(Opened::Further) => further += 1,
                Err(refusal) => refusals.push(refusal),
            }
        }
        files::collect(&services, answers);
        refusals.extend((further > 0).then(|| {
            tr!("Records and books open one at a time, so {n} file was left out."
                | "Records and books open one at a time, so {n} files were left out." % further)
        }));
        match refusals.join("\n") {
            all if all.is_empty() => {}
            all if is_alone => services.toasts.tell(&all),
            all => services.toasts.notify(&all),
        }
    });
}

pub fn ask_for_file(services: &Rc<Services>) {
    let opener = services.clone();
    choose_files(&services.window, &tr!("Open"), false, move |paths| open_files(&opener, paths));
}

/// Takes files, as a file manager offers them, or else text.
fn receive(services: &Rc<Services>, value: &glib::Value) -> bool {
    let files = value.get::<gdk::FileList>().map(|list| list.files()).unwrap_or_default();
    match (files.iter().find(|file| file.path().is_none()), value.get::<String>()) {
        (Some(file), _) => {
            services.toasts.tell(&refusal(&file.uri(), &tr!("It is not a file on this computer.")))
        }
        _ if !files.is_empty() => {
            open_files(services, files.iter().filter_map(FileExt::path).collect())
        }
        (None, Ok(text)) => services.report(Report::Import(Arrived {
            source: tr!("the text"),
            path: None,
            bytes: text.into_bytes().into(),
        })),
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
    let (target, receiver) =
        (gtk::DropTarget::new(glib::Type::INVALID, DROP_ACTIONS), services.clone());
    target.set_types(&[gdk::FileList::static_type(), glib::Type::STRING]);
    target.connect_drop(move |_, value, _, _| receive(&receiver, value));
    services.window.add_controller(target);
}
