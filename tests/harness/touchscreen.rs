//! A touchscreen that the X server and GTK take for a real one, through Xorg's `inputtest` driver.

use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::path::Path;

use crate::{eventually, pause};

const CLIENT_VERSION: u32 = 0;
const WAIT_FOR_SYNC: u32 = 1;
const TOUCH: u32 = 6;
/// The room that an event has for its axes, which it holds twice over.
const AXES: usize = 64;
const AXIS_RANGE: f64 = 65535.0;

/// As XInput numbers them.
#[derive(Clone, Copy)]
enum Phase {
    Begin = 18,
    Update = 19,
    End = 20,
}

pub(crate) struct Touchscreen {
    driver: UnixStream,
    size: [f64; 2],
}

impl Touchscreen {
    /// The settings of an Xorg that has no hardware but this, reached at `socket`.
    pub fn xorg_settings(socket: &Path) -> String {
        let socket = socket.display();
        format!(
            r#"Section "ServerFlags"
                Option "AutoAddDevices" "false"
                Option "AutoAddGPU" "false"
            EndSection
            Section "Device"
                Identifier "card"
                Driver "dummy"
                VideoRam 32000
            EndSection
            Section "Monitor"
                Identifier "monitor"
                HorizSync 1-200
                VertRefresh 1-200
            EndSection
            Section "Screen"
                Identifier "screen"
                Device "card"
                DefaultDepth 24
                Monitor "monitor"
            EndSection
            Section "InputDevice"
                Identifier "touchscreen"
                Driver "inputtest"
                Option "DeviceType" "Touch"
                Option "SocketPath" "{socket}"
            EndSection
            Section "ServerLayout"
                Identifier "layout"
                Screen "screen"
                InputDevice "touchscreen"
            EndSection
            "#
        )
    }

    pub fn connect(socket: &Path, size: [f64; 2]) -> Self {
        let driver = eventually(|| UnixStream::connect(socket).map_err(|it| it.to_string()));
        let screen = Self { driver, size };
        screen.send(CLIENT_VERSION, &[1u16, 1].map(u16::to_ne_bytes).concat());
        screen.await_answer(12);
        screen
    }

    /// Puts a finger down on the first of these screen points, and lifts it from the last.
    pub fn stroke(&self, points: &[(i32, i32)]) {
        self.touch(Phase::Begin, points[0]);
        points[1..].iter().for_each(|&point| self.touch(Phase::Update, point));
        self.touch(Phase::End, points[points.len() - 1]);
    }

    fn touch(&self, phase: Phase, (x, y): (i32, i32)) {
        let (finger, first_two_axes) = (1, 0b11);
        let mut body =
            [finger, phase as u32, 0, first_two_axes, 0, 0].map(u32::to_ne_bytes).concat();
        let mut axes = [0.0; 2 * AXES];
        axes[0] = f64::from(x) * AXIS_RANGE / self.size[0];
        axes[1] = f64::from(y) * AXIS_RANGE / self.size[1];
        body.extend(axes.into_iter().flat_map(f64::to_ne_bytes));
        self.send(TOUCH, &body);
        self.send(WAIT_FOR_SYNC, &[]);
        self.await_answer(8);
        pause(20);
    }

    fn send(&self, kind: u32, body: &[u8]) {
        let header = [8 + body.len() as u32, kind].map(u32::to_ne_bytes).concat();
        (&self.driver).write_all(&[&header, body].concat()).unwrap();
    }

    fn await_answer(&self, length: usize) {
        (&self.driver).read_exact(&mut vec![0; length]).unwrap();
    }
}
