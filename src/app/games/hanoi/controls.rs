//! The Tower of Hanoi's own controls: the number of disks, the view, the coach and Show Me.

use pavilion_core::hanoi::{Hanoi, Position};
use pavilion_core::session::Session;
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::bar::{Bar, Resize};
use super::inside::ChooseCards;
use super::par::par;
use super::view::{Mode, View};
use super::{coach, watch};
use crate::page::{Controls, Ending, Intent, Overlay, PageSender, PageState, ShowMe, Slots, text};
use crate::time::{Job, Task};
use crate::widgets::{Count, KeyHelp};

#[derive(Debug, derive_more::From)]
pub enum Message {
    Resize(Resize),
    ShowMe(ShowMe),
    Solved,
}

pub struct HanoiControls {
    sender: PageSender<Hanoi>,
    bar: Bar,
    show_me: gtk::ToggleButton,
    has_tools: bool,
    /// The search for the solution of this position.
    search: Option<(Position, Job)>,
}

pub fn resized(session: &Session<Hanoi>, resize: Resize) -> Intent<Hanoi> {
    resize.apply(*session.options(), Mode::Play).map_or_else(Intent::Refuse, Intent::Start)
}

impl HanoiControls {
    /// On four pegs, par and the coach may need a search.
    fn seek_solution(&mut self, state: &PageState<Hanoi>) {
        let coached = state.coached.then(|| state.session.position());
        let mut wanted = [state.session.line().position(0)].into_iter().chain(coached);
        let unsolved = wanted.find(|position| position.known_solution().is_none()).copied();
        self.search.take_if(|(searched, _)| Some(*searched) != unsolved);
        if let Some(position) = unsolved.filter(|_| self.search.is_none()) {
            let sender = self.sender.clone();
            let search: Task<_> = Box::new(move |stop| position.solve(stop));
            self.search =
                Some((position, Job::start(search, move |_| sender.send(Message::Solved))));
        }
    }
}

impl Controls<Hanoi> for HanoiControls {
    type Message = Message;

    fn new(slots: &Slots<Hanoi>) -> Self {
        let bar = Bar::new(
            &slots.layout.bar,
            slots.services.preferences(),
            Mode::Play,
            slots.sender.press(),
        );
        Self {
            sender: slots.sender.clone(),
            bar,
            show_me: slots.add_show_me(),
            has_tools: false,
            search: None,
        }
    }

    fn board_keys() -> Vec<KeyHelp> {
        vec![
            KeyHelp::new("a b c", tr!("Type two pegs")),
            KeyHelp::new("Left Right", tr!("Choose a peg")),
            KeyHelp::new("space", tr!("Lift or drop")),
            KeyHelp::new("plus minus", tr!("More or fewer disks")),
        ]
    }

    fn keys() -> Vec<KeyHelp> {
        let mut keys = Self::board_keys();
        keys.extend([KeyHelp::new("Escape", tr!("Put the disk back")), KeyHelp::of(ShowMe)]);
        keys.extend(View::ALL.map(KeyHelp::of));
        keys.push(KeyHelp::of(ChooseCards));
        keys.extend(watch::WatchAction::ALL.map(KeyHelp::of));
        keys
    }

    fn update(&mut self, message: Message, session: &Session<Hanoi>) -> Option<Intent<Hanoi>> {
        match message {
            Message::Resize(resize) => Some(resized(session, resize)),
            Message::ShowMe(ShowMe) => Some(Intent::Solve),
            Message::Solved => None,
        }
    }

    fn refresh(
        &mut self,
        state: &PageState<Hanoi>,
        overlay: &mut Overlay<Hanoi>,
    ) -> Option<String> {
        self.seek_solution(state);
        self.bar.show(*state.session.options());
        self.bar.show_tools(state.has_tools, state.session.contest().has_begun());
        self.has_tools = state.has_tools;
        self.show_me.set_active(state.solving);
        let position = Some(state.session.position()).filter(|_| state.coached)?;
        let aim = coach::subgoal(*position.subgoals(&position.known_solution()?).first()?);
        if overlay.highlights.is_empty() {
            overlay.highlights = aim.highlights;
        }
        Some(aim.text)
    }

    fn counts(&self, session: &Session<Hanoi>) -> Vec<Count> {
        let par = par(session).map_or_else(|| "…".into(), |par| par.to_string());
        let par = self.has_tools.then(|| Count::new(tr!("Par"), par));
        [Count::new(tr!("count" => "Moves"), session.contest().steps())]
            .into_iter()
            .chain(par)
            .collect()
    }

    fn ending(&self, session: &Session<Hanoi>) -> Ending<Hanoi> {
        let score = par(session).map(|par| text::against_par(session.contest().steps(), par));
        let taller = Resize::More.apply(*session.options(), Mode::Play).ok();
        let next = taller.map(|options| (tr!("One More Disk"), Intent::Start(options)));
        Ending { score: Vec::from_iter(score), next }
    }
}
