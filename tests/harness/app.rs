//! One running Pavilion, used as a player would use it.

use std::fs;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};

use crate::accessibility::Seen;
use crate::process::{Process, Usage, output_of};
use crate::{Desktop, Node, eventually, pause, wait_until};

/// Without a compositor, GTK draws a border this wide that AT-SPI does not count.
pub const BORDER: i32 = 5;

pub struct App<'a> {
    pub desktop: &'a Desktop,
    pub pid: u32,
    root: Node,
    /// The X window.
    pub window: String,
    /// The process and what it prints, unless something else started it.
    child: Option<(Process, JoinHandle<String>)>,
    /// Warnings from libraries are expected, as on a broken system.
    pub may_warn: bool,
}

impl<'a> App<'a> {
    pub(crate) fn start(desktop: &'a Desktop, command: &mut Command) -> Self {
        let mut process = Process::start(command.stderr(Stdio::piped()));
        let mut stderr = process.0.stderr.take().unwrap();
        let log = thread::spawn(move || {
            let mut log = Vec::new();
            stderr.read_to_end(&mut log).ok();
            String::from_utf8_lossy(&log).into_owned()
        });
        let mut app = Self::adopt(desktop, process.0.id());
        app.child = Some((process, log));
        app
    }

    pub(crate) fn adopt(desktop: &'a Desktop, pid: u32) -> Self {
        let search = format!("search --all --onlyvisible --pid {pid} --name .");
        let windows = eventually(|| desktop.try_xdotool(&search).ok_or("no window".into()));
        // A dialog may be open already, but the main window was made first.
        let window = windows.lines().min_by_key(|id| id.parse::<u64>().unwrap()).unwrap().into();
        let bus = desktop.accessibility.as_ref().unwrap();
        let root = eventually(|| bus.application(pid).ok_or("not on the accessibility bus".into()));
        let app = Self { desktop, pid, root, window, child: None, may_warn: false };
        app.raise();
        app
    }

    /// Gives the keyboard to the main window, or to a dialog over it.
    pub fn raise(&self) {
        self.desktop.xdotool(&format!("windowactivate {}", self.window));
        wait_until("the app has the keyboard", || {
            self.desktop.try_xdotool("getwindowfocus getwindowpid") == Some(self.pid.to_string())
        });
    }

    pub fn minimise(&self) {
        self.desktop.xdotool(&format!("windowminimize --sync {}", self.window));
    }

    pub fn resize(&self, width: i32, height: i32) {
        self.desktop
            .xdotool(&format!("windowsize {0} {width} {height} windowmove {0} 0 0", self.window));
        eventually(|| match self.size() {
            size if size == (width, height) => Ok(()),
            size => Err(format!("the window stays at {size:?}")),
        });
        wait_until("GTK has the new size", || {
            let (_, _, laid_out, _) = self.root.children()[0].extents();
            (width - 2 * BORDER..=width).contains(&laid_out)
        });
        self.wait_until_idle();
    }

    /// Waits until the app has stopped working and animating.
    #[track_caller]
    pub fn wait_until_idle(&self) {
        wait_until("the app is idle", || {
            let before = self.usage();
            pause(150);
            let after = self.usage();
            after.cpu.saturating_sub(before.cpu).as_millis() < 2 && !after.is_running
        });
    }

    pub fn size(&self) -> (i32, i32) {
        let [_, _, width, height] = self.geometry(&self.window).unwrap();
        (width, height)
    }

    fn geometry(&self, window: &str) -> Option<[i32; 4]> {
        let geometry = self.desktop.try_xdotool(&format!("getwindowgeometry --shell {window}"))?;
        Some(["X=", "Y=", "WIDTH=", "HEIGHT="].map(|name| {
            geometry.lines().find_map(|line| line.strip_prefix(name)).unwrap().parse().unwrap()
        }))
    }

    /// The top left corner of the window that has the keyboard. If none has it, as after a click on
    /// Minimize, the main window is brought back.
    pub fn active_corner(&self) -> (i32, i32) {
        eventually(|| {
            let active = self.desktop.try_xdotool("getactivewindow");
            let Some([left, top, ..]) = active.and_then(|window| self.geometry(&window)) else {
                self.desktop.xdotool(&format!("windowactivate {}", self.window));
                return Err("no window is active".into());
            };
            Ok((left, top))
        })
    }

