//! A game's history: every game that was finished or displaced, newest first.
//!
//! Only the names of the saves are listed. A save is read when its row comes into view.

use std::cell::RefCell;
use std::rc::Rc;

use pavilion_core::play::GameId;
use relm4::adw::{self, prelude::*};
use relm4::gtk::{self, gio};
use tr::tr;

use crate::page::GameInfo;
use crate::page::Purpose;
use crate::page::Services;
use crate::storage::Archive;
use crate::widgets::Dialog;
use crate::widgets::{Accessible, bind_key, short_label};

struct History {
    services: Rc<Services>,
    game: &'static GameInfo,
    selection: gtk::SingleSelection,
    ids: gtk::StringList,
    /// The games deleted so far, each with its place and contents.
    deleted: RefCell<Vec<(u32, GameId, String)>>,
    undo: gtk::Button,
}

pub fn history(
    services: &Rc<Services>,
    game: &'static GameInfo,
    open: impl Fn(GameId, Purpose) + Clone + 'static,
) -> adw::Window {
    let dialog = Dialog::new(&services.window, &tr!("{game}: History", game = (game.title)()), 540);
    let (archive, ids) = (services.storage.saves.archive(game.id), gtk::StringList::default());
    let selection = gtk::SingleSelection::new(Some(ids.clone()));
    let list = gtk::ListView::new(Some(selection.clone()), Some(row_factory(game, &archive)));
    list.add_css_class("navigation-sidebar");
    list.set_accessible_name(&tr!("games played" => "Games"));
    let undo =
        gtk::Button::builder().label(tr!("_Undo")).use_underline(true).visible(false).build();
    dialog.header.pack_start(&undo);
    let history = Rc::new(History {
        services: services.clone(),
        game,
        selection,
        ids,
        deleted: RefCell::default(),
        undo,
    });

    let actions = gtk::Box::builder().halign(gtk::Align::Center).css_classes(["toolbar"]).build();
    let choose = {
        let (history, window) = (Rc::downgrade(&history), dialog.window.downgrade());
        move |purpose: Purpose| {
            let Some(id) = history.upgrade().and_then(|history| history.selected()) else { return };
            window.upgrade().inspect(|window| window.close());
            open(id, purpose);
        }
    };
    for (label, purpose) in [
        (tr!("_Resume"), Purpose::Resume),
        (tr!("Re_play"), Purpose::Replay),
        (tr!("Re_view"), Purpose::Review),
    ] {
        let (button, choose) = (gtk::Button::with_mnemonic(&label), choose.clone());
        button.connect_clicked(move |_| choose(purpose));
        actions.append(&button);
    }
    list.connect_activate(move |_, _| choose(Purpose::Resume));
    let delete = gtk::Button::with_mnemonic(&tr!("_Delete"));
    actions.append(&delete);
    delete.connect_clicked(glib::clone!(
        #[weak]
        history,
        move |_| history.delete()
    ));
    bind_key(
        &dialog.window,
        "Delete",
        glib::clone!(
            #[weak]
            history,
            move || history.delete()
        ),
    );
    history.undo.connect_clicked(glib::clone!(
        #[weak]
        history,
        move |_| history.restore()
    ));

    dialog.fill_with_list(&list, &actions);
    let window = dialog.present();
    glib::spawn_future_local(glib::clone!(
        #[strong]
        history,
        async move {
            let found = gio::spawn_blocking(move || archive.ids()).await.unwrap_or_default();
            let names: Vec<String> = found.iter().map(GameId::to_string).collect();
            history.ids.splice(0, 0, &names.iter().map(String::as_str).collect::<Vec<_>>());
            match list.parent().and_downcast::<gtk::ScrolledWindow>().filter(|_| found.is_empty()) {
                Some(scroller) => scroller.set_child(Some(
                    &adw::StatusPage::builder()
                        .title(tr!("No Games Yet"))
                        .css_classes(["compact"])
                        .build(),
                )),
                None => _ = list.grab_focus(),
            }
            actions.set_sensitive(!found.is_empty());
        }
    ));
    let alive = RefCell::new(Some(history));
    window.connect_unmap(move |_| _ = alive.take());
    window
}

impl History {
    fn selected(&self) -> Option<GameId> {
        GameId::try_from(self.ids.string(self.selection.selected())?.to_string()).ok()
    }

    fn delete(&self) {
        let (place, Some(id)) = (self.selection.selected(), self.selected()) else { return };
        if let Some(contents) = self.services.storage.saves.delete(self.game.id, &id) {
            self.services.report_deletion(self.game.id, id.clone());
            self.ids.remove(place);
            self.deleted.borrow_mut().push((place, id, contents));
            self.undo.set_visible(true);
        }
    }

    fn restore(&self) {
        let Some((place, id, contents)) = self.deleted.borrow_mut().pop() else { return };
        self.services.storage.saves.put_back(self.game.id, &id, contents);
        self.ids.splice(place, 0, &[&id.to_string()]);
        self.selection.set_selected(place);
        self.undo.set_visible(!self.deleted.borrow().is_empty());
    }
}

fn row_factory(game: &'static GameInfo, archive: &Archive) -> gtk::SignalListItemFactory {
    let (factory, archive) = (gtk::SignalListItemFactory::new(), archive.clone());
    factory.connect_bind(move |_, item| {
        let Some(item) = item.downcast_ref::<gtk::ListItem>() else { return };
        let name =
            item.item().and_downcast::<gtk::StringObject>().map(|name| name.string().to_string());
        let Some(id) = name.and_then(|name| GameId::try_from(name).ok()) else { return };
        let (setup, result) = (short_label(&[]), short_label(&["caption", "dim-label"]));
        let row = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .css_classes(["game-row"])
            .build();
        row.append(&setup);
        row.append(&result);
        item.set_child(Some(&row));
        let (archive, date) = (archive.clone(), date_of(&id));
        glib::spawn_future_local(async move {
            let summary = gio::spawn_blocking(move || (game.summarise)(&archive.read(&id)?))
                .await
                .ok()
                .flatten();
            let (title, progress) =
                summary.unwrap_or_else(|| (tr!("A game that cannot be read"), String::new()));
            setup.set_label(&title);
            result.set_label(&format!("{date} · {progress}"));
        });
    });
    factory
}

fn date_of(id: &GameId) -> String {
    let date = id.unix_time().and_then(|time| glib::DateTime::from_unix_local(time).ok());
    date.and_then(|date| date.format("%F %R").ok()).unwrap_or_default().into()
}
