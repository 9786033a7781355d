//! All the widgets that an app has shown to the bus so far, from one call. Asking about each in turn
//! would take most of a test's time.

use std::collections::HashMap;

use gio::glib::Variant;

use crate::accessibility::Bus;

#[derive(Default)]
pub struct Snapshot {
    /// By path.
    pub items: HashMap<String, Item>,
    /// By the parent's path, each with its place there.
    children: HashMap<String, Vec<(i32, String)>>,
}

pub struct Item {
    pub name: String,
    pub description: String,
    pub states: u32,
    child_count: i32,
}

impl Snapshot {
    pub fn of(bus: &Bus, owner: &str) -> Self {
        let cache = (owner, "/org/a11y/atspi/cache");
        let all = bus.call(cache, "org.a11y.atspi.Cache", "GetItems", None);
        let mut snapshot = Self::default();
        for fields in all.iter().flat_map(Variant::iter) {
            let field = |index| fields.child_value(index);
            let text = |value: Variant| value.str().unwrap().to_owned();
            let [path, parent] = [0, 2].map(|index| text(field(index).child_value(1)));
            let [place, child_count] = [3, 4].map(|index| field(index).get().unwrap());
            let states = field(9).child_value(0).get().unwrap();
            let item =
                Item { name: text(field(6)), description: text(field(8)), states, child_count };
            snapshot.items.insert(path.clone(), item);
            snapshot.children.entry(parent).or_default().push((place, path));
        }
        for children in snapshot.children.values_mut() {
            children.retain(|(place, _)| *place >= 0);
            children.sort();
        }
        snapshot
    }

    /// Their paths, if it has them all. GTK lists a widget only once it has been asked for.
    pub fn children_of(&self, path: &str) -> Option<Vec<String>> {
        let count = self.items.get(path).filter(|_| !path.ends_with("/root"))?.child_count;
        let children = self.children.get(path).map_or(&[][..], Vec::as_slice);
        let is_whole = children.iter().map(|(place, _)| *place).eq(0..count);
        is_whole.then(|| children.iter().map(|(_, path)| path.clone()).collect())
    }
}
