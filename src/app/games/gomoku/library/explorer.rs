//! The library's moves for the position in Study.

use std::rc::Rc;
use std::time::Duration;

use pavilion_core::gomoku::{Action, Colour, Gomoku, Position};
use pavilion_core::session::{Command, GameId, Mode, Session};
use pavilion_library::{Exploration, NextMove, Results, Scope, are_alike};
use relm4::gtk::prelude::*;
use relm4::{RelmRemoveAllExt, gtk};
use tr::tr;

use super::{scouting, store, text};
use crate::games::gomoku::art;
use crate::page::text::sentences;
use crate::page::{Aim, Handover, Intent, Overlay, PageSender, PageState, Slots};
use crate::paint::shapes::rounded;
use crate::paint::{self, Drawn, PaintContext, Picture, Rect};
use crate::storage::key;
use crate::time::Job;
use crate::widgets::{
    Accessible, Canvas, Control, PageLayout, Spec, bind_keys, button, relabel, switch,
};

/// Four rows.
const LIST_HEIGHT: i32 = 96;

#[derive(Clone, Copy, Debug)]
pub enum ExplorerAction {
    Toggle,
    ShowGames,
    /// Count every game again, whatever was chosen in the Library.
    Widen,
}

impl ExplorerAction {
    pub const ALL: [Self; 3] = [Self::Toggle, Self::ShowGames, Self::Widen];
}

impl Control for ExplorerAction {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::Toggle => (tr!("Library Moves"), &["<Alt>m"]),
            Self::ShowGames => (tr!("Games with This Position"), &["<Alt>g"]),
            Self::Widen => (tr!("Count All Games"), &["<Shift><Alt>a"]),
        };
        Spec { label, icon: "", keys }
    }
}

#[derive(Debug)]
pub enum Message {
    Pressed(ExplorerAction),
    Found(Result<Exploration, String>),
    Play(Action),
    /// The row of this move is pointed at, or no longer is.
    Point(Action, bool),
    SettingsChanged,
}

pub struct Explorer {
    handover: Rc<Handover<Gomoku>>,
    sender: PageSender<Gomoku>,
    asked: Option<(Position, Job)>,
    /// The game that was open when the player's own games were last looked for.
    followed: Option<GameId>,
    pointed: Option<Action>,
    root: gtk::Box,
    games: gtk::Button,
    scope: gtk::Button,
    scroller: gtk::ScrolledWindow,
    rows: gtk::Box,
}

impl Explorer {
    pub fn new(slots: &Slots<Gomoku>) -> Self {
        let (services, sender, press) =
            (slots.services.clone(), slots.sender.clone(), slots.sender.press());
        let press = move |tool: ExplorerAction| press(Message::Pressed(tool));
        let (spec, games) =
            (ExplorerAction::Toggle.spec(), button(ExplorerAction::ShowGames, press.clone()));
        games.add_css_class("flat");
        let (switch, scope) =
            (switch(ExplorerAction::Toggle), button(ExplorerAction::Widen, press.clone()));
        scope.add_css_class("player-offer");
        relm4::view! {
            root = gtk::Box {
                set_orientation: gtk::Orientation::Vertical,
                set_hexpand: false,
                add_css_class: "explorer",
                append = &PageLayout::row() -> gtk::Box {
                    append: &switch,
                    gtk::Label { set_label: &spec.label, add_css_class: "heading", set_hexpand: true, set_xalign: 0.0 },
                    append: &games,
                },
                append: &scope,
                #[name = "scroller"]
                gtk::ScrolledWindow {
                    set_hscrollbar_policy: gtk::PolicyType::Never,
                    set_max_content_height: LIST_HEIGHT,
                    set_propagate_natural_height: true,
                    set_overlay_scrolling: false,
                    #[name = "rows"]
                    gtk::Box { set_orientation: gtk::Orientation::Vertical, add_css_class: "candidates", set_height_request: LIST_HEIGHT },
                },
            }
        }
        let (preferences, watcher) = (services.preferences(), sender.clone());
        preferences.settings.bind(key::EXPLORER, &switch, "active").build();
        preferences.watch(&[key::EXPLORER], move || watcher.send(Message::SettingsChanged));
        slots.study_menu.add(ExplorerAction::ShowGames, press.clone());
        bind_keys(&slots.layout.root, &ExplorerAction::ALL, press);
        slots.study.append(&root);
        Self {
            handover: slots.handover.clone(),
            sender,
            asked: None,
            followed: None,
            pointed: None,
            root,
            games,
            scope,
            scroller,
            rows,
        }
    }

