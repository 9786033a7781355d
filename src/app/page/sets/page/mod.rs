//! The page of a game's sets: one problem on the board, and its set beside it.

mod commands;

use std::rc::{Rc, Weak};
use std::sync::Arc;

use pavilion_controller::Tone;
use pavilion_core::session::Motion;
use pavilion_players::shelf;
use pavilion_sets::{Problem, Set};
use relm4::adw::prelude::*;
use relm4::{ComponentParts, ComponentSender, SimpleComponent, adw};
use tr::tr;

use super::checking::{Checking, News};
use super::class::ClassTable;
use super::editing::OpenSet;
use super::panel::Panel;
use super::still_board::StillBoard;
use super::{SetAction, SetsRequest, adding, upgrade, words};
use crate::page::learn::from_set::{self, first_untried};
use crate::page::{Action, Board, Overlay, PageComponent, Playable, Report, Request, Services};
use crate::storage::{Label, Profile};
use crate::widgets::{Direction, Input, Key, PageLayout};

#[derive(Debug, derive_more::From)]
pub enum Message {
    #[from]
    Request(Request),
    #[from]
    Pressed(SetAction),
    Input(Input),
    /// By its place in the list.
    ChooseSet(usize),
    ChooseProblem(usize),
    Create(String),
    Rename(String),
    Add(Vec<Problem>),
    Replace(Box<Problem>),
    Restore(Label, Arc<Set>),
    Checked(News),
    /// Something that is stored has changed.
    Refresh,
}

pub struct SetsPage<G: Playable> {
    services: Rc<Services>,
    sender: relm4::Sender<Message>,
    board: StillBoard<G>,
    panel: Panel,
    /// Homework first.
    labels: Vec<Label>,
    open: Option<OpenSet>,
    checking: Checking,
    table: Weak<ClassTable<G>>,
}

impl<G: Playable> SimpleComponent for SetsPage<G> {
    type Init = Rc<Services>;
    type Input = Message;
    type Output = ();
    type Root = adw::Bin;
    type Widgets = ();

    fn init_root() -> adw::Bin {
        adw::Bin::new()
    }

    fn init(
        services: Rc<Services>,
        _: adw::Bin,
        sender: ComponentSender<Self>,
    ) -> ComponentParts<Self> {
        let (sender, reporter) = (sender.input_sender().clone(), sender.input_sender().clone());
        let board = StillBoard::new(move |input| reporter.emit(Message::Input(input)));
        let panel = Panel::new(board.canvas.clone(), &sender);
        if G::Board::IS_SQUARE {
            panel.layout.square_canvas();
        }
        let (labels, open, checking, table) = Default::default();
        let mut page = Self { services, sender, board, panel, labels, open, checking, table };
        page.show_player();
        ComponentParts { model: page, widgets: () }
    }

    fn update(&mut self, message: Message, _: ComponentSender<Self>) {
        let (profile, index) = (self.profile(), self.open.as_ref().map_or(0, |open| open.index));
        match message {
            Message::Request(Request::Sets(request)) => self.answer(request),
            Message::Request(Request::Perform(action)) => self.perform(action),
            Message::Request(Request::OnShow(true)) | Message::Refresh => self.load(None),
            Message::Request(Request::FocusBoard) => {
                self.board.canvas.area.grab_focus();
                return;
            }
            Message::Pressed(action) => self.press(action),
            Message::Input(Input::Key(Key::Escape)) => self.services.report(Report::Escape),
            Message::Input(Input::Key(Key::Enter | Key::Space) | Input::Press(_)) => {
                self.press(SetAction::Solve)
            }
            Message::Input(Input::Key(key) | Input::Repeat(key)) => match key.direction() {
                Some(Direction::Left | Direction::Up) => self.choose(index.saturating_sub(1)),
                Some(Direction::Right | Direction::Down) => self.choose(index + 1),
                None => return,
            },
            // The board gets back the description that it lent to the announcer.
            Message::Input(Input::Focus(false)) => {}
            Message::Input(_) | Message::Request(_) => return,
            Message::ChooseSet(place) => {
                self.load(self.labels.get(place).map(|it| it.name.clone()))
            }
            Message::ChooseProblem(index) => self.choose(index),
            Message::Create(title) => {
                let set = adding::new_set::<G>(title);
                let name = profile.keep_set(&set.id.clone(), set).id.clone();
                self.load(Some(name));
            }
            Message::Rename(title) => self.edit(None, |set, index| {
                set.title = title;
                index
            }),
            Message::Add(problems) if problems.is_empty() => {}
            Message::Add(problems) => {
                let (count, mut left_out) = (problems.len(), 0);
                self.edit(
                    Some(tr!("{n} problem added" | "{n} problems added" % count)),
                    |set, _| {
                        let first = set.problems.len();
                        left_out = set.append(problems);
                        first
                    },
                );
                if left_out > 0 {
                    self.services.toasts.tell(&words::no_room(left_out));
                }
            }
            Message::Replace(problem) => self.edit(Some(tr!("Problem changed")), |set, index| {
                set.replace(index, *problem);
                index
            }),
            Message::Restore(label, set) => {
                let name = label.name.clone();
                profile.restore_set(label, &set);
                self.load(Some(name));
            }
            Message::Checked(news) => self.checking.take(&profile, news),
        }
        self.show();
    }
}

