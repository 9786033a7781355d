//! A set laid out on paper: the problems, and then their answers on pages of their own.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use cairo::Context;
use pavilion_sets::{Paper, Problem, Set, Style, Task};
use tr::tr;

use super::answers;
use crate::page::Playable;
use crate::page::diagram::Figure;
use crate::page::learn::from_set::words;
use crate::page::sets::answer::Answer;
use crate::paint::export::{Format, POINTS, render};
use crate::paint::shapes::{polyline, rounded};
use crate::paint::{Colour, Drawn, PaintContext, Rect};

/// How many fit on a page, and in how many columns.
pub const LAYOUTS: [(usize, usize); 4] = [(2, 1), (4, 2), (6, 2), (12, 3)];
/// 15 mm, which any printer reaches.
const MARGIN: f64 = 85.0;
const HEADING: f64 = 120.0;
const TITLE: f64 = 54.0;
const GAP: f64 = 12.0;
/// 6 points. Words get smaller than this only to leave their board two fifths of its room.
const SMALL_PRINT: f64 = 12.0;
/// 17 by 8 mm, which a child's pencil needs. Boxes get smaller only to leave their board half its room.
const BOX: (f64, f64) = (96.0, 46.0);
const MOST_BOXES: usize = 64;

#[derive(Clone)]
pub struct Worksheet<G: Playable> {
    set: Arc<Set>,
    paper: Paper,
    to_a_page: usize,
    range: Range<usize>,
    /// The indices of those in the range whose answers are printed.
    answered: Vec<usize>,
    /// By index, as far as they have been worked out.
    pub answers: HashMap<usize, Answer<G>>,
}

impl<G: Playable> Worksheet<G> {
    pub fn new(
        set: Arc<Set>,
        paper: Paper,
        to_a_page: usize,
        range: Range<usize>,
        has_answers: bool,
    ) -> Self {
        let has_answer =
            |it: &Problem| has_answers && (it.task != Task::Discuss || !it.answers.is_empty());
        let answered = range.clone().filter(|&index| has_answer(&set.problems[index])).collect();
        Self { set, paper, to_a_page, range, answered, answers: HashMap::new() }
    }

    /// Those whose answers are wanted, each with its index.
    pub fn to_answer(&self) -> impl ExactSizeIterator<Item = (usize, Arc<Problem>)> {
        self.answered.iter().map(|&index| (index, self.set.problems[index].clone()))
    }

    pub fn title(&self) -> &str {
        &self.set.title
    }

    pub fn paper(&self) -> Paper {
        self.paper
    }

