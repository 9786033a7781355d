//! Which engine analyses. It is hidden until an outside one has been added.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::games::gomoku::engines;
use crate::page::Services;
use crate::storage::{Preferences, key};
use crate::widgets::{Control, PageLayout, Spec, bind_keys, drop_down, text_rows};

#[derive(Clone, Copy, Debug)]
pub struct ChooseEngine;

impl Control for ChooseEngine {
    fn spec(self) -> Spec {
        Spec { label: tr!("Analysis Engine"), icon: "", keys: &["<Shift><Ctrl>e"] }
    }
}

/// The file and name of the outside engine that analyses. Only one that the player has added is run.
pub fn chosen(preferences: &Preferences) -> Option<(PathBuf, String)> {
    let path = PathBuf::from(preferences.settings.string(key::ANALYSIS_ENGINE));
    engines::name(preferences, &path).map(|name| (path, name))
}

/// With no file, Pavilion's own.
pub fn choose(preferences: &Preferences, path: Option<&Path>) {
    preferences.set(key::ANALYSIS_ENGINE, &*path.map(Path::to_string_lossy).unwrap_or_default());
}

struct Chooser {
    services: Rc<Services>,
    root: gtk::Box,
    names: gtk::StringList,
    list: gtk::DropDown,
    /// The list is being changed by the program, and not by the player.
    is_filling: Cell<bool>,
}

/// `picked` is called when the player has chosen from the list.
pub fn row(services: &Rc<Services>, picked: impl Fn() + 'static) -> gtk::Box {
    let (preferences, spec, names) =
        (services.preferences(), ChooseEngine.spec(), gtk::StringList::default());
    let list = drop_down(&spec.label, &names);
    // An engine's name must not widen the panel.
    list.set_factory(Some(&text_rows()));
    list.set_hexpand(true);
    list.set_tooltip_text(Some(&spec.tooltip()));
    let root = PageLayout::row();
    root.set_margin_top(6);
    root.set_margin_bottom(2);
    root.append(&list);
    let opened = list.clone();
    bind_keys(&root, &[ChooseEngine], move |_| _ = opened.activate());

    let (services, is_filling) = (services.clone(), Cell::new(false));
    let chooser = Rc::new(Chooser { services, root: root.clone(), names, list, is_filling });
    chooser.fill();
    let weak = Rc::downgrade(&chooser);
    chooser.list.connect_selected_notify(move |_| {
        if let Some(chooser) = weak.upgrade().filter(|it| !it.is_filling.get()) {
            // Not while the list is still dealing with the click.
            glib::idle_add_local_once(move || chooser.pick());
            picked();
        }
    });
    preferences.watch(&[key::ENGINES, key::ANALYSIS_ENGINE, key::ANALYSIS], move || chooser.fill());
    root
}

impl Chooser {
    fn fill(&self) {
        let preferences = self.services.preferences();
        let (engines, chosen) = (engines::list(preferences), chosen(preferences));
        let (own, add) = (tr!("Built-in Engine"), engines::add_label());
        let added = engines.iter().map(|(_, name)| name.as_str());
        let names: Vec<&str> = [&*own].into_iter().chain(added).chain([&*add]).collect();
        let index = engines.iter().position(|engine| Some(engine) == chosen.as_ref());
        self.is_filling.set(true);
        self.names.splice(0, self.names.n_items(), &names);
        self.list.set_selected(index.map_or(0, |index| index as u32 + 1));
        self.is_filling.set(false);
        self.root.set_visible(!engines.is_empty() && preferences.flag(key::ANALYSIS));
    }

    fn pick(&self) {
        let preferences = self.services.preferences();
        let Some(index) = (self.list.selected() as usize).checked_sub(1) else {
            return choose(preferences, None);
        };
        if let Some((path, _)) = engines::list(preferences).get(index) {
            return choose(preferences, Some(path));
        }
        // The last row is no engine, so the old choice stands until there is a new one.
        self.fill();
        let services = self.services.clone();
        engines::add(&self.root, preferences, move |added| match added {
            Ok((path, _)) => choose(services.preferences(), Some(&path)),
            Err(reason) => services.toasts.tell(&reason),
        });
    }
}
