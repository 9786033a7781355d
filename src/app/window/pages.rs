//! Which page is on show: Home, or a game's own, its path, an exercise, its sets, Watch, Library,
//! a book or a quiz.

use std::rc::Rc;

use pavilion_core::session::Mode;
use relm4::adw::prelude::*;
use relm4::gtk;

use super::{Message, Window, home};
use crate::page::learn::places;
use crate::page::{Action, AnyPage, GameInfo, PageKind, Request};
use crate::storage::key;

pub fn watch_dialogs(messages: relm4::Sender<Message>) {
    gtk::Window::toplevels().connect_items_changed(move |windows, first, _, added| {
        for window in (first..first + added).filter_map(|at| windows.item(at)) {
            let messages = messages.clone();
            window.connect_notify_local(Some("visible"), move |_, _| {
                _ = messages.send(Message::DialogsChanged);
            });
        }
        // A window that is destroyed may not say that it was hidden.
        _ = messages.send(Message::DialogsChanged);
    });
}

impl Window {
    pub(super) fn report_dialogs(&self) {
        let windows = gtk::Window::list_toplevels();
        let mut windows = windows.iter().filter_map(|window| window.downcast_ref::<gtk::Window>());
        let is_open = windows.any(|window| window.is_modal() && window.is_visible());
        for (_, page) in self.pages.iter().filter(|((_, kind), _)| *kind == PageKind::Game) {
            page.request(Request::BehindDialog(is_open));
        }
    }

    pub(super) fn page(&mut self, game: &'static GameInfo, kind: PageKind) -> Rc<dyn AnyPage> {
        let build = || match (kind, &game.watch) {
            (PageKind::Watch, Some(watch)) => (watch.build)(self.services.clone()),
            _ => self.games[game.id].build(kind).expect("only a page that it has is chosen"),
        };
        self.pages.entry((game.id, kind)).or_insert_with(build).clone()
    }

    pub(super) fn tell_game(&self, request: Request) {
        if let Some(page) = self.current.and_then(|(game, kind)| self.pages.get(&(game.id, kind))) {
            page.request(request);
        }
    }

    pub(super) fn go_home(&mut self) {
        self.show_home();
        self.services.preferences().set(key::LAST_GAME, "");
    }

    pub(super) fn show_home(&mut self) {
        self.tell_game(Request::OnShow(false));
        if self.current.take().is_some() {
            self.services.toasts.withdraw();
        }
        self.frame.show_home(&home::build(&self.services, &self.statuses, &self.garden));
        self.follow_full_screen();
        self.show_mode();
        self.sidebar.select(None);
    }

    pub(super) fn show(&mut self, game: &'static GameInfo) {
        let settings = &self.services.preferences().settings;
        let is_watched =
            game.watch.as_ref().is_some_and(|it| settings.string(it.setting) == "watch");
        let usual = if is_watched { PageKind::Watch } else { PageKind::Game };
        let kind = self.away.get(game.id).copied().unwrap_or(usual);
        if self.current.is_some_and(|(shown, of_kind)| (shown.id, of_kind) != (game.id, kind)) {
            self.tell_game(Request::OnShow(false));
            self.services.toasts.withdraw();
        }
        self.current = Some((game, kind));
        let page = self.page(game, kind);
        self.frame.show_game(&(game.title)(), page.as_ref());
        self.show_mode();
        self.follow_full_screen();
        self.tell_game(Request::FocusBoard);
        self.sidebar.select(Some(game.id));
        self.services.preferences().set(key::LAST_GAME, game.id);
        self.services.preferences().set(
            key::WAS_LEARNING,
            matches!(kind, PageKind::Learn | PageKind::Path | PageKind::Sets),
        );
        self.services.preferences().set(key::WAS_READING, kind == PageKind::Book);
        self.report_sight();
    }

    pub(super) fn choose_page(&mut self, game: &'static GameInfo, kind: PageKind) {
        if !matches!(kind, PageKind::Game | PageKind::Watch) {
            self.away.insert(game.id, kind);
        } else {
            self.away.remove(game.id);
            if let Some(watch) = &game.watch {
                let value = if kind == PageKind::Watch { "watch" } else { "play" };
                self.services.preferences().set(watch.setting, value);
            }
        }
        if self.current.is_none_or(|(shown, of_kind)| (shown.id, of_kind) != (game.id, kind)) {
            self.show(game);
        }
    }

    pub(super) fn show_path(&mut self, game: &'static GameInfo) {
        self.choose_page(game, if (game.has_path)() { PageKind::Path } else { PageKind::Learn });
    }

    pub(super) fn go_on_learning(&mut self, game: &'static GameInfo) {
        match places::unfinished(&self.services.storage.profile, game.id) {
            Some(_) => self.choose_page(game, PageKind::Learn),
            None => self.show_path(game),
        }
    }

    pub(super) fn show_mode(&self) {
        self.frame.header.show_tools(self.services.preferences().has_tools());
        let Some((game, kind)) = self.current else { return };
        let shown = match (kind, self.modes.get(game.id)) {
            (PageKind::Watch, _) => Action::Watch,
            (PageKind::Path | PageKind::Learn | PageKind::Sets, _) => Action::Learn,
            (PageKind::Library, _) => Action::Library,
            (PageKind::Book | PageKind::Quiz, _) | (_, Some(Mode::Study | Mode::SetUp)) => {
                Action::Study
            }
            _ => Action::Play,
        };
        self.frame.header.show_mode(shown, game);
    }

    /// Watch in full screen is a presentation.
    pub(super) fn follow_full_screen(&self) {
        let is_watched = self.current.is_some_and(|(_, kind)| kind == PageKind::Watch);
        let is_presenting = is_watched && self.services.window.is_fullscreen();
        self.frame.header.root.set_visible(!is_presenting);
        self.frame.panel.set_available(self.current.is_some() && !is_presenting);
        self.tell_game(Request::Present(is_presenting));
    }

    pub(super) fn report_sight(&self) {
        self.tell_game(Request::OnShow(!self.hidden && self.covers == 0));
    }
}
