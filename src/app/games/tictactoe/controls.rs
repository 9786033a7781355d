//! Three in a row's own controls: the coach.

use pavilion_core::grid::Point;
use pavilion_core::session::Session;
use pavilion_core::tictactoe::{self, Action, Budget, Position, TicTacToe, Value};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::games::duel::{self, DuelControls};
use crate::page::{Controls, Ending, Intent, Overlay, PageSender, PageState, Slots, text};
use crate::paint::marks::Verdict;
use crate::time::{Job, Task};
use crate::widgets::{Count, KeyHelp, PageLayout};

const COACH_SECONDS: u32 = 5;

#[derive(Debug, derive_more::From)]
pub enum Message {
    Duel(duel::Message),
    Judged(Position, Vec<(Point, Option<Value>)>),
}

/// The coach's work on one position.
struct Coaching {
    position: Position,
    search: Option<Job>,
    verdicts: Vec<(Action, Verdict)>,
}

pub struct TicTacToeControls {
    sender: PageSender<TicTacToe>,
    duel: DuelControls,
    coaching: Option<Coaching>,
    legend: gtk::Label,
}

impl TicTacToeControls {
    fn start_coaching(&self, position: &Position) -> Coaching {
        let (judged, sender) = (position.clone(), self.sender.clone());
        let task: Task<Message> = Box::new(move |stop| {
            let values = tictactoe::coach(&judged, Budget::seconds(COACH_SECONDS), stop);
            Message::Judged(judged, values)
        });
        let unjudged = Message::Judged(position.clone(), Vec::new());
        let search = Some(Job::start_or(task, unjudged, move |judged| sender.send(judged)));
        Coaching { position: position.clone(), search, verdicts: Vec::new() }
    }
}

fn verdict((point, value): (Point, Option<Value>)) -> (Action, Verdict) {
    let verdict = match value {
        Some(Value::Win) => Verdict::Wins,
        Some(Value::Draw) => Verdict::Draws,
        Some(Value::Loss) => Verdict::Loses,
        None => Verdict::NotSure,
    };
    (Action::Place(point), verdict)
}

impl Controls<TicTacToe> for TicTacToeControls {
    type Message = Message;

    fn new(slots: &Slots<TicTacToe>) -> Self {
        let legend = PageLayout::caption(&tr!(
            "With best play, ✓ wins, = draws and ✕ loses. ? could not be proved."
        ));
        slots.coach.append(&legend);
        Self {
            sender: slots.sender.clone(),
            duel: DuelControls::new(slots),
            coaching: None,
            legend,
        }
    }

    fn board_keys() -> Vec<KeyHelp> {
        duel::board_keys()
    }

    fn keys() -> Vec<KeyHelp> {
        duel::keys()
    }

    fn update(
        &mut self,
        message: Message,
        session: &Session<TicTacToe>,
    ) -> Option<Intent<TicTacToe>> {
        match message {
            Message::Duel(message) => return self.duel.update(message, session),
            Message::Judged(position, values) => {
                let coaching = self.coaching.as_mut().filter(|it| it.position == position)?;
                (coaching.search, coaching.verdicts) =
                    (None, values.into_iter().map(verdict).collect());
            }
        }
        None
    }

    fn refresh(
        &mut self,
        state: &PageState<TicTacToe>,
        overlay: &mut Overlay<TicTacToe>,
    ) -> Option<String> {
        let session = state.session;
        self.duel.refresh(state, overlay);
        self.legend.set_visible(state.coached);
        let wanted = state.coached && session.is_in_sight() && session.awaits_person();
        self.coaching.take_if(|it| !wanted || it.position != *session.position());
        if wanted && self.coaching.is_none() {
            self.coaching = Some(self.start_coaching(session.position()));
        }
        let coaching = self.coaching.as_ref()?;
        overlay.verdicts = coaching.verdicts.clone();
        coaching.search.is_some().then(text::working)
    }

    fn counts(&self, session: &Session<TicTacToe>) -> Vec<Count> {
        vec![Count::new(tr!("In a row to win"), session.options().line)]
    }

    fn ending(&self, session: &Session<TicTacToe>) -> Ending<TicTacToe> {
        self.duel.ending(session)
    }
}
