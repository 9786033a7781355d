//! The list of moves, in which choosing a row shows that position.

use pavilion_core::play::{GameId, Play};
use relm4::gtk::{self, prelude::*};
use tr::tr;

use super::Words;
use crate::shell::widgets::Accessible;

pub struct MoveList<G: Words> {
    pub root: gtk::ScrolledWindow,
    list: gtk::ListView,
    rows: gtk::StringList,
    selection: gtk::SingleSelection,
    selecting: glib::SignalHandlerId,
    /// The game and actions that the rows after the first stand for.
    game: Option<GameId>,
    listed: Vec<G::Action>,
}

impl<G: Words> MoveList<G> {
    pub fn new(chosen: impl Fn(usize) + 'static, clicked: impl Fn() + 'static) -> Self {
        let rows = gtk::StringList::new(&[&tr!("Start")]);
        let selection = gtk::SingleSelection::new(Some(rows.clone()));
        let selecting =
            selection.connect_selected_notify(move |all| chosen(all.selected() as usize));
        let list = gtk::ListView::new(Some(selection.clone()), Some(row_factory()));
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

    pub fn show(&mut self, play: &Play<G>) {
        let entries = play.history().entries();
        let same_game = self.game.replace(play.id().clone()).as_ref() == Some(play.id());
        let matching =
            self.listed.iter().zip(entries).take_while(|(a, b)| same_game && **a == b.action);
        let kept = matching.count();
        self.selection.block_signal(&self.selecting);
        if kept != self.listed.len() || kept != entries.len() {
            let added: Vec<String> =
                (kept..entries.len()).map(|index| G::entry(play, index)).collect();
            let added: Vec<&str> = added.iter().map(String::as_str).collect();
            self.rows.splice(kept as u32 + 1, (self.listed.len() - kept) as u32, &added);
            self.listed.truncate(kept);
            self.listed.extend(entries[kept..].iter().map(|entry| entry.action));
        }
        let viewed = play.viewed() as u32;
        if self.selection.selected() != viewed {
            self.selection.set_selected(viewed);
            // Later, when the new rows have their places.
            let list = self.list.clone();
            glib::idle_add_local_once(move || {
                let selection = list.model().and_downcast::<gtk::SingleSelection>();
                let row = selection.map(|selection| selection.selected().to_variant());
                list.activate_action("list.scroll-to-item", row.as_ref()).ok();
            });
        }
        self.selection.unblock_signal(&self.selecting);
    }
}

fn row_factory() -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_setup(|_, item| {
        let Some(item) = item.downcast_ref::<gtk::ListItem>() else { return };
        let label = gtk::Label::builder().xalign(0.0).max_width_chars(1).css_classes(["numeric"]);
        let label = label.ellipsize(gtk::pango::EllipsizeMode::End).build();
        let text = item.property_expression("item").chain_property::<gtk::StringObject>("string");
        text.bind(&label, "label", gtk::Widget::NONE);
        item.set_child(Some(&label));
    });
    factory
}
