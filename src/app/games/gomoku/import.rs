//! Opening a game record: choosing a game and a rule where the file leaves a choice.

use std::rc::Rc;

use pavilion_core::formats::{self, BadRecord, Cause, DEEPEST_NESTING, GameRecord, LARGEST_FILE};
use pavilion_core::gomoku::{Colour, Gomoku, Rule, SIZES};
use pavilion_core::play::Play;
use relm4::adw::{self, prelude::*};
use relm4::gtk::{self, gio};
use tr::tr;

use super::options::{chosen_rule, rule_row};
use super::text;
use crate::page::Services;
use crate::storage::new_id;
use crate::widgets::OptionsDialog;
use crate::widgets::combo_row;

/// A file can hold millions of games, and a list cannot.
const MOST_GAMES: usize = 2000;

type Games = Vec<Result<GameRecord, BadRecord>>;

/// `source` names where the bytes came from.
pub fn open(services: &Rc<Services>, source: String, bytes: Vec<u8>) {
    let services = services.clone();
    glib::spawn_future_local(async move {
        let read = move || {
            formats::read(&bytes).map(|file| file.games().take(MOST_GAMES + 1).collect::<Games>())
        };
        let Ok(games) = gio::spawn_blocking(read).await else { return };
        let games = games.unwrap_or_else(|bad| vec![Err(bad)]);
        match &games[..] {
            [only] => {
                match only.as_ref().map(|record| (record.rule, record.game(record.likely_rule()))) {
                    Ok((None, Ok(_))) => choose(&services, source, games),
                    _ => load_for_play(&services, &source, only, None),
                }
            }
            _ => choose(&services, source, games),
        }
    });
}

fn replay(
    game: &Result<GameRecord, BadRecord>,
    rule: Option<Rule>,
) -> Result<Play<Gomoku>, String> {
    let record = game.as_ref().map_err(problem)?;
    let (options, actions) =
        record.game(rule.unwrap_or_else(|| record.likely_rule())).map_err(|bad| problem(&bad))?;
    Play::imported(new_id(), options, &actions).map_err(|error| error.to_string())
}

fn load_for_play(
    services: &Services,
    source: &str,
    game: &Result<GameRecord, BadRecord>,
    rule: Option<Rule>,
) {
    let news = match game {
        Ok(record) if record.dropped_variations => {
            tr!("Game opened. Of its variations, the main line was taken.")
        }
        _ => tr!("Game opened"),
    };
    match replay(game, rule) {
        Ok(play) => services.open_game(&play, news),
        Err(reason) => services.toasts.tell(&tr!("Cannot open {source}. {reason}", source, reason)),
    }
}

struct Form {
    dialog: OptionsDialog,
    games: Games,
    game: adw::ComboRow,
    rule: adw::ComboRow,
}

fn choose(services: &Rc<Services>, source: String, mut games: Games) {
    let dialog = OptionsDialog::new(&services.window, 480);
    dialog.set_title(&tr!("Open Game Record"));
    dialog.set_action(&tr!("_Open"));
    let count = match games.len() {
        count @ ..=MOST_GAMES => tr!("{n} game" | "{n} games" % count),
        _ => tr!("The first {count}", count = MOST_GAMES),
    };
    games.truncate(MOST_GAMES);
    let names: gtk::StringList =
        (1..).zip(&games).map(|(number, game)| format!("{number}. {}", summary(game))).collect();
    let game = combo_row(&tr!("game played" => "Game"), &names);
    game.set_subtitle(&count);
    game.set_visible(games.len() > 1);
    let (group, rule) = (dialog.add_untitled_group(), rule_row(Rule::default()));
    group.add(&game);
    group.add(&rule);
    dialog.add_note();
    let form = Rc::new(Form { dialog: dialog.clone(), games, game, rule });
    let (suggest, check) = (
        OptionsDialog::callback(&form, Form::suggest_rule),
        OptionsDialog::callback(&form, Form::check),
    );
    form.game.connect_selected_notify(move |_| suggest());
    form.rule.connect_selected_notify(move |_| check());
    form.suggest_rule();
    let services = services.clone();
    dialog.present(move || {
        load_for_play(&services, &source, form.chosen(), Some(chosen_rule(&form.rule)))
    });
}

impl Form {
    fn chosen(&self) -> &Result<GameRecord, BadRecord> {
        &self.games[(self.game.selected() as usize).min(self.games.len() - 1)]
    }

    fn suggest_rule(&self) {
        let record = self.chosen().as_ref().ok();
        self.rule.set_sensitive(record.is_some_and(|record| record.rule.is_none()));
        self.rule.set_selected(record.map(GameRecord::likely_rule).unwrap_or_default() as u32);
        self.check();
    }

    fn check(&self) {
        let note = if self.rule.is_sensitive() {
            tr!("The record names no rule, so choose the one it was played by.")
        } else {
            String::new()
        };
        self.dialog.remark(replay(self.chosen(), Some(chosen_rule(&self.rule))).map(|_| note));
    }
}

fn summary(game: &Result<GameRecord, BadRecord>) -> String {
    let Ok(GameRecord { names, moves, .. }) = game else {
        return tr!("A game that cannot be read");
    };
    let [black, white] = Colour::BOTH.map(|colour| {
        Some(names[colour as usize].clone())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| text::colour(colour))
    });
    tr!("{black} – {white}, {n} move" | "{black} – {white}, {n} moves" % moves.len(), black, white)
}

/// The place and the cause.
fn problem(BadRecord { line, move_number, cause }: &BadRecord) -> String {
    let cause = match cause {
        Cause::TooLarge => tr!("It is larger than {size} MB.", size = LARGEST_FILE >> 20),
        Cause::NotARecord => tr!("It is not SGF, PSQ or moves such as h8 i9."),
        Cause::CutOff => tr!("The record is cut off."),
        Cause::TooDeep => {
            tr!("Variations are nested more than {depth} deep.", depth = DEEPEST_NESTING)
        }
        Cause::Syntax(text) => tr!("{text} is not valid SGF.", text),
        Cause::Go => tr!("This is a game of Go, not Gomoku."),
        Cause::OtherGame(kind) => tr!("This is SGF game type {kind}, not Gomoku.", kind),
        Cause::Size { size } => tr!(
            "The board must be square, with {least} to {most} lines, not {size}.",
            least = SIZES.start(),
            most = SIZES.end(),
            size
        ),
        Cause::NotAMove(text) => tr!("{text} is not a move.", text),
        Cause::OffBoard(text) => tr!("{text} is off the board.", text),
        Cause::Occupied(point) => tr!("{point} is already taken.", point),
        Cause::MovesTwice(colour) => {
            tr!("{colour} moves twice in a row.", colour = text::colour(*colour))
        }
        Cause::AfterTheEnd(_) => tr!("The game had already ended."),
        Cause::LateSetUp => tr!("Stones are added or removed after play has begun."),
        Cause::SetUp(_) => tr!("The set-up stones make no position."),
    };
    match (line, move_number) {
        (Some(line), Some(number)) => {
            tr!("Line {line}, move {number}: {cause}", line, number, cause)
        }
        (Some(line), None) => tr!("Line {line}: {cause}", line, cause),
        (None, Some(number)) => tr!("Move {number}: {cause}", number, cause),
        (None, None) => cause,
    }
}
