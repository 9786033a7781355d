//! One answer as a diagram.

use cairo::Context;
use pavilion_core::tree::Mark;
use pavilion_sets::{Problem, Style};

use super::pages::paint_cell;
use crate::page::diagram::Figure;
use crate::page::sets::answer::Answer;
use crate::page::{Board, Playable};
use crate::paint::{Colour, Drawn, PaintContext, Rect};

/// A longer answer shows evenly spaced positions, and lists all its moves.
const MOST_FRAMES: usize = 12;
const FRAME_LABEL: f64 = 20.0;

/// Whether its moves place pieces, on which their numbers can stand.
pub fn has_numbered_pieces<G: Playable>() -> bool {
    G::players(&G::Options::default()).is_some()
}

pub fn paint<G: Playable>(
    cr: &Context,
    cell: &PaintContext,
    number: usize,
    problem: &Problem,
    answer: &Answer<G>,
) -> Drawn {
    let Some((options, played)) = problem.start.read::<G>() else { return Ok(()) };
    let after = |count: usize, marks: Vec<Mark>, numbers_from| {
        let actions = [&played, &answer.line[..count]].concat();
        let figure =
            Figure::<G> { options: options.clone(), actions, marks, caption: String::new() };
        figure.drawing(Style {
            numbers_from,
            crops: has_numbered_pieces::<G>(),
            ..Style::default()
        })
    };
    // The joiner keeps a jump such as d2-d4 on one line.
    let moves =
        Vec::from_iter(answer.line.iter().map(|&it| G::write_action(it).replace('-', "-\u{2060}")));
    let words =
        format!("({number}) {}", format!("{}\n{}", moves.join(" "), answer.words.trim()).trim());
    if has_numbered_pieces::<G>() || answer.line.is_empty() {
        let drawing = after(answer.line.len(), answer.marks.clone(), Some(played.len()));
        let paint =
            |area| drawing.as_ref().map_or(Ok(()), |it| it.paint_board(cr, &cell.within(area)));
        return paint_cell(cr, cell, &words, 16.0, 2, paint);
    }
    let count = moves.len().min(MOST_FRAMES);
    paint_cell(cr, cell, &words, 16.0, 2, |area| {
        // A tower is twice as wide as it is tall.
        let shape = if G::Board::IS_SQUARE { 1 } else { 2 };
        let columns = (1..).find(|columns| shape * columns * columns >= count).unwrap_or(1);
        let (width, height) =
            (area.width / columns as f64, area.height / count.div_ceil(columns) as f64);
        (0..count).try_for_each(|frame| {
            let made = ((frame + 1) * moves.len()).div_ceil(count);
            let (x, y) = (
                area.x + (frame % columns) as f64 * width,
                area.y + (frame / columns) as f64 * height,
            );
            let label = format!("{made}. {}", moves[made - 1]);
            cell.text(&label, 14.0).bold(true).centred_in(
                cr,
                Rect::new(x, y, width, FRAME_LABEL),
                Colour::BLACK,
            )?;
            let board = Rect::new(x, y + FRAME_LABEL, width, height - FRAME_LABEL).inset(2.0);
            after(made, Vec::new(), None)
                .map_or(Ok(()), |it| it.paint_board(cr, &cell.within(board)))
        })
    })
}
