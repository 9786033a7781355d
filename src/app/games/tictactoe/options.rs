//! The New Game dialog: the board, the length of a line, and the two sides.

use std::rc::Rc;

use pavilion_core::tictactoe::{Options, Setup, TicTacToe, Value};
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use crate::games::duel::{Duel, PlayerForms};
use crate::page::Services;
use crate::widgets::OptionsDialog;

struct Form {
    dialog: OptionsDialog,
    size: gtk::SpinButton,
    lines: Vec<gtk::ToggleButton>,
    players: PlayerForms,
}

pub fn ask(services: &Services, current: &Options, start: impl Fn(Options) + 'static) {
    let dialog = OptionsDialog::new(&services.window, 480);
    let (sides, levels) = (["X".into(), "O".into()], TicTacToe::levels(current));
    let players = PlayerForms::new(
        &dialog,
        &services.storage.profile,
        sides,
        &current.players,
        &levels,
        Vec::new(),
    );
    let lengths: Vec<String> = Setup::LINES.map(|line| line.to_string()).collect();
    let (size_row, size) =
        OptionsDialog::number_row(&tr!("Board size"), Setup::SIZES.into_inner(), current.size);
    let (line_row, lines) = OptionsDialog::choice_row(
        &tr!("In a row to win"),
        &lengths,
        (current.line - Setup::LINES.start()).into(),
    );
    let group = dialog.add_untitled_group();
    group.add(&size_row);
    group.add(&line_row);
    dialog.add_note();

    let form = Rc::new(Form { dialog: dialog.clone(), size, lines, players });
    let check = OptionsDialog::callback(&form, Form::check);
    form.players.connect_changed(check.clone());
    for button in &form.lines {
        let check = check.clone();
        button.connect_toggled(move |button| {
            if button.is_active() {
                check();
            }
        });
    }
    let suggest = OptionsDialog::callback(&form, Form::suggest_line);
    form.size.connect_value_changed(move |_| suggest());
    form.check();
    dialog.present(move || {
        form.size.update();
        if let Ok(options) = form.options() {
            start(options);
        }
    });
}

impl Form {
    fn board(&self) -> Options {
        let size = self.size.value() as u8;
        let line = Setup::LINES.start() + OptionsDialog::chosen(&self.lines) as u8;
        Options { size, line: line.min(size), ..Options::default() }
    }

    fn options(&self) -> Result<Options, String> {
        Ok(Options { players: self.players.players()?, ..self.board() })
    }

    fn suggest_line(&self) {
        let fair = Setup::fair_line(self.board().size);
        self.lines[usize::from(fair - Setup::LINES.start())].set_active(true);
        self.check();
    }

    fn check(&self) {
        let board = self.board();
        for (line, button) in Setup::LINES.zip(&self.lines) {
            button.set_sensitive(line <= board.size);
            if line == board.line {
                button.set_active(true);
            }
        }
        if let Some(top) = TicTacToe::levels(&board).last() {
            self.players.computers.name_top_level(top);
        }
        let note = match Setup::new(board.size, board.line).ok().and_then(Setup::known_value) {
            Some(Value::Win) => tr!(
                "Whoever starts can always win this. For a fair game on this board, choose {line} in a row.",
                line = Setup::fair_line(board.size)
            ),
            Some(_) => tr!("With best play, this set-up is a draw."),
            None => tr!("Pavilion cannot tell who wins this set-up with best play."),
        };
        self.dialog.remark(self.options().map(|_| note));
    }
}
