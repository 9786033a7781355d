//! The Library's list of books.

use std::rc::Rc;

use pavilion_core::gomoku::Gomoku;
use pavilion_library::books::Label;
use relm4::adw::prelude::*;
use relm4::gtk::gio;
use relm4::{RelmRemoveAllExt, adw, gtk};
use tr::tr;

use super::view::LibraryAction;
use super::{Message, collections};
use crate::games::gomoku::books::{self, Source};
use crate::page::{Action, Handover};
use crate::widgets::{Accessible, PageLayout, allow_short_text, bind_keys, button, hide_while};

pub struct BookList {
    pub root: gtk::Box,
    list: gtk::ListBox,
    empty: adw::StatusPage,
    new: gtk::Button,
    shown: std::cell::RefCell<Option<Vec<Label>>>,
}

impl BookList {
    pub fn new(press: impl Fn(LibraryAction) + Clone + 'static) -> Self {
        let (bar, new, open) = (
            PageLayout::button_row(),
            button(LibraryAction::NewBook, press.clone()),
            button(Action::Open, |_| {}),
        );
        open.set_action_name(Some(&Action::Open.detailed_name()));
        bar.add_css_class("page-bar");
        bar.append(&open);
        bar.append(&new);
        relm4::view! {
            root = gtk::Box {
                set_orientation: gtk::Orientation::Vertical,
                set_visible: false,
                gtk::Overlay {
                    set_vexpand: true,
                    #[name = "scroller"]
                    gtk::ScrolledWindow {
                        set_hscrollbar_policy: gtk::PolicyType::Never,
                        #[name = "list"]
                        gtk::ListBox {
                            set_selection_mode: gtk::SelectionMode::None,
                            set_valign: gtk::Align::Start,
                            set_css_classes: &["boxed-list", "books"],
                            set_accessible_name: &tr!("Books"),
                        },
                    },
                    #[name = "empty"]
                    add_overlay = &adw::StatusPage {
                        add_css_class: "compact",
                        set_icon_name: Some("pavilion-book-symbolic"),
                        set_title: &tr!("No Books Yet"),
                        set_description: Some(&tr!("A book holds your openings. Open a RenLib library or an SGF tree, or start a new one.")),
                    },
                },
                append: &bar,
            }
        }
        hide_while(&scroller, &empty);
        bind_keys(&root, &[LibraryAction::NewBook], press);
        Self { root, list, empty, new, shown: Default::default() }
    }

    pub fn focus(&self) {
        if !self.list.row_at_index(0).is_some_and(|row| row.grab_focus()) {
            self.new.grab_focus();
        }
    }

    pub fn show(
        &self,
        labels: Vec<Label>,
        handover: &Rc<Handover<Gomoku>>,
        sender: &relm4::Sender<Message>,
    ) {
        if self.shown.replace(Some(labels.clone())).as_ref() == Some(&labels) {
            return;
        }
        RelmRemoveAllExt::remove_all(&self.list);
        self.empty.set_visible(labels.is_empty());
        for label in labels {
            let [name, details] =
                [&label.name, &books::details(&label)].map(|it| glib::markup_escape_text(it));
            let row = adw::ActionRow::builder()
                .title(name)
                .subtitle(details)
                .title_lines(1)
                .subtitle_lines(1);
            let (row, removal) =
                (row.activatable(true).build(), collections::removal_button(&label.name));
            allow_short_text(&row);
            row.set_tooltip_text(label.path().map(|path| path.display().to_string()).as_deref());
            row.add_prefix(&gtk::Image::from_icon_name("pavilion-book-symbolic"));
            row.add_suffix(&removal);
            let (opener, id) = (handover.clone(), label.id.clone());
            row.connect_activated(move |_| books::open(&opener, Source::Kept(id.clone()).into()));
            let (handover, sender) = (handover.clone(), sender.clone());
            removal.connect_clicked(move |_| {
                ask_to_remove(handover.clone(), label.clone(), sender.clone())
            });
            self.list.append(&row);
        }
    }
}

/// Asks first if the book is the only copy of anything.
fn ask_to_remove(handover: Rc<Handover<Gomoku>>, label: Label, sender: relm4::Sender<Message>) {
    let store = &handover.services.storage.books;
    let (folder, backlog, id) = (store.folder.clone(), store.backlog(), label.id.clone());
    let look = move || {
        backlog.flush();
        folder.is_only_copy(&id)
    };
    glib::spawn_future_local(async move {
        if let Ok(Ok(false)) = gio::spawn_blocking(look).await {
            return remove(&handover, label, sender);
        }
        let warning = tr!(
            "“{name}” has work that is not saved in a file, and that will be lost.",
            name = label.name
        );
        let window = handover.services.window.clone();
        collections::confirm(&window, &tr!("Remove Book"), &warning, move || {
            remove(&handover, label.clone(), sender.clone())
        });
    });
}

fn remove(
    handover: &Handover<Gomoku>,
    Label { id, name, .. }: Label,
    sender: relm4::Sender<Message>,
) {
    let (services, store) = (handover.services.clone(), &handover.services.storage.books);
    store.open.borrow_mut().take_if(|open| open.label.id == id);
    let (folder, removed) = (store.folder.clone(), id.clone());
    let work = move || folder.remove(&removed);
    glib::spawn_future_local(async move {
        let result = gio::spawn_blocking(work).await;
        sender.emit(Message::Reload);
        if let Ok(Err(error)) = result {
            return services.toasts.notify(&books::error(&error));
        }
        let (folder, news) = (
            services.storage.books.folder.clone(),
            tr!("“{name}” is removed. Its file stays as it was last saved.", name),
        );
        services.toasts.offer_undo(&news, move || {
            folder.bring_back(&id).ok();
            sender.emit(Message::Reload);
        });
    });
}
