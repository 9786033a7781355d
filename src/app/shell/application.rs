//! Starting and stopping: one instance a session, which later launches hand their arguments to.

use std::cell::OnceCell;
use std::rc::Rc;

use clap::Parser;
use relm4::adw::{self, prelude::*};
use relm4::gtk::{self, gio};
use relm4::{Component, ComponentController, Controller};
use tr::tr;

use super::window::{Message, Window};
use crate::bundle::{self, APP_ID};
use crate::cli::Arguments;

pub fn run() -> Result<(), String> {
    bundle::start_translating();
    // Desktops match a window to its launcher by this name.
    glib::set_prgname(Some(APP_ID));
    gtk::init().map_err(|_| tr!("cannot open a display"))?;
    glib::set_application_name(&tr!("Pavilion"));
    bundle::register_resources().map_err(|error| error.to_string())?;
    let schema = bundle::schema().ok_or_else(|| tr!("no folder can be written to"))?;
    gtk::Window::set_default_icon_name(APP_ID);

    let application =
        adw::Application::new(Some(APP_ID), gio::ApplicationFlags::HANDLES_COMMAND_LINE);
    let window: Rc<OnceCell<Controller<Window>>> = Rc::default();
    let (started, stand_in) = (window.clone(), gio::Application::new(None, Default::default()));
    application.connect_command_line(move |application, command_line| {
        let Ok(Arguments { launch, .. }) = Arguments::try_parse_from(command_line.arguments())
        else {
            return glib::ExitCode::FAILURE;
        };
        if application.dbus_connection().is_none() {
            // GTK names accessible objects after the default application's path on the bus, and
            // fails if there is none. With one that is unregistered it makes a path up.
            stand_in.set_default();
        }
        let build = || Window::builder().launch((application.clone(), schema.clone())).detach();
        started.get_or_init(build).emit(Message::Launch(launch));
        glib::ExitCode::SUCCESS
    });
    let activated = window.clone();
    application.connect_activate(move |_| {
        activated.get().inspect(|window| window.widget().present());
    });
    for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
        let window = window.clone();
        glib::unix_signal_add_local_once(signal, move || {
            window.get().inspect(|window| window.emit(Message::Perform(super::Action::Quit)));
        });
    }
    // The arguments are known to be sound by now, but a file name need not be Unicode.
    let arguments: Vec<String> =
        std::env::args_os().map(|argument| argument.to_string_lossy().into_owned()).collect();
    let status = application.run_with_args(&arguments);
    if status == glib::ExitCode::SUCCESS { Ok(()) } else { Err(tr!("the window could not open")) }
}