    pub fn page(&self) -> PaintContext {
        let (width, height) = match self.paper {
            Paper::A4 => (595.276, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        PaintContext::printed(width / POINTS, height / POINTS)
    }

    fn layout(&self) -> (usize, usize) {
        LAYOUTS.into_iter().find(|&(count, _)| count == self.to_a_page).unwrap_or(LAYOUTS[2])
    }

    /// A row of positions needs more room than one.
    fn answer_layout() -> (usize, usize) {
        LAYOUTS[if answers::has_numbered_pieces::<G>() { 3 } else { 2 }]
    }

    fn problem_pages(&self) -> usize {
        self.range.len().div_ceil(self.layout().0)
    }

    pub fn pages(&self) -> usize {
        self.problem_pages() + self.answered.len().div_ceil(Self::answer_layout().0)
    }

    pub fn pdf(&self) -> Result<Vec<u8>, String> {
        render(Format::Pdf, &self.page(), Colour::WHITE, self.pages(), |cr, context, page| {
            self.paint_page(cr, context, page)
        })
    }

    fn paint_heading(
        &self,
        cr: &Context,
        context: &PaintContext,
        body: Rect,
        page: usize,
    ) -> Drawn {
        let (is_answers, ink) = (page >= self.problem_pages(), Colour::BLACK);
        let title = if is_answers {
            tr!("{title}: Answers", title = self.title())
        } else {
            self.title().into()
        };
        let area = Rect { height: TITLE, ..body };
        context.text(&title, 36.0).bold(true).centred_in(cr, area, ink)?;
        if is_answers {
            let note = tr!("Where several ways lead to the goal, this shows one of them.");
            context.text(&note, 18.0).centred_in(cr, area.moved(0.0, TITLE), ink)?;
        } else {
            let rules = [G::aim(), G::how_to_write()].join("\n");
            context.text(&rules, 18.0).centred_in(cr, area.moved(0.0, TITLE), ink)?;
            let name = format!("{} {}", tr!("worksheet" => "Name:"), "_".repeat(24));
            context.text(&name, 18.0).aligned(cr, (body.right(), body.y - 22.0), 1.0, ink)?;
        }
        let folio = format!("{} / {}", page + 1, self.pages());
        context.text(&folio, 16.0).aligned(cr, (body.centre().0, body.bottom() + 16.0), 0.5, ink)
    }

    pub fn paint_page(&self, cr: &Context, context: &PaintContext, page: usize) -> Drawn {
        let (body, answers) = (context.area.inset(MARGIN), page.checked_sub(self.problem_pages()));
        self.paint_heading(cr, context, body, page)?;
        let (count, columns) =
            if answers.is_some() { Self::answer_layout() } else { self.layout() };
        let (width, height) =
            (body.width / columns as f64, (body.height - HEADING) / (count / columns) as f64);
        let cell = |place: usize| {
            let (right, down) =
                ((place % columns) as f64 * width, (place / columns) as f64 * height);
            context.within(
                Rect::new(body.x + right, body.y + HEADING + down, width, height).inset(GAP),
            )
        };
        let shown: Vec<usize> = match answers {
            Some(page) => self.answered.iter().copied().skip(page * count).take(count).collect(),
            None => self.range.clone().skip(page * count).take(count).collect(),
        };
        for place in 0..shown.len() {
            rounded(cr, cell(place).area.inset(-GAP / 2.0), GAP);
            Colour::hex(0xbbbbbb).stroke(cr, 0.8)?;
        }
        let cell = |place| context.within(cell(place).area.inset(GAP / 4.0));
        shown.into_iter().enumerate().try_for_each(|(place, index)| {
            match (answers, self.answers.get(&index)) {
                (None, _) => self.paint_problem(cr, &cell(place), index),
                (_, Some(answer)) => {
                    answers::paint(cr, &cell(place), index + 1, &self.set.problems[index], answer)
                }
                (_, None) => Ok(()),
            }
        })
    }

    fn paint_problem(&self, cr: &Context, cell: &PaintContext, index: usize) -> Drawn {
        let problem = &self.set.problems[index];
        let Some(((options, actions), position)) =
            problem.start.read::<G>().zip(problem.start.position::<G>())
        else {
            return Ok(());
        };
        let figure =
            Figure::<G> { options, actions, marks: problem.marks.clone(), caption: String::new() };
        let style = problem.style.unwrap_or(Style { numbers_from: None, ..Style::default() });
        let Some(drawing) = figure.drawing(style) else { return Ok(()) };
        let title = self.set.title_of(index).unwrap_or_default();
        let mut parts = vec![title.into(), words::<G>(problem, &position), drawing.legend.clone()];
        parts.retain(|part| !part.is_empty());
        let boxes = match problem.task {
            Task::Discuss => 0,
            Task::Answer if !answers::has_numbered_pieces::<G>() => {
                problem.lines::<G>().first().map_or(1, Vec::len)
            }
            task => G::boxes(task, &position),
        };
        let rest = paint_room(cr, cell, boxes.min(MOST_BOXES))?;
        let (size, words) = (
            if cell.area.width < 400.0 { 15.0 } else { 18.0 },
            format!("({}) {}", index + 1, parts.join(" · ")),
        );
        paint_cell(cr, &cell.within(rest), &words, size, 2, |area| {
            drawing.paint_board(cr, &cell.within(area))
        })
    }
}

/// Numbered boxes or, with none, a line to write on, at the foot of a cell. Gives what is left above.
fn paint_room(cr: &Context, cell: &PaintContext, boxes: usize) -> Result<Rect, cairo::Error> {
    let (area, grey) = (cell.area, Colour::hex(0x555555));
    if boxes == 0 {
        polyline(
            cr,
            [(area.x + GAP, area.bottom() - GAP), (area.right() - GAP, area.bottom() - GAP)],
        );
        grey.stroke(cr, 1.0)?;
        return Ok(Rect { height: area.height - BOX.1 - GAP / 2.0, ..area });
    }
    let height_of = |columns: usize| {
        boxes.div_ceil(columns) as f64 * BOX.1 * (area.width / columns as f64 / BOX.0).min(1.0)
    };
    let fewest = ((area.width / BOX.0) as usize).max(1);
    let columns =
        (fewest..).find(|&columns| height_of(columns) <= 0.4 * area.height).unwrap_or(fewest);
    let (width, rows) = ((area.width / columns as f64).min(BOX.0), boxes.div_ceil(columns));
    let (left, top) = (
        area.centre().0 - width * columns.min(boxes) as f64 / 2.0,
        area.bottom() - height_of(columns),
    );
    let height = height_of(columns) / rows as f64;
    for number in 0..boxes {
        let (x, y) =
            (left + (number % columns) as f64 * width, top + (number / columns) as f64 * height);
        cr.rectangle(x, y, width, height);
        grey.stroke(cr, 1.0)?;
        cell.text(&(number + 1).to_string(), 11.0).aligned(cr, (x + 3.0, y + 8.0), 0.0, grey)?;
    }
    Ok(Rect { height: top - area.y - GAP, ..area })
}

/// All of the words, and under them a picture. The pictures of a page are alike as long as their
/// words take no more than the `usual_lines`.
pub fn paint_cell(
    cr: &Context,
    cell: &PaintContext,
    words: &str,
    size: f64,
    usual_lines: u8,
    paint_picture: impl FnOnce(Rect) -> Drawn,
) -> Drawn {
    let (Rect { width, height, .. }, usual) = (cell.area, 1.3 * size * f64::from(usual_lines));
    let words = cell.text(words, size).in_block(width);
    let words = words.shrunk(cr, height / 4.0, SMALL_PRINT).shrunk(cr, 0.6 * height, 1.0);
    let (above, picture) = cell.area.split_down(words.extent(cr).1.max(usual) / height);
    words.centred_in(cr, above, Colour::BLACK)?;
    paint_picture(picture)
}
