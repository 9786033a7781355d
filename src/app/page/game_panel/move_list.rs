//! The list of moves with their branches, in which choosing a row shows that position.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use pavilion_controller::{StudyAction, branch_starts};
use pavilion_core::coach::{Kind, Review};
use pavilion_core::session::{GameId, Session};
use pavilion_core::tree::{Judgement, NodeId, Ply, Row, outline};
use relm4::RelmWidgetExt;
use relm4::gtk::prelude::*;
use relm4::gtk::{self, gio};
use tr::tr;

use crate::page::{Event, Message, PageSender, Playable, review, text};
use crate::widgets::{Accessible, after_layout, bind_own_key, children, scroll_list, short_label};

const INDENT: i32 = 14;
const DEEPEST_INDENT: usize = 7;
const COMMENT_LETTERS: usize = 60;

/// All that a row shows. The first row, for the start, has no [`Row`].
#[derive(Clone)]
struct Item<G: Playable> {
    row: Option<Row<G>>,
    judgement: Option<Judgement>,
    comment: String,
    time_left_ms: Option<u64>,
    /// What the review found wrong with it, and whether that lost the game.
    mistake: Option<(Kind, bool)>,
    /// It is a move of the contest, in a tree that has other moves too.
    is_played: bool,
    /// In a book, which lists only the line on show: how many other moves it has in its place.
    others: usize,
}

/// What the items were made from.
#[derive(PartialEq)]
struct Source<G: Playable> {
    game: GameId,
    revision: u64,
    /// The last nodes of the line on show and of the contest.
    ends: [NodeId; 2],
    review: Option<Arc<Review<G>>>,
}

pub struct MoveList<G: Playable> {
    pub root: gtk::ScrolledWindow,
    list: gtk::ListView,
    store: gio::ListStore,
    selection: gtk::SingleSelection,
    selecting: glib::SignalHandlerId,
    options: Rc<RefCell<G::Options>>,
    items: Vec<Item<G>>,
    source: Option<Source<G>>,
}

impl<G: Playable> Item<G> {
    fn node(&self) -> NodeId {
        self.row.as_ref().map_or(NodeId::ROOT, |row| row.ply.node)
    }

    /// Within one game a node tells its move, so the positions need not be compared.
    fn looks_like(&self, other: &Self) -> bool {
        let shape = |item: &Self| {
            item.row.as_ref().map(|it| (it.ply.node, it.indent, it.starts_branch, it.folded))
        };
        let notes = |item: &Self| {
            (item.judgement, item.mistake, item.is_played, item.time_left_ms, item.others)
        };
        shape(self) == shape(other) && notes(self) == notes(other) && self.comment == other.comment
    }

    fn text(&self, options: &G::Options) -> String {
        let Some(row) = &self.row else { return tr!("position" => "Start") };
        let sign = self.judgement.map(|it| format!(" {}", it.sign())).unwrap_or_default();
        G::entry(options, &row.ply) + &sign + if row.folded { " …" } else { "" }
    }

