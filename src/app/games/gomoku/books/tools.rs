//! The menu of Study for those who prepare, and the heading of a book.

use std::rc::Rc;

use pavilion_controller::{Pen, StudyAction};
use pavilion_core::gomoku::{Action as Move, Gomoku};
use pavilion_core::session::{GameId, Mode, Session};
use pavilion_core::symmetry::Symmetry;
use pavilion_library::books::{Departure, Label};
use relm4::gtk;
use relm4::gtk::gio;
use relm4::gtk::prelude::*;
use tr::tr;

use super::departure::DepartureRow;
use super::saving::Saving;
use super::{adding, comments, quizzes};
use crate::page::text::file_name;
use crate::page::{
    Action, Handover, Intent, Overlay, PageSender, PageState, Slots, any_title, ask_name,
};
use crate::widgets::{Control, PageLayout, Spec, ToolMenu, button, short_label};

#[derive(Clone, Copy, Debug)]
pub enum BookAction {
    Drill,
    SaveAs,
    Rename,
    Merge,
    ExportBranch,
    AddToBook,
    Guess,
    GoToDeparture,
    OpenAtDeparture,
    SearchComments,
    Turn,
    Mirror,
}

impl BookAction {
    const OF_BOOK: [Self; 5] =
        [Self::Drill, Self::SaveAs, Self::Rename, Self::Merge, Self::ExportBranch];
    const OF_GAME: [Self; 4] =
        [Self::AddToBook, Self::Guess, Self::GoToDeparture, Self::OpenAtDeparture];
    const OF_BOTH: [Self; 3] = [Self::SearchComments, Self::Turn, Self::Mirror];

    pub fn all() -> Vec<Self> {
        [&Self::OF_BOOK[..], &Self::OF_GAME, &Self::OF_BOTH].concat()
    }
}

impl Control for BookAction {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::Drill => (tr!("Drill…"), &["<Alt>d"]),
            Self::SaveAs => (tr!("Save As…"), &["<Shift><Alt>s"]),
            Self::Rename => (tr!("Rename…"), &["<Shift>F6"]),
            Self::Merge => (tr!("Merge Files into This Book…"), &["<Shift><Ctrl>m"]),
            Self::ExportBranch => (tr!("Export This Branch…"), &["<Shift><Alt>x"]),
            Self::AddToBook => (tr!("Add to a Book…"), &["<Shift><Ctrl>b"]),
            Self::Guess => (tr!("Guess the Move…"), &["<Shift><Alt>g"]),
            Self::GoToDeparture => {
                (tr!("Go to the Last Position in Your Books"), &["<Shift><Alt>l"])
            }
            Self::OpenAtDeparture => (tr!("Open Book"), &["<Alt>l"]),
            Self::SearchComments => (tr!("Search Comments…"), &["<Ctrl>f"]),
            Self::Turn => (tr!("Turn the Board"), &["<Shift><Alt>t"]),
            Self::Mirror => (tr!("Mirror the Board"), &["<Shift><Alt>m"]),
        };
        Spec { label, icon: "", keys }
    }
}

#[derive(Debug)]
pub enum Message {
    Departed(Option<Box<Departure>>),
    /// The book has been saved or renamed.
    Changed,
}

pub struct BookTools {
    handover: Rc<Handover<Gomoku>>,
    sender: PageSender<Gomoku>,
    departure: DepartureRow,
    /// How the board lies while this game is studied.
    turn: Option<(GameId, Symmetry)>,
    menu: gtk::MenuButton,
    /// A book's name, and what is under it.
    heading: [gtk::Label; 2],
    save: gtk::Button,
}

impl BookTools {
    pub fn new(slots: &Slots<Gomoku>) -> Self {
        let (menu, press) = (
            ToolMenu::with_icon("pavilion-book", &tr!("Book Tools")),
            slots.sender.press::<BookAction>(),
        );
        let heading @ [name, details] =
            &[&["heading"][..], &["caption", "dim-label"]].map(short_label);
        let sender = slots.sender.clone();
        let save = button(Action::Save, move |action| sender.perform(action));
        // The others have buttons of their own.
        let (own, listed) = if slots.is_for_books {
            (&BookAction::OF_BOOK[..], &BookAction::OF_BOOK[1..])
        } else {
            (&BookAction::OF_GAME[..], &BookAction::OF_GAME[..2])
        };
        for &action in listed.iter().chain(&BookAction::OF_BOTH) {
            menu.add(action, press.clone());
        }
        menu.add(StudyAction::Draw(Pen::Text), slots.sender.study());
        slots.bind_keys(&[own, &BookAction::OF_BOTH].concat());
        if slots.is_for_books {
            let (row, words) = (PageLayout::row(), gtk::Box::new(gtk::Orientation::Vertical, 0));
            for label in heading {
                label.set_max_width_chars(1);
            }
            words.append(name);
            words.append(details);
            words.set_hexpand(true);
            row.set_hexpand(false);
            row.append(&words);
            row.append(&menu.root);
            slots.study_top.prepend(&row);
            slots.study_actions.prepend(&button(BookAction::Drill, press));
            slots.study_actions.append(&save);
        } else {
            slots.study_actions.append(&menu.root);
        }
        let (handover, sender, departure) =
            (slots.handover.clone(), slots.sender.clone(), DepartureRow::new(slots));
        Self {
            handover,
            sender,
            departure,
            turn: None,
            menu: menu.root,
            heading: heading.clone(),
            save,
        }
    }

