//! The Library page's widgets: the list of games, and beside it a board and the collections.

use std::cell::RefCell;

use pavilion_core::gomoku::Position;
use pavilion_library::{Collection, Found, Listed};
use relm4::adw::prelude::*;
use relm4::gtk::gio;
use relm4::{adw, gtk};
use tr::tr;

use super::books::BookList;
use super::filters::Filters;
use super::scouting::ScoutingView;
use super::{Message, collections, text};
use crate::games::duel::DuelPicture;
use crate::games::gomoku::patterns::ShowOpenings;
use crate::games::gomoku::picture::GomokuPicture;
use crate::widgets::{
    Accessible, Canvas, Control, PageLayout, Spec, bind_keys, button, hide_while, in_pairs, linked,
    paragraph, pressed_toggle, scroll_list, short_label, wrapping_label,
};

const PREVIEW_SIZE: i32 = 296;

#[derive(Clone, Copy, Debug)]
pub enum LibraryAction {
    ImportFiles,
    ImportFolder,
    Openings,
    Open,
    Search,
    AnyPosition,
    CancelImport,
    ShowReport,
    Games,
    Books,
    NewBook,
    /// The first whose name has the words of the search.
    ChoosePlayer,
    Everyone,
}

impl LibraryAction {
    const ALWAYS: [Self; 4] = [Self::ImportFiles, Self::ImportFolder, Self::Openings, Self::Search];
}

impl Control for LibraryAction {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::ImportFiles => (tr!("Import Files…"), &["<Alt>i"]),
            Self::ImportFolder => (tr!("Import Folder…"), &["<Alt>f"]),
            Self::Openings => return ShowOpenings.spec(),
            Self::Open => (tr!("Open Game"), &["Return"]),
            Self::Search => (tr!("Search"), &["<Ctrl>f"]),
            Self::AnyPosition => (tr!("Show All"), &["<Alt>a"]),
            Self::CancelImport => (tr!("Cancel"), &["<Alt>x"]),
            Self::ShowReport => (tr!("Details"), &["<Alt>d"]),
            Self::Games => (tr!("games played" => "Games"), &["<Alt>1"]),
            Self::Books => (tr!("Books"), &["<Alt>2"]),
            Self::NewBook => (tr!("New Book…"), &["<Alt>n"]),
            Self::ChoosePlayer => (tr!("Look at This Player"), &["<Alt>l"]),
            Self::Everyone => (tr!("All Players"), &["<Shift><Alt>l"]),
        };
        Spec { label, icon: "", keys }
    }
}

pub struct View {
    pub root: gtk::Box,
    pub panel: gtk::ScrolledWindow,
    pub toast_place: gtk::Box,
    pub filters: Filters,
    pub books: BookList,
    pub scouting: ScoutingView,
    tabs: [gtk::ToggleButton; 2],
    /// What is on show with the games, and not with the books.
    of_games: [gtk::Box; 3],
    sender: relm4::Sender<Message>,
    count: gtk::Label,
    any_position: gtk::Button,
    games: gio::ListStore,
    selection: gtk::SingleSelection,
    list: gtk::ListView,
    empty: adw::StatusPage,
    import: gtk::Button,
    open: gtk::Button,
    preview: adw::Bin,
    collections: gtk::ListBox,
    /// What the list and the collections hold, so that they are left alone if that is unchanged.
    shown: RefCell<(Vec<Collection>, Vec<Listed>)>,
}

