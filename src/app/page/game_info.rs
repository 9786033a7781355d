//! All that the window knows about a game.

use std::rc::Rc;
use std::time::Duration;

use pavilion_controller::Progress;
use pavilion_core::game::Outcome;
use pavilion_core::records::run_table;
use pavilion_core::save::BadSave;
use pavilion_core::session::{GameId, Origin, Session};
use pavilion_lan::message::Terms;
use pavilion_sets::Set;
use pavilion_sets::file::BadFile;
use relm4::adw;

use super::board_page::{BoardPage, PanelKind};
use super::learn::LearnButton;
use super::learn::path::{self, PathPage};
use super::network::Invitation;
use super::review::text::Notes;
use super::sets::SetsPage;
use super::{
    AnyPage, Arrived, Controls, Handover, PageComponent, Playable, Rules, Services, notes, text,
};
use crate::paint::Picture;
use crate::storage::{Copies, Preferences, Profile, Saves, Storage};
use crate::widgets::{Control, KeyHelp};

/// Which of a game's pages is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PageKind {
    /// Play and Study.
    Game,
    Path,
    /// An exercise.
    Learn,
    Sets,
    Watch,
    Library,
    /// Study, of a book.
    Book,
    /// A drill, or a game to guess.
    Quiz,
}

/// Makes the pages of one game, which share a [`Handover`].
pub trait GamePages {
    /// `None` if the game has no such page.
    fn build(&self, kind: PageKind) -> Option<Rc<dyn AnyPage>>;
    fn import(&self, arrived: Arrived);
    fn open_last_book(&self);
}

impl<G: Playable> GamePages for Rc<Handover<G>> {
    fn build(&self, kind: PageKind) -> Option<Rc<dyn AnyPage>> {
        Some(match (kind, G::LIBRARY) {
            (PageKind::Library, Some(build)) => build(self),
            (PageKind::Game, _) => BoardPage::<G>::build((self.clone(), PanelKind::Game)),
            (PageKind::Learn, _) => BoardPage::<G>::build((self.clone(), PanelKind::Learn)),
            (PageKind::Book, _) => BoardPage::<G>::build((self.clone(), PanelKind::Book)),
            (PageKind::Quiz, _) => BoardPage::<G>::build((self.clone(), PanelKind::Quiz)),
            (PageKind::Sets, _) => SetsPage::<G>::build(self.services.clone()),
            (PageKind::Path, _) => {
                PathPage::build((self.services.clone(), self.services.game(G::ID)?))
            }
            (PageKind::Watch | PageKind::Library, _) => return None,
        })
    }

    fn open_last_book(&self) {
        G::open_last_book(self);
    }

    fn import(&self, arrived: Arrived) {
        if let Some(import) = G::IMPORT {
            import(self, arrived);
        }
    }
}

#[derive(Debug)]
pub struct GameInfo {
    pub id: &'static str,
    pub title: fn() -> String,
    pub tagline: fn() -> String,
    /// The state of the saved game, for the sidebar, without building its page.
    pub status: fn(&Storage) -> Status,
    pub standings: fn(&Profile) -> Vec<path::Standing>,
    pub has_path: fn() -> bool,
    pub level_names: fn() -> Vec<String>,
    pub summarise: fn(&[u8]) -> Option<Summary>,
    /// Two saves of one game, ours and then theirs, and an ID for a second copy.
    pub compare: fn(&[u8], &[u8], GameId) -> Copies,
    /// Reviews a save, and blocks meanwhile.
    pub review: fn(&[u8]) -> Result<Notes, BadSave>,
    pub pages: fn(&Rc<Services>) -> Box<dyn GamePages>,
    pub watch: Option<WatchInfo>,
    pub has_library: bool,
    /// Whether the rules allow all that a set's file holds.
    pub validate_set: fn(&Set) -> Result<(), BadFile>,
    /// Checks an invitation from another computer.
    pub read_terms: fn(&Terms) -> Option<Invitation>,
    pub rules: fn() -> Rules,
    pub keys: fn() -> Vec<KeyHelp>,
    pub preferences: fn(&Preferences) -> Vec<adw::PreferencesGroup>,
    pub opens_records: bool,
    /// The key of the record table for the options last played with.
    pub current_table: fn(&Storage) -> Option<String>,
    /// A record table's set-up in words, if the key is this game's.
    pub table_title: fn(&str) -> Option<String>,
    pub unclaimed_score: fn(&str) -> Option<u32>,
}