    pub fn save(&self, session: &Session<Gomoku>) {
        if let Some(saving) = Saving::of(&self.handover, &self.sender, session) {
            saving.save();
        }
    }

    pub fn update(&mut self, message: Message) {
        if let Message::Departed(found) = message {
            self.departure.take(found.map(|found| *found));
        }
    }

    pub fn perform(
        &mut self,
        action: BookAction,
        session: &Session<Gomoku>,
    ) -> Option<Intent<Gomoku>> {
        let (handover, services) = (&self.handover, &self.handover.services);
        let label = services.storage.books.label();
        match action {
            _ if session.mode() != Mode::Study => {}
            BookAction::Drill => quizzes::ask_drill(handover, session, label?.name),
            BookAction::SaveAs => Saving::of(handover, &self.sender, session)?.save_as(),
            BookAction::Rename => {
                let (words, handover, sender) = (
                    [tr!("Rename Book"), tr!("_Rename"), tr!("Name")],
                    handover.clone(),
                    self.sender.clone(),
                );
                ask_name(services, words, &label?.name, any_title, move |name| {
                    relabel(&handover, move |label| label.name.clone_from(&name));
                    sender.send(Message::Changed);
                });
            }
            BookAction::Merge => adding::ask_to_merge(handover, label?),
            BookAction::ExportBranch => self.sender.perform(Action::Export),
            BookAction::AddToBook if session.options().set_up.is_some() => {
                return Some(Intent::Refuse(adding::begins_with_stones()));
            }
            BookAction::AddToBook => adding::ask_to_add(handover, session),
            BookAction::Guess => quizzes::ask_guess(handover, session),
            BookAction::GoToDeparture => return self.departure.go_there(),
            BookAction::OpenAtDeparture => self.departure.open_book(session),
            BookAction::SearchComments => comments::ask(services, &self.sender, session),
            BookAction::Turn | BookAction::Mirror => {
                let by = if matches!(action, BookAction::Turn) {
                    Symmetry::QUARTER_TURN
                } else {
                    Symmetry::MIRROR
                };
                let turn = self.turn_of(session);
                self.turn = Some((session.id().clone(), turn.then(by)));
            }
        }
        None
    }

    fn turn_of(&self, session: &Session<Gomoku>) -> Symmetry {
        self.turn
            .as_ref()
            .filter(|(id, _)| id == session.id())
            .map(|(_, turn)| *turn)
            .unwrap_or_default()
    }

    pub fn refresh(&mut self, state: &PageState<Gomoku>, overlay: &mut Overlay<Gomoku>) {
        let session = state.session;
        self.turn.take_if(|_| session.mode() != Mode::Study);
        overlay.turn = self.turn_of(session);
        self.menu.set_visible(state.has_tools);
        self.departure.refresh(state);
        let store = &self.handover.services.storage.books;
        let Some((book, label)) =
            session.book().zip(store.label()).filter(|it| it.1.id == *session.id())
        else {
            return;
        };
        let vacant = session.position().board().vacancies().map(Move::Place);
        let others = book.transpositions(&session.current_actions(), vacant);
        overlay.next.extend(others.into_iter().map(|action| (action, None)));
        let is_saved =
            store.open.borrow().as_ref().is_some_and(|it| it.saved == Some(book.tree().revision()));
        let details = match label.path().map(|path| file_name(&path)) {
            None => tr!("No file yet"),
            Some(file) if is_saved => file,
            Some(file) => tr!("Not yet saved to {file}", file),
        };
        self.heading[0].set_label(&label.name);
        self.heading[1].set_label(&details);
        self.heading[1]
            .set_tooltip_text(label.path().map(|it| it.display().to_string()).as_deref());
        self.save.set_sensitive(!is_saved || label.path().is_none());
    }
}

/// Changes the open book's label here at once, and on disk soon.
fn relabel(handover: &Handover<Gomoku>, change: impl Fn(&mut Label) + Send + 'static) {
    let (services, mut open) =
        (handover.services.clone(), handover.services.storage.books.open.borrow_mut());
    let Some(open) = open.as_mut() else { return };
    change(&mut open.label);
    let (folder, id) = (services.storage.books.folder.clone(), open.label.id.clone());
    glib::spawn_future_local(async move {
        if let Ok(Err(error)) = gio::spawn_blocking(move || folder.relabel(&id, change)).await {
            services.toasts.notify(&super::error(&error));
        }
    });
}