    pub fn update(
        &mut self,
        message: Message,
        session: &Session<Gomoku>,
    ) -> Option<Intent<Gomoku>> {
        let preferences = self.handover.services.preferences();
        match message {
            Message::Pressed(_) | Message::Play(_) if session.mode() != Mode::Study => {}
            Message::Pressed(ExplorerAction::Toggle) => {
                preferences.set(key::EXPLORER, !preferences.flag(key::EXPLORER))
            }
            Message::Pressed(ExplorerAction::ShowGames) => {
                self.handover.find_in_library(session.position().clone())
            }
            Message::Pressed(ExplorerAction::Widen) => {
                scouting::keep_scope(&self.handover.services.storage.profile, &Scope::default());
                self.asked = None;
            }
            Message::Play(Action::Place(point)) => return Some(Intent::Choose(point, Aim::Sure)),
            Message::Play(action) => return Some(Intent::Command(Command::Act(action))),
            Message::Found(found) => {
                self.followed = Some(session.id().clone());
                self.pointed = None;
                self.fill(found, session);
            }
            Message::Point(action, true) => self.pointed = Some(action),
            Message::Point(action, false) => _ = self.pointed.take_if(|pointed| *pointed == action),
            Message::SettingsChanged => {}
        }
        None
    }

    pub fn refresh(&mut self, state: &PageState<Gomoku>, overlay: &mut Overlay<Gomoku>) {
        let (session, position) = (state.session, state.session.position());
        let is_on = self.handover.services.preferences().flag(key::EXPLORER);
        self.root.set_visible(!state.reviewing);
        self.scroller.set_visible(is_on);
        self.games.set_visible(is_on);
        let scope = scouting::scope(&self.handover.services.storage.profile);
        let words = scouting::describe(&scope);
        self.scope.set_visible(is_on && !words.is_empty());
        if !words.is_empty() && self.scope.label().as_deref() != Some(&format!("✕ {words}")) {
            relabel(
                &self.scope,
                &Spec { label: format!("✕ {words}"), ..ExplorerAction::Widen.spec() },
            );
            self.scope.set_tooltip_text(Some(&ExplorerAction::Widen.spec().tooltip()));
        }
        let is_wanted = is_on && session.mode() == Mode::Study && session.is_in_sight();
        self.asked.take_if(|(asked, _)| !is_wanted || asked != position);
        self.pointed.take_if(|_| self.asked.is_none());
        overlay.hint = self.pointed.or(overlay.hint);
        if !is_wanted || self.asked.is_some() {
            return;
        }
        // Until the answer comes, the rows are those of another position.
        self.rows.set_can_target(false);
        let (asked, sender) = (position.clone(), self.sender.clone());
        let has_followed = self.followed.as_ref() == Some(session.id());
        let owner = self.handover.services.storage.saves.own();
        let explore = Box::new(move |stop: &_| {
            let library =
                if has_followed { store::open() } else { store::open_with_own_games(&owner, stop) };
            library
                .and_then(|library| library.explore(&asked, &scope))
                .map_err(|error| text::error(&error))
        });
        let job = Job::start_or(explore, Err(Job::failure()), move |found| {
            sender.send(Message::Found(found))
        });
        self.asked = Some((position.clone(), job));
    }

    fn fill(&self, found: Result<Exploration, String>, session: &Session<Gomoku>) {
        self.rows.remove_all();
        self.rows.set_can_target(true);
        self.scroller.vadjustment().set_value(0.0);
        let Exploration { all, books, moves } = found.clone().unwrap_or_default();
        relabel(
            &self.games,
            &Spec {
                label: text::games_and_books(all.games(), books),
                ..ExplorerAction::ShowGames.spec()
            },
        );
        self.games.set_tooltip_text(Some(&ExplorerAction::ShowGames.spec().tooltip()));
        self.games.set_sensitive(all.games() + books > 0);
        let note = found.err().or_else(|| match all.games() {
            0 if books == 0 => Some(tr!("No game in the Library has this position.")),
            0 => moves.is_empty().then(|| tr!("Your books end here.")),
            _ => moves.is_empty().then(|| tr!("Every game with this position ends here.")),
        });
        if let Some(note) = note {
            self.rows.append(&PageLayout::caption(&note));
        }
        let widest = moves.first().map_or(0, |it| it.results.games().to_string().len());
        for &next @ NextMove { action, .. } in &moves {
            // Of mirror images, the one that the game on the board has.
            let mut played = session.next_actions().map(|(_, played)| played);
            let action =
                played.find(|&it| are_alike(session.position(), [it, action])).unwrap_or(action);
            self.rows.append(&self.row(NextMove { action, ..next }, widest as i32));
        }
    }

