//! A list of any length whose rows are worked out only as they come into view.

use std::cell::RefCell;
use std::rc::Rc;

use relm4::gtk;
use relm4::gtk::prelude::*;

use super::{Accessible, after_layout, children, scroll_list, short_label};

#[derive(Default)]
pub struct NumberedRow {
    pub text: String,
    /// At its end, with its style class.
    pub note: (String, &'static str),
}

type Describe = Rc<RefCell<Box<dyn Fn(usize) -> NumberedRow>>>;

pub struct NumberedList {
    pub root: gtk::ScrolledWindow,
    list: gtk::ListView,
    rows: gtk::StringList,
    selection: gtk::SingleSelection,
    selecting: glib::SignalHandlerId,
    describe: Describe,
    items: Rc<RefCell<Vec<glib::WeakRef<gtk::ListItem>>>>,
}

impl NumberedList {
    pub fn new(
        name: &str,
        chosen: impl Fn(usize) + 'static,
        activated: impl Fn() + 'static,
    ) -> Self {
        let (rows, factory) = (gtk::StringList::new(&[]), gtk::SignalListItemFactory::new());
        let describe: Describe = Rc::new(RefCell::new(Box::new(|_| NumberedRow::default())));
        let (items, selection) =
            (Rc::<RefCell<Vec<_>>>::default(), gtk::SingleSelection::new(Some(rows.clone())));
        let (made, described) = (items.clone(), describe.clone());
        factory.connect_setup(move |_, item| {
            let Some(item) = item.downcast_ref::<gtk::ListItem>() else { return };
            let (row, text) = (gtk::Box::new(gtk::Orientation::Horizontal, 8), short_label(&[]));
            text.set_hexpand(true);
            text.set_max_width_chars(1);
            row.append(&text);
            row.append(&gtk::Label::new(None));
            item.set_child(Some(&row));
            made.borrow_mut().push(item.downgrade());
        });
        factory.connect_bind(move |_, item| {
            if let Some(item) = item.downcast_ref() {
                fill(item, &described);
            }
        });
        let selecting = selection.connect_selected_notify(move |it| chosen(it.selected() as usize));
        let list = gtk::ListView::new(Some(selection.clone()), Some(factory));
        list.add_css_class("move-list");
        list.set_accessible_name(name);
        list.connect_activate(move |_, _| activated());
        let root = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never);
        let root = root.min_content_height(84).vexpand(true).css_classes(["count"]).build();
        scroll_list(&root, &list);
        Self { root, list, rows, selection, selecting, describe, items }
    }

    pub fn show(
        &self,
        count: usize,
        selected: usize,
        describe: impl Fn(usize) -> NumberedRow + 'static,
    ) {
        *self.describe.borrow_mut() = Box::new(describe);
        self.selection.block_signal(&self.selecting);
        let (had, count, selected) = (self.rows.n_items(), count as u32, selected as u32);
        if had != count {
            let added = vec![""; count.saturating_sub(had) as usize];
            self.rows.splice(had.min(count), had.saturating_sub(count), &added);
        }
        if count > 0 && self.selection.selected() != selected {
            self.selection.set_selected(selected);
            after_layout(&self.list, move |list| {
                let row = list
                    .model()
                    .filter(|rows| selected < rows.n_items())
                    .map(|_| selected.to_variant());
                if row.is_some() {
                    list.activate_action("list.scroll-to-item", row.as_ref()).ok();
                }
            });
        }
        self.selection.unblock_signal(&self.selecting);
        self.items.borrow_mut().retain(|item| item.upgrade().is_some());
        let items = Vec::from_iter(self.items.borrow().iter().filter_map(glib::WeakRef::upgrade));
        for item in items.iter().filter(|item| item.item().is_some()) {
            fill(item, &self.describe);
        }
    }
}

fn fill(item: &gtk::ListItem, describe: &Describe) {
    let Some(row) = item.child() else { return };
    let labels = Vec::from_iter(children(&row).filter_map(|it| it.downcast::<gtk::Label>().ok()));
    if let [words, end] = &labels[..] {
        let NumberedRow { text, note: (note, class) } = describe.borrow()(item.position() as usize);
        words.set_label(&text);
        end.set_label(&note);
        // GTK 4.8 has an empty label spoken as "GtkLabel".
        end.set_visible(!note.is_empty());
        end.set_css_classes(&["mistake", if class.is_empty() { "dim-label" } else { class }]);
    }
}
