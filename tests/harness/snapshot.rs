//! All the widgets that an app has shown to the bus so far, from one call. Asking about each in turn
//! would take most of a test's time.

use std::collections::HashMap;

use gio::glib::Variant;

use crate::accessibility::Bus;

/// List item, push button, toggle button and viewport, as AT-SPI numbers them.
const HOLD_ONE_CHILD: [u32; 4] = [32, 43, 62, 68];

#[derive(Default)]
pub struct Snapshot {
    /// By path.
    pub items: HashMap<String, Item>,
    /// By the parent's path.
    children: HashMap<String, Vec<String>>,
}

pub struct Item {
    pub name: String,
    pub description: String,
    pub states: u32,
    child_count: i32,
    role: u32,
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
            let (child_count, role) = (field(4).get().unwrap(), field(7).get().unwrap());
            let states = field(9).child_value(0).get().unwrap();
            let item = Item {
                name: text(field(6)),
                description: text(field(8)),
                states,
                child_count,
                role,
            };
            snapshot.items.insert(path.clone(), item);
            snapshot.children.entry(parent).or_default().push(path);
        }
        snapshot
    }

    /// Their paths, if it can tell. GTK lists a widget once it has been asked for, and from then on
    /// even while it is hidden, so any other parent must be asked.
    pub fn children_of(&self, path: &str) -> Option<Vec<String>> {
        let item = self.items.get(path).filter(|_| !path.ends_with("/root"))?;
        match (item.child_count, self.children.get(path)) {
            (0, _) => Some(Vec::new()),
            (1, Some(only)) if only.len() == 1 && HOLD_ONE_CHILD.contains(&item.role) => {
                Some(only.clone())
            }
            _ => None,
        }
    }
}
