//! Who is playing: changing player, and what the dialogs about players ask for.

mod button;
mod chooser;
mod files;
mod form;
mod list;

use std::rc::Rc;

pub use button::PlayerButton;
pub use list::PlayerList;
use pavilion_controller::Progress;
use pavilion_players::Key;
use relm4::adw::prelude::*;
use tr::tr;

use super::{Launch, Message, Window, home};
use crate::page::PageKind;
use crate::page::Request;
use crate::storage::{Arrival, name_of};
use crate::widgets::{OptionsDialog, paragraph};

#[derive(Debug)]
pub enum PlayerAction {
    /// And then show what a launch asked for, if one did.
    Switch(Key, Option<Launch>),
    AskToAdd(Option<Launch>),
    AskToEdit(Key),
    Add {
        name: String,
        picture: String,
        launch: Option<Launch>,
    },
    Edit {
        key: Key,
        name: String,
        picture: String,
    },
    Reset(Key),
    Remove(Key),
    Restore(Key),
    SaveFile(Key),
    AskForFile,
    /// A file with this name has been checked.
    Take(String, Box<Arrival>),
    /// The player has agreed to leave a network game for this.
    Confirmed(Box<PlayerAction>),
}

impl Window {
    pub(super) fn handle_player_action(&mut self, action: PlayerAction) {
        let own = self.services.storage.profile.key();
        let leaves = match action {
            PlayerAction::Switch(key, _) => key != own,
            PlayerAction::Reset(key) | PlayerAction::Remove(key) => key == own,
            _ => false,
        };
        if leaves && self.pages.values().any(|page| page.is_in_network_game()) {
            self.confirm_leaving(action);
        } else {
            self.change_players(action);
        }
    }

    fn change_players(&mut self, action: PlayerAction) {
        let services = self.services.clone();
        let (storage, own) = (&services.storage, services.storage.profile.key());
        let (roster, games) = (storage.profile.read_roster(), self.game_ids());
        let with_key = |key| roster.with_key(key).cloned();
        match action {
            PlayerAction::Confirmed(action) => return self.change_players(*action),
            PlayerAction::Switch(key, launch) => {
                if key != own {
                    self.reload(|| key);
                    if launch.is_none() && self.current.is_some() && home::has_homework(&services) {
                        self.go_home();
                    }
                    let news = tr!("{name} is playing.", name = name_of(&storage.profile.player()));
                    // The sidebar says so, unless it is folded away.
                    if self.frame.sidebar.close_if_covering() || self.frame.sidebar.is_hidden() {
                        services.toasts.tell(&news);
                    } else {
                        services.announcer.say(&news);
                    }
                }
                if let Some(launch) = launch {
                    self.show_launch(&launch, key == own);
                }
                self.frame.sidebar.close_if_covering();
            }
            PlayerAction::AskToAdd(launch) => {
                form::ask_to_add(&services, self.topmost(), launch, self.act())
            }
            PlayerAction::AskToEdit(key) => {
                if let Some(player) = with_key(key) {
                    form::ask_to_edit(&services, self.topmost(), &player, self.act());
                }
            }
            PlayerAction::Add { name, picture, launch } => {
                let key = storage.add_player(roster.free_name(&name), picture);
                // A teacher who adds a class stays who they are.
                if self.player_list.upgrade().is_none() {
                    self.handle_player_action(PlayerAction::Switch(key, launch));
                }
            }
            PlayerAction::Edit { key, name, picture } => {
                let Some(player) = with_key(key) else { return };
                if name == player.name {
                    storage.edit_player(&player, name, picture);
                } else {
                    self.reload(|| {
                        storage.edit_player(&player, name, picture);
                        own
                    });
                }
            }
            PlayerAction::Reset(key) => {
                let Some(player) = with_key(key) else { return };
                self.reload(|| {
                    Some(storage.reset_player(&player, &games))
                        .filter(|_| key == own)
                        .unwrap_or(own)
                });
                self.offer_restoring(&tr!("{name} starts afresh.", name = name_of(&player)), key);
            }
            PlayerAction::Remove(key) => {
                let Some(player) = with_key(key).filter(|_| roster.has_several()) else { return };
                self.reload(|| {
                    storage.remove_player(&player, &games);
                    own
                });
                self.offer_restoring(
                    &tr!("{name} has been removed.", name = name_of(&player)),
                    key,
                );
            }
            PlayerAction::Restore(key) => {
                let Some(player) = with_key(key).filter(|it| it.departure.is_some()) else {
                    return;
                };
                let is_own = player.id == storage.profile.player().id;
                self.reload(|| {
                    storage.restore_player(&player);
                    if is_own { key } else { own }
                });
                self.show_players().tell(
                    &tr!(
                        "{name} is back, with all their games and progress.",
                        name = name_of(&player)
                    ),
                    None,
                );
            }
            PlayerAction::SaveFile(key) => {
                if let Some(player) = with_key(key) {
                    self.save_player(&player);
                }
            }
            PlayerAction::AskForFile => self.ask_for_player_file(),
            PlayerAction::Take(file, arrival) => self.take_player(&file, *arrival),
        }
        self.show_roster();
    }