/// A second page, on which the game solves itself.
#[derive(Debug)]
pub struct WatchInfo {
    pub build: fn(Rc<Services>) -> Rc<dyn AnyPage>,
    /// The setting that is `watch` while that page is chosen, and otherwise `play`.
    pub setting: &'static str,
}

/// How far the game on a board has got.
#[derive(Clone, Debug)]
pub struct Status {
    pub text: String,
    pub progress: Progress,
}

impl Status {
    pub fn of<G: Playable>(session: Option<&Session<G>>, saves: &Saves) -> Self {
        let has_others = || saves.has_others(G::ID, session.map(Session::id));
        let progress = Progress::of(session, has_others);
        Self { text: text::progress(progress, session), progress }
    }
}

/// A saved game, for the history.
pub struct Summary {
    pub setup: String,
    pub progress: String,
    /// What it was opened from.
    pub source: Option<String>,
    pub assisted: bool,
    pub kind: Kind,
    pub standing: Standing,
    pub thumbnail: Box<dyn Fn() -> Box<dyn Picture> + Send>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Game,
    Puzzle,
    /// An opened record, or a position that was set up.
    Study,
}

/// How a game stands for the player. Between two people or two computers, a win is `Won`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Won,
    Lost,
    Drawn,
    Unfinished,
}

impl GameInfo {
    pub const fn of<G: Playable>() -> Self {
        Self {
            id: G::ID,
            title: G::title,
            tagline: G::tagline,
            status: |storage| Status::of(storage.saves.peek::<G>().as_ref(), &storage.saves),
            standings: path::standings::<G>,
            has_path: || !G::path().is_empty(),
            level_names: G::level_names,
            summarise: |json| Some(Summary::of(&Session::<G>::summary_from_json(json).ok()?)),
            compare: compare::<G>,
            review: |json| Ok(notes(&Session::<G>::from_json(json)?)),
            pages: |services| Box::new(Handover::<G>::new(services)),
            watch: None,
            has_library: G::LIBRARY.is_some(),
            validate_set: Set::validate::<G>,
            read_terms: Invitation::read::<G>,
            rules: G::rules,
            keys: G::Controls::keys,
            opens_records: G::IMPORT.is_some(),
            preferences: G::preferences,
            current_table: |storage| G::table(&storage.preferences.last_options::<G>()),
            table_title: |key| {
                let run = (key == run_table(G::ID)).then(|| LearnButton::Race.spec().label);
                run.or_else(|| Some(G::setup(&G::table_options(key)?)))
            },
            unclaimed_score: G::unclaimed_score,
        }
    }

    pub fn icon(&self) -> String {
        format!("pavilion-{}", self.id)
    }
}

fn compare<G: Playable>(ours: &[u8], theirs: &[u8], spare: GameId) -> Copies {
    if ours == theirs {
        return Copies::KeepOurs;
    }
    match (Session::<G>::from_json(ours), Session::<G>::from_json(theirs)) {
        (Ok(ours), Ok(theirs)) if ours.includes(&theirs) => Copies::KeepOurs,
        (Ok(ours), Ok(theirs)) if theirs.includes(&ours) => Copies::TakeTheirs,
        (_, Ok(theirs)) => {
            theirs.forked(spare).to_json(Duration::ZERO).map_or(Copies::KeepOurs, Copies::KeepBoth)
        }
        (_, Err(_)) => Copies::KeepOurs,
    }
}

impl Summary {
    fn of<G: Playable>(session: &Session<G>) -> Self {
        let (options, contest) = (session.options(), session.contest());
        let person = G::players(options).and_then(|players| players.lone_person());
        let position = contest.position().clone();
        Self {
            setup: G::setup(options),
            progress: text::progress(Progress::of(Some(session), || false), Some(session)),
            source: session.source().map(String::from),
            assisted: contest.shows_assistance(),
            kind: match contest.origin() {
                Origin::Played if G::is_puzzle(options) => Kind::Puzzle,
                Origin::Played | Origin::Continued => Kind::Game,
                Origin::SetUp | Origin::Opened => Kind::Study,
            },
            standing: match contest.outcome() {
                Some(Outcome::Won(seat)) if person == Some(seat.other()) => Standing::Lost,
                Some(Outcome::Won(_) | Outcome::Solved) => Standing::Won,
                Some(Outcome::Stuck) => Standing::Lost,
                Some(Outcome::Draw) => Standing::Drawn,
                None => Standing::Unfinished,
            },
            thumbnail: Box::new(move || G::thumbnail(position.clone())),
        }
    }
}
