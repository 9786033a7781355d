//! The player who is here, with all that they have built up. It is read when they come, and each
//! change is made both here and in the store.

use std::cell::{OnceCell, Ref, RefCell};
use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use pavilion_core::progress::{Entry, Event, Progress};
use pavilion_core::records::Initials;
use pavilion_core::text::characters;
use pavilion_players::{Belongings, Change, Item, Key, Player, Roster, Store, shelf};

use pavilion_sets::Set;

use super::players::last_player;
use super::unix_milliseconds;
use super::writer::Writer;

pub struct Profile {
    pub(super) store: Arc<Store>,
    writer: Writer,
    roster: RefCell<Roster>,
    own: RefCell<Own>,
}

struct Own {
    player: Player,
    belongings: Belongings,
    /// Made when first needed, since a long log would hold the launch up.
    progress: OnceCell<Rc<Progress>>,
    /// The set that was last read or written, with its name. The others stay in the store.
    set: Option<(String, Arc<Set>)>,
}

impl Own {
    fn read(store: &Store, player: Player) -> Self {
        let belongings = store.belongings_except(player.key, shelf::SETS);
        Self { belongings, player, progress: OnceCell::new(), set: None }
    }
}

impl Profile {
    pub(super) fn of_last_player(store: Arc<Store>, writer: Writer) -> Self {
        let (roster, player) = last_player(&store);
        let own = Own::read(&store, player).into();
        writer.wake();
        Self { store, writer, roster: roster.into(), own }
    }

    pub(super) fn switch_to(&self, player: Player) {
        self.own.replace(Own::read(&self.store, player));
    }

    pub fn player(&self) -> Player {
        self.own.borrow().player.clone()
    }

    pub fn key(&self) -> Key {
        self.own.borrow().player.key
    }

