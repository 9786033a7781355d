//! A private desktop: its own display, window manager, buses and home folder.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::accessibility::Bus;
use crate::process::{Process, output_of};
use crate::touchscreen::Touchscreen;
use crate::{App, Listener, eventually, wait_until};

pub const APP_ID: &str = include_str!("../../data/app-id").trim_ascii();

pub struct Desktop {
    pub(crate) program: PathBuf,
    variables: Vec<(&'static str, String)>,
    pub(crate) accessibility: Option<Bus>,
    session: Option<Bus>,
    pub(crate) touchscreen: Option<Touchscreen>,
    /// Ended in this order.
    servers: Vec<Process>,
    home: tempfile::TempDir,
}

impl Desktop {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        let desktop = Self::unstarted(program);
        let mut xvfb = desktop.command("Xvfb");
        // Loading OpenGL would be most of its start.
        xvfb.args(["-screen", "0", "1920x1200x24", "-extension", "GLX"]);
        desktop.start(xvfb)
    }

    /// A desktop on which every click is a finger's tap.
    pub fn with_touchscreen(program: impl Into<PathBuf>) -> Self {
        let desktop = Self::unstarted(program);
        let socket = desktop.path("run/touchscreen");
        desktop.write("xorg.conf", Touchscreen::xorg_settings(&socket));
        // The `Xorg` on the path may be a wrapper that admits only users at the console.
        let mut xorg = desktop.command("/usr/lib/xorg/Xorg");
        xorg.current_dir(desktop.path("")).args(["-config", "xorg.conf", "-logfile", "xorg.log"]);
        xorg.args(["-configdir", "run", "-novtswitch", "-sharevts"]);
        let mut desktop = desktop.start(xorg);
        let size = desktop.xdotool("getdisplaygeometry");
        let size = <[&str; 2]>::from(size.split_once(' ').unwrap()).map(|it| it.parse().unwrap());
        desktop.touchscreen = Some(Touchscreen::connect(&socket, size));
        desktop
    }

    fn unstarted(program: impl Into<PathBuf>) -> Self {
        let home = tempfile::tempdir().unwrap();
        let desktop = Self {
            program: program.into(),
            variables: Vec::new(),
            accessibility: None,
            session: None,
            touchscreen: None,
            servers: Vec::new(),
            home,
        };
        fs::DirBuilder::new().mode(0o700).create(desktop.path("run")).unwrap();
        // Sound goes to a server of this desktop's, if it ever has one, and never to real speakers.
        desktop.write(".asoundrc", "pcm.!default { type pulse }");
        let settings = "[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\ngtk-hint-font-metrics=1\ngtk-cursor-blink=0\ngtk-print-backends=file\n";
        desktop.write(".config/gtk-4.0/settings.ini", settings);
        desktop
    }