    fn bind(&self, options: &G::Options, widget: &gtk::Widget) {
        let labels: Vec<gtk::Label> =
            children(widget).filter_map(|child| child.downcast().ok()).collect();
        let [entry, mistake, comment, time] = &labels[..] else { return };
        let left = self.time_left_ms.map(text::time_left);
        let others = (self.others > 0).then(|| tr!("{n} other" | "{n} others" % self.others));
        time.set_hexpand(self.comment.is_empty());
        time.set_visible(left.is_some() || others.is_some());
        time.set_label(left.as_deref().or(others.as_deref()).unwrap_or_default());
        let (words, class) =
            self.mistake.map(|(kind, is_fatal)| review::text::label(kind, is_fatal)).unzip();
        mistake.set_visible(words.is_some());
        mistake.set_label(&words.unwrap_or_default());
        mistake.set_css_classes(&["mistake", class.unwrap_or("body")]);
        let (indent, starts_branch) =
            self.row.as_ref().map_or((0, false), |it| (it.indent, it.starts_branch));
        let text = self.text(options);
        entry.set_label(&text);
        entry.set_class_active("played", self.is_played);
        comment.set_label(&self.comment);
        comment.set_visible(!self.comment.is_empty());
        widget.set_margin_start(INDENT * indent.min(DEEPEST_INDENT) as i32);
        widget.set_class_active("branch", indent > 0);
        widget.set_class_active("branch-start", starts_branch);
        let place = match (indent, starts_branch) {
            (0, _) => None,
            (level, true) => Some(tr!("Begins a branch, level {level}", level)),
            (level, false) => Some(tr!("In a branch, level {level}", level)),
        };
        let spoken = place.into_iter().chain(self.judgement.map(text::judgement));
        let spoken = spoken.chain(left.map(|time| tr!("{time} left", time)));
        // Not on the widget's parent: newer GTKs bind while that is floating, and taking it frees it.
        entry.set_accessible_description(&text::list(spoken));
    }
}

impl<G: Playable> MoveList<G> {
    pub fn new(sender: &PageSender<G>) -> Self {
        let store = gio::ListStore::new::<glib::BoxedAnyObject>();
        let selection = gtk::SingleSelection::new(Some(store.clone()));
        let chooser = sender.clone();
        let selecting = selection.connect_selected_notify(move |selection| {
            if let Some(item) = selection.selected_item().and_downcast::<glib::BoxedAnyObject>() {
                chooser.emit(Event::<G>::Row(item.borrow::<Item<G>>().node()));
            }
        });
        let options = Rc::default();
        let list = gtk::ListView::new(Some(selection.clone()), Some(factory::<G>(&options)));
        list.add_css_class("move-list");
        let is_puzzle = G::players(&Default::default()).is_none();
        list.set_accessible_name(&if is_puzzle { tr!("puzzle" => "Moves") } else { tr!("Moves") });
        for (key, tool) in [("Left", StudyAction::Back), ("Right", StudyAction::Forward)] {
            let stepper = sender.0.clone();
            bind_own_key(&list, key, move || {
                stepper.send(Message::Event(Event::<G>::Study(tool))).is_ok()
            });
        }
        let (click, focuser) = (gtk::EventControllerLegacy::new(), sender.clone());
        click.set_propagation_phase(gtk::PropagationPhase::Capture);
        click.connect_event(move |_, event| {
            if event.event_type() == gtk::gdk::EventType::ButtonRelease {
                focuser.focus_board();
            }
            glib::Propagation::Proceed
        });
        list.add_controller(click);
        let root = gtk::ScrolledWindow::builder()
            .hscrollbar_policy(gtk::PolicyType::Never)
            // Three moves, so that on a low screen the panel need not scroll as well.
            .min_content_height(76)
            .vexpand(true)
            .css_classes(["count"])
            .build();
        scroll_list(&root, &list);
        Self { root, list, store, selection, selecting, options, items: Vec::new(), source: None }
    }

    pub fn show(&mut self, session: &Session<G>, review: Option<Arc<Review<G>>>, current: NodeId) {
        let (line, contest) = (session.line(), session.contest());
        let source = Source {
            game: session.id().clone(),
            revision: session.tree().revision(),
            ends: [line.node(line.end()), contest.line().node(contest.head())],
            review,
        };
        self.selection.block_signal(&self.selecting);
        if self.source.as_ref() != Some(&source) {
            let is_same_game = self.source.as_ref().is_some_and(|old| old.game == source.game);
            self.options.replace(session.options().clone());
            self.replace(items(session, source.review.as_deref()), is_same_game);
            self.source = Some(source);
        }
        let place = self.items.iter().position(|item| item.node() == current).unwrap_or(0) as u32;
        if self.selection.selected() != place {
            self.selection.set_selected(place);
            self.scroll_to_selection();
        }
        self.selection.unblock_signal(&self.selecting);
    }