impl View {
    pub fn new(sender: &relm4::Sender<Message>, importing: &gtk::Box) -> Self {
        let send = |message: fn() -> Message| {
            let sender = sender.clone();
            move || sender.emit(message())
        };
        let presser = sender.clone();
        let press = move |tool: LibraryAction| presser.emit(Message::Pressed(tool));
        let (filters, games) = (
            Filters::new(send(|| Message::FiltersChanged)),
            gio::ListStore::new::<glib::BoxedAnyObject>(),
        );
        let selection = gtk::SingleSelection::new(Some(games.clone()));
        let list = gtk::ListView::new(Some(selection.clone()), Some(rows()));
        list.add_css_class("navigation-sidebar");
        list.set_accessible_name(&tr!("games played" => "Games"));
        let (selected, open) =
            (send(|| Message::Selected), send(|| Message::Pressed(LibraryAction::Open)));
        selection.connect_selected_notify(move |_| selected());
        list.connect_activate(move |_, _| open());
        filters.search.set_key_capture_widget(Some(&list));
        let [import, folder, openings, open, any_position] = [
            LibraryAction::ImportFiles,
            LibraryAction::ImportFolder,
            LibraryAction::Openings,
            LibraryAction::Open,
            LibraryAction::AnyPosition,
        ]
        .map(|tool| button(tool, press.clone()));
        open.add_css_class("suggested-action");
        let bar = in_pairs(&[import.clone(), folder, openings, open.clone()]);
        bar.add_css_class("page-bar");
        let (count, preview, toast_place) =
            (wrapping_label(&["caption"]), adw::Bin::new(), PageLayout::column());
        count.set_hexpand(true);
        let collections = gtk::ListBox::builder()
            .selection_mode(gtk::SelectionMode::None)
            .css_classes(["boxed-list"])
            .build();
        collections.set_accessible_name(&tr!("Collections"));
        let (books, scouting) =
            (BookList::new(press.clone()), ScoutingView::new(sender, press.clone()));
        filters.root.append(&scouting.bar);
        let tabs = [LibraryAction::Games, LibraryAction::Books]
            .map(|it| pressed_toggle(it, press.clone()));
        let switcher = linked(tabs.clone());
        switcher.set_halign(gtk::Align::Center);
        switcher.add_css_class("library-tabs");
        let (above, below) =
            (PageLayout::column(), PageLayout::section(&tr!("Collections"), &collections));
        let about_books = paragraph(
            &tr!(
                "A book holds your openings, with comments. Every edit is kept, and Save writes its file."
            ),
            &["dim-label"],
        );
        books.root.bind_property("visible", &about_books, "visible").sync_create().build();
        above.append(&scouting.report);
        above.append(&preview);
        relm4::view! {
            of_games = gtk::Box {
                set_orientation: gtk::Orientation::Vertical,
                append: &filters.root,
                gtk::Box { add_css_class: "listed", append: &count, append: &any_position },
                gtk::Overlay {
                    set_vexpand: true,
                    #[name = "scroller"]
                    gtk::ScrolledWindow { set_hscrollbar_policy: gtk::PolicyType::Never },
                    #[name = "empty"]
                    add_overlay = &adw::StatusPage { add_css_class: "compact", set_visible: false },
                },
                append: importing,
                append: &bar,
            },
            root = gtk::Box {
                set_orientation: gtk::Orientation::Vertical,
                append: &switcher,
                append: &of_games,
                append: &books.root,
            },
            panel = gtk::ScrolledWindow {
                set_hscrollbar_policy: gtk::PolicyType::Never,
                gtk::Box {
                    set_orientation: gtk::Orientation::Vertical,
                    set_spacing: 8,
                    add_css_class: "panel-body",
                    append: &above,
                    append: &about_books,
                    append: &toast_place,
                    append: &below,
                },
            }
        }
        scroll_list(&scroller, &list);
        hide_while(&scroller, &empty);
        any_position.set_visible(false);
        bind_keys(&any_position, &[LibraryAction::AnyPosition], press.clone());
        bind_keys(&root, &[LibraryAction::Games, LibraryAction::Books], press.clone());
        bind_keys(&of_games, &LibraryAction::ALWAYS, press);
        tabs[0].set_active(true);
        let (sender, shown) = (sender.clone(), RefCell::default());
        Self {
            root,
            panel,
            toast_place,
            filters,
            books,
            scouting,
            tabs,
            of_games: [of_games, above, below],
            sender,
            count,
            any_position,
            games,
            selection,
            list,
            empty,
            import,
            open,
            preview,
            collections,
            shown,
        }
    }

