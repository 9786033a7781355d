//! Saving a player to a file and opening one, both on a worker thread.

use std::collections::HashMap;
use std::fs::File;
use std::path::PathBuf;
use std::rc::Rc;

use pavilion_players::Player;
use pavilion_players::file::{BadFile, EXTENSION, LARGEST, PlayerFile};
use relm4::gtk::gio;
use relm4::gtk::prelude::*;
use tr::tr;

use super::{PlayerAction, PlayerList, Window, name_of};
use crate::page::text::file_name;
use crate::page::{Report, Services};
use crate::storage::{Arrival, Taken};
use crate::widgets::choose_file;

fn cause(bad: &BadFile) -> String {
    match bad {
        BadFile::Foreign => tr!("It is not a player’s file."),
        BadFile::Newer => tr!("It was saved by a newer Pavilion."),
        BadFile::Damaged => tr!("It is damaged, or cut short."),
        BadFile::TooLarge => {
            tr!("A player’s file can hold at most {limit} MB.", limit = LARGEST >> 20)
        }
        BadFile::Unreadable(error) => error.to_string(),
    }
}

impl Window {
    pub(super) fn save_player(&mut self, player: &Player) {
        let (list, services, games) = (self.show_players(), self.services.clone(), self.game_ids());
        let suggested = format!("{}.{EXTENSION}", name_of(player).replace('/', "-"));
        let (player, told) = (player.clone(), teller(&list, &services));
        choose_file(&list.window, &tr!("Save As"), Some(&suggested), move |path| {
            let (pack, file, told) =
                (services.storage.pack_player(&player, &games), file_name(&path), told.clone());
            let write = move || {
                let (bytes, flags) =
                    (pack().map_err(|bad| cause(&bad))?, gio::FileCreateFlags::NONE);
                let written = gio::File::for_path(path).replace_contents(
                    &bytes,
                    None,
                    false,
                    flags,
                    gio::Cancellable::NONE,
                );
                written.map(drop).map_err(|error| error.to_string())
            };
            glib::spawn_future_local(async move {
                told(
                    match gio::spawn_blocking(write)
                        .await
                        .unwrap_or_else(|_| Err(tr!("an internal error")))
                    {
                        Ok(()) => tr!("Saved {file}", file),
                        Err(reason) => tr!("Cannot write {file}: {reason}", file, reason),
                    },
                );
            });
        });
    }

    pub(super) fn ask_for_player_file(&self) {
        let services = self.services.clone();
        choose_file(&self.topmost(), &tr!("Open a Player’s File"), None, move |path| {
            services.report(Report::OpenPlayer(path))
        });
    }

    /// The dialog covers the boards, so that no save changes while it is being compared.
    pub(in crate::window) fn open_player(&mut self, path: PathBuf) {
        let (list, services, act) = (self.show_players(), &self.services, self.act());
        let (source, told) = (file_name(&path), teller(&list, services));
        let games = services
            .games
            .iter()
            .map(|it| (it.id, (services.storage.saves.archive(it.id), it.compare)));
        let games: HashMap<_, _> = games.collect();
        let check = move || Arrival::check(PlayerFile::read(File::open(path)?)?, &games);
        glib::spawn_future_local(async move {
            match gio::spawn_blocking(check).await.unwrap_or(Err(BadFile::Damaged)) {
                Ok(arrival) => act(PlayerAction::Take(source, arrival.into())),
                Err(bad) => {
                    told(tr!("Cannot open {source}. {reason}", source, reason = cause(&bad)))
                }
            }
        });
    }

    pub(super) fn take_player(&mut self, file: &str, arrival: Arrival) {
        let (services, is_unused, mut news) =
            (self.services.clone(), self.is_unused(), String::new());
        self.reload(|| {
            let own = services.storage.profile.player();
            let Taken { player, is_new_player, games, has_news } =
                services.storage.take_player(arrival, is_unused);
            let name = name_of(&player);
            news = match (is_new_player, games) {
                (true, _) => tr!(
                    "{name} has been added, with {n} game."
                        | "{name} has been added, with {n} games." % games,
                    name
                ),
                (false, 1..) => tr!(
                    "{name} has {n} new or newer game."
                        | "{name} has {n} new or newer games." % games,
                    name
                ),
                _ if has_news => tr!("{name}’s progress has been brought up to date.", name),
                _ => tr!("{name} already has all that is in {file}.", name, file),
            };
            if player.id == own.id { player.key } else { own.key }
        });
        self.show_players().tell(&news, None);
    }
}

/// Speaks in the dialog or, once that has been closed, in a toast.
fn teller(list: &Rc<PlayerList>, services: &Rc<Services>) -> impl Fn(String) + Clone + use<> {
    let (list, services) = (Rc::downgrade(list), services.clone());
    move |text| match list.upgrade() {
        Some(list) => list.tell(&text, None),
        None => services.toasts.notify(&text),
    }
}