    /// Changes only the rows that differ, since each new one costs a widget's layout.
    fn replace(&mut self, items: Vec<Item<G>>, is_same_game: bool) {
        let is_kept = |(old, new): &(&Item<G>, &Item<G>)| is_same_game && old.looks_like(new);
        let before = self.items.iter().zip(&items).take_while(is_kept).count();
        let (old, new) = (&self.items[before..], &items[before..]);
        let after = old.iter().rev().zip(new.iter().rev()).take_while(is_kept).count();
        let added = new[..new.len() - after].iter().cloned().map(glib::BoxedAnyObject::new);
        self.store.splice(before as u32, (old.len() - after) as u32, &added.collect::<Vec<_>>());
        self.items = items;
    }

    pub fn scroll_to_selection(&self) {
        after_layout(&self.list, |list| {
            let selection = list.model().and_downcast::<gtk::SingleSelection>();
            let row = selection.map(|selection| selection.selected().to_variant());
            list.activate_action("list.scroll-to-item", row.as_ref()).ok();
        });
    }
}

fn items<G: Playable>(session: &Session<G>, review: Option<&Review<G>>) -> Vec<Item<G>> {
    let (tree, contest) = (session.tree(), session.contest());
    let folded = review.map(|review| branch_starts(session, review)).unwrap_or_default();
    let unbranched =
        |ply: &Ply<G>| Row { ply: ply.clone(), indent: 0, starts_branch: false, folded: false };
    let rows = match session.book() {
        Some(_) => session.line().plies().iter().map(unbranched).collect(),
        None => outline(tree, session.line(), &folded),
    };
    let fatal = review.and_then(|review| review::text::fatal_move(review, contest.line()));
    let findings = review.iter().flat_map(|review| &review.findings);
    let mistakes: HashMap<NodeId, (Kind, bool)> = findings
        .map(|(&index, it)| (contest.line().node(index + 1), (it.kind, fatal == Some(index))))
        .collect();
    let has_others = rows.len() > contest.line().end();
    let mut played = contest.line().plies()[..contest.head()].iter().peekable();
    let item = |row: Option<Row<G>>| {
        let node = row.as_ref().map_or(NodeId::ROOT, |row| row.ply.node);
        let notes = tree.notes(node);
        let comment = notes.comment.trim_start().chars().take(COMMENT_LETTERS);
        Item {
            row,
            judgement: notes.judgement,
            comment: comment.map(|it| if it.is_control() { ' ' } else { it }).collect(),
            time_left_ms: notes.time_left_ms,
            others: session.book().map_or(0, |_| tree.siblings(node).len().saturating_sub(1)),
            mistake: mistakes.get(&node).copied(),
            is_played: played.next_if(|ply| ply.node == node).is_some() && has_others,
        }
    };
    [None].into_iter().chain(rows.into_iter().map(Some)).map(item).collect()
}

fn factory<G: Playable>(options: &Rc<RefCell<G::Options>>) -> gtk::SignalListItemFactory {
    let (factory, options) = (gtk::SignalListItemFactory::new(), options.clone());
    factory.connect_setup(|_, slot| {
        let (row, comment) =
            (gtk::Box::new(gtk::Orientation::Horizontal, 8), short_label(&["dim-label"]));
        comment.set_max_width_chars(1);
        comment.set_hexpand(true);
        row.append(&short_label(&["numeric"]));
        row.append(&short_label(&[]));
        row.append(&comment);
        let time = gtk::Label::builder().css_classes(["numeric", "caption", "dim-label"]);
        row.append(&time.xalign(1.0).build());
        slot.set_property("child", row);
    });
    factory.connect_bind(move |_, slot| {
        if let Some(slot) = slot.downcast_ref::<gtk::ListItem>()
            && let Some(item) = slot.item().and_downcast::<glib::BoxedAnyObject>()
            && let Some(widget) = slot.child()
        {
            item.borrow::<Item<G>>().bind(&options.borrow(), &widget);
        }
    });
    factory
}