    fn row(&self, NextMove { action, results, is_in_book }: NextMove, digits: i32) -> gtk::Button {
        let count =
            tr!("{played}: {n} game." | "{played}: {n} games." % results.games(), played = action);
        let mut words = sentences(&count, &text::results(results));
        if results.games() == 0 {
            words = tr!("{played}: only in a book or a variation.", played = action);
        } else if is_in_book {
            words = sentences(&words, &tr!("Also in a book or a variation."));
        }
        let label = |text: String, width: i32, align: f32, class: &str| {
            gtk::Label::builder()
                .label(text)
                .width_chars(width)
                .xalign(align)
                .css_classes([class])
                .build()
        };
        let cells = gtk::Box::new(gtk::Orientation::Horizontal, 8);
        cells.append(&label(action.to_string(), 4, 0.0, "heading"));
        if results.games() > 0 {
            cells.append(&label(results.games().to_string(), digits + 1, 1.0, "numeric"));
            let bar = Box::new(ResultBar(results));
            let Canvas { area, .. } = Canvas::of_picture(&tr!("Result"), bar);
            area.set_vexpand(false);
            cells.append(&area);
        }
        if is_in_book {
            let mark = label(tr!("Book"), 0, 1.0, "dim-label");
            mark.set_hexpand(results.games() == 0);
            cells.append(&mark);
        }
        let row = gtk::Button::builder().child(&cells).css_classes(["flat"]).focus_on_click(false);
        let tooltip = format!("{words}\n{}", tr!("Mirror images of a move are counted with it."));
        let (row, press) = (row.tooltip_text(tooltip).build(), self.sender.press());
        let (motion, sender) = (gtk::EventControllerMotion::new(), self.sender.clone());
        motion.connect_contains_pointer_notify(move |it| {
            sender.send(Message::Point(action, it.contains_pointer()))
        });
        row.add_controller(motion);
        row.set_accessible_name(&words);
        row.connect_clicked(move |_| press(Message::Play(action)));
        row
    }
}

/// Black's wins, the draws and White's wins, as shares of the games. Those without a result stay blank.
struct ResultBar(Results);

impl Picture for ResultBar {
    fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, _: Duration) -> Drawn {
        let (Results { black_wins, draws, white_wins, .. }, mut rest) =
            (self.0, context.area.inset(1.5));
        let (total, whole) = (f64::from(self.0.games()), rest);
        let grey = paint::Colour::hex(0xb3ada3);
        let parts = [
            (black_wins, art::body(Colour::Black)),
            (draws, grey),
            (white_wins, art::body(Colour::White)),
        ];
        rounded(cr, whole, 4.0);
        cr.clip();
        for (share, colour) in
            parts.into_iter().filter(|it| it.0 > 0).map(|it| (f64::from(it.0) / total, it.1))
        {
            let part = Rect { width: share * whole.width, ..rest };
            rest = rest.moved(part.width, 0.0);
            cr.rectangle(part.x, part.y, part.width, part.height);
            colour.fill(cr)?;
            let percent = format!("{:.0}%", 100.0 * share);
            let text = context.text(&percent, 11.0);
            if text.extent(cr).0 + 4.0 < part.width {
                text.centred(cr, part.centre(), colour.contrasting())?;
            }
        }
        if whole.right() - rest.x > 12.0 {
            context.text("?", 11.0).centred(
                cr,
                rest.within(whole).centre(),
                context.palette.ink,
            )?;
        }
        rounded(cr, whole, 4.0);
        context.palette.ink.faded(0.4).stroke(cr, 2.0)
    }
}
