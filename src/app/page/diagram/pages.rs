//! A worksheet laid out on paper: the problems, and then their answers on pages of their own.

use cairo::Context;
use tr::tr;

use super::Style;
use super::figure::Drawing;
use super::worksheet::{Paper, Problem, Worksheet};
use crate::page::Playable;
use crate::paint::export::{Format, POINTS, render};
use crate::paint::{Colour, Drawn, PaintContext, Rect};

/// How many fit on a page, and in how many columns.
pub const LAYOUTS: [(usize, usize); 4] = [(2, 1), (4, 2), (6, 2), (12, 3)];
/// 15 mm, which any printer reaches.
const MARGIN: f64 = 85.0;
const HEADING: f64 = 110.0;
const TITLE: f64 = 54.0;
const GAP: f64 = 12.0;
/// 6 points. Words get smaller than this only to leave their board two fifths of its room.
const SMALL_PRINT: f64 = 12.0;

impl Paper {
    /// In points.
    pub fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (595.276, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

impl<G: Playable> Worksheet<G> {
    pub fn page(&self) -> PaintContext {
        PaintContext::printed(self.paper.size().0 / POINTS, self.paper.size().1 / POINTS)
    }

    fn layout(&self) -> (usize, usize) {
        LAYOUTS.into_iter().find(|&(count, _)| count == self.to_a_page).unwrap_or(LAYOUTS[2])
    }

    /// Answers in words need more room.
    fn answer_layout(&self) -> (usize, usize) {
        LAYOUTS[if self.problems.iter().any(Problem::is_answered_on_board) { 3 } else { 2 }]
    }

    /// Each with its number.
    fn answered(&self) -> impl Iterator<Item = (usize, &Problem<G>)> {
        (1..).zip(&self.problems).filter(|(_, it)| self.has_answers && !it.answer.is_empty())
    }

    fn problem_pages(&self) -> usize {
        self.problems.len().div_ceil(self.layout().0)
    }

    pub fn pages(&self) -> usize {
        self.problem_pages() + self.answered().count().div_ceil(self.answer_layout().0)
    }

    pub fn pdf(&self) -> Result<Vec<u8>, String> {
        render(Format::Pdf, &self.page(), Colour::WHITE, self.pages(), |cr, context, page| {
            self.paint_page(cr, context, page)
        })
    }

    pub fn paint_page(&self, cr: &Context, context: &PaintContext, page: usize) -> Drawn {
        let (body, answers) = (context.area.inset(MARGIN), page.checked_sub(self.problem_pages()));
        let title = match answers {
            Some(_) if self.title.is_empty() => tr!("Answers"),
            Some(_) => tr!("{title}: Answers", title = self.title),
            None => self.title.clone(),
        };
        let title_area = Rect { height: TITLE, ..body };
        context.text(&title, 36.0).bold(true).centred_in(cr, title_area, Colour::BLACK)?;
        if answers.is_none() {
            context.text(&G::aim(), 18.0).centred_in(
                cr,
                title_area.moved(0.0, TITLE),
                Colour::BLACK,
            )?;
            let name = format!("{} {}", tr!("worksheet" => "Name:"), "_".repeat(24));
            context.text(&name, 18.0).aligned(
                cr,
                (body.right(), body.y - 22.0),
                1.0,
                Colour::BLACK,
            )?;
        }
        let folio = format!("{} / {}", page + 1, self.pages());
        context.text(&folio, 16.0).aligned(
            cr,
            (body.centre().0, body.bottom() + 16.0),
            0.5,
            Colour::BLACK,
        )?;

        let (count, columns) = if answers.is_some() { self.answer_layout() } else { self.layout() };
        let (width, height) =
            (body.width / columns as f64, (body.height - HEADING) / (count / columns) as f64);
        let cell = |index: usize| {
            let (right, down) =
                ((index % columns) as f64 * width, (index / columns) as f64 * height);
            context.within(
                Rect::new(body.x + right, body.y + HEADING + down, width, height).inset(GAP),
            )
        };
        let shown: Vec<_> = match answers {
            Some(page) => self.answered().skip(page * count).take(count).collect(),
            None => (1..).zip(&self.problems).skip(page * count).take(count).collect(),
        };
        shown.into_iter().enumerate().try_for_each(|(index, (number, problem))| match answers {
            Some(_) => paint_answer(cr, &cell(index), number, problem),
            None => paint_problem(cr, &cell(index), number, problem),
        })
    }
}

fn paint_problem<G: Playable>(
    cr: &Context,
    cell: &PaintContext,
    number: usize,
    problem: &Problem<G>,
) -> Drawn {
    let Some(drawing) = problem.figure.drawing(problem.style) else {
        return Ok(());
    };
    let size = if cell.area.width < 400.0 { 15.0 } else { 18.0 };
    let (rule, caption) = (G::rule_name(&problem.figure.options), &*problem.figure.caption);
    let mut parts = vec![&*rule, caption, &drawing.legend];
    parts.retain(|part| !part.is_empty());
    paint_cell(cr, cell, &drawing, &format!("({number}) {}", parts.join(" · ")), size, 3)
}

/// Numbered pieces where moves place them, and otherwise the moves in words.
fn paint_answer<G: Playable>(
    cr: &Context,
    cell: &PaintContext,
    number: usize,
    problem: &Problem<G>,
) -> Drawn {
    let Problem { figure, answer, .. } = problem;
    let style = Style {
        numbers_from: Some(figure.actions.len()),
        has_marks: false,
        crops: true,
        is_wooden: false,
    };
    let Some(drawing) = problem.solved().drawing(style) else { return Ok(()) };
    let (drawing, moves, lines) = match figure.drawing(Style::unnumbered()) {
        Some(start) if !problem.is_answered_on_board() => (start, drawing.legend, 8),
        _ => (drawing, answer.iter().map(|&it| G::write_action(it) + " ").collect(), 2),
    };
    let size = if lines > 2 { 19.0 } else { 16.0 };
    paint_cell(cr, cell, &drawing, &format!("({number}) {}", moves.trim_end()), size, lines)
}

/// A board that is no taller than wide, and under it all of the words. The boards of a page are
/// alike as long as their words take no more than the `usual_lines`.
fn paint_cell<G: Playable>(
    cr: &Context,
    cell: &PaintContext,
    drawing: &Drawing<G>,
    words: &str,
    size: f64,
    usual_lines: u8,
) -> Drawn {
    let Rect { width, height, .. } = cell.area;
    let usual = (1.4 * size * f64::from(usual_lines)).max(height - width);
    let words = cell.text(words, size).in_block(width);
    let words =
        words.shrunk(cr, usual.max(height / 3.0), SMALL_PRINT).shrunk(cr, 0.6 * height, 1.0);
    let (board, under) = cell.area.split_down(1.0 - words.extent(cr).1.max(usual) / height);
    drawing.paint_board(cr, &cell.within(board))?;
    words.centred_in(cr, under.moved(0.0, GAP / 2.0), Colour::BLACK)
}
