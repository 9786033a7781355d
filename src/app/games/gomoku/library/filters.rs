//! The library's search field and filters.

use std::cell::RefCell;

use pavilion_core::formats::GameResult;
use pavilion_core::gomoku::{Colour, Pattern, Position, Rule};
use pavilion_library::{Collection, CollectionKey, Query, Scope};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::text;
use crate::games::gomoku::{self, patterns};
use crate::widgets::{Accessible, drop_down, in_pairs, text_rows};

pub struct Filters {
    pub root: gtk::Box,
    pub search: gtk::SearchEntry,
    /// The collection, the rule, the opening and the result. The first choice of each is any.
    choosers: [gtk::DropDown; 4],
    collections: RefCell<Vec<(CollectionKey, String)>>,
}

fn results() -> [GameResult; 3] {
    [GameResult::won_by(Colour::Black), GameResult::won_by(Colour::White), GameResult::Draw]
}

impl Filters {
    pub fn new(changed: impl Fn() + Clone + 'static) -> Self {
        let search =
            gtk::SearchEntry::builder().placeholder_text(tr!("Player, event or date")).build();
        search.set_accessible_name(&tr!("Search"));
        let chooser = |name: String, any: String, choices: Vec<String>| {
            drop_down(&name, &[any].into_iter().chain(choices).collect())
        };
        let choosers = [
            chooser(tr!("Collection"), tr!("All collections"), Vec::new()),
            chooser(tr!("Rule"), tr!("Any rule"), Rule::ALL.map(gomoku::text::rule).into()),
            chooser(
                tr!("Opening"),
                tr!("Any opening"),
                Pattern::all().map(patterns::full_name).collect(),
            ),
            chooser(tr!("Result"), tr!("Any result"), results().map(gomoku::text::result).into()),
        ];
        // Their words may be of any length.
        for chooser in choosers.iter() {
            chooser.set_factory(Some(&text_rows()));
        }
        let row = in_pairs(&choosers);
        for chooser in &choosers {
            let changed = changed.clone();
            chooser.connect_selected_notify(move |_| changed());
        }
        search.connect_search_changed(move |_| changed());
        search.connect_stop_search(|search| search.set_text(""));
        let root = gtk::Box::builder().orientation(gtk::Orientation::Vertical).spacing(3);
        let root = root.css_classes(["page-bar", "filters"]).build();
        root.append(&search);
        root.append(&row);
        Self { root, search, choosers, collections: RefCell::default() }
    }

    pub fn focus(&self) {
        self.search.grab_focus();
    }

    /// Keeps the one that is chosen, if it is still there.
    pub fn set_collections(&self, collections: &[Collection]) {
        let names: Vec<_> = collections.iter().map(|it| (it.key, it.name.clone())).collect();
        let chosen = self.query(None, Scope::default()).collection;
        if self.collections.replace(names.clone()) != names {
            let shown = names.iter().map(|(_, name)| text::collection(name));
            let shown: gtk::StringList =
                [tr!("All collections")].into_iter().chain(shown).collect();
            self.choosers[0].set_model(Some(&shown));
            let place = names.iter().position(|&(key, _)| Some(key) == chosen);
            self.choosers[0].set_selected(place.map_or(0, |place| place as u32 + 1));
        }
    }

    pub fn rule(&self) -> Option<Rule> {
        Rule::ALL.get((self.choosers[1].selected() as usize).wrapping_sub(1)).copied()
    }

    pub fn set_rule(&self, rule: Option<Rule>) {
        self.choosers[1].set_selected(rule.map_or(0, |rule| rule as u32 + 1));
    }

    pub fn query(&self, position: Option<Position>, scope: Scope) -> Query {
        let [collection, _, opening, result] =
            self.choosers.each_ref().map(|it| (it.selected() as usize).wrapping_sub(1));
        Query {
            words: self.search.text().into(),
            scope,
            opening: Pattern::all().nth(opening),
            result: results().get(result).copied(),
            collection: self.collections.borrow().get(collection).map(|&(key, _)| key),
            position,
        }
    }
}
