//! One player's clock, which keeps itself ticking.

use std::rc::Rc;
use std::time::Duration;

use pavilion_core::players::Seat;
use pavilion_core::session::Clocks;
use relm4::RelmWidgetExt;
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::time::{Alarm, clock_text, now};
use crate::widgets::Accessible;

const TENTHS_BELOW: Duration = Duration::from_secs(10);

pub struct ClockFace {
    pub root: gtk::Box,
    warning: gtk::Image,
    digits: gtk::Label,
    tick: Alarm,
}

impl ClockFace {
    pub fn new() -> Rc<Self> {
        let warning = gtk::Image::builder().accessible_role(gtk::AccessibleRole::Presentation);
        let warning = warning.icon_name("dialog-warning-symbolic").build();
        let digits = gtk::Label::builder().css_classes(["numeric"]).build();
        let root = gtk::Box::builder().accessible_role(gtk::AccessibleRole::Group);
        let root = root.css_classes(["clock"]).valign(gtk::Align::Center).visible(false).build();
        root.append(&warning);
        root.append(&digits);
        Rc::new(Self { root, warning, digits, tick: Alarm::default() })
    }

    /// Out of sight, it is not worth waking up for.
    pub fn show(self: &Rc<Self>, clocks: Clocks, seat: Seat, name: String, is_in_sight: bool) {
        let (left, is_low) = (clocks.left(seat, now()), clocks.is_low(seat, now()));
        self.root.set_visible(left.is_some());
        self.tick.clear();
        let Some(left) = left else { return };
        let ((time, lasts), is_running) = (reading(left), clocks.running() == Some(seat));
        self.digits.set_label(&time);
        self.warning.set_visible(is_low);
        self.root.set_class_active("low", is_low);
        self.root.set_class_active("running", is_running);
        self.root.set_accessible_name(&tr!("Time left for {name}: {time}", name, time));
        if is_running && is_in_sight && !left.is_zero() {
            let face = Rc::downgrade(self);
            self.tick.set(lasts, move || {
                if let Some(face) = face.upgrade() {
                    face.show(clocks, seat, name, is_in_sight);
                }
            });
        }
    }
}

/// What the face shows, and for how long. It rounds up, so that it shows zero only at the end.
fn reading(left: Duration) -> (String, Duration) {
    let (left_ms, unit) = (left.as_millis() as u64, if left <= TENTHS_BELOW { 100 } else { 1000 });
    let shown = left_ms.next_multiple_of(unit);
    let text = clock_text(Duration::from_millis(shown));
    let tenths =
        if unit == 100 && shown > 0 { format!(".{}", shown / 100 % 10) } else { String::new() };
    (text + &tenths, Duration::from_millis(left_ms + unit - shown))
}
