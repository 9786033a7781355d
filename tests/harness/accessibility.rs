//! The window as a screen reader finds it, over AT-SPI.

use std::sync::Arc;

use gio::glib::{self, Variant};
use gio::prelude::*;

use crate::snapshot::Snapshot;

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";
const TIMEOUT_MS: i32 = 60_000;
const TEXT: &str = "org.a11y.atspi.Text";
const LABELLED_BY: u32 = 2;
const FOCUSED: u32 = 1 << 12;
const VISIBLE: u32 = 1 << 30;

/// A widget's owner on the bus, and its path.
type Reference = (String, glib::variant::ObjectPath);

pub type Extents = (i32, i32, i32, i32);

#[derive(Clone)]
pub struct Bus(pub(crate) gio::DBusConnection);

impl Bus {
    pub fn connect(address: &str) -> Self {
        let flags = gio::DBusConnectionFlags::AUTHENTICATION_CLIENT
            | gio::DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
        Self(
            gio::DBusConnection::for_address_sync(address, flags, None, gio::Cancellable::NONE)
                .unwrap(),
        )
    }

    /// Gives the first value returned, or `None` if the object has gone.
    pub fn call(
        &self,
        (owner, path): (&str, &str),
        interface: &str,
        method: &str,
        arguments: Option<Variant>,
    ) -> Option<Variant> {
        let flags = gio::DBusCallFlags::NONE;
        let reply = self.0.call_sync(
            Some(owner),
            path,
            interface,
            method,
            arguments.as_ref(),
            None,
            flags,
            TIMEOUT_MS,
            gio::Cancellable::NONE,
        );
        reply.ok()?.try_child_value(0)
    }

    pub fn process_of(&self, owner: &str) -> Option<u32> {
        let (daemon, arguments) = ("org.freedesktop.DBus", Some((owner,).to_variant()));
        self.call(
            (daemon, "/org/freedesktop/DBus"),
            daemon,
            "GetConnectionUnixProcessID",
            arguments,
        )?
        .get()
    }

    /// The application with this process ID, once it has a window.
    pub fn application(&self, pid: u32) -> Option<Node> {
        let root = Node {
            bus: self.clone(),
            owner: "org.a11y.atspi.Registry".into(),
            path: "/org/a11y/atspi/accessible/root".into(),
            name: String::new(),
            snapshot: None,
        };
        let mut applications = root.children().into_iter();
        applications
            .find(|app| self.process_of(&app.owner) == Some(pid) && !app.children().is_empty())
    }
}

/// One widget.
#[derive(Clone)]
pub struct Node {
    bus: Bus,
    owner: String,
    path: String,
    pub name: String,
    /// Answers for its children, as they were, if it is [frozen](Node::frozen).
    snapshot: Option<Arc<Snapshot>>,
}

/// A widget as a walk of the tree found it.
pub(crate) struct Seen {
    pub node: Node,
    pub description: String,
    /// `None` if the walk did not learn it.
    states: Option<u32>,
}

impl Seen {
    pub fn is_focused(&self) -> bool {
        self.states.map_or_else(|| self.node.is_focused(), |states| states & FOCUSED != 0)
    }
}

impl Node {
    fn call(&self, interface: &str, method: &str, arguments: Option<Variant>) -> Option<Variant> {
        self.bus.call((&self.owner, &self.path), interface, method, arguments)
    }

    fn property(&self, interface: &str, name: &str) -> Option<Variant> {
        self.call(PROPERTIES, "Get", Some((interface, name).to_variant()))?.as_variant()
    }

    fn text_property(&self, name: &str) -> String {
        self.property(ACCESSIBLE, name).and_then(|value| value.get()).unwrap_or_default()
    }

    fn other(&self, (owner, path): Reference) -> Self {
        let node = Self { owner, ..self.at(path.to_string(), String::new()) };
        let known = self.snapshot.as_ref().and_then(|it| it.items.get(&node.path));
        Self {
            name: known.map_or_else(|| node.text_property("Name"), |it| it.name.clone()),
            ..node
        }
    }

    /// Another widget of the same app.
    fn at(&self, path: String, name: String) -> Self {
        Self { path, name, ..self.clone() }
    }

