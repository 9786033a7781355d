//! The list of moves, in which choosing a row shows that position.

use std::collections::BTreeMap;

use pavilion_core::play::{GameId, Play};
use relm4::gtk::{self, prelude::*};
use tr::tr;

use super::GameText;
use crate::widgets::{Accessible, text_rows};

pub struct MoveList<G: GameText> {
    pub root: gtk::ScrolledWindow,
    list: gtk::ListView,
    rows: gtk::StringList,
    selection: gtk::SingleSelection,
    selecting: glib::SignalHandlerId,
    /// The game, actions and marks that the rows after the first stand for.
    game: Option<GameId>,
    listed: Vec<(G::Action, Option<bool>)>,
}

impl<G: GameText> MoveList<G> {
    pub fn new(chosen: impl Fn(usize) + 'static, clicked: impl Fn() + 'static) -> Self {
        let rows = gtk::StringList::new(&[&tr!("Start")]);
        let selection = gtk::SingleSelection::new(Some(rows.clone()));
        let selecting =
            selection.connect_selected_notify(move |all| chosen(all.selected() as usize));
        let list = gtk::ListView::new(Some(selection.clone()), Some(text_rows()));
        list.add_css_class("move-list");
        list.set_accessible_name(&tr!("Moves"));
        let click = gtk::EventControllerLegacy::new();
        click.set_propagation_phase(gtk::PropagationPhase::Capture);
        click.connect_event(move |_, event| {
            if event.event_type() == gtk::gdk::EventType::ButtonRelease {
                clicked();
            }
            glib::Propagation::Proceed
        });
        list.add_controller(click);
        let root = gtk::ScrolledWindow::builder()
            .child(&list)
            .hscrollbar_policy(gtk::PolicyType::Never)
            .min_content_height(110)
            .vexpand(true)
            .css_classes(["count"])
            .build();
        Self { root, list, rows, selection, selecting, game: None, listed: Vec::new() }
    }

    /// `mistakes` holds the index of each, and whether it is proved.
    pub fn show(&mut self, play: &Play<G>, mistakes: BTreeMap<usize, bool>, row: usize) {
        let entries = play.history().entries();
        let same_game = self.game.replace(play.id().clone()).as_ref() == Some(play.id());
        let rows = || {
            entries
                .iter()
                .enumerate()
                .map(|(index, entry)| (entry.action, mistakes.get(&index).copied()))
        };
        let kept = self
            .listed
            .iter()
            .zip(rows())
            .take_while(|(old, new)| same_game && *old == new)
            .count();
        self.selection.block_signal(&self.selecting);
        if kept != self.listed.len() || kept != entries.len() {
            let text = |index: usize| match (G::entry(play, index), mistakes.get(&index)) {
                (entry, None) => entry,
                (entry, Some(true)) => tr!("{entry}  ✕ mistake", entry),
                (entry, Some(false)) => tr!("{entry}  ? doubtful", entry),
            };
            let added: Vec<String> = (kept..entries.len()).map(text).collect();
            let added: Vec<&str> = added.iter().map(String::as_str).collect();
            self.rows.splice(kept as u32 + 1, (self.listed.len() - kept) as u32, &added);
            self.listed = rows().collect();
        }
        let viewed = row as u32;
        if self.selection.selected() != viewed {
            self.selection.set_selected(viewed);
            // After the next frame, when the new rows have their places.
            self.list.add_tick_callback(|list, _| {
                let list = list.clone();
                glib::idle_add_local_once(move || scroll_to_selection(&list));
                glib::ControlFlow::Break
            });
        }
        self.selection.unblock_signal(&self.selecting);
    }
}

fn scroll_to_selection(list: &gtk::ListView) {
    let selection = list.model().and_downcast::<gtk::SingleSelection>();
    let row = selection.map(|selection| selection.selected().to_variant());
    list.activate_action("list.scroll-to-item", row.as_ref()).ok();
}
