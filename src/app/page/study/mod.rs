//! Study's controls, its notes panel, and its words.

mod actions;
mod notes_panel;

use super::{Services, ask_name};
use crate::paint::marks::LONGEST_LABEL;
pub use actions::{OF_SET_UP, STEPS, all, bound};
pub use notes_panel::NotesPanel;
pub use pavilion_controller::StudyAction;
use pavilion_controller::{Marking, Pen};
use pavilion_core::grid::Point;
use pavilion_core::session::Session;
use pavilion_core::text::characters;
use pavilion_core::tree::Mark;
use tr::tr;

use super::{Board, Overlay, Playable, text};

pub fn marking_prompt(marking: Marking) -> Option<String> {
    Some(match (marking.pen?, marking.arrow_start) {
        (Pen::Arrow, None) => {
            tr!("Drag an arrow, or choose its start. Escape returns to making moves.")
        }
        (Pen::Arrow, Some(_)) => tr!("Choose where the arrow ends."),
        (Pen::Text, _) => tr!("Choose a point to write on. Escape returns to making moves."),
        _ => tr!("Choose a point to mark, or a mark to remove. Escape returns to making moves."),
    })
}

pub fn ask_label(
    services: &Services,
    point: Point,
    text: &str,
    written: impl Fn(String) + 'static,
) {
    let words = [tr!("Write on {point}", point), tr!("_Write"), tr!("Text")];
    let old = text.to_owned();
    let check = move |typed: &str| match characters(typed.trim()).count() {
        count if count <= LONGEST_LABEL || typed == old => Ok(typed.to_owned()),
        _ => Err(tr!("A point has room for {count} characters.", count = LONGEST_LABEL)),
    };
    ask_name(services, words, text, check, written);
}

/// The notes and branches of the node on show, a line each, for a screen reader.
pub fn describe_node<G: Playable>(
    session: &Session<G>,
    board: &G::Board,
    overlay: &Overlay<G>,
) -> String {
    let (tree, node) = (session.tree(), session.node());
    let notes = tree.notes(node);
    let mut lines = Vec::from_iter(notes.judgement.map(text::judgement));
    let siblings = tree.siblings(node);
    if let Some(place) = siblings.iter().position(|&it| it == node).filter(|_| siblings.len() > 1) {
        lines.push(tr!("Branch {number} of {total}.", number = place + 1, total = siblings.len()));
    }
    let next: Vec<String> = overlay.next.iter().map(|&(it, _)| G::write_action(it)).collect();
    if next.len() > 1 {
        lines.push(tr!("Next moves: {moves}.", moves = text::list(next)));
    }
    lines.extend(notes.marks.iter().map(|mark| {
        let place = board.describe_point(mark.place().0);
        match mark {
            Mark::Label(_, label) => tr!("Label {label} at {place}", label, place),
            Mark::Triangle(_) => tr!("Triangle at {place}", place),
            Mark::Circle(_) => tr!("Circle at {place}", place),
            Mark::Square(_) => tr!("Square at {place}", place),
            Mark::Cross(_) => tr!("Cross at {place}", place),
            Mark::Arrow(_, to) => {
                tr!("Arrow from {place} to {other}", place, other = board.describe_point(*to))
            }
        }
    }));
    lines.into_iter().map(|line| line + "\n").collect()
}
