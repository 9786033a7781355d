//! The charts that a player's progress has something to show in.

use std::rc::Rc;

use pavilion_core::progress::{FIRST_RATING, GameResult};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::charts::{BAR_ROW, Bars, LineChart};
use crate::page::text::{adaptive_level, gentle_level, list};
use crate::page::{GameInfo, Services};
use crate::paint::Picture;
use crate::widgets::{
    Canvas, Control, Dialog, Spec, add_to_flow, bind_keys, flow_box, wrapping_label,
};

/// A line shows so many of the latest values.
const LATEST: usize = 100;
/// A screen reader is told so many of them.
const SPOKEN: usize = 10;
const LINE_HEIGHT: i32 = 72;

#[derive(Clone, Copy)]
struct ShowCharts;

impl Control for ShowCharts {
    fn spec(self) -> Spec {
        Spec { label: tr!("Progress"), icon: "", keys: &["<Alt>g"] }
    }
}

/// For a corner of the garden. It is hidden until there is a chart.
pub fn button(services: &Rc<Services>) -> gtk::Button {
    let services = services.clone();
    let show = move |ShowCharts| {
        let (dialog, row) =
            (Dialog::new(&services.window, &ShowCharts.spec().label, 700), flow_box(3));
        row.add_css_class("home-row");
        for chart in charts(&services) {
            add_to_flow(&row, &chart);
        }
        dialog.body.append(&row);
        dialog.present_for_reading();
    };
    let button = crate::widgets::button(ShowCharts, show.clone());
    bind_keys(&button, &[ShowCharts], show);
    button.set_css_classes(&["osd", "charts"]);
    button.set_halign(gtk::Align::End);
    button.set_valign(gtk::Align::Start);
    button.set_visible(false);
    button
}

pub fn has_charts(services: &Services) -> bool {
    let progress = services.storage.profile.progress();
    services.games.iter().any(|GameInfo { id, .. }| {
        progress.above_par(id).len() > 1
            || !progress.results(id).is_empty()
            || !progress.practice(id).ratings.is_empty()
    })
}

fn charts(services: &Services) -> Vec<gtk::Box> {
    let (progress, mut charts) = (services.storage.profile.progress(), Vec::new());
    for game in services.games {
        let practice = progress.practice(game.id);
        if !practice.ratings.is_empty() {
            let title = tr!("Puzzle rating: {rating}", rating = practice.rating().round());
            let floor = (practice.rating() - 50.0, practice.rating() + 50.0);
            charts.push(line(
                game,
                &title,
                [&[FIRST_RATING], &practice.ratings[..]].concat(),
                floor,
            ));
        }
        let above: Vec<f64> = progress.above_par(game.id).into_iter().map(f64::from).collect();
        if above.len() > 1 {
            charts.push(line(game, &tr!("Extra moves"), above, (0.0, 4.0)));
        }
        charts.extend(results(game, &progress.results(game.id)));
    }
    charts
}

fn line(game: &GameInfo, title: &str, mut values: Vec<f64>, floor: (f64, f64)) -> gtk::Box {
    values.drain(..values.len().saturating_sub(LATEST));
    let spoken = values[values.len().saturating_sub(SPOKEN)..].iter();
    let spoken = list(spoken.map(|value| value.round().to_string()));
    card(game, title, spoken, Box::new(LineChart { values, floor }), LINE_HEIGHT)
}

fn results(game: &GameInfo, results: &[(Option<u8>, GameResult)]) -> Option<gtk::Box> {
    let names = [gentle_level()].into_iter().chain((game.level_names)());
    let levels = (0..).map(Some).zip(names).chain([(None, adaptive_level())]);
    let rows = levels.filter_map(|(level, name)| {
        let counts = [GameResult::Won, GameResult::Drawn, GameResult::Lost]
            .map(|result| results.iter().filter(|&&it| it == (level, result)).count());
        let [won, drawn, lost] = counts;
        let figures = tr!("{won} won, {drawn} drawn, {lost} lost", won, drawn, lost);
        (counts != [0; 3]).then_some((name, figures, counts))
    });
    let rows: Vec<_> = rows.collect();
    let spoken = list(rows.iter().map(|(name, value, _)| tr!("{name}: {value}", name, value)));
    let height = (BAR_ROW * rows.len() as f64) as i32;
    (height > 0)
        .then(|| card(game, &tr!("Against the computer"), spoken, Box::new(Bars(rows)), height))
}

fn card(
    game: &GameInfo,
    title: &str,
    spoken: String,
    picture: Box<dyn Picture>,
    height: i32,
) -> gtk::Box {
    let card = gtk::Box::builder().orientation(gtk::Orientation::Vertical).hexpand(false);
    let card = card.css_classes(["card", "chart"]).build();
    let [name, heading] = [&["caption", "dim-label"][..], &["heading"]].map(wrapping_label);
    name.set_label(&(game.title)());
    heading.set_label(title);
    let canvas = Canvas::of_picture(title, picture);
    canvas.describe(spoken);
    canvas.area.set_content_height(height);
    card.append(&name);
    card.append(&heading);
    card.append(&canvas.area);
    card
}