    fn start(mut self, mut x_server: Command) -> Self {
        let (display, number) =
            Process::serve(x_server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]));
        self.variables.push(("DISPLAY", format!(":{number}")));
        let manager =
            Process::start(self.command("openbox").stdout(Stdio::null()).stderr(Stdio::null()));
        let (bus, address) = Process::serve(self.command("dbus-daemon").args([
            "--session",
            "--nofork",
            "--print-address",
        ]));
        self.servers = vec![bus, manager, display];
        let session = Bus::connect(&address);
        let reader =
            session.call(("org.a11y.Bus", "/org/a11y/bus"), "org.a11y.Bus", "GetAddress", None);
        let reader: String =
            reader.and_then(|address| address.get()).expect("no accessibility bus");
        (self.session, self.accessibility) = (Some(session), Some(Bus::connect(&reader)));
        self.variables
            .extend([("DBUS_SESSION_BUS_ADDRESS", address), ("AT_SPI_BUS_ADDRESS", reader)]);
        wait_until("a window manager", || self.try_xdotool("get_num_desktops").is_some());
        self
    }

    /// A path in the home folder.
    pub fn path(&self, relative: &str) -> PathBuf {
        self.home.path().join(relative)
    }

    pub fn write(&self, relative: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(relative).parent().unwrap()).unwrap();
        fs::write(self.path(relative), contents).unwrap();
    }

    /// The files in a folder of the home whose names contain `part`, in order of name.
    pub fn files(&self, folder: &str, part: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        let named = entries.filter(|entry| entry.file_name().to_string_lossy().contains(part));
        let mut paths: Vec<PathBuf> = named.map(|entry| entry.path()).collect();
        paths.sort();
        paths
    }

    /// A command that sees this desktop and nothing of the real one.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.variables.clone());
        command.env("PATH", std::env::var_os("PATH").unwrap()).env("HOME", self.home.path());
        // Set for every program, so that it also reaches a Pavilion that another one starts.
        command.env("PAVILION_NETWORK", "loopback");
        command.env("XDG_RUNTIME_DIR", self.path("run"));
        command.env("PULSE_SERVER", format!("unix:{}", self.path("run/pulse-socket").display()));
        command.envs([("LANG", "C.UTF-8"), ("GDK_BACKEND", "x11"), ("GSK_RENDERER", "cairo")]);
        command.envs([
            ("GIO_USE_VFS", "local"),
            ("GTK_USE_PORTAL", "0"),
            ("ADW_DISABLE_PORTAL", "1"),
        ]);
        command
    }

    /// Pavilion with these arguments, not yet started.
    pub fn pavilion(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(&self.program);
        command.args(arguments);
        // So that the same tests can be run on another GTK.
        if let Some(folder) = std::env::var_os("PAVILION_TEST_LIBRARIES") {
            // Its file chooser needs its own schemas, and its GIO this system's dconf.
            let (own, schemas) =
                (Path::new(&folder).join("../share/glib-2.0/schemas"), self.path("run"));
            output_of(
                self.command("glib-compile-schemas").arg("--targetdir").arg(&schemas).arg(own),
            );
            let modules =
                output_of(Command::new("pkg-config").args(["--variable=giomoduledir", "gio-2.0"]));
            command.env("GSETTINGS_SCHEMA_DIR", schemas).env("GIO_EXTRA_MODULES", modules);
            // A newer GTK warns of an older portal, and Mesa of a display with no graphics card.
            command.env("GDK_DEBUG", "no-portals").env("GDK_DISABLE", "gl");
            command.env("LD_LIBRARY_PATH", folder);
        }
        command
    }

    /// Opens the window on `game`, and waits until the keyboard is on its board.
    pub fn play(&self, game: &str) -> App<'_> {
        let app = self.launch(&mut self.pavilion(&["--game", game]));
        app.wait_for_board();
        app
    }

    /// The variables that put a program in `language`, such as `zh_CN`.
    pub fn language(&self, language: &str) -> [(&str, PathBuf); 2] {
        // GTK's own words stay English in a locale that has not been generated.
        let locale = format!("{language}.UTF-8");
        // Beside the test's program, since making one takes seconds.
        let folder = std::env::current_exe().unwrap().with_file_name("locales");
        if !folder.join(&locale).exists() {
            fs::create_dir_all(&folder).unwrap();
            let draft = tempfile::tempdir_in(&folder).unwrap();
            output_of(
                Command::new("localedef").args(["-i", language, "-f", "UTF-8"]).arg(draft.path()),
            );
            // Another test may have been quicker.
            fs::rename(draft.path(), folder.join(&locale)).ok();
        }
        [("LANG", locale.into()), ("LOCPATH", folder)]
    }

    pub fn launch(&self, command: &mut Command) -> App<'_> {
        App::start(self, command)
    }

    /// Starts to listen as a screen reader does. It must come before the app is opened.
    pub fn listen(&self) -> Listener {
        Listener::new(self.accessibility.as_ref().unwrap())
    }

    /// The running app that something else started.
    pub fn adopt(&self) -> App<'_> {
        let pid = eventually(|| {
            self.session.as_ref().and_then(|bus| bus.process_of(APP_ID)).ok_or("no app".into())
        });
        App::adopt(self, pid)
    }

    /// Starts a session bus that can start no service, so no dconf, and gives its address.
    pub fn bare_bus(&mut self) -> String {
        let policy = r#"<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>"#;
        let listen = format!("<listen>unix:path={}</listen>", self.path("run/bare-bus").display());
        self.write(
            "bare.conf",
            format!("<busconfig><type>session</type>{listen}{policy}</busconfig>"),
        );
        let mut daemon = self.command("dbus-daemon");
        let (bus, address) = Process::serve(
            daemon
                .args(["--nofork", "--print-address", "--config-file"])
                .arg(self.path("bare.conf")),
        );
        self.servers.insert(0, bus);
        address
    }

    /// Starts a sound server whose output goes nowhere but can be recorded from `t.monitor`.
    pub fn start_sound(&mut self) {
        let socket = self.path("run/pulse-socket");
        let mut server = self.command("pulseaudio");
        server.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm"]);
        server.args(["-L", "module-null-sink sink_name=t norewinds=1", "-L"]);
        server.arg(format!("module-native-protocol-unix socket={}", socket.display()));
        self.servers.insert(0, Process::start(server.stderr(Stdio::null())));
        wait_until("a sound server", || socket.exists());
    }

    /// Starts the real speech service, which speaks into the sound server.
    pub fn start_speech(&mut self) {
        let mut server = self.command("speech-dispatcher");
        server.args(["--run-single", "--timeout", "0"]).stdout(Stdio::null()).stderr(Stdio::null());
        self.servers.insert(0, Process::start(&mut server));
        wait_until("a speech service", || self.path("run/speech-dispatcher/speechd.sock").exists());
    }

    /// Starts a headless compositor, which a program uses if its `GDK_BACKEND` is `wayland`.
    pub fn start_wayland(&mut self) {
        let mut weston = self.command("weston");
        weston.args(["--backend=headless-backend.so", "--socket=wayland-0", "--idle-time=0"]);
        self.servers.insert(0, Process::start(weston.stdout(Stdio::null()).stderr(Stdio::null())));
        wait_until("a compositor", || self.path("run/wayland-0").exists());
    }

    /// Sets one of Pavilion's preferences for its next launch. `value` is in GVariant text.
    pub fn prefer(&self, key: &str, value: &str) {
        let file = ".config/pavilion/settings.ini";
        let before = fs::read_to_string(self.path(file)).unwrap_or_else(|_| "[settings]".into());
        self.write(file, format!("{before}\n{key}={value}\n"));
    }

    #[track_caller]
    pub fn xdotool(&self, arguments: &str) -> String {
        output_of(self.command("xdotool").args(arguments.split_whitespace()))
    }

    pub(crate) fn try_xdotool(&self, arguments: &str) -> Option<String> {
        let output = self.command("xdotool").args(arguments.split_whitespace()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

impl Desktop {
    /// The titles of the windows that the process has laid out, on any display.
    pub fn windows_of(&self, pid: u32) -> Vec<String> {
        let application = self.accessibility.as_ref().unwrap().application(pid);
        let windows = application.into_iter().flat_map(|application| application.children());
        windows.filter(|window| window.extents().2 > 0).map(|window| window.name).collect()
    }
}
