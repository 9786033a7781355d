//! The bookkeeping of a review, with an evaluator that counts the moves to the goal.

use pavilion_core::coach::{Evaluator, Finding, GraphPoint, Review, Scale};
use pavilion_core::hanoi::{Hanoi, Move, Position};
use pavilion_core::stop::Stop;
use pavilion_core::tree::Line;

use crate::puzzle::two_disks;
use crate::*;

#[derive(Debug)]
struct Distance;

impl Evaluator for Distance {
    type Game = Hanoi;
    type Assessment = Vec<Move>;
    const SCALE: Scale = Scale::Waste;

    fn graph_title() -> String {
        String::new()
    }

    fn assess(position: &Position, _: Option<Move>, stop: &Stop) -> Vec<Move> {
        position.solve(stop).unwrap().moves().map(|(_, step)| step).collect()
    }

    fn graph_point(_: &Line<Hanoi>, so_far: &[Vec<Move>]) -> GraphPoint {
        GraphPoint {
            value: so_far.last().unwrap().len() as f64,
            proved: true,
            words: String::new(),
        }
    }

    fn finding(
        _: &Line<Hanoi>,
        _: usize,
        before: &Vec<Move>,
        after: &Vec<Move>,
    ) -> Option<Finding<Hanoi>> {
        let finding =
            Finding { better: before[0], line: Vec::new(), sentence: String::new(), proved: true };
        (after.len() >= before.len()).then_some(finding)
    }
}

/// Runs the review to its end, and gives its graph and the indices of its findings.
fn finish(review: &mut Review<Distance>, line: &Line<Hanoi>) -> (Vec<f64>, Vec<usize>) {
    review.follow(line);
    while let Some(batch) = review.next_batch(line) {
        review.learn(line, batch.assess(&Stop::default()));
    }
    assert_eq!(review.progress(line), 1.0);
    (
        review.graph().iter().map(|it| it.value).collect(),
        review.findings().keys().copied().collect(),
    )
}

#[test]
fn a_review_keeps_what_the_line_still_holds_and_drops_the_rest() {
    let (mut session, mut review) = (two_disks(), Review::default());
    play(&mut session, "AC CB BA");
    assert_eq!(finish(&mut review, session.line()), (vec![3.0, 3.0, 2.0, 3.0], vec![0, 2]));
    apply(&mut session, Command::Undo);
    play(&mut session, "AC");
    review.follow(session.line());
    assert_eq!((review.graph().len(), review.findings().len()), (3, 1));
    assert_eq!(finish(&mut review, session.line()), (vec![3.0, 3.0, 2.0, 1.0], vec![0]));
}

#[test]
fn a_batch_about_moves_that_were_taken_back_meanwhile_is_not_believed() {
    let (mut session, mut review) = (two_disks(), Review::default());
    play(&mut session, "AC");
    let late = review.next_batch(session.line()).unwrap().assess(&Stop::default());
    apply(&mut session, Command::Undo);
    play(&mut session, "AB");
    review.learn(session.line(), late);
    assert_eq!(finish(&mut review, session.line()), (vec![3.0, 2.0], vec![]));
}