impl<G: Playable> PageComponent for SetsPage<G> {
    fn layout(&self) -> &PageLayout {
        &self.panel.layout
    }

    fn leave_player(&mut self) {
        self.checking.take(&self.profile(), None);
    }

    fn show_player(&mut self) {
        (self.open, self.checking) = Default::default();
        self.load(None);
        self.show();
    }
}

impl<G: Playable> SetsPage<G> {
    fn profile(&self) -> Rc<Profile> {
        self.services.storage.profile.clone()
    }

    /// The set to show, which is the one that was last shown or added to.
    fn chosen(&self) -> Option<usize> {
        let last = self.profile().text(shelf::LAST_SETS, G::ID);
        let last = self.labels.iter().position(|label| Some(&label.name) == last.as_ref());
        last.or((!self.labels.is_empty()).then_some(0))
    }

    /// Reads the list again, and the set with this name or else the chosen one.
    fn load(&mut self, name: Option<String>) {
        upgrade::make_sets::<G>(&self.services);
        let profile = self.profile();
        if let Some(name) = name {
            profile.put(shelf::LAST_SETS, G::ID, &name);
        }
        self.labels = profile.labels();
        self.labels.retain(|label| label.game == G::ID);
        self.labels.sort_by_cached_key(|it| {
            (it.homework.is_none(), glib::FilenameCollationKey::from(&it.title))
        });
        let label = self.chosen().map(|place| self.labels[place].clone());
        match (label.and_then(|label| Some((profile.set(&label.name)?, label))), &mut self.open) {
            (Some((set, label)), Some(open)) if open.label.name == label.name => {
                open.follow(label, set)
            }
            (stored, _) => {
                self.open = stored.map(|(set, label)| OpenSet::new(label, set));
                let name = self.open.as_ref().map(|open| open.label.name.clone());
                self.checking = Checking::load(&profile, name.unwrap_or_default());
                self.choose_untried();
            }
        }
    }

    fn choose(&mut self, index: usize) {
        if let Some(open) = &mut self.open {
            open.choose(index);
        }
    }

    /// Tells whether there is a problem that has no answer yet.
    fn choose_untried(&mut self) -> bool {
        let untried =
            self.open.as_ref().and_then(|open| first_untried(&self.profile(), &open.set, 0));
        untried.map(|index| self.choose(index)).is_some()
    }

    fn edit(&mut self, news: Option<String>, change: impl FnOnce(&mut Set, usize) -> usize) {
        let (profile, sender) = (self.profile(), self.sender.clone());
        let Some(open) = &mut self.open else { return };
        open.edit(&profile, change);
        self.load(None);
        match news {
            Some(news) => self
                .services
                .toasts
                .offer_undo(&news, move || sender.emit(Request::Perform(Action::Undo).into())),
            // An older toast's Undo would now undo this.
            None => self.services.toasts.withdraw(),
        }
    }

