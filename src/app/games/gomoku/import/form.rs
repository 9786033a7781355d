//! The Open dialog: which game of a file, under which rule, and in which encoding.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use pavilion_core::formats::{BadRecord, Encoding, GameRecord, Reading};
use pavilion_core::gomoku::{Gomoku, Rule};
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use super::doubts::DoubtRows;
use super::{Contents, MOST_GAMES, load, text};
use crate::games::gomoku::options::{chosen_rule, rule_row};
use crate::page::text::sentences;
use crate::page::{Arrived, Handover};
use crate::time::Job;
use crate::widgets::{OptionsDialog, combo_row};

/// Those of the countries where the game is played, by their standard labels.
const ENCODINGS: &str = "UTF-8 UTF-16LE UTF-16BE GBK Big5 Shift_JIS EUC-JP EUC-KR windows-1250 \
    windows-1251 KOI8-R windows-1252 windows-1254 windows-1257 windows-1258";

struct Form {
    dialog: OptionsDialog,
    bytes: Arc<Vec<u8>>,
    contents: RefCell<Contents>,
    encodings: Vec<&'static Encoding>,
    reading: RefCell<Option<Job>>,
    encoding: adw::ComboRow,
    game: adw::ComboRow,
    rule: adw::ComboRow,
    doubts: DoubtRows,
}

/// With its choices, of which `guessed` is the first.
pub fn encoding_row(guessed: Option<&'static Encoding>) -> (adw::ComboRow, Vec<&'static Encoding>) {
    let known = ENCODINGS.split(' ').filter_map(|label| Encoding::for_label(label.as_bytes()));
    let encodings =
        Vec::from_iter(guessed.into_iter().chain(known.filter(|&it| Some(it) != guessed)));
    (combo_row(&tr!("Text encoding"), &encodings.iter().map(|it| it.name()).collect()), encodings)
}

pub fn ask(handover: &Rc<Handover<Gomoku>>, arrived: Arrived, contents: Contents) {
    let dialog = OptionsDialog::new(&handover.services.window, 480);
    let is_book = matches!(&contents.games[..], [Ok(record)] if record.is_library());
    dialog.set_title(&if is_book { tr!("Open Book") } else { tr!("Open Game Record") });
    dialog.set_action(&tr!("_Open"));
    let (encoding, encodings) = encoding_row(contents.legacy_encoding);
    encoding.set_subtitle(&tr!("If the names look wrong, choose another"));
    encoding.set_visible(contents.doubts_encoding());
    let game = combo_row(&tr!("game played" => "Game"), &gtk::StringList::default());
    game.set_visible(
        contents.games.len() > 1
            || contents.doubts_encoding() && !is_book
            || !contents.doubts.is_empty(),
    );
    let (group, rule) = (dialog.add_untitled_group(), rule_row(Rule::default()));
    let doubts = DoubtRows::new(&group, &contents.doubts);
    for row in [&game, &rule, &encoding] {
        group.add(row);
    }
    dialog.add_note();

    let (contents, reading) = (RefCell::new(contents), RefCell::default());
    let form = Rc::new(Form {
        dialog: dialog.clone(),
        bytes: arrived.bytes.clone(),
        contents,
        encodings,
        reading,
        encoding,
        game,
        rule,
        doubts,
    });
    let [suggest, check] =
        [Form::suggest_rule, Form::check].map(|it| OptionsDialog::callback(&form, it));
    form.game.connect_selected_notify(move |_| suggest());
    form.rule.connect_selected_notify(move |_| check());
    let weak = Rc::downgrade(&form);
    let read_again = move || {
        if let Some(form) = weak.upgrade() {
            form.read_again();
        }
    };
    form.doubts.connect_changed(read_again.clone());
    form.encoding.connect_selected_notify(move |_| read_again());
    form.list_games();
    let handover = handover.clone();
    dialog.present(move || {
        let is_alone = form.contents.borrow().games.len() == 1;
        load(&handover, arrived.clone(), form.chosen(), Some(chosen_rule(&form.rule)), is_alone)
    });
}

impl Form {
    fn read_again(self: &Rc<Self>) {
        let encoding = self.encodings.get(self.encoding.selected() as usize).copied();
        let encoding = encoding.filter(|_| self.encoding.is_visible());
        let reading = Reading { encoding, ..self.doubts.reading() };
        let (bytes, form) = (self.bytes.clone(), Rc::downgrade(self));
        self.dialog.remark(Err(String::new()));
        let job = Job::start(Box::new(move |_| Contents::read(&bytes, reading)), move |contents| {
            if let Some(form) = form.upgrade() {
                form.contents.replace(contents);
                form.list_games();
            }
        });
        self.reading.replace(Some(job));
    }

    fn list_games(&self) {
        let games = &self.contents.borrow().games;
        let numbered = (1..=MOST_GAMES).zip(games);
        let names: gtk::StringList =
            numbered.map(|(it, game)| format!("{it}. {}", text::summary(game))).collect();
        self.game.set_subtitle(&match games.len() {
            count @ ..=MOST_GAMES => tr!("{n} game" | "{n} games" % count),
            _ => tr!("The first {count}. The Library takes them all.", count = MOST_GAMES),
        });
        if let [Ok(record)] = &games[..]
            && let Some(sample) = record.library_sample()
        {
            let words = tr!("If “{sample}” looks wrong, choose another", sample);
            self.encoding.set_subtitle(&glib::markup_escape_text(&words));
        }
        self.game.set_model(Some(&names));
        self.suggest_rule();
    }

    fn with_chosen<T>(&self, look: impl FnOnce(&Result<GameRecord, BadRecord>) -> T) -> T {
        let games = &self.contents.borrow().games;
        look(&games[(self.game.selected() as usize).min(games.len() - 1)])
    }

    fn chosen(&self) -> Result<GameRecord, BadRecord> {
        self.with_chosen(Result::clone)
    }

    fn suggest_rule(&self) {
        let rules =
            self.with_chosen(|game| game.as_ref().ok().map(|it| (it.rule, it.likely_rule())));
        self.rule.set_sensitive(matches!(rules, Some((None, _))));
        self.rule.set_selected(rules.map(|(_, likely)| likely).unwrap_or_default() as u32);
        self.check();
    }

    fn check(&self) {
        let is_book = self.with_chosen(|game| game.as_ref().is_ok_and(|it| it.is_library()));
        let note = match (self.rule.is_sensitive(), is_book) {
            (true, true) => tr!("The book names no rule, so choose the one that it is for."),
            (true, false) => tr!("The record names no rule, so choose the one it was played by."),
            (false, _) => String::new(),
        };
        let game = self.chosen().and_then(|game| game.check(Some(chosen_rule(&self.rule))));
        let note = game.map(|game| {
            game.remarks.iter().map(text::remark).fold(note, |all, it| sentences(&all, &it))
        });
        self.dialog.remark(note.map(|it| it.trim().into()).map_err(|bad| text::problem(&bad)));
    }
}
