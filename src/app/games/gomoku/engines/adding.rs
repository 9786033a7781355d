//! Adding an engine, from any dialog or panel.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use pavilion_engine::protocol::{Fault, OutsideEngine};
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use super::starting::{self, UNREMARKED};
use crate::storage::Preferences;
use crate::time::{Alarm, Job};
use crate::widgets::{bind_key, choose_file, dialog_window, present_dialog};

/// The file and name of an engine that is now on the list, or why it is not.
pub type Added = Result<(PathBuf, String), String>;

/// The words for a choice that calls [`add`].
pub fn add_label() -> String {
    tr!("Add an Engine…")
}

/// Asks for a file, checks that it is an engine and stores it. If the player cancels either step,
/// `done` is not called.
pub fn add(
    near: &impl IsA<gtk::Widget>,
    preferences: &Preferences,
    done: impl Fn(Added) + 'static,
) {
    let (parent, preferences) = (near.root().and_downcast::<gtk::Window>(), preferences.clone());
    let done = Rc::new(done);
    choose_file(near, &tr!("Choose an Engine"), None, move |path| {
        let (preferences, done) = (preferences.clone(), done.clone());
        check(parent.as_ref(), path.clone(), move |name| {
            done(name.map(|name| {
                super::set(&preferences, &path, Some(name.clone()));
                (path, name)
            }));
        });
    });
}

/// Starts the program for its name, with a dialog if that takes a while.
fn check(
    parent: Option<&gtk::Window>,
    path: PathBuf,
    done: impl FnOnce(Result<String, String>) + 'static,
) {
    let file = crate::page::text::file_name(&path);
    let dialog = dialog_window(&tr!("Add an Engine"));
    dialog.set_transient_for(parent);
    dialog.set_resizable(false);
    dialog.set_default_width(340);
    let close = glib::clone!(
        #[weak]
        dialog,
        move || dialog.close()
    );
    bind_key(&dialog, "Escape|<Ctrl>w", close.clone());
    let row = starting::row(&file, close);
    relm4::RelmWidgetExt::set_margin_all(&row, 18);
    dialog.set_content(Some(&row));

    let work: Rc<RefCell<Option<(Job, Alarm)>>> = Rc::default();
    let (alarm, slow, finished) =
        (Alarm::default(), dialog.clone(), (work.clone(), dialog.clone()));
    alarm.set(UNREMARKED, move || present_dialog(&slow));
    let ask_name = Box::new(move |stop: &_| OutsideEngine::new(path).name(stop));
    let job = Job::start_or(ask_name, Err(Fault::Crashed), move |name| {
        let (work, dialog) = finished;
        work.take();
        dialog.destroy();
        done(name.map_err(|fault| super::fault(&file, &fault)));
    });
    work.replace(Some((job, alarm)));
    dialog.connect_close_request(move |_| {
        work.take();
        glib::Propagation::Proceed
    });
}
