//! Starting and stopping: one instance a session, which later launches hand their arguments to.

use std::cell::OnceCell;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::rc::Rc;

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk::{self, gio};
use relm4::{Component, ComponentController, Controller};
use tr::tr;

use super::{Message, Window};
use crate::bundle::{self, APP_ID};
use crate::language;
use crate::page::{Action, GameInfo};
use crate::time::BEFORE_INPUT;

/// Goes before a player's name, which GLib might otherwise take for an option.
const NAME_MARK: char = ':';

/// What the window is asked to show.
#[derive(Clone, Debug)]
pub struct Launch {
    pub game: Option<String>,
    pub player: Option<String>,
    pub file: Option<PathBuf>,
}

pub fn run(games: &'static [GameInfo], launch: &Launch) -> Result<(), String> {
    super::allocator::return_large_blocks();
    super::renderer::prefer_cairo();
    language::start_translating();
    // Desktops match a window to its launcher by this name.
    glib::set_prgname(Some(APP_ID));
    gtk::init().map_err(|_| tr!("cannot open a display"))?;
    crate::widgets::enable_latin_shortcuts();
    super::cut_text::report_if_wanted();
    glib::set_application_name(&tr!("Pavilion"));
    bundle::register_resources().map_err(|error| error.to_string())?;
    let schema = bundle::schema().ok_or_else(|| tr!("no folder can be written to"))?;
    gtk::Window::set_default_icon_name(APP_ID);

    let application =
        adw::Application::new(Some(APP_ID), gio::ApplicationFlags::HANDLES_COMMAND_LINE);
    let window: Rc<OnceCell<Controller<Window>>> = Rc::default();
    let (started, stand_in) = (window.clone(), gio::Application::new(None, Default::default()));
    application.connect_command_line(move |application, command_line| {
        let launch = match &command_line.arguments()[..] {
            [_, game, player, file] => Launch {
                player: player.to_str().and_then(|it| it.strip_prefix(NAME_MARK)).map(String::from),
                game: game.to_str().filter(|id| !id.is_empty()).map(String::from),
                file: file
                    .to_str()
                    .and_then(|uri| glib::filename_from_uri(uri).ok())
                    .map(|(path, _)| path),
            },
            _ => Launch { game: None, player: None, file: None },
        };
        if application.dbus_connection().is_none() {
            // GTK names accessible objects after the default application's path on the bus, and
            // fails if there is none. With one that is unregistered it makes a path up.
            stand_in.set_default();
        }
        let build = || {
            Window::builder()
                .priority(BEFORE_INPUT)
                .launch((games, application.clone(), schema.clone()))
                .detach()
        };
        started.get_or_init(build).emit(Message::Launch(launch));
        glib::ExitCode::SUCCESS
    });
    let activated = window.clone();
    application.connect_activate(move |_| {
        if let Some(window) = activated.get() {
            window.widget().present();
        }
    });
    for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
        let window = window.clone();
        glib::unix_signal_add_local_once(signal, move || {
            if let Some(window) = window.get() {
                window.emit(Message::Perform(Action::Quit));
            }
        });
    }
    // As a URI, the file survives both a name that is not Unicode and another working folder.
    let file = launch.file.as_ref().map(|file| gio::File::for_path(file).uri().to_string());
    let status = application.run_with_args(&[
        APP_ID,
        launch.game.as_deref().unwrap_or_default(),
        &launch.player.as_ref().map(|name| format!("{NAME_MARK}{name}")).unwrap_or_default(),
        &file.unwrap_or_default(),
    ]);
    if let Some(launch) = window.get().and_then(|window| window.model().next_launch.clone()) {
        return Err(start_again(launch.player).to_string());
    }
    if status == glib::ExitCode::SUCCESS { Ok(()) } else { Err(tr!("the window could not open")) }
}

/// Replaces this process with a new launch, and returns only if it cannot.
fn start_again(player: Option<String>) -> std::io::Error {
    let mut command = Command::new(std::env::args_os().next().unwrap_or_default());
    match language::desktop_variable() {
        Some(languages) => command.env(language::VARIABLE, languages),
        None => command.env_remove(language::VARIABLE),
    };
    command.args(player.map(|it| format!("--player={it}"))).exec()
}