    fn show_roster(&self) {
        self.player_button.show(&self.services.storage.profile.player());
        if let Some(list) = self.player_list.upgrade() {
            list.fill();
        }
    }

    /// Has every page let go of its player, makes a change, and shows the player whose key that gives.
    fn reload(&mut self, change: impl FnOnce() -> Key) {
        let services = self.services.clone();
        self.tell_game(Request::OnShow(false));
        for page in self.pages.values() {
            page.leave_player();
        }
        services.toasts.withdraw();
        services.storage.switch_to(change());
        services.storage.books.open.take();
        for page in self.pages.values() {
            page.show_player();
        }
        for (index, game) in services.games.iter().enumerate() {
            self.statuses[index] = (game.status)(&services.storage);
            self.sidebar.set_progress(index, &self.statuses[index].text);
        }
        services.storage.remember_player();
        self.away.retain(|_, kind| *kind == PageKind::Library);
        match self.current {
            None if services.window.is_visible() => self.show_home(),
            Some((game, PageKind::Path | PageKind::Learn | PageKind::Sets)) => {
                self.go_on_learning(game);
                self.show_mode();
            }
            Some((game, PageKind::Book | PageKind::Quiz)) => self.show(game),
            _ => self.show_mode(),
        }
        self.report_dialogs();
        self.report_sight();
        self.tell_game(Request::FocusBoard);
        glib::g_debug!("pavilion", "player shown");
    }

    /// They are added if they are new.
    pub(super) fn player_named(&mut self, name: String) -> Key {
        let storage = &self.services.storage;
        let (roster, own) = (storage.profile.read_roster(), storage.profile.player());
        if let Some(known) = roster.named(&name).or(roster.present().find(|it| name_of(it) == name))
        {
            known.key
        } else if self.is_unused() {
            storage.edit_player(&own, name, own.picture.clone());
            own.key
        } else {
            storage.add_player(name, form::free_picture(&roster).key())
        }
    }

    /// Nobody has played here yet, so the only player stands for nobody.
    fn is_unused(&self) -> bool {
        let profile = &self.services.storage.profile;
        profile.roster().all().len() == 1
            && profile.player().name.is_empty()
            && profile.is_blank()
            && self.statuses.iter().all(|status| status.progress == Progress::NoGameYet)
    }

    /// If the question is closed, `launch` is for the player who was here last.
    pub(super) fn ask_who(&mut self, launch: Option<Launch>) {
        let dialog = chooser::ask(&self.services, launch, self.act());
        self.cover(&dialog);
    }

    pub(super) fn show_players(&mut self) -> Rc<PlayerList> {
        self.player_list.upgrade().unwrap_or_else(|| {
            let list = PlayerList::open(&self.services, self.act());
            self.player_list = Rc::downgrade(&list);
            self.cover(&list.window);
            list
        })
    }

    fn offer_restoring(&mut self, text: &str, key: Key) {
        self.show_players().tell(text, Some(key));
    }

    fn confirm_leaving(&self, action: PlayerAction) {
        let dialog = OptionsDialog::new(&self.services.window, 400);
        dialog.stand_over(&self.topmost());
        dialog.set_title(&tr!("Leave the Game?"));
        dialog.set_action(&tr!("_Leave"));
        let name = name_of(&self.services.storage.profile.player());
        let text = tr!(
            "{name} is in a game with a friend on another computer, who would have to wait for {name} to come back.",
            name
        );
        dialog.add(&paragraph(&text, &[]));
        let (act, once) = (self.act(), std::cell::Cell::new(Some(Box::new(action))));
        dialog.present(move || {
            if let Some(action) = once.take() {
                act(PlayerAction::Confirmed(action));
            }
        });
    }

    /// The Players dialog, or else the main window.
    fn topmost(&self) -> relm4::gtk::Window {
        let list = self.player_list.upgrade().map(|list| list.window.clone().upcast());
        list.unwrap_or_else(|| self.services.window.clone().upcast())
    }

    fn game_ids(&self) -> Vec<&'static str> {
        self.services.games.iter().map(|game| game.id).collect()
    }

    fn act(&self) -> Act {
        act(&self.messages)
    }
}

/// How a widget asks for something.
type Act = Rc<dyn Fn(PlayerAction)>;

fn act(messages: &relm4::Sender<Message>) -> Act {
    let messages = messages.clone();
    Rc::new(move |action| messages.emit(Message::Player(action)))
}
