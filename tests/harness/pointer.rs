//! Pointing at the window's widgets, with the mouse or a finger.

use crate::{App, BORDER, Node, eventually, pause};

impl App<'_> {
    /// Where a place in a widget of the active window is, given by fractions of the widget's size.
    fn on_screen(&self, node: &Node, (across, down): (f64, f64)) -> (i32, i32) {
        let (left, top) = self.active_corner();
        let (x, y, width, height) = node.extents();
        let (x, y) = (
            left + x + (across * f64::from(width)) as i32,
            top + y + (down * f64::from(height)) as i32,
        );
        (x + BORDER, y + BORDER)
    }

    pub fn point_at(&self, node: &Node, place: (f64, f64)) {
        let (x, y) = self.on_screen(node, place);
        self.desktop.xdotool(&format!("mousemove {x} {y}"));
    }

    pub fn click_at(&self, node: &Node, place: (f64, f64)) {
        if self.desktop.touchscreen.is_some() {
            return self.tap_at(node, place);
        }
        self.point_at(node, place);
        // The last button's tooltip would take the click. It is gone once the app answers.
        node.extents();
        self.desktop.xdotool("click 1");
    }

    #[track_caller]
    pub fn click(&self, name: &str) {
        self.click_found(|| self.find(name));
    }

    #[track_caller]
    fn click_found(&self, find: impl Fn() -> Node) {
        // It may still be sliding in.
        let node = eventually(|| {
            let node = find();
            let before = node.extents();
            pause(120);
            if node.extents() == before {
                Ok(node)
            } else {
                Err(format!("{} keeps moving", node.name))
            }
        });
        self.click_at(&node, (0.5, 0.5));
    }

    /// Presses the button with this name over the bus, so it need not be scrolled into view.
    #[track_caller]
    pub fn activate(&self, name: &str) {
        let is_it = |node: &Node| node.name == name && node.role().ends_with("button");
        eventually(|| self.nodes().into_iter().find(is_it).ok_or(format!("no button is {name:?}")))
            .activate();
    }

    /// Clicks Undo in the toast with this title.
    #[track_caller]
    pub fn undo_from_toast(&self, title: &str) {
        self.sees(title);
        self.click_found(|| {
            let toast = self
                .nodes()
                .into_iter()
                .filter(|node| node.role() == "alert" || node.role() == "notification");
            let mut buttons = toast.flat_map(|toast| toast.children());
            buttons.find(|it| it.name.ends_with("Undo")).expect("no toast has Undo")
        });
    }

    pub fn drag(&self, node: &Node, from: (f64, f64), to: (f64, f64)) {
        self.point_at(node, from);
        self.desktop.xdotool("mousedown 1");
        self.point_at(node, ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0));
        self.point_at(node, to);
        self.desktop.xdotool("mouseup 1");
    }

    pub fn tap_at(&self, node: &Node, place: (f64, f64)) {
        self.stroke(node, &[place]);
    }

    pub fn swipe(&self, node: &Node, from: (f64, f64), to: (f64, f64)) {
        let along =
            |share: f64| (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1));
        self.stroke(node, &[0.0, 0.1, 0.2, 0.4, 0.6, 0.8, 1.0].map(along));
    }

    fn stroke(&self, node: &Node, places: &[(f64, f64)]) {
        let points: Vec<_> = places.iter().map(|&place| self.on_screen(node, place)).collect();
        self.desktop.touchscreen.as_ref().expect("no touchscreen").stroke(&points);
    }
}
