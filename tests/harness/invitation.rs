//! Beginning a game between two windows.

use crate::{App, eventually, wait_until};

impl App<'_> {
    /// Invites a friend to the game on show, and gives the code.
    pub fn invite(&self) -> String {
        self.open("ctrl+n", "New Game");
        self.click("Network");
        self.sees("Have a code?");
        assert!(self.listening_ports().is_empty());
        self.keys("alt+i");
        self.wait_for_board();
        wait_until("the host listens", || self.listening_ports().len() == 1);
        self.invitation_code()
    }

    pub fn invitation_code(&self) -> String {
        let is_code = |line: &&str| line.split('-').map(str::len).eq([4, 4, 4]);
        eventually(|| self.text().lines().find(is_code).map(String::from).ok_or("no code".into()))
    }

    pub fn type_code(&self, code: &str) {
        self.open("ctrl+shift+j", "Join a Game");
        self.type_text(&code.to_lowercase());
        self.keys("Return");
    }
}
