//! Two network namespaces with a cable between them, and no way to anywhere else.
//!
//! They belong to a user namespace, so making them needs no root.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::process::Command;

use crate::process::{Process, output_of};
use crate::{App, Desktop};

pub struct Network {
    pub computers: [Computer; 2],
}

/// A namespace, which lasts as long as the process that holds it.
pub struct Computer(Process);

impl Network {
    pub const ADDRESSES: [&str; 2] = ["10.77.0.1", "10.77.0.2"];

    pub fn create() -> Self {
        let mut unshare = Command::new("unshare");
        unshare.args(["--user", "--map-root-user"]);
        // This fails with the reason, where the system forbids user namespaces.
        output_of(Command::new("unshare").args(unshare.get_args()).args(["--net", "true"]));
        let first = Computer::start(unshare);
        let second = Computer::start(first.command("unshare"));
        first.ip(&format!("link add cable type veth peer name cable netns {}", second.0.0.id()));
        let computers = [first, second];
        for (computer, address) in computers.iter().zip(Self::ADDRESSES) {
            computer.ip(&format!("address add {address}/24 dev cable"));
            computer.ip("link set cable up");
        }
        Self { computers }
    }

    /// Neither program is told: what they send is just lost.
    pub fn set_plugged(&self, is_plugged: bool) {
        self.computers[0].ip(if is_plugged { "link set cable up" } else { "link set cable down" });
    }
}

impl Computer {
    fn start(mut unshare: Command) -> Self {
        Self(
            Process::serve(unshare.args(["--net", "sh", "-c", "echo ready; exec sleep infinity"]))
                .0,
        )
    }

    fn enter(&self, mut nsenter: Command) -> Command {
        nsenter.args(["--user", "--net", "--preserve-credentials", "--target"]);
        nsenter.arg(self.0.0.id().to_string());
        nsenter
    }

    fn command(&self, program: &str) -> Command {
        let mut command = self.enter(Command::new("nsenter"));
        // A user's own path may lack `ip`.
        command.env("PATH", "/usr/sbin:/usr/bin:/sbin:/bin").arg(program);
        command
    }

    fn ip(&self, arguments: &str) {
        output_of(self.command("ip").args(arguments.split(' ')));
    }

    /// Opens the window on `game`, with this namespace as its whole network.
    pub fn play<'a>(&self, desktop: &'a Desktop, game: &str) -> App<'a> {
        let (mut command, home) =
            (self.enter(desktop.command("nsenter")), fs::metadata(desktop.path("")).unwrap());
        // The buses admit only the user who started them, and not the namespace's root.
        command.args([
            "unshare",
            &format!("--map-user={}", home.uid()),
            &format!("--map-group={}", home.gid()),
        ]);
        command.arg(&desktop.program).args(["--game", game]).env_remove("PAVILION_NETWORK");
        let app = desktop.launch(&mut command);
        app.wait_for_board();
        app
    }
}