    /// Presses keys, named as xdotool names them and separated by spaces.
    pub fn keys(&self, keys: &str) {
        self.desktop.xdotool(&format!("key --delay 8 {keys}"));
    }

    pub fn type_text(&self, text: &str) {
        output_of(self.desktop.command("xdotool").args(["type", "--delay", "8", "--", text]));
    }

    pub fn copy(&self, text: &str) {
        self.desktop.write("clipboard", text);
        let mut xclip = self.desktop.command("xclip");
        xclip.args(["-selection", "clipboard"]).arg(self.desktop.path("clipboard"));
        assert!(xclip.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
        wait_until("the clipboard has the text", || self.clipboard() == text.as_bytes());
    }

    pub fn clipboard(&self) -> Vec<u8> {
        let mut xclip = self.desktop.command("xclip");
        xclip.args(["-o", "-selection", "clipboard"]).output().unwrap().stdout
    }

    /// Waits until the keyboard is in a text field, and gives it.
    #[track_caller]
    pub fn wait_for_field(&self) -> Node {
        self.wait_for_focus_on("text box")
    }

    /// Opens the choices of the row with this name, and waits until `keys` have picked `chosen`.
    #[track_caller]
    pub fn pick(&self, row: &str, keys: &str, chosen: &str) {
        self.pick_after(|| self.click(row), keys, chosen);
    }

    /// The same for a list that `open` brings up.
    #[track_caller]
    pub fn pick_after(&self, open: impl FnOnce(), keys: &str, chosen: &str) {
        let before = self.surfaces();
        open();
        // A button that a key has pressed waits a quarter of a second, and is idle meanwhile.
        wait_until("the list opens", || self.surfaces().iter().any(|it| !before.contains(it)));
        self.wait_until_idle();
        self.keys(&format!("{keys} Return"));
        self.sees(chosen);
        self.wait_until_idle();
    }

    /// The X windows of its windows and popovers.
    fn surfaces(&self) -> Vec<String> {
        let found = self.desktop.try_xdotool(&format!("search --onlyvisible --pid {}", self.pid));
        found.unwrap_or_default().lines().map(String::from).collect()
    }

    #[track_caller]
    fn wait_for_focus_on(&self, role: &str) -> Node {
        eventually(|| {
            let mut nodes =
                self.root.children().pop().into_iter().flat_map(|it| it.seen_descendants());
            let found =
                nodes.find(|it| it.is_focused() && it.node.role() == role).map(|it| it.node);
            found.ok_or_else(|| format!("no {role} of the newest window has the keyboard"))
        })
    }

    /// Pastes over all that the field with the keyboard holds, and waits until it has arrived.
    #[track_caller]
    pub fn paste(&self, text: &str) {
        let field = self.wait_for_field();
        self.copy(text);
        self.keys("ctrl+a ctrl+v");
        eventually(|| match field.content() {
            content if content == text => Ok(()),
            content => Err(format!("{:?} holds {content:?}", field.name)),
        });
    }

    /// The titles of its windows, the main one first. There are none if it does not answer.
    pub fn windows(&self) -> Vec<String> {
        self.root.children().into_iter().map(|window| window.name).collect()
    }

    pub fn newest_window(&self) -> Node {
        self.root.children().pop().expect("the app has no window")
    }

    /// Every widget of every window.
    pub fn nodes(&self) -> Vec<Node> {
        self.root.descendants()
    }

    /// The first widget that has this name and takes up room, in the newest window that has one.
    #[track_caller]
    pub fn find(&self, name: &str) -> Node {
        eventually(|| {
            let windows = self.root.children().into_iter().rev();
            let mut nodes = windows.flat_map(|window| window.descendants());
            let found = nodes.find(|node| node.name == name && node.extents().2 > 0);
            found.ok_or_else(|| format!("nothing is named {name:?} in:\n{}", self.text()))
        })
    }

    /// The names and descriptions of everything, one to a line. An app that has died or does not
    /// answer says nothing, which would pass any check that some text is absent, so that fails.
    #[track_caller]
    pub fn text(&self) -> String {
        let words = |seen: Seen| [seen.node.name, seen.description];
        let lines: Vec<String> = eventually(|| {
            let lines = self
                .root
                .seen_descendants()
                .into_iter()
                .flat_map(words)
                .filter(|it| !it.is_empty())
                .collect();
            // Asked last, since it may have died part of the way through.
            if self.windows().is_empty() {
                Err("the app does not answer".into())
            } else {
                Ok(lines)
            }
        });
        lines.join("\n") + "\n"
    }

    /// Waits until the windows say `expected`.
    #[track_caller]
    pub fn sees(&self, expected: &str) {
        eventually(|| match self.text() {
            text if text.contains(expected) => Ok(()),
            text => Err(format!("{expected:?} is not in:\n{text}")),
        });
    }

    /// Waits until the windows no longer say `gone`.
    #[track_caller]
    pub fn sees_no(&self, gone: &str) {
        wait_until(&format!("{gone:?} goes"), || !self.text().contains(gone));
    }

    /// Waits until the keyboard is on a board, and gives it.
    #[track_caller]
    pub fn wait_for_board(&self) -> Node {
        self.wait_for_dialog(None);
        let is_board = |it: &Seen| {
            !it.description.is_empty() && it.is_focused() && it.node.role().starts_with("group")
        };
        eventually(|| {
            self.root
                .seen_descendants()
                .into_iter()
                .find(is_board)
                .map(|it| it.node)
                .ok_or("no board has the keyboard".into())
        })
    }

    /// Waits until the dialog with this title, or else the main window, has the keyboard.
    #[track_caller]
    pub fn wait_for_dialog(&self, title: Option<&str>) {
        eventually(|| {
            let (query, wanted) = match title {
                Some(title) => ("getwindowfocus getwindowname", title),
                None => ("getwindowfocus", &*self.window),
            };
            match self.desktop.try_xdotool(query) {
                Some(found) if found == wanted => Ok(()),
                found => Err(format!("the keyboard is on {found:?}, not {wanted:?}")),
            }
        });
        // GTK hears of the focus a moment after the X server gives it.
        wait_until("GTK knows where the keyboard is", || {
            let windows = self.root.children();
            let window = windows.iter().rfind(|window| Some(&*window.name) == title);
            window.or(windows.first()).is_some_and(Node::is_active)
        });
    }

    /// Presses `keys` and waits for the dialog that they open.
    #[track_caller]
    pub fn open(&self, keys: &str, title: &str) {
        self.keys(keys);
        self.wait_for_dialog(Some(title));
    }

    /// Types a path into the file chooser with this title.
    #[track_caller]
    pub fn choose_file(&self, title: &str, path: &Path) {
        let button = self.type_path(title, path);
        // It looks the path up before it takes it.
        wait_until("the chooser takes the path", || {
            button.activate();
            let windows = self.windows();
            !windows.is_empty() && !windows.iter().any(|it| it == title)
        });
    }

    /// The same, for a file that is there and is to be replaced.
    #[track_caller]
    pub fn replace_file(&self, title: &str, path: &Path) {
        let (button, open) = (self.type_path(title, path), self.windows().len());
        // Each press that it takes opens another question, so it is given time to take one.
        wait_until("the chooser asks", || {
            button.activate();
            (0..100).inspect(|_| pause(50)).any(|_| self.windows().len() > open)
        });
        self.sees("already exists");
        let asks = |node: &Node| node.role().ends_with("button") && node.name.ends_with("Replace");
        self.nodes().into_iter().find(asks).expect("no button replaces").activate();
    }

    /// Gives the button that accepts it.
    #[track_caller]
    fn type_path(&self, title: &str, path: &Path) -> Node {
        self.wait_for_dialog(Some(title));
        self.wait_until_idle();
        self.keys("ctrl+l");
        self.paste(path.to_str().unwrap());
        let accepts = |node: &Node| {
            node.role().ends_with("button")
                && ["Open", "Save"].iter().any(|word| node.name.ends_with(word))
        };
        self.newest_window().descendants().into_iter().find(accepts).expect("no button accepts")
    }

    /// The rows of the record table for the game on show that hold a record.
    pub fn records(&self) -> Vec<String> {
        self.open("ctrl+t", "Records");
        let rows = self.nodes().into_iter().map(|node| node.name);
        let rows = rows.filter(|row| row.matches(", ").count() == 4 && row.contains(':')).collect();
        self.keys("Escape");
        self.wait_for_board();
        rows
    }

    /// Of the window that has the keyboard.
    pub fn screenshot(&self, path: &Path) {
        let window = self.desktop.xdotool("getactivewindow");
        output_of(self.desktop.command("import").args(["-window", &window]).arg(path));
    }

    pub fn usage(&self) -> Usage {
        Usage::of(self.pid)
    }

    /// Quits with Ctrl+Q, and waits until the process has ended well.
    #[track_caller]
    pub fn quit(mut self) {
        self.wait_for_dialog(None);
        self.keys("ctrl+q");
        let status = format!("/proc/{}/status", self.pid);
        wait_until("the app quits", || {
            fs::read_to_string(&status).map_or(true, |text| text.contains("zombie"))
        });
        assert!(self.child.as_mut().is_none_or(|(process, _)| process.0.wait().unwrap().success()));
    }

    /// Sends a signal, named as `kill` names it.
    pub fn signal(&self, name: &str) {
        self.child.as_ref().unwrap().0.signal(name);
    }

    /// The TCP ports on which it listens.
    pub fn listening_ports(&self) -> Vec<u16> {
        let files = fs::read_dir(format!("/proc/{}/fd", self.pid)).unwrap().flatten();
        let files: Vec<PathBuf> = files.flat_map(|file| fs::read_link(file.path())).collect();
        let port = |line: &str| {
            let fields: Vec<&str> = line.split_whitespace().collect();
            let is_own = files.contains(&format!("socket:[{}]", fields[9]).into());
            let port = u16::from_str_radix(fields[1].split_once(':')?.1, 16).ok();
            port.filter(|_| is_own && fields[3] == "0A")
        };
        let table = fs::read_to_string(format!("/proc/{}/net/tcp", self.pid)).unwrap();
        table.lines().skip(1).filter_map(port).collect()
    }

    pub fn kill(mut self) {
        self.child.as_mut().unwrap().0.0.kill().unwrap();
    }
}

/// A test may end the app by SIGHUP, SIGINT, SIGKILL or SIGTERM.
fn is_crash(status: ExitStatus) -> bool {
    status.signal().is_some_and(|signal| ![1, 2, 9, 15].contains(&signal))
}

/// Harmless checks that GTK 4.8 fails by itself: when a drop-down that has been read over the bus
/// leaves its window and returns, and when a tooltip opens on a page that has just changed.
const GTK_4_8_FAULTS: [&str; 2] = [
    "gtk_at_context_set_accessible_role: assertion '!self->realized' failed",
    "gdk_monitor_get_geometry: assertion 'GDK_IS_MONITOR (monitor)' failed",
];

impl Drop for App<'_> {
    /// Every test also checks that the app printed no warning.
    fn drop(&mut self) {
        let Some((mut process, log)) = self.child.take() else { return };
        let status = process.0.try_wait();
        if thread::panicking() {
            process.0.kill().ok();
        }
        drop(process);
        let log = log.join().unwrap();
        let is_ours = |line: &&str| !GTK_4_8_FAULTS.iter().any(|fault| line.contains(fault));
        let log = Vec::from_iter(log.lines().filter(is_ours)).join("\n");
        let critical = |line: &str| line.contains("CRITICAL") && !line.contains("dconf-");
        let has_crashed = status.as_ref().is_ok_and(|it| it.is_some_and(is_crash));
        let serious = log.lines().any(critical) || log.contains("panicked");
        if thread::panicking() {
            eprintln!("exit status: {status:?}\n{log}");
        } else {
            assert!(!has_crashed, "the app died: {status:?}\n{log}");
            assert!(log.trim().is_empty() || self.may_warn && !serious, "the app printed:\n{log}");
        }
    }
}
