//! Show All Defences: every move that stops the other side's forced win.

use pavilion_core::gomoku::{Action, Gomoku, Position};
use pavilion_core::grid::Point;
use pavilion_engine::{Defences, Engine, WinKind};
use tr::tr;

use super::Message;
use crate::games::gomoku::text;
use crate::page::text::{list, sentences, working};
use crate::page::{Candidate, PageSender, Worth};
use crate::time::Job;

/// More are not named in the status line, which has room for few.
const MOST_NAMED: usize = 12;

pub struct DefenceSearch {
    pub position: Position,
    by: WinKind,
    pub found: Option<Defences<Point>>,
    _job: Job,
}

impl DefenceSearch {
    pub fn start(position: Position, by: WinKind, sender: PageSender<Gomoku>) -> Self {
        let searched = position.clone();
        let search = Box::new(move |stop: &_| {
            (searched.clone(), Engine::defences(&searched, by, by.nodes_a_defence(), stop))
        });
        let job = Job::start(search, move |found| sender.send(Message::Defended(Box::new(found))));
        Self { position, by, found: None, _job: job }
    }

    /// `lost` has the moves that are proved to lose in any way.
    pub fn discs(&self, lost: &[Point]) -> Vec<Candidate<Gomoku>> {
        let Some(Defences::Moves { holding, undecided }) = &self.found else { return Vec::new() };
        let kinds = [(holding, "○", Worth::Good), (undecided, "?", Worth::Open)];
        let discs = kinds.into_iter().flat_map(|(points, label, worth)| {
            points.iter().map(move |&it| Candidate {
                label: label.into(),
                line: vec![Action::Place(it)],
                worth: if lost.contains(&it) { Worth::Lost } else { worth },
            })
        });
        discs.collect()
    }

    pub fn status(&self, lost: &[Point]) -> String {
        let colour = text::colour(self.position.to_move().other());
        let named = |points: &[Point]| {
            let more = (points.len() > MOST_NAMED).then(|| "…".to_owned());
            list(points.iter().take(MOST_NAMED).map(Point::to_string).chain(more))
        };
        let (holding, undecided) = match (&self.found, self.by) {
            (None, _) => return working(),
            (Some(Defences::NoThreat), WinKind::Fours) => {
                return tr!("{colour} threatens no win by fours.", colour);
            }
            (Some(Defences::NoThreat), WinKind::Threats) => {
                return tr!("{colour} threatens no win by threats.", colour);
            }
            (Some(Defences::Moves { holding, undecided }), _) => (holding, undecided),
        };
        let (count, points) = (holding.len(), named(holding));
        let sure = match (count, self.by) {
            (0, _) if !undecided.is_empty() => tr!("No defence is proved."),
            (0, WinKind::Fours) => tr!("No move stops {colour}’s win by fours.", colour),
            (0, WinKind::Threats) => tr!("No move stops {colour}’s win by threats.", colour),
            (_, WinKind::Fours) => tr!(
                "{n} defence against fours: {points}."
                    | "{n} defences against fours: {points}." % count,
                points
            ),
            (_, WinKind::Threats) => tr!(
                "{n} defence against threats: {points}."
                    | "{n} defences against threats: {points}." % count,
                points
            ),
        };
        let lost = Vec::from_iter(holding.iter().copied().filter(|it| lost.contains(it)));
        let lost = (!lost.is_empty())
            .then(|| tr!("Lost in another way: {points}.", points = named(&lost)));
        let open =
            (!undecided.is_empty()).then(|| tr!("Undecided: {points}.", points = named(undecided)));
        lost.into_iter().chain(open).fold(sure, |all, more| sentences(&all, &more))
    }
}