    pub fn roster(&self) -> Ref<'_, Roster> {
        self.roster.borrow()
    }

    /// Another running copy may have changed it.
    pub fn read_roster(&self) -> Roster {
        let (stored, own) = (self.store.roster(), self.player());
        // A damaged file may have lost even the player who is here.
        if stored.with_key(own.key).is_none() {
            self.queue(Change::Player(own));
            self.roster.replace(self.store.roster());
        } else {
            self.roster.replace(stored);
        }
        self.roster().clone()
    }

    /// The profile does not follow a change to its own belongings that is made in this way.
    pub(super) fn queue(&self, change: Change) {
        self.store.queue(change);
        self.writer.wake();
    }

    pub(super) fn store_player(&self, player: Player) {
        let others =
            Vec::from_iter(self.roster().all().iter().filter(|it| it.key != player.key).cloned());
        self.roster.replace(others.into_iter().chain([player.clone()]).collect());
        if player.key == self.key() {
            self.own.borrow_mut().player = player.clone();
        }
        self.queue(Change::Player(player));
    }

    pub(super) fn erase(&self, key: Key) {
        let others = self.roster().all().iter().filter(|it| it.key != key).cloned().collect();
        self.roster.replace(others);
        self.queue(Change::Erase(key));
    }

    pub fn progress(&self) -> Rc<Progress> {
        let own = self.own.borrow();
        own.progress.get_or_init(|| own.belongings.progress().into()).clone()
    }

    pub fn log(&self, game: &str, event: Event) {
        self.log_for(self.key(), game, event);
    }

    pub fn log_for(&self, key: Key, game: &str, event: Event) {
        let entry = Entry { time: unix_milliseconds(), game: game.into(), event };
        self.queue(Change::Add(key, Belongings::of_entry(&entry)));
        let mut own = self.own.borrow_mut();
        if key == own.player.key {
            own.belongings.log(&entry);
            if let Some(progress) = own.progress.get_mut() {
                Rc::make_mut(progress).add(entry);
            }
        }
    }

    /// Remembers that a named puzzle has been solved, or a lesson finished.
    pub fn tick(&self, game: &str, name: &str) {
        self.put(&shelf::ticks(game), name, "");
    }

    /// The names of a game's solved puzzles and finished lessons.
    pub fn ticks(&self, game: &str) -> HashSet<String> {
        self.names(&shelf::ticks(game)).into_iter().collect()
    }

    /// Those that they last signed with, or else the start of their name.
    pub fn initials(&self) -> Initials {
        let start: String = characters(&self.player().name).take(Initials::LENGTH).collect();
        Initials::new(&self.text(shelf::SINGLES, shelf::INITIALS).unwrap_or(start))
            .unwrap_or_default()
    }

    pub fn text(&self, shelf: &str, name: &str) -> Option<String> {
        Some(self.own.borrow().belongings.item(shelf, name)?.text.clone())
    }

    /// Of the items on a shelf, oldest first.
    pub fn names(&self, shelf: &str) -> Vec<String> {
        let own = self.own.borrow();
        let mut items = Vec::from_iter(own.belongings.items(shelf));
        items.sort_by_key(|(_, item)| item.time);
        items.into_iter().map(|(name, _)| name.clone()).collect()
    }

    pub fn put(&self, shelf: &str, name: &str, text: &str) {
        let mut own = self.own.borrow_mut();
        let time = match own.belongings.item(shelf, name) {
            Some(old) if old.text == text => return,
            // Later than the old one, even if the clock has been put back.
            Some(old) => unix_milliseconds().max(old.time.saturating_add(1)),
            None => unix_milliseconds(),
        };
        let item = Item { text: text.into(), time };
        own.belongings.put(shelf, name, item.clone());
        self.queue(Change::Add(own.player.key, Belongings::of_item(shelf, name, item)));
    }

    pub(super) fn put_for(&self, key: Key, shelf: &str, name: &str, text: &str) {
        if key == self.key() {
            return self.put(shelf, name, text);
        }
        let item = Item { text: text.into(), time: unix_milliseconds() };
        self.queue(Change::Add(key, Belongings::of_item(shelf, name, item)));
    }

    pub fn remove(&self, shelf: &str, name: &str) {
        if self.own.borrow_mut().belongings.remove(shelf, name).is_some() {
            self.remove_for(self.key(), shelf, name);
        }
    }

    pub(super) fn remove_for(&self, key: Key, shelf: &str, name: &str) {
        self.queue(Change::Remove { key, shelf: shelf.into(), name: name.into() });
    }

    /// `None` if it cannot be read.
    pub fn set(&self, name: &str) -> Option<Arc<Set>> {
        if let Some((_, set)) = self.own.borrow().set.as_ref().filter(|(own, _)| own == name) {
            return Some(set.clone());
        }
        let set = Arc::new(Set::from_text(&self.store.text(self.key(), shelf::SETS, name)?).ok()?);
        self.own.borrow_mut().set = Some((name.into(), set.clone()));
        Some(set)
    }

    /// Stores a set and its label together. `time` must be later than that of any copy it replaces.
    pub(super) fn put_set(&self, key: Key, name: &str, set: &Arc<Set>, label: String, time: i64) {
        let (mut both, mut own) = (Belongings::default(), self.own.borrow_mut());
        both.put(shelf::SET_LABELS, name, Item { text: label, time });
        if key == own.player.key {
            own.belongings.add(&both);
            own.set = Some((name.into(), set.clone()));
        }
        both.put(shelf::SETS, name, Item { text: set.to_text(), time });
        self.queue(Change::Add(key, both));
    }

    /// Whether they have nothing, unless it is games.
    pub fn is_blank(&self) -> bool {
        let Belongings { entries, shelves } = &self.own.borrow().belongings;
        let traces = [shelf::LAST_EXERCISES, shelf::LAST_SETS, shelf::STOPS, shelf::STARS_SEEN];
        let is_trace = |name: &String| shelf::is_of_games(name) || traces.contains(&&**name);
        entries.is_empty() && shelves.keys().all(is_trace)
    }
}