    pub fn show_books(&self, are_wanted: bool) {
        self.tabs[0].set_active(!are_wanted);
        self.tabs[1].set_active(are_wanted);
        self.books.root.set_visible(are_wanted);
        for part in &self.of_games {
            part.set_visible(!are_wanted);
        }
    }

    pub fn focus(&self) {
        if self.books.root.is_mapped() {
            return self.books.focus();
        }
        if self.root.is_mapped()
            && !self.root.state_flags().contains(gtk::StateFlags::FOCUS_WITHIN)
            && !self.list.grab_focus()
        {
            self.import.grab_focus();
        }
    }

    pub fn selected(&self) -> Option<Listed> {
        let item = self.selection.selected_item().and_downcast::<glib::BoxedAnyObject>()?;
        Some(item.borrow::<Listed>().clone())
    }

    pub fn show(&self, listed: Result<(Vec<Collection>, Found), String>, by_position: bool) {
        let (failure, (all, found)) = (listed.as_ref().err().cloned(), listed.unwrap_or_default());
        self.count.set_label(&text::found(&found, by_position));
        let games = found.games;
        self.count.set_visible(!all.is_empty());
        self.any_position.set_visible(by_position);
        self.filters.root.set_visible(!all.is_empty());
        self.filters.set_collections(&all);
        let (title, description) = match failure {
            Some(reason) => (tr!("No Library"), reason),
            None if all.is_empty() => (tr!("No Games Yet"), text::what_can_be_imported()),
            None => (tr!("No Games Match"), String::new()),
        };
        self.empty.set_title(&title);
        self.empty.set_description(Some(&glib::markup_escape_text(&description)));
        self.empty.set_visible(games.is_empty());
        self.open.set_sensitive(!games.is_empty());
        self.collections.set_visible(!all.is_empty());
        let (old_collections, old_games) = self.shown.replace((all.clone(), games.clone()));
        if old_collections != all {
            collections::fill(&self.collections, &all, &self.sender);
        }
        if old_games != games {
            let games: Vec<_> = games.into_iter().map(glib::BoxedAnyObject::new).collect();
            self.games.splice(0, self.games.n_items(), &games);
            self.list.activate_action("list.scroll-to-item", Some(&0u32.to_variant())).ok();
            self.selection.set_selected(0);
        }
    }

    pub fn show_preview(&self, position: Option<Position>) {
        let preview = position.map(|position| {
            let Canvas { area, .. } =
                Canvas::of_picture(&tr!("Last position"), Box::new(GomokuPicture::new(&position)));
            area.set_content_height(PREVIEW_SIZE);
            area.set_vexpand(false);
            area
        });
        self.preview.set_child(preview.as_ref());
    }
}

fn rows() -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(|_, item| {
        let Some(item) = item.downcast_ref::<gtk::ListItem>() else { return };
        let Some(game) = item.item().and_downcast::<glib::BoxedAnyObject>() else { return };
        let (game, lines) = (game.borrow::<Listed>(), gtk::Box::new(gtk::Orientation::Vertical, 0));
        for (line, classes) in text::lines(&game).iter().zip([&[][..], &["caption", "dim-label"]]) {
            let label = short_label(classes);
            label.set_label(line);
            lines.append(&label);
        }
        lines.set_hexpand(true);
        let row = gtk::Box::builder().spacing(12).css_classes(["game-row"]).build();
        row.append(&lines);
        if let Some(result) = text::badge(&game) {
            row.append(
                &gtk::Label::builder()
                    .label(result)
                    .css_classes(["cap"])
                    .valign(gtk::Align::Center)
                    .build(),
            );
        }
        item.set_child(Some(&row));
    });
    factory
}
