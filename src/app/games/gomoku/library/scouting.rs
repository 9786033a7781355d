//! Choosing one player in the Library, and what their games show.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use pavilion_core::gomoku::Colour;
use pavilion_library::{Results, Scope, Scouting};
use pavilion_players::shelf;
use relm4::gtk::prelude::*;
use relm4::{RelmRemoveAllExt, gtk};
use tr::tr;

use super::Message;
use super::view::LibraryAction;
use crate::games::duel::text::shown_name;
use crate::games::gomoku::{patterns, text};
use crate::page::text::list;
use crate::storage::Profile;
use crate::widgets::{
    Accessible, Control, PageLayout, add_to_flow, bind_keys, button, drop_down, flow_box, in_pairs,
    short_label, text_rows, wrapping_label,
};

const MOST_OFFERED: usize = 4;
const MOST_OPENINGS: usize = 12;

/// The games that the player has chosen to count, here and in Library Moves.
pub fn scope(profile: &Profile) -> Scope {
    profile
        .text(shelf::SINGLES, shelf::SCOPE)
        .and_then(|it| serde_json::from_str(&it).ok())
        .unwrap_or_default()
}

pub fn keep_scope(profile: &Profile, new: &Scope) {
    if *new != scope(profile) {
        profile.put(shelf::SINGLES, shelf::SCOPE, &serde_json::to_string(new).unwrap_or_default());
    }
}

