//! The 26 openings of Renju: their names, and a gallery to study one from.

use std::rc::Rc;
use std::time::Duration;

use pavilion_core::gomoku::{Action, Colour, Gomoku, Options, Pattern, Position, Rule};
use pavilion_core::players::{Player, Players};
use pavilion_core::session::Session;
use pavilion_core::tree::{GameTree, NodeId, Notes};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::art;
use crate::page::text::sentences;
use crate::page::{Handover, Slots};
use crate::paint::shapes::{polyline, rounded};
use crate::paint::{Drawn, PaintContext, Picture};
use crate::storage::new_id;
use crate::widgets::{Canvas, Control, Dialog, Gallery, PageLayout, Spec, Tile};

const PICTURE_SIZE: i32 = 96;

#[derive(Clone, Copy, Debug)]
pub struct ShowOpenings;

impl Control for ShowOpenings {
    fn spec(self) -> Spec {
        Spec { label: tr!("Openings…"), icon: "", keys: &["<Alt>o"] }
    }
}

fn name(pattern: Pattern) -> String {
    match pattern.index() {
        0 => tr!("Renju opening" => "Kansei"),
        1 => tr!("Renju opening" => "Keigetsu"),
        2 => tr!("Renju opening" => "Sosei"),
        3 => tr!("Renju opening" => "Kagetsu"),
        4 => tr!("Renju opening" => "Zangetsu"),
        5 => tr!("Renju opening" => "Ugetsu"),
        6 => tr!("Renju opening" => "Kinsei"),
        7 => tr!("Renju opening" => "Shogetsu"),
        8 => tr!("Renju opening" => "Kyugetsu"),
        9 => tr!("Renju opening" => "Shingetsu"),
        10 => tr!("Renju opening" => "Zuisei"),
        11 => tr!("Renju opening" => "Sangetsu"),
        12 => tr!("Renju opening" => "Yusei"),
        13 => tr!("Renju opening" => "Chosei"),
        14 => tr!("Renju opening" => "Kyogetsu"),
        15 => tr!("Renju opening" => "Kosei"),
        16 => tr!("Renju opening" => "Suigetsu"),
        17 => tr!("Renju opening" => "Ryusei"),
        18 => tr!("Renju opening" => "Ungetsu"),
        19 => tr!("Renju opening" => "Hogetsu"),
        20 => tr!("Renju opening" => "Rangetsu"),
        21 => tr!("Renju opening" => "Gingetsu"),
        22 => tr!("Renju opening" => "Myojo"),
        23 => tr!("Renju opening" => "Shagetsu"),
        24 => tr!("Renju opening" => "Meigetsu"),
        _ => tr!("Renju opening" => "Suisei"),
    }
}

/// Such as "Kagetsu (D4)".
pub fn full_name(pattern: Pattern) -> String {
    tr!("{name} ({code})", name = name(pattern), code = pattern)
}

/// What is known of it, without an opening rule.
fn verdict(pattern: Pattern) -> String {
    let verdict = match &*pattern.to_string() {
        "I1" => tr!("It is not solved, and is thought to be even."),
        "D3" => tr!("It is not solved, and is thought slightly better for Black."),
        "I5" => tr!("It is not solved, and is thought slightly better for White."),
        "D13" | "I13" => tr!("By players’ computer analyses, White wins it."),
        "D5" | "D8" | "D9" | "D10" | "D11" | "D12" | "I9" | "I11" | "I12" => {
            tr!("By players’ computer analyses, Black wins it if there is no opening rule.")
        }
        _ => {
            tr!("By players’ computer analyses, Black wins it even when offering two fifth moves.")
        }
    };
    sentences(&tr!("This is {name}.", name = full_name(pattern)), &verdict)
}

/// Names the opening on the board, above the moves.
pub struct OpeningLabel(gtk::Label);

impl OpeningLabel {
    pub fn new(slots: &Slots<Gomoku>) -> Self {
        slots.study_menu.add(ShowOpenings, slots.sender.press());
        slots.bind_keys(&[ShowOpenings]);
        let label = PageLayout::caption("");
        label.set_xalign(0.5);
        slots.coach.append(&label);
        Self(label)
    }

    pub fn show(&self, position: &Position, is_wanted: bool) {
        let name = Pattern::of(position).filter(|_| is_wanted).map(full_name);
        self.0.set_visible(name.is_some());
        self.0.set_label(&name.map(|name| tr!("Opening: {name}", name)).unwrap_or_default());
    }
}

pub fn show_gallery(handover: &Rc<Handover<Gomoku>>) {
    let dialog = Dialog::new(&handover.services.window, &tr!("Openings"), 680);
    let all: Vec<Pattern> = Pattern::all().collect();
    let titles =
        [tr!("Direct: White’s stone beside Black’s"), tr!("Indirect: White’s stone on a slant")];
    for (title, patterns) in titles.iter().zip(all.chunks(all.len() / 2)) {
        let tile = |&pattern: &Pattern| Tile {
            picture: Some(Canvas::of_picture(&name(pattern), Box::new(Thumbnail(pattern)))),
            title: name(pattern),
            subtitle: pattern.to_string(),
            ticked: false,
        };
        let gallery = Gallery::new(patterns.iter().map(tile), usize::MAX, PICTURE_SIZE);
        for (button, &pattern) in gallery.buttons.iter().zip(patterns) {
            let handover = handover.clone();
            button.connect_clicked(move |button| {
                button.activate_action("window.close", None).ok();
                study(&handover, pattern);
            });
        }
        dialog.body.append(&PageLayout::section(title, &gallery.root));
    }
    dialog.body.child_focus(gtk::DirectionType::TabForward);
    dialog.present();
}

fn study(handover: &Handover<Gomoku>, pattern: Pattern) {
    let players = Players([Player::person(""), Player::person("")]);
    let (options, stones) =
        (Options { players, ..Options::new(15, Rule::Renju) }, pattern.stones().map(Action::Place));
    let mut tree = GameTree::of_line(&stones);
    if let Some(last) = tree.main_line(NodeId::ROOT).last() {
        tree.set_notes(last, Notes { comment: verdict(pattern), ..Notes::default() });
    }
    if let Ok(session) = Session::<Gomoku>::opened(new_id(), options, tree, &stones) {
        handover.open_game(session, tr!("Opening: {name}", name = full_name(pattern)));
    }
}

/// The middle five lines of the board.
struct Thumbnail(Pattern);

impl Picture for Thumbnail {
    fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, _: Duration) -> Drawn {
        let (area, stones) = (context.area, self.0.stones());
        let (cell, (x, y)) = ((area.shorter_side() / 5.2).floor(), area.centre());
        rounded(cr, area, 6.0);
        context.palette.maple.fill(cr)?;
        let (x, y) = (x.floor() + 0.5, y.floor() + 0.5);
        for offset in [-2.0, -1.0, 0.0, 1.0, 2.0].map(|lines: f64| lines * cell) {
            polyline(cr, [(x + offset, area.y), (x + offset, area.bottom())]);
            polyline(cr, [(area.x, y + offset), (area.right(), y + offset)]);
        }
        context.palette.maple_ink.faded(0.6).stroke(cr, 1.0)?;
        let from_centre = |index: u8| (f64::from(index) - f64::from(stones[0].row)) * cell;
        stones.iter().enumerate().try_for_each(|(index, point)| {
            let (colour, number) = (Colour::BOTH[index % 2], (index + 1).to_string());
            let stone = art::stone(context, 0.49 * cell, colour, 0, Some(&number))?;
            stone.paint_at(cr, (x + from_centre(point.column), y - from_centre(point.row)), 1.0)
        })
    }
}