    /// For a quick tour of a window in which nothing changes.
    pub fn frozen(self) -> Self {
        Self { snapshot: Some(Snapshot::of(&self.bus, &self.owner).into()), ..self }
    }

    pub fn children(&self) -> Vec<Self> {
        if let Some(snapshot) = &self.snapshot
            && let Some(paths) = snapshot.children_of(&self.path)
        {
            let child = |path: String| self.at(path.clone(), snapshot.items[&path].name.clone());
            return paths.into_iter().map(child).collect();
        }
        let children = self.call(ACCESSIBLE, "GetChildren", None);
        let children: Vec<Reference> = children.and_then(|all| all.get()).unwrap_or_default();
        children.into_iter().map(|child| self.other(child)).collect()
    }

    /// The names of the widgets that label it, which are spoken before its own.
    pub fn labels(&self) -> Vec<String> {
        let relations = self.call(ACCESSIBLE, "GetRelationSet", None);
        let relations: Vec<(u32, Vec<Reference>)> =
            relations.and_then(|all| all.get()).unwrap_or_default();
        let labels = relations.into_iter().filter(|(kind, _)| *kind == LABELLED_BY);
        labels.flat_map(|(_, labels)| labels).map(|label| self.other(label).name).collect()
    }

    /// Everything under it, in reading order.
    pub fn descendants(&self) -> Vec<Self> {
        self.seen_descendants().into_iter().map(|seen| seen.node).collect()
    }

    pub(crate) fn seen_descendants(&self) -> Vec<Seen> {
        let snapshot = Arc::new(Snapshot::of(&self.bus, &self.owner));
        glib::MainContext::new().block_on(self.walk(&snapshot))
    }

    /// What the snapshot lacks is asked about all the children at once, without waiting for each reply.
    async fn walk(&self, snapshot: &Arc<Snapshot>) -> Vec<Seen> {
        let paths = match snapshot.children_of(&self.path) {
            Some(paths) => paths,
            None => {
                let children = self.call_later(ACCESSIBLE, "GetChildren", None).await;
                let children: Vec<Reference> =
                    children.and_then(|all| all.get()).unwrap_or_default();
                children.into_iter().map(|(_, path)| path.to_string()).collect()
            }
        };
        let walk_child = |path| {
            glib::spawn_future_local(
                self.at(path, String::new()).with_descendants(snapshot.clone()),
            )
        };
        let mut all = Vec::new();
        for branch in Vec::from_iter(paths.into_iter().map(walk_child)) {
            all.extend(branch.await.unwrap());
        }
        all
    }

    async fn with_descendants(self, snapshot: Arc<Snapshot>) -> Vec<Seen> {
        let (name, description, states, is_leaf) = match snapshot.items.get(&self.path) {
            Some(item) => (item.name.clone(), item.description.clone(), Some(item.states), false),
            None => {
                let all =
                    self.call_later(PROPERTIES, "GetAll", Some((ACCESSIBLE,).to_variant())).await;
                let all = glib::VariantDict::new(all.as_ref());
                let text = |name| all.lookup::<String>(name).unwrap().unwrap_or_default();
                let is_leaf =
                    all.lookup::<i32>("ChildCount").unwrap().is_none_or(|count| count == 0);
                (text("Name"), text("Description"), None, is_leaf)
            }
        };
        let below = if is_leaf { Vec::new() } else { Box::pin(self.walk(&snapshot)).await };
        [Seen { node: Self { name, ..self }, description, states }]
            .into_iter()
            .chain(below)
            .collect()
    }

    async fn call_later(
        &self,
        interface: &str,
        method: &str,
        arguments: Option<Variant>,
    ) -> Option<Variant> {
        let (owner, flags) = (Some(&*self.owner), gio::DBusCallFlags::NONE);
        let reply = self.bus.0.call_future(
            owner,
            &self.path,
            interface,
            method,
            arguments.as_ref(),
            None,
            flags,
            TIMEOUT_MS,
        );
        reply.await.ok()?.try_child_value(0)
    }

    pub fn description(&self) -> String {
        self.text_property("Description")
    }