/// Empty if it has every game.
pub fn describe(Scope { player, colour, rule, first_year, last_year }: &Scope) -> String {
    let years =
        [first_year, last_year].map(|year| year.map(|it| it.to_string()).unwrap_or_default());
    let years = Some(years.join("–")).filter(|it| it != "–");
    let parts =
        [player.as_deref().map(shown_name), colour.map(as_colour), rule.map(text::rule), years];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

fn as_colour(colour: Colour) -> String {
    match colour {
        Colour::Black => tr!("As Black"),
        Colour::White => tr!("As White"),
    }
}

/// For the player who had `colour`.
fn score(Results { black_wins, draws, white_wins, others }: Results, colour: Colour) -> String {
    let (wins, losses) =
        if colour == Colour::Black { (black_wins, white_wins) } else { (white_wins, black_wins) };
    let known = tr!("{wins} won, {losses} lost, {draws} drawn", wins, losses, draws);
    list(
        [known].into_iter().chain(
            (others > 0).then(|| tr!("{n} without a result" | "{n} without a result" % others)),
        ),
    )
}

pub struct ScoutingView {
    /// Under the search field: the players to choose from, or the one who is chosen.
    pub bar: gtk::Box,
    /// For the panel.
    pub report: gtk::Box,
    sender: relm4::Sender<Message>,
    offers: gtk::FlowBox,
    offered: RefCell<Vec<(String, u32)>>,
    chosen: gtk::FlowBox,
    everyone: gtk::Button,
    /// The colour, the first year and the last.
    choosers: [gtk::DropDown; 3],
    years: RefCell<Vec<u16>>,
    is_filling: Rc<Cell<bool>>,
}

impl ScoutingView {
    pub fn new(
        sender: &relm4::Sender<Message>,
        press: impl Fn(LibraryAction) + Clone + 'static,
    ) -> Self {
        let colours = [tr!("Either colour")].into_iter().chain(Colour::BOTH.map(as_colour));
        let choosers = [
            drop_down(&tr!("Colour"), &colours.collect()),
            drop_down(&tr!("First year"), &gtk::StringList::default()),
            drop_down(&tr!("Last year"), &gtk::StringList::default()),
        ];
        let is_filling = Rc::new(Cell::new(false));
        for chooser in &choosers {
            let (sender, is_filling) = (sender.clone(), is_filling.clone());
            chooser.set_factory(Some(&text_rows()));
            chooser.connect_selected_notify(move |_| {
                if !is_filling.get() {
                    sender.emit(Message::ScopeChanged);
                }
            });
        }
        let everyone = button(LibraryAction::Everyone, press.clone());
        let [colour, first, last] = choosers.clone().map(Cast::upcast::<gtk::Widget>);
        let (chosen, offers) = (
            in_pairs(&[everyone.clone().upcast(), colour, first, last]),
            flow_box(MOST_OFFERED as u32),
        );
        bind_keys(&chosen, &[LibraryAction::Everyone], press.clone());
        bind_keys(&offers, &[LibraryAction::ChoosePlayer], press);
        let bar = gtk::Box::new(gtk::Orientation::Vertical, 0);
        for part in [&offers, &chosen] {
            part.set_visible(false);
            bar.append(part);
        }
        let (report, sender, offered, years) =
            (PageLayout::card(), sender.clone(), RefCell::default(), RefCell::default());
        Self { bar, report, sender, offers, offered, chosen, everyone, choosers, years, is_filling }
    }

    pub fn first_offer(&self) -> Option<String> {
        Some(self.offered.borrow().first()?.0.clone())
    }

    /// `scope` with the colour and the years that are chosen.
    pub fn narrowed(&self, scope: Scope) -> Scope {
        let [colour, first, last] =
            self.choosers.each_ref().map(|it| (it.selected() as usize).wrapping_sub(1));
        let [first_year, last_year] =
            [first, last].map(|index| self.years.borrow().get(index).copied());
        Scope { colour: Colour::BOTH.get(colour).copied(), first_year, last_year, ..scope }
    }

    pub fn show(&self, scope: &Scope, mut players: Vec<(String, u32)>, scouting: &Scouting) {
        players.truncate(if scope.player.is_some() { 0 } else { MOST_OFFERED });
        if self.offered.replace(players.clone()) != players {
            self.offer(players);
        }
        self.chosen.set_visible(scope.player.is_some());
        self.report.set_visible(scope.player.is_some());
        let Some(name) = scope.player.as_deref().map(shown_name) else { return };
        let words = short_label(&[]);
        words.set_label(&format!("✕ {name}"));
        words.set_xalign(0.5);
        self.everyone.set_child(Some(&words));
        self.show_choices(scope, scouting);
        self.show_report(&name, scouting);
    }

    fn offer(&self, players: Vec<(String, u32)>) {
        RelmRemoveAllExt::remove_all(&self.offers);
        self.offers.set_visible(!players.is_empty());
        for (rank, (name, games)) in players.into_iter().enumerate() {
            let (words, sender) = (short_label(&[]), self.sender.clone());
            words.set_label(&format!("{} · {}", shown_name(&name), super::text::games(games)));
            words.set_xalign(0.5);
            let button = gtk::Button::builder().child(&words).css_classes(["player-offer"]).build();
            let spec = LibraryAction::ChoosePlayer.spec();
            button.set_tooltip_text(Some(&if rank == 0 { spec.tooltip() } else { spec.label }));
            button.set_accessible_name(&words.label());
            button.connect_clicked(move |_| sender.emit(Message::Scout(Some(name.clone()))));
            add_to_flow(&self.offers, &button);
        }
    }

    fn show_choices(&self, scope: &Scope, scouting: &Scouting) {
        let mut years = scouting.years.clone();
        years.extend(scope.first_year.into_iter().chain(scope.last_year));
        let (years, [colour, first, last]) = (Vec::from_iter(years), &self.choosers);
        self.is_filling.set(true);
        let has_no_names = first.model().is_none_or(|names| names.n_items() == 0);
        if self.years.replace(years.clone()) != years || has_no_names {
            let from = years.iter().map(|year| tr!("From {year}", year));
            let until = years.iter().map(|year| tr!("Until {year}", year));
            first.set_model(Some(
                &[tr!("First year")].into_iter().chain(from).collect::<gtk::StringList>(),
            ));
            last.set_model(Some(
                &[tr!("Last year")].into_iter().chain(until).collect::<gtk::StringList>(),
            ));
        }
        let place =
            |year| years.iter().position(|&it| Some(it) == year).map_or(0, |it| it as u32 + 1);
        colour.set_selected(scope.colour.map_or(0, |it| it as u32 + 1));
        first.set_selected(place(scope.first_year));
        last.set_selected(place(scope.last_year));
        self.is_filling.set(false);
    }

    fn show_report(&self, name: &str, Scouting { results, openings, ratings, .. }: &Scouting) {
        self.report.remove_all();
        let add = |text: &str, classes: &[&str]| {
            let label = wrapping_label(classes);
            label.set_label(text);
            self.report.append(&label);
        };
        let named = |name: String, value: String| tr!("{name}: {value}", name, value);
        add(name, &["title-4"]);
        for colour in Colour::BOTH {
            add(&named(as_colour(colour), score(results[colour as usize], colour)), &[]);
        }
        if !ratings.is_empty() {
            let dated = |(year, rating): &(String, String)| match &**year {
                "" => rating.clone(),
                year => tr!("{rating} in {year}", rating, year),
            };
            add(&named(tr!("Rating"), list(ratings.iter().rev().map(dated))), &[]);
        }
        for colour in Colour::BOTH {
            let own = openings.iter().filter(|it| it.1 == colour).take(MOST_OPENINGS);
            let lines =
                Vec::from_iter(own.map(|it| named(patterns::full_name(it.0), score(it.2, colour))));
            if !lines.is_empty() {
                add(
                    &[tr!("Openings as Black"), tr!("Openings as White")][colour as usize],
                    &["heading"],
                );
                add(&lines.join("\n"), &["caption"]);
            }
        }
    }
}
