//! Shows that an engine is slow to start, with a way to give up.

use std::rc::Rc;
use std::time::Duration;

use pavilion_core::stop::Stop;
use pavilion_engine::protocol::Start;
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::page::Services;
use crate::time::Alarm;
use crate::widgets::{Control, Spec, button, wrapping_label};

/// A start that is over within this time is not shown.
pub const UNREMARKED: Duration = Duration::from_millis(600);

#[derive(Clone, Copy)]
struct Cancel;

impl Control for Cancel {
    fn spec(self) -> Spec {
        Spec { label: tr!("Cancel"), icon: "", keys: &["Escape"] }
    }
}

fn text(name: &str) -> String {
    tr!("Waiting for {name} to start…", name)
}

pub fn row(name: &str, cancel: impl Fn() + 'static) -> gtk::Box {
    let (row, label) = (gtk::Box::new(gtk::Orientation::Horizontal, 10), wrapping_label(&[]));
    label.set_label(&text(name));
    label.set_hexpand(true);
    row.append(&gtk::Spinner::builder().spinning(true).build());
    row.append(&label);
    row.append(&button(Cancel, move |_| cancel()));
    row
}

/// For the worker that runs the engine to call. A slow start then shows among the toasts.
pub fn watcher(services: &Rc<Services>, name: &str) -> impl Fn(Start) + Send + use<> {
    let (sender, news) = relm4::channel();
    let (services, name) = (services.clone(), name.to_owned());
    glib::spawn_future_local(async move {
        let mut _notice = None;
        while let Some(news) = news.recv().await {
            _notice = match news {
                Start::Begun { cancel } => Some(Notice::new(&services, &name, cancel)),
                Start::Over => None,
            };
        }
    });
    move |start| _ = sender.send(start)
}

/// It appears after a while, and goes when it is dropped.
struct Notice {
    root: gtk::Box,
    _alarm: Alarm,
}

impl Notice {
    fn new(services: &Rc<Services>, name: &str, cancel: Stop) -> Self {
        let root = gtk::Box::builder().accessible_role(gtk::AccessibleRole::Alert);
        let root = root.css_classes(["osd", "notice"]).build();
        root.add_controller(on_escape(cancel.clone()));
        root.append(&row(name, move || cancel.raise()));
        let (alarm, shown, services, text) =
            (Alarm::default(), root.clone(), services.clone(), text(name));
        alarm.set(UNREMARKED, move || {
            services.toasts.root.append(&shown);
            services.announcer.say(&text);
        });
        Self { root, _alarm: alarm }
    }
}

impl Drop for Notice {
    fn drop(&mut self) {
        if let Some(toasts) = self.root.parent().and_downcast::<gtk::Box>() {
            toasts.remove(&self.root);
        }
    }
}

/// It takes the key ahead of the board, which has a use of its own for it.
fn on_escape(cancel: Stop) -> gtk::ShortcutController {
    let action = gtk::CallbackAction::new(move |_, _| {
        cancel.raise();
        glib::Propagation::Stop
    });
    let controller = gtk::ShortcutController::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.set_scope(gtk::ShortcutScope::Global);
    let trigger = gtk::ShortcutTrigger::parse_string(Cancel.spec().keys[0]);
    controller.add_shortcut(gtk::Shortcut::new(trigger, Some(action)));
    controller
}
