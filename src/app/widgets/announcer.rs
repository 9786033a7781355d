//! Giving news to a screen reader.
//!
//! GTK 4.8 has no announcements, but a screen reader speaks each new description of the widget
//! that has the keyboard. So the news is lent to that widget until the keyboard leaves it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use relm4::gtk;
use relm4::gtk::prelude::*;

use super::Accessible;
use super::spoken::announce_focus;

/// Time for a new application to become known on the accessibility bus.
const REGISTRATION: Duration = Duration::from_millis(400);

pub struct Announcer {
    window: gtk::Window,
    introduced: Cell<bool>,
    unsaid: RefCell<Vec<String>>,
    /// The widget whose description is on loan, and what it last said.
    speaker: RefCell<Option<(gtk::Widget, String)>>,
}

impl Announcer {
    pub fn new(window: &impl IsA<gtk::Window>) -> Rc<Self> {
        let window = window.as_ref().clone();
        let announcer = Rc::new(Self {
            window,
            introduced: Cell::new(false),
            unsaid: RefCell::default(),
            speaker: RefCell::default(),
        });
        for property in ["focus-widget", "is-active"] {
            let moved = announcer.clone();
            announcer.window.connect_notify_local(Some(property), move |_, _| {
                if let Some((widget, _)) = moved.speaker.take() {
                    widget.reset_property(gtk::AccessibleProperty::Description);
                }
                moved.speak_soon();
            });
        }
        let newcomer = announcer.clone();
        glib::spawn_future_local(async move {
            // The wait begins once the first frame is drawn, as GTK's registration does.
            glib::timeout_future_with_priority(glib::Priority::LOW, Duration::ZERO).await;
            glib::timeout_future(REGISTRATION).await;
            newcomer.introduce();
        });
        announcer
    }

    /// GTK reports the first focus before a screen reader knows the application.
    fn introduce(self: &Rc<Self>) {
        announce_focus(&self.window);
        self.introduced.set(true);
        self.speak_soon();
    }

    /// Says something that is of no use later, if the window has the keyboard now.
    pub fn remark(self: &Rc<Self>, text: &str) {
        if self.window.is_active() {
            self.say(text);
        }
    }

    /// Says something as soon as the window has the keyboard.
    pub fn say(self: &Rc<Self>, text: &str) {
        if !self.unsaid.borrow().iter().any(|line| line == text) {
            self.unsaid.borrow_mut().push(text.to_owned());
            self.speak_soon();
        }
    }

    /// All that one key brings about is said in one breath, so that no part cuts another off.
    fn speak_soon(self: &Rc<Self>) {
        let announcer = self.clone();
        glib::idle_add_local_full(glib::Priority::HIGH_IDLE, move || {
            announcer.speak();
            glib::ControlFlow::Break
        });
    }

    fn speak(&self) {
        let is_heard = self.introduced.get() && self.window.is_active();
        let focus = GtkWindowExt::focus(&self.window).filter(|_| is_heard);
        // A screen reader knows the text inside an entry only as the entry.
        let known = focus.and_then(|it| if it.is::<gtk::Text>() { it.parent() } else { Some(it) });
        let Some(widget) = known.filter(|_| !self.unsaid.borrow().is_empty()) else { return };
        let mut news = self.unsaid.take().join("\n");
        // The same description twice would be no change, and so go unspoken.
        if self.speaker.borrow().as_ref().is_some_and(|(_, said)| *said == news) {
            news.push(' ');
        }
        widget.set_accessible_description(&news);
        self.speaker.replace(Some((widget, news)));
    }
}
