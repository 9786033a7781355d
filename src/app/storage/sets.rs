//! A player's sets, the homework that they give and get, and the answers to it.
//!
//! Homework is a copy that its pupil cannot edit, so a later copy replaces it and loses nothing.

use std::collections::BTreeMap;
use std::sync::Arc;

use pavilion_core::hash::hash_bytes;
use pavilion_players::{Belongings, Key, shelf};
use pavilion_sets::{Answers, Attempt, Class, Outcome, Set, Task};
use serde::{Deserialize, Serialize};

use super::{Profile, name_of, unix_milliseconds};

/// A larger set is a book to work through, and no homework.
pub const MOST_GIVEN: usize = 2000;
/// Among the attempts at a set, whose IDs have no such sign: what tells this pupil from a namesake,
/// and the hash of the answers that they last saved.
const PUPIL: &str = "#pupil";
const HANDED_IN: &str = "#handed-in";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Label {
    /// What the set is stored under.
    #[serde(skip)]
    pub name: String,
    pub id: String,
    pub game: String,
    pub title: String,
    pub edited: i64,
    /// When it was stored. It only grows, even if the clock is put back.
    pub stored: i64,
    /// `None` for a set of the player's own.
    pub homework: Option<Homework>,
    /// The IDs of the players here to whom they have given it.
    pub pupils: Vec<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Homework {
    /// The IDs of the problems that have an answer to give.
    pub problems: Vec<String>,
    /// So its answers must go back as a file.
    pub is_from_file: bool,
}

fn homework_name(id: &str) -> String {
    format!("given-{id}")
}

fn read_label(name: &str, json: &str) -> Option<Label> {
    Some(Label { name: name.into(), ..serde_json::from_str(json).ok()? })
}

impl Profile {
    /// Of every game, the least recently changed first.
    pub fn labels(&self) -> Vec<Label> {
        self.names(shelf::SET_LABELS).iter().filter_map(|name| self.label(name)).collect()
    }

    pub fn label(&self, name: &str) -> Option<Label> {
        read_label(name, &self.text(shelf::SET_LABELS, name)?)
    }

    fn label_of(&self, key: Key, name: &str) -> Option<Label> {
        read_label(name, &self.store.text(key, shelf::SET_LABELS, name)?)
    }

    /// Their own set with this ID, or else their homework.
    pub fn label_with_id(&self, id: &str) -> Option<Label> {
        let with_id = self.labels().into_iter().filter(|label| label.id == id);
        with_id.max_by_key(|label| (label.homework.is_none(), !label.pupils.is_empty()))
    }

    /// `label` has the set's name, and what is not to be taken from the set.
    fn store_set(&self, key: Key, label: Label, set: &Arc<Set>) {
        let stored = unix_milliseconds().max(label.stored.saturating_add(1));
        let (id, game, title) = (set.id.clone(), set.game.clone(), set.title.clone());
        let label = Label { id, game, title, edited: set.edited, stored, ..label };
        self.put_set(
            key,
            &label.name,
            set,
            serde_json::to_string(&label).unwrap_or_default(),
            stored,
        );
    }

    /// Stores a set as it is, as when it is opened or its deletion is undone.
    pub fn restore_set(&self, label: Label, set: &Arc<Set>) {
        self.store_set(self.key(), label, set);
    }

    /// Stores a set of the player's own that is new or changed, for its pupils too.
    pub fn keep_set(&self, name: &str, mut set: Set) -> Arc<Set> {
        let label =
            self.label(name).unwrap_or_else(|| Label { name: name.into(), ..Label::default() });
        set.edited = unix_milliseconds().max(label.edited.max(set.edited).saturating_add(1));
        let set = Arc::new(set);
        for pupil in
            self.keys_of(&label.pupils).into_iter().filter(|_| set.problems.len() <= MOST_GIVEN)
        {
            if self.label_of(pupil, &homework_name(&set.id)).is_some() {
                self.hand_over(pupil, &set, false);
            }
        }
        self.store_set(self.key(), label, &set);
        set
    }

    /// The attempts and answers stay, for when the set comes back.
    pub fn remove_set(&self, name: &str) {
        self.remove(shelf::SET_LABELS, name);
        self.remove_for(self.key(), shelf::SETS, name);
    }

    fn keys_of(&self, ids: &[i64]) -> Vec<Key> {
        ids.iter().filter_map(|&id| Some(self.roster().with_id(id)?.key)).collect()
    }

    /// Tells whether that gave them anything new.
    fn hand_over(&self, pupil: Key, set: &Arc<Set>, is_from_file: bool) -> bool {
        let name = homework_name(&set.id);
        let old = self.label_of(pupil, &name);
        if old.as_ref().is_some_and(|old| old.edited >= set.edited) {
            return false;
        }
        let (old, asked) =
            (old.unwrap_or_default(), set.problems.iter().filter(|it| it.task != Task::Discuss));
        let is_from_file = is_from_file || old.homework.as_ref().is_some_and(|it| it.is_from_file);
        let homework = Homework { problems: asked.map(|it| it.id.clone()).collect(), is_from_file };
        self.store_set(pupil, Label { name, homework: Some(homework), ..old }, set);
        true
    }

    /// Gives a set to these players, and takes it back from any others that it was given to.
    pub fn give_set(&self, label: Label, set: &Arc<Set>, pupils: Vec<i64>) {
        let dropped =
            Vec::from_iter(label.pupils.iter().copied().filter(|id| !pupils.contains(id)));
        for pupil in self.keys_of(&dropped) {
            for shelf in [shelf::SET_LABELS, shelf::SETS] {
                self.remove_for(pupil, shelf, &homework_name(&set.id));
            }
        }
        for pupil in self.keys_of(&pupils) {
            self.hand_over(pupil, set, false);
        }
        self.store_set(self.key(), Label { pupils, ..label }, set);
    }

    /// Takes in a set's file. Gives the name of the set to show, and whether anything has changed.
    pub fn receive_set(&self, set: Set) -> (String, bool) {
        let same =
            self.labels().into_iter().find(|it| (&it.id, it.edited) == (&set.id, set.edited));
        match same {
            Some(label) => (label.name, false),
            None if set.problems.len() > MOST_GIVEN => self.receive_book(set),
            None => (homework_name(&set.id), self.hand_over(self.key(), &set.into(), true)),
        }
    }

    /// The same for a set that becomes the player's own. What they have made of it since is kept.
    pub fn receive_book(&self, set: Set) -> (String, bool) {
        let name = format!("{}-{}", set.id, set.edited);
        let is_new = self.label(&name).is_none();
        if is_new {
            self.restore_set(Label { name: name.clone(), ..Label::default() }, &set.into());
        }
        (name, is_new)
    }

    pub fn attempt(&self, set: &str, problem: &str) -> Attempt {
        let json = self.text(&shelf::attempts(set), problem);
        json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
    }

    pub fn note_attempt(&self, set: &str, problem: &str, change: impl FnOnce(&mut Attempt)) {
        let mut attempt = self.attempt(set, problem);
        change(&mut attempt);
        self.pupil(set);
        self.put(
            &shelf::attempts(set),
            problem,
            &serde_json::to_string(&attempt).unwrap_or_default(),
        );
    }

    fn pupil(&self, set: &str) -> String {
        let pupil = self.text(&shelf::attempts(set), PUPIL);
        let pupil = pupil.unwrap_or_else(|| format!("{:016x}", rand::random::<u64>()));
        self.put(&shelf::attempts(set), PUPIL, &pupil);
        pupil
    }

    fn attempts(&self, set: &str) -> BTreeMap<String, Attempt> {
        let ids = self.names(&shelf::attempts(set)).into_iter().filter(|id| !id.starts_with('#'));
        ids.map(|id| (id.clone(), self.attempt(set, &id))).collect()
    }

    pub fn answers(&self, set: &Set) -> Answers {
        let (name, attempts) = (name_of(&self.player()), self.attempts(&set.id));
        Answers {
            set: set.id.clone(),
            title: set.title.clone(),
            pupil: self.pupil(&set.id),
            name,
            attempts,
        }
    }

    /// How many of the homework's problems they have answered, rightly or not.
    pub fn count_answered(&self, label: &Label) -> usize {
        let problems = label.homework.iter().flat_map(|it| &it.problems);
        problems.filter(|id| self.attempt(&label.id, id).outcome() != Outcome::NotTried).count()
    }

    pub fn note_handed_in(&self, answers: &Answers) {
        self.put(&shelf::attempts(&answers.set), HANDED_IN, &hash_of(&answers.attempts));
    }

    /// Whether they have answers that their teacher at another computer has yet to get.
    pub fn owes_answers(&self, label: &Label) -> bool {
        let handed_in = || self.text(&shelf::attempts(&label.id), HANDED_IN);
        label.homework.as_ref().is_some_and(|it| it.is_from_file)
            && self.count_answered(label) > 0
            && handed_in() != Some(hash_of(&self.attempts(&label.id)))
    }

    /// Takes in a pupil's file. Tells whether it had anything new.
    pub fn collect(&self, answers: Answers) -> bool {
        let (shelf, pupil) = (shelf::answers(&answers.set), answers.pupil.clone());
        let known = self.text(&shelf, &pupil).and_then(|it| Answers::from_file(it.as_bytes()).ok());
        let (mut merged, is_new) =
            (known.clone().unwrap_or_else(|| answers.clone()), known.is_none());
        let has_news = merged.merge(answers) || is_new;
        self.put(&shelf, &pupil, &merged.to_text());
        has_news
    }

    pub fn has_class(&self, label: &Label) -> bool {
        !label.pupils.is_empty() || !self.names(&shelf::answers(&label.id)).is_empty()
    }

    /// Those here who were given the set, and those whose files have been taken in.
    pub fn class(&self, label: &Label) -> Class {
        let held = self.store.holders(&shelf::attempts(&label.id), None).by_name;
        let roster = self.roster();
        let here = label.pupils.iter().filter_map(|&id| roster.with_id(id)).map(|player| {
            let own = held.iter().filter_map(|(id, texts)| Some((id, texts.get(&player.key)?)));
            let pupil = own.clone().find(|(id, _)| *id == PUPIL).map(|(_, pupil)| pupil.clone());
            let attempts =
                own.filter_map(|(id, json)| Some((id.clone(), serde_json::from_str(json).ok()?)));
            Answers {
                pupil: pupil.unwrap_or_else(|| player.key.to_string()),
                name: name_of(player),
                attempts: attempts.collect(),
                ..Answers::default()
            }
        });
        let shelf = shelf::answers(&label.id);
        let read = |pupil: String| Answers::from_file(self.text(&shelf, &pupil)?.as_bytes()).ok();
        here.chain(self.names(&shelf).into_iter().filter_map(read)).collect()
    }
}

fn hash_of(attempts: &BTreeMap<String, Attempt>) -> String {
    hash_bytes(0, &serde_json::to_vec(attempts).unwrap_or_default()).to_string()
}

/// A set of the player's own may have been edited both here and where `theirs` came from. Then
/// theirs gets another name, the same each time, so that both are kept.
pub(super) fn keep_both_sets(ours: &Belongings, theirs: &mut Belongings) {
    let differs = |name: &String, text: &String| {
        ours.item(shelf::SETS, name).is_some_and(|it| it.text != *text)
    };
    let rivals = theirs.items(shelf::SETS).filter(|(name, item)| differs(name, &item.text));
    let rivals = rivals.filter(|(name, _)| !name.starts_with(&homework_name("")));
    let renamed = |(name, item): (&String, &pavilion_players::Item)| {
        (name.clone(), format!("{name}-{:016x}", hash_bytes(0, item.text.as_bytes())))
    };
    for (name, other) in Vec::from_iter(rivals.map(renamed)) {
        for shelf in [shelf::SETS, shelf::SET_LABELS] {
            if let Some(item) = theirs.remove(shelf, &name) {
                theirs.put(shelf, &other, item);
            }
        }
    }
}
