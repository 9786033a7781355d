//! A game's history: every game that was finished or displaced, newest first.

mod filter;
mod row;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use filter::FilterBar;
use pavilion_core::session::GameId;
use pavilion_core::stop::Stop;
use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk::{self, gio};
use row::Entry;
use tr::tr;

use crate::page::{GameInfo, Purpose, Report, Request, Services};
use crate::time::Job;
use crate::widgets::{Accessible, Dialog, bind_own_key};

/// How many saves are read between two additions to the list. The first fills the dialog soon.
const FIRST_BATCH: usize = 32;
const BATCH: usize = 512;

struct History {
    services: Rc<Services>,
    game: &'static GameInfo,
    /// Every game, of which `selection` has those that pass the filter.
    entries: gio::ListStore,
    selection: gtk::SingleSelection,
    /// The games deleted so far, each with its place and contents.
    deleted: RefCell<Vec<(u32, glib::BoxedAnyObject, Vec<u8>)>>,
    undo: gtk::Button,
    empty: adw::StatusPage,
    actions: gtk::Box,
}

pub fn history(
    services: &Rc<Services>,
    game: &'static GameInfo,
    open: impl Fn(GameId, Purpose) + Clone + 'static,
) -> adw::Window {
    let dialog = Dialog::new(&services.window, &tr!("{game}: History", game = (game.title)()), 560);
    let (entries, bar) = (gio::ListStore::new::<glib::BoxedAnyObject>(), FilterBar::new());
    let passing = gtk::FilterListModel::new(Some(entries.clone()), Some(bar.filter.clone()));
    let selection = gtk::SingleSelection::new(Some(passing));
    let list = gtk::ListView::new(Some(selection.clone()), Some(row::factory()));
    list.add_css_class("navigation-sidebar");
    list.set_accessible_name(&tr!("games played" => "Games"));
    let history = Rc::new(History {
        services: services.clone(),
        game,
        entries,
        selection,
        deleted: RefCell::default(),
        undo: gtk::Button::builder().label(tr!("_Undo")).use_underline(true).visible(false).build(),
        empty: adw::StatusPage::builder().css_classes(["compact"]).visible(false).build(),
        actions: gtk::Box::builder().halign(gtk::Align::Center).css_classes(["toolbar"]).build(),
    });
    dialog.header.pack_start(&history.undo);
    history.connect(&dialog.window, &list, open);
    bar.listen_to_keys(&dialog.window, &list);
    dialog.fill_with_list(&bar.root, &list, &history.empty, &history.actions);
    let window = dialog.present();
    // The widgets hold the history only weakly, so it goes with the dialog.
    let alive = RefCell::new(Some((history.load(list), history)));
    window.connect_unmap(move |_| drop(alive.take()));
    window
}

impl History {
    fn connect(
        self: &Rc<Self>,
        window: &adw::Window,
        list: &gtk::ListView,
        open: impl Fn(GameId, Purpose) + Clone + 'static,
    ) {
        let callback = |action: fn(&Self)| {
            let history = Rc::downgrade(self);
            move || {
                if let Some(history) = history.upgrade() {
                    action(&history);
                }
            }
        };
        let (history, closing) = (Rc::downgrade(self), window.downgrade());
        let choose = move |purpose: Purpose| {
            if let Some(entry) = history.upgrade().and_then(|history| history.selected())
                && let Some(window) = closing.upgrade()
            {
                window.close();
                open(id_of(&entry), purpose);
            }
        };
        let add_button = |label: String, clicked: Box<dyn Fn()>| {
            let button = gtk::Button::with_mnemonic(&label);
            button.connect_clicked(move |_| clicked());
            self.actions.append(&button);
        };
        for (label, purpose) in [
            (tr!("_Resume"), Purpose::Resume),
            (tr!("Re_play"), Purpose::Replay),
            (tr!("_Study"), Purpose::Review),
        ] {
            let choose = choose.clone();
            add_button(label, Box::new(move || choose(purpose)));
        }
        add_button(tr!("_Delete"), Box::new(callback(Self::delete)));
        list.connect_activate(move |_, _| choose(Purpose::Resume));
        // Ahead of the search field, which takes the list's other keys.
        let delete = callback(Self::delete);
        bind_own_key(list, "Delete", move || {
            delete();
            true
        });
        let (restore, refresh) = (callback(Self::restore), callback(Self::refresh));
        self.undo.connect_clicked(move |_| restore());
        self.selection.connect_items_changed(move |_, _, _, _| refresh());
    }

    /// One thread reads it all, since each thread that took part would keep the memory it had used.
    fn load(self: &Rc<Self>, list: gtk::ListView) -> Job {
        let (archive, game) = (self.services.storage.saves.archive(self.game.id), self.game);
        let read = move |stop: &Stop, report: &dyn Fn(Vec<Entry>)| {
            let (mut ids, mut size) = (archive.ids().into_iter(), FIRST_BATCH);
            loop {
                let batch = ids.by_ref().take(size).map(|id| Entry::read(game, &archive, id));
                let batch = batch.collect();
                if ids.len() == 0 || stop.is_raised() {
                    return batch;
                }
                report(batch);
                size = BATCH;
            }
        };
        let (history, unfocused) = (Rc::downgrade(self), Cell::new(Some(list)));
        Job::reporting(read, move |batch| {
            let Some(history) = history.upgrade() else { return };
            let batch: Vec<_> = batch.into_iter().map(glib::BoxedAnyObject::new).collect();
            history.entries.extend_from_slice(&batch);
            history.refresh();
            if let Some(list) = unfocused.take().filter(|_| !batch.is_empty()) {
                list.grab_focus();
            }
        })
    }

    fn refresh(&self) {
        let is_empty = self.selection.n_items() == 0;
        self.actions.set_sensitive(!is_empty);
        self.empty.set_visible(is_empty);
        self.empty.set_title(&match self.entries.n_items() {
            0 => tr!("No Games Yet"),
            _ => tr!("No Games Match"),
        });
    }

    fn selected(&self) -> Option<glib::BoxedAnyObject> {
        self.selection.selected_item().and_downcast()
    }

    fn delete(&self) {
        let Some(entry) = self.selected() else { return };
        let (game, id) = (self.game.id, id_of(&entry));
        if let Some(place) = self.entries.find(&entry)
            && let Some(contents) = self.services.storage.saves.delete(game, &id)
        {
            self.services.report(Report::Tell(game, Request::Deleted(id)));
            self.entries.remove(place);
            self.deleted.borrow_mut().push((place, entry, contents));
            self.undo.set_visible(true);
        }
    }

    fn restore(&self) {
        let Some((place, entry, contents)) = self.deleted.borrow_mut().pop() else { return };
        self.services.storage.saves.put_back(self.game.id, &id_of(&entry), contents);
        self.entries.insert(place, &entry);
        let is_entry = |&at: &u32| self.selection.item(at).as_ref() == Some(entry.upcast_ref());
        if let Some(shown) = (0..self.selection.n_items()).find(is_entry) {
            self.selection.set_selected(shown);
        }
        self.undo.set_visible(!self.deleted.borrow().is_empty());
    }
}

fn id_of(entry: &glib::BoxedAnyObject) -> GameId {
    entry.borrow::<Entry>().id.clone()
}