    pub fn role(&self) -> String {
        self.call(ACCESSIBLE, "GetRoleName", None).and_then(|role| role.get()).unwrap_or_default()
    }

    pub fn is_focused(&self) -> bool {
        self.has_state(FOCUSED)
    }

    /// Whether GTK knows that the keyboard is within it.
    pub fn is_active(&self) -> bool {
        self.is_focused() || self.seen_descendants().iter().any(Seen::is_focused)
    }

    pub fn is_showing(&self) -> bool {
        self.has_state(VISIBLE)
    }

    /// Presses a button, if it is still there.
    pub fn activate(&self) {
        self.call("org.a11y.atspi.Action", "DoAction", Some((0,).to_variant()));
    }

    fn has_state(&self, state: u32) -> bool {
        let states = self.call(ACCESSIBLE, "GetState", None).and_then(|all| all.get::<Vec<u32>>());
        states.is_some_and(|states| states[0] & state != 0)
    }

    /// What a text field holds.
    pub fn content(&self) -> String {
        let length = self.property(TEXT, "CharacterCount").and_then(|it| it.get::<i32>());
        let text = self.call(TEXT, "GetText", Some((0, length.unwrap_or(0)).to_variant()));
        text.and_then(|text| text.get()).unwrap_or_default()
    }

    /// A slider's value.
    pub fn value(&self) -> Option<f64> {
        self.property("org.a11y.atspi.Value", "CurrentValue")?.get()
    }

    /// Left, top, width and height within its window, inside the border.
    ///
    /// GTK 4.22 places each widget from its parent's edge, where it should from the parent's padding.
    /// That is put back from the room which the parent has to spare, taken to be alike on both sides.
    pub fn extents(&self) -> Extents {
        let (x, y, width, height) = self.stated_extents();
        if !is_other_gtk() || width == 0 {
            return (x, y, width, height);
        }
        let Some(parent) = self.parent() else { return (0, 0, width + 2 * x, height + 2 * y) };
        let siblings = parent.placed_children(parent.extents());
        siblings
            .into_iter()
            .find(|(it, _)| it.path == self.path)
            .map(|(_, own)| own)
            .unwrap_or_default()
    }

    /// With their extents, given its own.
    pub fn placed_children(&self, own: Extents) -> Vec<(Self, Extents)> {
        let children = self.children();
        let mut places = Vec::from_iter(children.iter().map(Self::stated_extents));
        if is_other_gtk() {
            let stated = self.stated_extents();
            // A window's own extents leave its border out.
            let (across, down) = if own.2 == stated.2 { padding(stated, &places) } else { (0, 0) };
            for (x, y, ..) in &mut places {
                (*x, *y) = (*x + own.0 - stated.0 + across, *y + own.1 - stated.1 + down);
            }
        }
        children.into_iter().zip(places).collect()
    }

    /// A window has none.
    fn parent(&self) -> Option<Self> {
        let parent: Reference = self.property(ACCESSIBLE, "Parent")?.get()?;
        (!parent.1.ends_with("/root")).then(|| self.other(parent))
    }

    fn stated_extents(&self) -> Extents {
        let extents =
            self.call("org.a11y.atspi.Component", "GetExtents", Some((1u32,).to_variant()));
        extents.and_then(|extents| extents.get()).unwrap_or_default()
    }
}

fn is_other_gtk() -> bool {
    std::env::var_os("PAVILION_TEST_LIBRARIES").is_some()
}

/// Across and down. Room beyond the usual padding is only empty space.
fn padding((x, y, width, height): Extents, children: &[Extents]) -> (i32, i32) {
    const MOST: i32 = 18;
    let least = |gap: &dyn Fn(&Extents) -> i32| {
        children.iter().filter(|it| it.2 > 0).map(gap).min().unwrap_or(0)
    };
    let across = least(&|it| x + width - it.0 - it.2) - least(&|it| it.0 - x);
    let down = least(&|it| y + height - it.1 - it.3) - least(&|it| it.1 - y);
    let [across, down] = [across, down].map(|it| Some(it / 2).filter(|it| (0..=MOST).contains(it)));
    (across.or(down).unwrap_or(0), down.or(across).unwrap_or(0))
}