    fn answer(&mut self, request: SetsRequest) {
        match request {
            SetsRequest::Show => self.load(None),
            SetsRequest::Open(name) => {
                self.load(Some(name));
                if self.open.as_ref().is_some_and(OpenSet::is_homework) {
                    self.choose_untried();
                }
            }
            SetsRequest::Solve(name) => {
                self.load(Some(name.clone()));
                let left = self.profile().label(&name).filter(|it| {
                    it.homework
                        .as_ref()
                        .is_some_and(|work| self.profile().count_answered(it) < work.problems.len())
                });
                if self.choose_untried() && left.is_some() {
                    self.press(SetAction::Solve);
                }
            }
            SetsRequest::At(name, index) => {
                self.load(Some(name));
                self.choose(index);
            }
            SetsRequest::Class(name, news) => {
                self.load(Some(name.clone()));
                match self.table.upgrade().filter(|table| table.label.name == name) {
                    Some(table) => table.reload(),
                    None => self.press(SetAction::Class),
                }
                if let Some(table) = self.table.upgrade() {
                    table.tell(&news);
                }
            }
            SetsRequest::Print => {
                self.load(None);
                self.press(SetAction::Print);
            }
        }
    }

    fn show(&self) {
        let (profile, open) = (self.profile(), self.open.as_ref());
        self.panel.show_sets(&self.labels, self.chosen());
        let problem = open.and_then(|open| open.set.problems.get(open.index));
        let shown = problem.and_then(|problem| {
            let (options, played) = problem.start.read::<G>()?;
            let (marks, asks_for_points) = (problem.marks.clone(), problem.task.is_marking());
            let needs_whole_board = problem.origin.is_none();
            let overlay = Overlay {
                marks,
                asks_for_points,
                needs_whole_board,
                hides_forbidden: needs_whole_board,
                ..Overlay::default()
            };
            let position = self.board.show(&options, &played, &Motion::Leap, &overlay)?;
            Some((from_set::words::<G>(problem, &position), self.board.describe(&position)))
        });
        let empty = match (open, problem) {
            (None, _) if self.labels.is_empty() => Some((
                tr!("No Sets Yet"),
                tr!(
                    "A set is problems to solve, print or give as homework. Make one, or open a book of problems."
                ),
            )),
            (None, _) => Some((tr!("Sets"), words::unreadable())),
            (Some(_), None) => Some((
                tr!("No Problems Yet"),
                tr!(
                    "Add puzzles by theme and grade. Add to Set, in the main menu, takes any position from Study or a review."
                ),
            )),
            _ => None,
        };
        self.panel.show_empty(
            empty,
            [open.is_none(), self.allows(SetAction::AddPuzzles), open.is_none()],
        );
        let (words, pieces) = shown.unwrap_or_default();
        self.panel.show_set::<G>(open, &words, &self.checking, &profile);
        let (status, suggested) =
            open.map_or((String::new(), SetAction::Solve), |open| status(&profile, open));
        self.panel.show_buttons(
            |action| self.allows(action),
            suggested,
            self.checking.is_running(),
        );
        self.panel.layout.set_status(&status, Tone::Plain);
        let heading =
            open.filter(|_| problem.is_some()).map(|it| from_set::heading(&it.set, it.index));
        let news = format!("{}\n{words}", heading.unwrap_or_default());
        let keys = tr!("The arrows choose another problem, and Enter solves it.");
        self.panel.layout.narrate(
            &self.services.announcer,
            &news,
            format!("{news}\n{pieces}\n{status}\n{keys}"),
        );
    }
}

/// With the step to suggest.
fn status(profile: &Profile, OpenSet { label, set, .. }: &OpenSet) -> (String, SetAction) {
    let Some(homework) = &label.homework else {
        let count = Some(set.problems.len()).filter(|&count| count > 0);
        return (count.map(words::problems).unwrap_or_default(), SetAction::Solve);
    };
    match (profile.count_answered(label), homework.problems.len()) {
        (done, all) if done < all => (tr!("{done} of {all} done", done, all), SetAction::Solve),
        _ if profile.owes_answers(label) => (
            tr!("All done! Save your answers, and send the file to your teacher."),
            SetAction::SaveAnswers,
        ),
        _ => (tr!("All done!"), SetAction::Solve),
    }
}
